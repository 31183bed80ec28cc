"""The “Previously…” page: a game night's starred cards, written into the notebook."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import NamedTuple

from django.db import transaction
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from campaigns.drawing.log.cards import Card
from campaigns.drawing.log.starring import cards_holding
from campaigns.engine import access, service
from campaigns.engine.store import CampaignStore, locked
from campaigns.log import journal, reading
from campaigns.log.journal import Span
from campaigns.log.markdown import escape
from campaigns.log.stars import Stars
from campaigns.models import Event, Member
from campaigns.secrecy.events import see_event
from campaigns.table.notebook.pages import LONGEST_PAGE, Page
from systems.resolver import Person, Refused, Role

SCENE_STARTS, SCENE_ENDS = "table.set_scene", "table.end_scene"
LONGEST_STEM = 90
"""Of a page's name, which leaves room for a number."""


class Scene(NamedTuple):
    end: int
    title: str


class Told(NamedTuple):
    seq: int
    lines: list[str]


@transaction.atomic
def write_recap(member: Member, night: int | None) -> str:
    """Gives the id of a new hidden page, or of an earlier one that says just the same. No page is ever rewritten.

    With no `night`, it is of the last that has a star.
    """
    store, member = locked(member)
    access.require_gm(member.person)
    stars = Stars.read(store.campaign).seen_by(member.person)
    span = journal.span_at(member, max(stars, default=0)) if night is None else journal.span_of(member, night)
    data = _written(store, member, span, stars)
    pages = store.records([Page.kind])
    if same := next((page for page in pages if all(page.data.get(key) == data[key] for key in data)), None):
        return same.head.id
    stem, taken = _name(member, span), {page.head.name for page in pages}
    name = next(each for number in count(1) if (each := f"{stem} ({number})" if number > 1 else stem) not in taken)
    made = service.Request("table.create", {"kind": Page.kind, "name": name, "hidden": True, "data": data})
    return str(service.perform(member, made).result["all"]["pieces"][0])


class Offer(NamedTuple):
    night: int
    written: bool


def offer_for_last_night(store: CampaignStore, member: Member) -> Offer | None:
    """If the night that is about to end has stars."""
    span = journal.span_at(member, store.campaign.seq)
    if not _starred_cards(member, span, Stars.read(store.campaign).seen_by(member.person)):
        return None
    name = _name(member, span)
    return Offer(span.night.seq, any(page.head.name == name for page in store.records([Page.kind])))


def _starred_cards(gm: Member, span: Span, stars: Iterable[int]) -> list[Card]:
    return [card for card in cards_holding(gm, set(filter(span.holds, stars))) if not card.undone]


def _anyone(gm: Member) -> Member:
    return Member(campaign=gm.campaign, key="", role=Role.SPECTATOR)


def _name(gm: Member, span: Span) -> str:
    """A night that was started in secret lends it nothing."""
    night = span.night.short_label if span.night in journal.nights(_anyone(gm)) else ""
    return (_("Previously… {night}").format(night=night) if night else _("Previously…"))[:LONGEST_STEM].strip()


def _written(store: CampaignStore, gm: Member, span: Span, stars: Iterable[int]) -> dict[str, str]:
    """The text is what the shared screen showed, since a page that is shown to all can go there too."""
    anyone, cards = _anyone(gm), _starred_cards(gm, span, stars)
    if not cards:
        raise Refused(_("This game night has no starred entry. Tap the star on a card in the log."))
    seqs = {entry.event.seq for card in cards for entry in card.entries}
    seen = [card for card in cards_holding(anyone, seqs) if not card.undone]
    public = {card.first.event.seq: _lines(card) for card in seen}
    secret = []
    for card in cards:
        lines, known = _lines(card), {line for each in card.entries for line in public.get(each.event.seq, ())}
        if not known.issuperset(lines):
            secret.append(Told(card.first.event.seq, [lines[0], *(line for line in lines[1:] if line not in known)]))
    data = {
        "text": _markdown(map(Told._make, public.items()), _scenes(store, span, gm.person, anyone.person)),
        "secrets": _markdown(secret, _scenes(store, span, gm.person, gm.person)),
    }
    if max(map(len, data.values())) > LONGEST_PAGE:
        raise Refused(_("This is too much for one page. Take some stars off."))
    return data


def _lines(card: Card) -> list[str]:
    """What it shows at a glance, all of it as plain text."""
    rows = [escape(html.unescape(strip_tags(row.sentence or row.html))) for row in card.lines.shown]
    return [f"**{escape(card.purpose)}**", *rows] if card.purpose.strip() else rows


def _scenes(store: CampaignStore, span: Span, gm: Person, reader: Person) -> list[Scene]:
    """A scene has the title that it ended with, or else the name of its page, if the reader knows of either."""
    marks = Event.objects.filter(campaign=store.campaign, action__in=(SCENE_STARTS, SCENE_ENDS))
    rows = list(marks.filter(seq__gt=span.after, seq__lt=span.before).order_by("seq"))
    undone = reading.undone_of(store.campaign.id, {row.seq for row in rows})
    scenes: list[Scene] = []
    page, title = None, ""
    for row in rows:
        whole, seen = see_event(row, gm), see_event(row, reader)
        if row.seq in undone or not (whole and seen) or seen.withheld:
            continue
        if row.action == SCENE_ENDS:
            scenes.append(Scene(row.seq, journal.title_of(seen) or title))
            page, title = None, ""
        elif whole.params.get("page") not in (page, None):
            scenes.append(Scene(row.seq - 1, title))
            record = store.record(page := str(whole.params["page"]))
            title = record.head.name if record and reader in record.sheet().known_to() else ""
    return [*scenes, Scene(span.before, title)]


def _markdown(told: Iterable[Told], scenes: list[Scene]) -> str:
    by_scene = groupby(sorted(told), lambda each: next((one for one in scenes if each.seq <= one.end), scenes[-1]))
    parts = [(scene, list(cards)) for scene, cards in by_scene]

    def blocks() -> Iterator[str]:
        for number, (scene, cards) in enumerate(parts, 1):
            if scene.title or len(parts) > 1:
                title = scene.title or _("Scene {number}").format(number=number)
                yield f"# {escape(title)}"
            yield from ("\n".join(card.lines) for card in cards)

    return "\n\n".join(blocks())
