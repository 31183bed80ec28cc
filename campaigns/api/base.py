"""What the API's views share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import BaseModel
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.bodies import MAX_SEQ
from campaigns.engine import receipts
from campaigns.models import ApiToken, Member, User
from systems.resolver import Forbidden, Invalid, Missing


class AlwaysJson(DefaultContentNegotiation):
    """A stream is asked for as `text/event-stream`, and its refusals are JSON all the same."""

    def select_renderer(self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: Any = None) -> Any:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class ApiView(APIView):
    content_negotiation_class: Any = AlwaysJson
    metadata_class = None

    @property
    def token(self) -> ApiToken | None:
        return self.request.auth if isinstance(self.request.auth, ApiToken) else None

    def seats(self) -> QuerySet[Member]:
        """The caller's seats. A token from joining opens one campaign alone."""
        seats = Member.objects.seated().select_related("campaign").filter(user=cast(User, self.request.user))
        return seats.filter(campaign=self.token.campaign_id) if self.token and self.token.campaign_id else seats

    def require_whole_account(self) -> None:
        if self.token and self.token.campaign_id:
            raise Forbidden(_("This token opens one campaign, and cannot create another."))


class CampaignView(ApiView):
    member: Member

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        try:
            self.member = self.seats().get(campaign=kwargs["campaign"])
        except Member.DoesNotExist:
            raise Missing from None

    def once(self, act: Callable[[], BaseModel | None], status: int = 200) -> Response:
        """Answers a write, honouring its `Idempotency-Key`."""
        request = self.request
        key, sent = request.headers.get("Idempotency-Key"), [request.method, request.path, request.data]
        return Response(receipts.once(self.member, key, sent, lambda: dump(act())), status)


def dump(document: BaseModel | None) -> Any:
    return None if document is None else document.model_dump(mode="json", exclude_unset=True)


def listing(documents: Sequence[BaseModel], next_page: str | None = None) -> Response:
    return Response({"results": [dump(document) for document in documents], "next": next_page})


def seq_given(text: str | None, name: str) -> int | None:
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEQ):
        raise Invalid(_("Enter a whole number."), field=name)
    return int(text)
