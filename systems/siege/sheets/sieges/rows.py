"""The parts of a siege's sheet."""

from typing import Literal, TypeAlias

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, ShortText, field
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.features import Aspect, Theme
from systems.siege.rules.sieges.morale import HIGHEST_MORALE, LOWEST_MORALE, STARTING_MORALE
from systems.siege.rules.sieges.state import Side, Target
from systems.siege.rules.sieges.supplies import FULL_RATION
from systems.siege.sheets.armies.forces import MOST_UNITS, Unit
from systems.siege.sheets.sieges.zone import Zone

Ration: TypeAlias = Literal[100, 75, 50, 25]
"""The values of `RATIONS`, which a type cannot read."""
MOST_SUPPLIES = 1_000_000


class Feature(Model):
    theme: Theme = field(Theme.WALLS, pgettext_lazy("siege", "Theme"))
    detail: ShortText = field("", pgettext_lazy("siege", "Detail"))
    affects: Aspect | None = field(None, _("What it modifies"))
    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-30, le=30)


class Overflow(Model):
    """What features could not add, or below 0 could not take, so that removing one takes back only what it did."""

    walls: int = 0
    town: int = 0
    stores: float = 0.0


class Camp(Model):
    units: list[Id] = field(list, pgettext_lazy("siege", "Units"), refers_to=Unit, max_length=MOST_UNITS)
    morale: int = field(
        STARTING_MORALE.default[Side.BESIEGERS], pgettext_lazy("siege", "Morale"), ge=LOWEST_MORALE, le=HIGHEST_MORALE
    )
    supplies: float = field(0.0, pgettext_lazy("siege", "Supplies"), ge=0, le=MOST_SUPPLIES)
    ration: Ration = field(FULL_RATION, pgettext_lazy("siege", "Ration, in per cent"))
    shaken: bool = field(False, _("Next morale roll has disadvantage"))
    hardship: int = field(0, _("Hardship this fortnight"), ge=0, le=9999)
    past_supplies: list[float] = field(list, max_length=999)
    past_morale: list[int] = field(list, max_length=999)
    """At the end of each earlier day, for the chart."""


class Orders(Model):
    forager: Id | None = field(None, refers_to=Unit)
    zone: Id | None = field(None, refers_to=Zone)
    adjacent: bool = False
    gunner: Id | None = field(None, refers_to=Unit)
    target: Target = Target.WALLS
    ability: Ability | None = None
