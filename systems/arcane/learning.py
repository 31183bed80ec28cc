"""Putting a skill of the starter list on a sheet."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.skills import BONUSES, Starter
from systems.arcane.system import Options, resolver
from systems.resolver import Draft, Id, Invalid, Model, Name, Option, Refused, Table, View, actor, field, fold


def _starters(view: View[Options], draft: Draft) -> list[Option]:
    starters = sorted(Starter, key=lambda starter: fold(str(starter.label)))
    return [Option(each.value, f"{each.label} ({each.profile.characteristic.label})") for each in starters]


class LearnParams(Model):
    actor: Id = actor(Character, _("Character"))
    skill: Starter = field(..., pgettext_lazy("arcane", "Skill"), choices=_starters)
    speciality: Name | None = field(
        None, pgettext_lazy("arcane", "Speciality"), help=_("A place, a weapon, a trade or an element, if you like.")
    )
    bonus: int = field(10, pgettext_lazy("arcane", "Bonus"), ge=-100, le=100, chips=BONUSES)


@resolver.action(_("Learn a skill"), id="learn", by_hand=True)
def learn(table: Table[Options], params: LearnParams) -> None:
    """Add a starter skill, with its usual characteristic. Any other skill is an edit of the sheet."""
    character, skill = table.get(params.actor, Character), params.skill.learnt(params.bonus, params.speciality)
    if any(each.is_titled(skill.title) for each in character.skills):
        raise Invalid(gettext("This skill is already on the sheet."), field="skill")
    if len(character.skills) >= MAX_ROWS:
        raise Refused(gettext("This sheet has no room for another skill."))
    character.skills.append(skill)
