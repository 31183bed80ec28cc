"""The log: reading it, undoing an entry, and following it live."""

from datetime import date

from django.http import HttpResponse
from django.utils.translation import get_language
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from campaigns.api.base import CampaignView, listing, seq_given
from campaigns.api.bodies import Undoing
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, page_of, ref
from campaigns.drawing.log.selecting import selection
from campaigns.engine import undo
from campaigns.live.event_streams import EventStream
from campaigns.log.documents import EventDocument, event_document
from campaigns.log.journal import Kind, Search
from campaigns.models import Event, Member
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver.values.validation import check_storable, validate

TAGS = ["log"]
AFTER = OpenApiParameter("after", int, description="Only events after this `seq`, oldest first.")
BEFORE = OpenApiParameter("before", int, description="Only events before this `seq`, newest first.")
PIECE = OpenApiParameter("piece", str, description="Only events about this piece.")
NIGHT = OpenApiParameter("night", int, description="The `seq` that starts one game night, or 0 for before the first.")
SEARCH = [
    NIGHT,
    OpenApiParameter("starred", bool, description="Only starred events, each with the rest of its roll."),
    OpenApiParameter("q", str, description="Only events whose text has all these words, ignoring case and accents."),
    OpenApiParameter("kind", str, enum=[kind.value for kind in Kind]),
    OpenApiParameter("since", date, description="The first day, in UTC."),
    OpenApiParameter("until", date, description="The last day, in UTC."),
]
PAGE = OpenApiParameter("presence", bool, description="Also send the named events `presence` and `beat`.")


def authors_document(event: Event, author: Member) -> EventDocument:
    return event_document(see_event(event, author.person) or SeenEvent(event.seq, event.at, []))


class Events(CampaignView):
    @documented("list_events", page_of(EventDocument), parameters=[AFTER, BEFORE, PIECE, *SEARCH], tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """The events that the caller may see, a hundred at a time."""
        seqs = {name: seq_given(request.query_params.get(name), name) for name in ("after", "before", "night")}
        starred = request.query_params.get("starred", "").lower() not in ("", "false", "0")
        piece = request.query_params.get("piece", "")
        check_storable({"piece": piece})
        given = {name: text for name, text in request.query_params.items() if text and name in Search.model_fields}
        search = validate(Search, given)
        newest_first = seqs["before"] is not None and seqs["after"] is None
        with selection(
            request, self.member, search, starred=starred, piece=piece, newest_first=newest_first, **seqs
        ) as page:
            documents = [event_document(event) for event in page.events]
        next_page = None
        if page.more:
            cursor = "before" if newest_first else "after"
            next_page = replace_query_param(request.build_absolute_uri(), cursor, page.events[-1].seq)
        return listing(documents, next_page)


class Undo(CampaignView):
    @documented(
        "undo_event", ref(EventDocument), body=ref(Undoing), status=201, parameters=[IDEMPOTENCY_KEY], tags=TAGS
    )
    def post(self, request: Request, campaign: str, seq: int) -> Response:
        """Put back what an event changed, or say what stands in the way."""
        whole = validate(Undoing, request.data or {}).whole
        return self.once(lambda: authors_document(undo.undo(self.member, seq, whole=whole), self.member), 201)


class Stream(CampaignView):
    @documented(
        "stream_events", {"type": "string"}, media_type="text/event-stream", parameters=[AFTER, PAGE], tags=TAGS
    )
    def get(self, request: Request, campaign: str) -> HttpResponse:
        """Server-sent events: `id` is the `seq`, `data` the event. It resumes from `Last-Event-ID` or `after`."""
        after = seq_given(request.headers.get("Last-Event-ID") or request.query_params.get("after"), "after")
        member, latest = self.member, self.member.campaign.seq
        return EventStream(
            campaign=campaign,
            member=member.pk,
            user=member.user_id,
            token=self.token.pk if self.token else None,
            after=latest if after is None else min(after, latest),
            language=get_language(),
            wants_presence=request.query_params.get("presence") in ("1", "true"),
        ).response()
