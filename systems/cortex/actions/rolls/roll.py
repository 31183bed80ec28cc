"""The base of every roll: it waits for as long as plot points could change it."""

from typing import Literal, TypeAlias

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.cortex.actions.rolls.throws import Throw
from systems.cortex.options import Options
from systems.cortex.sheets.character import Character
from systems.resolver import Choice, Decision, Line, Message, Model, Sheet, Table, WaitingRoll, Word, field

STANDS_AT = Message("cortex.stands_at", _("{name} has {total}. {reading}"))
ANSWERS_WITH = Message("cortex.answers_with", _("{name} answers with {total}. For {roller}: {reading}"))
ABOUT = Message("cortex.about", _("{subject} · {offer}"))
SPEND = Message("cortex.spend", lambda n: ngettext("{count} point → {reading}", "{count} points → {reading}", n))
SPEND_SOME = Message("cortex.spend_some", _("Add plot points…"))
SPEND_MORE = Message("cortex.spend_more", _("Another amount…"))
PREPARE = Message("cortex.prepare", _("See the odds, or add a plot die…"))
FOR_NOW = Message("cortex.for_now", _("{name}, so far: {reading}"), place="standing", brief=_("So far: {reading}"))
COMES_TO = Message("cortex.comes_to", _("{name}: {reading}"), place="outcome", brief="{reading}", final=True)

QUICK_CHOICES = 2
"""How many amounts of plot points get a button of their own."""

Side: TypeAlias = Literal["throw", "answer"]
"""The field of a roll that holds a throw: that of whoever acts, or of whoever answers. It also keys their decision."""


class RollResult(Model):
    pool: list[str]
    total: int | None = field(public=True)


class Roll(WaitingRoll[Side]):
    throw: Throw = Throw()

    def roller(self, table: Table[Options]) -> Character:
        return table.get(self.throw.actor, Character)

    def roller_named(self, table: Table[Options]) -> Character | Line:
        """The roller, as those who know of the roll are told of them."""
        return self.roller(table)

    def throw_of(self, side: Side) -> Throw:
        throw: Throw = getattr(self, side)
        return throw

    def reading(self, table: Table[Options]) -> Line:
        """What the roll comes to, in full."""
        raise NotImplementedError

    def verdict(self, table: Table[Options]) -> Line | Word:
        """What the roll comes to, in short. The fewest plot points that would change it are offered with a tap."""
        return self.reading(table)

    def subject(self, table: Table[Options]) -> Line | Word | Sheet | None:
        """What the roll is for, where its reading does not say."""
        return None

    def every_point_counts(self, table: Table[Options], side: Side) -> bool:
        """Whether plot points are worth offering even when they leave the verdict as it is."""
        return False

    def throws(self, table: Table[Options]) -> list[Side]:
        return ["throw"]

    def offer(self, table: Table[Options], side: Side) -> Decision:
        throw = self.throw_of(side)
        character = table.get(throw.actor, Character)
        choices = self._boost_choices(table, side, character)
        values = {"name": character, "total": throw.total, "reading": self.reading(table)}
        prompt = STANDS_AT(**values) if side == "throw" else ANSWERS_WITH(roller=self.roller_named(table), **values)
        subject = self.subject(table)
        return Decision(side, character, ABOUT(subject=subject, offer=prompt) if subject else prompt, choices)

    def _boost_choices(self, table: Table[Options], side: Side, character: Character) -> list[Choice]:
        throw, verdict = self.throw_of(side), self.verdict(table)
        params, choices, any_amount = {"roll": self.id, "actor": character.id}, [], False
        for points in range(1, 1 if throw.hopeless else character.plot_points + 1):
            supposed = self.model_copy(update={side: throw.with_points(points, table.options)})
            any_amount |= supposed.every_point_counts(table, side)
            if verdict != (verdict := supposed.verdict(table)):
                label = SPEND(count=points, reading=verdict)
                choices.append(Choice(label, "cortex.boost", params | {"points": points}))
        if any_amount or len(choices) > QUICK_CHOICES:
            label = SPEND_MORE() if choices else SPEND_SOME()
            choices[QUICK_CHOICES:] = [Choice(label, "cortex.boost", params, dialog=True)]
        return choices

    def proceed(self, table: Table[Options]) -> Model:
        result = super().proceed(table)
        if not self.head.deleted and self.throw.actor:
            table.say(FOR_NOW(name=self.roller_named(table), reading=self.reading(table)), to=self.known_to())
        return result

    def conclude(self, table: Table[Options]) -> None:
        table.say(COMES_TO(name=self.roller_named(table), reading=self.reading(table)))
        self.tell_triggers(table)

    def tell_triggers(self, table: Table[Options]) -> None:
        self.throw.settles(table, self.final_outcome(table), self.aimed_at(table))

    def final_outcome(self, table: Table[Options]) -> Word | None:
        """For the table's triggers: one of the keys of its odds, if it has any."""
        return None

    def aimed_at(self, table: Table[Options]) -> Character | None:
        """The character that it is about besides the roller, such as a target or a patient."""
        return table.find(self.about[-1], Character) if self.about[1:] else None
