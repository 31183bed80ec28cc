"""What a game's names must refer to. Each fault is the path of a field, and a message."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError
from typing import TypeAlias

from django.utils.translation import gettext as _

from systems.homebrew.options import Bounded, Game, Roll, Value
from systems.homebrew.rules.rolls import MARGIN, Situation, formulas_of, named_by, steps_of, traits_for
from systems.homebrew.rules.traits import figures_of, in_working_order
from systems.resolver import BadFormula, BadStep, Steps, find_named, fold, parse

Faults: TypeAlias = Iterator[tuple[str, str]]

MOST_WRITTEN = 20_000
"""Characters, in all of a game's formulas. What it costs to check a game grows with them."""


def faults_of(game: Game, gauges: Collection[str]) -> dict[str, str]:
    """`gauges` are the names of those that the table gives its characters."""
    formulas = [*(value.formula for value in game.values), *(each for roll in game.rolls for each in formulas_of(roll))]
    if (written := sum(map(len, formulas))) > MOST_WRITTEN:
        why = _("The game's formulas come to {count} characters. The most allowed is {limit}.")
        return {"rolls": why.format(count=written, limit=MOST_WRITTEN)}
    figures = figures_of(game, {})
    own = dict.fromkeys(gauges, 1) | figures
    found = [*_values(game, figures), *_alone("initiative", game.initiative, own)]
    for place, roll in enumerate(game.rolls):
        faults = [*_names(game, roll, own), *_links(game, roll, gauges)] or _dice(game, roll, own)
        found += [(f"rolls.{place}.{path}", why) for path, why in faults]
    return dict(reversed(found))


def missing_gauge_or_name(game: Game, gauges: Collection[str]) -> str:
    """The first fault that the loss of a gauge has given a sound game, if any. It works out no roll, so it is quick."""
    own = dict.fromkeys(gauges, 1) | figures_of(game, {})
    faults = [*_alone("initiative", game.initiative, own)]
    for roll in game.rolls:
        faults += [*_names(game, roll, own), *_links(game, roll, gauges)]
    return next((why for _path, why in faults), "")


def users_of(game: Game, figure: str) -> list[str]:
    """The names of the values and the rolls that name it."""
    spellings = Situation({figure: 0}, target={figure: 0}).names().keys() - Situation({}).names().keys()
    formulas = [
        *((value.name, [value.formula]) for value in game.values),
        *((roll.name, formulas_of(roll)) for roll in game.rolls),
        (_("Turn order"), [game.initiative]),
    ]
    return [name for name, own in formulas if spellings & named_by(own)]


def _unknown(path: str, formula: str | None, known: Collection[str], message: str = "") -> Faults:
    for name in parse(formula).names if formula else ():
        if fold(name.text) not in known:
            why = message or _("No trait, value, gauge, question or earlier step is called “{name}”.")
            yield path, BadFormula(why.format(name=name.text), name.column).detail


def _values(game: Game, figures: Mapping[str, int]) -> Faults:
    for place, value in enumerate(game.values):
        if find_named(game.traits, value.name):
            yield f"values.{place}.name", _("A trait already has this name.")
        yield from _alone(f"values.{place}.formula", value.formula, figures, _("No trait or value is called “{name}”."))
    try:
        in_working_order(game)
    except CycleError as cycle:
        place = next(at for at, value in enumerate(game.values) if fold(value.name) in cycle.args[1])
        yield f"values.{place}.formula", _("This value is worked out from itself.")


def _alone(path: str, formula: str, figures: Mapping[str, int], message: str = "") -> Faults:
    """A formula that is part of no roll."""
    names = {fold(name): value for name, value in figures.items()}
    yield from _unknown(path, formula, names, message or _("No trait, value or gauge is called “{name}”."))
    if formula and (why := _refusal(formula, names)) and _refusal(formula, {}):
        yield path, why


def _refusal(formula: str, names: Mapping[str, int]) -> str:
    """Any other name counts as 1."""
    try:
        Steps({"": formula}, lambda name: names.get(fold(name), 1)).check()
    except BadStep as fault:
        return fault.detail
    return ""


