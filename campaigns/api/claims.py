"""Asking for one's seat back with the invite, and the GM's answer."""

from datetime import datetime

from django.utils.crypto import salted_hmac
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, CampaignView, dump, listing
from campaigns.api.campaigns import TAGS
from campaigns.api.documents import Seat
from campaigns.api.schema import documented, page_of, ref
from campaigns.engine import access
from campaigns.keys import digest, new_secret
from campaigns.models import ApiToken, Claim, ClaimState, Member, Presence
from campaigns.setup import claims, membership
from campaigns.web.throttling import guessing_limited
from systems.resolver import Id, Missing, Model, Name
from systems.resolver.values.validation import validate


class Invitation(Model):
    invite: Name


class NewClaim(Invitation):
    member: Id


class ClaimSecret(Model):
    secret: Name


class ClaimAnswer(Model):
    let_in: bool


class ClaimableSeat(BaseModel):
    id: str
    name: str


class MadeClaim(BaseModel):
    secret: str
    number: int = Field(description="The GM sees the same.")
    expires: datetime


class ClaimOutcome(BaseModel):
    state: ClaimState
    seat: Seat | None


class WaitingClaim(BaseModel):
    id: str
    member: str
    name: str
    number: int
    online: bool = Field(description="Whoever has the seat now has a page or a stream open.")
    has_password: bool = Field(description="They could log in instead.")
    expires: datetime


class NoLogin(ApiView):
    authentication_classes = ()
    permission_classes = ()


class Claimable(NoLogin):
    @documented("list_claimable_seats", page_of(ClaimableSeat), body=ref(Invitation), tags=TAGS)
    def post(self, request: Request) -> Response:
        """The seats that someone with this invite may ask for."""
        with guessing_limited(request):
            campaign = membership.invited_to(validate(Invitation, request.data).invite)
        return listing([ClaimableSeat(id=seat.key, name=seat.name) for seat in claims.claimable(campaign)])


class Make(NoLogin):
    @documented("claim_seat", ref(MadeClaim), body=ref(NewClaim), status=201, tags=TAGS)
    def post(self, request: Request) -> Response:
        """Ask the GM for a member's seat."""
        given, secret = validate(NewClaim, request.data), new_secret()
        with guessing_limited(request):
            claim = claims.make(given.invite, given.member, secret)
        return Response(dump(MadeClaim(secret=secret, number=claim.number, expires=claim.until)), 201)


class Collect(NoLogin):
    @documented("collect_claim", ref(ClaimOutcome), body=ref(ClaimSecret), tags=TAGS)
    def post(self, request: Request) -> Response:
        """How a claim stands. Once the GM has agreed, this moves the seat, and gives a token for its campaign alone."""
        secret = validate(ClaimSecret, request.data).secret
        with guessing_limited(request):
            claim = claims.collect(secret, None)
            if claim is None:
                raise Missing
        state = claim.standing
        return Response(
            dump(ClaimOutcome(state=state, seat=_seat(claim.member, secret) if state == ClaimState.SEATED else None))
        )


def _seat(member: Member, secret: str) -> Seat:
    """The token follows from the secret, so that asking twice makes only one."""
    token = f"tablee_{salted_hmac('tablee.claim', secret, algorithm='sha256').hexdigest()}"
    scope = {"user": member.user, "campaign": member.campaign, "name": member.campaign.name}
    ApiToken.objects.get_or_create(digest=digest(token), defaults=scope)
    return Seat(token=token, member=member.key, campaign=member.campaign_id)


class Withdraw(NoLogin):
    @documented("withdraw_claim", None, body=ref(ClaimSecret), status=204, tags=TAGS)
    def post(self, request: Request) -> Response:
        """Give up a claim."""
        with guessing_limited(request):
            claim = claims.find(validate(ClaimSecret, request.data).secret)
            if claim is None:
                raise Missing
        claims.withdraw(claim)
        return Response(status=204)


class Waiting(CampaignView):
    @documented("list_claims", page_of(WaitingClaim), tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """For the GM: the claims that wait for an answer, oldest first."""
        access.require_gm(self.member.person)
        online = Presence.online(campaign)
        return listing([_waiting(claim, online) for claim in Claim.objects.waiting_at(campaign)])


def _waiting(claim: Claim, online: set[str]) -> WaitingClaim:
    seat = claim.member
    return WaitingClaim(
        id=claim.key,
        member=seat.key,
        name=seat.name,
        number=claim.number,
        online=seat.key in online,
        has_password=not seat.user.is_guest,
        expires=claim.until,
    )


class Answer(CampaignView):
    @documented("answer_claim", None, body=ref(ClaimAnswer), status=204, tags=TAGS)
    def post(self, request: Request, campaign: str, claim: str) -> Response:
        """Let the claimer in, or refuse. To let one in is to refuse the others who want that seat."""
        claims.answer(self.member, claim, let_in=validate(ClaimAnswer, request.data).let_in)
        return Response(status=204)
