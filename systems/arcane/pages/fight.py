"""What the templates of a fight draw. Costs are in halves of an action."""

from typing import Any

from systems.arcane.options import Options
from systems.arcane.rules.action_system import (
    ACTION_COSTS,
    ATTACK_PACES,
    SPELL_PACE,
    UPKEEP_PACE,
    Manner,
    Pace,
    deeds_at,
)
from systems.arcane.sheets.fight import Fight
from systems.arcane.system import resolver
from systems.resolver import View


@resolver.page(Fight)
def fight_page(fight: Fight, view: View[Options]) -> dict[str, Any]:
    return {
        "may_count": view.options.action_economy,
        "deeds": [{"pace": pace, "cost": ACTION_COSTS[pace], "deeds": deeds_at(pace)} for pace in Pace],
        "attack_cost": ACTION_COSTS[ATTACK_PACES[Manner.QUICK]],
        "spell_cost": ACTION_COSTS[SPELL_PACE],
        "upkeep_cost": ACTION_COSTS[UPKEEP_PACE],
    }
