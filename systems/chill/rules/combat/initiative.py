"""Initiative, which takes no roll: the more stamina a fighter has left, the sooner they act."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Initiative(NamedTuple):
    """Compared field by field. That reflexes break a tie is our ruling."""

    current_stamina: int
    reflexes: int


def turn_order(fighters: Mapping[str, Initiative]) -> list[str]:
    """The fighters, highest initiative first. Those who tie on both counts stay in the order given."""
    return sorted(fighters, key=lambda fighter: fighters[fighter], reverse=True)


def is_ahead(order: Sequence[str], fighter: str, other: str) -> bool:
    """Whether a fighter comes before another in a round's order. Someone who is not in it comes last."""
    return other not in order[: order.index(fighter)]
