"""Initiative: two attributes added up, highest first."""

from collections.abc import Mapping

from systems.cortex.options import Options
from systems.cortex.rules.plot_points import points_for
from systems.cortex.rules.traits import Attribute

INITIATIVE = (Attribute.AGILITY, Attribute.ALERTNESS)


def first_to_act(initiatives: Mapping[str, int]) -> list[str]:
    """Whoever has the highest initiative. Those who tie act at the same instant."""
    highest = max(initiatives.values(), default=0)
    return [fighter for fighter, initiative in initiatives.items() if initiative == highest]


def points_to_overtake(own: int, rival: int, options: Options) -> int:
    """The plot points that put an initiative ahead of a rival's, rather than level with it."""
    return points_for(rival + 1 - own, options)
