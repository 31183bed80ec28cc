"""Puts a round on the board, where it stays until the next reveal."""

from collections.abc import Collection

from systems.resolver import Table
from systems.skull_and_bones.actions.combat.clashes import Clash
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Deed, Stance
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.fighters import ShownDie, ShownRound, ShownThrow


def show_round(table: Table[Options], clash: Clash, awaited: Collection[str] = ()) -> None:
    """`awaited` are the fighters who have a choice to make."""
    tally, in_view = clash.tally(table), [throw for throw in clash.hands if throw.faces and not throw.discreet]
    for fighter, character in Fight.under_way(table).present(table):
        fighter.showing = shown = ShownRound(
            awaited=fighter.id in awaited,
            throws=[_shown_throw(throw) for throw in in_view if throw.actor == fighter.id],
            dealt=tally.dealt_by(fighter.id),
            taken=tally.taken_by(fighter.id),
        )
        if (move := clash.move_of(fighter.id)) and move.ordered and move.stance is Stance.OFFENSIVE:
            shown.deed = move.seeming_deed(character)
            shown.targets = move.targets if move.does(Deed.ATTACK, Deed.HELP) else []
        fighter.felt = tally.felt_by(fighter.id) if character.disguised else shown.taken


def _shown_throw(throw: Throw) -> ShownThrow:
    dice = [ShownDie(value=face.value, mark=face.mark) for face in throw.shown()]
    return ShownThrow(dice=dice, successes=throw.successes)
