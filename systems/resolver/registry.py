"""Finds the installed systems: every Django app whose config has a `resolver`."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Any

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from systems.resolver.declaring.resolver import Resolver
from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.operations import Operation

TABLE = "table"
"""The id of the resolver that every campaign has, whatever its games."""


@cache
def resolvers() -> dict[str, Resolver[Any]]:
    found: dict[str, Resolver[Any]] = {}
    for config in apps.get_app_configs():
        if hasattr(config, "resolver") and found.setdefault(config.resolver.id, config.resolver) is not config.resolver:
            raise ImproperlyConfigured(f"two systems have the id {config.resolver.id}")
    return found


def games() -> dict[str, Resolver[Any]]:
    """The systems that a campaign can choose."""
    return {key: resolver for key, resolver in resolvers().items() if key != TABLE}


@cache
def kinds() -> dict[str, type[Sheet]]:
    return {key: kind for resolver in resolvers().values() for key, kind in resolver.kinds.items()}


@cache
def actions() -> dict[str, Operation]:
    return {key: action for resolver in resolvers().values() for key, action in resolver.actions.items()}


@cache
def queries() -> dict[str, Operation]:
    return {key: query for resolver in resolvers().values() for key, query in resolver.queries.items()}


def system_of(key: str) -> str:
    """`chill` for `chill.character`."""
    return key.partition(".")[0]


def kinds_like(base: type[Sheet], systems: Collection[str]) -> list[str]:
    return [key for key, system in _kinds_like(base) if system in systems]


@cache
def _kinds_like(base: type[Sheet]) -> list[tuple[str, str]]:
    return [(key, system_of(key)) for key, kind in kinds().items() if issubclass(kind, base)]
