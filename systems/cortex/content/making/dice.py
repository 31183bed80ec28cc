"""Attributes, skills and specialities. Each is rated by the rank of its die: 1 for a d2, 0 for none."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.params import UNPREPARED, TraitParams
from systems.cortex.actions.rolls.pools import trait_pool
from systems.cortex.actions.rolls.types import TEST
from systems.cortex.content.making.explanations import ATTRIBUTES, use_of
from systems.cortex.content.making.suggestions import KNACKS, knack_named
from systems.cortex.options import Options
from systems.cortex.rules.dice import MAX_RANK, StepDie
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.making import BUDGETS, PRICES
from systems.cortex.rules.rolls.outcomes import chance_of_success, odds_against, usual_difficulty
from systems.cortex.rules.rolls.pools import can_roll
from systems.cortex.rules.skills import label_of
from systems.cortex.rules.traits import AVERAGE_ATTRIBUTE, BEST_GENERAL_SKILL, LEAST_SPECIALITY, Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import SkillRow
from systems.resolver import Chance, Invalid, Option, Rating, Ratings, Text, View, fold


def _dice(ranks: Iterable[int]) -> list[Option]:
    return [Option(rank, str(StepDie(rank))) for rank in ranks]


def _average_test(view: View[Options], sheet: Character, traits: TraitParams) -> Fraction:
    with view.unexplained():
        pool = trait_pool(view, TEST, sheet, traits, UNPREPARED)
    return chance_of_success(odds_against(pool.sides, usual_difficulty(view.options), view.options))


def row_of(sheet: Character, name: str) -> SkillRow | None:
    """A suggested speciality is found in any language."""
    knack = knack_named(name)
    return sheet.skill_row(name) or next(
        (row for row in sheet.skills if knack and knack_named(row.name) is knack), None
    )


def skill_help(sheet: Character, name: str) -> Text:
    """Empty for one that the table made up."""
    use, knack = use_of(name, sheet.skill_list), knack_named(name)
    return use.line if use else KNACKS[knack].line if knack else ""


def _general_of(sheet: Character, name: str) -> str | None:
    row, knack = row_of(sheet, name), knack_named(name)
    general = sheet.skill_list.general_of(name, row.speciality_of if row else None)
    return general or (KNACKS[knack].general if knack else None)


def _is_speciality(sheet: Character, name: str) -> bool | None:
    """One that belongs to no general skill is told by its die. None for a new name, which may be either."""
    if _general_of(sheet, name):
        return not sheet.skill_list.is_general(name)
    row = row_of(sheet, name)
    return StepDie.parse(row.die) > sheet.house_rules[BEST_GENERAL_SKILL].die if row else None


class Group(Ratings[Character]):
    """Its key is its part of the budgets and of the prices."""

    def budget(self, sheet: Character) -> int:
        return int(sheet.house_rules[BUDGETS][self.key])

    def price(self, sheet: Character, key: str, value: int) -> int | None:
        price: int | None = sheet.house_rules[PRICES].get(self.key)
        return price


class AttributeDice(Group):
    key = "attributes"
    label = pgettext_lazy("cortex", "Attributes")

    def listed(self, sheet: Character) -> Sequence[Rating]:
        return [Rating(each, each.label, ATTRIBUTES[each]) for each in Attribute]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return _dice(range(1, MAX_RANK + 1))

    def value(self, sheet: Character, key: str) -> int:
        return sheet.attributes[Attribute(key)].rank

    def put(self, sheet: Character, key: str, value: int) -> None:
        setattr(sheet.attributes, key, str(StepDie(value)))

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return int(value - sheet.house_rules[AVERAGE_ATTRIBUTE].die.rank)

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance:
        twice = TraitParams(attribute=Attribute(key), second_attribute=Attribute(key))
        return Chance(_("An average test, with this die twice"), _average_test(view, sheet, twice))


class SkillDice(Group):
    """What general skills and specialities share: both are rows of the sheet's skills."""

    specialised: bool

    def suggested(self, sheet: Character) -> list[str]:
        raise NotImplementedError

    def listed(self, sheet: Character) -> Sequence[Rating]:
        suggested = [name for name in self.suggested(sheet) if _is_speciality(sheet, name) is self.specialised]
        shown = [row_of(sheet, name) for name in suggested]
        held = (row.name for row in sheet.skills if row not in shown)
        others = [name for name in held if _is_speciality(sheet, name) is self.specialised]
        return [Rating(name, sheet.skill_list.label(name), skill_help(sheet, name)) for name in (*suggested, *others)]

    def value(self, sheet: Character, key: str) -> int:
        row = row_of(sheet, key)
        return StepDie.parse(row.die).rank if row else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        if Attribute.named(key) or _is_speciality(sheet, key) not in (None, self.specialised):
            raise Invalid(gettext("“{name}” belongs in another list of the sheet.").format(name=key), field="rating")
        row = row_of(sheet, key)
        if row and value:
            row.die = str(StepDie(value))
        elif row:
            sheet.skills.remove(row)
        else:
            listed, knack = sheet.skill_list.find(key), knack_named(key)
            name = str(label_of(listed.key if listed else knack or key))
            general = str(KNACKS[knack].general) if knack and not listed else None
            sheet.skills.append(SkillRow(name=name, die=str(StepDie(value)), speciality_of=general))

    def chance(self, view: View[Options], sheet: Character, key: str) -> Chance | None:
        row, general = row_of(sheet, key), _general_of(sheet, key)
        use = use_of(key, sheet.skill_list) or use_of(general or key, sheet.skill_list)
        attribute = use.attribute if use else Attribute.INTELLIGENCE
        rolled = row.name if row else general or key
        if not can_roll(view.options, sheet.rating(rolled)):
            return Chance(_("Cannot be tried with no die"), Fraction())
        label = gettext("An average test, with {attribute}").format(attribute=attribute.label)
        return Chance(label, _average_test(view, sheet, TraitParams(attribute=attribute, skill=str(rolled))))


