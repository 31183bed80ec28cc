"""A GM can view the table as a player sees it, less what is secret from the GM. Nothing can be done meanwhile."""

from __future__ import annotations

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.models import Member, frequent
from systems.resolver import Refused

COOKIE = "viewing_as"
_STILL_THE_GMS = ("view_as", "page_stream", "screen", "awaited")
"""The stream only says that something has changed, and must not make the player look present."""
_ONLY_SHOW = (
    *("table", "sheet", "updates", "notebook", "journal", "reference", "house_rules", "people", "picture"),
    *("print_sheet", "print_party", "print_page", "print_blank"),
)


def seat_to_show(request: HttpRequest, member: Member) -> Member:
    """The caller's own, unless they are a GM who has chosen another."""
    key, view = request.COOKIES.get(COOKIE), request.resolver_match and request.resolver_match.url_name
    if not (key and member.is_gm) or view in _STILL_THE_GMS or request.GET.get("name") == "screen":
        return member
    other = next((each for each in frequent.seats(member.campaign_id) if each.key == key and not each.is_gm), None)
    if other is None:
        return member
    if request.method not in ("GET", "HEAD") or view not in _ONLY_SHOW:
        raise Refused(_("You are viewing the table as {name}. Go back to your own view first.").format(name=other.name))
    other.watched = True
    return other
