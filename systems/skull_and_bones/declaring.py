"""Who declares when, between the reveal and the dice: the offensive, then the defenders, and demons last of all."""

from __future__ import annotations

from collections.abc import Sequence

from systems.resolver import Decision, Table
from systems.skull_and_bones.character import Character, found
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.pools import animus_cap, has_options
from systems.skull_and_bones.prompts import ask_answer, ask_brace, ask_orders
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Attribute, Colour, Nature


def next_to_declare(table: Table[Options], moves: Sequence[Move]) -> list[tuple[Move, Character]]:
    free = {each.id: character for each, character in Fight.under_way(table).present(table) if each.is_free(character)}
    pairs = sorted(
        ((move, free[move.actor]) for move in moves if move.actor in free), key=lambda pair: pair[1].seems.rank
    )
    if offensive := [pair for pair in pairs if pair[0].awaits_orders]:
        return offensive
    buyers = [pair for pair in pairs if _braces(table, moves, *pair) or _outbid_by(table, moves, *pair)]
    return [pair for pair in buyers if pair[1].seems is not Nature.DEMON] or buyers


def ask_declaration(table: Table[Options], moves: Sequence[Move], move: Move, character: Character) -> Decision:
    if move.awaits_orders:
        return ask_orders(table, move, character, moves)
    if rivals := _outbid_by(table, moves, move, character):
        return ask_answer(move, character, rivals)
    return ask_brace(character, _attackers(table, moves, character))


def _attackers(table: Table[Options], moves: Sequence[Move], character: Character) -> list[Character]:
    attackers = found(table, (move.actor for move in moves if move.does(Deed.ATTACK) and character.id in move.targets))
    return [each for each in attackers if not each.head.hidden]


def _braces(table: Table[Options], moves: Sequence[Move], move: Move, character: Character) -> bool:
    return not move.ordered and bool(_attackers(table, moves, character)) and has_options(character, Attribute.REACTIVE)


def _outbid_by(table: Table[Options], moves: Sequence[Move], move: Move, demon: Character) -> list[Character]:
    """The opponents who have bought dice, if this is a demon that could still answer with more of its own."""
    fights = move.stance is Stance.DEFENSIVE or move.does(Deed.ATTACK)
    if demon.seems is not Nature.DEMON or move.answered or not fights:
        return []
    if move.black >= animus_cap(demon, move.pool(demon).attribute, Colour.BLACK):
        return []
    opponents = {*move.targets, *(each.id for each in _attackers(table, moves, demon))}
    buyers = (each.actor for each in moves if each.actor in opponents and each.white + each.black)
    return [each for each in found(table, buyers) if not each.head.hidden]