class GeneralSkills(SkillDice):
    key = "skills"
    label = pgettext_lazy("cortex", "Skills")
    new_label = _("A skill of your own")
    specialised = False

    def suggested(self, sheet: Character) -> list[str]:
        return [each.key for each in sorted(sheet.skill_list.generals, key=lambda each: fold(str(each.label)))]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return _dice(range(sheet.house_rules[BEST_GENERAL_SKILL].die.rank + 1))

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return value


class Specialities(SkillDice):
    key = "specialities"
    label = pgettext_lazy("cortex", "Specialities")
    new_label = _("A speciality of your own")
    specialised = True

    def suggested(self, sheet: Character) -> list[str]:
        """Those of the general skills that can go no further."""
        skills, best = sheet.skill_list, sheet.house_rules[BEST_GENERAL_SKILL].die
        names = [*(each.key for each in skills.specialities), *(each for each in KNACKS if not skills.find(each))]
        return [name for name in names if sheet.rating(_general_of(sheet, name) or name).die >= best]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        return _dice([0, *range(sheet.house_rules[LEAST_SPECIALITY].die.rank, MAX_RANK + 1)])

    def cost(self, sheet: Character, key: str, value: int) -> int:
        """The steps above its general skill. With none named, that counts as at its best."""
        general = _general_of(sheet, key)
        below = sheet.rating(general).die if general else sheet.house_rules[BEST_GENERAL_SKILL].die
        return max(0, value - below.rank)

    def price(self, sheet: Character, key: str, value: int) -> int:
        """A first die pays for every step that it skips."""
        steps = self.cost(sheet, key, value) - self.cost(sheet, key, self.value(sheet, key))
        return int(sheet.house_rules[PRICES][self.key] * max(1, steps))

    def put(self, sheet: Character, key: str, value: int) -> None:
        """Common weapons follow the speciality that serves them, as it comes and goes."""
        before = {kind: weapon_skill(sheet, kind) for kind in CommonWeapon}
        super().put(sheet, key, value)
        for weapon in sheet.weapons:
            kind = CommonWeapon.named(weapon.name)
            if kind and (weapon.skill == before[kind] or (weapon.former_skill and weapon_skill(sheet, kind))):
                weapon.skill, weapon.former_skill = weapon_skill(sheet, kind), None


def weapon_skill(sheet: Character, kind: CommonWeapon) -> str | None:
    """The suggested speciality of the sheet that this weapon is rolled with."""
    rows = (row_of(sheet, knack) for knack, use in KNACKS.items() if kind in use.weapons)
    return next((row.name for row in rows if row), None)
