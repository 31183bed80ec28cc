"""Nested data, addressed by dotted paths such as `attributes.agility`. A list is one value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

ABSENT: Any = object()


def _branches(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and not any("." in key for key in value)


def leaves(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if _branches(value):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def differences(
    before: Mapping[str, Any], after: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, Any, Any]]:
    """Each path whose value differs, with both values. An object that gains or loses a key is one value."""
    for key, new in after.items():
        old = before.get(key)
        if _branches(old) and _branches(new) and before[key].keys() == new.keys():
            yield from differences(before[key], new, f"{prefix}{key}.")
        elif old != new:
            yield prefix + key, old, new


def read(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key, ABSENT) if isinstance(data, dict) else ABSENT
    return data


def write(data: dict[str, Any], path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        if not isinstance(data.get(key), dict):
            data[key] = {}
        data = data[key]
    data[last] = value


def nested(path: str, value: Any) -> dict[str, Any]:
    data: dict[str, Any] = {}
    write(data, path, value)
    return data


def merged(data: Any, patch: Any) -> Any:
    """Objects merge; anything else is replaced."""
    if isinstance(data, dict) and isinstance(patch, dict):
        return data | {key: merged(data.get(key), value) for key, value in patch.items()}
    return patch


def filtered(data: Mapping[str, Any], keep: Callable[[str], bool]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for path, value in leaves(data):
        if keep(path):
            write(kept, path, value)
    return kept


def holds(data: Any, part: Any) -> bool:
    """Whether `data` has all the values that `part` gives."""
    if isinstance(data, dict) and isinstance(part, dict):
        return all(key in data and holds(data[key], value) for key, value in part.items())
    return bool(data == part)
