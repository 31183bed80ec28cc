"""What the turn order is given, and the strip that stands in for it outside a fight."""

from functools import cache
from typing import Any

from systems.cortex.options import Options
from systems.cortex.rules.combat.cover import Cover
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.harm.wounds import Condition
from systems.cortex.rules.healing.natural import HOURS_PER_DAY
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.clock import Clock
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import View


@resolver.page(Fight)
def fight_page(fight: Fight, view: View[Options]) -> dict[str, Any]:
    return {"labels": {word.value: word for word in (*Posture, *Cover, *Condition)}}


@resolver.page(Clock)
def clock_page(clock: Clock, view: View[Options]) -> dict[str, Any]:
    days, hours = divmod(clock.hours, HOURS_PER_DAY)

    def in_peril() -> list[Character]:
        return [each for each in view.all(Character) if (each.wounds or each.stun) and (each.dying or each.reeling)]

    return {"day": days + 1, "hours": hours, "in_peril": cache(in_peril)}
