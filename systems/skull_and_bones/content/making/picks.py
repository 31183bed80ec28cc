"""The answers that are one tap away. Manoeuvres and powers are those of the ready-made Docteurs."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext, ngettext, pgettext_lazy

from systems.resolver import Pick, Text, find_named
from systems.skull_and_bones.content import explanations
from systems.skull_and_bones.content.making.ratings import Leanings
from systems.skull_and_bones.content.making.talents import ARMS, talent_of
from systems.skull_and_bones.content.ready_mades import acrobat, fencer, mechanic, nurse, sergeant
from systems.skull_and_bones.rules.making import MOST_USUAL_MORAL_RATING, shared_out
from systems.skull_and_bones.rules.mentors import TEACHINGS
from systems.skull_and_bones.rules.traits import Vice, Virtue
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Manoeuvre, Weapon

Tempers = Mapping[Text, Sequence[Virtue | Vice]]
GOOD_TEMPERS: Tempers = {
    pgettext_lazy("skull_and_bones", "Brave"): (Virtue.FORTITUDE, Virtue.JUSTICE, Virtue.HOPE, Virtue.FAITH),
    pgettext_lazy("skull_and_bones", "Devoted"): (Virtue.CHARITY, Virtue.FAITH, Virtue.HOPE, Virtue.TEMPERANCE),
    pgettext_lazy("skull_and_bones", "Wise"): (Virtue.PRUDENCE, Virtue.TEMPERANCE, Virtue.JUSTICE, Virtue.FORTITUDE),
}
BAD_TEMPERS: Tempers = {
    pgettext_lazy("skull_and_bones", "Hot-headed"): (Vice.WRATH, Vice.PRIDE, Vice.ENVY, Vice.LUST),
    pgettext_lazy("skull_and_bones", "Pleasure-loving"): (Vice.GLUTTONY, Vice.LUST, Vice.SLOTH, Vice.PRIDE),
    pgettext_lazy("skull_and_bones", "Grasping"): (Vice.AVARICE, Vice.ENVY, Vice.PRIDE, Vice.SLOTH),
}


def mentors() -> Iterator[Pick]:
    for mentor, (magic, law) in TEACHINGS.items():
        told = gettext("{who} Your law: “{law}”").format(who=explanations.MENTORS[mentor], law=law)
        yield Pick("mentor", mentor, f"{mentor.label} · {magic}", told)


def tempers(sheet: Character, group: Leanings, offered: Tempers) -> Iterator[Pick]:
    """Each spends the whole budget, in place of what was chosen."""
    ratings = shared_out(group.budget(sheet) or 0, sheet.house_rules[MOST_USUAL_MORAL_RATING])
    for label, words in offered.items() if any(ratings) else ():
        tempered = sheet.model_copy(update={"attributes": sheet.attributes.model_copy(deep=True)})
        for word in group.words:
            while group.value(tempered, word):
                group.put(tempered, word, 0)
        rated = [(word, rating) for word, rating in zip(words, ratings, strict=True) if rating]
        for word, rating in rated:
            group.put(tempered, word, rating)
        yield Pick("attributes", tempered.attributes, label, ", ".join(f"{word.label} {n}" for word, n in rated))


def weapons(sheet: Character) -> Iterator[Pick]:
    for arm in ARMS:
        name, talent = str(arm.name), talent_of(sheet, arm.talent)
        weapon = Weapon(name=name, type=arm.type, talent=talent.name if talent else None)
        skill = f"{talent.name} +{talent.rating}" if talent else gettext("You have no talent for it.")
        yield Pick("weapons", find_named(sheet.weapons, name) or weapon, name, f"{arm.help} {skill}")


def _gives(manoeuvre: Manoeuvre) -> str:
    gains = (
        (manoeuvre.dice, ngettext("{dice} more die", "{dice} more dice", manoeuvre.dice).format(dice=manoeuvre.dice)),
        (manoeuvre.damage, gettext("{points} more damage").format(points=manoeuvre.damage)),
        (manoeuvre.repeatable, gettext("usable twice running")),
    )
    told = ", ".join(text for given, text in gains if given)
    return gettext("Manoeuvre ({stance}): {gains}.").format(stance=manoeuvre.stance.label, gains=told)


def teachings(sheet: Character) -> Iterator[Pick]:
    """Every manoeuvre, then the mentor's power. With no mentor, those of all five."""
    docteurs = [build() for build in (nurse, sergeant, fencer, mechanic, acrobat)]
    for each in docteurs:
        yield Pick("manoeuvre", each.manoeuvre, each.manoeuvre.name, _gives(each.manoeuvre))
    for power in (power for each in docteurs if sheet.mentor in (None, each.mentor) for power in each.powers):
        told = gettext("Power: {effect}").format(effect=power.effect)
        if power.animus is None:
            told = gettext("{power} X is the Animus that you spend on it.").format(power=told)
        yield Pick("powers", find_named(sheet.powers, power.name) or power, power.name, told)
