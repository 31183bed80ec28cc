"""Turning everyone's moves into dice: who throws which pool, and which pool opposes which."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Table
from systems.skull_and_bones.blows import Blow, guard_key
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.hands import Hand, Helper
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Term

JAMS = Message("skull_and_bones.jams", _("The weapon of {name} jams."))
DUD = Message("skull_and_bones.dud", _("The shot of {name} is a dud."))
GUARDS = Message("skull_and_bones.guards", _("{name} defends as well."))


def _attack_key(character: Character, place: int) -> str:
    return f"{character.id}-attack_{place}"


def throw_attack(table: Table[Options], move: Move, character: Character) -> list[Hand]:
    weapon, figures = move.held(character), move.figures(character)
    pool = move.pool(character).within_means(character)
    dice = pool.pay(table, move.extra_dice(character), Term.MANOEUVRE)
    shares = move.shares(dice) if move.splits(character) else [dice]
    hands = [Hand.of(pool, _attack_key(character, place)).throw(table, share) for place, share in enumerate(shares)]
    hands[0].coloured = bool(figures.jams_on and hands[0].faces)
    lost = hands[0].coloured and hands[0].faces[0] <= figures.jams_on
    for hand in hands:
        hand.lost = lost
        hand.tell(table)
    if lost:
        table.say((DUD if figures.bands else JAMS)(name=character))
    if weapon:
        weapon.jammed = lost and not figures.bands
        weapon.fire(0 if weapon.jammed else len(hands))
    if not figures.bands:
        character.in_hand = weapon.name if weapon else None
    return hands


def throw_reaction(table: Table[Options], move: Move, character: Character) -> Hand:
    """A defence, or the effort of someone who is attacked while they move, draw or reload."""
    pool = move.pool(character).within_means(character)
    key = guard_key(character.id) if move.stance is Stance.DEFENSIVE else f"{character.id}-effort"
    hand = Hand.of(pool, key).throw(table, pool.pay(table, move.extra_dice(character), Term.MANOEUVRE))
    hand.tell(table)
    return hand


def throw_demons_guard(table: Table[Options], move: Move, demon: Character) -> Hand:
    pool = Move(stance=Stance.DEFENSIVE, black=move.guard).pool(demon).within_means(demon)
    hand = Hand.of(pool, guard_key(demon.id))
    hand.discreet = demon.disguised
    table.say(GUARDS(name=demon), to=demon.in_the_know())
    hand.throw(table, pool.pay(table)).tell(table)
    return hand


def who_throws(moves: Sequence[Move]) -> list[str]:
    """Those who attack, and those of their targets who have something to oppose to it."""
    attacked = {target for move in moves if move.does(Deed.ATTACK) for target in move.targets}
    return [
        move.actor
        for move in moves
        if move.does(Deed.ATTACK)
        or (move.actor in attacked and (move.stance is Stance.DEFENSIVE or _is_an_effort(move)))
    ]


def pair_off(table: Table[Options], moves: Sequence[Move], hands: list[Hand]) -> list[Blow]:
    """The blows of these hands. The dice of demons' defences, then those of helpers, are added to them."""
    present = {move.actor: move for move in moves if table.find(move.actor, Character)}
    blows = [
        blow for move in present.values() if move.does(Deed.ATTACK) for blow in _blows(table, move, present, hands)
    ]
    for move in present.values():
        suffered = [blow for blow in blows if blow.target == move.actor]
        _oppose(move, suffered, blows)
        character = table.get(move.actor, Character)
        if character.is_demon and move.acts and any(not blow.against for blow in suffered):
            hands.append(throw_demons_guard(table, move, character))
    for move in present.values():
        if move.does(Deed.HELP):
            _help(table, move, hands)
    return blows


def _blows(table: Table[Options], move: Move, moves: Mapping[str, Move], hands: list[Hand]) -> list[Blow]:
    attacker, parts = table.get(move.actor, Character), sum(hand.actor == move.actor for hand in hands)
    return [
        Blow.of(
            move, attacker, table.get(target, Character), moves[target].stance, _attack_key(attacker, place % parts)
        )
        for place, target in enumerate(move.targets)
        if target in moves
    ]


def _is_an_effort(move: Move) -> bool:
    return move.does(Deed.OTHER) or move.does(Deed.RELOAD)


def _oppose(move: Move, suffered: list[Blow], blows: list[Blow]) -> None:
    """An offensive fighter opposes only those they attack or, if they attack nobody, their first attacker."""
    for blow in suffered:
        blow.against = next(
            (each.hand for each in blows if (each.attacker, each.target) == (move.actor, blow.attacker)), None
        )
    if suffered and _is_an_effort(move):
        suffered[0].against = f"{move.actor}-effort"
        for blow in suffered:
            blow.prevent = blow.prevent or None


def _help(table: Table[Options], move: Move, hands: list[Hand]) -> None:
    if hand := next((each for each in hands if each.actor in move.targets), None):
        helper = Helper(actor=move.actor, lent=True)
        hand.helpers.append(helper)
        if table.get(move.actor, Character).usable_talent(move.talent) and not hand.lost:
            hand.borrow(table, helper)
            hand.tell(table)
