"""The rescue of a dying envoy. It turns every light token, and no motivation or history box can stand in."""

from systems.chill.rules.harm.injuries import INJURIES, Health, Injury
from systems.chill.rules.tokens import Side

FEWEST_TOKENS_FOR_RESCUE = 1
STAMINA_AFTER_RESCUE = 0
INJURY_AFTER_RESCUE = Injury.CRITICAL


def may_be_rescued(side: Side, health: Health) -> bool:
    """Our ruling: anyone dying who is on the light side, even an ally whom the GM plays."""
    return side is Side.LIGHT and health.dying


def can_afford_rescue(light_tokens: int) -> bool:
    """Whether there are enough light tokens to turn."""
    return light_tokens >= FEWEST_TOKENS_FOR_RESCUE


def after_rescue(health: Health) -> Health:
    """A lethal injury becomes an open critical one, with no stamina left, so first aid is still needed.

    Our ruling: someone who is saved from bleeding to death as the scene ends is stabilised.
    """
    if Injury.LETHAL not in health.injuries:
        return health._replace(stabilised=True)
    others = [injury for injury in health.injuries if injury is not Injury.LETHAL]
    return Health(STAMINA_AFTER_RESCUE, INJURIES.with_ticked(INJURY_AFTER_RESCUE, others), stabilised=False)
