"""Fire, which burns on every action. Its wounds heal like any other."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HAZARDS


class FireSize(Word, code="skull_and_bones.FireSize"):
    TORCH = "torch", pgettext_lazy("skull_and_bones", "A torch")
    CAMPFIRE = "campfire", pgettext_lazy("skull_and_bones", "A campfire")
    BLAZE = "blaze", pgettext_lazy("skull_and_bones", "A blaze")


MAX_FIRE_DAMAGE = 20
"""The most that a sheet holds, under any house rule."""
FIRE_DAMAGE = HAZARDS.figure(
    "fire",
    {FireSize.TORCH: 1, FireSize.CAMPFIRE: 2, FireSize.BLAZE: 3},
    _("Fire damage each action"),
    1,
    MAX_FIRE_DAMAGE,
)


def most_fire_damage(options: Options) -> int:
    """That of the fiercest fire."""
    return max(options[FIRE_DAMAGE].values())
