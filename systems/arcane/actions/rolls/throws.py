"""One character's d100 against a threshold, which every roll of the game is made of."""

from collections.abc import Collection
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.characters import require_able
from systems.arcane.actions.fatigue import spend_fatigue
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import rolled_traits, threshold_of, trait_of
from systems.arcane.options import Options
from systems.arcane.rules.rolls.outcomes import DIE, Outcome, Reading, face, odds_under
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import Character
from systems.resolver import EVERYONE, Message, Model, Odds, RollType, Sum, Table, Text, View, field

THRESHOLD = Message("arcane.threshold", pgettext_lazy("arcane", "Threshold: {threshold}."))
ROLLED = Message("arcane.rolled", _("{name} rolls {roll}: {outcome}."), place="dice", brief="{who} {roll} {outcome}")
MEASURED = Message("arcane.measured", _("Threshold: {threshold}. Margin: {margin}."), place="working")


class CheckResult(Model):
    actor: str = field(public=True)
    characteristic: Characteristic | None
    threshold: int
    roll: int = field(public=True)
    outcome: Outcome = field(public=True)
    margin: int
    spell: str | None = None
    """What it was rolled to keep up."""


class OpenCheckResult(CheckResult):
    """For a sheet that everyone may read. Its terms stay public, even beside an NPC's in an opposed test."""

    characteristic: Characteristic | None = field(public=True)
    threshold: int = field(public=True)
    margin: int = field(public=True)


class Throw(Model):
    actor: str = ""
    characteristic: Characteristic | None = None
    threshold: Sum = Sum()
    described: bool = False
    """Its threshold holds the bonus for a good description, which rolling uses up."""
    fatigue: int = 0
    """What it costs, once it is rolled."""
    roll: int = 0
    made_for: str = ""
    """The id of its `RollType`. Blank for one that is taken up from the log, whose triggers have already fired."""
    skill_names: list[str] = []

    @property
    def reading(self) -> Reading:
        return Reading(self.roll, self.threshold.total)

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.actor, Character)

    def outcome(self, options: Options) -> Outcome:
        return self.reading.outcome(options.criticals)

    def make(self, table: Table[Options], label: Text = "") -> Self:
        """Rolls it for the first time, then pays for it. `label` tells whoever types the die what it is for."""
        character = self.character(table)
        self.roll_die(table, label)
        if self.described:
            character.description_bonus = 0
        spend_fatigue(table, character, self.fatigue)
        return self

    def roll_die(self, table: Table[Options], label: Text = "") -> None:
        self.roll = table.roll(DIE, by=self.character(table), label=label)
        self.tell(table)

    def tell(self, table: Table[Options]) -> None:
        """A margin gives the threshold away, so both are only for those who may read the sheet."""
        character, outcome = self.character(table), self.outcome(table.options)
        table.say(ROLLED(name=character, roll=face(self.roll, outcome), outcome=outcome))
        table.say(MEASURED(threshold=self.threshold, margin=self.reading.margin), to=character.readers())

    def result(self, view: View[Options]) -> CheckResult:
        sheet = view.load(self.actor)
        return (OpenCheckResult if sheet and sheet.readers() == EVERYONE else CheckResult)(
            actor=self.actor,
            characteristic=self.characteristic,
            threshold=self.threshold.total,
            roll=self.roll,
            outcome=self.outcome(view.options),
            margin=self.reading.margin,
        )


def modified_threshold(
    view: View[Options],
    roll: RollType,
    character: Character,
    terms: Terms,
    standard_attack: int = 0,
    *,
    ticked: Collection[str] | None = None,
) -> Sum:
    """What a character rolls under, with the table's modifiers last."""
    trait = trait_of(character, terms)
    traits = rolled_traits(trait.characteristic, trait.skill_names, view.options)
    modifiers = roll.modifiers(view, character, traits=traits, ticked=ticked)
    return threshold_of(character, terms, standard_attack).plus_each(modifiers)


def offered_threshold(view: View[Options], roll: RollType, character: Character, terms: Terms) -> int:
    """For a roll that is only weighed, or shown on a button: nothing is ticked, and the log explains nothing."""
    with view.unexplained():
        return modified_threshold(view, roll, character, terms, ticked=()).total


def prepare_throw(
    view: View[Options],
    roll: RollType,
    character: Character,
    terms: Terms,
    standard_attack: int = 0,
    *,
    ticked: Collection[str] | None = None,
) -> Throw:
    """A throw that is ready to be made. Whatever is wrong with it is refused here, before anything is spent."""
    require_able(character)
    trait = trait_of(character, terms)
    return Throw(
        actor=character.id,
        characteristic=trait.characteristic,
        threshold=modified_threshold(view, roll, character, terms, standard_attack, ticked=ticked),
        described=bool(character.description_bonus),
        fatigue=terms.fatigue,
        made_for=roll.id,
        skill_names=trait.skill_names,
    )


def throw_odds(view: View[Options], threshold: Sum) -> Odds:
    """The odds of one throw, with a line that shows its terms."""
    view.say(THRESHOLD(threshold=threshold))
    return odds_under(threshold.total, view.options.criticals)
