"""Where a unit can go and whom it can hit, with the odds: for the board, and as a query."""

from collections.abc import Iterator
from contextlib import suppress

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Refused, View, field, piece
from systems.siege.armies.abilities import ENGINES, Ability, Speciality
from systems.siege.armies.unit import Unit
from systems.siege.battles import strikes
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.demolition import DemolishParams, aim_at_terrain, damage_to
from systems.siege.battles.squares import distance
from systems.siege.battles.troops import Mark, Troop
from systems.siege.battles.turns import order_for
from systems.siege.d20 import BLOWS, Circumstances
from systems.siege.system import Options, resolver


class Opening(Model):
    """An attack within reach."""

    target: str | None = field(..., help=_("A unit, or null for terrain."))
    name: str
    square: str
    ability: Ability | None
    percent: int = field(..., help=_("The chance that it deals damage."))
    damage: int = field(..., help=_("What it deals on a success."))
    now: bool = field(..., help=_("Whether the caller can order it at once."))


class Scouted(Model):
    moves: list[str]
    openings: list[Opening]
    deeds: int
    abilities: int
    """What the caller can still have it do, this turn."""


def scout(ground: Battlefield, troop: Troop) -> Scouted:
    scouted = Scouted(moves=ground.moves(troop), openings=[], deeds=0, abilities=0)
    with suppress(Refused):
        turn = order_for(ground, troop)
        scouted.deeds, scouted.abilities = turn.deeds, turn.abilities
    scouted.openings = [*_units_in_reach(ground, troop, scouted), *_terrain_in_reach(ground, troop, scouted)]
    return scouted


def _percent(attempt: strikes.Attempt) -> int:
    return round(100 * sum(chance for outcome, chance in attempt.odds().items() if BLOWS[outcome]))


def _affordable(scouted: Scouted, troop: Troop, ability: Ability | None) -> bool:
    if ability is Ability.TO_THE_RESCUE or (ability is Ability.CHARGE and Mark.INSPIRED in troop.marks):
        return True
    return bool(scouted.deeds or (ability and scouted.abilities))


def _units_in_reach(ground: Battlefield, troop: Troop, scouted: Scouted) -> Iterator[Opening]:
    unit = ground.unit(troop)
    abilities = strikes.attack_abilities(ground.view, unit, troop)
    if Ability.TO_THE_RESCUE in abilities and (
        unit.speciality is not Speciality.CAVALRY or strikes.rescue_spent(ground.view, unit)
    ):
        abilities.remove(Ability.TO_THE_RESCUE)
    for victim in ground.of(troop.side.enemy):
        for ability in (None, *abilities):
            with suppress(Refused):
                origin = strikes.approaches(ground, troop, victim, ability)[0]
                yield Opening(
                    target=victim.unit,
                    name=ground.unit(victim).name,
                    square=victim.at,
                    ability=ability,
                    percent=_percent(
                        strikes.attack_attempt(ground, unit, victim.unit, ability, Circumstances(), origin)
                    ),
                    damage=strikes.attack_damage(ground, unit, ground.unit(victim), ability).total
                    - strikes.parried(victim, unit, ability),
                    now=_affordable(scouted, troop, ability),
                )


def _terrain_in_reach(ground: Battlefield, troop: Troop, scouted: Scouted) -> Iterator[Opening]:
    engines = [ability for ability in ground.unit(troop).all_abilities(ground.view) if ability in ENGINES]
    for terrain in (each for each in ground.battle.terrain if each.hit_points and each.squares):
        square = min(terrain.squares, key=lambda each: distance(each, troop.at))
        for engine in (None, *engines):
            with suppress(Refused):
                attempt = aim_at_terrain(
                    ground, troop, DemolishParams(actor=troop.unit, square=square, ability=engine)
                )[1]
                yield Opening(
                    target=None,
                    name=terrain.title,
                    square=square,
                    ability=engine,
                    percent=_percent(attempt),
                    damage=damage_to(terrain, ground.unit(troop), engine),
                    now=_affordable(scouted, troop, engine),
                )


class ScoutParams(Model):
    unit: Id = piece(Unit, pgettext_lazy("siege", "Unit"))


@resolver.query(pgettext_lazy("siege", "Legal moves"), id="legal_moves")
def legal_moves(view: View[Options], params: ScoutParams) -> Scouted:
    """The squares that a unit can move to, and the attacks within its reach."""
    ground = Battlefield.fought_by(view, view.get(params.unit, Unit))
    return scout(ground, ground.troop(params.unit))
