"""The dialog that copies from another campaign."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.engine import access
from campaigns.forms.form import messages_of
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, done, in_drawer, once
from campaigns.table.encounters.sheet import Encounter
from campaigns.table.notebook.pages import Page
from campaigns.table.random_tables.sheet import RandomTable
from campaigns.transfer import borrowing
from systems.resolver import CharacterSheet, Sheet, name_order, registry
from systems.resolver.values.validation import check_storable, validate


@require_http_methods(["GET", "POST"])
@at_table
def copy(request: Request, member: Member) -> Response:
    access.require_gm(member.person)
    source, ticked = (request.POST or request.GET).get("campaign", ""), request.POST.getlist("pieces")
    check_storable([source, *ticked])
    errors = []
    if request.method == "POST":
        try:
            wanted = validate(borrowing.Borrowing, {"campaign": source, "pieces": ticked})
            return done(once(request, member, lambda: borrowing.copy(member, wanted).seq))
        except BAD_INPUT as problem:
            errors = messages_of(problem)
    campaigns = sorted(
        (each.campaign for each in borrowing.other_seats(member)), key=lambda each: name_order(each.name)
    )
    context = {
        "member": member,
        "title": _("Copy from another campaign"),
        "subject": [each.name for each in campaigns if each.id == source],
        "campaigns": campaigns,
        "source": source,
        "shelves": _shelves(member, source, ticked) if source else [],
        "errors": errors,
    }
    return in_drawer(request, "table/encounters/copy.html", context, 422 if errors else 200)


def _shelves(member: Member, source: str, ticked: Collection[str]) -> list[tuple[str, list[tuple[str, str, bool]]]]:
    """Foes of a game that this campaign does not play are left out."""
    view, systems = borrowing.view_of(member, source), (registry.TABLE, *member.campaign.systems)

    def shelf(kind: type[Sheet]) -> list[Any]:
        fit = (
            each
            for each in view.all(kind)
            if borrowing.can_be_copied(each) and registry.system_of(each.kind) in systems
        )
        return [(each.id, each.name, each.id in ticked) for each in sorted(fit, key=lambda each: name_order(each.name))]

    kinds: dict[str, type[Sheet]] = {
        _("Encounters"): Encounter,
        _("Foes"): CharacterSheet,
        _("Pages"): Page,
        _("Random tables"): RandomTable,
    }
    return [(label, choices) for label, kind in kinds.items() if (choices := shelf(kind))]
