"""What the templates of a fight draw. Costs are in halves of an action."""

from typing import Any

from systems.arcane.actions.action_system.costs import with_cost
from systems.arcane.options import Options
from systems.arcane.rules.action_system import (
    ACTION_COSTS,
    ACTION_PER_ROUND,
    ATTACK_PACES,
    REACTION_PER_ROUND,
    SPELL_PACE,
    UPKEEP_PACE,
    WHOLE,
    Pace,
    deeds_at,
)
from systems.arcane.sheets.fight import Fight
from systems.arcane.system import resolver
from systems.resolver import View


@resolver.page(Fight)
def fight_page(fight: Fight, view: View[Options]) -> dict[str, Any]:
    options = view.options
    costs = options[ACTION_COSTS]
    groups = [
        {"label": with_cost(pace, pace, options), "cost": costs[pace], "deeds": deeds_at(pace, options)}
        for pace in Pace
    ]
    return {
        "may_count": options.action_economy,
        "action_per_round": options[ACTION_PER_ROUND],
        "reaction_per_round": options[REACTION_PER_ROUND],
        "deeds": [group for group in groups if group["deeds"]],
        "attack_cost": min(costs[pace] for pace in options[ATTACK_PACES].values()),
        "spell_cost": costs[options[SPELL_PACE]],
        "upkeep_cost": costs[options[UPKEEP_PACE]],
        "upkeep_in_actions": _in_actions(costs[options[UPKEEP_PACE]]),
    }


def _in_actions(halves: int) -> str:
    wholes, half = divmod(halves, WHOLE)
    return f"{wholes or ''}½" if half else str(wholes)
