"""Copying pieces from another campaign."""

from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, ref
from campaigns.engine import access
from campaigns.transfer import borrowing
from systems.resolver import Missing
from systems.resolver.values.validation import validate


class CopyPieces(CampaignView):
    @documented(
        "copy_pieces",
        ref(borrowing.Copies),
        body=ref(borrowing.Borrowing),
        status=201,
        parameters=[IDEMPOTENCY_KEY],
        tags=["data"],
    )
    def post(self, request: Request, campaign: str) -> Response:
        """Copy foes, pages, random tables and encounters from another `campaign` that the caller runs, as one event.

        They arrive hidden. The answer lists the copies in the order given, then the foes of the encounters.
        """
        access.require_gm(self.member.person)
        wanted = validate(borrowing.Borrowing, request.data)
        if not self.seats().filter(campaign=wanted.campaign).exists():  # a token may open one campaign alone
            raise Missing(field="campaign")
        return self.once(lambda: borrowing.Copies(**borrowing.copy(self.member, wanted).result["all"]), 201)
