"""A test that is already in the log, as a rescue, an added resistance, a reroll or a wound finds it."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext

from systems.arcane.actions.rolls.summaries import RollSummary, ThrowSummary
from systems.arcane.actions.rolls.throws import Throw
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.rolls.thresholds import Term
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, RollNote, is_noted
from systems.resolver import GM, Audience, Invalid, PastEvent, Refused, Sum, Table, View, find_named, overtake


def origin_of(event: PastEvent) -> str:
    """A name for a roll that is the same in all its events: its first throw, its rerolls and its keeping."""
    return str(event.pending or event.params.get("roll") or event.seq)


def note_follow_up(table: Table[Options], origin: str, follow_up: FollowUp, character: str) -> None:
    audience = table.secrecy.audience.stored()
    table.add(RollNote(origin=origin, sequel=follow_up, character=character, audience=audience))


def as_rolled(side: ThrowSummary) -> Throw:
    """A throw that is in the log, with its threshold as one term."""
    threshold = Sum.of(side.threshold, Term.AS_ROLLED)
    return Throw(actor=side.actor, characteristic=side.characteristic, threshold=threshold, roll=side.roll)


@dataclass(frozen=True)
class PastRoll:
    """A test as it now stands, whichever of its events it was found by."""

    origin: str
    summary: RollSummary
    audience: Audience
    waiting: Roll | None
    """Its piece, while a Dream point may still change it."""

    @classmethod
    def at(cls, view: View[Options], seq: int) -> Self:
        """The test of this event. Refuses one that no longer stands, or that is not yet complete."""
        event = view.event(seq)
        origin, summary = origin_of(event), RollSummary.of(event.result)
        if summary is None or not event.action.startswith("arcane."):
            raise Invalid(gettext("That entry of the log is not a test."), field="event")
        stored = view.load(origin)
        roll = stored if isinstance(stored, Roll) else None
        waiting = roll if roll and not roll.head.deleted else None
        stands = bool(waiting or roll.settled) if roll else not event.undone
        if not stands or is_noted(view, origin, FollowUp.REROLLED):
            raise Refused(gettext("That test was undone, cancelled or rerolled."))
        if waiting and waiting.awaits_answer(view):
            raise Refused(gettext("That test still waits for its resistance."))
        latest = RollSummary.of(roll.result(view).model_dump()) if roll else None
        return cls(origin, latest or summary, event.audience, waiting)

    def lasting_spell(self, table: Table[Options]) -> str:
        """The spell that it was rolled for, if its caster still keeps that up."""
        caster, spell = table.get(self.summary.attempt.actor, Character), self.summary.spell or ""
        return spell if find_named(caster.spells, spell) else ""

    def pass_on_secrecy(self, table: Table[Options]) -> None:
        """Hides the present event from those who did not see this test, or do not know of its roller."""
        roller = table.load(self.summary.attempt.actor)
        table.secrecy.narrow_to(self.audience & (roller.known_to() if roller else GM))

    def follow_up(self, table: Table[Options], follow_up: FollowUp, character: str) -> None:
        """Notes a follow-up to the test, which settles it as it is if it still waited."""
        self.pass_on_secrecy(table)
        if self.waiting:
            self.waiting.overtaken = True
            overtake(table, self.waiting)
        note_follow_up(table, self.origin, follow_up, character)
