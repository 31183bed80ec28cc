"""Putting a skill of the starter list on a sheet."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.params import ActorParams
from systems.arcane.options import Options
from systems.arcane.rules.traits.bonuses import USUAL_SKILL_BONUS
from systems.arcane.rules.traits.skills import Starter
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.arcane.sheets.rows import bonus_field
from systems.arcane.sheets.skills import starter_skill
from systems.arcane.system import resolver
from systems.resolver import Invalid, Name, Refused, Table, field


class LearnParams(ActorParams):
    skill: Starter = field(..., pgettext_lazy("arcane", "Skill"))
    speciality: Name | None = field(
        None, pgettext_lazy("arcane", "Speciality"), help=_("A place, a weapon, a trade or an element, if you like.")
    )
    bonus: int = bonus_field(USUAL_SKILL_BONUS)


@resolver.action(_("Learn a skill"), id="learn", by_hand=True)
def learn(table: Table[Options], params: LearnParams) -> None:
    """Add a starter skill, with its usual characteristic. Any other skill is an edit of the sheet."""
    character, skill = table.get(params.actor, Character), starter_skill(params.skill, params.bonus, params.speciality)
    if any(each.is_titled(skill.title) for each in character.skills):
        raise Invalid(gettext("This skill is already on the sheet."), field="skill")
    if len(character.skills) >= MAX_ROWS:
        raise Refused(gettext("This sheet has no room for another skill."))
    character.skills.append(skill)
