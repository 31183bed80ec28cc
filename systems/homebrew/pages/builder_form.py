"""The builder's form: a box for each field of the draft, with its fault or its reading."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from systems.homebrew.options import Game
from systems.homebrew.rules.renaming import Row
from systems.homebrew.sheets.builder import most_rows
from systems.resolver import BadFormula, Line, Model, Text, fold, parse, read_back, shapes


@dataclass(frozen=True)
class Box:
    path: str
    label: Text
    help: Text
    widget: str
    value: Any
    options: Sequence[tuple[str, Text, bool]]
    """Each one's value and label, and whether it is chosen."""
    fault: str
    reading: Line | None

    @property
    def id(self) -> str:
        return f"game-{self.path}".replace(".", "-")


@dataclass(frozen=True)
class Rows:
    path: str
    label: Text
    rows: list[dict[str, Any]]
    """Each has a `Box` or `Rows` for every field, and its own `path`, `title` and `fault`."""
    fault: str
    has_room: bool


class Boxes:
    """Only the roll that is open is laid out."""

    def __init__(self, draft: Row, faults: Mapping[str, str], gauges: Sequence[str], open_roll: int) -> None:
        self._draft, self._faults, self._gauges, self._open = draft, faults, gauges, open_roll

    def of_game(self) -> dict[str, Any]:
        return self._of_row(Game, self._draft, "")

    def _of_row(self, model: type[Model], row: Row, prefix: str) -> dict[str, Any]:
        return {
            name: self._rows(model, name, row[name], prefix + name)
            if shape.model
            else self._box(model, name, row[name], prefix + name)
            for name, shape in shapes(model).items()
        }

    def _rows(self, model: type[Model], name: str, rows: list[Row], path: str) -> Rows:
        shape, laid_out = shapes(model)[name], []
        for place, row in enumerate(rows):
            own = f"{path}.{place}"
            is_folded = path == "rolls" and place != self._open
            boxes = {} if is_folded else self._of_row(shape.model, row, f"{own}.")
            faulty = any(f"{each}.".startswith(f"{own}.") for each in self._faults)
            laid_out.append(
                boxes | {"path": own, "title": row["name"] or "…", "fault": self._faults.get(own), "faulty": faulty}
            )
        return Rows(path, shape.about.label, laid_out, self._faults.get(path, ""), len(rows) < most_rows(model, name))

    def _box(self, model: type[Model], name: str, value: Any, path: str) -> Box:
        shape = shapes(model)[name]
        about, names = shape.about, self._names_for(name)
        options: list[tuple[str, Text]] = []
        if shape.is_word:
            options, value = (
                [(word.value, word.label) for word in shape.type],
                value or model.model_fields[name].default,
            )
        elif names is not None:
            options = [(each, each) for each in names]
        held = {fold(str(each)): str(each) for each in (value if shape.many else [value or ""])}
        gone = (name for key, name in held.items() if names is not None and key and key not in map(fold, names))
        options += [(name, gettext("{name} (not on offer)").format(name=name)) for name in gone]
        if not shape.many and (about.none or (names is not None and not value)):
            options.insert(0, ("", about.none or "…"))
        return Box(
            path,
            about.label,
            about.help,
            self._widget(shape, is_choice=shape.is_word or names is not None),
            "" if value is None else value,
            [(key, label, fold(key) in held) for key, label in options],
            self._faults.get(path, ""),
            _reading(value) if about.formula and path not in self._faults else None,
        )

    def _widget(self, shape: Any, *, is_choice: bool) -> str:
        if is_choice:
            return "ticks" if shape.many else "choice"
        if shape.about.formula:
            return "formula"
        return {bool: "tick", int: "number"}.get(shape.type, "prose" if shape.about.lines > 1 else "words")

    def _names_for(self, field: str) -> list[str] | None:
        """What a field that refers to something may hold."""
        rolls = self._draft["rolls"]
        steps = [step["name"] for roll in rolls[self._open : self._open + 1] for step in roll["steps"]]
        names = {
            "groups": [trait["group"] for trait in self._draft["traits"]],
            "answered_with": [roll["name"] for roll in rolls],
            "compared": steps,
            "step": steps,
            "harms": self._gauges,
            "gauge": self._gauges,
        }.get(field)
        return None if names is None else list({fold(str(each)): str(each).strip() for each in names if each}.values())


def _reading(formula: Any) -> Line | None:
    with suppress(BadFormula):
        return read_back(parse(formula)) if isinstance(formula, str) and formula.strip() else None
    return None
