"""What units and refugees eat, what the besiegers bring, and what a short ration costs."""

from systems.siege.rules.sieges.fortress import FORTRESSES, Fortress, food_for

UNIT_APPETITE = 5
"""The supplies eaten each day by a unit on either side, or by a group of refugees."""
BESIEGERS_STARTING_DAYS = 7

FULL_RATION = 100
RATION_DAMAGE = {100: 0, 75: 1, 50: 2, 25: 3}
"""By ration, in per cent: the damage that a fortnight of it deals to each unit."""
STARVING_DAMAGE = 4
"""The same, with too little food for the ration. The text gives no figure, so we go on with its table."""


def lower_ration(ration: int) -> int | None:
    """The next level down, if there is one."""
    return max((each for each in RATION_DAMAGE if each < ration), default=None)


def army_food(units: int, days: int) -> int:
    """The supplies that feed this many units for this long, at full ration."""
    return days * UNIT_APPETITE * units


def besiegers_stock(units: int) -> int:
    """The supplies that a besieging army starts with."""
    return army_food(units, BESIEGERS_STARTING_DAYS)


def civilians_appetite(fortress: Fortress, refugees: int) -> int:
    """What a fortress's own people and its groups of refugees eat each day, at full ration."""
    return FORTRESSES[fortress].appetite + UNIT_APPETITE * refugees


def garrison_food(fortress: Fortress, units: int, days: int) -> int:
    """The supplies that feed a fortress's own people and the units that hold it for this long."""
    return food_for(fortress, days) + army_food(units, days)
