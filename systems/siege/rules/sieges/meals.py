"""Desperate meals. Each feeds the fortress's own people, and works once."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Word
from systems.siege.options import Options
from systems.siege.rules.book import HUNGER
from systems.siege.rules.rolls import Outcome
from systems.siege.rules.sieges.fortress import Fortress, food_for
from systems.siege.rules.sieges.supplies import army_food


class Meal(Word, code="siege.Meal"):
    HORSES = "horses", _("The fortress's horses")
    CAVALRY = "cavalry", _("A cavalry unit's horses")
    VERMIN = "vermin", _("Cats, dogs and rats")


HORSE_DAYS = HUNGER.figure("horse_days", 7, _("Desperate meal: days of food from horses"), 0, 90)
"""The fortress's horses, or a cavalry unit's. The latter also feed that unit, which becomes infantry."""
VERMIN_DAYS = HUNGER.figure("vermin_days", 3, _("Desperate meal: days of food from cats, dogs and rats"), 0, 90)
"""On a full success of a plain d20, which is the text's Fate roll."""


def meal_supplies(meal: Meal, fortress: Fortress, options: Options, outcome: Outcome | None = None) -> int:
    """What a meal adds to the stores. Only vermin need the `outcome` of a roll."""
    if meal is Meal.VERMIN:
        return food_for(fortress, options[VERMIN_DAYS], options) if outcome and outcome.succeeds else 0
    riders = army_food(1, options[HORSE_DAYS], options) if meal is Meal.CAVALRY else 0
    return food_for(fortress, options[HORSE_DAYS], options) + riders
