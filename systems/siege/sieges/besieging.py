"""What the besiegers do: forage, bombard and sap, once or as standing orders."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    Sum,
    Table,
    Text,
    View,
    field,
    first_of,
    listed,
    piece,
)
from systems.siege.armies.abilities import ENGINES, Ability
from systems.siege.armies.unit import Unit, abilities_among
from systems.siege.d20 import Check, Outcome, Term, explain
from systems.siege.secrecy import confide
from systems.siege.sieges.bombardment import SHOT_TERMS, batter, resistance, shot_check, shot_modifiers
from systems.siege.sieges.chronicle import Chronicle
from systems.siege.sieges.foraging import FORAGE_TERMS, forage_check, forage_modifiers, gather
from systems.siege.sieges.muster import foray_of, muster, mustered, shot_of, standing_units, write_land
from systems.siege.sieges.siege import Figure, Siege, SiegeParams
from systems.siege.sieges.state import Foray, Shot, Side, State, Target
from systems.siege.sieges.zone import Zone
from systems.siege.system import Options, resolver

SAPS = Message("siege.saps", _("{name} undermines the walls: engines roll at +2 against them."))


def _besieging(view: View[Options], draft: Draft, ability: Ability | None = None) -> Sequence[Option]:
    siege = view.find(draft.get("siege"), Siege)
    units = standing_units(view, siege, Side.BESIEGERS) if siege else []
    own = [unit for unit in units if unit.controlled_by(view.caller)]
    return listed(unit for unit in own if not ability or ability in unit.all_abilities(view))


def engines(view: View[Options], draft: Draft) -> Sequence[Option]:
    return abilities_among(view, draft.get("unit") or draft.get("gunner"), ENGINES)


def best_engine(view: View[Options], draft: Draft) -> Ability | None:
    return max((Ability(option.value) for option in engines(view, draft)), key=ENGINES.__getitem__, default=None)


def _best_gunner(view: View[Options], draft: Draft) -> str | None:
    def damage(key: str) -> int:
        return shot_of(view.get(key, Unit), Target.WALLS, best_engine(view, {"unit": key})).damage

    return max((option.value for option in _besieging(view, draft)), key=damage, default=None)


def zones(view: View[Options], draft: Draft) -> Sequence[Option]:
    """The richest first."""
    ranked = sorted(view.all(Zone), key=lambda zone: zone.level)
    return [Option(zone.id, f"{zone.name} · {zone.condition().label}") for zone in ranked]


def besieger(label: Text, default: Any = ..., needing: Ability | None = None, **traits: Any) -> Any:
    """A param naming one of the caller's besieging units."""
    return piece(Unit, label, default, choices=partial(_besieging, ability=needing), **{"acts": True, **traits})


def sent(view: View[Options], siege: Siege, key: str, engine: Ability | None = None) -> Unit:
    siege.require_command(view.caller, Side.BESIEGERS)
    unit = view.get(key, Unit)
    if unit.id not in siege.besiegers.units:
        raise Refused(gettext("{name} is not among the besiegers.").format(name=unit.name))
    unit.require_standing()
    if engine:
        unit.require_ability(view, engine)
    return unit


def aimed(view: View[Options], siege: Siege, key: str, target: Target, engine: Ability | None) -> Unit:
    if engine and engine not in ENGINES:
        raise Invalid(gettext("This ability is not a siege engine."), field="ability")
    if engine is Ability.BATTERING_RAM and target is Target.TOWN:
        raise Invalid(gettext("A ram only works against a gate."), field="target")
    return sent(view, siege, key, engine)


def _explain(view: View[Options], unit: Unit, check: Check, terms: Iterable[tuple[int, Term]]) -> None:
    total = Sum()
    for value, term in terms:
        total = total.plus(value, term)
    explain(view, check, total, to=unit.readers())


class ForageParams(SiegeParams):
    unit: Id = besieger(
        pgettext_lazy("siege", "Unit"), suggest=first_of(partial(_besieging, ability=Ability.LIVE_OFF_THE_LAND))
    )
    zone: Id = piece(Zone, pgettext_lazy("siege", "Zone"), choices=zones)
    adjacent: bool = field(False, _("A neighbouring zone, further away (−3)"))
    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-20, le=20, more=True)


