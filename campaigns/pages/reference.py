"""The rules reference: one page for each system, with this campaign's values."""

from typing import Any

from django.views.decorators.http import require_safe

from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pages.live import live_page
from campaigns.pages.own_rules.listing import in_reference
from systems.resolver import Grid, Heading, Missing, Text, Word, registry


@require_safe
@at_table
def reference(request: Request, member: Member, system: str) -> Response:
    snapshot = snapshot_for(member)
    store = CampaignStore(snapshot.campaign)
    if system not in store.systems()[1:]:
        raise Missing
    resolver = registry.games()[system]
    chapters = [
        (chapter, [_block(block) for block in chapter.write(store.options(system))])
        for chapter in resolver.chapters.values()
    ]
    context = {"game": resolver, "chapters": chapters, "rules": in_reference(store, member.person, system)}
    return live_page(request, member, "table/reference.html", Page("reference"), snapshot, **context)


def _block(block: Text | Grid | Heading) -> dict[str, Any]:
    if isinstance(block, Heading):
        return {"heading": block.text}
    if not isinstance(block, Grid):
        return {"text": block}
    return {"head": block.head, "rows": [[_cell(value) for value in row] for row in block.rows]}


def _cell(value: Any) -> Any:
    if isinstance(value, Word):
        return value.label
    return f"−{-value}" if isinstance(value, int) and value < 0 else value
