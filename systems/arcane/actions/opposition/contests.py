"""An attempt that someone may resist: its two throws, and how the second is chosen and made."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.action_system.spending import can_react, reaction_left, spend_reaction
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.throws import Throw, prepare_throw
from systems.arcane.actions.rolls.types import OPPOSED, RESISTANCE
from systems.arcane.actions.rolls.usual_terms import best_defence, or_usual, usual_defence
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.combat import Defence, defence_rolled_on, earns_riposte
from systems.arcane.rules.opposition import Mode, Verdict, is_resisted, judge, simplified_threshold
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import counting_fight
from systems.resolver import Decision, Message, Model, Opposed, Sum, Table, View, Word

DEFENDS = {
    Defence.PARRY: Message("arcane.parries", _("{name} tries to parry."), place="working"),
    Defence.DODGE: Message("arcane.dodges", _("{name} tries to dodge."), place="working"),
}
COVERS = Message("arcane.covers", _("{name} tries to parry for {target}."), place="told")


def could_riposte(view: View[Options], character: Character, defence: Defence) -> bool:
    """Whether this defence, not yet paid for, would earn a riposte against a miss."""
    return earns_riposte(defence, reaction_left(view, character), view.options)


class Contest(Opposed, Roll):
    """`check` is the attempt, and `answer` the resistance."""

    answer_key = "resist"

    mode: Mode = Mode.STANDARD
    target: str = ""
    against: Characteristic | None = None
    """What the target resists with, unless they choose otherwise."""
    planned: Throw | None = None
    """A resistance given in advance, to roll if it comes to that."""
    answer: Throw | None = None
    defence: Defence = Defence.PARRY
    may_riposte: bool = True
    dream_put_off: bool = False
    """The pages passed over the attempt's Dream point, to offer it if the resistance wins."""

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return [self.target, *super().waits_on(table)]

    def verdict(self, view: View[Options]) -> Verdict:
        resistance = self.answer.reading if self.answer else None
        return judge(self.mode, self.check.reading, resistance, view.options, may_riposte=self.may_riposte)

    def succeeds(self, view: View[Options]) -> bool:
        return self.verdict(view) is Verdict.SUCCEEDED

    def hits(self, view: View[Options]) -> bool:
        """Whether the attempt succeeds, before any resistance."""
        return self.check.outcome(view.options).succeeds

    def is_winning(self, view: View[Options], throw: Throw) -> bool:
        return throw is (self.check if self.succeeds(view) else self.answer)

    def throws(self, table: Table[Options]) -> Sequence[Throw]:
        """The loser's comes first, since they have most to gain from a reroll."""
        if self.answer is None:
            return [self.check]
        return [self.answer, self.check] if self.succeeds(table) else [self.check, self.answer]

    def outcome_of(self, view: View[Options], throw: Throw) -> Word:
        return self.verdict(view) if throw.made_for == OPPOSED.id else super().outcome_of(view, throw)

    def aimed_at(self, throw: Throw) -> str:
        return self.target if throw is self.check else self.check.actor

    def awaits_answer(self, view: View[Options]) -> bool:
        return self.answer is None and is_resisted(self.mode, self.check.outcome(view.options))

    def can_resist(self, view: View[Options], character: Character) -> bool:
        return can_react(view, character) if self.mode is Mode.COMBAT else not character.dead

    def default_defence(self, view: View[Options], target: Character, *, hit: bool) -> Defence | None:
        """How a target who does not choose resists, or None if they do not.

        A reaction is not spent on a miss unasked, except by an NPC, on a parry that could earn it a riposte.
        """
        if not hit and self.mode is Mode.COMBAT and counting_fight(view, target.id):
            return Defence.PARRY if not target.owner and could_riposte(view, target, Defence.PARRY) else None
        return defence_rolled_on(self.against, view.options) if self.against else best_defence(view, target)

    def usual_answer(self, character: Character, defence: Defence) -> Terms:
        options = character.house_rules
        if self.against and (self.mode is not Mode.COMBAT or defence_rolled_on(self.against, options) is defence):
            return Terms(characteristic=self.against)
        return usual_defence(character, defence)

    def prepare_answer(
        self, view: View[Options], character: Character, given: Terms, defence: Defence, ticked: Collection[str] = ()
    ) -> Throw:
        """The first term of a simplified resistance is the attempt's roll, and follows it."""
        if self.mode is Mode.SIMPLIFIED:
            modifiers = RESISTANCE.modifiers(view, character, ticked=ticked)
            threshold = simplified_threshold(self.check.roll).plus_each(modifiers)
            return Throw(actor=character.id, threshold=threshold, fatigue=given.fatigue, made_for=RESISTANCE.id)
        terms = or_usual(given, self.usual_answer(character, defence))
        return prepare_throw(view, RESISTANCE, character, terms, ticked=ticked)

    def resist(self, table: Table[Options], answer: Throw, defence: Defence) -> None:
        """Pays for the resistance, and rolls it."""
        character = answer.character(table)
        if self.mode is Mode.COMBAT:
            self.may_riposte = could_riposte(table, character, defence)
            spend_reaction(table, character)
            target = table.get(self.target, Character)
            table.say(DEFENDS[defence](name=target) if character is target else COVERS(name=character, target=target))
        self.answer, self.planned = answer, None
        if self.dream_put_off:
            self.declined = [key for key in self.declined if key != self.check.actor]
        self._update_simplified_threshold()
        answer.make(table, defence.label if self.mode is Mode.COMBAT else pgettext_lazy("arcane", "Resistance"))

    def answer_by_default(self, table: Table[Options]) -> None:
        target = table.get(self.target, Character)
        if defence := self.default_defence(table, target, hit=self.hits(table)):
            self.resist(table, self.prepare_answer(table, target, Terms(), defence), defence)

    def answer_as_planned(self, table: Table[Options]) -> None:
        """Rolls a resistance that was given in advance, if it is now called for."""
        if self.planned and self.awaits_answer(table) and self.can_resist(table, self.planned.character(table)):
            self.resist(table, self.planned, self.defence)

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if decision.key == self.check.actor and decision.unlikely and table.from_page:
            self.dream_put_off = self.answer is None
        super().decline(table, decision)

    def after_reroll(self, table: Table[Options]) -> None:
        self._update_simplified_threshold()
        self.answer_as_planned(table)
        self.declined = []  # whoever let it stand may think again, now that a roll has changed

    def _update_simplified_threshold(self) -> None:
        if self.answer and self.mode is Mode.SIMPLIFIED:
            modifiers = self.answer.threshold.terms[1:]
            self.answer.threshold = Sum(terms=[*simplified_threshold(self.check.roll).terms, *modifiers])

    def proceed(self, table: Table[Options]) -> Model:
        """The result and the answers' params hold both sides' terms, so they are for those who may read both."""
        for side in (self.target, *(throw.actor for throw in self.throws(table))):
            table.secrecy.narrow_result_to(table.get(side, Character).readers())
        return super().proceed(table)
