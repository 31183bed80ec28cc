"""Attributes and skills, as the steps and experience change them. An NPC has no budgets."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext

from systems.chill.actions.params import Circumstances
from systems.chill.actions.rolls.throws import target_number
from systems.chill.actions.rolls.types import TEST
from systems.chill.content import explanations
from systems.chill.options import Options
from systems.chill.rules.attributes import HIGHEST_USUAL_RATING, LOWEST_USUAL_RATING, TYPICAL_RATING, Attribute, Sense
from systems.chill.rules.making import ATTRIBUTE_STEP, BUDGETS, PRICES, SORTS, following
from systems.chill.rules.rolls import degree_odds
from systems.chill.rules.skills import SKILLS
from systems.chill.rules.traits import Trait, common_trait, skill_trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import MAX_RATING
from systems.resolver import Chance, Option, Rating, Ratings, View, fold


class Sort(Ratings[Character]):
    def trait(self, sheet: Character, key: str) -> Trait | None:
        return common_trait(key, sheet.house_rules)

    def budget(self, sheet: Character) -> int | None:
        return None if sheet.npc else getattr(sheet.house_rules[BUDGETS], self.key)

    def price(self, sheet: Character, key: str, value: int) -> int:
        return int(getattr(sheet.house_rules[PRICES], self.key))

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance | None:
        if (trait := self.trait(sheet, key)) is None:
            return None
        odds = degree_odds(target_number(view, TEST, sheet, trait, Circumstances()).total, view.options)
        success = sum((chance for degree, chance in odds.items() if degree.succeeds), Fraction())
        return Chance(gettext("An average test succeeds"), success)


def _following(sheet: Character) -> dict[str, int]:
    return following({each: sheet.attributes[each] for each in Attribute}, sheet.house_rules)


class Attributes(Sort):
    key = "attributes"
    label = SORTS[key]

    def listed(self, sheet: Character) -> Sequence[Rating]:
        shown = (each for each in explanations.ATTRIBUTES if not (sheet.npc and each is Sense.UNKNOWN))
        return [Rating(each, each.label, explanations.ATTRIBUTES[each]) for each in shown]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        """Its steps are counted from where it stands, so that one up and one down change nothing."""
        options, step = sheet.house_rules, sheet.house_rules[ATTRIBUTE_STEP]
        lowest = 0 if sheet.npc or key == Sense.UNKNOWN else options[LOWEST_USUAL_RATING]
        highest = MAX_RATING if sheet.npc else options[HIGHEST_USUAL_RATING]
        first = lowest + (self.value(sheet, key) - lowest) % step
        return [Option(rating, str(rating)) for rating in range(first, highest + 1, step)]

    def value(self, sheet: Character, key: str) -> int:
        return sheet.sense_unknown if key == Sense.UNKNOWN else sheet.attributes[Attribute(key)]

    def put(self, sheet: Character, key: str, value: int) -> None:
        before = _following(sheet)
        self._set(sheet, key, value)
        for follower, rating in _following(sheet).items():
            self._set(sheet, follower, self.value(sheet, follower) + rating - before[follower])

    def _set(self, sheet: Character, key: str, value: int) -> None:
        setattr(sheet if key == Sense.UNKNOWN else sheet.attributes, key, max(0, min(value, MAX_RATING)))

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return value - _following(sheet).get(key, sheet.house_rules[TYPICAL_RATING])


class Skills(Sort):
    """A skill is rated 1 if it is trained."""

    key = "skills"
    label = SORTS[key]

    def listed(self, sheet: Character) -> Sequence[Rating]:
        return [
            Rating(
                each.name if each.name == each.key else each.key,
                each.label,
                f"{explanations.of_skill(each)} ({each.attribute.label} {sheet.attributes[each.attribute]})".strip(),
            )
            for each in sheet.house_rules[SKILLS].values()
        ]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return [Option(0, "—"), Option(1, "✓")]

    def value(self, sheet: Character, key: str) -> int:
        return int(sheet.is_trained(skill_trait(sheet.house_rules[SKILLS][fold(key)])))

    def put(self, sheet: Character, key: str, value: int) -> None:
        sheet.trained = [each for each in sheet.trained if fold(each) != fold(key)] + [str(key)] * value
