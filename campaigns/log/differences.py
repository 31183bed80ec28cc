"""How two lists or mappings differ, in a line: "Tir 2 → 3; + Esquive 1; − Nage 2".

The log outlives the code that wrote it, so a value may have any form, whatever its field now declares.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, get_args, get_origin

from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from campaigns.log.value_wording import TITLES, shown_value
from systems.resolver import fold
from systems.resolver.values.fields import About, Shape, shapes

LONGEST_VALUE, LONGEST_PART, LONGEST_LINE = 40, 130, 260
_ID = re.compile(r"\b[0-9a-f]{16}\b")
_FIGURE = re.compile(r"-?[0-9]+|d[0-9]+(\+d[0-9]+)?")


def difference(shape: Shape, before: Any, after: Any) -> str:
    """Empty if it is no list, mapping or text, or if nothing that has words differs."""
    parts = list(_parts(shape, before, after))
    kept: list[str] = []
    for part in (_cut(each, LONGEST_PART) for each in parts):
        if sum(len(each) + 3 for each in kept) + len(part) > LONGEST_LINE:
            break
        kept.append(part)
    if left := len(parts) - len(kept):
        kept.append(ngettext("and {count} more change", "and {count} more changes", left).format(count=left))
    return reduce(lambda one, other: gettext("{one}; {other}").format(one=one, other=other), kept) if kept else ""


def key_label(shape: Shape, key: str) -> str:
    """Of one key of a mapping. Empty for an id."""
    if shape.about.refers_to or _ID.search(key):
        return ""
    return _value(replace(shape, type=get_args(shape.type)[0]), key)


def entry_shape(shape: Shape) -> Shape:
    """Of the values of a mapping."""
    inner = get_args(shape.type)[1]
    return Shape(About(), getattr(inner, "__origin__", inner), many=False, nullable=True, required=False)


def is_mapping(shape: Shape) -> bool:
    return get_origin(shape.type) is dict


def details_of(model: type[BaseModel] | None, row: Mapping[str, Any], *, every: bool = False) -> str:
    """A row's other fields: those that are not as they start or, with `every`, all that hold something."""
    told = []
    for name, shape in _details(model, row).items():
        assert model
        usual = None if every else to_jsonable_python(model.model_fields[name].get_default(call_default_factory=True))
        if (value := row.get(name)) and value != usual:
            told.append(str(shape.about.label) if value is True else _labelled(shape, _value(shape, value)))
    return ", ".join(told)


def _parts(shape: Shape, before: Any, after: Any) -> Iterable[str]:
    def both(kind: type) -> bool:
        return all(isinstance(each, kind) or each is None for each in (before, after))

    if shape.about.refers_to or shape.about.picture:
        return ()
    if shape.many and both(list):
        return _of_list(shape, before or [], after or [])
    if is_mapping(shape) and both(dict):
        return _of_mapping(shape, before or {}, after or {})
    if shape.model and both(dict):
        if before and after:
            return [*filter(None, [_changed_row(shape.model, before, after, alone=True)])]
        whole = _whole(shape, before or after or {})
        return [f"{'+' if after else '−'} {whole}"] if whole else ()
    if shape.type is str and shape.about.lines == 1 and both(str):
        return _of_text(before or "", after or "")
    return ()


def _cut(text: str, length: int) -> str:
    return Truncator(" ".join(text.split())).chars(length, truncate="…")


def _value(shape: Shape | None, value: Any) -> str:
    if shape and shape.model and isinstance(value, dict):
        return _whole(shape, value) or "…"
    return _cut(_ID.sub("…", shown_value(shape, value)), LONGEST_VALUE)


def _labelled(shape: Shape, text: str) -> str:
    return gettext("{label}: {value}").format(label=shape.about.label, value=text) if shape.about.label else text


def _of_text(before: str, after: str) -> list[str]:
    """Only the words that differ, since two long texts may begin alike."""
    old, new, ends = before.split(), after.split(), ["", ""]
    for side in (0, -1):
        while old and new and old[side] == new[side]:
            del old[side], new[side]
            ends[side] = "…"
    was, now = (ends[0] + _value(None, " ".join(words)) + ends[1] for words in (old, new))
    return [f"{was} → {now}"] if old and new else [f"+ {now}"] if new else [f"− {was}"] if old else []


