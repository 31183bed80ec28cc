"""Attacks: which skill they roll, and the injury that they deal."""

from systems.chill.rules.combat.defence import DEFENCE_STEPS, stops
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import Skill

# A weapon on a sheet names one of these, or a specialisation that replaces it.
MELEE_SKILL = Skill.CLOSE_COMBAT
SHOOTING_SKILL = Skill.RANGED_WEAPONS
THROWING_SKILL = Skill.PROWESS

# The book rates no other weapon, so each has its injury written on the sheet.
BARE_HANDS_INJURY = Injury.SUPERFICIAL
MELEE_WEAPON_INJURY = Injury.MINOR

# As on any test, a colossal success also wins the roller's side one token, and a fiasco loses it one.
ATTACK_STEPS = {Degree.MINOR: 0, Degree.MAJOR: +1, Degree.COLOSSAL: +2}
"""How many levels a hit adds to the weapon's injury."""


def injury_dealt(weapon: Injury, attack: Degree, defence: Degree | None = None) -> Injury | None:
    """The weapon's injury, raised by the attack and lowered by a weaker defence. None if it misses or is stopped."""
    if not attack.succeeds or (defence and stops(defence, attack)):
        return None
    return weapon.shifted(ATTACK_STEPS[attack] + (DEFENCE_STEPS[defence] if defence else 0))
