"""Finds on a sheet what a test's params name, and has the rules work out its threshold."""

from typing import NamedTuple, TypeVar

from django.utils.translation import gettext

from systems.arcane.actions.params import Terms
from systems.arcane.rules.rolls.thresholds import Bonus, base_threshold, full_threshold, named_threshold
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import STARTER_SKILLS, Starter, starter_named
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.rows import Arcanum, Reputation
from systems.arcane.sheets.skills import Skill, skills_named
from systems.resolver import Invalid, Sum, Word, find_named

Row = TypeVar("Row", Arcanum, Reputation)


class Trait(NamedTuple):
    """What a test is rolled on."""

    characteristic: Characteristic | None
    """None for a threshold that the GM names outright."""
    skill: Skill | None = None
    innate: bool = False
    """It is an innate skill that the sheet lacks."""
    starter: Starter | None = None
    """Which one, if it is in the starter list."""

    @property
    def label(self) -> Word | str | None:
        return self.skill.title if self.skill else self.starter or self.characteristic


def trait_of(character: Character, terms: Terms) -> Trait:
    if terms.skill:
        return _skill_trait(character, terms.skill, terms)
    if terms.characteristic is None and terms.under is None:
        raise Invalid(gettext("Choose a characteristic or a skill."), field="characteristic")
    return Trait(terms.characteristic, innate=terms.innate)


def _skill_trait(character: Character, name: str, terms: Terms) -> Trait:
    """A skill that is not on the sheet is refused, unless the params or the starter list make it innate."""
    found = skills_named(character.skills, name)
    if len(found) > 1:
        titles = ", ".join(skill.title for skill in found)
        raise Invalid(gettext("Say which speciality: {titles}.").format(titles=titles), field="skill")
    if found:
        return Trait(found[0].characteristic, found[0])
    starter = starter_named(name)
    if terms.innate and terms.characteristic:
        return Trait(terms.characteristic, innate=True, starter=starter)
    if starter and (terms.innate or STARTER_SKILLS[starter].innate):
        return Trait(STARTER_SKILLS[starter].characteristic, innate=True, starter=starter)
    if terms.innate:
        raise Invalid(gettext("Say which characteristic this innate skill rests on."), field="characteristic")
    raise Invalid(gettext("“{name}” is neither on this sheet nor innate.").format(name=name), field="skill")


def threshold_of(character: Character, terms: Terms, standard_attack: int = 0) -> Sum:
    """`standard_attack` is the bonus of a brutal or aimed attack."""
    characteristic, skill, innate, _starter = trait_of(character, terms)
    if terms.under is None and characteristic:
        base = base_threshold(character.rating(characteristic), skill.as_bonus if skill else None, innate=innate)
        always_on = character.always_on(characteristic, skill)
    else:
        base, always_on = named_threshold(terms.under or 0), []
    return full_threshold(
        base,
        _bonuses(character, terms, always_on),
        standard_attack=standard_attack,
        description=character.description_bonus,
        circumstances=terms.modifier,
        fatigue=character.fatigue,
    )


def _bonuses(character: Character, terms: Terms, always_on: list[Arcanum]) -> list[Bonus]:
    """The reputation, then the arcanes in the sheet's order. One that is both ticked and always on counts once."""
    reputations = [_row(character.reputations, terms.reputation, "reputation")] if terms.reputation else []
    applying = [*always_on, *(_row(character.arcanes, name, "arcanes") for name in terms.arcanes)]
    rows: list[Arcanum | Reputation] = [*reputations, *(each for each in character.arcanes if each in applying)]
    return [Bonus(row.name, row.bonus) for row in rows]


def _row(rows: list[Row], name: str, param: str) -> Row:
    if row := find_named(rows, name):
        return row
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)
