"""Putting pieces away: they keep all that they hold, but leave the table's page until they are brought back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver import CharacterSheet, Message, Sheet, Table, Tracker, field

PUT_AWAY = Message("table.put_away", _("The GM archives {names}."), place="quiet")
BROUGHT_BACK = Message("table.brought_back", _("The GM brings back {names}."), place="quiet")


class Archivable(Sheet):
    """A kind that is pinned to the table's page until it is put away, as a character is."""

    archived: bool = field(False, _("Put away"), gm_only=True)


def fighting(table: Table[Any]) -> set[str]:
    return {fighter for fight in table.all(Tracker) for fighter in fight.fighter_ids()}


def set_archived(table: Table[Any], sheets: Sequence[Archivable | CharacterSheet], archived: bool) -> None:
    """A line is hidden with any piece that it names, so those that the same people know of share one."""
    by_audience: dict[object, list[Sheet]] = {}
    for sheet in sheets:
        sheet.archived = archived
        by_audience.setdefault(sheet.known_to(), []).append(sheet)
    for named in by_audience.values():
        table.say((PUT_AWAY if archived else BROUGHT_BACK)(names=named))


def put_away_the_dead(table: Table[Any]) -> None:
    """Never a player's character, nor anyone in a fight that goes on."""
    spared = fighting(table)
    npcs = (each for each in table.all(CharacterSheet) if not (each.for_a_player or each.archived))
    set_archived(table, [each for each in npcs if each.is_dead() and each.id not in spared], True)
