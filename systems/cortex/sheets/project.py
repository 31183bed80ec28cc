"""A complex action that is under way, which anyone may work on."""

from typing import Any, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.rolls.complex_actions import LEAST_DIFFICULTY, threshold_for
from systems.cortex.rules.rolls.outcomes import usual_difficulty
from systems.cortex.rules.skills import SKILLS, SkillList
from systems.cortex.rules.traits import Attribute, Skill
from systems.cortex.sheets.fields import MAX_PROGRESS, difficulty_field
from systems.cortex.system import resolver
from systems.resolver import Audience, Invalid, Model, Name, Sheet, Table, Text, field


def project_attribute_field() -> Any:
    return field(Attribute.INTELLIGENCE, pgettext_lazy("cortex", "Attribute"), public=True)


def project_skill_field() -> Any:
    return field(
        None,
        pgettext_lazy("cortex", "Skill"),
        help=_("What rolls start from. Each player may pick other traits."),
        none=pgettext_lazy("cortex", "No skill"),
        words=list(Skill),
        public=True,
    )


class ProjectDerived(Model):
    threshold: int
    done: bool


@resolver.kind("project", _("Complex action"))
class Project(Sheet):
    difficulty: int = difficulty_field()
    attribute: Attribute = project_attribute_field()
    skill: Name | None = project_skill_field()
    progress: int = field(0, pgettext_lazy("cortex", "Progress"), ge=0, le=MAX_PROGRESS)
    rolls: int = field(0, _("Rolls made"), ge=0, le=100_000)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        return cls(difficulty=usual_difficulty(options))

    @property
    def threshold(self) -> int:
        return threshold_for(self.difficulty, self.house_rules)

    @property
    def done(self) -> bool:
        return self.progress >= self.threshold

    @property
    def skill_label(self) -> Text:
        skills: SkillList = self.house_rules[SKILLS]
        return skills.label(self.skill or "")

    def check_edit(self, table: Table[Options]) -> None:
        """It is no bound of the field, since a stored difficulty may be 0."""
        if self.difficulty < LEAST_DIFFICULTY:
            text = gettext("A complex action needs a difficulty of at least {least}.")
            raise Invalid(text.format(least=LEAST_DIFFICULTY), field="difficulty")

    def derive(self, table: Table[Options]) -> ProjectDerived:
        return ProjectDerived(threshold=self.threshold, done=self.done)

    def readers(self) -> Audience:
        return self.known_to()
