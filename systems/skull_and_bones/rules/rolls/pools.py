"""Steps 1 and 3 of a roll: a pool is an attribute, one talent, the dice that Animus buys, and the mask's die."""

from systems.resolver import Sum
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.rules.traits import Colour, MoralTrait

DICE_PER_ANIMUS = 1
MASK_DICE = 1
"""For going unseen or unheard while wearing the mask."""


def spending_limit(trait: MoralTrait | None) -> int:
    """The most Animus that a roll takes: the rating of the attribute's own virtue for white, or its vice for black."""
    return trait.rating if trait else 0


def pool_dice(traits: Sum, *, white: int, black: int, stealth: bool, masked: bool) -> Sum:
    """The whole pool, given the dice of the attribute and the talent."""
    bought = traits.plus(white * DICE_PER_ANIMUS, Colour.WHITE).plus(black * DICE_PER_ANIMUS, Colour.BLACK)
    return bought.plus(MASK_DICE if stealth and masked else 0, Term.MASK)
