"""Tries a roll on a new character, to show whoever builds it what it does."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from graphlib import CycleError
from itertools import islice, product

from systems.homebrew.options import TRAIT, Game, Roll, Trait
from systems.homebrew.rules.rolls import (
    OF_THE_TARGET,
    Situation,
    deciding_formulas,
    named_by,
    outcome_odds,
    require_throwable,
    steps_of,
    traits_for,
)
from systems.homebrew.rules.traits import figures_of, in_working_order, usual_values
from systems.resolver import BadStep, Budget, OwnWord, TooCostly, fold

MOST_CORNERS = 64
SETTING_UP = 400
"""What one try costs before any die is counted, in the budget's pairs."""


def traits_that_matter(game: Game, roll: Roll) -> list[Trait]:
    """Those that it is rolled with, then those that it names, even through a value."""
    named = named_by(deciding_formulas(roll))
    with suppress(CycleError):
        for key, formula in reversed(in_working_order(game)):
            if key in named:
                named |= named_by([formula])
    offered = traits_for(game, roll)
    return [*offered, *(trait for trait in game.traits if fold(trait.name) in named and trait not in offered)]


def odds_across(
    game: Game, roll: Roll, trait: Trait | None, answers: Mapping[str, int], gauges: Mapping[str, int], budget: Budget
) -> Iterator[tuple[int | None, dict[OwnWord, Fraction] | None]]:
    """For each usual value of the trait: the odds, or None if it cannot be rolled. Raises `TooCostly`."""
    newcomer, offered = {**gauges, **figures_of(game, {})}, traits_for(game, roll)
    for value in usual_values(trait) if trait else [None]:
        own = {**gauges, **figures_of(game, {trait.name: value or 0} if trait else {})}
        tapped = trait if trait in offered else next(iter(offered), None)
        names = Situation(own, own[tapped.name] if tapped else 0, answers=answers, target=newcomer).names()
        yield value, _odds(roll, names, budget)


def impossible_outcomes(game: Game, roll: Roll, gauges: Mapping[str, Sequence[int]], budget: Budget) -> list[str]:
    """Those that no usual value of any one name brings about, nor the ends of them all together.

    `gauges` gives each one's usual values, its start first. If the budget runs out, none is known to be impossible.
    """
    unseen = [outcome.name for outcome in roll.outcomes]
    with suppress(TooCostly):
        for names in _tries(_usual_names(game, roll, gauges)):
            odds = _odds(roll, names, budget) or {}
            if not (unseen := [name for name in unseen if not odds.get(OwnWord(name))]):
                break
        return unseen
    return []


def _odds(roll: Roll, names: Mapping[str, int], budget: Budget) -> dict[OwnWord, Fraction] | None:
    budget.spend(SETTING_UP * (1 + len(roll.steps) + len(roll.outcomes)))
    steps = steps_of(roll, names)
    try:
        require_throwable(roll, steps)
    except BadStep:
        return None
    return outcome_odds(roll, steps, budget)


def _usual_names(game: Game, roll: Roll, gauges: Mapping[str, Sequence[int]]) -> dict[str, list[int]]:
    """For each name that the outcome depends on, its usual values, the plainest first."""
    ends = [figures_of(game, {each.name: usual_values(each)[end] for each in game.traits}) for end in (0, -1)]
    own = {**gauges, **{name: [start, *(each[name] for each in ends)] for name, start in figures_of(game, {}).items()}}
    own |= {each.name: [each.start, *usual_values(each)] for each in game.traits}
    tapped = [value for trait in traits_for(game, roll) for value in own[trait.name]]
    usual = {prefix + name: values for prefix in (*OF_THE_TARGET, "") for name, values in own.items()}
    usual |= dict.fromkeys(TRAIT, tapped or [0]) | {ask.name: [ask.start, *usual_values(ask)] for ask in roll.asks}
    named = named_by(deciding_formulas(roll))
    return {fold(name): list(dict.fromkeys(values)) for name, values in usual.items() if fold(name) in named}


def _tries(usual: Mapping[str, Sequence[int]]) -> Iterator[dict[str, int]]:
    plain = {name: values[0] for name, values in usual.items()}
    yield plain
    corners = product(*((min(values), max(values)) for values in usual.values()))
    yield {name: max(values) for name, values in usual.items()}
    yield from (dict(zip(usual, corner, strict=True)) for corner in islice(corners, MOST_CORNERS))
    yield from (plain | {name: value} for name, values in usual.items() for value in values[1:])
