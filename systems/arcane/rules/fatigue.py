"""Fatigue points: spent by effort, even past zero, and won back by rest. The book leaves every cost to the GM."""

STARTING_FATIGUE = 10
"""Our figure: the book has none."""

EXHAUSTION_PER_POINT = 5
"""Off every threshold, for each point spent past zero."""


def after_effort(fatigue: int, cost: int) -> int:
    """The points that are left, which may be negative."""
    return fatigue - cost


def is_exhausted(fatigue: int) -> bool:
    """With no point left. The penalty starts only with the next point spent."""
    return fatigue <= 0


def exhaustion_penalty(fatigue: int) -> int:
    """What comes off every threshold, as a positive number."""
    return EXHAUSTION_PER_POINT * max(0, -fatigue)


def after_rest(fatigue: int, maximum: int, regained: int | None = None) -> int:
    """Rest gives back `regained` points, or all of them, up to the maximum. It never takes any away."""
    rested = max(fatigue, maximum)
    return min(rested, fatigue + regained) if regained else rested
