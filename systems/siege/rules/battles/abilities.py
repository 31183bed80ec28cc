"""How the abilities that are not attacks are used in a battle: with a roll or without, on whom, and for what mark."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.siege.options import Options
from systems.siege.rules.armies.abilities import (
    BRACE_UNITS,
    CAMOUFLAGE_BONUS,
    GIVE_ADVANTAGE,
    RALLY_BELOW_PERCENT,
    Ability,
)
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.battles.squares import touching
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.book import ABILITIES
from systems.siege.rules.rolls import Outcome

FORMATIONS = (Ability.SQUARE, Ability.WEDGE, Ability.PHALANX, Ability.SKIRMISH)
UNROLLED_ABILITIES = (*FORMATIONS, Ability.SHIELD_WALL, Ability.FIELD_FORTIFICATION, Ability.COVERING_FIRE, Ability.SAP)
UNROLLED_MARKS = {Ability.SHIELD_WALL: Mark.SHIELDED, Ability.COVERING_FIRE: Mark.COVERED}
ROLLED_ABILITIES = {
    Ability.RALLY: (Mark.RALLIED, Mark.REGROUPING),
    Ability.ORDERLY_RETREAT: (Mark.RETREATING,),
    Ability.BRACE: (Mark.BRACED,),
    Ability.CAMOUFLAGE: (Mark.CONCEALED,),
    Ability.FIFTH_COLUMN: (Mark.INFILTRATED,),
    Ability.KEEP_ORDER: (Mark.ORDERLY,),
    Ability.LIVE_OFF_THE_LAND: (Mark.PROVISIONED,),
}
"""With the marks that each leaves when it works."""
WORKS_FROM = ABILITIES.figure(
    "works_from",
    dict.fromkeys(ROLLED_ABILITIES, Outcome.PARTIAL) | {Ability.RALLY: Outcome.SUCCESS, Ability.BRACE: Outcome.SUCCESS},
    _("Worst outcome with which an ability works"),
)
HIDDEN_MANOEUVRES = (Ability.CAMOUFLAGE, Ability.FIFTH_COLUMN)

MOST_TARGETS: dict[Ability, int | None] = {
    Ability.FIELD_FORTIFICATION: 9,  # the unit's square, and the eight around it
    Ability.COVERING_FIRE: 1,
    Ability.RALLY: 1,
    Ability.ORDERLY_RETREAT: None,
    Ability.BRACE: None,  # see `BRACE_UNITS`
    Ability.FIFTH_COLUMN: 1,
}
"""The abilities that designate units, with how many if there is a limit. The others apply to their user alone."""


class UnitOnField(NamedTuple):
    id: str
    side: Faction
    square: str
    marks: Collection[Mark]
    hit_points: int
    max_hit_points: int


def most_targets(ability: Ability, options: Options) -> int | None:
    """How many units an ability applies to at once, if there is a limit."""
    return options[BRACE_UNITS] if ability is Ability.BRACE else MOST_TARGETS.get(ability, 1)


def can_designate(ability: Ability, user: UnitOnField, target: UnitOnField, options: Options) -> bool:
    """Whether an ability can apply to this target, which may be its user."""
    itself, allied = target.id == user.id, target.side is user.side
    match ability:
        case Ability.FIELD_FORTIFICATION:
            return allied and touching(user.square, target.square)
        case Ability.COVERING_FIRE:
            return allied and not itself
        case Ability.RALLY:
            return allied and 100 * target.hit_points < options[RALLY_BELOW_PERCENT] * target.max_hit_points
        case Ability.ORDERLY_RETREAT:
            return allied
        case Ability.BRACE:
            return allied and Mark.CHARGED in target.marks
        case Ability.FIFTH_COLUMN:
            return itself or not allied
    return itself


def with_ability(attempt: Attempt, ability: Ability, options: Options) -> Attempt:
    """The roll for one of the `ROLLED_ABILITIES`."""
    return attempt._replace(
        terms=attempt.terms.plus(options[CAMOUFLAGE_BONUS] if ability is Ability.CAMOUFLAGE else 0, ability),
        advantage=attempt.advantage or ability in GIVE_ADVANTAGE,
    )


def ability_works(ability: Ability, outcome: Outcome, options: Options) -> bool:
    """Whether its roll was good enough."""
    return outcome.rank <= options[WORKS_FROM][ability].rank


def leaving_takes_ability(formation: Ability | None) -> bool:
    """Only leaving a square does: else a unit could leave it, attack and form it again, every turn."""
    return formation is Ability.SQUARE
