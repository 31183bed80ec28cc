"""Falls and jumps, which a test softens by a point for each success."""

from collections.abc import Mapping
from typing import NamedTuple

from systems.skull_and_bones.rules.traits import Attribute, Nature


class Drop(NamedTuple):
    free_metres: int
    softened_by: int
    """The points taken off besides the test's successes."""
    most_successes: Mapping[Nature, int]
    """How many of them count. Our ruling: as many for a demon as for a Docteur."""


DAMAGE_PER_METRE = 1
FALL_ATTRIBUTE = Attribute.REACTIVE
FALL = Drop(free_metres=0, softened_by=0, most_successes={Nature.HUMAN: 4, Nature.DOCTOR: 5, Nature.DEMON: 5})
JUMP = Drop(free_metres=1, softened_by=1, most_successes={Nature.HUMAN: 3, Nature.DOCTOR: 4, Nature.DEMON: 4})


def fall_damage(metres: float, successes: int, nature: Nature, *, jump: bool) -> int:
    """The damage of a fall or a deliberate jump. Only whole metres count."""
    drop = JUMP if jump else FALL
    softened = drop.softened_by + min(successes, drop.most_successes[nature])
    return max(0, (int(metres) - drop.free_metres) * DAMAGE_PER_METRE - softened)
