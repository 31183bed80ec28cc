"""Living off the land, which wears it out."""

from systems.siege.d20 import Check, Outcome, Term, check_of
from systems.siege.sieges.fortress import UNIT_APPETITE
from systems.siege.sieges.state import Fate, Foray, Land, News, Side, State

ZONE_PENALTIES = {1: 0, 2: -2, 3: -5}
FORAGES_BORNE = {1: 3, 2: 5}
"""How many rolls take a zone from this level to the next."""
ADJACENT_PENALTY = -3
FORAGE_TERMS = (Term.ZONE, Term.DISTANCE, Term.ARMY_SIZE, Term.FORTRESS, Term.MODIFIER)


def forage_modifiers(state: State, foray: Foray) -> tuple[int, ...]:
    """In the order of `FORAGE_TERMS`."""
    size = (len(state.besiegers.companies) - 1) // 5
    distance = ADJACENT_PENALTY if foray.adjacent else 0
    return ZONE_PENALTIES[foray.land.level], distance, -size, state.forage_modifier, foray.modifier


def forage_check(state: State, foray: Foray) -> Check:
    return check_of(sum(forage_modifiers(state, foray)), foray.skilled)


def gather(state: State, foray: Foray, fate: Fate) -> tuple[Outcome, int]:
    outcome = fate.test_forage(forage_check(state, foray), foray)
    supplies = state.customs.forage_days[outcome] * UNIT_APPETITE * len(state.besiegers.companies)
    state.besiegers.supplies += supplies
    state.foraged = True
    fate.gathered(supplies)
    _wear(foray.land, fate)
    return outcome, supplies


def _wear(land: Land, fate: Fate) -> None:
    land.forages += 1
    if land.level in FORAGES_BORNE and land.forages >= FORAGES_BORNE[land.level]:
        land.level, land.forages = land.level + 1, 0
        fate.tell(News.ZONE_WORN, Side.BESIEGERS, land.level, land.id)
