"""The GM's dialogs for effort and rest, and the usual fatigue costs of any action."""

from systems.arcane.actions.characters import living_party
from systems.arcane.actions.fatigue import RestParams, TireParams
from systems.arcane.actions.params import GroupParams
from systems.resolver import hint, number_chips

FATIGUE_COSTS = number_chips(0, 1, 2, 3)
POINTS = number_chips(1, 2, 3, 5)

hint(GroupParams, "characters", suggest=lambda view, draft: [each.id for each in living_party(view)])
hint(TireParams, "points", chips=POINTS)
hint(RestParams, "points", chips=POINTS)
