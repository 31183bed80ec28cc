"""Acting together: a helper lends a die and, if a Docteur, activates virtues and vices on someone else's roll.

A helper's first activation is free, whatever the roller has done. Each further one costs `rerolls.ACTIVATION_COST`.
"""

from collections.abc import Sequence

from systems.skull_and_bones.rules.rolls.rerolls import rerolled_places
from systems.skull_and_bones.rules.traits import Nature

HELPER_DICE = 1
"""What a helper with a useful talent adds to the pool."""
HELPER_REROLLS = 1
"""The dice that each of a helper's activations rerolls."""


def may_activate_for_another(helper: Nature) -> bool:
    """Only a Docteur helps with virtues and vices."""
    return helper is Nature.DOCTOR


def helper_rerolled_places(faces: Sequence[int], rating: int) -> list[int]:
    """The position of the die that a helper rerolls, if one shows the rating or less. Our ruling: the lowest."""
    return sorted(rerolled_places(faces, rating), key=lambda place: faces[place])[:HELPER_REROLLS]
