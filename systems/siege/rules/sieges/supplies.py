"""What units and refugees eat, what the besiegers bring, and what a short ration costs."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Part
from systems.siege.options import Options
from systems.siege.rules.book import HUNGER
from systems.siege.rules.sieges.fortress import FORTRESSES, Fortress, food_for

UNIT_APPETITE = HUNGER.figure("appetite", 5, _("Supplies that a unit or a group of refugees eats a day"), 1, 100)
BESIEGERS_STARTING_DAYS = HUNGER.figure("besiegers_days", 7, _("Days of food that besiegers start with"), 0, 90)

FULL_RATION = 100
RATIONS = (FULL_RATION, 75, 50, 25)
"""In per cent."""
RATION_DAMAGE = HUNGER.figure(
    "ration_damage",
    {100: 0, 75: 1, 50: 2, 25: 3},
    _("Damage a fortnight from rationing"),
    0,
    20,
    parts={each: Part(format_lazy(_("ration of {ration} per cent"), ration=each)) for each in RATIONS},
)
STARVING_DAMAGE = HUNGER.figure("starving_damage", 4, _("Damage a fortnight with too little food"), 0, 20, ruling=True)
"""The text gives no figure, so we go on with its table."""


def lower_ration(ration: int) -> int | None:
    """The next level down, if there is one."""
    return max((each for each in RATIONS if each < ration), default=None)


def army_food(units: int, days: int, options: Options) -> int:
    """The supplies that feed this many units for this long, at full ration."""
    return days * options[UNIT_APPETITE] * units


def besiegers_stock(units: int, options: Options) -> int:
    """The supplies that a besieging army starts with."""
    return army_food(units, options[BESIEGERS_STARTING_DAYS], options)


def civilians_appetite(fortress: Fortress, refugees: int, options: Options) -> int:
    """What a fortress's own people and its groups of refugees eat each day, at full ration."""
    return options[FORTRESSES][fortress].appetite + options[UNIT_APPETITE] * refugees


def garrison_food(fortress: Fortress, units: int, days: int, options: Options) -> int:
    """The supplies that feed a fortress's own people and the units that hold it for this long."""
    return food_for(fortress, days, options) + army_food(units, days, options)
