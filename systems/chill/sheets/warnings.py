"""What a sheet may hold, but is probably a slip. Each function words one kind of warning."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from systems.chill.options import Options
from systems.chill.rules.attributes import HIGHEST_USUAL_RATING, LOWEST_USUAL_RATING, Attribute
from systems.chill.rules.skills import skill_named
from systems.chill.rules.traits import SPECIALISATION_BONUSES, Trait
from systems.chill.sheets.rows import Attributes, Discipline, Specialisation, Weapon


def unusual_attributes(attributes: Attributes, options: Options) -> list[str]:
    warning = _("{name} is {value}: people usually have {low} to {high}.")
    low, high = options[LOWEST_USUAL_RATING], options[HIGHEST_USUAL_RATING]
    return [
        warning.format(name=attribute.label, value=attributes[attribute], low=low, high=high)
        for attribute in Attribute
        if not low <= attributes[attribute] <= high
    ]


def unusual_bonuses(specialisations: Iterable[Specialisation], options: Options) -> list[str]:
    warning = _("{name} gives +{value}: the usual bonuses are {low}, {middle} and {high}.")
    low, middle, high = options[SPECIALISATION_BONUSES]
    return [
        warning.format(name=each.name, value=each.bonus, low=low, middle=middle, high=high)
        for each in specialisations
        if each.bonus not in (low, middle, high)
    ]


def missing_skills(specialisations: Iterable[Specialisation], options: Options) -> list[str]:
    warning = _("{name} adds to “{skill}”, which is no longer one of this table's skills.")
    lost = (each for each in specialisations if not skill_named(each.skill, options))
    return [warning.format(name=each.name, skill=each.skill) for each in lost]


def missing_traits(rows: Iterable[Weapon | Discipline], find_trait: Callable[[str], Trait | None]) -> list[str]:
    warning = _("{name} is rolled with “{trait}”, which is not on this sheet.")
    return [warning.format(name=row.name, trait=row.trait) for row in rows if row.trait and not find_trait(row.trait)]