def _of_mapping(shape: Shape, before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[str]:
    inner = entry_shape(shape)
    for key in {**before, **after}:
        if before.get(key) != after.get(key) and (label := key_label(shape, key)):
            if key in before and key in after:
                yield f"{label} {_change(inner, before[key], after[key])}"
            else:
                yield f"{'+' if key in after else '−'} {label} {_value(inner, after.get(key, before.get(key)))}"


def _of_list(shape: Shape, before: list[Any], after: list[Any]) -> Iterator[str]:
    if any(isinstance(each, int | float) for each in (*before, *after)):  # figures, whose places count
        yield f"{_value(shape, before)} → {_value(shape, after)}"
        return
    gone, come = dict(enumerate(before)), dict(enumerate(after))
    _pair_off(gone, come, lambda _place, row: repr(sorted(row.items()) if isinstance(row, dict) else row))
    if before != after and not gone and not come:
        yield gettext("in another order")
    if shape.model and all(isinstance(each, dict) for each in (*before, *after)):
        pairs = _pair_off(gone, come, lambda _place, row: fold(_full_title(shape.model, row)))
        pairs += _pair_off(gone, come, lambda _place, row: fold(_title(shape.model, row)))
        pairs += _pair_off(gone, come, lambda place, _row: str(place)) if len(before) == len(after) else []
        titles = Counter(_title(shape.model, row) for row in after)
        told = (_changed_row(shape.model, old, new, alone=titles[_title(shape.model, new)] == 1) for old, new in pairs)
        yield from filter(None, told)
    yield from (f"+ {_value(shape, each)}" for each in come.values())
    yield from (f"− {_value(shape, each)}" for each in gone.values())


def _pair_off(gone: dict[int, Any], come: dict[int, Any], key: Any) -> list[tuple[Any, Any]]:
    """Takes out of both the rows that have the same `key(place, row)`, unless that is empty."""
    places: dict[str, list[int]] = {}
    for place, row in gone.items():
        places.setdefault(key(place, row), []).append(place)
    pairs = []
    for place, row in list(come.items()):
        if (found := key(place, row)) and places.get(found):
            pairs.append((gone.pop(places[found].pop(0)), come.pop(place)))
    return pairs


def _title_field(model: type[BaseModel]) -> str:
    return next((name for name in TITLES if name in shapes(model)), "")


def _title(model: type[BaseModel], row: Mapping[str, Any]) -> str:
    name = _title_field(model)
    return _value(shapes(model)[name], row[name]) if name and row.get(name) else ""


def _full_title(model: type[BaseModel], row: Mapping[str, Any]) -> str:
    """With the first of its other fields, which is what usually tells namesakes apart."""
    first = [_value(shape, row[name]) for name, shape in list(_details(model, row).items())[:1] if row.get(name)]
    return ", ".join(filter(None, [_title(model, row), *first]))


def _figure_field(model: type[BaseModel], row: Mapping[str, Any]) -> str:
    """A rating, a die or a quantity that comes straight after the name, and so needs no label."""
    first, second = [*shapes(model), "", ""][:2]
    return second if first == "name" and _FIGURE.fullmatch(str(row.get(second))) else ""


def _heading(model: type[BaseModel], row: Mapping[str, Any]) -> str:
    name = _figure_field(model, row)
    return " ".join(filter(None, [_title(model, row), name and _value(shapes(model)[name], row[name])]))


def _details(model: type[BaseModel] | None, row: Mapping[str, Any]) -> dict[str, Shape]:
    """A field with no label is the app's own bookkeeping."""
    if model is None:
        return {}
    apart = (_title_field(model), _figure_field(model, row))
    return {name: shape for name, shape in shapes(model).items() if shape.about.label and name not in apart}


def _with_details(heading: str, details: str) -> str:
    return f"{heading} ({details})" if heading and details else heading or details


def _whole(shape: Shape, row: Mapping[str, Any]) -> str:
    heading = _heading(shape.model, row)
    return _with_details(heading, details_of(shape.model, row, every=not heading))


def _change(shape: Shape, before: Any, after: Any) -> str:
    was, now = _value(shape, before), _value(shape, after)
    nested = shape.many or shape.model or is_mapping(shape) or was == now or "…" in was + now
    found = ", ".join(_parts(shape, before, after)) if nested else ""
    return found or (gettext("edited") if was == now else f"{was} → {now}")


def _changed_row(model: type[BaseModel], before: Mapping[str, Any], after: Mapping[str, Any], *, alone: bool) -> str:
    """`alone`: no other row has its title. A field that only one side has is from another version."""
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    heading = (_title(model, after) if alone else "") or _full_title(model, after)
    figure = _figure_field(model, after)
    if _title_field(model) in changed:
        heading = f"{_heading(model, before) or '—'} → {_heading(model, after) or '—'}"
    elif figure in changed:
        heading = f"{heading} {_change(shapes(model)[figure], before[figure], after[figure])}"
    details = ", ".join(
        _labelled(shape, _change(shape, before[name], after[name]))
        for name, shape in _details(model, after).items()
        if name in changed
    )
    return _with_details(heading, details) if details or changed & {_title_field(model), figure} else ""
