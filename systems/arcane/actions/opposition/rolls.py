"""The roll of an opposed test, an attack or a direct spell: how it starts, what it offers, and how it ends."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.characters import require_able
from systems.arcane.actions.opposition.contests import Contest
from systems.arcane.actions.opposition.offers import answer_offers
from systems.arcane.actions.opposition.openings import leave_opening
from systems.arcane.actions.rolls.throws import CheckResult, Throw
from systems.arcane.options import Options
from systems.arcane.rules.combat import Blow, worded_verdict
from systems.arcane.rules.opposition import Mode, Verdict, margin_gap
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Decision, Message, Model, Table, View, Word, field, require_another

OPPOSES = {
    Mode.STANDARD: Message("arcane.opposes", _("{name} takes on {target}."), place="told"),
    Mode.SIMPLIFIED: Message(
        "arcane.opposes_simply", _("{name} takes on {target}, in a simplified test."), place="told"
    ),
    Mode.COMBAT: Message("arcane.attacks", _("{name} attacks {target}."), place="told"),
}
UNOPPOSED = Message("arcane.unopposed", _("{name} does not react: it is a plain test."), place="working")
SO_FAR = Message("arcane.so_far", _("As it stands: {verdict}."), place="standing", overturns=True)
VERDICT = Message(
    "arcane.verdict",
    _("{name} against {target}: {verdict}."),
    place="outcome",
    brief="{verdict}",
    sentences={
        Blow.LANDS: _("{name} lands a blow on {target}."),
        Blow.STOPPED: _("{name} fails to get a blow through to {target}."),
        Blow.MISSES: _("{name} aims at {target}, and misses."),
        Verdict.RIPOSTE: _("{name} misses {target}, and is open to a riposte."),
        Verdict.SUCCEEDED: _("{name} gets the better of {target}."),
        Verdict.FAILED: _("{name} does not get the better of {target}."),
    },
)
UNSEEN_VERDICT = Message("arcane.unseen_verdict", _("An unseen foe against {target}: {verdict}."), place="outcome")
BY_MARGIN = Message("arcane.by_margin", _("Both rolls succeed, so the margins decide."), place="reason")
BY_CRITICAL = Message("arcane.by_critical", _("A critical success beats a plain one."), place="reason")
GAP = Message("arcane.gap", _("The two margins are {gap} apart."), place="working")


class UnseenCheckResult(CheckResult):
    """Of a hidden roller, whose id is not for those who answer them."""

    actor: str = field()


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
class OpposedRoll(Contest):
    def begin(self, table: Table[Options], announcement: Message | None = None) -> Model:
        """Announces the attempt and rolls it, then the resistance if it was given in advance."""
        attacker, target = self.check.character(table), table.get(self.target, Character)
        table.say((announcement or OPPOSES[self.mode])(name=attacker, target=target))
        self.check.make(table)
        if self.hits(table):
            self.note_ambush(table, attacker)
        self.answer_as_planned(table)
        return self.proceed(table)

    def calls(self, table: Table[Options]) -> list[Decision]:
        return answer_offers(table, self)

    def result(self, view: View[Options]) -> OpposedResult:
        verdict, attempt = self.verdict(view), self.check.result(view)
        return OpposedResult(
            succeeded=verdict is Verdict.SUCCEEDED,
            riposte=verdict is Verdict.RIPOSTE,
            mode=self.mode,
            target=self.target,
            attempt=UnseenCheckResult(**attempt.model_dump()) if self._hides_roller(view) else attempt,
            resistance=self.answer.result(view) if self.answer else None,
            spell=self.spell or None,
        )

    def standing(self, table: Table[Options]) -> OpposedResult:
        if self.answer:
            self._tell_what_decides(table)
            table.say(SO_FAR(verdict=self._worded_verdict(table)))
        return self.result(table)

    def land(self, table: Table[Options]) -> Model:
        attacker, target = self.check.character(table), table.get(self.target, Character)
        if self.awaits_answer(table) and self.hits(table):
            table.say(UNOPPOSED(name=target))
        self._tell_what_decides(table)
        told = {"target": target, "verdict": self._worded_verdict(table)}
        table.say(UNSEEN_VERDICT(**told) if self.is_unseen(attacker) else VERDICT(name=attacker, **told))
        if self.answer and self.mode is not Mode.SIMPLIFIED and self.hits(table):
            gap = GAP(gap=margin_gap(self.check.reading, self.answer.reading))
            table.say(gap, to=attacker.readers() & self.answer.character(table).readers())
        if self.answer and self.verdict(table) is Verdict.RIPOSTE:
            leave_opening(table, self.answer.character(table), attacker)
        return super().land(table)

    def _tell_what_decides(self, table: Table[Options]) -> None:
        """Between two successes. A tie is not told apart, since it would give an NPC's threshold away."""
        if self.answer and self.mode is not Mode.SIMPLIFIED:
            attempt, resistance = self.check.outcome(table.options), self.answer.outcome(table.options)
            if attempt.succeeds and resistance.succeeds:
                table.say(BY_MARGIN() if attempt is resistance else BY_CRITICAL())

    def _hides_roller(self, view: View[Options]) -> bool:
        roller = view.load(self.check.actor) if self.ambush else None
        return roller is not None and self.is_unseen(roller)

    def _worded_verdict(self, view: View[Options]) -> Word:
        return worded_verdict(self.mode, self.verdict(view), hit=self.hits(view))


def roll_against(table: Table[Options], attempt: Throw, target: str, mode: Mode) -> OpposedRoll:
    """A roll, not yet begun, whose target chooses everything about their resistance."""
    require_another(attempt.actor, target, field="target")
    require_able(table.get(target, Character))
    return OpposedRoll(mode=mode, check=attempt, target=target, about=[attempt.actor, target])
