"""Specialisations, which the book does not list: ours are suggestions."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.chill.content.making.ratings import Sort
from systems.chill.rules.making import SORTS
from systems.chill.rules.skills import SKILLS, Skill, skill_named
from systems.chill.rules.traits import SPECIALISATION_BONUSES, Trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Specialisation
from systems.resolver import Option, Rating, Text, Word, find_named, fold


class Suggested(Word, code="chill.SuggestedSpecialisation"):
    SWIMMING = "swimming", _("Swimming")
    BREAKING_IN = "breaking_in", _("Breaking in")
    BOXING = "boxing", _("Boxing")
    FOLKLORE = "folklore", _("Folklore")
    BLUFFING = "bluffing", _("Bluffing")
    INTERROGATION = "interrogation", _("Interrogation")
    EMERGENCY_CARE = "emergency_care", _("Emergency care")
    CRIME_SCENES = "crime_scenes", _("Crime scenes")
    HANDGUNS = "handguns", _("Handguns")


USES: dict[Suggested, tuple[Skill, Text]] = {
    Suggested.SWIMMING: (Skill.MOVEMENT, _("Crossing a river, diving to a wreck.")),
    Suggested.BREAKING_IN: (Skill.PROWESS, _("Doors, shutters, coffin lids.")),
    Suggested.BOXING: (Skill.CLOSE_COMBAT, _("Fighting with your fists.")),
    Suggested.FOLKLORE: (Skill.RESEARCH, _("What the old tales say will stop it.")),
    Suggested.BLUFFING: (Skill.COMMUNICATION, _("Passing for someone who should be there.")),
    Suggested.INTERROGATION: (Skill.INTERVIEW, _("Getting a suspect to crack.")),
    Suggested.EMERGENCY_CARE: (Skill.FIELDCRAFT, _("Stopping someone from bleeding to death.")),
    Suggested.CRIME_SCENES: (Skill.INVESTIGATION, _("Working out what happened here.")),
    Suggested.HANDGUNS: (Skill.RANGED_WEAPONS, _("Pistols and revolvers.")),
}


def specialisation_of(sheet: Character, key: str) -> Specialisation | None:
    """A suggested one is found in whichever language it was written."""
    if isinstance(key, Suggested):
        return next((each for each in sheet.specialisations if Suggested.named(each.name) is key), None)
    return find_named(sheet.specialisations, key)


def _skill_label(sheet: Character, name: str) -> Text:
    skill = skill_named(name, sheet.house_rules)
    return skill.label if skill else name


class Specialisations(Sort):
    key = "specialisations"
    label = SORTS[key]

    def listed(self, sheet: Character) -> Sequence[Rating]:
        offered = {each: use for each, use in USES.items() if fold(use[0]) in sheet.house_rules[SKILLS]}
        held = {each: specialisation_of(sheet, each) for each in offered}
        ratings = [
            Rating(each, each.label, f"{line} ({_skill_label(sheet, own.skill if (own := held[each]) else skill)})")
            for each, (skill, line) in offered.items()
        ]
        others = (each for each in sheet.specialisations if each not in held.values())
        return [*ratings, *(Rating(each.name, each.name, _skill_label(sheet, each.skill)) for each in others)]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        bonuses = sorted({0, *sheet.house_rules[SPECIALISATION_BONUSES]})
        return [Option(bonus, f"+{bonus}" if bonus else "—") for bonus in bonuses]

    def value(self, sheet: Character, key: str) -> int:
        own = specialisation_of(sheet, key)
        return own.bonus if own else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        own = specialisation_of(sheet, key)
        if own is None:
            word = Suggested(key)
            learnt = Specialisation(name=str(word.label), skill=USES[word][0].value, bonus=value)
            sheet.specialisations = [*sheet.specialisations, learnt]
        elif value:
            own.bonus = value
        else:
            sheet.specialisations = [each for each in sheet.specialisations if each is not own]
            for weapon in (each for each in sheet.weapons if fold(each.trait) == fold(own.name)):
                weapon.trait = own.skill

    def trait(self, sheet: Character, key: str) -> Trait | None:
        own = specialisation_of(sheet, key)
        return sheet.find_trait(own.name) if own else None
