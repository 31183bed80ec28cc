"""Disarming, feinting, grappling, and throwing what was not made for it."""

from systems.cortex.rules.traits import Attribute, Speciality

MELEE_DISARM_STEPS = -2
RANGED_DISARM_STEPS = -4
GRIP_ROLL = (Attribute.AGILITY, Attribute.WILLPOWER)
GRIP_DIFFICULTY = 11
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
THROW_PENALTIES = (1, 2, 3, 4)
"""The steps that the GM may take off the skill."""
USUAL_THROW_PENALTY = 2


def disarm_steps(*, ranged: bool) -> int:
    """The steps on the skill of a disarming attack."""
    return RANGED_DISARM_STEPS if ranged else MELEE_DISARM_STEPS
