"""The moves that the rules refuse."""

from django.utils.translation import gettext, ngettext

from systems.resolver import Invalid, Refused, RollType, View
from systems.skull_and_bones.actions.combat.moves import (
    attacking_weapon,
    dice_for,
    figures_of,
    whole_pool,
)
from systems.skull_and_bones.actions.guns.reloading import require_reloadable
from systems.skull_and_bones.actions.magic.effects import colour_paid
from systems.skull_and_bones.actions.requirements import require_animus, require_row
from systems.skull_and_bones.actions.rolls.pools import spendable_animus
from systems.skull_and_bones.actions.rolls.types import ROUND_ATTACK
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.manoeuvres import ManoeuvreObstacle, needs_favoured_weapon
from systems.skull_and_bones.rules.combat.splitting import FEWEST_DICE_PER_TARGET, is_valid_split, must_split
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, Deed, Stance
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.rules.guns.automatic import Fire, can_concentrate
from systems.skull_and_bones.rules.guns.weapons import most_targets
from systems.skull_and_bones.rules.rolls.helping import may_activate_for_another
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fighters import Fighter
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.sheets.rows import Weapon


def check_orders(view: View[Options], move: Move, character: Character) -> None:
    """For any offensive move in a round."""
    check_spending(move, character)
    if move.deed is Deed.ATTACK:
        check_attack(view, ROUND_ATTACK, move, character)
        favoured = character.favours(attacking_weapon(move, character))
        if move.manoeuvre and needs_favoured_weapon(character.nature) and not favoured:
            raise Refused(gettext("A manoeuvre needs the favoured weapon."), field="weapon")
    elif move.deed is Deed.HELP:
        if len(move.targets) != 1 or character.id in move.targets:
            raise Invalid(gettext("Choose one fighter to help."), field="targets")
        if not (move.talent or may_activate_for_another(character.nature)):
            raise Refused(gettext("Only a Docteur can help without a useful talent."), field="talent")
    elif move.deed is Deed.RELOAD:
        require_reloadable(character, move.weapon)
    elif move.casting:
        power = require_row(character, character.powers, move.casting.power, "power")
        require_animus(character, colour_paid(character, power), move.casting.cost, "power")


def check_spending(move: Move, character: Character) -> None:
    """The Animus for the move's own pool, and for a demon's defence beside it."""
    dice_for(move, character)
    if move.guard and not defends_while_acting(character.nature):
        raise Refused(gettext("Only a demon can do this."), field="guard")
    if move.guard > spendable_animus(character, DEFENSIVE_ATTRIBUTE, Colour.BLACK):
        raise Refused(gettext("{name} does not have that much Animus.").format(name=character.name), field="guard")


def check_attack(view: View[Options], roll: RollType, move: Move, character: Character) -> None:
    check_spending(move, character)
    if not move.targets:
        raise Invalid(gettext("Choose whom to attack."), field="targets")
    if character.id in move.targets:
        raise Invalid(gettext("Choose someone else."), field="targets")
    if move.weapon:
        _check_weapon(require_row(character, character.weapons, move.weapon, "weapon"), len(move.targets), view.options)
    figures = figures_of(move, character)
    if move.fire is Fire.CONCENTRATED and not can_concentrate(figures, len(move.targets)):
        raise Invalid(gettext("Concentrated fire takes an automatic weapon, and one target."), field="fire")
    if move.distances and not figures.bands:
        raise Invalid(gettext("Only a blast has a point of impact."), field="distances")
    if any(metres < 0 or target not in move.targets for target, metres in move.distances.items()):
        raise Invalid(gettext("Give a distance of 0 or more, for targets only."), field="distances")
    if must_split(figures, len(move.targets)):
        _check_split(view, roll, move, character)


def _check_split(view: View[Options], roll: RollType, move: Move, character: Character) -> None:
    with view.unexplained():
        dice = whole_pool(view, roll, move, character).total
    if is_valid_split(dice, move.targets, move.split, view.options):
        return
    if (fewest := view.options[FEWEST_DICE_PER_TARGET]) == 1:
        message = gettext("Give each target at least one die, and {dice} in all.")
    else:
        message = gettext("Give each target at least {fewest} dice, and {dice} in all.")
    raise Invalid(message.format(fewest=fewest, dice=dice), field="split")


def _check_weapon(weapon: Weapon, targets: int, options: Options) -> None:
    if weapon.jammed:
        raise Refused(gettext("“{name}” is jammed, and needs repairing.").format(name=weapon.name), field="weapon")
    if weapon.rounds(options) == 0:
        raise Refused(gettext("“{name}” needs reloading.").format(name=weapon.name), field="weapon")
    most = most_targets(weapon.figures(options), weapon.rounds(options), options)
    if most and targets > most:
        message = ngettext(
            "For now, this weapon can reach only {most} target.",
            "For now, this weapon can reach only {most} targets.",
            most,
        )
        raise Refused(message.format(most=most), field="weapon")


def check_manoeuvre(fighter: Fighter, character: Character, stance: Stance) -> None:
    match fighter.manoeuvre_obstacle(character, stance):
        case ManoeuvreObstacle.WRONG_STANCE:
            reason = gettext("{name} has no manoeuvre for this stance.").format(name=character.name)
        case ManoeuvreObstacle.NO_FAVOURED_WEAPON:
            reason = gettext("A manoeuvre needs the favoured weapon.")
        case ManoeuvreObstacle.NO_MARKER if fighter.markers(character):
            reason = gettext("{name} has too few markers left.").format(name=character.name)
        case ManoeuvreObstacle.NO_MARKER:
            reason = gettext("{name} has no marker left.").format(name=character.name)
        case ManoeuvreObstacle.TWICE_RUNNING:
            reason = gettext("A manoeuvre cannot be used twice running.")
        case None:
            return
    raise Refused(reason, field="manoeuvre")
