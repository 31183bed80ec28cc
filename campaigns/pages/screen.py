"""The shared screen, for a TV at the table."""

from __future__ import annotations

from django.views.decorators.http import require_safe

from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pages.tables import card_groups, live_page
from systems.resolver import Role


@require_safe
@at_table
def screen(request: Request, member: Member) -> Response:
    """Drawn for a spectator with no seat, whoever opens it: the GM can cast it from their own browser."""
    onlooker = Member(campaign=member.campaign, key="", role=Role.SPECTATOR)
    store = CampaignStore(member.campaign)
    return live_page(request, onlooker, "table/screen.html", store, **card_groups(store, onlooker))
