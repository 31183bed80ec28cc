"""White and black Animus, which never comes back by itself. The GM awards it: see `Options.victory_animus`."""

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import MAGIC
from systems.skull_and_bones.rules.traits import Nature

MAX_ANIMUS = 99
"""The most of each colour that a sheet holds. The book sets no limit."""
# The book leaves these to its own ready-made characters.
STARTING_WHITE_ANIMUS = MAGIC.figure(
    "starting_white", 5, _("White Animus of a new Docteur"), 0, MAX_ANIMUS, ruling=True
)
STARTING_BLACK_ANIMUS = MAGIC.figure(
    "starting_black", 0, _("Black Animus of a new Docteur"), 0, MAX_ANIMUS, ruling=True
)


def is_black_foe(*, white: int, black: int) -> bool:
    """Whether besting someone with this much Animus earns a reward."""
    return black > white


def victory_reward(options: Options, victor: Nature) -> int:
    """The white Animus earned by besting a black foe. Only Docteurs earn any."""
    return options.victory_animus if victor is Nature.DOCTOR else 0


def animus_after_award(animus: int, points: int) -> int:
    """What a character has of one colour once these points are added."""
    return min(MAX_ANIMUS, animus + points)
