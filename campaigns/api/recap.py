"""Starring entries, and the “Previously…” page that is written from them."""

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView
from campaigns.api.bodies import MAX_SEQ
from campaigns.api.documents import PieceDocument
from campaigns.api.pieces import PieceView
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, ref
from campaigns.drawing.log.recap import write_recap
from campaigns.drawing.log.starring import set_star
from systems.resolver import Model
from systems.resolver.values.validation import validate

TAGS = ["log"]


class RecapRequest(Model):
    night: int | None = Field(None, ge=0, le=MAX_SEQ, description="Left out, the last game night that has a star.")


class Star(CampaignView):
    @documented("star_event", None, status=204, tags=TAGS)
    def put(self, request: Request, campaign: str, seq: int) -> Response:
        """Star an event, with the rest of its roll. This is no event itself."""
        set_star(self.member, seq, starred=True)
        return Response(status=204)

    @documented("unstar_event", None, status=204, tags=TAGS)
    def delete(self, request: Request, campaign: str, seq: int) -> Response:
        """Take the star off an event, and off the rest of its roll."""
        set_star(self.member, seq, starred=False)
        return Response(status=204)


class Recap(PieceView):
    @documented(
        "write_recap", ref(PieceDocument), body=ref(RecapRequest), status=201, parameters=[IDEMPOTENCY_KEY], tags=TAGS
    )
    def post(self, request: Request, campaign: str) -> Response:
        """Write a hidden notebook page from a game night's stars, in the language of this request."""
        night = validate(RecapRequest, request.data or {}).night
        return self.once(lambda: self.document(write_recap(self.member, night)), 201)