class Foraged(Model):
    modifier: int
    outcome: Outcome
    supplies: int


def _foray(view: View[Options], siege: Siege, state: State, params: ForageParams) -> Foray:
    unit = sent(view, siege, params.unit)
    foray = foray_of(view, unit, view.get(params.zone, Zone), adjacent=params.adjacent, modifier=params.modifier)
    _explain(view, unit, forage_check(state, foray), zip(forage_modifiers(state, foray), FORAGE_TERMS, strict=True))
    return foray


def forage_odds(view: View[Options], params: ForageParams) -> Odds:
    siege = view.get(params.siege, Siege)
    state = muster(view, siege)
    return forage_check(state, _foray(view, siege, state, params)).odds()


@resolver.action(pgettext_lazy("siege", "Forage"), id="forage", odds=forage_odds)
def forage(table: Table[Options], params: ForageParams) -> Foraged:
    """Send one unit to feed the besieging army, once a day. Every roll wears the zone."""
    siege = table.get(params.siege, Siege)
    chronicle = Chronicle(table, siege)
    with mustered(table, siege) as state:
        foray = _foray(table, siege, state, params)
        if state.foraged:
            raise Refused(gettext("The army has already foraged today."))
        modifier = forage_check(state, foray).modifier
        outcome, supplies = gather(state, foray, chronicle)
    write_land(table, foray.land)
    confide(table, chronicle.foraging_seen_by)
    return Foraged(modifier=modifier, outcome=outcome, supplies=supplies)


class BombardParams(SiegeParams):
    unit: Id = besieger(pgettext_lazy("siege", "Unit"), suggest=_best_gunner)
    target: Target = field(Target.WALLS, pgettext_lazy("siege", "Target"), public=True)
    ability: Ability | None = field(None, pgettext_lazy("siege", "Engine"), choices=engines, suggest=best_engine)
    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-20, le=20, more=True)


class Bombarded(Model):
    outcome: Outcome = field(..., public=True)
    damage: int = field(..., public=True)


def _shot(view: View[Options], siege: Siege, state: State, params: BombardParams) -> Shot:
    unit = aimed(view, siege, params.unit, params.target, params.ability)
    shot = shot_of(unit, params.target, params.ability, params.modifier)
    _explain(view, unit, shot_check(state, shot), zip(shot_modifiers(state, shot), SHOT_TERMS, strict=True))
    return shot


def bombard_odds(view: View[Options], params: BombardParams) -> Odds:
    siege = view.get(params.siege, Siege)
    state = muster(view, siege)
    return shot_check(state, _shot(view, siege, state, params)).odds()


@resolver.action(pgettext_lazy("siege", "Bombard"), id="bombard", odds=bombard_odds)
def bombard(table: Table[Options], params: BombardParams) -> Bombarded:
    """One roll a day: the unit's attack plus its engine's bonus, doubled on a triumph."""
    siege = table.get(params.siege, Siege)
    with mustered(table, siege) as state:
        shot = _shot(table, siege, state, params)
        if state.bombarded:
            raise Refused(gettext("The fortress has already been bombarded today."))
        if not resistance(state, shot.target):
            raise Refused(gettext("Nothing is left standing there."), field="target")
        outcome, damage = batter(state, shot, Chronicle(table, siege))
    return Bombarded(outcome=outcome, damage=damage)


class SapParams(SiegeParams):
    unit: Id = besieger(pgettext_lazy("siege", "Unit"), needing=Ability.SAP)


@resolver.action(pgettext_lazy("siege", "Dig a sap"), id="sap", help=_("It takes a unit with the Sap ability."))
def sap(table: Table[Options], params: SapParams) -> None:
    """Undermine the walls. Siege engines roll at +2 against them and the gate, until the breach."""
    siege = table.get(params.siege, Siege)
    unit = sent(table, siege, params.unit, Ability.SAP)
    if siege.sapped or not siege.walls:
        raise Refused(gettext("There is no wall left to undermine."))
    siege.sapped = True
    confide(table, siege.sees(Side.BESIEGERS, Figure.ORDERS))
    table.say(SAPS(name=unit))
