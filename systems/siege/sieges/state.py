"""A siege as plain values: what the day's rules work on, at the table and in a forecast alike."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Protocol

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.d20 import Check, Outcome
from systems.siege.sieges.fortress import UNIT_APPETITE


class Side(Word, code="siege.Side"):
    BESIEGERS = "besiegers", pgettext_lazy("siege", "Besiegers")
    DEFENDERS = "defenders", pgettext_lazy("siege", "Defenders")

    @property
    def other(self) -> Side:
        return Side.DEFENDERS if self is Side.BESIEGERS else Side.BESIEGERS


class Target(Word, code="siege.Target"):
    WALLS = "walls", pgettext_lazy("siege", "Walls")
    GATE = "gate", pgettext_lazy("siege", "Gate")
    TOWN = "town", pgettext_lazy("siege", "Town")


class Ending(Word, code="siege.Ending"):
    FALLEN = "fallen", _("The fortress has fallen")
    SURRENDERED = "surrendered", _("The fortress has surrendered")
    STORMED = "stormed", _("The fortress was taken by storm")
    LIFTED = "lifted", _("The siege is lifted")
    MELTED = "melted", _("The besiegers have melted away")


class Company(NamedTuple):
    """A unit, with the hit points that it had when it was mustered."""

    id: str
    hit_points: int


@dataclass(slots=True)
class Host:
    """One side."""

    side: Side
    companies: list[Company]
    """Those still standing. The list is replaced, never changed, so copies can share it."""
    supplies: float
    morale: int = 9
    ration: int = 100
    shaken: bool = False
    hardship: int = 0
    civilians: int = 0
    """What is eaten each day beside the units' share."""
    modifier: int = 0
    """On its morale rolls."""
    losses: int = 0
    """The damage that each unit has taken since it was mustered."""

    @property
    def daily(self) -> float:
        return (self.civilians + UNIT_APPETITE * len(self.companies)) * self.ration / 100


@dataclass(slots=True)
class Land:
    id: str
    level: int
    forages: int


class Foray(NamedTuple):
    unit: str
    land: Land
    adjacent: bool = False
    skilled: bool = False
    modifier: int = 0


class Shot(NamedTuple):
    unit: str
    target: Target
    damage: int
    engine: bool = False
    modifier: int = 0


class Customs(NamedTuple):
    """The house rules that a day depends on."""

    fortnight: int
    desertion_stacks: bool
    forage_days: dict[Outcome, int]


@dataclass(slots=True)
class State:
    besiegers: Host
    defenders: Host
    customs: Customs
    day: int = 0
    walls: int = 10
    town: int = 10
    sapped: bool = False
    riot_in: int | None = None
    ending: Ending | None = None
    foraged: bool = False
    bombarded: bool = False
    forage_modifier: int = 0
    bombard_modifier: int = 0
    foray: Foray | None = None
    shot: Shot | None = None
    """The standing orders."""

    def host(self, side: Side) -> Host:
        return self.besiegers if side is Side.BESIEGERS else self.defenders

    def copy(self) -> State:
        foray = self.foray and self.foray._replace(land=replace(self.foray.land))
        return replace(self, besiegers=replace(self.besiegers), defenders=replace(self.defenders), foray=foray)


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


class Fate(Protocol):
    """Throws a day's dice, and hears what came of them."""

    def test_morale(self, check: Check, host: Host) -> Outcome: ...

    def test_forage(self, check: Check, foray: Foray) -> Outcome: ...

    def test_shot(self, check: Check, shot: Shot) -> Outcome: ...

    def days_to_riot(self) -> int: ...

    def gathered(self, supplies: int) -> None: ...

    def battered(self, target: Target, damage: int) -> None: ...

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None: ...
