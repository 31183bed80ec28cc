"""Surgery: a complex action whose threshold comes from the patient's wounds, and which ends in remission."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.book import HEALING
from systems.cortex.rules.dice import PlainDie
from systems.cortex.rules.healing.wound_tables import NO_ROLL_AT_ZERO, WOUND_BANDS, WoundTable
from systems.cortex.rules.traits import Attribute, Speciality, TraitPair

SURGERY_ROLL = TraitPair(Attribute.AGILITY, Speciality.SURGERY)
"""Equipment steps its skill, as for first aid."""
SURGERY_THRESHOLDS = HEALING.figure(
    "surgery",
    WoundTable((0, 15, 35, 55), per_further_band=20),
    _("Total to reach in surgery"),
    0,
    500,
    parts=WOUND_BANDS,
    help=NO_ROLL_AT_ZERO,
)
BOTCH_WOUNDS = HEALING.figure("surgery_botch", PlainDie.D2, _("Wounds from botched surgery"))


def operation_progress(progress: int, *, botch: bool) -> int:
    """What an operation keeps of its progress: a botch starts it over, besides dealing `BOTCH_WOUNDS`."""
    return 0 if botch else progress
