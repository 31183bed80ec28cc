"""`[[Name]]` and `[[Name|words]]`: what each leads to for a reader, what leads here, and following a new name."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from campaigns.table.notebook.pages import LONGEST_PAGE, MOST_FORMER_NAMES, FormerName, Page
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import GM, Audience, CharacterSheet, Sheet, Table, View, fold

LINK = re.compile(r"\[\[([^\[\]|\n]{1,200}?)(\\?\|[^\[\]\n]{1,200})?\]\]")
"""In a Markdown table, the bar is written after a backslash."""
LINKABLE = (Page, CharacterSheet, RandomTable)
"""Of namesakes, a link leads to the first of these kinds, then to the oldest."""


class Target(NamedTuple):
    id: str
    name: str


@lru_cache(2048)
def names_linked(text: str) -> frozenset[str]:
    """Folded."""
    return frozenset(fold(link[1]) for link in LINK.finditer(text))


def targets_of(view: View[Any], page: Page, names: Collection[str]) -> dict[str, Target]:
    """By folded name, where each leads among the pieces that the viewer knows of. The others lead nowhere."""
    if not names:
        return {}
    known = [piece for kind in LINKABLE for piece in view.known(kind)]
    by_name = {fold(piece.name): piece for piece in reversed(known)}
    by_id = {piece.id: piece for piece in known}
    by_name |= {fold(each.name): by_id[each.piece] for each in page.former_names if each.piece in by_id}
    return {name: Target(by_name[name].id, by_name[name].name) for name in names if name in by_name}


def pages_linking_to(view: View[Any], piece: Sheet) -> list[Page]:
    """Those in which the viewer sees a link to it, oldest first."""
    name = fold(piece.name)
    namesakes = (each for kind in LINKABLE for each in view.known(kind) if fold(each.name) == name)
    own_name = {name} if getattr(next(namesakes, None), "id", None) == piece.id else set()

    def leads_here(page: Page) -> bool:
        former = {fold(each.name) for each in page.former_names if each.piece == piece.id}
        return any(not names_linked(text).isdisjoint(own_name | former) for text in page.written_for(view.caller))

    return [page for page in view.known(Page) if page.id != piece.id and leads_here(page)]


def follow_rename(table: Table[Any], before: Sheet, after: Sheet) -> None:
    """A link takes the new name if all who read it know of the piece. Otherwise it only goes on leading there."""
    if not isinstance(after, LINKABLE) or before.name == after.name:
        return
    old = fold(before.name)
    ahead = _ahead_of(table, after, old)
    for page in table.all(Page):
        for field, readers in (("text", page.readers()), ("secrets", GM)):
            text = getattr(page, field)
            if old not in names_linked(text) or any(_all_know(readers, each) for each in ahead):
                continue
            if any(fold(each.name) == old and each.piece != after.id for each in page.former_names):
                continue
            rewritten = _relinked(text, old, after.name)
            fits = len(rewritten) <= LONGEST_PAGE and LINK.fullmatch(f"[[{after.name}]]") and "|" not in after.name
            if fits and _all_know(readers, before) and _all_know(readers, after):
                setattr(page, field, rewritten)
            elif (former := FormerName(name=before.name, piece=after.id)) not in page.former_names:
                page.former_names = [*page.former_names, former][-MOST_FORMER_NAMES:]


def _ahead_of(table: Table[Any], piece: Sheet, name: str) -> list[Sheet]:
    """The namesakes to which a link leads sooner."""
    linkable = [each for kind in LINKABLE for each in table.all(kind)]
    place = next(at for at, each in enumerate(linkable) if each.id == piece.id)
    return [each for each in linkable[:place] if fold(each.name) == name]


def _all_know(readers: Audience, piece: Sheet) -> bool:
    return (readers & piece.known_to()).stored() == readers.stored()


def _relinked(text: str, old: str, new: str) -> str:
    return LINK.sub(lambda link: f"[[{new}{link[2] or ''}]]" if fold(link[1]) == old else link[0], text)
