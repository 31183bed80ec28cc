"""Once the pools are thrown: which blows they make, and which throw opposes each."""

from collections.abc import Iterator, Mapping, Sequence

from systems.resolver import Table
from systems.skull_and_bones.actions.combat.blows import Blow, attack_key, effort_key
from systems.skull_and_bones.actions.combat.throws import throw_demons_guard
from systems.skull_and_bones.actions.rolls.rerolls import add_helpers_die
from systems.skull_and_bones.actions.rolls.throws import Helper, Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import OPPOSED_DEEDS, Deed
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move


def pair_off(table: Table[Options], moves: Sequence[Move], throws: list[Throw]) -> list[Blow]:
    """The blows of these throws. The defences of demons, then the dice of helpers, are added to `throws`."""
    present = {move.actor: move for move in moves if table.find(move.actor, Character)}
    attacks = [move for move in present.values() if move.does(Deed.ATTACK)]
    blows = [blow for move in attacks for blow in _blows_of(table, move, present, throws)]
    for move in present.values():
        suffered = [blow for blow in blows if blow.target == move.actor]
        _oppose(move, suffered, blows)
        character = table.get(move.actor, Character)
        if defends_while_acting(character.nature) and move.acts and any(not blow.against for blow in suffered):
            throws.append(throw_demons_guard(table, move, character))
    for move in present.values():
        if move.does(Deed.HELP):
            _help(table, move, throws)
    return blows


def _blows_of(table: Table[Options], move: Move, moves: Mapping[str, Move], throws: list[Throw]) -> Iterator[Blow]:
    attacker, parts = table.get(move.actor, Character), sum(throw.actor == move.actor for throw in throws)
    for place, target in enumerate(move.targets):
        if target in moves:
            key = attack_key(attacker.id, place % parts)
            yield Blow.of(move, attacker, table.get(target, Character), moves[target].stance, key)


def _oppose(move: Move, suffered: list[Blow], blows: list[Blow]) -> None:
    """An offensive fighter opposes only those they attack or, if they attack nobody, their first attacker."""
    dealt = {blow.target: blow.hand for blow in blows if blow.attacker == move.actor}
    for blow in suffered:
        blow.against = dealt.get(blow.attacker)
    if suffered and move.does(*OPPOSED_DEEDS):
        suffered[0].against = effort_key(move.actor)
        for blow in suffered:
            blow.prevent = blow.prevent or None


def _help(table: Table[Options], move: Move, throws: list[Throw]) -> None:
    if throw := next((each for each in throws if each.actor in move.targets), None):
        helper = Helper(actor=move.actor, lent=True)
        throw.helpers.append(helper)
        if table.get(move.actor, Character).usable_talent(move.talent) and not throw.lost:
            add_helpers_die(table, throw, helper)
