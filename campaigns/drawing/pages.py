"""Which parts each live page has, and what to send it when they change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.utils import timezone
from django.utils.translation import get_language

from campaigns.drawing import awaited, claims, dock, parts, pictures, speakers
from campaigns.drawing.canvas import Canvas
from campaigns.drawing.elements import Element, changes
from campaigns.drawing.memory import Memory
from campaigns.drawing.notebook import pages_known
from campaigns.drawing.snapshots import Snapshot, snapshot_for
from campaigns.keys import digest
from campaigns.models import Member
from campaigns.table.own_rules.in_force import IN_PLAY
from campaigns.table.own_rules.kinds import WrittenRule
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import Missing, Role


def _own_rules(snapshot: Snapshot, member: Member) -> object:
    """With the random tables, whose names they quote."""
    records = snapshot.pieces.records((WrittenRule.kind, *IN_PLAY, RandomTable.kind), False)
    return [each.head for each in records if member.is_gm or not each.head.hidden]


def _journal(snapshot: Snapshot, member: Member) -> object:
    return snapshot.recent(member.person).latest, sorted(snapshot.stars.seen_by(member.person)), dock.clock()


WATCHED: dict[str, Callable[[Snapshot, Member], object]] = {
    "house_rules": _own_rules,
    "reference": _own_rules,
    "notebook": lambda snapshot, member: pages_known(snapshot, member.person),
    "people": lambda snapshot, member: (snapshot.people, sorted(snapshot.surroundings.online | {member.key})),
    "data": lambda snapshot, member: member.is_gm and snapshot.surroundings.posting_failure,
    "journal": _journal,
}
"""The middle of these pages is their view's own. They fetch themselves whole when this changes."""


@dataclass(frozen=True)
class Page:
    name: str
    """`table`, `sheet`, `screen`, or any other page in the table's shell."""
    piece: str = ""
    editing: bool = False

    @classmethod
    def given(cls, query: Mapping[str, Any]) -> Page:
        piece = query.get("piece", "")
        return cls(query.get("name", "")[:20], piece[:64] if piece.isprintable() else "", bool(query.get("editing")))

    @property
    def query(self) -> str:
        return urlencode({name: value for name, value in asdict(self).items() if value})


@dataclass(frozen=True)
class Drawing:
    seq: int
    frame: str
    """A digest of what the page shows outside its parts."""
    parts: Mapping[str, Element]

    @cached_property
    def digest(self) -> str:
        return digest(" ".join([self.frame, *(part.digest for part in self.parts.values())]))[:16]

    def since(self, old: Drawing | None) -> dict[str, Any]:
        """The update for a page that shows `old`, or with None for any page. One in another frame fetches itself."""
        if old is None or old.parts.keys() != self.parts.keys():
            old, html = None, {part.id: part.html for part in self.parts.values()}
        else:
            html = dict(each for name, part in self.parts.items() for each in changes(old.parts[name], part))
        return {"seq": self.seq, "frame": self.frame, "from": old and old.digest, "to": self.digest, "html": html}


def draw(snapshot: Snapshot, member: Member, page: Page) -> Drawing:
    """Raises `Missing` for a sheet that is not the member's to know of."""
    if page.name == "screen":  # whoever opens it: the GM can cast it from their own browser
        member = Member(campaign=snapshot.campaign, key="", role=Role.SPECTATOR)
    watched = WATCHED[page.name](snapshot, member) if page.name in WATCHED else None
    frame = digest(repr([snapshot.settings, str(member.role), member.watched and member.key, get_language(), watched]))[
        :16
    ]
    canvas = Canvas(snapshot, member)
    return Drawing(snapshot.campaign.seq, frame, {name: canvas.draw(*call) for name, call in _parts_of(page).items()})


def draw_or_leave(snapshot: Snapshot, member: Member, page: Page) -> Drawing:
    """If its sheet is gone, an empty drawing, on which the page fetches itself and is told so."""
    try:
        return draw(snapshot, member, page)
    except Missing:
        return Drawing(snapshot.campaign.seq, "", {})


def _parts_of(page: Page) -> dict[str, tuple[Any, ...]]:
    if page.name == "screen":
        return {
            "strips": (parts.strips, "table/screen_parts.html#strips"),
            "main": (parts.scene,),
            "shown": (pictures.shown,),
            "offers": (dock.offers, "table/screen_parts.html#offers"),
            "log": (dock.log, "table/screen_parts.html#log", dock.clock()),
        }
    main = {"table": (parts.table, timezone.localdate()), "sheet": (parts.sheet, page.piece, page.editing)}.get(
        page.name
    )
    return ({"main": main} if main else {}) | {
        "tabs": (parts.tabs, page.piece or page.name),
        "strips": (parts.strips, "table/system.html#strips"),
        "offers": (dock.offers, "table/offers.html"),
        "log": (dock.log, "table/log.html#log", dock.clock()),
        "older": (dock.older,),
        "claims": (claims.claims,),
        "speakers": (speakers.speakers,),
        "awaited": (awaited.marker,),
        "shown": (pictures.shown,),
    }


_sent: Memory[Drawing] = Memory(500)
"""What pages were last given in answer to a request, so that the next answer can be only what has changed."""


def remember(member: Member, drawing: Drawing) -> Drawing:
    return _sent.keep((member.pk, drawing.digest), drawing)


def remembered(member: Member, shown: str, now: Drawing) -> Drawing | None:
    """What a page shows, given its digest, if this process knows."""
    return now if shown == now.digest else _sent.get((member.pk, shown))


def update_for(member: Member, query: Mapping[str, Any]) -> dict[str, Any]:
    """For a page that says which it is, and the digest of what it has `drawn`."""
    drawing = remember(member, draw_or_leave(snapshot_for(member), member, Page.given(query)))
    return drawing.since(remembered(member, query.get("drawn", ""), drawing))
