"""What a player may not change by hand on their own sheet."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from systems.chill.rules.harm.injuries import Health, Injury
from systems.chill.sheets.rows import HistoryEntry
from systems.resolver import Forbidden


def guard_life(before: Health, after: Health) -> None:
    """An edit is no way round first aid, or round the price of a rescue."""
    if before.bleeding and after.stabilised:
        raise Forbidden(_("It takes first aid, or the GM, to stabilise someone."), field="data.stabilised")
    lethal_cleared = Injury.LETHAL in before.injuries and Injury.LETHAL not in after.injuries
    if before.dying and (lethal_cleared or not after.dying):
        raise Forbidden(_("Only the GM can heal someone who is dying."), field="data.injuries")


def guard_gms_boxes(before: Sequence[HistoryEntry], after: Sequence[HistoryEntry]) -> None:
    """An entry is known by its text or, once reworded, by its place. A new one starts with the GM's box free."""
    for place, entry in enumerate(after):
        same = [each for each in before if each.text == entry.text]
        reworded = before[place : place + 1] if len(before) == len(after) else []
        if entry.used_by_gm not in [each.used_by_gm for each in same or reworded or [HistoryEntry()]]:
            raise Forbidden(_("Only the GM ticks the GM's boxes."), field="data.history")
