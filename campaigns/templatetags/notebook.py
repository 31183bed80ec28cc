"""The tags that draw a page of the notebook, and what leads to a sheet."""

from __future__ import annotations

import json
from typing import Any

from django import template
from django.template import Context

from campaigns.drawing import notebook
from campaigns.secrecy.pieces import SeenPiece
from campaigns.table.notebook.blocks import blocks_of
from campaigns.table.notebook.pages import Page
from campaigns.table.notebook.sharing import audience_of, mark_of

register = template.Library()


@register.simple_tag(takes_context=True)
def written(context: Context, piece: SeenPiece) -> dict[str, Any]:
    """Its text, and each of the secrets that the reader may see, with the mark that finds it."""
    text, secrets = piece.data["text"], piece.data.get("secrets", "")
    writing = notebook.Writing(context["store"], context["member"].person, piece.id, text, secrets)
    return {
        "text": writing.html(text, secret=piece.hidden),
        "secrets": [
            (mark_of(each.text), writing.html(each.text, secret=True)) for each in blocks_of(secrets, items_apart=True)
        ],
    }


@register.simple_tag(takes_context=True)
def readers_of(context: Context, piece: SeenPiece) -> dict[str, Any]:
    """For whoever controls it."""
    assert isinstance(piece.sheet, Page)
    chosen = audience_of(piece.sheet)
    people = [each for each in context["store"].people() if not each.is_gm and each.id != piece.owner]
    shown = [(person, chosen is None or person.id in chosen) for person in people]
    return {
        "everyone": chosen is None,
        "nobody": not (chosen is None or any(sees for _person, sees in shown)),
        "people": shown,
    }


@register.inclusion_tag("table/notebook/backlinks.html", takes_context=True)
def backlinks(context: Context, piece: SeenPiece) -> dict[str, Any]:
    member = context["member"]
    return {"pages": context["store"].ask(notebook.backlinks, member.person, piece.id), "campaign": member.campaign_id}


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value)
