"""The base of every roll. It waits for as long as a token or a box could change it, and has no effect until then."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.rolls.throws import ROLLED, Throw
from systems.chill.actions.tokens.payments import free_boxes
from systems.chill.actions.tokens.pool import turn_if_any
from systems.chill.options import Options
from systems.chill.rules.rolls import Degree, grade
from systems.chill.rules.tokens import boosted, boosts_needed, token_turned_by
from systems.chill.sheets.character import Character
from systems.chill.sheets.tokens import tokens_of
from systems.resolver import Choice, Decision, Line, Message, Model, Table, WaitingRoll, Word, field

STANDS_AT = Message("chill.stands_at", _("{name} rolled {roll}: {degree}."))
TOKEN_CHANGES = Message("chill.token_changes", _("Turn a token: {before} → {after}"))
BOX_CHANGES = Message("chill.box_changes", _("Tick a box: {before} → {after}"))
LAST_BOX_CHANGES = Message("chill.last_box_changes", _("Tick “{box}”: {before} → {after}"))


class RollResult(Model):
    target_number: int
    roll: int = field(public=True)
    degree: Degree = field(public=True)


class Roll(WaitingRoll[Throw]):
    """Each kind of roll adds what it brings about, in `land`."""

    check: Throw = Throw()
    """The throw of whoever started the roll."""

    def throws(self, table: Table[Options]) -> Sequence[Throw]:
        return [self.check]

    def offer(self, table: Table[Options], throw: Throw) -> Decision:
        """The decision's key is the id of the character who threw."""
        character = throw.character(table)
        prompt = STANDS_AT(name=character, roll=throw.face, degree=throw.degree(table.options))
        return Decision(throw.actor, character, prompt, self.choices(table, throw))

    def choices(self, table: Table[Options], throw: Throw) -> list[Choice]:
        """What a token or a box could buy: on any roll, a boost."""
        if not boost_could_matter(table, throw):
            return []
        before, after = throw.degree(table.options), grade(throw.roll, boosted(throw.target).total, table.options)
        return self.ways_to_pay(table, throw.character(table), "chill.boost", before=before, after=after)

    def ways_to_pay(
        self, table: Table[Options], payer: Character, action: str, *, before: Word, after: Word | Line
    ) -> list[Choice]:
        """One action, offered for a token and for a box. Only a choice among several boxes opens a dialog."""
        params, boxes = {"roll": self.id, "actor": payer.id}, free_boxes(table, payer)
        change, choices = {"before": before, "after": after}, []
        if tokens_of(table).showing(payer.side):
            choices.append(Choice(TOKEN_CHANGES(**change), action, params))
        if boxes:
            several = len(boxes) > 1
            label = BOX_CHANGES(**change) if several else LAST_BOX_CHANGES(box=boxes[0].label, **change)
            choices.append(Choice(label, action, {**params, "pay": boxes[0].value}, dialog=several))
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
            if side := token_turned_by(throw.degree(table.options), throw.character(table).side):
                turn_if_any(table, side)


def boost_could_matter(table: Table[Options], throw: Throw) -> bool:
    """Whether the roller can pay for as many boosts as it takes to change the degree."""
    needed = boosts_needed(throw.roll, throw.target.total, table.options, spent=throw.boosts)
    if needed is None:
        return False
    character = throw.character(table)
    tokens = tokens_of(table).showing(character.side)
    # Tokens alone are tried first, since counting the GM's boxes loads every envoy.
    return needed <= tokens or needed <= tokens + len(free_boxes(table, character))
