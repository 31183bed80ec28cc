"""A siege as plain values: what the day's rules work on, at the table and in a forecast alike."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.supplies import FULL_RATION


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
    BROKEN = "broken", _("Victory for the defenders: the besiegers are destroyed")


FORTRESS_TAKEN = (Ending.FALLEN, Ending.SURRENDERED, Ending.STORMED)


class UnitState(NamedTuple):
    id: str
    hit_points: int
    """Before its camp's `losses`."""


@dataclass(slots=True)
class CampState:
    """One side."""

    side: Side
    units: list[UnitState]
    """Those still standing. The list is replaced, never changed, so copies can share it."""
    supplies: float
    morale: int
    appetite: int
    """What each unit eats in a day."""
    shortage_days: int
    """With no more food than this, it rolls for morale each day."""
    ration: int = FULL_RATION
    shaken: bool = False
    """Its morale has fallen since the last roll was due."""
    hardship: int = 0
    """The sum of each day's hunger and desertion, which the end of the fortnight turns into damage."""
    civilians: int = 0
    """What is eaten each day beside the units' share."""
    modifier: int = 0
    """On its morale rolls."""
    losses: int = 0
    """The damage that each unit has taken since this state was read from the sheets."""

    @property
    def daily(self) -> float:
        """The supplies that it eats in a day, at its ration."""
        return (self.civilians + self.appetite * len(self.units)) * self.ration / FULL_RATION


@dataclass(slots=True)
class ZoneState:
    id: str
    level: int
    forages: int


class Forage(NamedTuple):
    """A unit sent to a zone for food."""

    unit: str
    zone: ZoneState
    adjacent: bool = False
    advantage: bool = False
    modifier: int = 0


class Shot(NamedTuple):
    """A unit's bombardment."""

    unit: str
    target: Target
    damage: int
    engine: Ability | None = None
    modifier: int = 0


@dataclass(slots=True)
class SiegeState:
    options: Options
    besiegers: CampState
    defenders: CampState
    walls: int
    town: int
    day: int = 0
    sapped: bool = False
    riot_in: int | None = None
    ending: Ending | None = None
    foraged: bool = False
    bombarded: bool = False
    forage_modifier: int = 0
    bombard_modifier: int = 0
    forage: Forage | None = None
    shot: Shot | None = None
    """These two are the standing orders."""

    def camp(self, side: Side) -> CampState:
        return self.besiegers if side is Side.BESIEGERS else self.defenders

    def copy(self) -> SiegeState:
        forage = self.forage and self.forage._replace(zone=replace(self.forage.zone))
        return replace(self, besiegers=replace(self.besiegers), defenders=replace(self.defenders), forage=forage)
