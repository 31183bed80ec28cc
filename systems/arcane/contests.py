"""An attempt that someone may resist, from its roll to its verdict."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic, Term
from systems.arcane.checks import Check, CheckResult
from systems.arcane.defences import Defence, best_defence, leave_opening, or_usual, preset, usual_defence
from systems.arcane.economy import can_react, spend_reaction
from systems.arcane.fight import Fight, counted
from systems.arcane.outcomes import Mode, Verdict, face, judge
from systems.arcane.rolls import Roll
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import Terms
from systems.resolver import Choice, Decision, Message, Model, Sum, Table, View, field

MUST_RESIST = Message("arcane.must_resist", _("{name} faces {opponent}, who rolled {roll}: {outcome}."))
MAY_COVER = Message("arcane.may_cover", _("{name} can step in between {opponent} and {target}."))
RESIST = Message("arcane.resist", pgettext_lazy("arcane", "Resist"))
DEFEND = Message("arcane.defend", "{defence}")
COVER = Message("arcane.cover", _("Parry for {target}"))
WAIVE = Message("arcane.waive", _("Save the reaction"))
DEFENDS = {
    Defence.PARRY: Message("arcane.parries", _("{name} tries to parry.")),
    Defence.DODGE: Message("arcane.dodges", _("{name} tries to dodge.")),
}
COVERS = Message("arcane.covers", _("{name} tries to parry for {target}."))
UNOPPOSED = Message("arcane.unopposed", _("{name} does not react: it is a plain test."))
SO_FAR = Message("arcane.so_far", _("As it stands: {verdict}."))
VERDICT = Message("arcane.verdict", _("{name} against {target}: {verdict}."))
GAP = Message("arcane.gap", _("Gap between the margins: {gap}."))

RESISTING = "resist"


def covering(ally: str) -> str:
    return f"cover-{ally}"


class OpposedResult(Model):
    succeeded: bool = field(public=True)
    riposte: bool = field(public=True)
    mode: Mode = field(public=True)
    target: str = field(public=True)
    attempt: CheckResult
    resistance: CheckResult | None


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

    def checks(self, table: Table[Options]) -> Sequence[Check]:
        if self.answer is None:
            return [self.check]
        return [self.answer, self.check] if self.succeeds(table) else [self.check, self.answer]

    def verdict(self, table: Table[Options]) -> Verdict:
        resistance = self.answer.thrown if self.answer else None
        return judge(self.mode, self.check.thrown, resistance, table.options, may_riposte=self.may_riposte)

    def succeeds(self, table: Table[Options]) -> bool:
        return self.verdict(table) is Verdict.SUCCEEDED

    def wants_answer(self, table: Table[Options]) -> bool:
        """Only in combat is a failed attempt resisted."""
        return self.answer is None and (self.mode is Mode.COMBAT or self.check.outcome(table.options).succeeds)

    def able(self, view: View[Options], character: Character) -> bool:
        return can_react(view, character) if self.mode is Mode.COMBAT else not character.dead

    def decisions(self, table: Table[Options]) -> list[Decision]:
        calls = [self._call_target(table), *self._call_allies(table)] if self.wants_answer(table) else []
        return [*calls, *super().decisions(table)]

    def _call_target(self, table: Table[Options]) -> Decision:
        target, outcome = table.get(self.target, Character), self.check.outcome(table.options)
        opponent = self.check.character(table)
        prompt = MUST_RESIST(name=target, opponent=opponent, roll=face(self.check.roll, outcome), outcome=outcome)
        if self.mode is not Mode.COMBAT:
            params = {"roll": self.id, "actor": target.id, "skill": None, "characteristic": self.against}
            choices = [Choice(RESIST(), "arcane.resist", params, dialog=self.mode is Mode.STANDARD)]
        else:
            choices = [Choice(DEFEND(defence=each), *self._defend(target, each), dialog=True) for each in Defence]
            choices += [Choice(WAIVE(), "arcane.waive", {"roll": self.id})] if counted(table, target.id) else []
        return Decision(RESISTING, target, prompt, choices if self.able(table, target) else [], _("Just roll"))

    def _call_allies(self, table: Table[Options]) -> list[Decision]:
        """The players' characters are one side, and the GM's the other."""
        fight, target, attacker = table.one(Fight), table.get(self.target, Character), self.check.character(table)
        if fight is None or self.mode is not Mode.COMBAT or target.id not in fight.order:
            return []
        return [
            Decision(
                covering(ally.id),
                ally,
                MAY_COVER(name=ally, opponent=attacker, target=target),
                [Choice(COVER(target=target), *self._defend(ally, Defence.PARRY), dialog=True)],
                _("Stay out of it"),
            )
            for ally in fight.lined_up(table)
            if ally.id not in (target.id, attacker.id)
            and bool(ally.owner) == bool(target.owner)
            and can_react(table, ally)
            and not ally.head.hidden
        ]

    def _defend(self, character: Character, defence: Defence) -> tuple[str, dict[str, object]]:
        usual = preset(usual_defence(character, defence))
        return "arcane.resist", {"roll": self.id, "actor": character.id, "defence": defence.value, **usual}

    def decline(self, table: Table[Options], decision: Decision) -> None:
        """The resistance is always rolled, so passing up the choice rolls the plainest."""
        if decision.key == RESISTING:
            self.resist(table, *self.plainest_answer(table.get(self.target, Character)))
        super().decline(table, decision)

    def plainest_answer(self, target: Character) -> tuple[Check, Defence]:
        defence = Defence.rolled_on(self.against) if self.against else best_defence(target)
        return self.prepare_answer(target, Terms(), defence), defence

    def prepare_answer(self, character: Character, given: Terms, defence: Defence) -> Check:
        if self.mode is Mode.SIMPLIFIED:
            return Check(actor=character.id, fatigue=given.fatigue)
        usual = Terms(characteristic=self.against) if self.against else usual_defence(character, defence)
        return Check.prepare(character, or_usual(given, usual))

    def resist(self, table: Table[Options], answer: Check, defence: Defence) -> None:
        character = answer.character(table)
        if self.mode is Mode.COMBAT:
            spend_reaction(table, character)
            self.may_riposte = defence.earns_riposte(table, character)
            target = table.get(self.target, Character)
            table.say(DEFENDS[defence](name=target) if character is target else COVERS(name=character, target=target))
        self.answer, self.planned = answer, None
        self._follow_the_attempt()
        answer.throw(table)

    def advance(self, table: Table[Options]) -> None:
        """Rolls a resistance that was given in advance, once it is called for."""
        if self.planned and self.wants_answer(table) and self.able(table, self.planned.character(table)):
            self.resist(table, self.planned, self.defence)

    def rerolled(self, table: Table[Options], check: Check) -> None:
        self._follow_the_attempt()
        self.advance(table)
        # Someone who was content with their roll may think again now that the other has changed.
        self.declined = [key for key in self.declined if key not in {each.actor for each in self.checks(table)}]

    def _follow_the_attempt(self) -> None:
        if self.answer and self.mode is Mode.SIMPLIFIED:
            self.answer.threshold = Sum.of(self.check.roll, Term.ROLL_TO_MATCH)

    def proceed(self, table: Table[Options]) -> Model:
        """The result and the answers' params hold both sides' terms, so they are for those who may read both."""
        for side in (self.target, *(check.actor for check in self.checks(table))):
            table.insiders &= table.get(side, Character).readers()
        return super().proceed(table)

    def standing(self, table: Table[Options]) -> OpposedResult:
        verdict = self.verdict(table)
        if self.answer and not self.settled:
            table.say(SO_FAR(verdict=verdict))
        return OpposedResult(
            succeeded=verdict is Verdict.SUCCEEDED,
            riposte=verdict is Verdict.RIPOSTE,
            mode=self.mode,
            target=self.target,
            attempt=self.check.result(table.options),
            resistance=self.answer.result(table.options) if self.answer else None,
        )

    def settle(self, table: Table[Options]) -> Model:
        attacker, target, verdict = self.check.character(table), table.get(self.target, Character), self.verdict(table)
        if self.wants_answer(table):
            table.say(UNOPPOSED(name=target))
        table.say(VERDICT(name=attacker, target=target, verdict=verdict))
        if self.answer and self.mode is not Mode.SIMPLIFIED and self.check.outcome(table.options).succeeds:
            gap = GAP(gap=abs(self.check.thrown.margin - self.answer.thrown.margin))
            table.say(gap, to=attacker.readers() & self.answer.character(table).readers())
        if self.answer and verdict is Verdict.RIPOSTE:
            leave_opening(table, self.answer.character(table), attacker)
        return super().settle(table)
