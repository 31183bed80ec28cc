"""Walking, running and sprinting."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import ROUNDS
from systems.cortex.rules.traits import Attribute, Speciality, TraitPair
from systems.resolver import Part, Word


class Pace(Word, code="cortex.Pace"):
    WALK = "walk", pgettext_lazy("cortex", "Walk")
    RUN = "run", pgettext_lazy("cortex", "Run")
    SPRINT = "sprint", pgettext_lazy("cortex", "Sprint")


class Movement(NamedTuple):
    actions: int
    base_moves: int


BASE_MOVE_METRES = ROUNDS.figure("base_move", 5, _("Base move on a new sheet, in metres"))
PACES = ROUNDS.figure(
    "paces",
    {
        Pace.WALK: Movement(actions=0, base_moves=1),
        Pace.RUN: Movement(actions=1, base_moves=2),
        Pace.SPRINT: Movement(actions=2, base_moves=2),
    },
    pgettext_lazy("cortex", "Movement"),
    parts={"actions": Part(_("actions that it takes"), 0, 4), "base_moves": Part(_("distance, in base moves"), 1, 10)},
)
SPRINT_ROLL = TraitPair(Attribute.AGILITY, Speciality.RUNNING)
SPRINT_ROLL_DIVISOR = ROUNDS.figure("sprint_divisor", 3, _("Points of a sprint's roll for each extra metre"), 1, 20)


def distance(pace: Pace, base_move: int, options: Options) -> int:
    """The metres covered at a pace, before a sprint's roll."""
    return options[PACES][pace].base_moves * base_move


def sprint_distance(base_move: int, total: int, options: Options) -> int:
    """The metres that a sprint covers, given the total of its roll."""
    return distance(Pace.SPRINT, base_move, options) + total // options[SPRINT_ROLL_DIVISOR]


def sprint_fills_round(declared: int, options: Options) -> bool:
    """Whether a sprint is all that a round of this many actions holds. It then has no penalty for multiple actions."""
    return declared <= options[PACES][Pace.SPRINT].actions
