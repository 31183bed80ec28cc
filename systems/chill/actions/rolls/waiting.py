"""The base of every roll. It waits for as long as a token or a box could change it, and has no effect until then."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.rolls.throws import ROLLED, Throw
from systems.chill.actions.tokens.payments import can_pay, free_boxes
from systems.chill.actions.tokens.pool import turn_if_any
from systems.chill.options import Options
from systems.chill.rules.rolls import Degree, grade
from systems.chill.rules.tokens import boosted, boosts_needed, tokens_turned_by
from systems.chill.sheets.character import Character
from systems.chill.sheets.tokens import tokens_of
from systems.chill.system import resolver
from systems.resolver import Choice, Decision, Line, Message, Model, Option, Table, WaitingRoll, Word, field

STANDS_AT = Message("chill.stands_at", _("{name} rolled {roll}: {degree}."), place="working")
TOKEN_CHANGES = Message("chill.token_changes", _("Turn a token: {before} → {after}"))
BOX_CHANGES = Message("chill.box_changes", _("Tick a box: {before} → {after}"))
LAST_BOX_CHANGES = Message("chill.last_box_changes", _("Tick “{box}”: {before} → {after}"))
TOKENS_CHANGE = Message("chill.tokens_change", _("Turn {count} tokens: {before} → {after}"))
BOXES_CHANGE = Message("chill.boxes_change", _("Tick {count} boxes: {before} → {after}"))
BOTH_CHANGE = Message("chill.both_change", _("Pay {boxes} in boxes and {tokens} in tokens: {before} → {after}"))


class RollResult(Model):
    target_number: int
    roll: int = field(public=True)
    degree: Degree = field(public=True)


class Roll(WaitingRoll[Throw]):
    """Each kind of roll adds what it brings about, in `land`."""

    second_thoughts = True

    check: Throw = Throw()
    """The throw of whoever started the roll."""

    def throws(self, table: Table[Options]) -> Sequence[Throw]:
        return [self.check]

    def offer(self, table: Table[Options], throw: Throw) -> Decision:
        """The decision's key is the id of the character who threw."""
        character = throw.character(table)
        prompt = STANDS_AT(name=character, roll=throw.face, degree=throw.degree(table.options))
        return Decision(throw.actor, character, prompt, self.choices(table, throw))

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        """What it would bring about if its throws had these degrees. A boost that leaves this alone is not offered."""
        return degrees

    def boosts_to_matter(self, table: Table[Options], throw: Throw) -> int | None:
        """The fewest boosts that would change what the roll brings about, if the roller can pay for that many."""
        options, character = table.options, throw.character(table)

        def effect(degree: Degree) -> object:
            degrees = [degree if each is throw else each.degree(options) for each in self.throws(table)]
            return self.effect(table, degrees), tokens_turned_by(degree, character.side, options)

        needed = boosts_needed(throw.roll, throw.target.total, options, spent=throw.boosts, effect=effect)
        return needed if needed and can_pay(table, character, needed) else None

    def choices(self, table: Table[Options], throw: Throw) -> list[Choice]:
        """What tokens or boxes could buy: on any roll, a boost."""
        count = self.boosts_to_matter(table, throw)
        if count is None:
            return []
        before = throw.degree(table.options)
        after = grade(throw.roll, boosted(throw.target, table.options, count).total, table.options)
        return self.ways_to_pay(table, throw.character(table), "chill.boost", count, before=before, after=after)

    def ways_to_pay(
        self, table: Table[Options], payer: Character, action: str, count: int, **change: Word | Line
    ) -> list[Choice]:
        """One action at its whole price, for tokens and for boxes. Only a choice among several boxes opens a dialog."""
        params = {"roll": self.id, "actor": payer.id, **({"count": count} if count > 1 else {})}
        boxes, tokens, choices = free_boxes(table, payer), tokens_of(table).showing(payer.side), []
        if tokens >= count:
            label = TOKEN_CHANGES(**change) if count == 1 else TOKENS_CHANGE(count=count, **change)
            choices.append(Choice(label, action, params))
        if boxes:
            label = _box_label(boxes, count, min(tokens, count - 1), change)
            choices.append(Choice(label, action, {**params, "pay": boxes[0].value}, dialog=len(boxes) > 1))
        return choices

    def decline(self, table: Table[Options], decision: Decision) -> None:
        """A throw that is kept in a later event is told again, so that this entry of the log says what stands."""
        kept_later = self.id and not any(line.code == ROLLED.code for line in table.lines)
        if kept_later and any(throw.actor == decision.key for throw in self.throws(table)):
            table.say(decision.prompt)
        super().decline(table, decision)

    def result_fields(self, table: Table[Options]) -> dict[str, Any]:
        """Those of a `RollResult`, which the results of other rolls extend."""
        throw = self.check
        return {"target_number": throw.target.total, "roll": throw.roll, "degree": throw.degree(table.options)}

    def standing(self, table: Table[Options]) -> Model:
        return RollResult(**self.result_fields(table))

    def conclude(self, table: Table[Options]) -> None:
        """Tokens turn only now, on the degrees that the roll settles at."""
        for throw in self.throws(table):
            roller = throw.character(table)
            for side in tokens_turned_by(throw.degree(table.options), roller.side, table.options):
                turn_if_any(table, side)
            self._tell_triggers(table, throw, roller)

    def _tell_triggers(self, table: Table[Options], throw: Throw, roller: Character) -> None:
        if roll := resolver.rolls.get(throw.made_for):
            trait, target = roller.find_trait(throw.trait), self.aimed_at(table, throw)
            traits = trait.lineage if trait else ()
            roll.settles(table, roller, self.outcome(table, throw), total=throw.roll, target=target, traits=traits)

    def outcome(self, table: Table[Options], throw: Throw) -> Word:
        """For the table's triggers, as is `aimed_at`."""
        return throw.degree(table.options)

    def aimed_at(self, table: Table[Options], throw: Throw) -> Character | None:
        return None


def _box_label(boxes: Sequence[Option], count: int, tokens: int, change: Mapping[str, Word | Line]) -> Line:
    """`tokens` is how much of the price is still paid with those."""
    if tokens:
        return BOTH_CHANGE(boxes=count - tokens, tokens=tokens, **change)
    if count > 1:
        return BOXES_CHANGE(count=count, **change)
    return BOX_CHANGES(**change) if len(boxes) > 1 else LAST_BOX_CHANGES(box=boxes[0].label, **change)
