"""A stored value, in words."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext

from campaigns.log.wording import decimal, spelled_out
from systems.resolver.values.fields import Shape, shapes

TITLES = ("name", "text", "description")
"""The fields by which a row is known, the likeliest first."""


def shown_value(shape: Shape | None, value: Any) -> str:
    """A stored value, in words. Ids and rows without a name have none."""
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if value in (None, "", []):
        return "—"
    if shape and (shape.about.refers_to or shape.about.picture):
        return "…"
    if isinstance(value, float):
        return decimal(value)
    if isinstance(value, list):
        return ", ".join(shown_value(shape, item) for item in value)
    if isinstance(value, dict):
        key = next((key for key in TITLES if value.get(key)), None)
        inner = shapes(shape.model).get(key or "") if shape and shape.model else None
        return shown_value(inner, value[key]) if key else "…"
    if shape is None:
        return str(value)
    return str(shape.label_of(value) or (spelled_out(str(value)) if shape.is_word else value))
