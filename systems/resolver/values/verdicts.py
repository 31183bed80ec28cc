"""Who wins when two rolls are compared."""

from enum import Enum, auto


class Contender(Enum):
    ATTEMPT = auto()
    RESISTANCE = auto()


def prevailing(attempt: int, resistance: int, *, tie: Contender | None, needed: int | None = None) -> Contender | None:
    """Whoever has the higher score, or `tie` if they are level. With `needed`, nobody unless a score reaches it."""
    if needed is not None and max(attempt, resistance) < needed:
        return None
    if attempt == resistance:
        return tie
    return Contender.ATTEMPT if attempt > resistance else Contender.RESISTANCE
