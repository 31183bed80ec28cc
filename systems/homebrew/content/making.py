"""The steps in which a character of the table's own game is made, and what experience raises."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import Game, Trait
from systems.homebrew.rules.rolls import Situation, outcome_odds, require_throwable, steps_of, traits_for
from systems.homebrew.rules.traits import as_rated, figures_of, groups_of, scale_of, traits_of
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import BadStep, Budget, Chance, MakingStep, Option, Rating, Ratings, TooCostly, View, find_named


def _trait(sheet: Character, name: str) -> Trait:
    trait: Trait | None = find_named(sheet.house_rules.traits, name)
    assert trait
    return trait


class Traits(Ratings[Character]):
    key = "traits"
    label = _("Traits")

    def listed(self, sheet: Character) -> Sequence[Rating]:
        groups = groups_of(sheet.house_rules).items()
        return [Rating(each.name, each.name, each.help or group) for group, traits in groups for each in traits]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        trait = _trait(sheet, key)
        return [Option(value, as_rated(trait, value)) for value in scale_of(trait, self.value(sheet, key))]

    def value(self, sheet: Character, key: str) -> int:
        trait = _trait(sheet, key)
        return trait.within(sheet.traits.get(trait.name, trait.start))

    def put(self, sheet: Character, key: str, value: int) -> None:
        sheet.traits = traits_of(sheet.house_rules, sheet.traits | {key: value})

    def cost(self, sheet: Character, key: str, value: int) -> int:
        return super().cost(sheet, key, value) - super().cost(sheet, key, _trait(sheet, key).start)

    def budget(self, sheet: Character) -> int | None:
        points: int | None = sheet.house_rules.points
        return points

    def price(self, sheet: Character, key: str, value: int) -> int:
        return int(sheet.house_rules.price)

    def chance(self, view: View[Game], sheet: Character, key: str) -> Chance | None:
        """Of a good outcome or better, on the first roll that is made with it. All the traits share one budget."""
        game, own = view.options, sheet.numbers(view)
        roll = next((each for each in game.rolls if find_named(traits_for(game, each), key)), None)
        if roll is None:
            return None
        answers = {ask.name: ask.start for ask in roll.asks}
        steps = steps_of(roll, Situation(own, own[key], answers=answers, target=figures_of(game, {})).names())
        with suppress(BadStep, TooCostly):
            require_throwable(roll, steps)
            odds = outcome_odds(roll, steps, Budget(2 / len(game.traits)))
            good = sum((chance for word, chance in odds.items() if word.tone in ("good", "great")), Fraction())
            return Chance(gettext("Chance of passing “{roll}”").format(roll=roll.name), good)
        return None


@resolver.guide(Character)
def steps(sheet: Character) -> list[MakingStep]:
    concept = MakingStep(
        _("Who are you?"), _("One line is enough: a trade, a temper, something that you want."), fields=["concept"]
    )
    traits = MakingStep(
        _("Traits"), _("Raise what you are good at. Lowering another gives you more to spend."), ratings=[Traits()]
    )
    return [concept, traits] if sheet.house_rules.traits else [concept]