def _names(game: Game, roll: Roll, own: Mapping[str, int]) -> Faults:
    known = set(Situation(own, answers={ask.name: 0 for ask in roll.asks}, target=own).names())
    for place, ask in enumerate(roll.asks):
        yield from _taken(f"asks.{place}.name", ask.name, [*game.traits, *game.values])
    for place, step in enumerate(roll.steps):
        yield from _taken(f"steps.{place}.name", step.name, [*game.traits, *game.values, *roll.asks])
        yield from _unknown(f"steps.{place}.formula", step.formula, known)
        known.add(fold(step.name))
    for place, outcome in enumerate(roll.outcomes):
        yield from _unknown(f"outcomes.{place}.when", outcome.when, known)
        yield from _unknown(f"outcomes.{place}.damage", outcome.damage, known | {*MARGIN})
        is_last = outcome is roll.outcomes[-1]
        if is_last and outcome.when:
            yield f"outcomes.{place}.when", _("The last outcome is for all the rest, so it takes no condition.")
        elif not (is_last or outcome.when):
            yield f"outcomes.{place}.when", _("Say when it happens, as in total >= 10.")


def _taken(path: str, name: str, others: Sequence[Bounded | Value]) -> Faults:
    if find_named(others, name):
        yield path, _("A trait, a value or a question already has this name.")


def _links(game: Game, roll: Roll, gauges: Collection[str]) -> Faults:
    def gauge(path: str, name: str) -> Faults:
        if fold(name) not in map(fold, gauges):
            yield path, _("No gauge is called “{name}”.").format(name=name) if name else _("Choose a gauge.")

    def step(path: str, name: str) -> Faults:
        if name and not find_named(roll.steps, name):
            yield path, _("No step is called “{name}”.").format(name=name)

    if roll.harms or any(outcome.damage for outcome in roll.outcomes):
        yield from gauge("harms", roll.harms)
    for group in set(map(fold, roll.groups)) - {fold(trait.group) for trait in game.traits}:
        name = next(each for each in roll.groups if fold(each) == group)
        yield "groups", _("No trait is in the group “{name}”.").format(name=name)
    yield from step("compared", roll.compared)
    if roll.answered_with and not find_named(game.rolls, roll.answered_with):
        yield "answered_with", _("No roll is called “{name}”.").format(name=roll.answered_with)
    for place, spend in enumerate(roll.spends):
        yield from gauge(f"spends.{place}.gauge", spend.gauge)
        yield from step(f"spends.{place}.step", spend.step)
        rerolled = (each for each in roll.steps if not spend.step or fold(each.name) == fold(spend.step))
        if spend.bonus is not None and not spend.step:
            yield f"spends.{place}.step", _("Choose the step that the bonus adds to.")
        elif spend.bonus is None and not any(parse(each.formula).dice for each in rerolled):
            yield f"spends.{place}.step", _("There are no dice to reroll there.")


def _dice(game: Game, roll: Roll, own: Mapping[str, int]) -> list[tuple[str, str]]:
    """It is a fault only if neither a new character nor one with 1 in everything can roll it."""
    trait = next((each.start for each in traits_for(game, roll)), 0)
    names = Situation(own, trait, answers={ask.name: ask.start for ask in roll.asks}, target=own).names()
    faults = list(_unthrowable(roll, names | dict.fromkeys(MARGIN, 1)))
    return faults if faults and list(_unthrowable(roll, dict.fromkeys([*names, *MARGIN], 1))) else []


def _unthrowable(roll: Roll, names: Mapping[str, int]) -> Faults:
    try:
        spans = steps_of(roll, names).check()
    except BadStep as fault:
        yield f"steps.{[each.name for each in roll.steps].index(fault.step)}.formula", fault.detail
        return
    for place, outcome in enumerate(roll.outcomes):
        for name in ("when", "damage"):
            try:
                spans.check(getattr(outcome, name) or "0")
            except BadFormula as fault:
                yield f"outcomes.{place}.{name}", fault.detail
