"""The parts of an army's and a hero's sheets, and the values derived from armies and units."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, ShortText, field
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import DRAGON_ATTACK, DRAGON_HIT_POINTS
from systems.siege.rules.armies.units import Speciality


class Training(Model):
    infantry: list[Ability] = field(list, Speciality.INFANTRY.label, max_length=len(Ability))
    cavalry: list[Ability] = field(list, Speciality.CAVALRY.label, max_length=len(Ability))
    engineers: list[Ability] = field(list, Speciality.ENGINEERS.label, max_length=len(Ability))
    navy: list[Ability] = field(list, Speciality.NAVY.label, max_length=len(Ability))

    def __getitem__(self, speciality: Speciality) -> list[Ability]:
        unlocked: list[Ability] = getattr(self, speciality)
        return unlocked


class Dragon(Model):
    name: ShortText = field("", pgettext_lazy("siege", "Name"), help=_("Leave it blank for a hero with no dragon."))
    hit_points: int = field(DRAGON_HIT_POINTS.default, pgettext_lazy("siege", "Hit points"), ge=0, le=99)
    attack: int = field(DRAGON_ATTACK.default, pgettext_lazy("siege", "Attack"), ge=0, le=99)


class ArmyValues(Model):
    units: list[str]


class DesignValues(Model):
    attack: int
    max_hit_points: int
    cost: int


class UnitValues(DesignValues):
    hit_points: int
    all_abilities: list[Ability]
