"""A roll in a battle, which the terrain, the weather and the unit's heroes weigh on."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from systems.resolver import Odds, Sum
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.powers import spy_steps, weather_suffered
from systems.siege.rules.rolls import SCALE, Check, Outcome, Scale, Term


class Attempt(NamedTuple):
    """A roll before it is made, with its modifiers still labelled."""

    scale: Scale
    terms: Sum
    advantage: bool = False
    disadvantage: bool = False
    steps_up: int = 0
    sure: bool = False
    """It is a success, with no roll."""

    @property
    def check(self) -> Check:
        return Check(self.scale, self.terms.total, self.advantage - self.disadvantage, self.steps_up)

    def odds(self) -> Odds:
        return {Outcome.SUCCESS: Fraction(1)} if self.sure else self.check.odds()


def plain_attempt(options: Options, modifier: int = 0, advantage: bool = False, disadvantage: bool = False) -> Attempt:
    """A roll with only what the table agrees on."""
    return Attempt(options[SCALE], Sum().plus(modifier, Term.MODIFIER), advantage, disadvantage)


def on_the_field(
    attempt: Attempt, options: Options, *, terrain: int, weather: int, roles: Collection[HeroRole], hidden: bool
) -> Attempt:
    """Any roll of a unit, given its terrain's modifier, its heroes' roles, and whether it is a `hidden` manoeuvre."""
    terms = attempt.terms.plus(terrain, Term.TERRAIN).plus(-weather_suffered(weather, roles), Term.WEATHER)
    return attempt._replace(terms=terms, steps_up=spy_steps(roles, options) if hidden else 0)
