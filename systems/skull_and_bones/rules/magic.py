"""White and black magic, and the powers of demons.

Each power has its own actions and cost, on the sheet. It is paid for, and works, at the end of its last action; with
0 actions, at once. An interrupted power costs nothing, and starts again from the beginning.
"""

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.animus import MAX_ANIMUS
from systems.skull_and_bones.rules.book import DEMONS, MAGIC
from systems.skull_and_bones.rules.opposition import USUAL_OPPOSED_DIFFICULTY
from systems.skull_and_bones.rules.rolls.successes import USUAL_DIFFICULTY
from systems.skull_and_bones.rules.traits import Colour, Nature

USUAL_POWER_ACTIONS = MAGIC.figure("power_actions", 1, _("Actions suggested for a new power"), 0, 99, ruling=True)
USUAL_POWER_COST = MAGIC.figure(
    "power_cost", 1, _("Cost in Animus suggested for a new power"), 0, MAX_ANIMUS, ruling=True
)
DEMON_DICE_PER_ANIMUS = DEMONS.figure("power_dice", 1, _("Dice for each Animus that a demon pays for a power"), 0, 2)
"""What a demon pays for a power also buys dice for its test or its opposition."""


def power_colour(nature: Nature, *, sorcerer: bool, black_magic: bool) -> Colour:
    """The Animus that pays for a power. A demon's or a sorcerer's is always black."""
    return Colour.BLACK if black_magic or sorcerer or nature is Nature.DEMON else Colour.WHITE


def power_dice(nature: Nature, cost: int, options: Options) -> int:
    """The extra dice that come with paying for a power."""
    return cost * options[DEMON_DICE_PER_ANIMUS] if nature is Nature.DEMON else 0


def usual_power_difficulty(options: Options, *, resisted: bool) -> int:
    """The successes that a power's roll needs, when nobody says: as for any opposition, or any test."""
    return options.needed(options[USUAL_OPPOSED_DIFFICULTY if resisted else USUAL_DIFFICULTY])
