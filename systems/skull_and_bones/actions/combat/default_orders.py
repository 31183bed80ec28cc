"""The orders that an offensive fighter follows when nobody gives any."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from systems.resolver import Invalid, Refused, Table
from systems.skull_and_bones.actions.combat.validation import check_orders
from systems.skull_and_bones.actions.guns.reloading import empty_weapon_in_hand
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Deed
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.moves import Move


def default_orders(table: Table[Options], fight: Fight, move: Move, moves: Sequence[Move]) -> Move:
    """The same as last time if they still make sense; else an attack on the foe whom the fewest others attack."""
    character = table.get(move.actor, Character)
    if repeated := _repeated_orders(table, fight, move, character):
        return repeated
    weapon, foes = character.usual_weapon(manoeuvre=move.manoeuvre), fight.foes_of(table, character)
    if weapon is None and (empty := empty_weapon_in_hand(character)):
        return move.model_copy(update={"deed": Deed.RELOAD, "weapon": empty.name})
    if not foes:
        return move.model_copy(update={"deed": Deed.OTHER})
    last_targets = fight.fighter(character).last.targets
    attackers = Counter(target for each in moves for target in set(each.targets))
    foe = min(foes, key=lambda foe: (foe.id not in last_targets, attackers[foe.id]))
    return move.model_copy(update={"weapon": weapon, "targets": [foe.id]})


def _repeated_orders(table: Table[Options], fight: Fight, move: Move, character: Character) -> Move | None:
    """The last orders, without their Animus if that is all that has run out."""
    this_round = {"actor": move.actor, "answered": False, "stance": move.stance, "manoeuvre": move.manoeuvre}
    last = fight.fighter(character).last.model_copy(update=this_round, deep=True)
    targets = (each for each in table.find_all(last.targets, Character) if each.id in fight.fighter_ids())
    standing = {each.id for each in targets if not (each.down or each.head.hidden)}
    lasting = last.targets or not character.owner  # a player moves or draws only once
    if last.ordered and lasting and last.deed is not Deed.RELOAD and set(last.targets) <= standing:
        for orders in (last, last.model_copy(update={"white": 0, "black": 0, "guard": 0})):
            with suppress(Refused, Invalid):
                check_orders(table, orders, character)
                return orders
    return None
