"""White and black Animus, which never comes back by itself. The GM awards it: see `Options.victory_animus`."""

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.traits import Nature

STARTING_WHITE_ANIMUS = 5
"""Our ruling: the book leaves it to its own ready-made characters."""
STARTING_BLACK_ANIMUS = 0
MAX_ANIMUS = 99
"""The most of each colour that a sheet holds. The book sets no limit."""


def is_black_foe(*, white: int, black: int) -> bool:
    """Whether besting someone with this much Animus earns a reward."""
    return black > white


def victory_reward(options: Options, victor: Nature) -> int:
    """The white Animus earned by besting a black foe. Only Docteurs earn any."""
    return options.victory_animus if victor is Nature.DOCTOR else 0


def animus_after_award(animus: int, points: int) -> int:
    """What a character has of one colour once these points are added."""
    return min(MAX_ANIMUS, animus + points)
