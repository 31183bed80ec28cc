"""What a search of the log asks for, and writing the log out as Markdown. Each reader gets only what they may see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, tzinfo
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.log import reading
from campaigns.log.change_wording import NOTHING, explanation
from campaigns.log.markdown import as_markdown, escape
from campaigns.log.wording import as_read, as_text
from campaigns.models import Event, Member
from campaigns.secrecy.events import SeenEvent, see_event
from campaigns.table.scenes import HEADINGS, NIGHT_STARTS
from systems.resolver import Missing, Model, Person, ShortText, Word, fold
from systems.resolver.stock import played_in


class Kind(Word, code="campaigns.Kind"):
    ROLL = "roll", _("Rolls")
    DEED = "deed", _("Other actions")
    SPEECH = "speech", _("Chat")
    EDIT = "edit", _("Edits and undos")
    HEADING = "heading", _("Game nights and scenes")


def kind_of(event: SeenEvent) -> Kind:
    if event.action in HEADINGS:
        return Kind.HEADING
    if event.action == "table.say":
        return Kind.SPEECH
    return Kind.ROLL if event.dice else Kind.EDIT if not event.lines or event.undoes else Kind.DEED


def searched_text(event: SeenEvent) -> str:
    """A stock name is found both as it is stored and as it is read."""
    with played_in(dict(settings.LANGUAGES)):
        wordings = [dict.fromkeys((as_text(line), as_read(line))) for line in explanation(event)]
    return fold(" ".join([event.author_name, *chain.from_iterable(wordings)]))


class Search(Model):
    q: ShortText = ""
    kind: Kind | None = None
    since: date | None = None
    until: date | None = None

    @property
    def words(self) -> list[str]:
        return fold(self.q).split()

    @property
    def narrows(self) -> bool:
        return bool(self.words or self.kind or self.since or self.until)

    def matches(self, event: SeenEvent) -> bool:
        """On the text as this reader gets it, so that a search can find out nothing more than reading would."""
        day = timezone.localdate(event.at)
        if self.kind not in (None, kind_of(event)) or not (self.since or day) <= day <= (self.until or day):
            return False
        text = searched_text(event) if self.q else ""
        return all(word in text for word in self.words)


class Night(NamedTuple):
    seq: int
    label: str
    """Its day and its heading."""
    day: date | None = None
    title: str = ""
    number: int = 1
    """Its place among the nights of the same day and title."""

    @property
    def short_label(self) -> str:
        return self.numbered(" · ".join(filter(None, [date_format(self.day) if self.day else "", self.title])))

    def numbered(self, label: str) -> str:
        return f"{label} ({self.number})" if self.number > 1 else label


class Span(NamedTuple):
    """A game night's part of the log. What came before the first is night 0."""

    night: Night
    after: int
    before: int

    def holds(self, seq: int) -> bool:
        return self.after < seq < self.before


def title_of(heading: SeenEvent) -> str:
    return str(heading.params.get("title") or "")


def nights(member: Member) -> list[Night]:
    starts = Event.objects.filter(campaign=member.campaign_id, action=NIGHT_STARTS)
    latest = starts.order_by("-seq").values_list("seq", flat=True).first()
    if latest is None:
        return []
    language, zone = translation.get_language(), timezone.get_current_timezone()
    seen = _nights_up_to(latest, member.campaign_id, member.person, language, zone)
    undone = reading.undone_of(member.campaign_id, {night.seq for night in seen})
    return list(_told_apart(night for night in seen if night.seq not in undone))


def _told_apart(known: Iterable[Night]) -> Iterator[Night]:
    namesakes: Counter[tuple[date | None, str]] = Counter()
    for night in known:
        name = night.day, fold(night.title)
        namesakes[name] += 1
        numbered = night._replace(number=namesakes[name])
        yield numbered._replace(label=numbered.numbered(night.label))


@lru_cache(maxsize=32)
def _nights_up_to(latest: int, campaign: str, reader: Person, language: str, zone: tzinfo) -> tuple[Night, ...]:
    """Events never change, and wording years of nights would cost more than the rest of the journal's page."""
    starts = Event.objects.filter(campaign=campaign, action=NIGHT_STARTS, seq__lte=latest).order_by("seq")
    seen = (event for row in starts if (event := see_event(row, reader)) and not event.withheld)
    with translation.override(language):
        days = ((event, timezone.localdate(event.at, zone)) for event in seen)
        return tuple(
            Night(event.seq, f"{date_format(day)} · {as_text(explanation(event)[0])}", day, title_of(event))
            for event, day in days
        )


def span_at(member: Member, seq: int) -> Span:
    """That of the game night in which this entry falls."""
    known = nights(member)
    night = next((each for each in known[::-1] if each.seq <= seq), Night(0, gettext("Before the first game night")))
    before = next((each.seq for each in known if each.seq > seq), member.campaign.seq + 1)
    return Span(night, max(night.seq - 1, 0), before)


def span_of(member: Member, night: int) -> Span:
    """Given the `seq` at which it starts."""
    span = span_at(member, night)
    if span.night.seq != night:
        raise Missing
    return span


def file_name(member: Member, night: int | None) -> list[str]:
    """The campaign's name, then the night's day and title, and its number if it is not the first of that name."""
    if night is None:
        return [member.campaign.name]
    found = span_of(member, night).night
    about = [found.day.isoformat(), found.title] if found.day else [found.label]
    return [member.campaign.name, *about, *([str(found.number)] if found.number > 1 else [])]


def markdown(member: Member, night: int | None) -> Iterator[str]:
    """The whole log or, given the `seq` at which a game night starts, that night."""
    after, before = 0, member.campaign.seq + 1
    if night is not None:
        _night, after, before = span_of(member, night)
    return _pages(member, after, before, translation.get_language(), timezone.get_current_timezone())


def _pages(member: Member, after: int, before: int, language: str, zone: tzinfo) -> Iterator[str]:
    """It is sent after its view has returned, so it carries the reader's language and zone along."""
    yield f"# {escape(member.campaign.name)}\n\n"
    more = True
    while more:
        page = reading.read(member.campaign_id, member.person, after=after, before=before, limit=500)
        undone = reading.undone_among(member.campaign_id, page.events)
        with translation.override(language), timezone.override(zone), played_in(member.campaign.languages):
            text = "".join(_entry(event, event.seq in undone) for event in page.events)
        yield text
        more, after = page.more, page.events[-1].seq if page.events else after


def _entry(event: SeenEvent, undone: bool) -> str:
    told = explanation(event)
    if told == [NOTHING()]:
        return ""
    lines, at = [as_markdown(line) for line in told], date_format(timezone.localtime(event.at), "SHORT_DATETIME_FORMAT")
    heading = ""
    if kind_of(event) is Kind.HEADING and not undone:
        heading = f"\n{'##' if event.action == NIGHT_STARTS else '###'} {lines.pop(0)}\n\n"
    marks = [gettext("secret")] * event.secret + [gettext("undone")] * undone
    marks += [gettext("typed dice")] * any(die["typed"] for die in event.dice)
    about = " · ".join(filter(None, [at, escape(event.author_name), *marks]))
    return heading + "  \n  ".join([f"- {about}", *lines]) + "\n"
