"""What a new character may spend, and what experience buys. The text gives neither.

Each budget is the most that one of the ready-made crew spends.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.book import MAKING

_GROUPS = {
    "attributes": pgettext_lazy("cortex", "Attributes"),
    "skills": pgettext_lazy("cortex", "Skills"),
    "specialities": pgettext_lazy("cortex", "Specialities"),
    "assets": pgettext_lazy("cortex", "Assets"),
}

BUDGETS = MAKING.figure(
    "budgets",
    {"attributes": 6, "skills": 14, "specialities": 4, "assets": 1, "complications": 1},
    pgettext_lazy("cortex", "Points for a new character"),
    0,
    200,
    parts=_GROUPS | {"complications": pgettext_lazy("cortex", "Complications")},
    help=_("A step of a die costs 1: above a new sheet's for an attribute, above its skill's for a speciality."),
    ruling=True,
)
PRICES = MAKING.figure(
    "prices",
    {"attributes": 12, "skills": 3, "specialities": 5, "assets": 10},
    pgettext_lazy("cortex", "Price of a raise, in experience"),
    0,
    1000,
    parts=_GROUPS,
    ruling=True,
)
