"""Attacks: which skill they roll, and the injury that they deal."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import COMBAT
from systems.chill.rules.combat.defence import DEFENCE_STEPS, stops
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.rolls import Degree
from systems.chill.rules.skills import Skill

# A weapon on a sheet names one of these, or a specialisation that replaces it.
MELEE_SKILL = Skill.CLOSE_COMBAT
SHOOTING_SKILL = Skill.RANGED_WEAPONS
THROWING_SKILL = Skill.PROWESS

# The book rates no other weapon, so each has its injury written on the sheet.
BARE_HANDS_INJURY = COMBAT.figure("bare_hands", Injury.SUPERFICIAL, _("Injury of bare hands"))
MELEE_WEAPON_INJURY = COMBAT.figure("melee_weapon", Injury.MINOR, _("Usual injury of a melee weapon"))

# As on any test, a colossal success also wins the roller's side one token, and a fiasco loses it one.
ATTACK_STEPS = COMBAT.figure(
    "attack", {Degree.MINOR: 0, Degree.MAJOR: +1, Degree.COLOSSAL: +2}, _("Levels of injury that a hit adds"), -5, 5
)


def injury_dealt(weapon: Injury, attack: Degree, defence: Degree | None, options: Options) -> Injury | None:
    """The weapon's injury, raised by the attack and lowered by a weaker defence. None if it misses or is stopped."""
    if not attack.succeeds or (defence and stops(defence, attack)):
        return None
    return weapon.shifted(options[ATTACK_STEPS][attack] + (options[DEFENCE_STEPS][defence] if defence else 0))
