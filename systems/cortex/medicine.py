"""First aid: the bleeding, the dead, the unconscious, the shocked and those in pain."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character, Condition
from systems.cortex.dialogs import in_dialog, on_the_scene
from systems.cortex.endurance import Due, Stake, call_for, come_round
from systems.cortex.opposition import require_another
from systems.cortex.outcomes import DIFFICULTY_STEP, EASY, HARD
from systems.cortex.pools import Effort, Pool, Step, skill_pool
from systems.cortex.rolls import Check, TestResult
from systems.cortex.rounds import Deed, take_action
from systems.cortex.sheet_parts import Course
from systems.cortex.stance import Equipment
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
    listed,
    number_chips,
    piece,
)

TREATS = Message("cortex.treats", _("{name} tends to {target}: {care}."))
STABLE = Message("cortex.stable", _("The bleeding stops: {name} is no longer dying."))
NUMBED = Message("cortex.numbed", _("{name} ignores the wound penalty for {hours} h."))
ROUSES = Message("cortex.rouses", _("{name} tries to wake {target}."))
STIMULATED = Message("cortex.stimulated", _("A stimulant takes {points} off {name}'s stun."))


class Care(Word, code="cortex.Care"):
    """Each is named after its action."""

    BLEEDING = "stop_bleeding", pgettext_lazy("cortex", "Stop the bleeding")
    RESUSCITATION = "resuscitate", pgettext_lazy("cortex", "Resuscitate")
    WAKING = "wake", pgettext_lazy("cortex", "Wake")
    SHOCK = "treat_shock", pgettext_lazy("cortex", "Treat shock")
    PAINKILLER = "painkiller", pgettext_lazy("cortex", "Give a painkiller")
    SURGERY = "surgery", pgettext_lazy("cortex", "Operate")

    def helps(self, patient: Character) -> bool:
        if patient.dead:
            return self is Care.RESUSCITATION and not (patient.beyond_help or patient.destroyed)
        return {
            Care.BLEEDING: patient.dying,
            Care.WAKING: patient.unconscious,
            Care.SHOCK: patient.shock > 0,
            Care.PAINKILLER: patient.seriously_wounded,
            Care.SURGERY: patient.wounds > 0 and patient.recovery.course is not Course.REMISSION,
        }.get(self, False)

    def patient(self, view: View[Options], target: str) -> Character:
        patient = view.get(target, Character)
        if not self.helps(patient):
            raise Refused(gettext("That would do nothing for {name}.").format(name=patient.name))
        return patient


_BY_LOOKS = {
    Condition.HURT: [Care.SURGERY],
    Condition.SERIOUSLY_WOUNDED: [Care.PAINKILLER, Care.SURGERY],
    Condition.UNCONSCIOUS: [Care.WAKING, Care.SHOCK, Care.SURGERY],
    Condition.DYING: [Care.BLEEDING, Care.SURGERY],
    Condition.DEAD: [Care.RESUSCITATION],
}


def care_for(view: View[Options], patient: Character) -> list[Care]:
    """What would help. Of someone whose sheet the viewer may not read, it goes by their looks."""
    if view.caller in patient.readers():
        return [care for care in Care if care.helps(patient)]
    return _BY_LOOKS.get(patient.condition(), [])


def _medical_skills(view: View[Options], draft: Draft) -> Sequence[Option]:
    rows = (in_dialog(view, draft) or Character()).skills
    return [Option(row.name, f"{row.label} {row.die}") for row in rows if row.general is Skill.MEDICAL_EXPERTISE]


def patients(view: View[Options]) -> list[Character]:
    """The worst off first, which anyone can tell by looking. Medics may treat themselves."""
    return sorted(on_the_scene(view), key=lambda each: (each.dead, -each.condition().rank))


class Tending(Deed):
    target: Id = piece(
        Character,
        pgettext_lazy("cortex", "Patient"),
        choices=lambda view, draft: listed(patients(view)),
    )


class Treating(Effort, Tending):
    skill: Name | None = field(
        None, _("Speciality"), none=pgettext_lazy("cortex", "The usual one"), choices=_medical_skills, more=True
    )

    def pool(self, view: View[Options], attribute: Attribute, usual: Speciality, *steps: Step) -> Pool:
        medic = self.doer(view)
        if self.skill and medic.rating(self.skill).general is not Skill.MEDICAL_EXPERTISE:
            raise Invalid(gettext("That is not a medical speciality."), field="skill")
        take_action(view, medic)
        return skill_pool(view.options, medic, attribute, self.skill or usual, self, *steps)


class Equipped(Treating):
    equipment: Equipment = field(
        Equipment.KIT,
        pgettext_lazy("cortex", "Equipment"),
        suggest=lambda view, draft: (in_dialog(view, draft) or Character()).stance.equipment,
        public=True,
    )

    def equipped(self, view: View[Options], attribute: Attribute, usual: Speciality) -> Pool:
        pool = self.pool(view, attribute, usual, Step(self.equipment, self.equipment.steps))
        pool.character.stance.equipment = self.equipment
        return pool

    def first_aid(self, view: View[Options]) -> Pool:
        return self.equipped(view, Attribute.ALERTNESS, Speciality.FIRST_AID)


@resolver.kind("treatment", pgettext_lazy("cortex", "Treatment"))
class Treatment(Check):
    has_criticals = False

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
    Care.BLEEDING.label,
    id="stop_bleeding",
    result=TestResult,
    odds=lambda view, params: params.first_aid(view).forecast(view, HARD),
)
def stop_bleeding(table: Table[Options], params: Equipped) -> Model:
    """Roll Alertness + First Aid (11) to stop someone dying."""
    patient = Care.BLEEDING.patient(table, params.target)
    return Treatment(care=Care.BLEEDING, difficulty=HARD).start(table, params.first_aid(table), patient)


class ResuscitateParams(Equipped):
    minutes: int = field(0, _("Whole minutes since death"), ge=0, le=200, chips=number_chips(0, 1, 2, 3), public=True)

    @property
    def difficulty(self) -> int:
        return HARD + DIFFICULTY_STEP * self.minutes


@resolver.action(
    Care.RESUSCITATION.label,
    id="resuscitate",
    result=TestResult,
    odds=lambda view, params: params.first_aid(view).forecast(view, params.difficulty),
)
def resuscitate(table: Table[Options], params: ResuscitateParams) -> Model:
    """Roll first aid against 11, plus 4 a minute. On a success the patient tries again the test that killed them."""
    patient = Care.RESUSCITATION.patient(table, params.target)
    return Treatment(care=Care.RESUSCITATION, difficulty=params.difficulty).start(
        table, params.first_aid(table), patient
    )


def _shock_difficulty(view: View[Options], params: Equipped) -> int:
    return EASY + DIFFICULTY_STEP * (Care.SHOCK.patient(view, params.target).shock - 1)


def shock_odds(view: View[Options], params: Equipped) -> Odds:
    return params.first_aid(view).forecast(view, _shock_difficulty(view, params))


@resolver.action(Care.SHOCK.label, id="treat_shock", result=TestResult, odds=shock_odds)
def treat_shock(table: Table[Options], params: Equipped) -> Model:
    """Roll first aid against 3, plus 4 for each point of shock past the first. A success clears it all."""
    treatment = Treatment(care=Care.SHOCK, difficulty=_shock_difficulty(table, params))
    return treatment.start(table, params.first_aid(table), table.get(params.target, Character))


def _dose(view: View[Options], params: Treating) -> Pool:
    return params.pool(view, Attribute.INTELLIGENCE, Speciality.PHARMACY)


@resolver.action(
    Care.PAINKILLER.label,
    id="painkiller",
    result=TestResult,
    odds=lambda view, params: _dose(view, params).forecast(view, EASY),
)
def painkiller(table: Table[Options], params: Treating) -> Model:
    """Roll Intelligence + Pharmacy (3) to lift the serious wound penalty for some hours."""
    patient = Care.PAINKILLER.patient(table, params.target)
    return Treatment(care=Care.PAINKILLER, difficulty=EASY).start(table, _dose(table, params), patient)


class WakeParams(Tending):
    stimulant: int = field(0, _("Stun that a drug removes, as the GM rules"), ge=0, le=100, public=True, gm_only=True)


@resolver.action(Care.WAKING.label, id="wake", help=_("The patient makes an Endurance test (7) at once."))
def wake(table: Table[Options], params: WakeParams) -> None:
    """Give someone unconscious their hourly Endurance test now, after any stimulant."""
    require_another(params.actor, params.target)
    helper, patient = params.doer(table), Care.WAKING.patient(table, params.target)
    take_action(table, helper)
    table.say(ROUSES(name=helper, target=patient))
    if params.stimulant:
        patient.stun = max(0, patient.stun - params.stimulant)
        patient.drop_lapsed_states()
        table.say(STIMULATED(name=patient, points=params.stimulant))
    call_for(table, patient, Due(stake=Stake.WAKING))
