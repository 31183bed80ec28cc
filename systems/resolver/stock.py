"""The names that Tablée itself writes on sheets, such as a ready-made's weapons, shown in each reader's language.

They are stored as plain text, since a table may rewrite them. So they are known again by their exact wording.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.functional import Promise
from pydantic import BaseModel

from systems.resolver import registry
from systems.resolver.values.words import Word

IN_BOTH_LANGUAGES = {
    *(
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
    ),
    *("Infiltration", "Lancer", "Navigation", "Performance", "pool", "Ruse", "Sciences", "Spectacle", "Stormtrooper"),
}
"""Someone may well type these in the other language, and must then read what they typed."""
_BETWEEN_NAMES = re.compile(r"( · | \(|\)| [-+−]?d?\d+\b)")


def translated(text: str) -> str:
    """Any other text is left as it is. A name is also found in "Hired thug 2", "Pistol · d6" or "Weapon (pike)"."""
    names = stock_names(translation.get_language())
    return names.get(text) or "".join(names.get(part, part) for part in _BETWEEN_NAMES.split(text))


@cache
def stock_names(language: str) -> dict[str, str]:
    """By its wording in any other language, each name in this one. Where two games differ, the first has it."""
    names = [each for each in _wordings() if language in each]
    kept = IN_BOTH_LANGUAGES.union(each[language] for each in names)
    return {theirs: each[language] for each in reversed(names) for theirs in each.values() if theirs not in kept}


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
