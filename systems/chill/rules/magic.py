"""The disciplines of the Art, which envoys learn, and of the Evil Way, which serves the dark."""

from systems.chill.options import Options
from systems.chill.rules.tokens import PRICES, Side


def discipline_price(side: Side, options: Options, *, marked_free: bool) -> int:
    """A discipline of the Art always takes light tokens. One of the Evil Way takes dark ones, unless it is free."""
    if side is Side.LIGHT:
        return options[PRICES].art
    return 0 if marked_free else options[PRICES].evil_way
