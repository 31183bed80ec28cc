"""The rows and parts of a character's sheet."""

from collections.abc import Iterable
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import MAX_PAINKILLER_HOURS, Options
from systems.cortex.rules.book import MOST_STEPS
from systems.cortex.rules.combat.attacks import usual_weapon_skill
from systems.cortex.rules.combat.defences import is_blade
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.damage import DamageType
from systems.cortex.rules.harm.weapons import CommonWeapon, weapon_figures
from systems.cortex.rules.healing.natural import LONGEST_WAIT, Course
from systems.cortex.rules.traits import (
    AVERAGE_ATTRIBUTE,
    LEAST_SPECIALITY,
    USUAL_QUIRK_STEPS,
    Attribute,
    Skill,
    SteppedDie,
    skill_key,
)
from systems.cortex.sheets.fields import MAX_PROGRESS, Die
from systems.resolver import UNNAMED, Model, Name, ShortText, field


class Attributes(Model):
    agility: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.AGILITY.label)
    strength: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.STRENGTH.label)
    vitality: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.VITALITY.label)
    alertness: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.ALERTNESS.label)
    intelligence: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.INTELLIGENCE.label)
    willpower: Die = field(AVERAGE_ATTRIBUTE.default.value, Attribute.WILLPOWER.label)

    @classmethod
    def all_at(cls, die: str) -> Self:
        return cls(**{attribute.value: die for attribute in Attribute})

    def __getitem__(self, attribute: Attribute) -> StepDie:
        return StepDie.parse(getattr(self, attribute))

    def best_of(self, attributes: Iterable[Attribute]) -> Attribute:
        """The one with the largest die, or the first of those."""
        return max(attributes, key=self.__getitem__)


class SkillRow(Model):
    name: Name = field(UNNAMED, _("Name"))
    die: Die = field(LEAST_SPECIALITY.default.value, pgettext_lazy("cortex", "Die"))
    speciality_of: Name | None = field(
        None, _("Speciality of"), none=_("Nothing: it is a general skill"), words=list(Skill)
    )
    """The key of a general skill."""

    @property
    def identity(self) -> str:
        return skill_key(self.name)


class Quirk(Model):
    """An asset, which steps a die up when it applies, or a complication, which steps it down."""

    name: Name = field(UNNAMED, _("Name"))
    steps: int = field(USUAL_QUIRK_STEPS.default, pgettext_lazy("cortex", "Steps"), ge=0, le=MOST_STEPS)
    die: SteppedDie = field(SteppedDie.SKILL, _("Die that it steps"))
    applies: ShortText = field("", _("When it applies"))


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    skill: Name | None = field(
        None, SteppedDie.SKILL.label, words=list(Skill), none=_("Guns if ranged, else Melee Weapons")
    )
    die: Die = field("d6", pgettext_lazy("cortex", "Damage die"))
    damage_type: DamageType = field(DamageType.LETHAL, pgettext_lazy("cortex", "Damage type"))
    ranged: bool = field(False, pgettext_lazy("cortex", "Ranged"))
    automatic: bool = field(False, _("Fires bursts and automatic fire"))
    former_skill: Name | None = None
    """The speciality that it was used with before it changed hands, or its bearer lost that speciality."""

    @classmethod
    def common(cls, kind: CommonWeapon, skill: str | None = None, options: Options | None = None) -> Self:
        """One of the common weapons, named in the present language. With no `options`, it has the book's figures."""
        figures = weapon_figures(kind, options or Options())
        return cls(name=str(kind.label), skill=skill, **figures._asdict())

    @property
    def rolled_with(self) -> str:
        return self.skill or usual_weapon_skill(ranged=self.ranged)

    @property
    def is_blade(self) -> bool:
        return is_blade(self.damage_type, ranged=self.ranged)


class Recovery(Model):
    """What the passing hours count towards."""

    course: Course = field(Course.OPEN, _("Course of the wounds"))
    hours: int = field(0, ge=0, le=LONGEST_WAIT)
    """Towards the healing test or, in remission, the next life point."""
    light_hours: int = field(0, ge=0, le=LONGEST_WAIT)
    """Towards the next point of stun."""
    second_wind_in: int = field(0, _("Hours until another second wind"), ge=0, le=LONGEST_WAIT)
    painkiller: int = field(0, _("Hours of painkiller left"), ge=0, le=MAX_PAINKILLER_HOURS)
    surgery: int = field(0, _("Progress of surgery"), ge=0, le=MAX_PROGRESS)


class LastDifficulties(Model):
    """The difficulty of the last Endurance test of each kind, or 0 before the first."""

    knockout: int = field(0, ge=0)
    dying: int = field(0, ge=0)
    fatal: int = field(0, ge=0)
    """Of the test that killed: resuscitation tries it again."""
