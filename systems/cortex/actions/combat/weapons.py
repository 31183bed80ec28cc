"""Finding the weapon that an action names, and refusing one that cannot be used."""

from django.utils.translation import gettext

from systems.cortex.actions.combat.params import WeaponParams
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import BARE_HANDS_SKILL
from systems.cortex.rules.combat.ranges import BEYOND_MELEE, RANGE_STEPS, Range
from systems.cortex.rules.rolls.pools import Step, Term
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Weapon
from systems.resolver import Invalid, Refused, find_named


def draw_weapon(attacker: Character, params: WeaponParams) -> Weapon | None:
    """The weapon of an attack, or None for bare hands. The sheet remembers it and its range, for the next dialog."""
    weapon = find_named(attacker.weapons, params.weapon) if params.weapon else None
    if params.weapon and weapon is None:
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.weapon), field="weapon")
    if weapon and weapon not in attacker.in_hand:
        raise Refused(gettext("That weapon is on the ground."), field="weapon")
    if weapon and weapon.ranged:
        attacker.stance.range = params.range
    elif params.range in BEYOND_MELEE:
        raise Invalid(gettext("Only a ranged weapon reaches that far."), field="range")
    attacker.stance.weapon = weapon.name if weapon else None
    return weapon


def range_step(weapon: Weapon | None, distance: Range, options: Options) -> Step:
    """Range steps only the skill of a ranged weapon."""
    return Step(Term.RANGE, options[RANGE_STEPS][distance] if weapon and weapon.ranged else 0)


def melee_skill(character: Character, weapon: str | None) -> str:
    """The skill of a parry or a feint made with this weapon, or bare-handed."""
    if weapon is None:
        return BARE_HANDS_SKILL
    if held := find_named(character.melee_weapons, weapon):
        return held.rolled_with
    raise Invalid(gettext("{name} holds no such melee weapon.").format(name=character.name), field="weapon")
