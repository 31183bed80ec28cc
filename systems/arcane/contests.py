"""An attempt that someone may resist, from its roll to its verdict."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.calls import RESISTING, calls
from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic, Term
from systems.arcane.checks import Check, CheckResult
from systems.arcane.defences import Defence, best_defence, or_usual, usual_defence
from systems.arcane.economy import can_react, spend_reaction
from systems.arcane.fight import counted
from systems.arcane.openings import leave_opening
from systems.arcane.outcomes import Blow, Mode, Verdict, judge
from systems.arcane.rolls import Roll
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import Terms
from systems.resolver import Decision, Message, Model, Sum, Table, View, Word, field

DEFENDS = {
    Defence.PARRY: Message("arcane.parries", _("{name} tries to parry.")),
    Defence.DODGE: Message("arcane.dodges", _("{name} tries to dodge.")),
}
COVERS = Message("arcane.covers", _("{name} tries to parry for {target}."))
UNOPPOSED = Message("arcane.unopposed", _("{name} does not react: it is a plain test."))
SO_FAR = Message("arcane.so_far", _("As it stands: {verdict}."))
VERDICT = Message("arcane.verdict", _("{name} against {target}: {verdict}."))
GAP = Message("arcane.gap", _("Gap between the margins: {gap}."))


class OpposedResult(Model):
    succeeded: bool = field(public=True)
    riposte: bool = field(public=True)
    mode: Mode = field(public=True)
    target: str = field(public=True)
    attempt: CheckResult
    resistance: CheckResult | None
    spell: str | None
    """What the attempt was rolled to keep up."""


@resolver.kind("opposed", pgettext_lazy("arcane", "Opposed test"))
class Contest(Roll):
    mode: Mode = Mode.STANDARD
    target: str = ""
    against: Characteristic | None = None
    """What the target resists with, unless they choose otherwise."""
    planned: Check | None = None
    """A resistance given in advance, to roll if it comes to that."""
    answer: Check | None = None
    defence: Defence = Defence.PARRY
    may_riposte: bool = True
    dream_put_off: bool = False
    """The pages passed over the attempt's Dream point, to offer it if the resistance wins."""

    def checks(self, table: Table[Options]) -> Sequence[Check]:
        if self.answer is None:
            return [self.check]
        return [self.answer, self.check] if self.succeeds(table) else [self.check, self.answer]

    def verdict(self, view: View[Options]) -> Verdict:
        resistance = self.answer.thrown if self.answer else None
        return judge(self.mode, self.check.thrown, resistance, view.options, may_riposte=self.may_riposte)

    def succeeds(self, view: View[Options]) -> bool:
        return self.verdict(view) is Verdict.SUCCEEDED

    def hits(self, view: View[Options]) -> bool:
        """Whether the attempt succeeds, before any resistance."""
        return self.check.outcome(view.options).succeeds

    def wants_answer(self, view: View[Options]) -> bool:
        """Only in combat is a failed attempt resisted."""
        return self.answer is None and (self.mode is Mode.COMBAT or self.hits(view))

    def able(self, view: View[Options], character: Character) -> bool:
        return can_react(view, character) if self.mode is Mode.COMBAT else not character.dead

    def decisions(self, table: Table[Options]) -> list[Decision]:
        winner = self.check if self.succeeds(table) else self.answer
        dreams = [self.dream(table, check, content=check is winner) for check in self.checks(table)]
        return [*calls(table, self), *dreams]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        target = table.get(self.target, Character)
        if decision.key == RESISTING and (defence := self.plainest_defence(table, target, hit=self.hits(table))):
            self.resist(table, self.prepare_answer(target, Terms(), defence), defence)
        if decision.key == self.check.actor and decision.unlikely and table.from_page:
            self.dream_put_off = self.answer is None
        super().decline(table, decision)

    def plainest_defence(self, view: View[Options], target: Character, *, hit: bool) -> Defence | None:
        """A resistance that nobody chooses is still rolled, unless it would spend a reaction on a miss.

        Only an NPC does that unasked, with a parry that could earn it a riposte.
        """
        if not hit and self.mode is Mode.COMBAT and counted(view, target.id):
            return Defence.PARRY if not target.owner and Defence.PARRY.earns_riposte(view, target) else None
        return Defence.rolled_on(self.against) if self.against else best_defence(target)

    def usual_answer(self, character: Character, defence: Defence) -> Terms:
        if self.against and (self.mode is not Mode.COMBAT or Defence.rolled_on(self.against) is defence):
            return Terms(characteristic=self.against)
        return usual_defence(character, defence)

    def prepare_answer(self, character: Character, given: Terms, defence: Defence) -> Check:
        if self.mode is Mode.SIMPLIFIED:
            return Check(actor=character.id, fatigue=given.fatigue)
        return Check.prepare(character, or_usual(given, self.usual_answer(character, defence)))

    def resist(self, table: Table[Options], answer: Check, defence: Defence) -> None:
        character = answer.character(table)
        if self.mode is Mode.COMBAT:
            self.may_riposte = defence.earns_riposte(table, character)
            spend_reaction(table, character)
            target = table.get(self.target, Character)
            table.say(DEFENDS[defence](name=target) if character is target else COVERS(name=character, target=target))
        self.answer, self.planned = answer, None
        if self.dream_put_off:
            self.declined = [key for key in self.declined if key != self.check.actor]
        self._follow_the_attempt()
        answer.throw(table)

    def advance(self, table: Table[Options]) -> None:
        """Rolls a resistance that was given in advance, once it is called for."""
        if self.planned and self.wants_answer(table) and self.able(table, self.planned.character(table)):
            self.resist(table, self.planned, self.defence)

    def rerolled(self, table: Table[Options]) -> None:
        self._follow_the_attempt()
        self.advance(table)
        self.declined = []  # whoever was content may think again, now that a roll has changed

    def _follow_the_attempt(self) -> None:
        if self.answer and self.mode is Mode.SIMPLIFIED:
            self.answer.threshold = Sum.of(self.check.roll, Term.ROLL_TO_MATCH)

    def proceed(self, table: Table[Options]) -> Model:
        """The result and the answers' params hold both sides' terms, so they are for those who may read both."""
        for side in (self.target, *(check.actor for check in self.checks(table))):
            table.insiders &= table.get(side, Character).readers()
        return super().proceed(table)

    def result(self, view: View[Options]) -> OpposedResult:
        verdict = self.verdict(view)
        return OpposedResult(
            succeeded=verdict is Verdict.SUCCEEDED,
            riposte=verdict is Verdict.RIPOSTE,
            mode=self.mode,
            target=self.target,
            attempt=self.check.result(view),
            resistance=self.answer.result(view) if self.answer else None,
            spell=self.spell or None,
        )

    def _told(self, view: View[Options]) -> Word:
        verdict = self.verdict(view)
        if self.mode is not Mode.COMBAT or verdict is Verdict.RIPOSTE:
            return verdict
        return Blow.LANDS if self.succeeds(view) else Blow.STOPPED if self.hits(view) else Blow.MISSES

    def standing(self, table: Table[Options]) -> OpposedResult:
        if self.answer:
            table.say(SO_FAR(verdict=self._told(table)))
        return self.result(table)

    def settle(self, table: Table[Options]) -> Model:
        attacker, target = self.check.character(table), table.get(self.target, Character)
        if self.wants_answer(table) and self.hits(table):
            table.say(UNOPPOSED(name=target))
        table.say(VERDICT(name=attacker, target=target, verdict=self._told(table)))
        if self.answer and self.mode is not Mode.SIMPLIFIED and self.hits(table):
            gap = GAP(gap=abs(self.check.thrown.margin - self.answer.thrown.margin))
            table.say(gap, to=attacker.readers() & self.answer.character(table).readers())
        if self.answer and self.verdict(table) is Verdict.RIPOSTE:
            leave_opening(table, self.answer.character(table), attacker)
        return super().settle(table)
