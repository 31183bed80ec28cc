"""Disarming, feinting, grappling, and throwing what was not made for it."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.book import MANOEUVRES, MOST_STEPS, book
from systems.cortex.rules.traits import Attribute, Speciality

MELEE_DISARM_PENALTY = MANOEUVRES.figure("disarm", 2, _("Steps lost to disarm in melee"), 0, MOST_STEPS)
RANGED_DISARM_PENALTY = MANOEUVRES.figure("ranged_disarm", 4, _("Steps lost to disarm from afar"), 0, MOST_STEPS)
GRIP_ROLL = (Attribute.AGILITY, Attribute.WILLPOWER)
GRIP_DIFFICULTY = MANOEUVRES.figure("grip", 11, _("Difficulty to keep a weapon when disarmed"), 1)
"""Whoever is hit by a disarming attack reaches it, or drops their weapon."""

FEINT_ATTRIBUTE = Attribute.ALERTNESS
"""With the skill of a melee weapon, or of bare hands. If it works, the target cannot defend against the next attack."""
FEINT_ANSWER_ATTRIBUTES = (Attribute.ALERTNESS, Attribute.INTELLIGENCE)
"""The target rolls either one, with `FEINT_ANSWER_SKILL`."""
FEINT_ANSWER_SKILL = Speciality.INTUITION

GRAPPLE_SKILL = Speciality.GRAPPLING
HOLD_ROLL = (Attribute.AGILITY, Attribute.STRENGTH)
"""After a grapple hits, both sides roll it, for no action.

Whoever is then held has no defence, and so is hit on `attacks.UNDEFENDED_DIFFICULTY`.
"""

THROW_SKILL = Speciality.THROWING


class ThrowPenalties(NamedTuple):
    """The steps that the GM may take off the skill."""

    least: int
    usual: int
    most: int


THROW_PENALTIES = MANOEUVRES.figure(
    "throw",
    ThrowPenalties(least=1, usual=2, most=4),
    _("Steps lost to throw an object"),
    0,
    MOST_STEPS,
    parts={
        "least": pgettext_lazy("cortex steps", "at least"),
        "usual": pgettext_lazy("cortex steps", "usually"),
        "most": pgettext_lazy("cortex steps", "at most"),
    },
)


@book.check
def _usual_throw_is_allowed(options: Options) -> None:
    least, usual, most = options[THROW_PENALTIES]
    if not least <= usual <= most:
        raise ValueError(gettext("The usual steps lost to throw an object must be between the least and the most."))


def disarm_steps(options: Options, *, ranged: bool) -> int:
    """The steps on the skill of a disarming attack."""
    return -options[RANGED_DISARM_PENALTY if ranged else MELEE_DISARM_PENALTY]
