"""Acting together: a helper lends a die and, if a Docteur, activates virtues and vices on someone else's roll.

A helper has free activations of their own, whatever the roller has done, and pays for further ones as the roller does.
"""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import ROLLING
from systems.skull_and_bones.rules.rolls.rerolls import rerolled_places
from systems.skull_and_bones.rules.traits import Nature

HELPER_DICE = ROLLING.figure("helper_dice", 1, _("Dice lent by a helper with a useful talent"), 1, 5)
HELPER_REROLLS = ROLLING.figure("helper_rerolls", 1, _("Dice rerolled by a helper's activation"), 1, 10)


def may_activate_for_another(helper: Nature) -> bool:
    """Only a Docteur helps with virtues and vices."""
    return helper is Nature.DOCTOR


def helper_rerolled_places(faces: Sequence[int], rating: int, options: Options) -> list[int]:
    """The positions of the dice that a helper rerolls, among those up to the rating. Our ruling: the lowest."""
    return sorted(rerolled_places(faces, rating), key=lambda place: faces[place])[: options[HELPER_REROLLS]]
