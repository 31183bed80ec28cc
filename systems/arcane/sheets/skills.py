"""A skill on a sheet, and how one is found by its name."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.rules.rolls.thresholds import Bonus
from systems.arcane.rules.traits.bonuses import USUAL_SKILL_BONUS
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import INNATE_SKILLS, STARTER_SKILLS, Starter, Use, starter_named
from systems.arcane.sheets.rows import bonus_field
from systems.resolver import UNNAMED, Model, Name, field, fold


class Skill(Model):
    name: Name = field(UNNAMED, _("Name"))
    speciality: Name | None = field(None, pgettext_lazy("arcane", "Speciality"))
    characteristic: Characteristic = field(Characteristic.INTELLIGENCE, pgettext_lazy("arcane", "Characteristic"))
    bonus: int = bonus_field(USUAL_SKILL_BONUS)
    use: Use | None = field(
        None, pgettext_lazy("arcane", "In a fight"), none=_("No use"), help=_("The best such skill is offered first.")
    )

    @property
    def title(self) -> str:
        return f"{self.name} ({self.speciality})" if self.speciality else self.name

    @property
    def identity(self) -> str:
        return self.title

    @property
    def as_bonus(self) -> Bonus:
        return Bonus(self.title, self.bonus)

    def is_titled(self, name: str) -> bool:
        """Accepts a speciality in brackets, or after a dash as the book writes it."""
        return fold(name) in (fold(self.title), fold(f"{self.name} - {self.speciality}"))


def starter_skill(starter: Starter, bonus: int, speciality: str | None = None) -> Skill:
    """A row for a skill of the starter list, named in the active language."""
    characteristic, _innate, use = STARTER_SKILLS[starter]
    return Skill(name=str(starter.label), speciality=speciality, characteristic=characteristic, bonus=bonus, use=use)


def skills_named(skills: list[Skill], name: str) -> list[Skill]:
    """The skill with that full title, or else all those of that name. Starter skills match in any language."""
    if titled := [skill for skill in skills if skill.is_titled(name)]:
        return titled[:1]
    starter = starter_named(name)
    return [
        skill
        for skill in skills
        if fold(skill.name) == fold(name) or (starter and starter_named(skill.name) is starter)
    ]


def unlearnt_innate_skills(skills: list[Skill]) -> list[Starter]:
    """The innate starter skills that are not among these, by name."""
    learnt = {starter_named(skill.name) for skill in skills}
    return sorted((each for each in INNATE_SKILLS if each not in learnt), key=lambda each: fold(str(each.label)))
