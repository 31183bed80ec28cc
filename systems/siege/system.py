"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Resolver
from systems.siege.options import Options
from systems.siege.rules.book import book

resolver = Resolver(
    "siege",
    name=_("Sieges and battles"),
    pitch=_("Raise an army, starve a fortress or hold one, and fight it out on a grid. Alone, or beside another game."),
    credit=_(
        "Unofficial. Rules by Kris (du-de-au-clavier.net), CC BY-SA 4.0, built on Quest by The Adventure Guild "
        "(Creators Resource, CC BY 4.0)."
    ),
    options=Options,
    book=book,
)
