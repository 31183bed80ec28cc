"""A character's traits, and the values that follow from them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import TypeAlias

from systems.homebrew.options import Bounded, Game, Trait
from systems.resolver import BadFormula, Results, fold, names_in

DICE = (2, 4, 6, 8, 10, 12, 20, 100)
USUAL_DICE = (4, 12)
"""The smallest and the largest, for a die with no bound of its own."""
REACH = 5
"""How far from its start a number with no bound is taken to go."""
MOST_SAMPLES, WIDE = 11, 30

Formulas: TypeAlias = tuple[tuple[str, str], ...]
"""The folded name and the formula of each value."""


def traits_of(game: Game, stored: Mapping[str, int]) -> dict[str, int]:
    """Every trait of the game, within its bounds. One that the sheet lacks is at its start."""
    by_fold = {fold(name): value for name, value in stored.items()}
    return {trait.name: trait.within(by_fold.get(fold(trait.name), trait.start)) for trait in game.traits}


def in_working_order(game: Game) -> Formulas:
    """Each value after those that it names. Raises `CycleError` if some are worked out from each other."""
    return _ordered(tuple((fold(value.name), value.formula) for value in game.values))


@lru_cache(32)
def _ordered(values: Formulas) -> Formulas:
    formulas = dict(values)
    needs = {key: formulas.keys() & map(fold, names_in(formula)) for key, formula in values}
    return tuple((key, formulas[key]) for key in TopologicalSorter(needs).static_order())


def values_of(game: Game, traits: Mapping[str, int]) -> dict[str, int | None]:
    """None for one that cannot be worked out from these traits, such as for a division by zero."""
    known: Mapping[str, int] = {}
    with suppress(CycleError):
        known = _worked_out(in_working_order(game), tuple(traits.items()))
    return {value.name: known.get(fold(value.name)) for value in game.values}


@lru_cache(256)
def _worked_out(values: Formulas, traits: tuple[tuple[str, int], ...]) -> Mapping[str, int]:
    """A page asks for one character's values many times: for its sheet, its card and each of its gauges."""
    known = {fold(name): value for name, value in traits}
    results = Results(lambda name: known.get(fold(name)), {})
    for key, formula in values:
        with suppress(BadFormula):
            known[key] = results.value(formula)
    return known


def figures_of(game: Game, stored: Mapping[str, int]) -> dict[str, int]:
    """Traits and values together, by name. A value that cannot be worked out counts as 0."""
    traits = traits_of(game, stored)
    return traits | {name: value or 0 for name, value in values_of(game, traits).items()}


def groups_of(game: Game) -> dict[str, list[Trait]]:
    """In the order in which each first appears, under the spelling that it has there."""
    names: dict[str, str] = {}
    groups: dict[str, list[Trait]] = {}
    for trait in game.traits:
        groups.setdefault(names.setdefault(fold(trait.group), trait.group), []).append(trait)
    return groups


def usual_values(number: Bounded) -> list[int]:
    """A few values across its range, with its start and both ends, lowest first."""
    if isinstance(number, Trait) and number.die:
        least, most = number.least or USUAL_DICE[0], number.most or USUAL_DICE[1]
        return sorted({number.start, *map(number.within, (least, most)), *(die for die in DICE if least < die < most)})
    least = number.within(number.start - REACH) if number.least is None else number.least
    most = number.within(number.start + REACH) if number.most is None else number.most
    strides = (size * 10**power for power in range(5) for size in (1, 2, 5))
    stride = next(each for each in strides if (most - least) // each < MOST_SAMPLES)
    return sorted({least, number.start, most, *range(least + -least % stride, most, stride)})


def scale_of(trait: Trait, value: int) -> list[int]:
    """The steps by which it is raised: the usual dice, or one at a time, or by five where its range is wide."""
    if trait.die:
        return usual_values(trait)
    least = trait.within(min(trait.start - REACH, value)) if trait.least is None else trait.least
    most = trait.within(max(trait.start + REACH, value + 1)) if trait.most is None else trait.most
    stride = 1 if most - least <= WIDE or None in (trait.least, trait.most) else 5 * max(1, (most - least) // 200)
    return sorted({least, trait.start, most, *range(least + -least % stride, most, stride)})


def as_rated(trait: Trait | None, value: int | None) -> str:
    """As a sheet shows it: 3, −1 or d8."""
    if value is None:
        return "—"
    return f"d{value}" if trait and trait.die else str(value).replace("-", "−")
