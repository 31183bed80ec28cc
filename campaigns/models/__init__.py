from campaigns.models.accounts import AccountLink, ApiToken, Installation, User
from campaigns.models.campaigns import Campaign, Member, Presence
from campaigns.models.pictures import Picture
from campaigns.models.search import SearchIndex, SearchRow, SearchSpan
from campaigns.models.stars import Star
from campaigns.models.table import Event, Piece, Receipt
from campaigns.models.webhooks import Webhook

__all__ = [
    "AccountLink",
    "ApiToken",
    "Campaign",
    "Event",
    "Installation",
    "Member",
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
