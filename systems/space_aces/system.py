"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Resolver
from systems.space_aces.options import Options
from systems.space_aces.rules import book

resolver = Resolver(
    "space_aces",
    name=_("Force de l'esprit"),
    pitch=_("Mind powers for Space Aces: three domains, paid for in Concentration."),
    credit=_(
        "Unofficial. Force de l'esprit is by Kris (du-de-au-clavier.net), under CC BY-SA 4.0. The figures are ours."
    ),
    options=Options,
    book=book,
)
