"""A round's actions: how many a fighter takes, what extra ones cost, and the postures that limit them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import ROUNDS
from systems.resolver import Word

ACTIONS_PER_ROUND = ROUNDS.figure("actions", 1, _("Actions in a round with no penalty"), 1, 5)
PENALTY_PER_EXTRA_ACTION = ROUNDS.figure("extra_action", 1, _("Steps lost for each extra action"), 0, 5)
"""In steps, on the skill of every action of the round."""


class Posture(Word, code="cortex.Posture"):
    NORMAL = "normal", pgettext_lazy("cortex", "Normal")
    BERSERK = "berserk", pgettext_lazy("cortex", "Berserk"), "awful"
    TOTAL_DEFENCE = "total_defence", pgettext_lazy("cortex", "Total defence"), "good"
    AIMING = "aiming", pgettext_lazy("cortex", "Aiming"), "great"

    def allows(self, *, violent: bool) -> bool:
        """Whether an action may be taken. A berserker takes only `violent` ones: attacks and charges."""
        return self is Posture.NORMAL or (violent and self is Posture.BERSERK)


DECLARED_POSTURES = (Posture.NORMAL, Posture.BERSERK, Posture.TOTAL_DEFENCE)
"""Aiming is not declared: it is an action of its own."""


def multiple_action_penalty(actions: int, options: Options) -> int:
    """The steps that every skill loses in a round of this many actions."""
    return options[PENALTY_PER_EXTRA_ACTION] * max(0, actions - options[ACTIONS_PER_ROUND])


def may_change_posture(current: Posture, wanted: Posture, *, defended: bool) -> bool:
    """A posture lasts until the round ends, and nobody goes berserk after defending."""
    if wanted is current:
        return True
    return current is Posture.NORMAL and not (wanted is Posture.BERSERK and defended)
