"""The waiting rolls that call for an answer: their base, and the opposed roll."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.params import UNPREPARED, Modifiers, TraitParams
from systems.cortex.actions.rolls.plain import PlainRoll
from systems.cortex.actions.rolls.pools import Pool, trait_pool
from systems.cortex.actions.rolls.roll import PREPARE, Roll, RollResult, Side
from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.actions.rolls.types import ANSWER
from systems.cortex.options import Options
from systems.cortex.rules.opposition import OpposedOutcome, Resistance, odds_of_prevailing
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.rules.rolls.pools import can_roll
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Choice, Decision, Line, Message, Model, Name, Odds, Opposed, Table, View, Word, field

OPPOSED = Message("cortex.opposed", _("{outcome} against {name}'s {total}."))
PREVAILS = Message("cortex.prevails", _("{name} prevails"))
CHALLENGED = Message("cortex.challenged", _("{name} must roll against {actor}'s {total}."))
PICK = Message("cortex.pick", _("Choose the dice…"))
AWAITS = Message("cortex.awaits", _("The other side has yet to roll."))


class Contest(Opposed, Roll):
    """A roll against the last character that it is about, who may answer with one of their own."""

    def target(self, view: View[Options]) -> Character:
        return view.get(self.about[-1], Character)

    def tell_of_answer(self, table: Table[Options], answer: Throw | None, *, yields: bool) -> None:
        if answer:
            answer.settles(table, Resistance.YIELDS if yields else Resistance.RESISTS, self.roller(table))


class AnsweringTraits(Model):
    """The traits with which an opposed roll is answered. Any of them may be left to the roll."""

    attribute: Attribute | None = field(None, pgettext_lazy("cortex", "Attribute"), none=_("As the roll calls for"))
    skill: Name | None = field(None, pgettext_lazy("cortex", "Skill"), none=_("As the roll calls for"))
    second_attribute: Attribute | None = field(None, _("Second attribute"))


@resolver.kind("contest", _("Opposed roll"))
class OpposedRoll(Contest, PlainRoll):
    """A test whose difficulty is the total of the answer."""

    answer_key = "respond"
    any_traits: ClassVar[bool] = True
    """The target answers with any traits. Otherwise the rule sets them, but for a choice among `answer_attributes`."""
    answer_attributes: ClassVar[Sequence[Attribute]] = tuple(Attribute)
    challenge: ClassVar[Message] = CHALLENGED

    answer: Throw | None = None
    mirror: AnsweringTraits = AnsweringTraits()
    """The traits that the target rolls if they name none."""

    def answer_pool(self, view: View[Options], picked: AnsweringTraits, modifiers: Modifiers) -> Pool:
        target, mirror = self.target(view), self.mirror
        if not (picked.skill or picked.second_attribute or picked.attribute):
            usable = mirror.skill and can_roll(view.options, target.rating(mirror.skill))
            picked = mirror if usable else mirror.model_copy(update={"skill": None})
        attribute = picked.attribute or mirror.attribute or Attribute.AGILITY
        traits = TraitParams(attribute=attribute, skill=picked.skill, second_attribute=picked.second_attribute)
        return trait_pool(view, ANSWER, target, traits, modifiers)

    def odds(self, view: View[Options], pool: Pool, picked: AnsweringTraits) -> Odds:
        """Before it is rolled. With no traits picked, against those that the target rolls by default."""
        pool.explain(view)
        return odds_of_prevailing(pool.sides, self.answer_pool(view, picked, UNPREPARED).sides)

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        """The target answers in the state in which the roll found them."""
        return self.about[-1:] if self.awaits_answer(table) else ()

    def awaits_answer(self, table: Table[Options]) -> bool:
        return self.answer is None

    def calls(self, table: Table[Options]) -> list[Decision]:
        target = self.target(table)
        prompt = self.challenge(name=target, total=self.throw.total, actor=self.roller(table))
        label = PICK() if self.answer_attributes else PREPARE()
        choice = Choice(label, "cortex.oppose", {"roll": self.id}, dialog=True)
        decline = _("Roll the same traits") if self.any_traits else _("Roll")
        essential = self.any_traits or bool(target.owner)
        return [Decision(self.answer_key, target, prompt, [choice], decline, essential=essential)]

    def answer_by_default(self, table: Table[Options]) -> None:
        self.answer = self.answer_pool(table, AnsweringTraits(), UNPREPARED).throw(table)

    def throws(self, table: Table[Options]) -> list[Side]:
        return ["throw", "answer"] if self.answer else []

    def to_reach(self) -> int:
        return self.answer.total if self.answer else 0

    def reading(self, table: Table[Options]) -> Line:
        if not self.answer:
            return AWAITS()
        return OPPOSED(outcome=super().verdict(table), total=self.answer.total, name=self.target(table))

    def verdict(self, table: Table[Options]) -> Line | Word:
        if self.has_criticals and self.outcome(table.options) is Outcome.CRITICAL:
            return Outcome.CRITICAL
        return PREVAILS(name=self.roller(table) if self.succeeds else self.target(table))

    def final_outcome(self, table: Table[Options]) -> OpposedOutcome:
        return OpposedOutcome.PREVAILS if self.succeeds else OpposedOutcome.LOSES

    def tell_triggers(self, table: Table[Options]) -> None:
        super().tell_triggers(table)
        self.tell_of_answer(table, self.answer, yields=self.succeeds)

    def standing(self, table: Table[Options]) -> Model:
        return super().standing(table) if self.answer else RollResult(pool=self.throw.pool, total=self.throw.total)
