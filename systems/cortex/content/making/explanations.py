"""What each of the game's traits is for, in a line."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.healing.first_aid import FIRST_AID_ROLL, PAINKILLER_ROLL
from systems.cortex.rules.healing.surgery import SURGERY_ROLL
from systems.cortex.rules.skills import SkillList
from systems.cortex.rules.traits import Attribute, Skill, Speciality
from systems.resolver import Text

ATTRIBUTES = {
    Attribute.AGILITY: _("Speed and a sure hand: shoot, dodge, act first."),
    Attribute.STRENGTH: _("Muscle: haul a crate, force a hatch, pin someone down."),
    Attribute.VITALITY: _("Health: take a bullet, shake off a fever. It adds to life points."),
    Attribute.ALERTNESS: _("Keen senses: spot an ambush, read a face, act first."),
    Attribute.INTELLIGENCE: _("Wits and learning: mend, heal, plot a course."),
    Attribute.WILLPOWER: _("Grit: stand firm, win someone over. It adds to life points."),
}


class Use(NamedTuple):
    attribute: Attribute
    """The one that its odds are shown with. A roll may take any."""
    line: Text


SKILLS: dict[str, Use] = {
    Skill.ANIMAL_HANDLING: Use(Attribute.WILLPOWER, _("Ride a horse, drive cattle, calm a guard dog.")),
    Skill.ARTISTRY: Use(Attribute.INTELLIGENCE, _("Paint, write, cook a meal to remember.")),
    Skill.ATHLETICS: Use(Attribute.AGILITY, _("Run, climb, dodge a blow. Useful to everyone.")),
    Skill.COVERT: Use(Attribute.AGILITY, _("Sneak past a sentry, pick a lock, hide a cargo.")),
    Skill.CRAFT: Use(Attribute.AGILITY, _("Make things by hand: sew, forge, build a shelter.")),
    Skill.DISCIPLINE: Use(Attribute.WILLPOWER, _("Keep your nerve, give orders, hold out under questioning.")),
    Skill.GUNS: Use(Attribute.AGILITY, _("Fire a pistol, a rifle or a carbine.")),
    Skill.HEAVY_WEAPONS: Use(Attribute.AGILITY, _("Man a turret, launch a rocket, lay a charge.")),
    Skill.INFLUENCE: Use(Attribute.WILLPOWER, _("Haggle, lie, charm, threaten.")),
    Skill.KNOWLEDGE: Use(Attribute.INTELLIGENCE, _("Recall a law, a custom, a piece of history.")),
    Skill.LINGUIST: Use(Attribute.INTELLIGENCE, _("Follow a dialect, translate a contract.")),
    Skill.MECHANICAL_ENGINEERING: Use(Attribute.INTELLIGENCE, _("Mend an engine, patch a hull, rig a pump.")),
    Skill.MEDICAL_EXPERTISE: Use(Attribute.INTELLIGENCE, _("Treat the wounded and the sick. Every crew needs it.")),
    Skill.MELEE_WEAPONS: Use(Attribute.AGILITY, _("Strike and parry with a knife, a sword or a club.")),
    Skill.PERCEPTION: Use(Attribute.ALERTNESS, _("Search a room, notice a tail. Useful to everyone.")),
    Skill.PERFORMANCE: Use(Attribute.WILLPOWER, _("Sing, dance, play a part.")),
    Skill.PILOT: Use(Attribute.AGILITY, _("Fly a ship or a shuttle, and land it in one piece.")),
    Skill.PLANETARY_VEHICLES: Use(Attribute.AGILITY, _("Drive a truck, a hovercraft or a boat.")),
    Skill.RANGED_WEAPONS: Use(Attribute.AGILITY, _("Shoot without powder: a bow, a crossbow, a sling.")),
    Skill.SCIENTIFIC_EXPERTISE: Use(Attribute.INTELLIGENCE, _("Analyse a sample, work out an orbit.")),
    Skill.SURVIVAL: Use(Attribute.ALERTNESS, _("Find water, follow tracks, last a night outside.")),
    Skill.TECHNICAL_ENGINEERING: Use(Attribute.INTELLIGENCE, _("Hack a terminal, rewire a sensor, jam a signal.")),
    Skill.UNARMED_COMBAT: Use(Attribute.AGILITY, _("Punch, kick and block in a bar fight.")),
    Speciality.DODGE: Use(Attribute.AGILITY, _("Get out of the way of an attack.")),
    Speciality.RUNNING: Use(Attribute.AGILITY, _("Sprint for cover, outrun the law.")),
    Speciality.THROWING: Use(Attribute.AGILITY, _("Land a knife or a bottle where you meant to.")),
    Speciality.INTUITION: Use(Attribute.ALERTNESS, _("Sense a lie, see through a feint.")),
    Speciality.GRAPPLING: Use(Attribute.AGILITY, _("Seize someone without hurting them.")),
    Speciality.FIRST_AID: Use(FIRST_AID_ROLL.attribute, _("Stop the bleeding, restart a heart.")),
    Speciality.PHARMACY: Use(PAINKILLER_ROLL.attribute, _("Dose a painkiller, name a poison.")),
    Speciality.SURGERY: Use(SURGERY_ROLL.attribute, _("Operate on wounds that rest will not heal.")),
}

WEAPONS = {
    CommonWeapon.PISTOL: _("The usual sidearm."),
    CommonWeapon.RIFLE: _("Hard to hide, harder to argue with."),
    CommonWeapon.CARBINE: _("It fires bursts, and can sweep a room."),
    CommonWeapon.KNIFE: _("It fits in a boot."),
    CommonWeapon.SWORD: _("For duels and boarding parties."),
    CommonWeapon.BATON: _("For when they must wake up afterwards."),
}


def use_of(name: str, skills: SkillList) -> Use | None:
    """None for a skill that is not the book's."""
    return SKILLS.get(skills.identity(name))
