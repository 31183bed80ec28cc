"""Campaigns, their members, and joining one."""

from typing import cast

from django.db import transaction
from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api import documents
from campaigns.api.base import ApiView, CampaignView, dump, listing
from campaigns.api.bodies import CampaignPatch, JoinRequest
from campaigns.api.documents import CampaignDocument, Link, MemberDocument, Seat
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, page_of, ref
from campaigns.drawing.awaited import at_seats
from campaigns.models import ApiToken, User
from campaigns.setup import configuration, membership
from campaigns.table.settings import Settings
from campaigns.web.addresses import shareable
from campaigns.web.throttling import guessing_limited
from systems.resolver import name_order
from systems.resolver.values.validation import validate

TAGS = ["campaigns"]


class Campaigns(ApiView):
    @documented("list_campaigns", page_of(CampaignDocument), tags=TAGS)
    def get(self, request: Request) -> Response:
        """The campaigns that the caller sits at. `waiting` counts the choices, rolls and turns that are theirs."""
        seats = list(self.seats().order_by("pk"))
        at_seats(seats)  # together, so that each document finds its count ready
        return listing([documents.campaign_document(member) for member in seats])

    @documented("create_campaign", ref(CampaignDocument), body=ref(Settings), status=201, tags=TAGS)
    def post(self, request: Request) -> Response:
        """Create a campaign. The caller is its GM."""
        self.require_whole_account()
        return Response(
            dump(documents.campaign_document(configuration.create(cast(User, request.user), request.data))), 201
        )


class Campaign(CampaignView):
    @documented("get_campaign", ref(CampaignDocument), tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """The campaign and its house rules. Only the GM gets `invite`."""
        return Response(dump(documents.campaign_document(self.member)))

    @documented(
        "edit_campaign", ref(CampaignDocument), body=ref(CampaignPatch), parameters=[IDEMPOTENCY_KEY], tags=TAGS
    )
    def patch(self, request: Request, campaign: str) -> Response:
        """Change its name, systems or house rules. `options` merge."""

        def change() -> CampaignDocument:
            self.member.campaign = configuration.change(self.member, request.data)
            return documents.campaign_document(self.member)

        return self.once(change)

    @documented("delete_campaign", None, status=204, tags=TAGS)
    def delete(self, request: Request, campaign: str) -> Response:
        """Delete it for good, with its log. Only the GM who created it may."""
        configuration.delete(self.member)
        return Response(status=204)


class Invite(CampaignView):
    @documented("renew_invite", ref(CampaignDocument), tags=TAGS)
    def post(self, request: Request, campaign: str) -> Response:
        """Replace the invite. The old one stops working; those who joined with it stay."""
        self.member.campaign = membership.renew_invite(self.member)
        return Response(dump(documents.campaign_document(self.member)))


class Members(CampaignView):
    @documented("list_members", page_of(MemberDocument), tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """Everyone at the table, by name."""
        members = sorted(
            self.member.campaign.members.seated().order_by("pk"), key=lambda member: name_order(member.name)
        )
        return listing([documents.member_document(member) for member in members])


class Member(CampaignView):
    @documented("edit_member", ref(MemberDocument), body=ref(membership.MemberPatch), tags=TAGS)
    def patch(self, request: Request, campaign: str, member: str) -> Response:
        """Change one's own name or, as the GM, anyone's name or role. A second `gm` is a co-GM."""
        return Response(dump(documents.member_document(membership.update(self.member, member, request.data))))

    @documented("remove_member", None, status=204, tags=TAGS)
    def delete(self, request: Request, campaign: str, member: str) -> Response:
        """Leave or, as the GM, remove someone. Their access ends, and their pieces go back to the GM."""
        membership.remove(self.member, member)
        return Response(status=204)


class PersonalLink(CampaignView):
    @documented("issue_personal_link", ref(Link), status=201, tags=TAGS)
    def post(self, request: Request, campaign: str, member: str) -> Response:
        """A one-time link that moves this member's seat to the browser that opens it."""
        path = reverse("reclaim", args=[membership.issue_personal_link(self.member, member)])
        return Response(dump(Link(url=shareable(request, path))), 201)


class Join(ApiView):
    authentication_classes = ()
    permission_classes = ()

    @documented("join", ref(Seat), body=ref(JoinRequest), status=201, tags=TAGS)
    def post(self, request: Request) -> Response:
        """Join with an invite and a name. The token opens this campaign alone."""
        given = validate(JoinRequest, request.data)
        with guessing_limited(request), transaction.atomic():
            member = membership.join(given.invite, membership.Joining(name=given.name, spectator=given.spectator), None)
            token = ApiToken.issue(member.user, member.campaign.name, member.campaign)
        return Response(dump(Seat(token=token, member=member.key, campaign=member.campaign_id)), 201)
