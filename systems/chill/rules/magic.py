"""The disciplines of the Art, which envoys learn, and of the Evil Way, which serves the dark."""

from systems.chill.rules.tokens import Side


def costs_a_token(side: Side, *, marked_free: bool) -> bool:
    """A discipline of the Art always takes one light token. One of the Evil Way takes a dark one, unless it is free."""
    return side is Side.LIGHT or not marked_free
