"""Who declares when, between the reveal and the dice: the offensive, then the defenders, and demons last of all."""

from collections.abc import Iterable, Sequence

from systems.resolver import Decision, Table
from systems.skull_and_bones.actions.combat.moves import pool_of
from systems.skull_and_bones.actions.combat.prompts import ask_defender, ask_orders, ask_outbid_demon
from systems.skull_and_bones.actions.rolls.pools import can_add_dice, spendable_animus
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, Deed, Stance
from systems.skull_and_bones.rules.opposition import declaration_rank
from systems.skull_and_bones.rules.traits import Colour, Nature
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.moves import Move


def next_to_declare(table: Table[Options], moves: Sequence[Move]) -> list[tuple[Move, Character]]:
    free = {each.id: character for each, character in Fight.under_way(table).present(table) if each.is_free(character)}
    pairs = [(move, free[move.actor]) for move in moves if move.actor in free]
    pairs.sort(key=lambda pair: declaration_rank(pair[1].seems))
    if offensive := [(move, character) for move, character in pairs if move.awaits_orders]:
        return offensive
    buyers = [pair for pair in pairs if _may_buy_defence(table, moves, *pair) or _outbid_by(table, moves, *pair)]
    return [(move, character) for move, character in buyers if character.seems is not Nature.DEMON] or buyers


def orders_awaited(table: Table[Options], moves: Sequence[Move]) -> bool:
    """Quicker than `next_to_declare`, for as long as the offensive are giving their orders."""
    fight = Fight.under_way(table)
    awaited = (table.find(move.actor, Character) for move in moves if move.awaits_orders)
    present = (each for each in awaited if each and not each.head.hidden and each.id in fight.fighter_ids())
    return any(fight.fighter(each).is_free(each) for each in present)


def ask_declarations(table: Table[Options], moves: Sequence[Move]) -> list[Decision]:
    fight = Fight.under_way(table)
    foes = {party: fight.standing(table, party=not party) for party in (True, False)}

    def ask(move: Move, character: Character) -> Decision:
        if move.awaits_orders:
            return ask_orders(table, move, character, moves, foes[fight.fighter(character).in_party(character)])
        if rivals := _outbid_by(table, moves, move, character):
            return ask_outbid_demon(move, character, rivals)
        return ask_defender(table, character, _attackers(table, moves, character))

    return [ask(*pair) for pair in next_to_declare(table, moves)]


def _in_sight(table: Table[Options], ids: Iterable[str]) -> list[Character]:
    return [each for each in table.find_all(ids, Character) if not each.head.hidden]


def _attackers(table: Table[Options], moves: Sequence[Move], character: Character) -> list[Character]:
    return _in_sight(table, (move.actor for move in moves if move.does(Deed.ATTACK) and character.id in move.targets))


def _may_buy_defence(table: Table[Options], moves: Sequence[Move], move: Move, character: Character) -> bool:
    if move.ordered or not _attackers(table, moves, character):
        return False
    return can_add_dice(character, DEFENSIVE_ATTRIBUTE)


def _outbid_by(table: Table[Options], moves: Sequence[Move], move: Move, demon: Character) -> list[Character]:
    """The opponents who have bought dice, if this is a demon that could still answer with more of its own."""
    fights = move.stance is Stance.DEFENSIVE or move.does(Deed.ATTACK)
    if demon.seems is not Nature.DEMON or move.answered or not fights:
        return []
    if move.black >= spendable_animus(demon, pool_of(move, demon).attribute, Colour.BLACK):
        return []
    rivals = {*move.targets, *(each.id for each in _attackers(table, moves, demon))}
    return _in_sight(table, (each.actor for each in moves if each.actor in rivals and each.animus))
