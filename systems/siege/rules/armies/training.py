"""Ranks of experience, and the abilities that an army unlocks for a whole speciality."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from systems.siege.options import Options, read_prerequisites
from systems.siege.rules.armies.abilities import ENGINES, Ability
from systems.siege.rules.armies.units import Experience, Speciality
from systems.siege.rules.book import ARMIES

RANKS_A_BATTLE = ARMIES.figure("ranks_a_battle", 1, _("Ranks gained by surviving a battle"), 0, 10)
ABILITIES_A_BATTLE = ARMIES.figure("abilities_a_battle", 1, _("Abilities earned by a speciality in a battle"), 0, 5)
"""A hero may also give up a new ability of their own for one, once a game night."""


MOST_RANKS = 20
PROMOTIONS = {Experience.GREEN: Experience.TRAINED, Experience.TRAINED: Experience.VETERAN}
RANKS_TO_BECOME = ARMIES.figure(
    "promotions", {Experience.TRAINED: 1, Experience.VETERAN: 2}, _("Ranks needed for a promotion"), 1, MOST_RANKS
)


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


def ranks_needed(experience: Experience, options: Options) -> int | None:
    """How many ranks lead to the next experience, if there is one."""
    return options[RANKS_TO_BECOME][PROMOTIONS[experience]] if experience in PROMOTIONS else None


def after_rank(experience: Experience, ranks: int, options: Options) -> tuple[Experience, int]:
    """The experience and ranks of a unit that is not yet veteran, once it has gained a rank."""
    promoted = PROMOTIONS[experience]
    return (experience, ranks + 1) if ranks + 1 < options[RANKS_TO_BECOME][promoted] else (promoted, 0)


def missing_prerequisites(options: Options, ability: Ability, known: Collection[Ability]) -> list[Ability]:
    """What the house rules want unlocked before this ability."""
    return [each for each in read_prerequisites(options.prerequisites).get(ability, []) if each not in known]
