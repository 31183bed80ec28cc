"""The names that the game writes on sheets, besides those of its ready-mades."""

from systems.skull_and_bones.content.foes import STRANGER
from systems.skull_and_bones.content.making.talents import Suggested
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.system import resolver

resolver.stock(Suggested, WeaponType, STRANGER)
