"""An action that waits for the real dice of someone other than its author."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.system import resolver
from systems.resolver import NOBODY, Audience, Choice, Decision, Id, Line, Message, Model, Sheet, Table, Waiting, piece
from systems.resolver.play.dice import Die

HOLD = "table.hold"
"""The action under which the wait is logged."""

AWAITS = Message("table.awaits_dice", _("{action}: waiting for {person} to roll."), place="standing")
TO_ROLL = Message("table.dice_to_roll", _("{action}: roll {dice} for {roller}."))
TYPE_IN = Message("table.type_dice", _("Type in the dice"))
OVERTAKEN = Message("table.overtaken", _("{action}: play has moved on, and this can no longer be done."))


@resolver.kind("held_action", _("Real dice"))
class HeldAction(Waiting):
    """Nothing of the action has happened yet. Once the dice are in, it is run again from the top, with all of them."""

    cancel_label = _("Cancel the action")

    author: str = ""
    request: dict[str, Any] = {}
    thrown: list[Die] = []
    piece: str | None = None
    """Whose dice they are. With none, the GM's."""
    member: str = ""
    sides: list[int] = []
    roller: str = ""
    labels: list[str] = []
    answers: str = ""
    """The kind of the waiting roll that the action answers, if any."""

    def naming(self, message: Message, **values: Any) -> Line:
        """A line whose `action` says what waits. An answer, such as Keep, says less than the roll that it is for."""
        line, name = message(**values), {"kind": self.answers} if self.answers else {"action": self.request["action"]}
        return Line(line.code, line.values | {"action": name}, line.audience)

    def decisions(self, table: Table[Model]) -> list[Decision]:
        prompt = self.naming(TO_ROLL, dice=[f"d{sides}" for sides in self.sides], roller=self.roller or None)
        choice = Choice(TYPE_IN(), "table.give_dice", {"roll": self.id})
        return [Decision("dice", table.find(self.piece, Sheet), prompt, [choice], _("Let Tablée roll"), essential=True)]

    def readers(self) -> Audience:
        """Not even the GM: it may hold a sealed choice, and it holds dice that nobody has seen yet."""
        return NOBODY


class GiveDiceParams(Model):
    roll: Id = piece(HeldAction, _("Roll"))


@resolver.action(_("Real dice"), id="give_dice", rolls=True)
def give_dice(table: Table[Model], params: GiveDiceParams) -> None:
    """Give, as `dice`, the faces that someone else's action waits for. The event is that action's."""
    held = table.get(params.roll, HeldAction)
    decision = held.require(table, "dice")
    table.roll_all(held.sides, by=decision.by or table.caller, called=held.roller, labels=held.labels)
