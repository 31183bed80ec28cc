"""Falls and jumps, which a test softens with each success."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HAZARDS
from systems.skull_and_bones.rules.traits import Attribute, Nature


class Drop(NamedTuple):
    free_metres: int
    softened_by: int
    """The points taken off besides the test's successes."""
    most_successes: Mapping[Nature, int]
    """How many of them count. Our ruling: as many for a demon as for a Docteur."""


_COLUMNS = {
    "free_metres": _("Metres that do no harm"),
    "softened_by": _("Damage taken off"),
    "most_successes": _("Most successes that count"),
}
DAMAGE_PER_METRE = HAZARDS.figure("damage_per_metre", 1, _("Damage for each metre of a fall"), 0, 10)
SOFTENED_PER_SUCCESS = HAZARDS.figure("fall_success", 1, _("Damage of a fall stopped by each success"), 0, 10)
FALL_ATTRIBUTE = HAZARDS.figure("fall_attribute", Attribute.REACTIVE, _("Attribute to soften a fall"))
FALL = HAZARDS.figure(
    "fall",
    Drop(free_metres=0, softened_by=0, most_successes={Nature.HUMAN: 4, Nature.DOCTOR: 5, Nature.DEMON: 5}),
    pgettext_lazy("skull_and_bones", "Fall"),
    parts=_COLUMNS,
)
JUMP = HAZARDS.figure(
    "jump",
    Drop(free_metres=1, softened_by=1, most_successes={Nature.HUMAN: 3, Nature.DOCTOR: 4, Nature.DEMON: 4}),
    pgettext_lazy("skull_and_bones", "Jump"),
    parts=_COLUMNS,
)


def fall_damage(metres: float, successes: int, nature: Nature, options: Options, *, jump: bool) -> int:
    """The damage of a fall or a deliberate jump. Only whole metres count."""
    drop = options[JUMP if jump else FALL]
    softened = drop.softened_by + min(successes, drop.most_successes[nature]) * options[SOFTENED_PER_SUCCESS]
    return max(0, (int(metres) - drop.free_metres) * options[DAMAGE_PER_METRE] - softened)
