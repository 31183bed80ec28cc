"""Fire, which burns on every action. Its wounds heal like any other."""

from enum import Enum, auto


class FireSize(Enum):
    TORCH = auto()
    CAMPFIRE = auto()
    BLAZE = auto()


FIRE_DAMAGE = {FireSize.TORCH: 1, FireSize.CAMPFIRE: 2, FireSize.BLAZE: 3}
LEAST_FIRE_DAMAGE = min(FIRE_DAMAGE.values())
MOST_FIRE_DAMAGE = max(FIRE_DAMAGE.values())
