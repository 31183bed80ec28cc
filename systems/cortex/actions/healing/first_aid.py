"""First aid: for the bleeding, the dead, the shocked, those in pain and the unconscious."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.costs import actor_of, take_action
from systems.cortex.actions.harm.endurance import call_for_tests
from systems.cortex.actions.harm.perils import DueTest
from systems.cortex.actions.harm.wounds import come_round
from systems.cortex.actions.healing.care import (
    EquippedMedicParams,
    MedicParams,
    PatientParams,
    check_patient,
    equipped_medic_pool,
    medic_pool,
    patient_for,
)
from systems.cortex.actions.params import UNPREPARED
from systems.cortex.actions.rolls.plain import PlainRoll, TestResult
from systems.cortex.actions.rolls.pools import Pool, attribute_pool, explained_odds
from systems.cortex.actions.rolls.types import ENDURE, TREATMENTS
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.harm.endurance import ENDURANCE, Peril
from systems.cortex.rules.harm.shock import treatment_difficulty
from systems.cortex.rules.healing.first_aid import (
    FIRST_AID_ROLL,
    PAINKILLER_DIFFICULTY,
    PAINKILLER_ROLL,
    STOP_BLEEDING_DIFFICULTY,
    WAKING_DIFFICULTY,
    Care,
    resuscitation_difficulty,
    revival_difficulty,
)
from systems.cortex.rules.rolls.outcomes import chance_of_success, odds_against
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Line, Message, Model, Odds, Table, View, field, percent, require_another

TREATS = Message(
    "cortex.treats",
    _("{name} tends to {target}: {care}."),
    sentences={
        Care.BLEEDING: _("{name} tries to stop {target} bleeding."),
        Care.RESUSCITATION: _("{name} tries to resuscitate {target}."),
        Care.SHOCK: _("{name} treats {target} for shock."),
        Care.PAINKILLER: _("{name} gives {target} a painkiller."),
    },
    place="told",
)
STABLE = Message(
    "cortex.stable", _("The bleeding stops: {name} is no longer dying."), place="outcome", tone="good", final=True
)
NUMBED = Message("cortex.numbed", _("{name} ignores the wound penalty for {hours} h."), place="told")
ROUSES = Message("cortex.rouses", _("{name} tries to wake {target}."), place="told")
WAKING_CHANCE = Message("cortex.waking_chance", _("{name} rolls {dice} against {difficulty}: {percent}%."))
CANNOT_WAKE = Message(
    "cortex.cannot_wake",
    _("{name} can roll {best} at best, against {difficulty}: this cannot work without their plot points."),
)
STIMULATED = Message("cortex.stimulated", _("A stimulant takes {points} off {name}'s stun."), place="told")


@resolver.kind("treatment", pgettext_lazy("cortex", "Treatment"))
class TreatmentRoll(PlainRoll):
    has_criticals = False

    care: Care = Care.BLEEDING

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[-1:]

    def subject(self, table: Table[Options]) -> Line:
        return TREATS(name=self.roller(table), target=table.get(self.about[-1], Character), care=self.care)

    def land(self, table: Table[Options]) -> Model:
        patient = table.get(self.about[-1], Character)
        match self.care if self.succeeds else None:
            case Care.BLEEDING if patient.dying:
                patient.stabilised, patient.peril.dying = True, 0
                table.say(STABLE(name=patient))
            case Care.RESUSCITATION:
                difficulty = revival_difficulty(patient.peril.fatal, table.options)
                call_for_tests(table, patient, DueTest(stake=Peril.STAYING_DEAD, difficulty=difficulty))
            case Care.SHOCK if not patient.dead:
                come_round(table, patient)
            case Care.PAINKILLER:
                patient.recovery.painkiller = table.options.painkiller_hours
                table.say(NUMBED(name=patient, hours=patient.recovery.painkiller))
        return self.standing(table)


def _treat(table: Table[Options], patient: Character, care: Care, pool: Pool, difficulty: int) -> Model:
    table.say(TREATS(name=pool.character, target=patient, care=care))
    roll = TreatmentRoll(care=care, difficulty=difficulty, throw=pool.throw(table))
    return begin(table, roll, pool.character, patient)


def _first_aid_pool(view: View[Options], params: EquippedMedicParams, care: Care) -> Pool:
    return equipped_medic_pool(view, TREATMENTS[care], params, FIRST_AID_ROLL)


def _painkiller_pool(view: View[Options], params: MedicParams) -> Pool:
    return medic_pool(view, TREATMENTS[Care.PAINKILLER], params, PAINKILLER_ROLL)


def stop_bleeding_odds(view: View[Options], params: EquippedMedicParams) -> Odds:
    check_patient(view, params, Care.BLEEDING)
    return explained_odds(view, _first_aid_pool(view, params, Care.BLEEDING), view.options[STOP_BLEEDING_DIFFICULTY])


@resolver.action(Care.BLEEDING.label, id="stop_bleeding", result=TestResult, odds=stop_bleeding_odds)
def stop_bleeding(table: Table[Options], params: EquippedMedicParams) -> Model:
    """Roll Alertness + First Aid to stop someone dying."""
    patient = patient_for(table, params, Care.BLEEDING)
    pool = _first_aid_pool(table, params, Care.BLEEDING)
    return _treat(table, patient, Care.BLEEDING, pool, table.options[STOP_BLEEDING_DIFFICULTY])


class ResuscitateParams(EquippedMedicParams):
    minutes: int = field(0, _("Whole minutes since death"), ge=0, le=200, public=True, term=True)


def resuscitate_odds(view: View[Options], params: ResuscitateParams) -> Odds:
    check_patient(view, params, Care.RESUSCITATION)
    pool = _first_aid_pool(view, params, Care.RESUSCITATION)
    return explained_odds(view, pool, resuscitation_difficulty(params.minutes, view.options))


@resolver.action(Care.RESUSCITATION.label, id="resuscitate", result=TestResult, odds=resuscitate_odds)
def resuscitate(table: Table[Options], params: ResuscitateParams) -> Model:
    """Roll first aid against a rising difficulty. On a success the patient tries again the test that killed them."""
    patient, pool = patient_for(table, params, Care.RESUSCITATION), _first_aid_pool(table, params, Care.RESUSCITATION)
    return _treat(table, patient, Care.RESUSCITATION, pool, resuscitation_difficulty(params.minutes, table.options))


def treat_shock_odds(view: View[Options], params: EquippedMedicParams) -> Odds:
    pool, patient = _first_aid_pool(view, params, Care.SHOCK), patient_for(view, params, Care.SHOCK)
    return explained_odds(view, pool, treatment_difficulty(patient.shock, view.options))


@resolver.action(Care.SHOCK.label, id="treat_shock", result=TestResult, odds=treat_shock_odds)
def treat_shock(table: Table[Options], params: EquippedMedicParams) -> Model:
    """Roll first aid against a difficulty that rises with the shock. A success clears it all."""
    patient, pool = patient_for(table, params, Care.SHOCK), _first_aid_pool(table, params, Care.SHOCK)
    return _treat(table, patient, Care.SHOCK, pool, treatment_difficulty(patient.shock, table.options))


def painkiller_odds(view: View[Options], params: MedicParams) -> Odds:
    check_patient(view, params, Care.PAINKILLER)
    return explained_odds(view, _painkiller_pool(view, params), view.options[PAINKILLER_DIFFICULTY])


@resolver.action(Care.PAINKILLER.label, id="painkiller", result=TestResult, odds=painkiller_odds)
def painkiller(table: Table[Options], params: MedicParams) -> Model:
    """Roll Intelligence + Pharmacy to lift the serious wound penalty for some hours."""
    patient = patient_for(table, params, Care.PAINKILLER)
    return _treat(
        table, patient, Care.PAINKILLER, _painkiller_pool(table, params), table.options[PAINKILLER_DIFFICULTY]
    )


class WakeParams(PatientParams):
    stimulant: int = field(0, _("Stun that a drug removes, as the GM rules"), ge=0, le=100, public=True, gm_only=True)


def _waking_chance(view: View[Options], patient: Character) -> Line:
    pool = attribute_pool(view, ENDURE, patient, ENDURANCE, UNPREPARED, acting=False)
    difficulty = view.options[WAKING_DIFFICULTY]
    if chance := chance_of_success(odds_against(pool.sides, difficulty, view.options)):
        return WAKING_CHANCE(name=patient, dice=str(pool), difficulty=difficulty, percent=percent(chance))
    return CANNOT_WAKE(name=patient, best=sum(pool.sides), difficulty=difficulty)


def preview_waking(view: View[Options], params: WakeParams) -> None:
    require_another(params.actor, params.target, field="target")
    take_action(view, actor_of(view, params))
    if view.find(params.target, Character):
        view.say(_waking_chance(view, patient_for(view, params, Care.WAKING)))


@resolver.action(
    Care.WAKING.label,
    id="wake",
    help=_("The patient makes an Endurance test at once."),
    preview=preview_waking,
)
def wake(table: Table[Options], params: WakeParams) -> None:
    """Give someone unconscious an Endurance test to come round now, after any stimulant."""
    require_another(params.actor, params.target, field="target")
    helper, patient = actor_of(table, params), patient_for(table, params, Care.WAKING)
    take_action(table, helper)
    table.say(ROUSES(name=helper, target=patient))
    if params.stimulant:
        patient.stun = max(0, patient.stun - params.stimulant)
        patient.drop_lapsed_states()
        table.say(STIMULATED(name=patient, points=params.stimulant))
    due = DueTest(stake=Peril.STAYING_UNCONSCIOUS, difficulty=table.options[WAKING_DIFFICULTY])
    call_for_tests(table, patient, due)
