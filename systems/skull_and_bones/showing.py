"""Puts a round on the board, where it stays until the next reveal."""

from __future__ import annotations

from collections.abc import Collection

from systems.resolver import Table
from systems.skull_and_bones.clashes import Clash
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.fighters import Showing, Throw
from systems.skull_and_bones.moves import Deed
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options


def show_round(table: Table[Options], clash: Clash, awaited: Collection[str] = ()) -> None:
    hits, open_hands = clash.hits(table), [hand for hand in clash.hands if hand.faces and not hand.discreet]
    for fighter, character in Fight.under_way(table).present(table):
        fighter.showing = showing = Showing(
            awaited=fighter.id in awaited,
            throws=[Throw.of(hand) for hand in open_hands if hand.actor == fighter.id],
            dealt=sum(hit.damage for hit in hits if hit.attacker == fighter.id),
            taken=sum(hit.damage for hit in hits if hit.target == fighter.id),
        )
        if (move := clash.move_of(fighter.id)) and move.ordered and move.stance is Stance.OFFENSIVE:
            showing.deed = move.seeming_deed(character)
            showing.targets = move.targets if move.deed in (Deed.ATTACK, Deed.HELP) else []
        fighter.felt = clash.felt_by(table, fighter.id) if character.disguised else showing.taken
