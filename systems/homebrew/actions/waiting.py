"""A roll on the table: it waits for its target's answer, then for what either side buys, and then it lands."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.homebrew.actions.contests import Answering, margin_of, scores_of, verdict_of, winner_of
from systems.homebrew.actions.harm import deal_damage
from systems.homebrew.actions.spends import label_of
from systems.homebrew.actions.throws import ROLL, Throw
from systems.homebrew.options import Game, Roll, Side
from systems.homebrew.rules.opposition import compared_step
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import Choice, Decision, Message, Model, Opposed, Refused, Table, View, WaitingRoll, field

CALLS = Message("homebrew.calls", _("{attacker} rolls {roll} against {name}, who must answer with a roll of {answer}."))
CALLS_UNSEEN = Message(
    "homebrew.calls_unseen", _("{name} is taken by surprise, and must answer with a roll of {answer}.")
)
CANNOT_ANSWER = Message("homebrew.cannot_answer", _("{name} cannot answer."), place="told")
STANDS_AT = Message("homebrew.stands_at", pgettext_lazy("homebrew", "{name} rolls {roll}: {outcome}."))
STANDS_OPPOSED = Message("homebrew.stands_opposed", _("{name} rolls {roll}: {outcome}. As it stands: {verdict}"))
SCORES = Message("homebrew.scores", _("{step}: {attempt} against {answer}."), place="working")


class RollResult(Model):
    outcome: str = field(public=True)
    steps: dict[str, int] = field(dict, help=_("By name."))
    answer: str | None = field(None, help=_("The outcome of the target's roll, once they have made it."), public=True)
    winner: Side | None = field(None, public=True)
    damage: int | None = None


@resolver.kind("waiting_roll", _("Roll"))
class OpenRoll(Opposed, WaitingRoll[Throw]):
    second_thoughts = True

    sides: list[Throw] = []
    """The attempt, then the answer."""
    target: str | None = None
    harmed: str | None = None
    """The id of the target's gauge."""
    answered_with: Roll | None = None

    @property
    def attempt(self) -> Throw:
        return self.sides[0]

    def facing(self, table: Table[Game], side: Throw) -> tuple[Character, Character | None]:
        """Its roller, and the other side."""
        other = self.target if side is self.attempt else self.attempt.roller
        return table.get(side.roller, Character), table.find(other, Character)

    def waits_on(self, table: Table[Game]) -> Collection[str]:
        return [self.target] if self.target and (self.harmed or self.answered_with) else []

    def awaits_answer(self, table: View[Game]) -> bool:
        return bool(self.answered_with and not self.sides[1:])

    def answering(self, view: View[Game]) -> Answering:
        assert self.answered_with
        return Answering(view, self.attempt, self.answered_with, view.get(self.target or "", Character))

    def calls(self, table: Table[Game]) -> Sequence[Decision]:
        answering = self.answering(table)
        prompt = CALLS_UNSEEN(name=answering.target, answer=answering.roll.name)
        if not self.is_unseen(answering.roller):
            prompt = CALLS(
                attacker=answering.roller, roll=self.attempt.title(), name=answering.target, answer=answering.roll.name
            )
        return [Decision(self.answer_key, answering.target, prompt, answering.choices(self.id), decline="")]

    def answer(self, table: Table[Game], answer: Throw) -> None:
        target, roller = self.facing(table, answer)
        answer.throw(table, target)
        self.sides.append(answer)
        answer.tell(table, target, roller, answers=True)

    def answer_by_default(self, table: Table[Game]) -> None:
        answering = self.answering(table)
        try:
            answer = answering.prepare(None, {})
        except Refused:
            self.answered_with = None
            table.say(CANNOT_ANSWER(name=answering.target))
        else:
            self.answer(table, answer)

    @staticmethod
    def key_of(place: int) -> str:
        return f"spend-{place}"

    def throws(self, table: Table[Game]) -> Sequence[Throw]:
        return [] if self.awaits_answer(table) else [side for side in self.sides if side.roll.spends]

    def offer(self, table: Table[Game], throw: Throw) -> Decision:
        """The pages do not ask someone who is winning, or has a good outcome that nobody opposes."""
        place = int(throw is not self.attempt)
        roller, target = table.get(throw.roller, Character), table.find(self.target, Character)
        told, verdict = {"name": roller, "roll": throw.title(), "outcome": throw.word()}, verdict_of(self.sides, target)
        choices = [
            Choice(label, "homebrew.spend", {"roll": self.id, "actor": roller.id, "spend": spend.name})
            for spend in throw.roll.spends
            if (label := label_of(table, self.sides, throw, spend, target))
        ]
        winning = winner_of(self.sides) is (Side.ACTOR, Side.TARGET)[place]
        content = throw.word().tone in ("good", "great") or bool(place)
        prompt = STANDS_OPPOSED(**told, verdict=verdict) if verdict else STANDS_AT(**told)
        return Decision(self.key_of(place), roller, prompt, choices, unlikely=content and (winning or not verdict))

    def standing(self, table: Table[Game]) -> RollResult:
        return RollResult(
            outcome=self.attempt.outcome().name,
            steps=self.attempt.thrown().totals,
            answer=next((side.outcome().name for side in self.sides[1:]), None),
            winner=winner_of(self.sides),
        )

    def conclude(self, table: Table[Game]) -> None:
        if verdict := verdict_of(self.sides, table.find(self.target, Character)):
            attempt, answer = scores_of(self.sides)
            ours, theirs = (side.step_readers(*self.facing(table, side)) for side in self.sides)
            step = compared_step(self.attempt.roll, self.attempt.roll)
            table.say(SCORES(step=step, attempt=attempt, answer=answer), to=ours & theirs)
            table.say(verdict)

    def land(self, table: Table[Game]) -> RollResult:
        result, (roller, target) = self.standing(table), self.facing(table, self.attempt)
        if target and self.attempt.roll.harms and result.winner in (None, Side.ACTOR):
            result.damage = deal_damage(table, self.attempt, roller, target, self.harmed, margin_of(self.sides))
        for side in self.sides:
            totals, (by, other) = dict(side.thrown().totals), self.facing(table, side)
            total = totals.get(compared_step(side.roll, side.roll))
            ROLL.settles(table, by, side.word(), total=total, target=other, traits=side.about(), facts=totals)
        return result
