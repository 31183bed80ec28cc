"""Surgery: a complex action whose threshold comes from the patient's wounds."""

from __future__ import annotations

from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.dice import StepDie
from systems.cortex.harm import inflict
from systems.cortex.healing import set_course
from systems.cortex.medicine import Care, Equipped
from systems.cortex.pools import Pool, roll_amount
from systems.cortex.projects import Labour, LabourResult, Stride, labour_odds
from systems.cortex.sheet_parts import Course
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Speciality
from systems.resolver import Message, Model, Odds, Table, View

OPERATES = Message("cortex.operates", _("{name} operates on {target}."))
SIMPLE = Message("cortex.simple_surgery", _("The wounds are slight: it takes no roll."))
SLIPS = Message("cortex.slips", _("The knife slips. The operation on {name} starts over."))

SLIP = StepDie(1)


def _close_up(table: Table[Options], patient: Character) -> None:
    patient.stabilised, patient.peril.dying = True, 0
    set_course(table, patient, Course.REMISSION)
    patient.drop_lapsed_states()


@resolver.kind("operation", Speciality.SURGERY.label)
class Operation(Labour):
    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        patient = table.get(self.about[-1], Character)
        return patient.recovery.surgery, patient.surgery_threshold or 0

    def land(self, table: Table[Options]) -> LabourResult:
        result, patient = self.standing(table), table.get(self.about[-1], Character)
        patient.recovery.surgery = result.progress = 0 if result.botch else result.progress
        if result.botch:
            table.say(SLIPS(name=patient))
            inflict(table, patient, Damage(wounds=roll_amount(table, self.roller(table), SLIP)))
        elif result.done:
            _close_up(table, patient)
        return result


def _scrub_in(view: View[Options], params: Equipped) -> tuple[Pool, Character]:
    patient = Care.SURGERY.patient(view, params.target)
    return params.equipped(view, Attribute.AGILITY, Speciality.SURGERY), patient


def surgery_odds(view: View[Options], params: Equipped) -> Odds:
    pool, patient = _scrub_in(view, params)
    if patient.surgery_threshold is None:
        view.say(SIMPLE())
        return {Stride.DONE: Fraction(1)}
    return labour_odds(view, pool, patient.recovery.surgery, patient.surgery_threshold)


@resolver.action(Care.SURGERY.label, id="surgery", result=LabourResult, odds=surgery_odds)
def surgery(table: Table[Options], params: Equipped) -> Model:
    """Add a roll of Agility + Surgery to an operation. Once done, the patient is in remission. A botch restarts it."""
    pool, patient = _scrub_in(table, params)
    table.say(OPERATES(name=pool.character, target=patient))
    if patient.surgery_threshold is None:
        table.say(SIMPLE())
        _close_up(table, patient)
        return LabourResult(pool=[], total=None, progress=0, threshold=0, done=True)
    return Operation(throw=pool.throw(table)).begin(table, pool.character, patient)
