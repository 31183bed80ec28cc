"""Reads a draft: the game that it would make, and what stands in its way."""

import json
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.utils.translation import gettext as _

from systems.homebrew.options import Game, Roll
from systems.homebrew.rules.checks import faults_of, users_of
from systems.homebrew.rules.renaming import Row, as_draft, follow_names
from systems.homebrew.sheets.builder import Builder, DraftGame
from systems.homebrew.sheets.characters import Character
from systems.resolver import Invalid, Model, View, fold, gauges_for, rules_naming, shapes, validate


@dataclass(frozen=True)
class Revision:
    draft: Row
    game: Game
    """Less any row that cannot be read."""
    faults: dict[str, str]
    """By path. With any, the draft cannot go into play."""
    sound_rolls: list[Roll]
    """Those that can be tried."""


def digest(game: Game) -> str:
    return sha256(json.dumps(game.model_dump(mode="json")).encode()).hexdigest()[:16]


def present_draft(view: View[Game]) -> Row:
    """The one that is kept, or else the game in play."""
    builder = view.one(Builder)
    if builder and builder.draft:
        return builder.draft.model_dump(mode="json")
    return whole(as_draft(view.options) | {"based_on": digest(view.options)})


def whole(draft: Row) -> Row:
    """With every field of a draft."""
    return validate(DraftGame, draft).model_dump(mode="json")


def revise(view: View[Game], before: Game, draft: Row) -> Revision:
    """`draft` must be `whole`. In the one that is returned, formulas have followed its new names."""
    draft = deepcopy(draft)
    follow_names(draft)
    values = _as_values(Game, draft)
    gauges = [each.name for each in gauges_for(view, Character)]
    try:
        game = validate(Game, values)
    except Invalid as problem:
        game, faults = _readable_part(values), {path: texts[0] for path, texts in problem.errors.items()}
        return Revision(draft, game, faults, _sound_rolls(game, faults_of(game, gauges)))
    faults = faults_of(game, gauges)
    return Revision(draft, game, _still_used(view, before, game, draft, gauges) | faults, _sound_rolls(game, faults))


def _sound_rolls(game: Game, faults: dict[str, str]) -> list[Roll]:
    """A fault of the whole list is a fault of each."""
    faulty = {".".join(path.split(".")[:2]) for path in faults}
    return [roll for place, roll in enumerate(game.rolls) if faulty.isdisjoint({"rolls", f"rolls.{place}"})]


def _as_values(model: type[Model], row: Row) -> Row:
    """A blank box is left out, and a number that was typed is read."""
    values: Row = {}
    for name, shape in shapes(model).items():
        value: Any = row.get(name)
        if shape.model:
            value = [_as_values(shape.model, each) for each in value]
        elif shape.type is int and isinstance(value, str):
            with suppress(ValueError):
                value = int(value.replace("−", "-").replace("–", "-"))
        if value is not None and (not isinstance(value, str) or value.strip()):
            values[name] = value
    return values


def _readable_part(values: Row) -> Game:
    """One refusal lists only so many faults, so it may take several passes."""
    try:
        return validate(Game, values)
    except Invalid as problem:
        blamed = {tuple(path.split(".")[:2]) for path in problem.errors}
    rest = {name: value for name, value in values.items() if (name,) not in blamed}
    for name in rest.keys() & {"traits", "values", "rolls"}:
        rest[name] = [row for place, row in enumerate(rest[name]) if (name, str(place)) not in blamed]
    return _readable_part(rest)


def _still_used(view: View[Game], before: Game, game: Game, draft: Row, gauges: list[str]) -> dict[str, str]:
    """For each list, the rows that have left it though something names them."""
    rows = [*draft["traits"], *draft["values"]]
    kept = {fold(name) for name in (*(str(row[key] or "") for row in rows for key in ("name", "was")), *gauges)}
    faults = {}
    for key in ("traits", "values"):
        gone = (each.name for each in getattr(before, key) if fold(each.name) not in kept)
        users = {
            name: [*users_of(game, name), *(rule.name for rule in rules_naming(view, Character, name))] for name in gone
        }
        message = _("“{name}” cannot go while these use it: {users}.")
        if told := [message.format(name=name, users=", ".join(names)) for name, names in users.items() if names]:
            faults[key] = " ".join(told)
    return faults
