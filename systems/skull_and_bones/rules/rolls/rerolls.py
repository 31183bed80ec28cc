"""Step 5 of a roll: activating a virtue or a vice rerolls every die that shows its rating or less."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from systems.skull_and_bones.rules.traits import Colour, MoralTrait

FREE_ACTIVATIONS = 1
ACTIVATION_COST = 1
"""Of each further one: white Animus for a virtue, black for a vice."""


class ActivationObstacle(Enum):
    ALREADY_USED = auto()
    """Each virtue and vice works once on a roll."""
    BLACK_SPENT = auto()
    """Once black Animus is spent on an action, no virtue works. Our ruling: not even a free one."""
    NO_ANIMUS = auto()


def activation_cost(earlier: int) -> int:
    """The Animus that an activation takes, after this many by the same character on the same roll."""
    return 0 if earlier < FREE_ACTIVATIONS else ACTIVATION_COST


def activation_obstacle(
    trait: MoralTrait, used: Collection[str], *, black_spent: bool, animus: int
) -> ActivationObstacle | None:
    """What forbids an activation, if anything. `animus` is what the character has of the trait's colour."""
    if trait.name in used:
        return ActivationObstacle.ALREADY_USED
    if black_spent and trait.colour is Colour.WHITE:
        return ActivationObstacle.BLACK_SPENT
    if animus < activation_cost(len(used)):
        return ActivationObstacle.NO_ANIMUS
    return None


def rerolled_places(faces: Sequence[int], rating: int) -> list[int]:
    """The positions of the dice that a trait of this rating rerolls."""
    return [place for place, face in enumerate(faces) if face <= rating]
