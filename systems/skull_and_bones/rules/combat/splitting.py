"""Several foes. A defender faces them all with one roll; an attacker faces one, or splits the pool between several."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import COMBAT
from systems.skull_and_bones.rules.guns.figures import WeaponFigures

FEWEST_DICE_PER_TARGET = COMBAT.figure("split", 1, _("Fewest dice for each target of a split attack"), 1, 5)


def must_split(weapon: WeaponFigures, targets: int) -> bool:
    """A burst or a blast is one roll against all. Any other attack needs dice for each target."""
    return targets > 1 and not (weapon.rate or weapon.bands)


def split_dice(dice: int, targets: Sequence[str], asked: Mapping[str, int]) -> list[int]:
    """The dice for each target: as the attacker asked or, if that does not add up, dealt out evenly."""
    shares = [asked.get(target, 0) for target in targets]
    return shares if sum(shares) == dice else [len(range(place, dice, len(shares))) for place in range(len(shares))]


def is_valid_split(dice: int, targets: Sequence[str], asked: Mapping[str, int], options: Options) -> bool:
    """Whether the whole pool is dealt out, and every target gets enough of it. Asking nothing deals it evenly."""
    adds_up = not asked or (set(asked) == set(targets) and sum(asked.values()) == dice)
    return adds_up and min(split_dice(dice, targets, asked)) >= options[FEWEST_DICE_PER_TARGET]
