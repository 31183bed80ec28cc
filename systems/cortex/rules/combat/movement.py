"""Walking, running and sprinting."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.traits import Attribute, Speciality, TraitPair
from systems.resolver import Word


class Pace(Word, code="cortex.Pace"):
    WALK = "walk", pgettext_lazy("cortex", "Walk")
    RUN = "run", pgettext_lazy("cortex", "Run")
    SPRINT = "sprint", pgettext_lazy("cortex", "Sprint")


class Movement(NamedTuple):
    actions: int
    base_moves: int


BASE_MOVE_METRES = 5
PACES = {
    Pace.WALK: Movement(actions=0, base_moves=1),
    Pace.RUN: Movement(actions=1, base_moves=2),
    Pace.SPRINT: Movement(actions=2, base_moves=2),
}
SPRINT_ROLL = TraitPair(Attribute.AGILITY, Speciality.RUNNING)
SPRINT_ROLL_DIVISOR = 3


def distance(pace: Pace, base_move: int) -> int:
    """The metres covered at a pace, before a sprint's roll."""
    return PACES[pace].base_moves * base_move


def sprint_distance(base_move: int, total: int) -> int:
    """The metres that a sprint covers, given the total of its roll."""
    return distance(Pace.SPRINT, base_move) + total // SPRINT_ROLL_DIVISOR


def sprint_fills_round(declared: int) -> bool:
    """Whether a sprint is all that a round of this many actions holds. It then has no penalty for multiple actions."""
    return declared <= PACES[Pace.SPRINT].actions
