"""A character of the table's own game."""

from collections.abc import Sequence
from typing import Any, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import Bounded, Game
from systems.homebrew.rules.traits import as_rated, figures_of, groups_of, traits_of, values_of
from systems.homebrew.system import resolver
from systems.resolver import (
    CharacterSheet,
    Figure,
    Invalid,
    Model,
    Name,
    Table,
    Text,
    View,
    Word,
    field,
    find_named,
    fold,
    gauges_on,
)


class Condition(Word, code="homebrew.Condition"):
    FIT = "fit", pgettext_lazy("homebrew", "In action")
    OUT = "out", pgettext_lazy("homebrew", "Out of action"), "awful"


class Values(Model):
    values: dict[str, int | None] = field(dict, help=_("By name. Null for one that cannot be worked out."))


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    concept: Name | None = field(None, _("Who they are, in a line"))
    traits: dict[Name, int] = field(dict, _("Traits"), max_length=200)
    out: bool = field(False, Condition.OUT.label)

    @classmethod
    def starting_sheet(cls, options: Game) -> Self:
        return cls(traits=traits_of(options, {}))

    def numbers(self, view: View[Game]) -> dict[str, int]:
        """All that a formula of the game can name on it. A trait or a value comes before a gauge of its name."""
        gauges = {gauge.name: gauge.value for gauge in reversed(gauges_on(view, self))}
        return gauges | figures_of(view.options, self.traits)

    def derive(self, table: Table[Game]) -> Values:
        return Values(values=values_of(table.options, traits_of(table.options, self.traits)))

    def condition(self) -> Condition:
        return Condition.OUT if self.out else Condition.FIT

    def named_figures(self) -> Sequence[Figure]:
        return [Figure("", name, value) for name, value in figures_of(self.house_rules, self.traits).items()]

    def on_paper(self) -> Sequence[tuple[Text, Sequence[tuple[Text, int | str]]]]:
        traits = traits_of(self.house_rules, self.traits)
        return [
            (group or _("Traits"), [(trait.name, as_rated(trait, traits[trait.name])) for trait in members])
            for group, members in groups_of(self.house_rules).items()
        ]

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        values = values_of(self.house_rules, traits_of(self.house_rules, self.traits))
        return [(name, as_rated(None, value)) for name, value in values.items()]

    def follow_edit(self, before: Self) -> None:
        """A trait may be given in any case, with or without its accents."""
        given = {name: value for name, value in self.traits.items() if value != before.traits.get(name)}
        self.traits = before.traits | checked(self.house_rules.traits, given, "traits")

    def gauge_moved(self, name: str, *, before: int, after: int, least: int) -> None:
        """Whatever moves it, a gauge that takes damage fells them at its least, and they get up as it leaves it."""
        harmed = {fold(roll.harms) for roll in self.house_rules.rolls if roll.harms}
        if fold(name) in harmed and least in (before, after):
            self.out = after == least

    def check_edit(self, table: Any) -> None:
        """It may have been off the table while the game changed."""
        self.traits = traits_of(table.options, self.traits)


def checked(numbers: Sequence[Bounded], given: dict[str, int], param: str) -> dict[str, int]:
    """The same values, by their names as the game spells them. Refuses one that is unknown or out of bounds."""
    found = {}
    for name, value in given.items():
        number = find_named(numbers, name)
        if number is None:
            known = ", ".join(each.name for each in numbers) or "—"
            why = gettext("Nothing here is called “{name}”. There are: {known}.").format(name=name, known=known)
            raise Invalid(why, field=f"{param}.{name}")
        if number.within(value) != value:
            why = (
                gettext("The least allowed is {limit}.")
                if value < number.start
                else gettext("The most allowed is {limit}.")
            )
            raise Invalid(why.format(limit=number.within(value)), field=f"{param}.{name}")
        found[number.name] = value
    return found
