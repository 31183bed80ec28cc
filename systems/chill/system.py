"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import book
from systems.resolver import Resolver

resolver = Resolver(
    "chill",
    name=_("Chill"),
    pitch=_("Modern horror on a d100. Light and dark tokens pass between the players and the GM."),
    credit=_("Unofficial. Chill, third edition, is published by Growling Door Games."),
    options=Options,
    book=book,
)
