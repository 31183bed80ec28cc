"""A skill on a sheet, and how one is found by its name."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.rolls.thresholds import Bonus
from systems.arcane.rules.traits.bonuses import USUAL_SKILL_BONUS
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import (
    STARTER_SKILLS,
    ListedSkill,
    Starter,
    Use,
    listed_skills,
    skill_key,
    starter_named,
)
from systems.arcane.sheets.rows import bonus_field
from systems.resolver import UNNAMED, Model, Name, Phrase, field, fold


class Skill(Model):
    name: Name = field(UNNAMED, _("Name"))
    speciality: Name | None = field(None, pgettext_lazy("arcane", "Speciality"))
    characteristic: Characteristic = field(Characteristic.INTELLIGENCE, pgettext_lazy("arcane", "Characteristic"))
    bonus: int = bonus_field(USUAL_SKILL_BONUS.default)
    use: Use | None = field(
        None, pgettext_lazy("arcane", "In a fight"), none=_("No use"), help=_("The best such skill is offered first.")
    )

    @property
    def title(self) -> str:
        return f"{self.name} ({self.speciality})" if self.speciality else self.name

    @property
    def label(self) -> str:
        """Its title for a page: a starter skill is in the reader's language, whichever it was stored in."""
        starter = starter_named(self.name)
        name = str(starter.label) if starter else self.name
        return f"{name} ({self.speciality})" if self.speciality else name

    @property
    def in_log(self) -> Starter | Phrase | str:
        """Its title for a line, which is worded when it is read."""
        starter = starter_named(self.name)
        if starter is None:
            return self.title
        return Phrase([starter, f"({self.speciality})"]) if self.speciality else starter

    @property
    def identity(self) -> str:
        return self.title

    @property
    def as_bonus(self) -> Bonus:
        """Named in plain text, since the API shows a waiting roll's terms as they are stored."""
        return Bonus(self.title, self.bonus)

    def is_titled(self, name: str) -> bool:
        """Accepts a speciality in brackets, or after a dash as the book writes it."""
        return fold(name) in (fold(self.title), fold(f"{self.name} - {self.speciality}"))


def skill_row(listed: ListedSkill, bonus: int, speciality: str | None = None) -> Skill:
    """A row for a skill of the list, named in the active language."""
    characteristic, _innate, use = listed.profile
    return Skill(name=str(listed.label), speciality=speciality, characteristic=characteristic, bonus=bonus, use=use)


def starter_skill(starter: Starter, bonus: int, speciality: str | None = None) -> Skill:
    """For a ready-made character, who is the same whatever the table's list."""
    return skill_row(ListedSkill(starter, STARTER_SKILLS[starter]), bonus, speciality)


def skills_named(skills: list[Skill], name: str, options: Options) -> list[Skill]:
    """The skill with that full title, or else all those of that name. Starter skills match in any language."""
    if titled := [skill for skill in skills if skill.is_titled(name)]:
        return titled[:1]
    wanted = skill_key(name, options)
    return [skill for skill in skills if skill_key(skill.name, options) == wanted]


def unlearnt_innate_skills(skills: list[Skill], options: Options) -> list[ListedSkill]:
    """The innate skills of the list that are not among these, by name."""
    learnt = {skill_key(skill.name, options) for skill in skills}
    lacking = (each for each in listed_skills(options) if each.profile.innate and fold(each.name) not in learnt)
    return sorted(lacking, key=lambda each: fold(str(each.label)))
