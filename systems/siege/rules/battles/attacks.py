"""What an attack reaches, what it rolls and what it deals. A shot's reach is a house rule: `ranged_reach`."""

from collections.abc import Collection
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from systems.resolver import Sum
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import (
    BOARDING_SUCCESS_FROM,
    EXTRA_DAMAGE,
    GIVE_ADVANTAGE,
    SAP_BONUS,
    SHIELD_WALL_FAILS_UP_TO,
    SKIRMISH_DAMAGE_STOPPED,
    Ability,
)
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.book import BATTLES
from systems.siege.rules.rolls import SCALE, Scale, Term, hits

MELEE_REACH = BATTLES.figure("melee_reach", 1, _("Reach of a blow, in squares"), 1, 20, ruling=True)
RESCUE_SPECIALITY = Speciality.CAVALRY

THROWING = (Ability.CATAPULT, Ability.TREBUCHET, Ability.SCORPION)
AT_CLOSE_QUARTERS = (Ability.CHARGE, Ability.TO_THE_RESCUE, Ability.BOARDING, Ability.RAMMING, Ability.BATTERING_RAM)
ATTACK_ABILITIES = (*AT_CLOSE_QUARTERS, Ability.PINCER, *THROWING)
BAR_ATTACKS = (Mark.REGROUPING, Mark.RETREATING)
"""A unit with one of these marks cannot attack. Nor can one in a square."""


def is_shot(ability: Ability | None, *, ranged: bool) -> bool:
    """Whether this attack is made from afar, by an engine or by a `ranged` unit."""
    return ability in THROWING or (ranged and ability not in AT_CLOSE_QUARTERS)


def reach_of(options: Options, *, shot: bool) -> int:
    """In squares."""
    return options.ranged_reach if shot else options[MELEE_REACH]


def hero_reach(options: Options, *, ranged: bool, dragon: bool) -> int | None:
    """How far a hero strikes from their unit's square, or None for anywhere, as their dragon does."""
    return reach_of(options, shot=ranged) if options.heroes_need_reach and not dragon else None


def hero_shoots(*, ranged: bool, dragon: bool) -> bool:
    """Whether a hero's strike is a shot, as a ranged unit's is. A dragon flies to its prey."""
    return ranged and not dragon


def attacking_with(attempt: Attempt, ability: Ability | None, options: Options) -> Attempt:
    """What a pincer, a boarding or a rescue does to the attack's roll."""
    scale = options[SCALE]
    if ability is Ability.BOARDING:
        least = options[BOARDING_SUCCESS_FROM]
        scale = scale._replace(partial_from=min(scale.partial_from, least), success_from=least)
    return attempt._replace(
        advantage=attempt.advantage or ability in GIVE_ADVANTAGE,
        scale=scale,
        sure=ability is Ability.TO_THE_RESCUE,
    )


def against_unit(attempt: Attempt, options: Options, *, cover: int, marks: Collection[Mark], shot: bool) -> Attempt:
    """What the target's cover and marks do to the roll. A shield wall overrides a boarding."""
    return attempt._replace(
        terms=attempt.terms.plus(-cover, Term.COVER),
        advantage=attempt.advantage or (shot and Mark.EXPOSED in marks),
        disadvantage=attempt.disadvantage or Mark.CONCEALED in marks,
        scale=_behind_shields(options) if Mark.SHIELDED in marks else attempt.scale,
    )


def _behind_shields(options: Options) -> Scale:
    scale, least = options[SCALE], options[SHIELD_WALL_FAILS_UP_TO] + 1
    return scale._replace(partial_from=max(scale.partial_from, least), success_from=max(scale.success_from, least))


def against_terrain(attempt: Attempt, engine: Ability | None, options: Options, *, sapped: bool) -> Attempt:
    """A sap helps engines, and no other attack."""
    return attempt._replace(terms=attempt.terms.plus(options[SAP_BONUS] if sapped and engine else 0, Term.SAP))


def attack_damage(
    attack: int,
    ability: Ability | None,
    target: Speciality,
    options: Options,
    *,
    formation: Ability | None = None,
    marks: Collection[Mark] = (),
    target_moved: bool = False,
) -> Sum:
    """What a success deals. `formation` and `marks` are the attacker's. No bonus applies to a rescue."""
    damage, extra = Sum.of(attack, Term.ATTACK), options[EXTRA_DAMAGE]
    match ability:
        case Ability.TO_THE_RESCUE:
            return damage
        case Ability.CHARGE:
            damage = damage.plus(extra[ability], ability)
            damage = damage.plus(extra[Ability.WEDGE] if formation is Ability.WEDGE else 0, Ability.WEDGE)
        case Ability.RAMMING if target is Speciality.NAVY:
            damage = damage.plus(extra[ability], ability)
        case Ability.SCORPION if not target_moved:
            damage = damage.plus(extra[ability], ability)
    return damage.plus(extra[Ability.BRACE] if Mark.BRACED in marks else 0, Ability.BRACE)


def past_formation(damage: int, formation: Ability | None, options: Options, *, shot: bool) -> int:
    """The damage that gets through the target's formation. Skirmishers stop their share after a triumph doubles it."""
    return max(damage - options[SKIRMISH_DAMAGE_STOPPED], 0) if shot and formation is Ability.SKIRMISH else damage


def chance_to_hit(attempt: Attempt, options: Options) -> Fraction:
    """The chance that an attack deals its damage."""
    return sum((chance for outcome, chance in attempt.odds().items() if hits(outcome, options)), Fraction())
