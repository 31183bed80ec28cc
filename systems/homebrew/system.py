"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import Game
from systems.resolver import Looks, Resolver

resolver = Resolver(
    "homebrew",
    name=_("Your own game"),
    pitch=_("Start from a dice mechanic, then name your own traits, rolls and outcomes. No code, and exact odds."),
    credit=_("This game was built at this table."),
    options=Game,
    looks=lambda game: Looks(game.title, f"homebrew-{game.accent}"),
)
