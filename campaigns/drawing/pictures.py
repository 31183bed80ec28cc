"""What is on show, and the faces in the log."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.drawing import notebook
from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.snapshots import Snapshot
from campaigns.secrecy.events import SeenEvent
from campaigns.secrecy.pieces import see_piece, see_pieces
from campaigns.table.showing import Showing
from systems.resolver import Audience, CharacterSheet, Missing, registry
from systems.resolver.values.fields import shapes


def shown(part: Part) -> str:
    return render(part, "table/pictures/shown.html", showings=list(_showings(part)))


def _showings(part: Part) -> Iterator[dict[str, Any]]:
    """Oldest first."""
    for piece in see_pieces(part.store, part.reader, Showing):
        showing = piece.data | {"id": piece.id}
        with suppress(Missing):  # its page has since been hidden or deleted
            if showing["handout"]:
                page = see_piece(part.store, showing["handout"], part.reader)
                text = SafeString(notebook.page_text(part, page.id, f"shown-{piece.id}"))
                showing |= {"title": page.name, "picture": showing["picture"] or page.data["picture"], "text": text}
            to = showing.get("to", ())
            viewers = [person.name for person in part.store.people() if person.id in to] if to else []
            yield showing | {"title": showing["title"] or _("Picture"), "viewers": viewers}


def actors_portrait(part: Part, event: SeenEvent) -> str | None:
    """Only if the reader knew who acted, and still knows of them."""
    action = registry.actions().get(event.action)
    if action is None or event.by_hand:
        return None
    actors = (event.params.get(name) for name, shape in shapes(action.params).items() if shape.about.acts)
    actor = next((each for each in actors if each in event.pieces), None)
    found = part.store.ask(_portrait, actor) if actor else None
    return found[0] if found and part.reader in found[1] else None


def _portrait(snapshot: Snapshot, piece: str) -> tuple[str, Audience] | None:
    record = snapshot.pieces.record(piece)
    sheet = snapshot.pieces.sheet(piece) if record and not record.head.deleted else None
    if isinstance(sheet, CharacterSheet) and sheet.picture:
        return sheet.picture, sheet.known_to() & sheet.shown_to("picture")
    return None
