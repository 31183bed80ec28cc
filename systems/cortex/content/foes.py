"""The stock foes, and the foe made from a name and one die."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.content.ready_mades import attribute_dice, skill_rows
from systems.cortex.options import Options
from systems.cortex.rules.combat.movement import BASE_MOVE_METRES
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.traits import AVERAGE_ATTRIBUTE, Skill, Speciality
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import Die
from systems.cortex.sheets.rows import Attributes, SkillRow, Weapon
from systems.cortex.system import resolver
from systems.resolver import Model, Option, field

LEVELS = (
    Option("d4", pgettext_lazy("cortex", "Green (d4)")),
    Option("d6", pgettext_lazy("cortex", "Ordinary (d6)")),
    Option("d8", pgettext_lazy("cortex", "Seasoned (d8)")),
    Option("d10", pgettext_lazy("cortex", "Deadly (d10)")),
    Option("d12", pgettext_lazy("cortex", "Legendary (d12)")),
)
FIGHTING_SKILLS = (Skill.GUNS, Skill.MELEE_WEAPONS, Skill.UNARMED_COMBAT, Skill.ATHLETICS, Skill.PERCEPTION)


@resolver.ready_made(_("Claim jumper"), _("Quick to draw, and quicker to run."), id="claim_jumper", foe=True)
def claim_jumper() -> Character:
    skills = skill_rows({Skill.GUNS: 6, Skill.MELEE_WEAPONS: 4, Skill.ATHLETICS: 4})
    return Character(
        skills=skills, weapons=[Weapon.common(CommonWeapon.PISTOL), Weapon.common(CommonWeapon.KNIFE)], plot_points=0
    )


@resolver.ready_made(_("Dock bruiser"), _("Collects what is owed, by hand."), id="bruiser", foe=True)
def bruiser() -> Character:
    return Character(
        attributes=attribute_dice(6, 10, 10, 4, 4, 6),
        skills=skill_rows({Skill.UNARMED_COMBAT: 6, Speciality.GRAPPLING: 8, Skill.MELEE_WEAPONS: 6}),
        weapons=[Weapon.common(CommonWeapon.BATON)],
        plot_points=0,
    )


@resolver.ready_made(_("Company enforcer"), _("Well paid, well armed, and in no hurry."), id="enforcer", foe=True)
def enforcer() -> Character:
    return Character(
        attributes=attribute_dice(8, 8, 8, 8, 6, 8),
        skills=skill_rows({Skill.GUNS: 6, Skill.ATHLETICS: 6, Skill.PERCEPTION: 6, Skill.UNARMED_COMBAT: 4}),
        weapons=[Weapon.common(CommonWeapon.CARBINE)],
        armour=2,
        leading=True,
        plot_points=0,
    )


class QuickFoeParams(Model):
    level: Die = field(AVERAGE_ATTRIBUTE.default.value, _("Level"), choices=lambda view, draft: LEVELS)
    weapons: list[CommonWeapon] = field(
        lambda: [CommonWeapon.PISTOL, CommonWeapon.KNIFE], _("Weapons"), max_length=len(CommonWeapon)
    )


@resolver.quick_foe
def quick_foe(params: QuickFoeParams, options: Options) -> Character:
    """Add an NPC whose attributes and fighting skills all stand at one die."""
    return Character(
        attributes=Attributes.all_at(params.level),
        skills=[SkillRow(name=str(skill.label), die=params.level) for skill in FIGHTING_SKILLS],
        weapons=[Weapon.common(each, options=options) for each in dict.fromkeys(params.weapons)],
        speed=options[BASE_MOVE_METRES],
        plot_points=0,
    )
