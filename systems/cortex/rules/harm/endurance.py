"""The Endurance test, and what can hang on a test that a victim makes."""

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.traits import Attribute
from systems.resolver import Word

ENDURANCE = (Attribute.VITALITY, Attribute.WILLPOWER)


class Peril(Word, code="cortex.Stake"):
    """What a victim suffers on failing a test."""

    PASSING_OUT = "knockout", pgettext_lazy("cortex", "Endurance, to stay conscious")
    BLEEDING_OUT = "dying", pgettext_lazy("cortex", "Endurance, to hold on to life")
    COMPLICATIONS = "limb", pgettext_lazy("cortex", "Endurance, to keep the use of a limb")
    KNOCK_OUT = "vital", pgettext_lazy("cortex", "Endurance, not to be knocked out by the blow")
    DEATH = "critical", pgettext_lazy("cortex", "Endurance, not to die on the spot")
    STAYING_UNCONSCIOUS = "waking", pgettext_lazy("cortex", "Endurance, to come round")
    STAYING_DEAD = "revival", pgettext_lazy("cortex", "Endurance, to come back to life")
    DROPPED_WEAPON = "grip", pgettext_lazy("cortex", "Agility and Willpower, to keep hold of the weapon")


FATAL_PERILS = (Peril.BLEEDING_OUT, Peril.DEATH, Peril.STAYING_DEAD)
