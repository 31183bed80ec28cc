"""The open step of a character who is being made, laid out for its template."""

from __future__ import annotations

from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from campaigns import paths
from campaigns.log.change_wording import shown_value
from campaigns.table.characters.ratings import Purse, Rated, purse_of, purses_of, rated_in, steps_for
from systems.resolver import CharacterSheet, MakingStep, Pick, Ratings, Text, View, percent
from systems.resolver.values.fields import shapes_along


class Row(NamedTuple):
    key: str
    label: Text
    help: Text
    shown: Text
    lowers: bool
    raises: bool
    chance: tuple[Text, str] | None


class Group(NamedTuple):
    ratings: Ratings[Any]
    purse: Purse | None
    rows: list[Row]


def _row(view: View[Any], rated: Rated) -> Row:
    chance, value = rated.group.chance(view, rated.sheet, rated.rating.key), rated.value
    odds = (chance.label, percent(chance.odds)) if chance else None
    return Row(*rated.rating, rated.shown(value), rated.stepped(-1) < value, rated.stepped(1) > value, odds)


def _pick(data: dict[str, Any], pick: Pick) -> dict[str, Any]:
    held, value = paths.read(data, pick.path), to_jsonable_python(pick.value)
    is_item = isinstance(held, list) and not isinstance(value, list)
    return pick._asdict() | {"value": value, "is_item": is_item, "chosen": held == value}


def _field(sheet: CharacterSheet, data: dict[str, Any], path: str, new_label: Text | None) -> dict[str, Any]:
    shape = shapes_along(type(sheet), path)[-1]
    rows = [shown_value(shape, row) for row in paths.read(data, path)] if shape.many and shape.model else None
    return {"path": path, "label": new_label or shape.about.label, "rows": rows}


def _open_step(view: View[Any], sheet: CharacterSheet, step: MakingStep) -> dict[str, Any]:
    data = sheet.model_dump(mode="json")
    groups = [
        Group(each, purse_of(sheet, each), [_row(view, one) for one in rated_in(sheet, each)]) for each in step.ratings
    ]
    return {
        "step": step,
        "picks": [_pick(data, pick) for pick in step.picks],
        "fields": [_field(sheet, data, path, step.new_labels.get(path)) for path in step.fields],
        "groups": groups,
        "purses": [group.purse for group in groups if group.purse],
    }


def _summary(sheet: CharacterSheet, steps: list[MakingStep]) -> dict[str, Any]:
    """Of ratings that can be lacked, only those that the character has."""

    def taken(group: Ratings[Any]) -> list[tuple[Text, Text]]:
        held = (each for each in rated_in(sheet, group) if not group.new_label or each.stepped(-1) < each.value)
        return [(each.rating.label, each.shown(each.value)) for each in held if each.shown(each.value) != "—"]

    groups = [(group.label, taken(group)) for step in steps for group in step.ratings]
    return {"summary": groups, "purses": [purse for purse in purses_of(sheet) if purse.left]}


def guide_of(view: View[Any], sheet: CharacterSheet) -> dict[str, Any] | None:
    """None once they are made."""
    steps = list(steps_for(sheet)) if sheet.making is not None else []
    if not steps:
        return None
    place = min(sheet.making or 0, len(steps))
    where = {"place": place, "previous": place - 1, "next": place + 1, "titles": [step.title for step in steps]}
    return where | (_open_step(view, sheet, steps[place]) if place < len(steps) else _summary(sheet, steps))
