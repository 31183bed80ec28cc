"""Battering the walls, the gate or the town. The gate shares the walls' resistance."""

from systems.siege.armies.abilities import SAP_BONUS
from systems.siege.d20 import BLOWS, Check, Outcome, Term, check_of
from systems.siege.sieges.state import Fate, News, Shot, Side, State, Target

SHOT_TERMS = (Term.SAP, Term.FORTRESS, Term.MODIFIER)


def resistance(state: State, target: Target) -> int:
    return state.town if target is Target.TOWN else state.walls


def shot_modifiers(state: State, shot: Shot) -> tuple[int, ...]:
    """In the order of `SHOT_TERMS`."""
    sapped = state.sapped and shot.engine and shot.target is not Target.TOWN
    return SAP_BONUS if sapped else 0, state.bombard_modifier, shot.modifier


def shot_check(state: State, shot: Shot) -> Check:
    return check_of(sum(shot_modifiers(state, shot)))


def batter(state: State, shot: Shot, fate: Fate) -> tuple[Outcome, int]:
    outcome = fate.test_shot(shot_check(state, shot), shot)
    damage = shot.damage * BLOWS[outcome]
    left = max(resistance(state, shot.target) - damage, 0)
    state.bombarded = True
    fate.battered(shot.target, damage)
    if shot.target is Target.TOWN:
        state.town = left
    else:
        state.walls, state.sapped = left, state.sapped and left > 0
    if not left:
        fate.tell(News.TOWN_RAZED if shot.target is Target.TOWN else News.BREACH, Side.DEFENDERS)
    return outcome, damage
