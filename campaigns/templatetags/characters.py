"""The tags that lay out what every character has, whatever their system."""

from __future__ import annotations

from typing import Any

from django import template
from django.template import Context

from campaigns.models import Member
from campaigns.pages.characters.experience import experience_of
from campaigns.pages.characters.guide import guide_of
from campaigns.pages.characters.items import holdings_of
from campaigns.secrecy.pieces import SeenPiece, see_pieces
from campaigns.table.characters.holders import CommonStock
from campaigns.table.characters.making import overspending
from campaigns.table.characters.ratings import has_a_guide, purses_of
from systems.resolver import CharacterSheet, Line, View, registry

register = template.Library()


def _view(context: Context, piece: SeenPiece) -> View[Any]:
    return View(context["store"], context["member"].person, piece.system)


def _their_own(piece: SeenPiece, member: Member) -> bool:
    """A GM goes through the steps with their own characters, and reads a player's sheet as it stands."""
    return piece.controlled and piece.owner in (None, member.key)


@register.simple_tag(takes_context=True)
def guide(context: Context, piece: SeenPiece) -> dict[str, Any] | None:
    own = _their_own(piece, context["member"])
    return guide_of(_view(context, piece), piece.sheet) if own and isinstance(piece.sheet, CharacterSheet) else None


@register.simple_tag(takes_context=True)
def experience(context: Context, piece: SeenPiece) -> dict[str, Any] | None:
    if not isinstance(piece.sheet, CharacterSheet):
        return None
    return experience_of(_view(context, piece), piece.sheet, controlled=piece.controlled)


@register.filter
def overspent(piece: SeenPiece) -> list[Line]:
    """For their player and the GM."""
    sheet = piece.sheet if piece.controlled and piece.data.get("budgeted") is True else None
    if not isinstance(sheet, CharacterSheet):
        return []
    return [overspending(sheet, purse) for purse in purses_of(sheet) if purse.over]


@register.filter
def being_made(piece: SeenPiece) -> bool:
    return piece.data.get("making") is not None and has_a_guide(piece.model)


@register.filter
def may_reopen(piece: SeenPiece, member: Member) -> bool:
    return _their_own(piece, member) and has_a_guide(piece.model) and not being_made(piece)


@register.filter
def guided(kind: str) -> bool:
    return has_a_guide(registry.kinds()[kind])


@register.simple_tag
def holdings(piece: SeenPiece | None) -> dict[str, Any] | None:
    sheet = piece.sheet if piece else None
    return holdings_of(sheet) if isinstance(sheet, CharacterSheet | CommonStock) else None


@register.simple_tag(takes_context=True)
def common_stock(context: Context) -> SeenPiece | None:
    return next(iter(see_pieces(context["store"], context["member"].person, CommonStock)), None)


@register.filter
def in_a_list(value: Any) -> list[Any]:
    return [value]
