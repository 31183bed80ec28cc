"""The names that Tablée itself writes on sheets, such as a ready-made's weapons, shown in each reader's language.

They are stored as plain text, since a table may rewrite them. So they are known again by their exact wording,
and only in a language that someone has played in: at a table of one language, nothing is ever translated.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.functional import Promise
from pydantic import BaseModel

from systems.resolver import registry
from systems.resolver.values.words import Word

IN_BOTH_LANGUAGES = {
    "Adjuration",
    "Arts",
    "Bond",
    "Chance",
    "chance",
    "Corps",
    "Course",
    "Dressage",
    "Force",
    "Gaffe",
    "Infiltration",
    "Lancer",
    "Navigation",
    "Performance",
    "pool",
    "Ruse",
    "Sciences",
    "Spectacle",
    "Stormtrooper",
}
"""Someone may well type these in the other language, and must then read what they typed."""
_BETWEEN_NAMES = re.compile(r"( · | \(|\)| [-+−]?d?\d+\b)")
_played_in: ContextVar[frozenset[str]] = ContextVar("played_in", default=frozenset())


@contextmanager
def played_in(languages: Iterable[str]) -> Iterator[None]:
    """While a campaign's pages are drawn."""
    token = _played_in.set(frozenset(languages))
    try:
        yield
    finally:
        _played_in.reset(token)


def translated(text: str) -> str:
    """Any other text is left as it is. A name is also found in "Hired thug 2", "Pistol · d6" or "Weapon (pike)"."""
    language = translation.get_language()
    if not (others := _played_in.get() - {language}):
        return text
    names = stock_names(language, others)
    return names.get(text) or "".join(names.get(part, part) for part in _BETWEEN_NAMES.split(text))


@cache
def stock_names(language: str, others: frozenset[str]) -> dict[str, str]:
    """By its wording in these other languages, each name in this one. Where two games differ, the first has it."""
    names = [each for each in reversed(_wordings()) if language in each]
    kept = IN_BOTH_LANGUAGES.union(each[language] for each in names)
    return {each[other]: each[language] for each in names for other in others & each.keys() if each[other] not in kept}


@cache
def _wordings() -> list[dict[str, str]]:
    """Each name by language, found by building the same thing in every one."""
    languages, found = [language for language, _name in settings.LANGUAGES], list[dict[str, str]]()
    for game in registry.resolvers().values():
        ready_mades = [(each.name, each.build) for each in game.ready_mades.values()]
        for source in (*game.stock_texts, *game.demo_scenes, *ready_mades):
            texts = [_texts_of(source, language) for language in languages]
            if len(set(map(len, texts))) == 1:
                found += (dict(zip(languages, same, strict=True)) for same in zip(*texts, strict=True))
    return found


def _texts_of(source: Any, language: str) -> list[str]:
    with translation.override(language):
        return list(_texts_in(source))


def _texts_in(source: Any) -> Iterator[str]:
    match source:
        case Word():
            yield str(source.label)
        case str() | Promise():
            yield str(source)
        case BaseModel():
            yield from _texts_in(source.model_dump(mode="json"))
        case Mapping():
            yield from _texts_in(source.values())
        case Iterable():
            for each in source:
                yield from _texts_in(each)
        case _ if callable(source):
            yield from _texts_in(source())
