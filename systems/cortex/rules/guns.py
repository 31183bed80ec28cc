"""Automatic weapons: bursts, and automatic fire on a zone. Each takes one action."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from systems.cortex.rules.combat.cover import Cover

T = TypeVar("T")


class Burst(NamedTuple):
    attacks: int
    skill_steps: int


TIGHT_BURST = Burst(attacks=1, skill_steps=2)
LOOSE_BURST = Burst(attacks=3, skill_steps=-2)

SHORTEST_ZONE_METRES = 1.5
LONGEST_ZONE_METRES = 3


def share_loose_burst(targets: Sequence[T]) -> list[T]:
    """The target of each attack of a loose burst: they are dealt round, from the first."""
    return list(islice(cycle(targets), LOOSE_BURST.attacks))


def is_exposed_to_automatic_fire(cover: Cover | None, *, defends: bool) -> bool:
    """Whoever is in the zone with neither defence nor cover is hit by any roll but a botch."""
    return not (defends or cover)
