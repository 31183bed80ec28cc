"""The orders that a fighter follows when nobody gives any, and those that the rules refuse."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext

from systems.resolver import Invalid, Refused, Table, find_named
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.guns import reloadable
from systems.skull_and_bones.magic import colour_of
from systems.skull_and_bones.moves import Deed, Move, favoured, usual_weapon
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.weapons import Weapon


def empty_in_hand(character: Character) -> Weapon | None:
    weapon = find_named(character.weapons, character.in_hand or "")
    return weapon if weapon and weapon.rounds == 0 else None


def habitual_orders(table: Table[Options], fight: Fight, move: Move, moves: Sequence[Move]) -> Move:
    """The same orders as last time if they still make sense; else an attack on the foe who is least beset."""
    character = table.get(move.actor, Character)
    kept = {"actor": move.actor, "answered": False, "stance": move.stance, "manoeuvre": move.manoeuvre}
    last, standing = (
        fight.fighter(character).last.model_copy(update=kept, deep=True),
        [each.id for _fighter, each in fight.present(table) if not each.down],
    )
    lasting = last.targets or not character.owner  # a player moves or draws only once
    if last.ordered and lasting and last.deed is not Deed.RELOAD and set(last.targets) <= set(standing):
        for orders in (last, last.model_copy(update={"white": 0, "black": 0, "guard": 0})):
            with suppress(Refused, Invalid):
                check_orders(orders, character)
                return orders
    weapon, foes = usual_weapon(character, manoeuvre=move.manoeuvre), fight.foes_of(table, character)
    if weapon is None and (empty := empty_in_hand(character)):
        return move.model_copy(update={"deed": Deed.RELOAD, "weapon": empty.name})
    if not foes:
        return move.model_copy(update={"deed": Deed.OTHER})
    foe = min(foes, key=lambda foe: (foe.id not in last.targets, sum(foe.id in each.targets for each in moves)))
    return move.model_copy(update={"weapon": weapon, "targets": [foe.id]})


def check_orders(move: Move, character: Character) -> None:
    move.check_pools(character)
    if move.deed is Deed.ATTACK:
        move.check_attack(character)
        if move.manoeuvre and character.is_doctor and not favoured(character, move.held(character)):
            raise Refused(gettext("A manoeuvre needs the favoured weapon."), field="weapon")
    elif move.deed is Deed.HELP:
        if len(move.targets) != 1 or character.id in move.targets:
            raise Invalid(gettext("Choose one fighter to help."), field="targets")
        if not (move.talent or character.is_doctor):
            raise Refused(gettext("Only a Docteur can help without a useful talent."), field="talent")
    elif move.deed is Deed.RELOAD:
        reloadable(character, move.weapon)
    elif move.casting:
        power = character.pick(character.powers, move.casting.power, "power")
        character.require_animus(colour_of(character, power), move.casting.cost, "power")
