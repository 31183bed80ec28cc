"""What a move comes to on its character's sheet: the weapon, its figures and the pool."""

from systems.resolver import RollType, Sum, View
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.rolls.pools import checked_dice, modified_dice
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.damage import damage_bonus
from systems.skull_and_bones.rules.combat.splitting import must_split, split_dice
from systems.skull_and_bones.rules.combat.stances import Deed, Stance, fighting_attribute
from systems.skull_and_bones.rules.guns.automatic import served_alone
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.sheets.rows import Weapon


def attacking_weapon(move: Move, character: Character) -> Weapon | None:
    """None for bare hands, or for a move that is not an attack."""
    return character.usable_weapon(move.weapon) if move.does(Deed.ATTACK) else None


def figures_of(move: Move, character: Character) -> WeaponFigures:
    figures = character.figures_of(attacking_weapon(move, character))
    return served_alone(figures, character.house_rules) if move.alone else figures


def pool_of(move: Move, character: Character) -> Pool:
    weapon, defending = attacking_weapon(move, character), move.stance is Stance.DEFENSIVE
    named = weapon.talent if weapon else move.talent or (character.defence_talent if defending else None)
    talent, attribute = character.usable_talent(named), fighting_attribute(move.stance, figures_of(move, character))
    return Pool(actor=character.id, attribute=attribute, talent=talent.name if talent else None, **move.spending())


def dice_for(move: Move, character: Character) -> Sum:
    """Without those of a manoeuvre. Refuses Animus that the character cannot spend."""
    return checked_dice(character, pool_of(move, character))


def manoeuvre_dice(move: Move, character: Character) -> int:
    return character.manoeuvre.dice if move.manoeuvre else 0


def whole_pool(view: View[Options], roll: RollType, move: Move, character: Character) -> Sum:
    """What it would throw now, with its manoeuvre and the table's own modifiers."""
    dice = dice_for(move, character).plus(manoeuvre_dice(move, character), Term.MANOEUVRE)
    return modified_dice(view, roll, pool_of(move, character), dice, move.ticked)


def bonus_of(move: Move, character: Character) -> Sum:
    """What its blow deals besides its successes."""
    weapon = attacking_weapon(move, character)
    talent = character.talent_rating(weapon.talent) if weapon else 0
    manoeuvre = character.manoeuvre.damage if move.manoeuvre else 0
    return damage_bonus(figures_of(move, character), move.fire, talent=talent, manoeuvre=manoeuvre)


def dice_per_throw(move: Move, character: Character, dice: int) -> list[int]:
    """An attack is one throw, or one for each target if its pool is split."""
    splits = must_split(figures_of(move, character), len(move.targets))
    return split_dice(dice, move.targets, move.split) if splits else [dice]
