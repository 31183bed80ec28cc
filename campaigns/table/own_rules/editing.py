"""What a hand edit owes to the table's own rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.own_rules import checks, gauges
from campaigns.table.own_rules.kinds import MOST_RULES, OwnRule
from systems.resolver import Invalid, Refused, Sheet, Table
from systems.resolver.pieces.sheets import takes_gauges


def check_edit(table: Table[Any], before: Sheet, after: Sheet, patch: Mapping[str, Any]) -> None:
    """A rule that is broken can still be switched off or renamed."""
    if isinstance(after, OwnRule):
        is_new = not before.head.version
        if is_new:
            require_room(table)
        if (is_new or patch.keys() - {"enabled"}) and (faults := checks.faults(table, after)):
            raise Invalid.of(faults)
    elif takes_gauges(type(after)) and patch.get("gauges"):
        gauges.follow_edit(table, before, after, patch["gauges"])


def require_room(table: Table[Any]) -> None:
    if len(table.all(OwnRule)) > MOST_RULES:
        raise Refused(_("A campaign holds at most {limit} rules of its own.").format(limit=MOST_RULES))
