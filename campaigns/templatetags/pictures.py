"""The tags that show a picture."""

from __future__ import annotations

from typing import Any
from urllib.parse import quote

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from campaigns.secrecy.pieces import SeenPiece
from campaigns.templatetags.table import edit

register = template.Library()


@register.simple_tag(takes_context=True)
def picture_url(context: Context, picture: str, size: str = "large") -> str:
    """`size` is `small`, for a portrait, or `large`."""
    campaign = context["member"].campaign_id if "member" in context else context["campaign"].id
    # Not reversed with the id, which an imported file may have made anything.
    address = f"{reverse('add_picture', args=[campaign])}{quote(picture, safe='')}/"
    return address if size == "large" else f"{address}?size={size}"


@register.simple_tag(takes_context=True)
def portrait(context: Context, picture: str | None) -> str:
    """Nothing, for a character who has none."""
    if not picture:
        return ""
    return format_html('<img class="portrait" src="{}" alt="" loading="lazy">', picture_url(context, picture, "small"))


@register.inclusion_tag("table/pictures/in_place.html", takes_context=True)
def edit_picture(context: Context, piece: SeenPiece, path: str) -> dict[str, Any]:
    """A picture that saves in place. Nothing, for who may not change it."""
    return edit(context, piece, path)
