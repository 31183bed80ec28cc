"""Putting a skill of the table's list on a sheet."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.params import ActorParams
from systems.arcane.options import Options
from systems.arcane.rules.traits.bonuses import USUAL_SKILL_BONUS
from systems.arcane.rules.traits.skills import Starter, listed_skill
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.arcane.sheets.rows import bonus_field
from systems.arcane.sheets.skills import skill_row
from systems.arcane.system import resolver
from systems.resolver import Invalid, Name, Refused, Table, field


class LearnParams(ActorParams):
    skill: Name | Starter = field(..., pgettext_lazy("arcane", "Skill"), words=list(Starter))
    speciality: Name | None = field(
        None, pgettext_lazy("arcane", "Speciality"), help=_("A place, a weapon, a trade or an element, if you like.")
    )
    bonus: int = bonus_field(USUAL_SKILL_BONUS.default)


@resolver.action(_("Learn a skill"), id="learn", by_hand=True)
def learn(table: Table[Options], params: LearnParams) -> None:
    """Add a skill of the table's list, with its usual characteristic. Any other skill is an edit of the sheet."""
    character, listed = table.get(params.actor, Character), listed_skill(params.skill, table.options)
    if listed is None:
        raise Invalid(gettext("This skill is not in the table's list."), field="skill")
    bonus = params.bonus if "bonus" in params.model_fields_set else table.options[USUAL_SKILL_BONUS]
    skill = skill_row(listed, bonus, params.speciality)
    if any(each.is_titled(skill.title) for each in character.skills):
        raise Invalid(gettext("This skill is already on the sheet."), field="skill")
    if len(character.skills) >= MAX_ROWS:
        raise Refused(gettext("This sheet has no room for another skill."))
    character.skills.append(skill)
