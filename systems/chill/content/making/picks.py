"""The answers that are one tap away. Motivations, edges, drawbacks and the discipline are the ready-made envoys'."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.content.making.ratings import Attributes
from systems.chill.content.making.specialisations import Suggested, specialisation_of
from systems.chill.rules.attributes import HIGHEST_USUAL_RATING, TYPICAL_RATING, Attribute
from systems.chill.rules.combat.attacks import MELEE_SKILL, MELEE_WEAPON_INJURY, SHOOTING_SKILL
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.making import ATTRIBUTE_STEP, BUDGETS
from systems.chill.rules.traits import called_for
from systems.chill.sheets import rows
from systems.chill.sheets.character import Character
from systems.resolver import Pick, find_named

PROFILES = (
    (_("Athlete"), (Attribute.STRENGTH, Attribute.AGILITY, Attribute.DEXTERITY)),
    (_("Scholar"), (Attribute.FOCUS, Attribute.PERCEPTION, Attribute.PERSONALITY)),
    (_("Sleuth"), (Attribute.PERCEPTION, Attribute.DEXTERITY, Attribute.FOCUS)),
    (_("Talker"), (Attribute.PERSONALITY, Attribute.FOCUS, Attribute.AGILITY)),
)
CLUBS, REVOLVER, SHOTGUN = (_("Heavy torch"), _("Crowbar")), _("Revolver"), _("Shotgun")


def motivations(envoys: Sequence[Character]) -> Iterator[Pick]:
    return (Pick("motivation.text", each.motivation.text, each.motivation.text) for each in envoys)


def profiles(sheet: Character) -> Iterator[Pick]:
    """Each spends the budget on three attributes: two fifths on each of the first two, and the rest on the third."""
    options, group = sheet.house_rules, Attributes()
    typical, step = options[TYPICAL_RATING], options[ATTRIBUTE_STEP]
    steps = options[BUDGETS].attributes // step
    first, second = (2 * steps + 4) // 5, 2 * steps // 5
    ratings = [
        min(typical + share * step, max(typical, options[HIGHEST_USUAL_RATING]))
        for share in (first, second, steps - first - second)
    ]
    for label, attributes in PROFILES if steps else ():
        made = sheet.model_copy(update={"attributes": rows.Attributes.of(*[typical] * len(Attribute))})
        for attribute, rating in zip(attributes, ratings, strict=True):
            group.put(made, attribute, rating)
        told = ", ".join(f"{each.label} {made.attributes[each]}" for each in attributes)
        yield Pick("attributes", made.attributes, label, told)


def quirks(sheet: Character, envoys: Sequence[Character]) -> Iterator[Pick]:
    for path, sign in (("edges", "+"), ("drawbacks", "−")):
        for offered in (quirk for each in envoys for quirk in getattr(each, path)):
            quirk = find_named(getattr(sheet, path), offered.name) or offered
            yield Pick(path, quirk, f"{quirk.name} {sign}{quirk.modifier}", quirk.applies)


def weapons(sheet: Character) -> Iterator[Pick]:
    options, handguns = sheet.house_rules, specialisation_of(sheet, Suggested.HANDGUNS)
    melee, shooting = called_for(MELEE_SKILL, options).key, called_for(SHOOTING_SKILL, options).key
    for name, trait, injury in (
        *((str(club), melee, options[MELEE_WEAPON_INJURY]) for club in CLUBS),
        (str(REVOLVER), handguns.name if handguns else shooting, Injury.SERIOUS),
        (str(SHOTGUN), shooting, Injury.SERIOUS),
    ):
        weapon = find_named(sheet.weapons, name) or rows.Weapon(name=name, trait=trait, injury=injury)
        rolled = sheet.find_trait(weapon.trait)
        told = gettext("{injury}. You hit on {target} or less.").format(
            target=sheet.rating(rolled).total if rolled else "?", injury=weapon.injury.label
        )
        yield Pick("weapons", weapon, name, told)


def disciplines(sheet: Character, envoys: Sequence[Character]) -> Iterator[Pick]:
    for offered in (discipline for each in envoys for discipline in each.disciplines):
        yield Pick("disciplines", find_named(sheet.disciplines, offered.name) or offered, offered.name, offered.effect)
