"""Where a unit can go and what it can hit, with the odds: for the board, and as a query."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Refused, View, field, piece, whole_percent
from systems.siege.actions.battles.attacks import damage_between
from systems.siege.actions.battles.demolition import aim_at_terrain, damage_to_terrain
from systems.siege.actions.battles.harm import damage_landing
from systems.siege.actions.battles.orders import order_for
from systems.siege.actions.battles.reach import attack_abilities, attack_squares, rescues_spent
from systems.siege.actions.battles.rolls import Rolling, attack_attempt, modified
from systems.siege.actions.occasions import ATTACK, DEMOLITION
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import ENGINES, Ability
from systems.siege.rules.battles.attacks import RESCUE_SPECIALITY, chance_to_hit
from systems.siege.rules.battles.powers import is_free_charge
from systems.siege.rules.battles.rolls import Attempt, plain_attempt
from systems.siege.rules.battles.squares import distance
from systems.siege.rules.rolls import Outcome, damage_on
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.system import resolver


class Opening(Model):
    """An attack within reach."""

    target: str | None = field(..., help=_("A unit, or null for terrain."))
    name: str
    square: str
    ability: Ability | None
    percent: int = field(..., help=_("The chance that it deals damage."))
    damage: int = field(..., help=_("What it deals on a success."))
    now: bool = field(..., help=_("Whether the caller can order it at once."))


class LegalMovesResult(Model):
    moves: list[str]
    openings: list[Opening]
    deeds: int
    abilities: int
    """What the caller can still have it do, this turn."""


def legal_moves_of(battlefield: Battlefield, troop: Troop) -> LegalMovesResult:
    legal = LegalMovesResult(moves=battlefield.moves(troop), openings=[], deeds=0, abilities=0)
    with suppress(Refused):
        turn = order_for(battlefield, troop)
        legal.deeds, legal.abilities = turn.deeds, turn.abilities
    legal.openings = [*_units_in_reach(battlefield, troop, legal), *_terrain_in_reach(battlefield, troop, legal)]
    return legal


def _percent(view: View[Options], rolling: Rolling, attempt: Attempt) -> int:
    with view.unexplained():
        return whole_percent(chance_to_hit(modified(view, rolling, attempt), view.options))


def _affordable(legal: LegalMovesResult, troop: Troop, ability: Ability | None) -> bool:
    if ability is Ability.TO_THE_RESCUE or is_free_charge(ability, troop.marks):
        return True
    return bool(legal.deeds or (ability and legal.abilities))


def _units_in_reach(battlefield: Battlefield, troop: Troop, legal: LegalMovesResult) -> Iterator[Opening]:
    unit, options = battlefield.unit(troop), battlefield.view.options
    abilities = attack_abilities(battlefield.view, unit, troop)
    if Ability.TO_THE_RESCUE in abilities and (
        unit.speciality is not RESCUE_SPECIALITY or rescues_spent(battlefield.view, unit)
    ):
        abilities.remove(Ability.TO_THE_RESCUE)
    for victim, ability in product(battlefield.troops_of(troop.side.enemy), (None, *abilities)):
        with suppress(Refused):
            origin = attack_squares(battlefield, troop, victim, ability)[0]
            damage = damage_between(battlefield, unit, battlefield.unit(victim), ability).total
            damage = damage_on(Outcome.SUCCESS, damage, options)
            attempt = attack_attempt(battlefield, troop, victim, ability, plain_attempt(options), origin)
            yield Opening(
                target=victim.unit,
                name=battlefield.unit(victim).name,
                square=victim.at,
                ability=ability,
                percent=_percent(battlefield.view, Rolling(ATTACK, unit, ability), attempt),
                damage=damage_landing(victim, damage, options, shot=unit.shoots(ability)),
                now=_affordable(legal, troop, ability),
            )


def _terrain_in_reach(battlefield: Battlefield, troop: Troop, legal: LegalMovesResult) -> Iterator[Opening]:
    unit, options = battlefield.unit(troop), battlefield.view.options
    engines = [ability for ability in unit.all_abilities(battlefield.view) if ability in ENGINES]
    for terrain in (each for each in battlefield.battle.terrain if each.hit_points and each.squares):
        square = min(terrain.squares, key=lambda each: distance(each, troop.at))
        for engine in (None, *engines):
            with suppress(Refused):
                _terrain, attempt = aim_at_terrain(battlefield, troop, square, engine, plain_attempt(options))
                yield Opening(
                    target=None,
                    name=terrain.title,
                    square=square,
                    ability=engine,
                    percent=_percent(battlefield.view, Rolling(DEMOLITION, unit, engine), attempt),
                    damage=damage_on(Outcome.SUCCESS, damage_to_terrain(terrain, unit, engine), options),
                    now=_affordable(legal, troop, engine),
                )


class LegalMovesParams(Model):
    unit: Id = piece(Unit, pgettext_lazy("siege", "Unit"))


@resolver.query(pgettext_lazy("siege", "Legal moves"), id="legal_moves")
def legal_moves(view: View[Options], params: LegalMovesParams) -> LegalMovesResult:
    """The squares that a unit can move to, and the attacks within its reach."""
    battlefield = Battlefield.fought_by(view, view.get(params.unit, Unit))
    return legal_moves_of(battlefield, battlefield.troop(params.unit))
