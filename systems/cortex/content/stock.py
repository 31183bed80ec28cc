"""The names that the game writes on sheets, besides those of its ready-mades."""

from systems.cortex.content.demo import REPAIR
from systems.cortex.content.making.suggestions import ASSETS, COMPLICATIONS, Knack, Streak
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.traits import Skill, Speciality
from systems.cortex.system import resolver

resolver.stock(Skill, Speciality, Knack, CommonWeapon, Streak, ASSETS, COMPLICATIONS, REPAIR)
