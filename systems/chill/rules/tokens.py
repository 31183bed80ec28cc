"""The tokens, light on one face and dark on the other. Spending one turns it over, for the other side to use.

One token buys one thing: a boost, a setback, a discipline, sensing the Unknown, or a level off a trauma. A box of an
envoy's motivation or history can be ticked in its place. Saving a life costs more: see `harm.death`.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import TOKENS
from systems.chill.rules.rolls import Degree, grade
from systems.chill.rules.traits import Term
from systems.resolver import Sum, Word


class Side(Word, code="chill.Side"):
    """The players spend light tokens, and the GM dark ones."""

    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")

    @property
    def other(self) -> "Side":
        return Side.DARK if self is Side.LIGHT else Side.LIGHT


class Pool(NamedTuple):
    """How many tokens show each side."""

    light: int
    dark: int

    def showing(self, side: Side) -> int:
        return self.light if side is Side.LIGHT else self.dark

    def turned(self, side: Side) -> "Pool":
        """The pool once a token that shows this side is turned over."""
        return Pool(self.light - 1, self.dark + 1) if side is Side.LIGHT else Pool(self.light + 1, self.dark - 1)


class Prices(NamedTuple):
    art: int
    evil_way: int
    sense: int
    setback: int


BOOST = TOKENS.figure("boost", 10, _("What a boost adds to the target"), 1, 100)
PRICES = TOKENS.figure(
    "prices",
    Prices(art=1, evil_way=1, sense=1, setback=1),
    _("Price in tokens"),
    0,
    5,
    parts={
        "art": _("a discipline of the Art"),
        "evil_way": _("a discipline of the Evil Way"),
        "sense": _("sensing the Unknown"),
        "setback": _("a setback"),
    },
)
TOKENS_WON = TOKENS.figure(
    "won",
    {Degree.COLOSSAL: +1, Degree.MAJOR: 0, Degree.MINOR: 0, Degree.FAILURE: 0, Degree.FIASCO: -1},
    _("Tokens that a roll wins for its side"),
    -5,
    5,
)
TOKENS_FOR_TROUBLE = TOKENS.figure("trouble", 1, _("Tokens that trouble wins"), 1, 5)

# The book does not say how many tokens there are.
SUGGESTED_LIGHT = TOKENS.figure("light_per_player", 1, _("Light tokens suggested for each player"), 0, 10, ruling=True)
SUGGESTED_DARK = TOKENS.figure("dark", 1, _("Dark tokens suggested"), 0, 50, ruling=True)
STARTING_POOL = Pool(light=3, dark=1)
"""It is laid out with the campaign, before any house rule."""


def suggested_pool(players: int, options: Options) -> Pool:
    """The pool that suits a table of this size."""
    return Pool(light=players * options[SUGGESTED_LIGHT], dark=options[SUGGESTED_DARK])


def tokens_turned_by(degree: Degree, roller: Side, options: Options) -> list[Side]:
    """The side of each token that a roll turns over. To win one is to turn one of the other side's."""
    won = options[TOKENS_WON][degree]
    return [roller.other if won > 0 else roller] * abs(won)


def boosted(target: Sum, options: Options, boosts: int = 1) -> Sum:
    """A target number once this many tokens are spent on it."""
    return target.plus(options[BOOST] * boosts, Term.BOOST)


def boosts_needed(
    roll: int, target: int, options: Options, *, spent: int, effect: Callable[[Degree], object] = lambda degree: degree
) -> int | None:
    """The fewest further boosts that would change the `effect` of a roll, if the house rules allow that many."""

    def effect_of(boosts: int) -> object:
        return effect(grade(roll, target + options[BOOST] * boosts, options))

    counts = range(1, options.boosts_per_test - spent + 1)
    return next((count for count in counts if effect_of(count) != effect_of(0)), None)
