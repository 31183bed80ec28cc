"""The foe made from a name and one die."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.armoury import Arm
from systems.cortex.character import Character
from systems.cortex.dice import Die
from systems.cortex.projects import Added
from systems.cortex.sheet_parts import SkillRow
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Attributes, Skill
from systems.resolver import Model, Name, Option, Table, Who, field

LEVELS = (
    Option("d4", pgettext_lazy("cortex", "Green (d4)")),
    Option("d6", pgettext_lazy("cortex", "Ordinary (d6)")),
    Option("d8", pgettext_lazy("cortex", "Seasoned (d8)")),
    Option("d10", pgettext_lazy("cortex", "Deadly (d10)")),
    Option("d12", pgettext_lazy("cortex", "Legendary (d12)")),
)
FIGHTING_SKILLS = (Skill.GUNS, Skill.MELEE_WEAPONS, Skill.UNARMED_COMBAT, Skill.ATHLETICS, Skill.PERCEPTION)


class QuickFoeParams(Model):
    name: Name = field(..., _("Name"))
    level: Die = field("d6", _("Level"), choices=lambda view, draft: LEVELS)
    weapons: list[Arm] = field(lambda: [Arm.PISTOL, Arm.KNIFE], _("Weapons"), max_length=len(Arm))
    hidden: bool = field(False, _("Hidden from the players"))


@resolver.action(_("Quick foe"), id="quick_foe", who=Who.GM, by_hand=True)
def quick_foe(table: Table[Options], params: QuickFoeParams) -> Added:
    """Add an NPC whose attributes and fighting skills all stand at one die."""
    foe = Character(
        attributes=Attributes(**{attribute.value: params.level for attribute in Attribute}),
        skills=[SkillRow(name=str(skill.label), die=params.level) for skill in FIGHTING_SKILLS],
        weapons=[arm.weapon() for arm in dict.fromkeys(params.weapons)],
        plot_points=0,
    )
    return Added(piece=table.add(foe, params.name, hidden=params.hidden).id)
