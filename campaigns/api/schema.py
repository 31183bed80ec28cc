"""Describes views to drf-spectacular from their Pydantic models.

It can read such models itself, but names them by class alone, and two systems may both have a `Character`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar, get_type_hints

from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel

from campaigns.api.documents import ProblemDocument
from campaigns.api.problems import CONTENT_TYPE
from systems.resolver import Sheet, registry

F = TypeVar("F", bound=Callable[..., Any])

_COMPONENTS = "#/components/schemas/"
_named: dict[str, tuple[type[BaseModel], str]] = {}

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="A repeat returns the first success, and changes nothing."
)


def _camel(key: str) -> str:
    return "".join(part.title() for part in re.split(r"[._]", key))


def ref(model: type[BaseModel], key: str = "") -> dict[str, Any]:
    """A reference to a model's schema. `key`, such as `chill.test.params`, names one that belongs to a system."""
    name = _camel(key) or model.__name__.removesuffix("Document")
    _named[name] = model, _camel(registry.system_of(key))
    return {"$ref": _COMPONENTS + name}


def page_of(model: type[BaseModel]) -> dict[str, Any]:
    properties = {"results": {"type": "array", "items": ref(model)}, "next": {"type": ["string", "null"]}}
    return {"type": "object", "properties": properties, "required": ["results", "next"]}


def with_fields(model: type[BaseModel], **properties: Any) -> dict[str, Any]:
    """A model's schema, with some of its free-form fields typed."""
    schema = _unnamed_schema(model)
    return schema | {"properties": schema["properties"] | properties}


@cache
def _unnamed_schema(model: type[BaseModel]) -> dict[str, Any]:
    ref(model)  # which brings in the models that it nests
    schema = model.model_json_schema(ref_template=_COMPONENTS + "{model}")
    return {key: value for key, value in schema.items() if key not in ("$defs", "title")}


def documented(
    name: str,
    answer: dict[str, Any] | None,
    *,
    body: dict[str, Any] | None = None,
    status: int = 200,
    media_type: str = "application/json",
    parameters: Sequence[OpenApiParameter] = (),
    **extra: Any,
) -> Callable[[F], F]:
    responses: dict[Any, Any] = {(status, media_type) if answer else status: answer}
    responses["4XX", CONTENT_TYPE] = ref(ProblemDocument)
    request = {"application/json": body} if body else None
    return extend_schema(operation_id=name, request=request, responses=responses, parameters=parameters, **extra)


def derived_model(kind: type[Sheet]) -> type[BaseModel]:
    model: type[BaseModel] = get_type_hints(kind.derive, localns={"Table": list})["return"]
    return model


def add_components(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    for resolver in registry.resolvers().values():
        ref(resolver.options, f"{resolver.id}.options")
        for key, kind in resolver.kinds.items():
            ref(kind, f"{key}.data")
            ref(derived_model(kind), f"{key}.derived")
    schemas = result["components"].setdefault("schemas", {})
    nested: dict[str, Any] = {}
    for name, (model, prefix) in _named.items():
        schema = model.model_json_schema(ref_template=_COMPONENTS + prefix + "{model}")
        for inner, each in schema.pop("$defs", {}).items():
            if not prefix and nested.setdefault(inner, each) != each:
                raise ValueError(f"two of the API's models are called {inner}")
            schemas[prefix + inner] = each | {"title": prefix + inner}
        schemas[name] = schema | {"title": name}
        if prefix and name.endswith("Result"):  # a reader may be shown only some of a result's fields
            schemas[name].pop("required", None)
    return result
