"""The steps, and their picks. Those of attributes and skills are the ready-made crew's."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.content.making.dice import AttributeDice, GeneralSkills, Specialities, weapon_skill
from systems.cortex.content.making.explanations import WEAPONS
from systems.cortex.content.making.quirks import Assets, Complications
from systems.cortex.content.ready_mades import captain, gunhand, pilot, surgeon
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Weapon
from systems.cortex.system import resolver
from systems.resolver import MakingStep, Pick

TRADES = (
    (captain, pgettext_lazy("cortex trade", "Captain"), _("Strong-willed, and weak at nothing.")),
    (surgeon, pgettext_lazy("cortex trade", "Doctor"), _("Brilliant and watchful, but frail.")),
    (pilot, pgettext_lazy("cortex trade", "Pilot and mechanic"), _("Quick of hand, eye and mind.")),
    (gunhand, pgettext_lazy("cortex trade", "Hired gun"), _("Fast, strong and tough. No scholar.")),
)


def _trades(sheet: Character) -> tuple[list[Pick], list[Pick]]:
    """Of attributes, then of skills. Skills that the table's list leaves out are not offered."""
    skills, builds, kits = sheet.skill_list, [], []
    for make, label, build in TRADES:
        model = make()
        rows = [row for row in model.skills if skills.find(model.general_of(row) or row.name) in skills.generals]
        builds.append(Pick("attributes", model.attributes, label, build))
        if rows:
            kits.append(Pick("skills", rows, label, ", ".join(str(skills.label(row.name)) for row in rows)))
    return builds, kits


def _weapon(sheet: Character, kind: CommonWeapon) -> Pick:
    weapon = Weapon.common(kind, weapon_skill(sheet, kind), sheet.house_rules)
    line = gettext("{line} Damage: {die}. Skill: {skill}.")
    skill = sheet.skill_list.label(weapon.rolled_with)
    return Pick("weapons", weapon, kind.label, line.format(line=WEAPONS[kind], die=weapon.die, skill=skill))


@resolver.guide(Character)
def steps(sheet: Character) -> list[MakingStep]:
    builds, kits = _trades(sheet)
    return [
        MakingStep(
            pgettext_lazy("cortex", "Who are you?"),
            _("A trade and a trouble, such as “Smuggler with a price on her head”."),
            fields=["concept"],
        ),
        MakingStep(
            AttributeDice.label,
            _("Each is a die, and bigger is better. Tap a trade, or spend your points. Lowering a die gives one back."),
            picks=builds,
            ratings=[AttributeDice()],
        ),
        MakingStep(
            GeneralSkills.label,
            _("A roll adds a skill's die to an attribute's. Tap a trade to replace your skills, then adjust."),
            picks=kits,
            ratings=[GeneralSkills()],
        ),
        MakingStep(
            Specialities.label,
            _("A skill at its best die opens specialities: a bigger die, for one narrow use."),
            ratings=[Specialities()],
        ),
        MakingStep(
            _("Assets and complications"),
            _("When it applies, an asset makes a die bigger by that many steps, and a complication smaller."),
            ratings=[Assets(), Complications()],
        ),
        MakingStep(
            _("Weapons"),
            _("Tap what you carry, if anything. Armour comes off a weapon's damage: 1 for a lined coat, 2 for plates."),
            picks=[_weapon(sheet, kind) for kind in CommonWeapon],
            fields=["armour"],
        ),
    ]
