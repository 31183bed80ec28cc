from campaigns.models.accounts import AccountLink, ApiToken, Installation, User
from campaigns.models.campaigns import Campaign, Member, Presence
from campaigns.models.claims import Claim, ClaimState
from campaigns.models.mentions import DiscordLink, Mention
from campaigns.models.pictures import Picture
from campaigns.models.search import SearchIndex, SearchRow, SearchSpan
from campaigns.models.stars import Star
from campaigns.models.table import Event, Piece, Receipt
from campaigns.models.webhooks import Webhook

__all__ = [
    "AccountLink",
    "ApiToken",
    "Campaign",
    "Claim",
    "ClaimState",
    "DiscordLink",
    "Event",
    "Installation",
    "Member",
    "Mention",
    "Picture",
    "Piece",
    "Presence",
    "Receipt",
    "SearchIndex",
    "SearchRow",
    "SearchSpan",
    "Star",
    "User",
    "Webhook",
]
