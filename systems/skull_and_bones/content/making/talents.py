"""Talents, which the book does not list: ours are suggestions, with the weapons that go with them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Chance, Rating, Text, View, Word, find_named, fold
from systems.skull_and_bones.content import explanations
from systems.skull_and_bones.content.making.ratings import Sort, best_first, usual_odds, usual_test
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.making import SORTS
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Talent


class Suggested(Word, code="skull_and_bones.SuggestedTalent"):
    HANDGUNS = "handguns", pgettext_lazy("skull_and_bones", "Handguns")
    RIFLE = "rifle", pgettext_lazy("skull_and_bones", "Rifle")
    SABRE = "sabre", pgettext_lazy("skull_and_bones", "Sabre")
    STAFF = "staff", pgettext_lazy("skull_and_bones", "Staff")
    ACROBATICS = "acrobatics", pgettext_lazy("skull_and_bones", "Acrobatics")
    STEALTH = "stealth", pgettext_lazy("skull_and_bones", "Stealth")
    MEDICINE = "medicine", pgettext_lazy("skull_and_bones", "Medicine")
    MECHANICS = "mechanics", pgettext_lazy("skull_and_bones", "Mechanics")
    OCCULT = "occult", pgettext_lazy("skull_and_bones", "Occult lore")
    PERSUASION = "persuasion", pgettext_lazy("skull_and_bones", "Persuasion")
    ENDURANCE = "endurance", pgettext_lazy("skull_and_bones", "Endurance")


class Use(NamedTuple):
    attribute: Attribute
    """The one that it is most often rolled with."""
    help: Text


USES = {
    Suggested.HANDGUNS: Use(Attribute.ACTIVE, _("Shooting a pistol or a revolver.")),
    Suggested.RIFLE: Use(Attribute.ACTIVE, _("Shooting from the shoulder, as a soldier or a hunter.")),
    Suggested.SABRE: Use(Attribute.ACTIVE, _("Fencing, as officers are taught to.")),
    Suggested.STAFF: Use(Attribute.ACTIVE, _("Fighting with a pole or a cane.")),
    Suggested.ACROBATICS: Use(Attribute.REACTIVE, _("Tumbling, balancing, slipping out of a blow's way.")),
    Suggested.STEALTH: Use(Attribute.ACTIVE, _("Crawling past a sentry, tailing a suspect.")),
    Suggested.MEDICINE: Use(Attribute.MENTAL, _("First aid and nursing. Someone in the party should have it.")),
    Suggested.MECHANICS: Use(Attribute.MENTAL, _("Starting a lorry, freeing a jammed gun.")),
    Suggested.OCCULT: Use(Attribute.MENTAL, _("Knowing a ritual, or a demon by its traces.")),
    Suggested.PERSUASION: Use(Attribute.SOCIAL, _("Getting a pass signed, or a witness to talk.")),
}


class Arm(NamedTuple):
    name: Text
    type: WeaponType
    talent: Suggested
    help: Text


ARMS = (
    Arm(WeaponType.REVOLVER.label, WeaponType.REVOLVER, Suggested.HANDGUNS, _("An officer's sidearm.")),
    Arm(WeaponType.PISTOL.label, WeaponType.PISTOL, Suggested.HANDGUNS, _("Hides under a coat.")),
    Arm(WeaponType.RIFLE.label, WeaponType.RIFLE, Suggested.RIFLE, _("What every soldier carries.")),
    Arm(Suggested.SABRE.label, WeaponType.MELEE, Suggested.SABRE, _("Never jams, and never runs out.")),
    Arm(Suggested.STAFF.label, WeaponType.MELEE, Suggested.STAFF, _("Passes for a walking stick.")),
)


def talent_of(sheet: Character, key: str) -> Talent | None:
    """A suggested one is found in whichever language it was written."""
    if isinstance(key, Suggested):
        return next((each for each in sheet.talents if key in USES and Suggested.named(each.name) is key), None)
    return find_named(sheet.talents, key)


def _learn(sheet: Character, key: str, rating: int) -> None:
    """One for fighting serves the weapons already picked, and the first such is a Docteur's favourite."""
    name = str(key.label) if isinstance(key, Suggested) else key
    sheet.talents = [*sheet.talents, Talent(name=name, rating=rating)]
    arms = [fold(str(arm.name)) for arm in ARMS if arm.talent is key]
    for weapon in sheet.weapons:
        if not weapon.talent and fold(weapon.name) in arms:
            weapon.talent = name
    if arms and sheet.is_doctor and not sheet.favoured_talent:
        sheet.favoured_talent = name


def _forget(sheet: Character, talent: Talent) -> None:
    def kept(name: str | None) -> str | None:
        return None if fold(name or "") == fold(talent.name) else name

    sheet.talents = [each for each in sheet.talents if each is not talent]
    sheet.favoured_talent, sheet.defence_talent = kept(sheet.favoured_talent), kept(sheet.defence_talent)
    for weapon in sheet.weapons:
        weapon.talent = kept(weapon.talent)


class Talents(Sort):
    key = "talents"
    label = SORTS[key]
    new_label = _("Another talent")

    def listed(self, sheet: Character) -> Sequence[Rating]:
        suggested = [talent_of(sheet, each) for each in USES]
        return [
            *(Rating(each, each.label, use.help) for each, use in USES.items()),
            Rating(Suggested.ENDURANCE, Suggested.ENDURANCE.label, explanations.ENDURANCE),
            *(Rating(each.name, each.name) for each in sheet.talents if each not in suggested),
        ]

    def ratings(self, sheet: Character) -> Sequence[int]:
        return sorted({0, *super().ratings(sheet)})

    def value(self, sheet: Character, key: str) -> int:
        held = sheet.endurance if key is Suggested.ENDURANCE else talent_of(sheet, key)
        return held.rating if held else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        if key is Suggested.ENDURANCE:
            sheet.endurance.rating = value
        elif (talent := talent_of(sheet, key)) is None:
            _learn(sheet, key, value)
        elif value:
            talent.rating = value
        else:
            _forget(sheet, talent)

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance | None:
        talent = talent_of(sheet, key)
        if not (talent and sheet.can_use(talent)):
            return None
        attribute = USES[key].attribute if isinstance(key, Suggested) else best_first(sheet)[0]
        label = gettext("{test}, with {attribute}").format(test=usual_test(view.options), attribute=attribute.label)
        return Chance(label, usual_odds(view, sheet, attribute, talent.name))
