"""Surgery: a complex action whose threshold comes from the patient's wounds, and which ends in remission."""

from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.healing.wound_tables import WoundTable
from systems.cortex.rules.traits import Attribute, Speciality, TraitPair

SURGERY_ROLL = TraitPair(Attribute.AGILITY, Speciality.SURGERY)
"""Equipment steps its skill, as for first aid."""
SURGERY_THRESHOLDS = WoundTable({(1, 2): None, (3, 4): 15, (5, 6): 35, (7, 8): 55}, per_further_band=20)
BOTCH_WOUNDS = StepDie.parse("d2")


def operation_progress(progress: int, *, botch: bool) -> int:
    """What an operation keeps of its progress: a botch starts it over, besides dealing `BOTCH_WOUNDS`."""
    return 0 if botch else progress
