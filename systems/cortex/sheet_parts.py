"""The rows of a character sheet: skills, assets, complications and weapons."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.dice import Die, die_choices
from systems.cortex.traits import GENERAL_OF, Skill, known_skill, skill_choices, skill_key
from systems.resolver import UNNAMED, Model, Name, ShortText, Text, Word, field, number_chips


class SkillRow(Model):
    name: Name = field(UNNAMED, _("Name"))
    die: Die = field("d8", pgettext_lazy("cortex", "Die"), choices=die_choices)
    speciality_of: Skill | None = field(None, _("Speciality of"), none=_("Nothing: it is a general skill"))

    @property
    def label(self) -> Text:
        known = known_skill(self.name)
        return known.label if known else self.name

    @property
    def identity(self) -> str:
        return skill_key(self.name)

    @property
    def general(self) -> Skill | None:
        """The general skill that it is, or belongs to. A skill of the table's own has none."""
        known = known_skill(self.name)
        if isinstance(known, Skill):
            return known
        return self.speciality_of or (GENERAL_OF[known] if known else None)


class Stepped(Word, code="cortex.Stepped"):
    SKILL = "skill", pgettext_lazy("cortex", "Skill")
    ATTRIBUTE = "attribute", pgettext_lazy("cortex", "Attribute")


class Quirk(Model):
    """An asset, which steps a die up when it applies, or a complication, which steps it down."""

    name: Name = field(UNNAMED, _("Name"))
    steps: int = field(2, pgettext_lazy("cortex", "Steps"), ge=0, le=10, chips=number_chips(1, 2, 4))
    die: Stepped = field(Stepped.SKILL, _("Die that it steps"))
    applies: ShortText = field("", _("When it applies"))


class DamageType(Word, code="cortex.DamageType"):
    STUN = "stun", pgettext_lazy("cortex", "Stunning")
    BASIC = "basic", pgettext_lazy("cortex", "Basic")
    LETHAL = "lethal", pgettext_lazy("cortex", "Lethal")


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    skill: Name | None = field(
        None,
        Stepped.SKILL.label,
        choices=skill_choices,
        words=list(Skill),
        none=_("Guns if ranged, else Melee Weapons"),
    )
    die: Die = field("d6", pgettext_lazy("cortex", "Damage die"), choices=die_choices)
    damage_type: DamageType = field(DamageType.LETHAL, pgettext_lazy("cortex", "Damage type"))
    ranged: bool = field(False, pgettext_lazy("cortex", "Ranged"))
    automatic: bool = field(False, _("Fires bursts and automatic fire"))

    @property
    def rolled_with(self) -> str:
        return self.skill or (Skill.GUNS if self.ranged else Skill.MELEE_WEAPONS)

    @property
    def is_blade(self) -> bool:
        return not self.ranged and self.damage_type is DamageType.LETHAL


class Course(Word, code="cortex.Course"):
    """Where a character's wounds are heading."""

    OPEN = "open", pgettext_lazy("cortex", "Not yet healing")
    REMISSION = "remission", pgettext_lazy("cortex", "In remission"), "good"
    WORSENING = "worsening", pgettext_lazy("cortex", "Worsening"), "awful"


class Recovery(Model):
    """What the passing hours count towards."""

    course: Course = field(Course.OPEN, _("Course of the wounds"))
    hours: int = field(0, ge=0, le=48)
    """Towards the daily test or, in remission, the next life point."""
    light_hours: int = field(0, ge=0, le=1)
    second_wind_in: int = field(0, _("Hours until another second wind"), ge=0, le=24)
    painkiller: int = field(0, _("Hours of painkiller left"), ge=0, le=240)
    surgery: int = field(0, _("Progress of surgery"), ge=0, le=100_000)


class Peril(Model):
    """The difficulty of the last Endurance test of each kind, or 0 before the first."""

    knockout: int = field(0, ge=0)
    dying: int = field(0, ge=0)
    fatal: int = field(0, ge=0)
    """Of the test that killed: resuscitation tries it again."""
