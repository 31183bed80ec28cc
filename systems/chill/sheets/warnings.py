"""What a sheet may hold, but is probably a slip. Each function words one kind of warning."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from systems.chill.rules.traits import (
    HIGHEST_USUAL_RATING,
    LOWEST_USUAL_RATING,
    SPECIALISATION_BONUSES,
    Attribute,
    Trait,
)
from systems.chill.sheets.rows import Attributes, Discipline, Specialisation, Weapon


def unusual_attributes(attributes: Attributes) -> list[str]:
    warning = _("{name} is {value}: people usually have {low} to {high}.")
    low, high = LOWEST_USUAL_RATING, HIGHEST_USUAL_RATING
    return [
        warning.format(name=attribute.label, value=attributes[attribute], low=low, high=high)
        for attribute in Attribute
        if not low <= attributes[attribute] <= high
    ]


def unusual_bonuses(specialisations: Iterable[Specialisation]) -> list[str]:
    warning = _("{name} gives +{value}: the usual bonuses are {low}, {middle} and {high}.")
    low, middle, high = SPECIALISATION_BONUSES
    return [
        warning.format(name=each.name, value=each.bonus, low=low, middle=middle, high=high)
        for each in specialisations
        if each.bonus not in SPECIALISATION_BONUSES
    ]


def missing_traits(rows: Iterable[Weapon | Discipline], find_trait: Callable[[str], Trait | None]) -> list[str]:
    warning = _("{name} is rolled with “{trait}”, which is not on this sheet.")
    return [warning.format(name=row.name, trait=row.trait) for row in rows if row.trait and not find_trait(row.trait)]
