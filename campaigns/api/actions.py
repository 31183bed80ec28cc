"""Actions, odds, queries and offers. Each declared operation gets a typed route of its own."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView, dump, listing
from campaigns.api.bodies import Envelope, OddsQuestion, Question
from campaigns.api.documents import OddsDocument, OfferDocument, offer_document
from campaigns.api.events import authors_document
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, page_of, ref, with_fields
from campaigns.engine import offers, queries, service
from campaigns.engine.store import CampaignStore
from campaigns.log.documents import EventDocument
from campaigns.log.wording import as_text
from campaigns.models import Member
from campaigns.table.own_rules.reasons import REASONS
from systems.resolver import Model, registry
from systems.resolver.play.operations import Operation
from systems.resolver.values.validation import validate


class Offers(CampaignView):
    @documented("list_offers", page_of(OfferDocument), tags=["log"])
    def get(self, request: Request, campaign: str) -> Response:
        """The decisions that the caller may make now, each with the actions that answer it. The GM gets everyone's."""
        waiting = offers.waits(CampaignStore(self.member.campaign), self.member.person)
        return listing([offer_document(offer) for offer in waiting.offers])


class OperationView(CampaignView):
    operation: str


class Act(OperationView):
    def seats(self) -> QuerySet[Member]:
        """The campaign is read once, under its lock."""
        return super().seats().select_related(None)

    def post(self, request: Request, campaign: str) -> Response:
        action = service.Request(self.operation, **dict(validate(Envelope, request.data)))
        return self.once(lambda: authors_document(service.perform(self.member, action), self.member), 201)


class GiveOdds(OperationView):
    def post(self, request: Request, campaign: str) -> Response:
        asked, store = validate(OddsQuestion, request.data), CampaignStore(self.member.campaign)
        odds, lines = queries.odds(store, self.member.person, self.operation, asked.params, ticked=asked.modifiers)
        outcomes = {str(outcome): str(chance) for outcome, chance in odds.items()}
        text = "\n".join(as_text(line) for line in lines if line.code not in REASONS)
        why = [as_text(line) for line in lines if line.code in REASONS]
        return Response(dump(OddsDocument(outcomes=outcomes, text=text, why=why)))


class Ask(OperationView):
    def post(self, request: Request, campaign: str) -> Response:
        params = validate(Question, request.data).params
        answer = queries.query(CampaignStore(self.member.campaign), self.member.person, self.operation, params)
        return Response(answer.model_dump(mode="json"))


def routes() -> Iterator[URLPattern]:
    for action in registry.actions().values():
        typed = {} if action.result is Model else {"result": ref(action.result, f"{action.id}.result")}
        answer = with_fields(EventDocument, **typed) if typed else ref(EventDocument)
        yield _route("actions", Act, action, Envelope, answer, status=201, parameters=[IDEMPOTENCY_KEY])
        if action.odds:
            yield _route("odds", GiveOdds, action, OddsQuestion, ref(OddsDocument))
    for query in registry.queries().values():
        yield _route("queries", Ask, query, Question, ref(query.result, f"{query.id}.answer"))


def _route(
    folder: str,
    view: type[OperationView],
    operation: Operation,
    body: type[Model],
    answer: dict[str, Any],
    **extra: Any,
) -> URLPattern:
    name = operation.id.replace(".", "_") + ("_odds" if view is GiveOdds else "")
    description = "Exact fractions, assuming that the roll is kept." if view is GiveOdds else operation.description
    request = with_fields(body, params=ref(operation.params, f"{operation.id}.params"))
    schema = documented(name, answer, body=request, description=description, tags=[operation.system], **extra)
    own_view: Any = extend_schema_view(post=schema)(type(view.__name__, (view,), {"operation": operation.id}))
    route: URLPattern = path(f"{folder}/{operation.id}/", own_view.as_view())
    return route
