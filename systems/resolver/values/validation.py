"""Checks what people send against a model, and words each fault in the reader's language."""

from __future__ import annotations

import json
import re
from copy import deepcopy
from typing import Any, TypeVar, cast

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from systems.resolver.values.refusals import LONGEST_PATH, Invalid

M = TypeVar("M", bound=BaseModel)

MAX_DEPTH = 16
MAX_ENTRIES = 5000
"""Of any list or object: enough to name every piece of a campaign."""
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def validate(model: type[M], data: Any) -> M:
    """Strict, as JSON is: `"3"` and `true` are not numbers."""
    check_storable(data)
    try:
        return model.model_validate_json(json.dumps(data), strict=True)
    except ValidationError as failure:
        errors: dict[str, list[str]] = {}
        for error in failure.errors(include_url=False, include_input=False):
            errors.setdefault(".".join(map(str, error["loc"])), []).append(_wording(error))
        raise Invalid.of(errors) from None


def brought_within_bounds(model: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    """The same data, with each number that is out of bounds at its bound, and each list that is too long cut."""
    try:
        model.model_validate_json(json.dumps(data))
    except ValidationError as failure:
        data = deepcopy(data)
        for error in failure.errors():
            limits, parent = error.get("ctx", {}), cast(Any, data)
            if limits.keys() & {"ge", "le", "max_length"}:
                for step in error["loc"][:-1]:
                    parent = parent[step]
                bound = limits.get("ge", limits.get("le"))
                value = error["input"][: limits["max_length"]] if bound is None else type(error["input"])(bound)
                parent[error["loc"][-1]] = value
    return data


def check_types(model: type[BaseModel], draft: Any) -> None:
    """For part of a form: values may be missing or out of bounds, but not of another type altogether."""
    try:
        model.model_validate_json(json.dumps(draft), strict=True)
    except ValidationError as failure:
        mistyped = (error for error in failure.errors() if error["type"].endswith("_type"))
        if wrong := [error for error in mistyped if error["input"] or error["type"] == "model_type"]:
            raise Invalid(_wording(wrong[0]), field=".".join(map(str, wrong[0]["loc"]))) from None


def check_storable(data: Any) -> None:
    """PostgreSQL stores neither a NUL nor half a surrogate pair. Nothing is nested or listed without end, either."""
    if fault := _first_fault(data, 0):
        message, *path = fault
        raise Invalid(message, field=_UNSTORABLE.sub("?", ".".join(path))[:LONGEST_PATH])


def _first_fault(data: Any, depth: int) -> list[str] | None:
    """Its message, then the steps of its path."""
    if depth > MAX_DEPTH:
        raise Invalid(_("This is nested too deeply."))
    if isinstance(data, str):
        return [_("This text holds a character that cannot be stored.")] if _UNSTORABLE.search(data) else None
    if not isinstance(data, dict | list):
        return None
    if len(data) > MAX_ENTRIES:
        return [_("This has more than {limit} entries.").format(limit=MAX_ENTRIES)]
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        if fault := _first_fault(key, depth) or _first_fault(item, depth + 1):
            return [fault[0], str(key), *fault[1:]]
    return None


def _wording(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "missing" | "string_too_short":
            return _("This is required.")
        case "extra_forbidden":
            return _("There is no such field.")
        case "greater_than_equal":
            return _("The least allowed is {limit}.").format(limit=context["ge"])
        case "less_than_equal":
            return _("The most allowed is {limit}.").format(limit=context["le"])
        case "string_too_long":
            return _("Use at most {limit} characters.").format(limit=context["max_length"])
        case "too_long":
            return _("The list holds at most {limit}.").format(limit=context["max_length"])
        case "too_short":
            return _("Choose at least {limit}.").format(limit=context["min_length"])
        case "enum" | "literal_error":
            return _("Choose one of: {values}.").format(values=context["expected"].replace(" or ", ", "))
        case "int_type" | "int_parsing" | "int_from_float" | "int_parsing_size":
            return _("Enter a whole number.")
        case "float_type" | "finite_number":
            return _("Enter a number.")
        case "string_type":
            return _("Enter text.")
        case "bool_type":
            return _("Give true or false.")
        case "list_type":
            return _("Give a list.")
        case "model_type" | "dict_type":
            return _("Give an object.")
        case _:
            return _("This value is not valid.")
