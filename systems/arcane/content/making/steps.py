"""The steps, and their picks, which are the ready-made characters' characteristics and skills."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.content.making.ratings import ArcaneBonuses, CharacteristicRatings, SkillBonuses
from systems.arcane.content.ready_mades import courier, lamplighter, priest, warden
from systems.arcane.rules.traits.characteristics import BENCHMARKS, Band
from systems.arcane.rules.traits.skills import listed_skill
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.skills import skill_row
from systems.arcane.system import resolver
from systems.resolver import MakingStep, Pick

CALLINGS = (
    (warden, pgettext_lazy("arcane calling", "Warrior"), _("Strong and hardy, with no gift for magic.")),
    (lamplighter, pgettext_lazy("arcane calling", "Mage"), _("Learned and close to the Dream, but frail.")),
    (courier, pgettext_lazy("arcane calling", "Rogue"), _("Nimble, deft and sharp-eyed.")),
    (priest, pgettext_lazy("arcane calling", "Priest"), _("An iron will, and a voice that people heed.")),
)


def _callings(sheet: Character) -> tuple[list[Pick], list[Pick]]:
    """Of characteristics, then of skills. Skills that the table's list leaves out are not offered."""
    builds, kits = [], []
    for make, label, build in CALLINGS:
        model = make()
        listed = ((listed_skill(row.name, sheet.house_rules), row.bonus) for row in model.skills)
        rows = [skill_row(skill, bonus) for skill, bonus in listed if skill]
        builds.append(Pick("characteristics", model.characteristics, label, build))
        if rows:
            kits.append(Pick("skills", rows, label, ", ".join(row.name for row in rows)))
    return builds, kits


@resolver.guide(Character)
def steps(sheet: Character) -> list[MakingStep]:
    (builds, kits), benchmarks = _callings(sheet), sheet.house_rules[BENCHMARKS]
    scale = gettext(
        "Roll a d100 at or under one to succeed: {average} is average, {best} exceptional. Tap a calling, then adjust."
    )
    return [
        MakingStep(
            pgettext_lazy("arcane", "Who are you?"),
            _("A line that the others can picture, such as “Old ferrywoman who talks to the river”."),
            fields=["concept"],
        ),
        MakingStep(
            CharacteristicRatings.label,
            scale.format(average=benchmarks[Band.AVERAGE], best=benchmarks[Band.EXCEPTIONAL]),
            picks=builds,
            ratings=[CharacteristicRatings()],
        ),
        MakingStep(
            SkillBonuses.label,
            _("A skill adds to its characteristic. Tap a calling to replace your skills, then adjust."),
            picks=kits,
            ratings=[SkillBonuses()],
        ),
        MakingStep(
            ArcaneBonuses.label,
            _("A lasting gift or flaw, which counts in any test where it applies. A flaw gives points back."),
            ratings=[ArcaneBonuses()],
        ),
        MakingStep(
            _("Finishing touches"),
            _(
                "Edit a skill to name your weapon or your kind of magic, or to change its characteristic. "
                "A reputation is how a guild or a god regards you."
            ),
            fields=["skills", "reputations", "patron"],
            new_labels={"skills": _("Another skill"), "reputations": pgettext_lazy("arcane", "Reputation")},
        ),
    ]
