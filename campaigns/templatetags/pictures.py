"""The tags that show a picture."""

from __future__ import annotations

from django import template
from django.template import Context
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def picture_url(context: Context, picture: str, size: str = "large") -> str:
    """`size` is `small`, for a portrait, or `large`."""
    return f"/c/{context['member'].campaign_id}/pictures/{picture}/?size={size}"


@register.simple_tag(takes_context=True)
def portrait(context: Context, picture: str | None) -> str:
    """Nothing, for a character who has none."""
    return (
        format_html('<img class="portrait" src="{}" alt="">', picture_url(context, picture, "small")) if picture else ""
    )
