"""How a day's rules get their dice, and say what happened."""

from enum import Enum, auto
from typing import Protocol

from systems.siege.rules.rolls import Check, Outcome
from systems.siege.rules.sieges.state import CampState, Forage, Shot, Side, Target


class News(Enum):
    """What is worth telling: each of these stops "Advance until something happens"."""

    MORALE_MOVES = auto()
    DESERTION = auto()
    RUNS_SHORT = auto()
    RUNS_OUT = auto()
    SUFFERS = auto()
    UNIT_LOST = auto()
    ZONE_WORN = auto()
    BREACH = auto()
    TOWN_RAZED = auto()
    FALL = auto()
    MELTED = auto()


class Referee(Protocol):
    """Rolls a day's dice, and is told what came of them. The table's writes the log; the forecast's says nothing."""

    def roll_morale(self, check: Check, camp: CampState) -> Outcome: ...

    def roll_forage(self, check: Check, forage: Forage) -> Outcome: ...

    def roll_shot(self, check: Check, shot: Shot) -> Outcome: ...

    def roll_riot(self, sides: int) -> int: ...

    def tell_supplies(self, supplies: int) -> None: ...

    def tell_damage(self, target: Target, damage: int) -> None: ...

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None: ...
