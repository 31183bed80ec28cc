"""Finding by name what the dashboard does not lay out."""

from __future__ import annotations

from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table, in_drawer
from systems.resolver import fold, registry

MOST_FOUND = 50


@require_safe
@at_table
def find(request: Request, member: Member) -> Response:
    """What is put away comes first, then what is hidden."""
    access.require_gm(member.person)
    words = fold(request.GET.get("name", "")[:200]).split()
    known = (each for each in snapshot_for(member).pieces.listed if member.person in each.known_to)
    found = [each for each in known if all(word in fold(each.name) for word in words)]
    found.sort(key=lambda each: (not each.archived, not (each.hidden and each.has_card)))
    rows = [(each, registry.kinds()[each.kind].label, [each.id]) for each in found[:MOST_FOUND]]
    context = {"member": member, "found": rows, "others": len(found[MOST_FOUND:])}
    if "name" in request.GET:
        return render(request, "table/encounters/find.html#found", context)
    return in_drawer(request, "table/encounters/find.html", context | {"title": _("Find")})
