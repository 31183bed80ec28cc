"""One character's d100 against a threshold: the step that every roll of the game is made of."""

from __future__ import annotations

from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.fatigue import spend_fatigue
from systems.arcane.outcomes import Outcome, Throw, face, grade
from systems.arcane.system import Options
from systems.arcane.thresholds import Terms, threshold_of, trait_of
from systems.resolver import EVERYONE, Id, Message, Model, Odds, Sum, Table, View, actor, field, odds_of

THRESHOLD = Message("arcane.threshold", pgettext_lazy("arcane", "Threshold: {threshold}."))
ROLLED = Message("arcane.rolled", _("{name} rolls {roll}: {outcome}."))
MEASURED = Message("arcane.measured", _("Threshold: {threshold}. Margin: {margin}."))


class CheckParams(Terms):
    actor: Id = actor(Character, _("Character"))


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
    """The terms of a sheet that all may read stay public, even beside an NPC's in an opposed test."""

    characteristic: Characteristic | None = field(public=True)
    threshold: int = field(public=True)
    margin: int = field(public=True)


class Check(Model):
    actor: str = ""
    characteristic: Characteristic | None = None
    threshold: Sum = Sum()
    described: bool = False
    """Its threshold holds the bonus for a good description, which rolling uses up."""
    fatigue: int = 0
    roll: int = 0

    @classmethod
    def prepare(cls, character: Character, terms: Terms, attack_bonus: int = 0) -> Self:
        """Everything that can be refused, with nothing spent yet."""
        character.require_alive()
        return cls(
            actor=character.id,
            characteristic=trait_of(character, terms).characteristic,
            threshold=threshold_of(character, terms, attack_bonus),
            described=bool(character.description_bonus),
            fatigue=terms.fatigue,
        )

    @property
    def thrown(self) -> Throw:
        return Throw(self.roll, self.threshold.total)

    def throw(self, table: Table[Options]) -> Self:
        character = self.character(table)
        self.roll = table.roll(100, by=character)
        self.tell(table)
        if self.described:
            character.description_bonus = 0
        spend_fatigue(table, character, self.fatigue)
        return self

    def tell(self, table: Table[Options]) -> None:
        """A margin gives the threshold away, so it is kept as close."""
        character, outcome = self.character(table), self.outcome(table.options)
        table.say(ROLLED(name=character, roll=face(self.roll, outcome), outcome=outcome))
        table.say(MEASURED(threshold=self.threshold, margin=self.thrown.margin), to=character.readers())

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.actor, Character)

    def outcome(self, options: Options) -> Outcome:
        return self.thrown.outcome(options)

    def result(self, view: View[Options]) -> CheckResult:
        sheet = view.load(self.actor)
        return (OpenCheckResult if sheet and sheet.readers() == EVERYONE else CheckResult)(
            actor=self.actor,
            characteristic=self.characteristic,
            threshold=self.threshold.total,
            roll=self.roll,
            outcome=self.outcome(view.options),
            margin=self.thrown.margin,
        )


def check_odds(view: View[Options], threshold: Sum) -> Odds:
    view.say(THRESHOLD(threshold=threshold))
    options, total = view.options, threshold.total
    return odds_of(Outcome, lambda roll: grade(roll, total, options), 100)
