"""Surgery: a complex action whose progress is noted on the patient's sheet."""

from collections.abc import Collection
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.harm.damage import inflict
from systems.cortex.actions.healing.care import EquippedMedicParams, equipped_medic_pool, patient_for
from systems.cortex.actions.healing.natural import set_course
from systems.cortex.actions.rolls.complex_actions import ComplexRoll, WorkResult, complex_roll_odds
from systems.cortex.actions.rolls.throws import Amount, roll_amount
from systems.cortex.actions.rolls.types import SURGERY
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.healing.first_aid import Care
from systems.cortex.rules.healing.natural import Course
from systems.cortex.rules.healing.surgery import BOTCH_WOUNDS, SURGERY_ROLL, operation_progress
from systems.cortex.rules.rolls.complex_actions import WorkOutcome
from systems.cortex.rules.traits import Speciality
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Line, Message, Model, Odds, Table, View

OPERATES = Message("cortex.operates", _("{name} operates on {target}."), place="told")
SIMPLE = Message("cortex.simple_surgery", _("The wounds are slight: it takes no roll."), place="told")
SLIPS = Message("cortex.slips", _("The knife slips. The operation on {name} starts over."), place="told", tone="bad")


def _finish_operation(table: Table[Options], patient: Character) -> None:
    patient.stabilised, patient.peril.dying = True, 0
    set_course(table, patient, Course.REMISSION)
    patient.drop_lapsed_states()


@resolver.kind("operation", Speciality.SURGERY.label)
class SurgeryRoll(ComplexRoll):
    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[-1:]

    def subject(self, table: Table[Options]) -> Line:
        return OPERATES(name=self.roller(table), target=table.get(self.about[-1], Character))

    def so_far(self, table: Table[Options]) -> tuple[int, int]:
        patient = table.get(self.about[-1], Character)
        return patient.recovery.surgery, patient.surgery_threshold or 0

    def land(self, table: Table[Options]) -> WorkResult:
        result, patient = self.standing(table), table.get(self.about[-1], Character)
        patient.recovery.surgery = result.progress = operation_progress(result.progress, botch=result.botch)
        if result.botch:
            table.say(SLIPS(name=patient))
            wounds = roll_amount(table, self.roller(table), table.options[BOTCH_WOUNDS].die, Amount.SLIP)
            inflict(table, patient, Damage(wounds=wounds))
        elif result.done:
            _finish_operation(table, patient)
        return result


def surgery_odds(view: View[Options], params: EquippedMedicParams) -> Odds:
    patient, pool = patient_for(view, params, Care.SURGERY), equipped_medic_pool(view, SURGERY, params, SURGERY_ROLL)
    if patient.surgery_threshold is None:
        view.say(SIMPLE())
        return {WorkOutcome.DONE: Fraction(1)}
    return complex_roll_odds(view, pool, patient.recovery.surgery, patient.surgery_threshold)


@resolver.action(Care.SURGERY.label, id="surgery", result=WorkResult, odds=surgery_odds, reveals=True)
def surgery(table: Table[Options], params: EquippedMedicParams) -> Model:
    """Add a roll of Agility + Surgery to an operation. Once done, the patient is in remission. A botch restarts it."""
    patient, pool = patient_for(table, params, Care.SURGERY), equipped_medic_pool(table, SURGERY, params, SURGERY_ROLL)
    table.say(OPERATES(name=pool.character, target=patient))
    if patient.surgery_threshold is None:
        table.say(SIMPLE())
        _finish_operation(table, patient)
        return WorkResult(pool=[], total=None, progress=0, threshold=0, done=True)
    return begin(table, SurgeryRoll(throw=pool.throw(table)), pool.character, patient)
