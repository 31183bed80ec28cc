"""Steps 1 and 3 of a roll: a pool is an attribute, one talent, the dice that Animus buys, and the mask's die."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.resolver import Modifier, Sum
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import ROLLING
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.rules.traits import Colour, MoralTrait

DICE_PER_ANIMUS = ROLLING.figure("dice_per_animus", 1, _("Dice bought by each point of Animus"), 1, 3)
MASK_DICE = ROLLING.figure("mask", 1, _("Dice that the mask adds to go unseen or unheard"), 0, 5)
MOST_MODIFIED_DICE = ROLLING.figure("most_dice", 20, _("Largest pool that modifiers can make"), 1, 40, ruling=True)


def spending_limit(trait: MoralTrait | None) -> int:
    """The most Animus that a roll takes: the rating of the attribute's own virtue for white, or its vice for black."""
    return trait.rating if trait else 0


def bought_dice(animus: int, options: Options) -> int:
    """What this much Animus adds to a pool."""
    return animus * options[DICE_PER_ANIMUS]


def pool_dice(traits: Sum, options: Options, *, white: int, black: int, stealth: bool, masked: bool) -> Sum:
    """The whole pool, given the dice of the attribute and the talent."""
    bought = traits.plus(bought_dice(white, options), Colour.WHITE).plus(bought_dice(black, options), Colour.BLACK)
    return bought.plus(options[MASK_DICE] if stealth and masked else 0, Term.MASK)


def with_modifiers(dice: Sum, modifiers: Iterable[Modifier], options: Options) -> Sum:
    """They can empty a pool, and fill it up to a limit. One that is over it without them is left as large."""
    most = max(dice.total, options[MOST_MODIFIED_DICE])
    dice = dice.plus_each(modifiers)
    return dice.plus(max(0, min(dice.total, most)) - dice.total, Term.LIMIT)
