"""The base of every roll, which waits for as long as a Dream point could change it."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.upkeep import end_spell, sustain_spell
from systems.arcane.actions.rolls.thresholds import rolled_traits
from systems.arcane.actions.rolls.throws import Throw
from systems.arcane.options import Options
from systems.arcane.rules.dream_points import REROLL_COST, can_reroll
from systems.arcane.rules.rolls.outcomes import face
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Choice, Decision, Line, Message, Model, Table, View, WaitingRoll, Word

STANDS_AT = Message("arcane.stands_at", _("{name} rolled {roll}: {outcome}."))
REROLL = Message("arcane.reroll", _("Reroll with a Dream point ({count} left)"))
REROLL_AT = Message("arcane.reroll_at", _("Reroll with {cost} Dream points ({count} left)"))


def reroll_label(character: Character, options: Options) -> Line:
    cost, left = options[REROLL_COST], character.dream_points
    return REROLL(count=left) if cost == 1 else REROLL_AT(cost=cost, count=left)


class Roll(WaitingRoll[Throw]):
    check: Throw = Throw()
    """The throw of whoever began it."""
    spell: str = ""
    """What its caster starts keeping up if it succeeds."""
    already_cast: bool = False
    """An earlier roll put the `spell` on the sheet, and this one can only take it off."""
    settled: bool = False
    """Once it is off the table, tells a roll that stood from one that the GM cancelled."""
    overtaken: bool = False
    """A follow-up, such as a wound, settled it. So the last log entry that shows it is one on which it still waited."""

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return [self.check.actor] if self.spell else []

    def throws(self, table: Table[Options]) -> Sequence[Throw]:
        return [self.check]

    def offer(self, table: Table[Options], throw: Throw) -> Decision:
        """Whoever is winning may reroll too, but the pages do not stop to ask them."""
        character, outcome = throw.character(table), throw.outcome(table.options)
        allowed = can_reroll(character.dream_points, outcome, table.options) and not character.dead
        choice = Choice(
            reroll_label(character, table.options), "arcane.reroll", {"roll": self.id, "actor": throw.actor}
        )
        prompt = STANDS_AT(name=character, roll=face(throw.roll, outcome), outcome=outcome)
        choices = [choice] if allowed else []
        return Decision(throw.actor, character, prompt, choices, unlikely=self.is_winning(table, throw))

    def succeeds(self, view: View[Options]) -> bool:
        return self.check.outcome(view.options).succeeds

    def is_winning(self, view: View[Options], throw: Throw) -> bool:
        return self.succeeds(view)

    def awaits_answer(self, view: View[Options]) -> bool:
        """Whether someone else has yet to roll against it."""
        return False

    def after_reroll(self, table: Table[Options]) -> None:
        """Called when one of its throws has a new face."""

    def result(self, view: View[Options]) -> Model:
        """The result as it stands, with nothing said or changed."""
        return self.check.result(view).model_copy(update={"spell": self.spell or None})

    def standing(self, table: Table[Options]) -> Model:
        return self.result(table)

    def conclude(self, table: Table[Options]) -> None:
        self.settled = True
        for throw in sorted(self.throws(table), key=lambda each: each is not self.check):
            self._tell_triggers(table, throw)

    def _tell_triggers(self, table: Table[Options], throw: Throw) -> None:
        if roll := resolver.rolls.get(throw.made_for):
            roll.settles(
                table,
                throw.character(table),
                self.outcome_of(table, throw),
                total=throw.roll,
                target=table.find(self.aimed_at(throw), Character),
                traits=rolled_traits(throw.characteristic, throw.skill_names, table.options),
            )

    def outcome_of(self, view: View[Options], throw: Throw) -> Word:
        """For the table's triggers, as is `aimed_at`."""
        return throw.outcome(view.options)

    def aimed_at(self, throw: Throw) -> str | None:
        return None

    def land(self, table: Table[Options]) -> Model:
        if self.spell:
            self._land_spell(table, self.check.character(table))
        return self.result(table)

    def _land_spell(self, table: Table[Options], caster: Character) -> None:
        if self.already_cast and not self.succeeds(table):
            end_spell(table, caster, self.spell)
        elif self.succeeds(table) and not self.already_cast:
            sustain_spell(table, caster, self.spell)
