"""What a hand edit may not do to a sheet."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from systems.chill.options import Options
from systems.chill.rules.harm.injuries import Health, Injury
from systems.chill.rules.skills import SKILLS, skill_named
from systems.chill.sheets.rows import HistoryEntry
from systems.resolver import Forbidden, Invalid


def skill_key(name: str, held: Collection[str], options: Options, path: str) -> str:
    """The key of the skill that an edit names. One that the sheet already `held` may have left the table's list."""
    if skill := skill_named(name, options):
        return skill.key
    if name in held:
        return name
    names = ", ".join(str(skill.label) for skill in options[SKILLS].values())
    raise Invalid(_("“{name}” is not one of this table's skills: {names}.").format(name=name, names=names), field=path)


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
