"""The whole log: searched, filtered, paged, or downloaded."""

from __future__ import annotations

from typing import Any

from django import forms
from django.http import StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaigns.api.base import seq_given
from campaigns.drawing.dock import journal_entries
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import Snapshot, snapshot_for
from campaigns.log import journal, reading
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pages.live import live_page
from campaigns.transfer.files import attachment
from campaigns.web import searching
from campaigns.web.slow_work import leave_to_child


def _day(label: Any) -> forms.DateField:
    return forms.DateField(label=label, required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Search"), required=False, max_length=500, widget=forms.SearchInput)
    piece = forms.ChoiceField(label=_("Character"), required=False)
    kind = forms.TypedChoiceField(
        label=_("Kind"),
        required=False,
        empty_value=None,
        choices=[("", _("All")), *((kind.value, kind.label) for kind in journal.Kind)],
    )
    since, until = _day(_("From the day")), _day(_("To the day"))


@require_safe
@at_table
def read(request: Request, member: Member) -> Response:
    snapshot, form = snapshot_for(member), SearchForm(request.GET)
    known = (piece for piece in snapshot.pieces.listed if member.person in piece.known_to)
    characters = [(piece.id, piece.name) for piece in known if piece.is_character]
    if "earlier" in request.GET and (recent := snapshot.recent(member.person).events):  # than the log beside a page
        return redirect(f"{request.path}?before={recent[-1].seq}")
    form.fields["piece"].choices = [("", _("All")), *characters]  # type: ignore[attr-defined]
    if not form.is_valid():
        return _drawn(request, member, snapshot, form, reading.Page([], more=False))
    piece, before = form.cleaned_data.pop("piece"), seq_given(request.GET.get("before"), "before")
    search = journal.Search(**form.cleaned_data)
    with searching.results(request, member, search, piece=piece, before=before, newest_first=True) as page:
        return _drawn(request, member, snapshot, form, page)


def _drawn(request: Request, member: Member, snapshot: Snapshot, form: SearchForm, page: reading.Page) -> Response:
    context: dict[str, Any] = {
        "form": form,
        "entries": journal_entries(snapshot, member, page.events, searched=bool(request.GET.get("q"))),
        "earlier": page.events[-1].seq if page.more else None,
        "nights": journal.nights(member)[::-1],
    }
    return live_page(request, member, "table/journal.html", Page("journal"), snapshot, **context)


@require_safe
@at_table
def download(request: Request, member: Member) -> Any:
    leave_to_child(request)
    text = journal.markdown(member, seq_given(request.GET.get("night"), "night"))
    headers = attachment(member.campaign.name, ".md")
    return StreamingHttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)
