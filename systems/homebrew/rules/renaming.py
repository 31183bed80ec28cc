"""When something changes its name, whatever refers to it follows. This works on a draft, which may have faults.

In a draft, a row's `was` is its name in the game in play, and `named` the name by which the draft still refers to it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from systems.homebrew.options import Game
from systems.homebrew.rules.rolls import OF_THE_TARGET
from systems.resolver import find_named, fold, names_in, renamed_rows, with_names

Row: TypeAlias = dict[str, Any]

LISTS = ("traits", "values", "rolls", "asks", "steps", "outcomes")
"""Of the game, then of a roll: those whose rows something refers to."""


def as_draft(game: Game, before: Game | None = None) -> Row:
    """Given the game `before`, a row that has kept its place and changed its name is the one that was there.

    Not if the title has changed too: that is another game.
    """
    draft = game.model_dump(mode="json")
    _mark(draft, game, before if before and before.title == game.title else game)
    return draft


def _mark(draft: Row, now: Any, before: Any) -> None:
    for key in (key for key in LISTS if key in draft):
        old_rows, rows = getattr(before, key), getattr(now, key)
        renamed = {new: find_named(old_rows, old) for old, new in renamed_rows(old_rows, rows).items()}
        for row, model in zip(draft[key], rows, strict=True):
            old = renamed.get(model.name) or model
            row["was"] = old.name
            _mark(row, model, old if old is not model else find_named(old_rows, model.name) or model)


def follow_names(draft: Row) -> None:
    """Rewrites, in place, what still refers to a row by its former name."""
    rename_figures(draft, _settle([*draft["traits"], *draft["values"]], []))
    rolls = _settle(draft["rolls"], [], in_formulas=False)
    for roll in draft["rolls"]:
        _follow(roll, "answered_with", rolls)
        names = _settle([*roll["asks"], *roll["steps"]], [*draft["traits"], *draft["values"]])
        _rewrite(_formulas_in_roll(roll), names)
        for holder, key in [(roll, "compared"), *((spend, "step") for spend in roll["spends"])]:
            _follow(holder, key, names)


def rename_figures(draft: Row, names: Mapping[str, str]) -> None:
    """`names` are by old name, folded. The target's figures follow too."""
    formulas = [(draft, "initiative"), *((value, "formula") for value in draft["values"])]
    _rewrite(formulas, names)
    for roll in draft["rolls"]:
        shadowed = {_name(row) for row in (*roll["asks"], *roll["steps"])}
        theirs = {prefix + old: prefix + new for prefix in OF_THE_TARGET for old, new in names.items()}
        _rewrite(_formulas_in_roll(roll), theirs | {old: new for old, new in names.items() if old not in shadowed})


def rename_gauge(draft: Row, old: str, new: str) -> None:
    """In formulas, a trait or a value of the old name is what was meant."""
    names = {fold(old): new}
    if fold(old) not in map(_name, [*draft["traits"], *draft["values"]]):
        rename_figures(draft, names)
    for roll in draft["rolls"]:
        for holder, key in [(roll, "harms"), *((spend, "gauge") for spend in roll["spends"])]:
            _follow(holder, key, names)


def new_names(rows: Sequence[Row]) -> dict[str, str]:
    """By folded name in the game in play, the name of each row that now has another, unless some row still has it."""
    held = {str(row["name"]).strip() for row in rows}
    renamed = (row for row in rows if row.get("was") and row["was"] not in held)
    return {fold(row["was"]): " ".join(str(row["name"]).split()) for row in renamed}


def _name(row: Row) -> str:
    return fold(str(row.get("name") or ""))


def _settle(rows: Sequence[Row], others: Sequence[Row], *, in_formulas: bool = True) -> dict[str, str]:
    """The renamings that can now be followed: a name that is blank, or is held twice, is still being typed."""
    held, names = [_name(row) for row in (*rows, *others)], {}
    for row in rows:
        old, new = row.get("named") or row.get("was") or "", str(row.get("name") or "").strip()
        if new and held.count(fold(new)) == 1 and (not in_formulas or names_in(f"{{{new}}}") == [new]):
            row["named"] = new
            if old and old != new and (fold(old) == fold(new) or fold(old) not in held):
                names[fold(old)] = new
    return names


def _formulas_in_roll(roll: Row) -> Iterator[tuple[Row, str]]:
    yield from ((step, "formula") for step in roll["steps"])
    yield from ((outcome, key) for outcome in roll["outcomes"] for key in ("when", "damage"))


def _rewrite(formulas: Iterable[tuple[Row, str]], names: Mapping[str, str]) -> None:
    for holder, key in formulas:
        if isinstance(holder.get(key), str):
            holder[key] = with_names(holder[key], names)


def _follow(holder: Row, key: str, names: Mapping[str, str]) -> None:
    if isinstance(holder.get(key), str):
        holder[key] = names.get(fold(holder[key]), holder[key])
