"""Finds on a sheet what a test's params name, and has the rules work out its threshold."""

from typing import NamedTuple, TypeVar

from django.utils.translation import gettext

from systems.arcane.actions.params import Terms
from systems.arcane.options import Options
from systems.arcane.rules.rolls.thresholds import Bonus, base_threshold, full_threshold, named_threshold
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import Starter, listed_skill, starter_named
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.rows import Arcanum, Reputation
from systems.arcane.sheets.skills import Skill
from systems.resolver import Invalid, Phrase, Sum, Word, find_named

Row = TypeVar("Row", Arcanum, Reputation)


class Trait(NamedTuple):
    """What a test is rolled on."""

    characteristic: Characteristic | None
    """None for a threshold that the GM names outright."""
    skill: Skill | None = None
    innate: bool = False
    """It is an innate skill that the sheet lacks."""
    listed: Starter | str | None = None
    """Which one, if it is in the table's list."""

    @property
    def label(self) -> Word | Phrase | str | None:
        return self.skill.in_log if self.skill else self.listed or self.characteristic

    @property
    def skill_names(self) -> list[str]:
        """Those of the skill, without its speciality and with it."""
        return [self.skill.name, self.skill.title] if self.skill else [self.listed] if self.listed else []


def rolled_traits(characteristic: Characteristic | None, skill_names: list[str], options: Options) -> list[Word | str]:
    """Every name by which a house rule may call what is rolled. One for a characteristic serves the skills on it."""
    listed = (listed_skill(name, options) for name in skill_names)
    names = [*skill_names, *(name for each in listed if each for name in (each.name, each.was) if name)]
    return [*([characteristic] if characteristic else []), *(starter_named(name) or name for name in names)]


def trait_of(character: Character, terms: Terms) -> Trait:
    if terms.skill:
        return _skill_trait(character, terms.skill, terms)
    if terms.characteristic is None and terms.under is None:
        raise Invalid(gettext("Choose a characteristic or a skill."), field="characteristic")
    return Trait(terms.characteristic, innate=terms.innate)


def _skill_trait(character: Character, name: str, terms: Terms) -> Trait:
    """A skill that is not on the sheet is refused, unless the params or the table's list make it innate."""
    found = character.skills_named(name)
    if len(found) > 1:
        titles = ", ".join(skill.title for skill in found)
        raise Invalid(gettext("Say which speciality: {titles}.").format(titles=titles), field="skill")
    if found:
        return Trait(found[0].characteristic, found[0])
    listed = listed_skill(name, character.house_rules)
    if terms.innate and terms.characteristic:
        return Trait(terms.characteristic, innate=True, listed=listed.name if listed else None)
    if listed and (terms.innate or listed.profile.innate):
        return Trait(listed.profile.characteristic, innate=True, listed=listed.name)
    if terms.innate:
        raise Invalid(gettext("Say which characteristic this innate skill rests on."), field="characteristic")
    raise Invalid(gettext("“{name}” is neither on this sheet nor innate.").format(name=name), field="skill")


def threshold_of(character: Character, terms: Terms, standard_attack: int = 0) -> Sum:
    """Before the table's modifiers. `standard_attack` is the bonus of a brutal or aimed attack."""
    characteristic, skill, innate, _listed = trait_of(character, terms)
    if terms.under is None and characteristic:
        bonus = skill.as_bonus if skill else None
        base = base_threshold(character.rating(characteristic), bonus, character.house_rules, innate=innate)
        always_on = character.always_on(characteristic, skill)
    else:
        base, always_on = named_threshold(terms.under or 0), []
    return full_threshold(
        base,
        _bonuses(character, terms, always_on),
        standard_attack=standard_attack,
        description=character.description_bonus,
        circumstances=terms.modifier,
        exhaustion=character.exhaustion_penalty,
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
