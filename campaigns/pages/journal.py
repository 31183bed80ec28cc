"""The whole log: searched, filtered, paged, or downloaded."""

from __future__ import annotations

from typing import Any

from django import forms
from django.http import StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from campaigns.api.base import seq_given
from campaigns.drawing.dock import journal_entries
from campaigns.drawing.log.selecting import selection
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import Snapshot, snapshot_for
from campaigns.log import journal, reading
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pages.live import live_page
from campaigns.transfer.files import attachment
from campaigns.web.slow_work import leave_to_child
from systems.resolver import translated


def _day(label: Any) -> forms.DateField:
    return forms.DateField(label=label, required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Search"), required=False, max_length=500, widget=forms.SearchInput)
    night = forms.TypedChoiceField(label=_("Game night"), required=False, coerce=int, empty_value=None)
    piece = forms.ChoiceField(label=_("Character"), required=False)
    kind = forms.TypedChoiceField(
        label=_("Kind"),
        required=False,
        empty_value=None,
        choices=[("", _("All")), *((kind.value, kind.label) for kind in journal.Kind)],
    )
    since, until = _day(pgettext_lazy("a date", "From")), _day(pgettext_lazy("a date", "To"))
    starred = forms.BooleanField(label=_("Starred only"), required=False)


@require_safe
@at_table
def read(request: Request, member: Member) -> Response:
    snapshot, form = snapshot_for(member), SearchForm(request.GET)
    known = (piece for piece in snapshot.pieces.listed if member.person in piece.known_to)
    characters = [(piece.id, translated(piece.name)) for piece in known if piece.is_character]
    if "earlier" in request.GET and (recent := snapshot.recent(member.person).events):  # than the log beside a page
        return redirect(f"{request.path}?before={recent[-1].seq}")
    form.fields["piece"].choices = [("", _("All")), *characters]  # type: ignore[attr-defined]
    nights = journal.nights(member)[::-1]
    choices = [
        ("", _("All")),
        *((each.seq, each.short_label) for each in nights),
        (0, _("Before the first game night")),
    ]
    form.fields["night"].choices = choices  # type: ignore[attr-defined]
    if not form.is_valid():
        return _drawn(request, member, snapshot, form, reading.Page([], more=False), nights=nights)
    chosen = {name: form.cleaned_data.pop(name) for name in ("piece", "night", "starred")}
    search, before = journal.Search(**form.cleaned_data), seq_given(request.GET.get("before"), "before")
    recap = _night_to_recap(snapshot, member, chosen["night"])
    with selection(request, member, search, before=before, newest_first=True, **chosen) as page:
        return _drawn(request, member, snapshot, form, page, nights=nights, recap=recap)


def _night_to_recap(snapshot: Snapshot, member: Member, night: int | None) -> journal.Night | None:
    """The one that is chosen if it has a star, or else the last that has."""
    stars = snapshot.stars.seen_by(member.person)
    if not (member.is_gm and stars):
        return None
    span = journal.span_at(member, max(stars) if night is None else night)
    return span.night if any(map(span.holds, stars)) else None


def _drawn(
    request: Request, member: Member, snapshot: Snapshot, form: SearchForm, page: reading.Page, **context: Any
) -> Response:
    filters = set(form.changed_data) - {"night"}
    context |= {
        "form": form,
        "entries": journal_entries(snapshot, member, page.events, searched="q" in filters, filtered=bool(filters)),
        "earlier": page.events[-1].seq if page.more else None,
    }
    return live_page(request, member, "table/journal.html", Page("journal"), snapshot, **context)


@require_safe
@at_table
def download(request: Request, member: Member) -> Any:
    leave_to_child(request)
    night = seq_given(request.GET.get("night"), "night")
    text, headers = journal.markdown(member, night), attachment(journal.file_name(member, night), ".md")
    return StreamingHttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)
