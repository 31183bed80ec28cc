"""First aid: the bleeding, the dead, the unconscious, the shocked and those in pain."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions import Deed, take_action
from systems.cortex.character import Character, in_dialog
from systems.cortex.endurance import Due, Stake, call_for, come_round
from systems.cortex.opposition import other_than
from systems.cortex.outcomes import DIFFICULTY_STEP, EASY, HARD
from systems.cortex.pools import Effort, Pool, Step, skill_pool
from systems.cortex.rolls import PassOrFail, TestResult
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Skill, Speciality
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Option,
    Refused,
    Table,
    View,
    Word,
    field,
    fold,
    piece,
)

TREATS = Message("cortex.treats", _("{name} tends to {target}: {care}."))
STABLE = Message("cortex.stable", _("The bleeding stops: {name} is no longer dying."))
NUMBED = Message("cortex.numbed", _("{name} ignores the wound penalty for {hours} h."))
ROUSES = Message("cortex.rouses", _("{name} tries to wake {target}."))
STIMULATED = Message("cortex.stimulated", _("A stimulant takes {points} off the stun of {name}."))


class Equipment(Word):
    NONE = "none", pgettext_lazy("cortex", "No equipment")
    LIMITED = "limited", pgettext_lazy("cortex", "Limited equipment")
    KIT = "kit", pgettext_lazy("cortex", "First aid kit")
    AMBULANCE = "ambulance", pgettext_lazy("cortex", "Ambulance")
    HOSPITAL = "hospital", pgettext_lazy("cortex", "Hospital")

    @property
    def step(self) -> Step:
        return Step(self, self.rank - Equipment.KIT.rank)


class Care(Word):
    BLEEDING = "bleeding", pgettext_lazy("cortex", "Stop the bleeding")
    RESUSCITATION = "resuscitation", pgettext_lazy("cortex", "Resuscitate")
    SHOCK = "shock", pgettext_lazy("cortex", "Treat shock")
    PAINKILLER = "painkiller", pgettext_lazy("cortex", "Give a painkiller")


def _medical_skills(view: View[Options], draft: Draft) -> Sequence[Option]:
    rows = (in_dialog(view, draft) or Character()).skills
    return [Option(row.name, f"{row.label} {row.die}") for row in rows if row.general is Skill.MEDICAL_EXPERTISE]


def _patients(view: View[Options], draft: Draft) -> Sequence[Option]:
    """The worst off first, which anyone can tell by looking. Medics may treat themselves."""
    known = [view.load(head.id) for head in view.heads(Character)]
    present = [each for each in known if isinstance(each, Character) and not each.offered]
    present.sort(key=lambda each: (each.dead, -each.condition().rank, fold(each.name)))
    return [Option(each.id, each.name) for each in present]


class Treating(Effort, Deed):
    target: Id = piece(Character, pgettext_lazy("cortex", "Patient"), choices=_patients)
    skill: Name | None = field(None, _("Speciality, if not the usual one"), choices=_medical_skills, more=True)

    def pool(self, view: View[Options], attribute: Attribute, usual: Speciality, *steps: Step) -> Pool:
        medic = self.doer(view)
        if self.skill and medic.rating(self.skill).general is not Skill.MEDICAL_EXPERTISE:
            raise Invalid(gettext("That is not a medical speciality."), field="skill")
        take_action(view, medic)
        return skill_pool(view.options, medic, attribute, self.skill or usual, self, *steps)


class Equipped(Treating):
    equipment: Equipment = field(Equipment.KIT, pgettext_lazy("cortex", "Equipment"), public=True)

    def first_aid(self, view: View[Options]) -> Pool:
        return self.pool(view, Attribute.ALERTNESS, Speciality.FIRST_AID, self.equipment.step)


def refuse_unless(needed: bool, patient: Character) -> None:
    if not needed:
        raise Refused(gettext("That would do nothing for {name}.").format(name=patient.name))


@resolver.kind("treatment", pgettext_lazy("cortex", "Treatment"))
class Treatment(PassOrFail):
    care: Care = Care.BLEEDING

    def start(self, table: Table[Options], pool: Pool, patient: Character) -> Model:
        table.say(TREATS(name=pool.character, target=patient, care=self.care))
        self.throw = pool.throw(table)
        return self.begin(table, pool.character, patient)

    def land(self, table: Table[Options]) -> Model:
        patient = table.get(self.about[-1], Character)
        match self.care if self.outcome.succeeds else None:
            case Care.BLEEDING if patient.dying:
                patient.stabilised, patient.peril.dying = True, 0
                table.say(STABLE(name=patient))
            case Care.RESUSCITATION:
                call_for(table, patient, Due(stake=Stake.REVIVAL, difficulty=patient.peril.fatal or EASY))
            case Care.SHOCK if not patient.dead:
                come_round(table, patient)
            case Care.PAINKILLER:
                patient.recovery.painkiller = table.options.painkiller_hours
                table.say(NUMBED(name=patient, hours=patient.recovery.painkiller))
        return self.standing(table)


@resolver.action(
    Care.BLEEDING.label, result=TestResult, odds=lambda view, params: params.first_aid(view).odds(view, HARD)
)
def stop_bleeding(table: Table[Options], params: Equipped) -> Model:
    """Roll Alertness + First Aid (11) to stop someone dying."""
    patient = table.get(params.target, Character)
    refuse_unless(patient.dying, patient)
    return Treatment(care=Care.BLEEDING, difficulty=HARD).start(table, params.first_aid(table), patient)


class ResuscitateParams(Equipped):
    minutes: int = field(
        0, _("Whole minutes since death"), ge=0, le=200, chips=[Option(n, str(n)) for n in range(4)], public=True
    )

    @property
    def difficulty(self) -> int:
        return HARD + DIFFICULTY_STEP * self.minutes


@resolver.action(
    Care.RESUSCITATION.label,
    result=TestResult,
    odds=lambda view, params: params.first_aid(view).odds(view, params.difficulty),
)
def resuscitate(table: Table[Options], params: ResuscitateParams) -> Model:
    """Roll first aid against 11, plus 4 a minute. On a success the patient tries again the test that killed them."""
    patient = table.get(params.target, Character)
    refuse_unless(patient.killed and not (patient.beyond_help or patient.destroyed), patient)
    return Treatment(care=Care.RESUSCITATION, difficulty=params.difficulty).start(
        table, params.first_aid(table), patient
    )


def _shock_difficulty(view: View[Options], params: Equipped) -> int:
    patient = view.get(params.target, Character)
    refuse_unless(patient.shock > 0 and not patient.dead, patient)
    return EASY + DIFFICULTY_STEP * (patient.shock - 1)


def shock_odds(view: View[Options], params: Equipped) -> Odds:
    return params.first_aid(view).odds(view, _shock_difficulty(view, params))


@resolver.action(Care.SHOCK.label, result=TestResult, odds=shock_odds)
def treat_shock(table: Table[Options], params: Equipped) -> Model:
    """Roll first aid against 3, plus 4 for each point of shock past the first. A success clears it all."""
    treatment = Treatment(care=Care.SHOCK, difficulty=_shock_difficulty(table, params))
    return treatment.start(table, params.first_aid(table), table.get(params.target, Character))


def _dose(view: View[Options], params: Treating) -> Pool:
    return params.pool(view, Attribute.INTELLIGENCE, Speciality.PHARMACY)


@resolver.action(
    Care.PAINKILLER.label, result=TestResult, odds=lambda view, params: _dose(view, params).odds(view, EASY)
)
def painkiller(table: Table[Options], params: Treating) -> Model:
    """Roll Intelligence + Pharmacy (3) to lift the serious wound penalty for some hours."""
    patient = table.get(params.target, Character)
    refuse_unless(patient.seriously_wounded and not patient.dead, patient)
    return Treatment(care=Care.PAINKILLER, difficulty=EASY).start(table, _dose(table, params), patient)


class WakeParams(Deed):
    target: Id = piece(Character, pgettext_lazy("cortex", "Patient"), choices=_patients)
    stimulant: int = field(0, _("Stun that a drug removes, as the GM rules"), ge=0, le=100, public=True, gm_only=True)


@resolver.action(pgettext_lazy("cortex", "Wake"), help=_("The patient makes an Endurance test (7) at once."))
def wake(table: Table[Options], params: WakeParams) -> None:
    """Give someone unconscious their hourly Endurance test now, after any stimulant."""
    helper = params.doer(table)
    patient = other_than(table, helper, params.target)
    refuse_unless(patient.unconscious and not patient.dead, patient)
    take_action(table, helper)
    table.say(ROUSES(name=helper, target=patient))
    if params.stimulant:
        patient.stun = max(0, patient.stun - params.stimulant)
        patient.drop_lapsed_states()
        table.say(STIMULATED(name=patient, points=params.stimulant))
    call_for(table, patient, Due(stake=Stake.WAKING))
