"""The rescue of a dying envoy. It turns every light token, and no motivation or history box can stand in."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import HARM, book
from systems.chill.rules.harm.injuries import INJURIES, Health, Injury
from systems.chill.rules.tokens import Side

FEWEST_TOKENS_FOR_RESCUE = HARM.figure("rescue_tokens", 1, _("Fewest light tokens that save a life"), 1, 99)
STAMINA_AFTER_RESCUE = HARM.figure("rescue_stamina", 0, _("Stamina left after a rescue, at most"), 0, 999)
INJURY_AFTER_RESCUE = HARM.figure("rescue_injury", Injury.CRITICAL, _("Injury left after a rescue"))


@book.check
def _a_rescue_saves(options: Options) -> None:
    if options[INJURY_AFTER_RESCUE] is Injury.LETHAL:
        raise ValueError(gettext("A rescue cannot leave a lethal injury."))


def may_be_rescued(side: Side, health: Health) -> bool:
    """Our ruling: anyone dying who is on the light side, even an ally whom the GM plays."""
    return side is Side.LIGHT and health.dying


def can_afford_rescue(light_tokens: int, options: Options) -> bool:
    """Whether there are enough light tokens to turn."""
    return light_tokens >= options[FEWEST_TOKENS_FOR_RESCUE]


def after_rescue(health: Health, options: Options) -> Health:
    """A lethal injury becomes an open critical one, with no stamina left, so first aid is still needed.

    Our ruling: someone who is saved from bleeding to death as the scene ends is stabilised.
    """
    if Injury.LETHAL not in health.injuries:
        return health._replace(stabilised=True)
    others = [injury for injury in health.injuries if injury is not Injury.LETHAL]
    return health._replace(
        stamina=min(health.stamina, options[STAMINA_AFTER_RESCUE]),
        injuries=INJURIES.with_ticked(options[INJURY_AFTER_RESCUE], others),
        stabilised=False,
    )
