"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.book import book
from systems.resolver import Resolver

resolver = Resolver(
    "arcane",
    name=pgettext_lazy("arcane", "Arcane"),
    pitch=_("Fantasy on a d100, where flow comes first. No hit points: margins, wounds and a few Dream points."),
    credit=_("Unofficial. Arcane and its rules belong to their author, who publishes them on World Anvil."),
    options=Options,
    book=book,
)
