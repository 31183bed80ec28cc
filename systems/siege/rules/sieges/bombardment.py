"""Battering the walls, the gate or the town, once a day. The gate shares the walls' resistance."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Sum
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import SAP_BONUS, Ability, engine_damage
from systems.siege.rules.book import FORTS
from systems.siege.rules.rolls import SCALE, Check, Outcome, Term, check_of, damage_on, sum_of
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import Shot, Side, SiegeState, Target

MOST_RESISTANCE = 999
WALLS_RESISTANCE = FORTS.figure("walls", 10, _("Resistance of the walls"), 1, MOST_RESISTANCE)
"""They are breached at 0."""
TOWN_RESISTANCE = FORTS.figure("town", 10, _("Resistance of the town"), 1, MOST_RESISTANCE)
SECOND_WALL_RESISTANCE = FORTS.figure("second_wall", 5, _("Resistance suggested for a second wall"), 1, 30)
"""The text's example of what a feature may add."""


def shot_of(
    unit: str, attack: int, target: Target, engine: Ability | None, options: Options, modifier: int = 0
) -> Shot:
    """A unit's bombardment. A ram always strikes the gate, the only part of the walls that it can harm."""
    if engine is Ability.BATTERING_RAM:
        target = Target.GATE
    damage = engine_damage(attack, engine, options, gate=target is Target.GATE)
    return Shot(unit, target, damage, engine, modifier)


def can_aim_at(target: Target, engine: Ability | None) -> bool:
    """A ram cannot reach the town."""
    return not (engine is Ability.BATTERING_RAM and target is Target.TOWN)


def resistance_left(state: SiegeState, target: Target) -> int:
    """The damage that a target can still take."""
    return state.town if target is Target.TOWN else state.walls


def _modifiers(state: SiegeState, shot: Shot) -> tuple[int, ...]:
    sapped = state.sapped and shot.engine and shot.target is not Target.TOWN
    return state.options[SAP_BONUS] if sapped else 0, state.bombard_modifier, shot.modifier


def shot_terms(state: SiegeState, shot: Shot) -> Sum:
    """The roll's modifiers, with their labels."""
    return sum_of(_modifiers(state, shot), (Term.SAP, Term.FORTRESS, Term.MODIFIER))


def shot_check(state: SiegeState, shot: Shot) -> Check:
    """The roll. It adds up bare numbers, since a forecast has no time for labels."""
    return check_of(state.options[SCALE], sum(_modifiers(state, shot)))


def batter(state: SiegeState, shot: Shot, referee: Referee) -> tuple[Outcome, int]:
    """Rolls the day's bombardment, as an attack. Returns the outcome, and the damage dealt."""
    outcome = referee.roll_shot(shot_check(state, shot), shot)
    damage = damage_on(outcome, shot.damage, state.options)
    state.bombarded = True
    referee.tell_damage(shot.target, damage)
    if shot.target is Target.TOWN:
        state.town -= damage
        if state.town <= 0:
            state.town = 0
            referee.tell(News.TOWN_RAZED, Side.DEFENDERS)
    else:
        state.walls -= damage
        if state.walls <= 0:
            state.walls, state.sapped = 0, False
            referee.tell(News.BREACH, Side.DEFENDERS)
    return outcome, damage
