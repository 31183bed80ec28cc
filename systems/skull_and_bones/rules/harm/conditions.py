"""How hurt someone looks. This is ours, so that players can size up a foe whose sheet they cannot read."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HARM

BADLY_HURT_SHARE = HARM.figure(
    "badly_hurt", 50, _("Percentage of points left at which one looks badly hurt"), 0, 100, ruling=True
)
"""Of the attributes' points: with this much left or less, a character looks badly hurt."""


class Condition(Word, code="skull_and_bones.Condition"):
    UNHURT = "unhurt", pgettext_lazy("skull_and_bones", "Unhurt")
    HURT = "hurt", pgettext_lazy("skull_and_bones", "Hurt"), "mixed"
    BADLY_HURT = "badly_hurt", pgettext_lazy("skull_and_bones", "Badly hurt"), "bad"
    SPENT = "spent", pgettext_lazy("skull_and_bones", "Barely standing"), "awful"
    DYING = "dying", pgettext_lazy("skull_and_bones", "Dying"), "awful"
    DEAD = "dead", pgettext_lazy("skull_and_bones", "Dead"), "awful"
    BANISHED = "banished", pgettext_lazy("skull_and_bones", "Banished"), "great"


def standing_condition(left: int, full: int, options: Options) -> Condition:
    """The condition of someone who is still up, from the points of all four attributes."""
    if left == full:
        return Condition.UNHURT
    if left == 0:
        return Condition.SPENT
    return Condition.BADLY_HURT if left * 100 <= full * options[BADLY_HURT_SHARE] else Condition.HURT
