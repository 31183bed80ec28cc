"""Ranks of experience, and the abilities that an army unlocks for a whole speciality."""

from collections.abc import Collection
from typing import NamedTuple

from systems.siege.options import Options, read_prerequisites
from systems.siege.rules.armies.abilities import ENGINES, Ability
from systems.siege.rules.armies.units import Experience, Speciality

RANKS_A_BATTLE = 1
"""For each unit that fought and survived."""
ABILITIES_A_BATTLE = 1
"""For each speciality that fought. A hero may also give up a new ability of their own for one, once a game night."""


class Promotion(NamedTuple):
    ranks: int
    to: Experience


PROMOTIONS = {
    Experience.GREEN: Promotion(ranks=1, to=Experience.TRAINED),
    Experience.TRAINED: Promotion(ranks=2, to=Experience.VETERAN),
}
MOST_RANKS = max(promotion.ranks for promotion in PROMOTIONS.values())

SUGGESTED_ABILITIES = {
    Speciality.INFANTRY: (
        Ability.SHIELD_WALL,
        Ability.SQUARE,
        Ability.PHALANX,
        Ability.BRACE,
        Ability.SKIRMISH,
        Ability.COVERING_FIRE,
        Ability.CAMOUFLAGE,
        Ability.RALLY,
        Ability.ORDERLY_RETREAT,
        Ability.KEEP_ORDER,
        Ability.FIFTH_COLUMN,
        Ability.LIVE_OFF_THE_LAND,
    ),
    Speciality.CAVALRY: (
        Ability.CHARGE,
        Ability.WEDGE,
        Ability.PINCER,
        Ability.TO_THE_RESCUE,
        Ability.LIVE_OFF_THE_LAND,
    ),
    Speciality.ENGINEERS: (*ENGINES, Ability.SAP, Ability.FIELD_FORTIFICATION),
    Speciality.NAVY: (Ability.BOARDING, Ability.RAMMING, Ability.SCORPION, Ability.CATAPULT),
}
"""The text's ability tree is lost, so any speciality may unlock any ability. These are offered first."""


def ranks_needed(experience: Experience) -> int | None:
    """How many ranks lead to the next experience, if there is one."""
    return PROMOTIONS[experience].ranks if experience in PROMOTIONS else None


def after_rank(experience: Experience, ranks: int) -> tuple[Experience, int]:
    """The experience and ranks of a unit that is not yet veteran, once it has gained a rank."""
    promotion = PROMOTIONS[experience]
    return (experience, ranks + 1) if ranks + 1 < promotion.ranks else (promotion.to, 0)


def missing_prerequisites(options: Options, ability: Ability, known: Collection[Ability]) -> list[Ability]:
    """What the house rules want unlocked before this ability."""
    return [each for each in read_prerequisites(options.prerequisites).get(ability, []) if each not in known]
