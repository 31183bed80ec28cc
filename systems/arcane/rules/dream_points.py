"""Dream points, which buy rerolls. They cannot change hands, and only the GM restores them."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.book import RESERVES
from systems.arcane.rules.rolls.outcomes import Outcome

STARTING_DREAM_POINTS = RESERVES.figure(
    "starting_dream_points", 3, _("Dream points of a new character"), 0, 20, ruling=True
)
REROLL_COST = RESERVES.figure("reroll_cost", 1, _("Dream points that a reroll costs"), 1, 20)


def can_reroll(points: int, outcome: Outcome, options: Options) -> bool:
    """Anything but a critical failure can be rolled again, as often as it is paid for."""
    return points >= options[REROLL_COST] and outcome is not Outcome.CRITICAL_FAILURE


def can_reroll_settled(points: int, outcome: Outcome, options: Options) -> bool:
    """Once a standard test stands, only a plain success can still be rolled again, for a wider margin."""
    return can_reroll(points, outcome, options) and outcome is Outcome.SUCCESS


def after_restoring(points: int, usual: int, given: int | None = None) -> int:
    """The GM gives some points, which may go past the `usual` number, or else refills up to that number."""
    return points + given if given else max(points, usual)


def can_reroll_npc(points: int, outcome: Outcome, options: Options) -> bool:
    """The pages do not stop to ask an NPC, so its plain failure can be rolled again after the fact too."""
    return can_reroll(points, outcome, options) and outcome is not Outcome.CRITICAL_SUCCESS
