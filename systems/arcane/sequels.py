"""A roll that is already in the log, and what has been done about it since: a rescue, a resistance, a wound."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.characteristics import Term
from systems.arcane.checks import Check
from systems.arcane.recaps import Recap
from systems.arcane.rolls import Roll
from systems.arcane.system import Options, resolver
from systems.resolver import GM, Audience, Draft, Invalid, Missing, PastEvent, Refused, Sheet, Sum, Table, View, field

MAX_SEQ = 2**31 - 1


class Sequel(StrEnum):
    RESCUE_TRIED = auto()
    RESCUED = auto()
    RESISTED = auto()
    REROLLED = auto()
    WOUNDED = auto()


@resolver.kind("sequel", _("Sequel to a roll"))
class SequelNote(Sheet):
    """One piece for each, so that undoing its event takes it away and it is as secret as that event."""

    rules_only = True

    origin: str = ""
    sequel: Sequel = Sequel.RESCUE_TRIED
    character: str = ""
    audience: list[str] = []

    def known_to(self) -> Audience:
        return GM | Audience.of(*self.audience)

    def readers(self) -> Audience:
        return self.known_to()


def origin_of(event: PastEvent) -> str:
    """The same for every event of one roll: its first throw, its rerolls and its keeping."""
    return str(event.pending or event.params.get("roll") or event.seq)


def note(table: Table[Options], origin: str, sequel: Sequel, character: str) -> SequelNote:
    return table.add(SequelNote(origin=origin, sequel=sequel, character=character, audience=table.audience.stored()))


def noted(view: View[Options], origin: str, sequel: Sequel | None = None, character: str | None = None) -> bool:
    return any(
        each.origin == origin and sequel in (None, each.sequel) and character in (None, each.character)
        for each in view.all(SequelNote)
    )


def event_param(default: Any = ..., *, public: bool = True) -> Any:
    """It has no label, and so no input: a button on the log entry gives it."""
    return field(default, help=_("The `seq` of the roll's event."), ge=1, le=MAX_SEQ, public=public)


@dataclass(frozen=True)
class PastRoll:
    """A test as it now stands, whichever of its events it was found by."""

    origin: str
    recap: Recap
    audience: Audience
    waiting: Roll | None
    """Its piece, while a Dream point may still change it."""

    @classmethod
    def at(cls, view: View[Options], seq: int) -> Self:
        event = view.event(seq)
        origin, recap = origin_of(event), Recap.of(event.result)
        if recap is None or not event.action.startswith("arcane."):
            raise Invalid(gettext("That entry of the log is not a test."), field="event")
        piece = view.load(origin)
        roll = piece if isinstance(piece, Roll) else None
        waiting = roll if roll and not roll.head.deleted else None
        stands = bool(waiting or roll.settled) if roll else not event.undone
        if not stands or noted(view, origin, Sequel.REROLLED):
            raise Refused(gettext("That test was undone, cancelled or rerolled."))
        if waiting and waiting.wants_answer(view):
            raise Refused(gettext("That test still waits for its resistance."))
        latest = Recap.of(roll.result(view).model_dump()) if roll else None
        return cls(origin, latest or recap, event.audience, waiting)

    @classmethod
    def drafted(cls, view: View[Options], draft: Draft) -> Self | None:
        """The one that a form follows up."""
        seq = draft.get("event")
        with suppress(Missing, Invalid, Refused):
            return cls.at(view, seq) if isinstance(seq, int) and 0 < seq <= MAX_SEQ else None
        return None

    def as_rolled(self) -> Check:
        attempt = self.recap.attempt
        threshold = Sum.of(attempt.threshold, Term.AS_ROLLED)
        return Check(actor=attempt.actor, characteristic=attempt.characteristic, threshold=threshold, roll=attempt.roll)

    def keep_as_secret(self, table: Table[Options]) -> None:
        roller = table.load(self.recap.attempt.actor)
        table.audience &= (self.audience & (roller.known_to() if roller else GM)) | Audience.of(table.caller.id)

    def follow(self, table: Table[Options], sequel: Sequel, character: str) -> None:
        """Play moves on from the test, which stands as it is."""
        self.keep_as_secret(table)
        if self.waiting:
            table.remove(self.waiting)
            self.waiting.overtaken = True
            self.waiting.settle(table)
        note(table, self.origin, sequel, character)
