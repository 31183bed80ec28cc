"""What a new character may spend, and what experience buys. The text gives neither.

Each budget is the most that one of the ready-made characters spends.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.rules.book import MAKING

_GROUPS = {
    "characteristics": pgettext_lazy("arcane", "Characteristics"),
    "skills": pgettext_lazy("arcane", "Skills"),
    "arcanes": _("Arcanes"),
}

BUDGETS = MAKING.figure(
    "budgets",
    {"characteristics": 60, "skills": 60, "arcanes": 10},
    pgettext_lazy("arcane", "Points for a new character"),
    0,
    1000,
    parts=_GROUPS,
    help=_("A characteristic counts from a new sheet's. Lowering one, or taking a flaw, gives points back."),
    ruling=True,
)
STRIDE = MAKING.figure("stride", 5, _("Points that one tap or one raise adds"), 1, 20, ruling=True)
PRICES = MAKING.figure(
    "prices",
    {"characteristics": 10, "skills": 4, "arcanes": 8},
    pgettext_lazy("arcane", "Price of a raise, in experience"),
    0,
    1000,
    parts=_GROUPS,
    ruling=True,
)
