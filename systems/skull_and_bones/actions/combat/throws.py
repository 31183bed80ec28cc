"""Turning moves into dice: who throws, and each kind of pool that is thrown."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, RollType, Table
from systems.skull_and_bones.actions.combat.blows import attack_key, effort_key, guard_key
from systems.skull_and_bones.actions.combat.moves import (
    attacking_weapon,
    dice_per_throw,
    figures_of,
    manoeuvre_dice,
    pool_of,
)
from systems.skull_and_bones.actions.guns.reloading import spend_rounds
from systems.skull_and_bones.actions.rolls.pools import pay_for, within_means
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.types import DEFENCE, EFFORT
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import OPPOSED_DEEDS, Deed, Stance
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.guns.firearms import loses_shot
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move

JAMS = Message("skull_and_bones.jams", _("{name} fires, and the weapon jams."), place="told")
DUD = Message("skull_and_bones.dud", _("{name} is out of luck: it is a dud."), place="told")
GUARDS = Message("skull_and_bones.guards", _("{name} defends as well."), place="standing")


def who_throws(moves: Sequence[Move]) -> list[str]:
    """Those who attack, and those of their targets who have something to oppose to it."""
    attacked = {target for move in moves if move.does(Deed.ATTACK) for target in move.targets}
    return [
        move.actor
        for move in moves
        if move.does(Deed.ATTACK)
        or (move.actor in attacked and (move.stance is Stance.DEFENSIVE or move.does(*OPPOSED_DEEDS)))
    ]


def throw_attack(table: Table[Options], roll: RollType, move: Move, character: Character) -> list[Throw]:
    """One throw, or one for each part of a split pool. The first holds the die that can jam them all."""
    weapon, figures = attacking_weapon(move, character), figures_of(move, character)
    pool = within_means(character, pool_of(move, character))
    dice = pay_for(table, roll, pool, manoeuvre_dice(move, character), Term.MANOEUVRE, ticked=move.ticked)
    shares = dice_per_throw(move, character, dice)
    throws = [
        Throw.of(pool, attack_key(character.id, part)).roll(table, roll, len(labels), labels)
        for part, labels in enumerate(_labels(table, move, figures, shares))
    ]
    first = throws[0]
    first.coloured = bool(figures.jams_on and first.faces)
    lost = first.coloured and loses_shot(figures, first.faces[0])
    for throw in throws:
        throw.lost = lost
        throw.tell(table)
    if lost:
        table.say((DUD if figures.bands else JAMS)(name=character))
    if weapon:
        weapon.jammed = lost and not figures.bands
        spend_rounds(weapon, 0 if weapon.jammed else len(throws), table.options)
    if not figures.bands:
        character.in_hand = weapon.name if weapon else None
    return throws


def _labels(table: Table[Options], move: Move, figures: WeaponFigures, shares: Sequence[int]) -> list[list[str]]:
    """For each die of each throw: whom it is against if the pool is split, and which is the one that can jam."""
    labels = [[""] * dice for dice in shares]
    if len(shares) > 1:
        for part, key in zip(labels, move.targets, strict=True):
            if (target := table.find(key, Character)) and not target.head.hidden:
                part[:] = [gettext("Against {name}").format(name=target.name)] * len(part)
    if figures.jams_on and labels[0]:
        labels[0][0] = gettext("Dud die") if figures.bands else gettext("Jam die")
    return labels


def throw_reaction(table: Table[Options], move: Move, character: Character) -> Throw:
    """A defence, or the effort of someone who is attacked while they move, draw or reload."""
    pool = within_means(character, pool_of(move, character))
    defends = move.stance is Stance.DEFENSIVE
    roll, key = (DEFENCE, guard_key(character.id)) if defends else (EFFORT, effort_key(character.id))
    dice = pay_for(table, roll, pool, manoeuvre_dice(move, character), Term.MANOEUVRE, ticked=move.ticked)
    return Throw.of(pool, key).roll(table, roll, dice).tell(table)


def throw_demons_guard(table: Table[Options], move: Move, demon: Character) -> Throw:
    """The defence that a demon rolls besides its own action."""
    pool = within_means(demon, pool_of(Move(stance=Stance.DEFENSIVE, black=move.guard), demon))
    table.say(GUARDS(name=demon), to=demon.aware_of_its_nature())
    dice = pay_for(table, DEFENCE, pool, ticked=move.ticked)
    return Throw.of(pool, guard_key(demon.id), discreet=demon.disguised).roll(table, DEFENCE, dice).tell(table)
