"""Step 5 of a roll: activating a virtue or a vice rerolls every die that shows its rating or less."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import ROLLING
from systems.skull_and_bones.rules.traits import Colour, MoralTrait

FREE_ACTIVATIONS = ROLLING.figure("free_activations", 1, _("Free activations on each roll"), 0, 8)
ACTIVATION_COST = ROLLING.figure("activation_cost", 1, _("Animus for each further activation"), 0, 5)
"""White Animus for a virtue, black for a vice."""


class ActivationObstacle(Enum):
    ALREADY_USED = auto()
    """Each virtue and vice works once on a roll."""
    BLACK_SPENT = auto()
    """Once black Animus is spent on an action, no virtue works. Our ruling: not even a free one."""
    NO_ANIMUS = auto()


def activation_cost(earlier: int, options: Options) -> int:
    """The Animus that an activation takes, after this many by the same character on the same roll."""
    return 0 if earlier < options[FREE_ACTIVATIONS] else options[ACTIVATION_COST]


def activation_obstacle(
    trait: MoralTrait, used: Collection[str], options: Options, *, black_spent: bool, animus: int
) -> ActivationObstacle | None:
    """What forbids an activation, if anything. `animus` is what the character has of the trait's colour."""
    if trait.name in used:
        return ActivationObstacle.ALREADY_USED
    if black_spent and trait.colour is Colour.WHITE:
        return ActivationObstacle.BLACK_SPENT
    if animus < activation_cost(len(used), options):
        return ActivationObstacle.NO_ANIMUS
    return None


def rerolled_places(faces: Sequence[int], rating: int) -> list[int]:
    """The positions of the dice that a trait of this rating rerolls."""
    return [place for place, face in enumerate(faces) if face <= rating]
