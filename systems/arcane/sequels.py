"""A roll that is already in the log, and what has been done about it since: a rescue, a resistance, a wound."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Term
from systems.arcane.checks import Check
from systems.arcane.outcomes import Outcome
from systems.arcane.rolls import PlainRoll
from systems.arcane.system import Options, resolver
from systems.resolver import GM, Audience, Draft, Invalid, Missing, PastEvent, Refused, Sheet, Sum, Table, View, field

MAX_SEQ = 2**31 - 1


class Sequel(StrEnum):
    RESCUE_TRIED = auto()
    RESCUED = auto()
    RESISTED = auto()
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


def noted(view: View[Options], origin: str, sequel: Sequel, character: str | None = None) -> bool:
    return any(
        each.origin == origin and each.sequel is sequel and character in (None, each.character)
        for each in view.all(SequelNote)
    )


def event_param(default: Any = ..., *, public: bool = True) -> Any:
    """It has no label, and so no input: a button on the log entry gives it."""
    return field(default, help=_("The `seq` of the roll's event."), ge=1, le=MAX_SEQ, public=public)


def is_test(event: PastEvent) -> bool:
    return event.action.startswith("arcane.") and {"actor", "outcome"} <= event.result.keys()


def roller(view: View[Options], draft: Draft) -> str | None:
    """Who made the test that a form follows up."""
    seq = draft.get("event")
    with suppress(Missing):
        return view.event(seq).result.get("actor") if isinstance(seq, int) and 0 < seq <= MAX_SEQ else None
    return None


@dataclass(frozen=True)
class PastTest:
    """A standard test as it now stands, whichever of its events it was found by."""

    origin: str
    check: Check
    outcome: Outcome
    spell: str
    audience: Audience
    roll: PlainRoll | None
    """Its piece, if it ever waited."""

    @classmethod
    def at(cls, view: View[Options], seq: int) -> Self:
        event = view.event(seq)
        if not is_test(event):
            raise Invalid(gettext("That entry of the log is not a standard test."), field="event")
        origin, roll = origin_of(event), view.load(origin_of(event))
        if isinstance(roll, PlainRoll) and (roll.settled or not roll.head.deleted):
            return cls(origin, roll.check, roll.check.outcome(view.options), roll.spell, event.audience, roll)
        if event.undone or roll:
            raise Refused(gettext("That test was undone or cancelled."))
        result = event.result
        threshold = Sum.of(result["threshold"], Term.AS_ROLLED)
        check = Check(
            actor=result["actor"], characteristic=result["characteristic"], threshold=threshold, roll=result["roll"]
        )
        return cls(origin, check, Outcome(result["outcome"]), result["spell"] or "", event.audience, None)

    def has(self, view: View[Options], sequel: Sequel, character: str | None = None) -> bool:
        return noted(view, self.origin, sequel, character)

    def keep_as_secret(self, table: Table[Options]) -> None:
        character = table.get(self.check.actor, Character)
        table.audience &= (self.audience & character.known_to()) | Audience.of(table.caller.id)

    def follow(self, table: Table[Options], sequel: Sequel, character: str) -> None:
        """Play moves on from the test, which stands as it is."""
        self.keep_as_secret(table)
        if self.roll and not self.roll.head.deleted:
            table.remove(self.roll)
            self.roll.settle(table)
        note(table, self.origin, sequel, character)
