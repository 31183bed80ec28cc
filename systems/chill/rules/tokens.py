"""The tokens, light on one face and dark on the other. Spending one turns it over, for the other side to use.

One token buys one thing: a boost, a setback, a discipline, sensing the Unknown, or a level off a trauma. A box of an
envoy's motivation or history can be ticked in its place. Saving a life costs more: see `harm.death`.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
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


BOOST = 10
"""What a token adds to a target number, before or after the roll."""

# Our ruling: the book does not say how many tokens there are.
STARTING_POOL = Pool(light=3, dark=1)
SUGGESTED_LIGHT_PER_PLAYER = 1
SUGGESTED_DARK = 1


def suggested_pool(players: int) -> Pool:
    """The pool that suits a table of this size."""
    return Pool(light=players * SUGGESTED_LIGHT_PER_PLAYER, dark=SUGGESTED_DARK)


def token_turned_by(degree: Degree, roller: Side) -> Side | None:
    """The side of the token that a roll turns over: a colossal success wins the roller one, and a fiasco loses one."""
    return {Degree.COLOSSAL: roller.other, Degree.FIASCO: roller}.get(degree)


def boosted(target: Sum, boosts: int = 1) -> Sum:
    """A target number once this many tokens are spent on it."""
    return target.plus(BOOST * boosts, Term.BOOST)


def boosts_needed(
    roll: int, target: int, options: Options, *, spent: int, effect: Callable[[Degree], object] = lambda degree: degree
) -> int | None:
    """The fewest further boosts that would change the `effect` of a roll, if the house rules allow that many."""

    def effect_of(boosts: int) -> object:
        return effect(grade(roll, target + BOOST * boosts, options))

    counts = range(1, options.boosts_per_test - spent + 1)
    return next((count for count in counts if effect_of(count) != effect_of(0)), None)
