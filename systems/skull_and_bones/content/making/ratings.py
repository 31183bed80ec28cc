"""Attributes, virtues and vices, as the steps and experience change them. Only a Docteur has budgets."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from django.utils.translation import gettext

from systems.resolver import Chance, Option, Rating, Ratings, Refused, View
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.rolls.pools import checked_dice, modified_dice
from systems.skull_and_bones.actions.rolls.types import TEST
from systems.skull_and_bones.content import explanations
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.making import BUDGETS, MOST_USUAL_MORAL_RATING, PRICES, SORTS
from systems.skull_and_bones.rules.rolls.odds import chance
from systems.skull_and_bones.rules.rolls.successes import SUCCESSES_BY_FACE, USUAL_DIFFICULTY
from systems.skull_and_bones.rules.traits import (
    HIGHEST_MORAL_RATING,
    MAX_RATING,
    Attribute,
    Colour,
    Vice,
    Virtue,
    usual_ratings,
)
from systems.skull_and_bones.sheets.attributes import RatedVice, RatedVirtue
from systems.skull_and_bones.sheets.character import Character


def usual_odds(
    view: View[Options], sheet: Character, attribute: Attribute, talent: str | None = None, rerolling: int = 0
) -> Fraction:
    """Of a test at the usual difficulty, with no Animus."""
    pool, options = Pool(actor=sheet.id, attribute=attribute, talent=talent), view.options
    dice = modified_dice(view, TEST, pool, checked_dice(sheet, pool))
    return chance(dice.total, options.needed(options[USUAL_DIFFICULTY]), options[SUCCESSES_BY_FACE], rerolling)


def usual_test(options: Options) -> str:
    return gettext("Test ({difficulty})").format(difficulty=options[USUAL_DIFFICULTY].label)


def best_first(sheet: Character) -> list[Attribute]:
    return sorted(Attribute, key=lambda each: -sheet.attributes[each].rating)


class Sort(Ratings[Character]):
    """A rating costs what it is worth."""

    def ratings(self, sheet: Character) -> Sequence[int]:
        return range(1, MAX_RATING + 1) if sheet.is_demon else usual_ratings(sheet.house_rules)

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return [Option(rating, str(rating) if rating else "—") for rating in self.ratings(sheet)]

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return value

    def budget(self, sheet: Character) -> int | None:
        return getattr(sheet.house_rules[BUDGETS], self.key) if sheet.is_doctor else None

    def price(self, sheet: Character, key: str, value: int) -> int | None:
        return int(getattr(sheet.house_rules[PRICES], self.key) * value)


class Attributes(Sort):
    key = "attributes"
    label = SORTS[key]

    def listed(self, sheet: Character) -> Sequence[Rating]:
        return [Rating(each, each.label, explanations.ATTRIBUTES[each]) for each in Attribute]

    def value(self, sheet: Character, key: str) -> int:
        return sheet.attributes[Attribute(key)].rating

    def put(self, sheet: Character, key: str, value: int) -> None:
        sheet.attributes[Attribute(key)].rating = value

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance:
        return Chance(usual_test(view.options), usual_odds(view, sheet, Attribute(key)))


class Leanings(Sort):
    """Each attribute holds one. A new one goes with the best attribute that has none."""

    colour: ClassVar[Colour]
    words: ClassVar[Sequence[Virtue | Vice]]

    def listed(self, sheet: Character) -> Sequence[Rating]:
        return [Rating(each, each.label, explanations.LEANINGS[each]) for each in self.words]

    def ratings(self, sheet: Character) -> Sequence[int]:
        return range(1 + (HIGHEST_MORAL_RATING if sheet.is_demon else sheet.house_rules[MOST_USUAL_MORAL_RATING]))

    def _held(self, sheet: Character, key: str) -> dict[Attribute, int]:
        """A hand edit can give two attributes the same one."""
        traits = {each: sheet.moral_trait(each, self.colour) for each in Attribute}
        return {each: trait.rating for each, trait in traits.items() if trait and trait.name == key}

    def _place(self, sheet: Character, key: str) -> Attribute | None:
        if held := self._held(sheet, key):
            return max(held, key=held.__getitem__)
        return next((each for each in best_first(sheet) if not sheet.moral_trait(each, self.colour)), None)

    def value(self, sheet: Character, key: str) -> int:
        return max(self._held(sheet, key).values(), default=0)

    def put(self, sheet: Character, key: str, value: int) -> None:
        attribute = self._place(sheet, key)
        if attribute is None:
            raise Refused(gettext("Four at most, one for each attribute. Take one down to nothing first."))
        score = sheet.attributes[attribute]
        if self.colour is Colour.WHITE:
            score.virtue = RatedVirtue(name=Virtue(key), rating=value) if value else None
        else:
            score.vice = RatedVice(name=Vice(key), rating=value) if value else None

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return value + sum(self._held(sheet, key).values()) - self.value(sheet, key)

    def price(self, sheet: Character, key: str, value: int) -> int | None:
        return super().price(sheet, key, value) if self._place(sheet, key) else None

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance | None:
        attribute, rating = self._place(sheet, key), self.value(sheet, key)
        if not (attribute and rating):
            return None
        label = gettext("Goes with {attribute}. {test}, with its reroll")
        odds = usual_odds(view, sheet, attribute, rerolling=rating)
        return Chance(label.format(attribute=attribute.label, test=usual_test(view.options)), odds)


class Virtues(Leanings):
    key = "virtues"
    label = SORTS[key]
    colour = Colour.WHITE
    words = tuple(Virtue)


class Vices(Leanings):
    key = "vices"
    label = SORTS[key]
    colour = Colour.BLACK
    words = tuple(Vice)
