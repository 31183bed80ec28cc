"""Gathers the log's entries into cards: one for a roll with its later choices, one for a run of bookkeeping."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from campaigns.drawing.log.entries import Entry
from campaigns.engine.whole_rolls import makes_its_piece
from campaigns.log.change_wording import explanation
from campaigns.log.journal import Kind, kind_of
from campaigns.log.places import Row, Sorted, sort_lines
from campaigns.log.said import Said
from campaigns.secrecy.events import SeenEvent
from campaigns.table.real_dice import HOLD
from systems.resolver import Choice, Sheet, Waiting, registry


@dataclass(frozen=True)
class Card:
    entries: tuple[Entry, ...]
    """Oldest first."""
    quiet: bool

    @property
    def first(self) -> Entry:
        """The one that the card is about. Of bookkeeping, that is the latest."""
        return self.entries[-1] if self.quiet else self._played[0]

    @property
    def last(self) -> Entry:
        return self.entries[-1]

    @property
    def undone(self) -> bool:
        return self.first.undone

    @property
    def waiting(self) -> bool:
        return any(each.waiting and each.event.pending not in _begun_apart(each.event) for each in self._standing)

    @property
    def style(self) -> str:
        rolled = any(entry.event.dice for entry in self.entries)
        return Kind.EDIT.value if self.quiet else Kind.ROLL.value if rolled else self.first.style

    @property
    def secret(self) -> bool:
        """A sealed choice does not make a secret of its round, nor a wait for real dice of its roll."""
        telling = [entry for entry in self._played if not _is_quiet(entry)]
        return any(entry.event.secret for entry in telling or [self.first])

    @property
    def purpose(self) -> str:
        return next((entry.event.purpose for entry in self._standing if entry.event.purpose), "")

    @cached_property
    def said(self) -> list[Said]:
        return [Said.of(line, entry.event.seq) for entry in self._standing for line in explanation(entry.event)]

    @cached_property
    def lines(self) -> Sorted:
        if self.quiet:
            return Sorted([Row(self.said[0].html)], [line.html for line in self.said[1:]], "")
        return sort_lines(self.said, waiting=self.waiting)

    @property
    def others(self) -> list[Entry]:
        """Folded whole, newest first: earlier bookkeeping, or choices that were taken back."""
        return [entry for entry in reversed(self.entries) if entry not in self._standing]

    @property
    def folded(self) -> int:
        """How many lines of bookkeeping are out of sight."""
        return len(self.lines.working) + sum(len(explanation(entry.event)) for entry in self.others)

    @property
    def reasons(self) -> list[str]:
        return list(dict.fromkeys(line for entry in self._standing for line in entry.reasons))

    @property
    def follow_ups(self) -> list[Choice]:
        return [choice for entry in self.entries for choice in entry.follow_ups]

    @property
    def typed(self) -> list[int]:
        return [face for entry in self._standing for face in entry.typed]

    @property
    def all_typed(self) -> bool:
        return len(self.typed) == sum(len(entry.event.dice) for entry in self._standing) > 0

    @property
    def starred(self) -> bool:
        return any(entry.starred for entry in self.entries)

    @property
    def to_star(self) -> int | None:
        """The `seq` by which it is starred. Bookkeeping is not, nor a heading, nor what was undone."""
        if self.starred:
            return next(entry.event.seq for entry in self.entries if entry.starred)
        told = (entry.event.seq for entry in self._standing if not entry.event.withheld)
        return None if self.quiet or self.undone or self.style == Kind.HEADING.value else next(told, None)

    @property
    def to_undo(self) -> Entry | None:
        return next((entry for entry in reversed(self._standing) if entry.undoable and not entry.undone), None)

    @property
    def _played(self) -> list[Entry]:
        """Less a wait for real dice, once they have come."""
        return [entry for entry in self._standing if entry.event.action != HOLD] or self._standing

    @cached_property
    def _standing(self) -> list[Entry]:
        return [self.last] if self.quiet else [each for each in self.entries if not each.undone] or list(self.entries)


def cards_of(entries: Sequence[Entry], *, fold: bool = True) -> list[Card]:
    """Both are newest first, and a card stands where its latest entry does."""
    rolls = sorted(_by_roll(entries[::-1]), key=lambda roll: roll[-1].event.seq)
    cards: list[Card] = []
    for quiet, run in groupby(rolls, lambda roll: fold and all(_is_quiet(each) and not each.starred for each in roll)):
        if quiet:
            together = sorted((entry for roll in run for entry in roll), key=lambda entry: entry.event.seq)
            cards.append(Card(tuple(together), quiet=True))
        else:
            cards += (Card(tuple(roll), quiet=False) for roll in run)
    return cards[::-1]


def _is_quiet(entry: Entry) -> bool:
    event = entry.event
    if entry.follow_ups or event.purpose or (event.dice and not event.lines):
        return False
    if kind_of(event) in (Kind.SPEECH, Kind.HEADING):
        return False
    if event.action == HOLD and not entry.waiting:
        return True
    return bool(event.undoes) or all(Said.of(line, event.seq).place == "quiet" for line in event.lines)


def _by_roll(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Entries belong together if they share a waiting roll, as for Undo, or if one follows the other up."""
    waiting = {roll for entry in entries for roll in _waiting_rolls(entry.event)}
    groups: list[tuple[set[str | int], list[Entry]]] = []
    for entry in entries:
        ties: set[str | int] = {entry.event.seq, *ties_of(entry.event, waiting)}
        linked = [group for group in groups if not ties.isdisjoint(group[0])]
        together = sorted([entry, *(each for group in linked for each in group[1])], key=lambda each: each.event.seq)
        groups = [group for group in groups if ties.isdisjoint(group[0])]
        groups.append((ties.union(*(group[0] for group in linked)), together))
    return [together for _ties, together in groups]


def _kind(change: dict[str, str]) -> type[Sheet]:
    return registry.kinds().get(change.get("kind", ""), Sheet)


def _waiting_rolls(event: SeenEvent) -> set[str]:
    changed = {change["piece"] for change in event.changes if issubclass(_kind(change), Waiting)}
    return changed | {event.pending} if event.pending else changed


def _begun_apart(event: SeenEvent) -> set[str]:
    """What it has set waiting without being part of it, such as the next round."""
    made = filter(makes_its_piece, event.changes)
    return {change["piece"] for change in made if getattr(_kind(change), "stands_alone", False)}


def ties_of(event: SeenEvent, waiting: set[str]) -> set[str | int]:
    action = registry.actions().get(event.action)
    if event.by_hand or event.undoes or kind_of(event) is Kind.HEADING or (action and action.passes_turn):
        return set()
    rolls = (waiting.intersection(event.pieces) | _waiting_rolls(event)) - _begun_apart(event) - set(event.overtaken)
    return {*rolls, event.follows} if event.follows else {*rolls}
