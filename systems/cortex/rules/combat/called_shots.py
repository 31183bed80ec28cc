"""Called shots: a harder attack, for more damage and an Endurance test by the victim."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import COMBAT, MOST_STEPS
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.endurance import Peril
from systems.resolver import Part, Word


class Zone(Word, code="cortex.CalledShot"):
    LIMB = "limb", pgettext_lazy("cortex", "Limb")
    VITAL = "vital", pgettext_lazy("cortex", "Vital area")
    CRITICAL = "critical", pgettext_lazy("cortex", "Critical area")


class CalledShot(NamedTuple):
    skill_steps: int
    damage_steps: int
    endurance: int
    """The difficulty of the victim's Endurance test."""
    risks: Peril
    """What the victim suffers on failing it."""


CALLED_SHOTS = COMBAT.figure(
    "called_shots",
    {
        Zone.LIMB: CalledShot(skill_steps=-1, damage_steps=2, endurance=7, risks=Peril.COMPLICATIONS),
        Zone.VITAL: CalledShot(skill_steps=-2, damage_steps=4, endurance=7, risks=Peril.KNOCK_OUT),
        Zone.CRITICAL: CalledShot(skill_steps=-3, damage_steps=6, endurance=7, risks=Peril.DEATH),
    },
    pgettext_lazy("cortex", "Called shot"),
    parts={
        "skill_steps": Part(_("steps on the skill"), -MOST_STEPS, MOST_STEPS),
        "damage_steps": Part(_("steps on the damage die"), 0, 2 * MOST_STEPS),
        "endurance": Part(_("difficulty of the Endurance test"), 1),
    },
)


def damage_die(weapon_die: StepDie, zone: Zone | None, options: Options) -> StepDie:
    """The weapon's die, stepped up if the shot was called. For bare hands, that is from no die at all."""
    return weapon_die.stepped(options[CALLED_SHOTS][zone].damage_steps) if zone else weapon_die
