"""The figures of a side that the GM may show to the other, and the fields that belong to each."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.rules.sieges.state import Side


class Figure(Word, code="siege.Figure"):
    SUPPLIES = "supplies", pgettext_lazy("siege", "Stores and ration")
    MORALE = "morale", pgettext_lazy("siege", "Morale")
    UNITS = "units", pgettext_lazy("siege", "Units' hit points")
    ORDERS = "orders", pgettext_lazy("siege", "Standing orders")
    FEATURES = "features", pgettext_lazy("siege", "Features of the fortress")


FIGURES = {
    Side.BESIEGERS: (Figure.SUPPLIES, Figure.MORALE, Figure.UNITS, Figure.ORDERS),
    Side.DEFENDERS: (Figure.SUPPLIES, Figure.MORALE, Figure.UNITS, Figure.FEATURES),
}

CAMP_FIELDS = {
    **dict.fromkeys(("supplies", "ration", "past_supplies", "daily", "days_left", "short"), Figure.SUPPLIES),
    **dict.fromkeys(("morale", "shaken", "past_morale"), Figure.MORALE),
    "roster": Figure.UNITS,
}
"""The stored and derived fields that each side has."""
ONE_SIDED_FIELDS = {
    "besiegers_daily": (Side.BESIEGERS, Figure.SUPPLIES),
    "defenders_daily": (Side.DEFENDERS, Figure.SUPPLIES),
    **dict.fromkeys(("granary", "refugees", "meals", "capacity"), (Side.DEFENDERS, Figure.SUPPLIES)),
    **dict.fromkeys(("foraged", "sapped", "standing_orders"), (Side.BESIEGERS, Figure.ORDERS)),
    **{f"{side}_morale": (side, Figure.MORALE) for side in Side},
    **{f"{side}_food": (side, Figure.SUPPLIES) for side in Side},
    "features": (Side.DEFENDERS, Figure.FEATURES),
}
"""The siege's own fields that tell of one side."""
PUBLIC_FIELDS = {
    "fortress",
    "walls",
    "town",
    "day",
    "players_side",
    "shown",
    "ending",
    "shelved",
    "bombarded",
    "breached",
    "fallen",
    "gauges",
}
