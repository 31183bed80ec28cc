"""Characteristics, skills and arcanes, each rated in points of threshold."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.throws import offered_threshold
from systems.arcane.actions.rolls.types import TEST
from systems.arcane.content.making.explanations import CHARACTERISTICS, GIFTS, gift_named, skill_help
from systems.arcane.options import Options
from systems.arcane.rules.making import BUDGETS, PRICES, STRIDE
from systems.arcane.rules.rolls.outcomes import Outcome, odds_under
from systems.arcane.rules.traits.bonuses import LARGEST_BONUS
from systems.arcane.rules.traits.characteristics import HIGHEST_RATING, STARTING_RATING, Characteristic
from systems.arcane.rules.traits.skills import listed_skill, listed_skills
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.rows import Arcanum, signed
from systems.arcane.sheets.skills import Skill, skill_row
from systems.resolver import Chance, Invalid, Option, Rating, Ratings, View, find_named, fold


def _success(view: View[Options], sheet: Character, terms: Terms) -> Fraction:
    odds = odds_under(offered_threshold(view, TEST, sheet, terms), view.options.criticals)
    return odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL_SUCCESS]


def _bonuses(sheet: Character, sign: int = 1) -> list[Option]:
    stride = sheet.house_rules[STRIDE]
    return [Option(each, signed(sign * each)) for each in range(stride, LARGEST_BONUS + 1, stride)]


class Group(Ratings[Character]):
    """Its key is its part of the budgets and of the prices."""

    def budget(self, sheet: Character) -> int:
        return int(sheet.house_rules[BUDGETS][self.key])

    def price(self, sheet: Character, key: str, value: int) -> int | None:
        return int(sheet.house_rules[PRICES][self.key])


class CharacteristicRatings(Group):
    key = "characteristics"
    label = pgettext_lazy("arcane", "Characteristics")

    def listed(self, sheet: Character) -> Sequence[Rating]:
        return [Rating(each, each.label, CHARACTERISTICS[each]) for each in Characteristic]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        """Whole strides from its present value, so that a raise is always worth its price."""
        stride = sheet.house_rules[STRIDE]
        return [Option(each, str(each)) for each in range(self.value(sheet, key) % stride, HIGHEST_RATING + 1, stride)]

    def value(self, sheet: Character, key: str) -> int:
        return sheet.characteristics[Characteristic(key)]

    def put(self, sheet: Character, key: str, value: int) -> None:
        setattr(sheet.characteristics, key, value)

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return int(value - sheet.house_rules[STARTING_RATING])

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance:
        return Chance(_("A test with no skill"), _success(view, sheet, Terms(characteristic=Characteristic(key))))


class SkillBonuses(Group):
    """A skill with a speciality is keyed by its full title, and takes its skill's place in the list."""

    key = "skills"
    label = pgettext_lazy("arcane", "Skills")
    new_label = _("Another skill")

    def _row(self, sheet: Character, key: str) -> Skill | None:
        return next((row for row in sheet.skills_named(key) if row.is_titled(key) or not row.speciality), None)

    def listed(self, sheet: Character) -> Sequence[Rating]:
        options, ratings = sheet.house_rules, []
        held = [(row, listed_skill(row.name, options)) for row in sheet.skills]
        for listed in sorted(listed_skills(options), key=lambda each: fold(str(each.label))):
            line, rows = skill_help(listed.name, options), [row for row, each in held if each == listed]
            plain = self._row(sheet, listed.name)
            if plain or not rows:
                ratings.append(Rating(listed.name, listed.label, line))
            ratings += [Rating(row.title, row.label, line) for row in rows if row is not plain]
        return ratings + [Rating(row.title, row.title, skill_help(row.name, options)) for row, each in held if not each]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        row = self._row(sheet, key)
        return [Option(0, signed(0) if row and row.bonus <= 0 else "—"), *_bonuses(sheet)]

    def value(self, sheet: Character, key: str) -> int:
        row = self._row(sheet, key)
        return row.bonus if row else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        """Lowered to 0, a skill is forgotten. Raised to 0, it stays."""
        row, listed = self._row(sheet, key), listed_skill(key, sheet.house_rules)
        if row and (value or row.bonus < 0):
            row.bonus = value
        elif row:
            sheet.skills.remove(row)
        elif Characteristic.named(key):
            raise Invalid(gettext("“{name}” is a characteristic, not a skill.").format(name=key), field="rating")
        else:
            sheet.skills.append(skill_row(listed, value) if listed else Skill(name=key, bonus=value))

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return max(0, value)

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance | None:
        row, listed = self._row(sheet, key), listed_skill(key, view.options)
        if row:
            characteristic, name = row.characteristic, row.title
        elif listed and listed.profile.innate:
            characteristic, name = listed.profile.characteristic, str(listed.name)
        else:
            return Chance(_("Cannot be tried unlearnt"), Fraction())
        label = gettext("A test, on {characteristic}").format(characteristic=characteristic.label)
        return Chance(label, _success(view, sheet, Terms(skill=name)))


class ArcaneBonuses(Group):
    """A flaw is rated by the size of its penalty."""

    key = "arcanes"
    label = _("Arcanes")
    new_label = _("A gift of your own")

    def _row(self, sheet: Character, key: str) -> Arcanum | None:
        rows, gift = sheet.arcanes, gift_named(key)
        return find_named(rows, key) or next((row for row in rows if gift and gift_named(row.name) is gift), None)

    def _sign(self, sheet: Character, key: str) -> int:
        row, gift = self._row(sheet, key), gift_named(key)
        return -1 if (row.bonus < 0 if row else gift and GIFTS[gift].is_flaw) else 1

    def listed(self, sheet: Character) -> Sequence[Rating]:
        shown = [self._row(sheet, each) for each in GIFTS]
        flaw = gettext("Flaw · {applies}")
        return [
            *(
                Rating(each, each.label, flaw.format(applies=applies) if is_flaw else applies)
                for each, (applies, is_flaw) in GIFTS.items()
            ),
            *(Rating(row.name, row.name, row.applies) for row in sheet.arcanes if row not in shown),
        ]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return [Option(0, "—"), *_bonuses(sheet, self._sign(sheet, key))]

    def value(self, sheet: Character, key: str) -> int:
        row = self._row(sheet, key)
        return abs(row.bonus) if row else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        row, gift, bonus = self._row(sheet, key), gift_named(key), self.cost(sheet, key, value)
        if row and value:
            row.bonus = bonus
        elif row:
            sheet.arcanes.remove(row)
        else:
            name, applies = (gift.label, GIFTS[gift].applies) if gift else (key, "")
            sheet.arcanes.append(Arcanum(name=str(name), bonus=bonus, applies=str(applies)))

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return self._sign(sheet, key) * value

    def price(self, sheet: Character, key: str, value: int) -> int | None:
        return super().price(sheet, key, value) if self._sign(sheet, key) > 0 else None
