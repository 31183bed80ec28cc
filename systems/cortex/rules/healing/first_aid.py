"""First aid and its equipment: stopping the bleeding, resuscitation, waking someone, and painkillers."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import HEALING, MOST_STEPS
from systems.cortex.rules.harm.wounds import DYING_TEST
from systems.cortex.rules.traits import Attribute, Skill, Speciality, TraitPair
from systems.resolver import Word


class Care(Word, code="cortex.Care"):
    """What a medic can do. Each key is the id of its action."""

    BLEEDING = "stop_bleeding", pgettext_lazy("cortex", "Stop the bleeding")
    RESUSCITATION = "resuscitate", pgettext_lazy("cortex", "Resuscitate")
    WAKING = "wake", pgettext_lazy("cortex", "Wake")
    SHOCK = "treat_shock", pgettext_lazy("cortex", "Treat shock")
    PAINKILLER = "painkiller", pgettext_lazy("cortex", "Give a painkiller")
    SURGERY = "surgery", pgettext_lazy("cortex", "Operate")


class Equipment(Word, code="cortex.Equipment"):
    NONE = "none", pgettext_lazy("cortex", "No equipment")
    LIMITED = "limited", pgettext_lazy("cortex", "Limited equipment")
    KIT = "kit", pgettext_lazy("cortex", "First aid kit")
    AMBULANCE = "ambulance", pgettext_lazy("cortex", "Ambulance")
    HOSPITAL = "hospital", pgettext_lazy("cortex", "Hospital")


EQUIPMENT_STEPS = HEALING.figure(
    "equipment",
    {
        Equipment.NONE: -2,
        Equipment.LIMITED: -1,
        Equipment.KIT: 0,
        Equipment.AMBULANCE: 1,
        Equipment.HOSPITAL: 2,
    },
    _("Steps from medical equipment"),
    -MOST_STEPS,
    MOST_STEPS,
)
"""On the skill, for first aid and surgery."""

MEDICAL_SKILL = Skill.MEDICAL_EXPERTISE
"""Any of its specialities may stand in for the one that a roll names."""

FIRST_AID_ROLL = TraitPair(Attribute.ALERTNESS, Speciality.FIRST_AID)
STOP_BLEEDING_DIFFICULTY = HEALING.figure("stop_bleeding", 11, _("Difficulty to stop the bleeding"))
RESUSCITATION_DIFFICULTY = HEALING.figure("resuscitate", 11, _("Difficulty to resuscitate"))
RESUSCITATION_DIFFICULTY_PER_MINUTE = HEALING.figure(
    "resuscitate_per_minute", 4, _("Difficulty to resuscitate, added each minute")
)

WAKING_DIFFICULTY = HEALING.figure("wake", 7, _("Difficulty to come round when woken"), 1)
"""Of the Endurance test that someone unconscious makes at once, on being shaken awake."""

PAINKILLER_ROLL = TraitPair(Attribute.INTELLIGENCE, Speciality.PHARMACY)
PAINKILLER_DIFFICULTY = HEALING.figure("painkiller", 3, _("Difficulty to give a painkiller"))


def resuscitation_difficulty(minutes: int, options: Options) -> int:
    """What first aid must reach, this many whole minutes after death."""
    return options[RESUSCITATION_DIFFICULTY] + options[RESUSCITATION_DIFFICULTY_PER_MINUTE] * minutes


def revival_difficulty(fatal_test: int, options: Options) -> int:
    """A resuscitated patient tries again the test that killed them or, if none did, the first dying test."""
    return fatal_test or options[DYING_TEST].first
