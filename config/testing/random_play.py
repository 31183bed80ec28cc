"""Plays a system's demo at random, as the GM and two players: dialogs, offers, follow-ups and undos.

One player answers their offers late, and the other never does.
"""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pytest

from campaigns import paths
from campaigns.api.documents import offer_document, piece_document
from campaigns.drawing.log.entries import entries, follow_ups_of
from campaigns.drawing.recent import Recent
from campaigns.engine import offers, queries, service, undo
from campaigns.engine.store import CampaignStore
from campaigns.engine.whole_rolls import entries_of_roll
from campaigns.forms.form import Form, Input
from campaigns.log import reading
from campaigns.log.documents import event_document
from campaigns.models import Campaign, Event, Member, Piece
from campaigns.secrecy.events import see_event
from campaigns.secrecy.pieces import see_pieces
from config.testing.promises import Promises
from config.testing.seats import open_demo
from systems.resolver import CharacterSheet, Choice, Sheet, View, Waiting, registry
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import shapes
from systems.resolver.values.refusals import Problem
from systems.resolver.values.validation import validate

MOVES = 120
SHARED_ACTIONS = ["table.end_scene", "table.start_night", "table.keep_all", "table.delete"]
SECRET_NAME = "Zzyzx"


@dataclass(frozen=True)
class Advice:
    """What random play cannot tell from a system's declarations."""

    typed: Mapping[str, list[Any]] = field(default_factory=dict)
    """By param, values to try where its dialog offers none, such as the squares of a board."""
    endings: Collection[str] = ()
    """Actions that would cut play short, and so are put off until the end of a game. `end_fight` always is."""
    repeats: Mapping[str, int] = field(default_factory=dict)
    """By action, how often to favour one that must be done several times for play to get anywhere. Others, twice."""


class RandomGame:
    """One seeded game. It favours the actions that are not yet in `played`, and adds those that it performs."""

    def __init__(
        self, system: str, seed: int, played: set[str], advice: Advice, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        self.resolver, self.chance = registry.games()[system], random.Random(seed)
        self.played, self.typed, self.times = played, advice.typed, Counter[str]()
        self.put_off, self.repeats = {f"{system}.end_fight", *advice.endings}, advice.repeats
        monkeypatch.setattr(service, "throw_die", lambda sides: self.chance.randint(1, sides))
        monkeypatch.setattr("campaigns.engine.store.new_id", lambda: self.chance.randbytes(8).hex())
        self.demo = demo = open_demo([system])
        self.gm, self.players = demo.member(), [demo.invite(name).member() for name in "AB"]
        characters = see_pieces(self.store(), self.gm.person, CharacterSheet)
        for player, free in zip(self.players, (each for each in characters if each.data["offered"]), strict=False):
            service.perform(player, service.Request("table.take", {"piece": free.id}))
        for foe in (each for each in see_pieces(self.store(), self.gm.person) if each.hidden):
            service.perform(self.gm, service.Request("table.edit", {"piece": foe.id, "hidden": False}))
        self.lurker = demo.add(characters[0].kind, SECRET_NAME, hidden=True)
        self.since, self.start = self.store().campaign.seq, self.state()
        self.promises = Promises(self.gm)

    def moves(self) -> dict[Callable[[], None], float]:
        """Each with its weight."""
        undos = {self.undo_the_latest: 0.4, self.undo_a_roll: 0.6}
        return {self.open_a_dialog: 10, self.answer_offers: 6, self.follow_up: 3} | undos

    def play(self) -> None:
        """Fails if a move raises anything but a refusal, a secret shows, or undoing it all leaves a trace."""
        moves = self.moves()
        for number, move in enumerate(self.chance.choices(list(moves), list(moves.values()), k=MOVES)):
            if number == MOVES * 7 // 8:
                self.put_off.clear()
            move()
        self.check_the_table()
        self.promises.check_undone_rolls()
        for seq in self.standing_events():
            undo.undo(self.gm, seq)
        assert self.state() == self.start

    def store(self) -> CampaignStore:
        return CampaignStore(Campaign.objects.get(pk=self.gm.campaign_id))

    def state(self) -> list[Any]:
        in_play = Piece.objects.filter(campaign=self.gm.campaign_id, deleted=False).order_by("pk")
        return list(in_play.values_list("key", "name", "owner", "hidden", "data"))

    def standing_events(self) -> list[int]:
        events = Event.objects.filter(campaign=self.gm.campaign_id, seq__gt=self.since)
        undone = {seq for event in events.exclude(undoes=None) for seq in event.undone_entries}
        standing = events.filter(undoes=None, undoable=True).exclude(seq__in=undone)
        return list(standing.order_by("-seq").values_list("seq", flat=True))

    def open_a_dialog(self) -> None:
        """Tries a few actions, until one is accepted."""
        opened = {key for key, action in self.resolver.actions.items() if not _answers_a_roll(action)}
        actions = sorted(opened - self.put_off)
        untried = [action for action in actions if action not in self.played] or actions
        rare = [action for action in actions if self.times[action] < self.repeats.get(action, 2)] or actions
        for among in (*[untried] * 3, *[rare] * 3, SHARED_ACTIONS if self.chance.random() < 0.05 else actions):
            member = self.chance.choice([self.gm] * 4 + self.players)
            if self.attempt(member, self.chance.choice(among), {}, fill=True):
                return

    def answer_offers(self) -> None:
        """The GM answers their own, and now and then a player's."""
        late, _never = self.players
        for member in [*([late] if self.chance.random() < 0.6 else []), self.gm]:
            waiting = offers.waits(self.store(), member.person).offers
            if waiting := [offer for offer in waiting if not offer.theirs or self.chance.random() < 0.4]:
                self.answer(member, self.chance.choice(waiting))

    def answer(self, member: Member, offer: offers.Offer) -> None:
        keep = Choice(offer.decision.prompt, offer.keep_action, offer.keep_params)
        choices = [*offer.decision.choices, *([keep] if offer.decision.decline else [])]
        if member.is_gm and self.chance.random() < 0.05:
            choices.append(Choice(offer.decision.prompt, f"{offer.system}.cancel", {"roll": offer.roll}))
        choice, event = self.choose(member, choices)
        if choice is keep and event:
            self.promises.check_what_landed(offer, event)

    def follow_up(self) -> None:
        member = self.chance.choice([self.gm, *self.players])
        store, recent = self.store(), Recent.read(member.campaign_id, member.person, self.store().campaign.seq)
        offered = partial(follow_ups_of, store, member)
        shown = entries(store, member, recent.events[:5], recent.undone, follow_ups=offered)
        if choices := [choice for entry in shown for choice in entry.follow_ups]:
            self.choose(member, choices)

    def undo_the_latest(self) -> None:
        if standing := self.standing_events():
            undo.undo(self.gm, standing[0])

    def undo_a_roll(self) -> None:
        """Takes back the latest entry with all of its roll, unless something else has come between them."""
        if standing := self.standing_events():
            roll = [
                each.seq
                for each in entries_of_roll(
                    self.store(), Event.objects.get(campaign=self.gm.campaign_id, seq=standing[0])
                )
            ]
            if sorted(roll, reverse=True) == standing[: len(roll)]:
                self.promises.note_undone(undo.undo(self.gm, standing[0], whole=True))

    def choose(self, member: Member, choices: list[Choice]) -> tuple[Choice, Event | None]:
        choice = self.chance.choice([each for each in choices if each.action not in self.played] or choices)
        event = self.attempt(member, choice.action, choice.params, fill=choice.dialog, offered=not choice.dialog)
        assert choice.dialog or (event and event.changes), f"{choice.action} is offered, and changes nothing"
        return choice, event

    def attempt(
        self, member: Member, action: str, preset: Mapping[str, Any], *, fill: bool, offered: bool = False
    ) -> Event | None:
        """A refusal is part of play, unless what is refused was `offered` as it is."""
        operation = registry.actions()[action]
        try:
            form = Form(operation.params, View(self.store(), member.person, operation.system), preset)
            if fill:
                self.fill_in(form, {path for path, _value in paths.leaves(dict(preset))})
                self.check_nothing_changed(form.view)
            if operation.odds and self.chance.random() < 0.3:
                self.check_odds(member, operation, form.values)
            keep, from_page = self.chance.random() < 0.1, self.chance.random() < 0.5
            event = service.perform(member, service.Request(action, form.values, keep=keep, from_page=from_page))
        except Problem as problem:
            if offered:
                pytest.fail(f"{action} is offered to the {member.role}, and refused: {problem.detail}")
            self.check_refusal(member, operation, problem)
            return None
        self.promises.check_order(member, operation, event)
        if see_event(event, self.gm.person) is None:  # a secret from the GM, who cannot undo past it
            self.since, self.start = self.store().campaign.seq, self.state()
        self.played.add(action)
        self.times[action] += 1
        return event

    def fill_in(self, form: Form, given: set[str]) -> None:
        """One input after another, since each may change those that follow. Half the forms keep their defaults."""
        done, restless = set(given), self.chance.random() < 0.5
        for name in sorted(self.typed.keys() & form.model.model_fields.keys() - given):
            form.values[name] = self.chance.choice(self.typed[name])
            done.add(name)
        while each := next((each for each in form.inputs(skip=given) if each.path not in done), None):
            done.add(each.path)
            pieces = each.about.refers_to is not None
            needed = (each.shape.required or (pieces and each.shape.many)) and not each.about.more
            whim = 0.7 if (pieces or each.shape.required) and not each.shape.many else 0.3 * restless
            if (needed and each.value in (None, [])) or self.chance.random() < whim:
                paths.write(form.values, each.path, json.loads(json.dumps(self.value_for(each))))

    def value_for(self, each: Input) -> Any:
        plain: dict[type, list[Any]] = {bool: [True, False], str: ["Text"]}
        values = [option.value for option in each.options or each.about.chips] or plain.get(each.shape.type, [1, 2, 3])
        if each.shape.many:
            return self.chance.sample(values, self.chance.randint(1, min(3, len(values))))
        return self.chance.choice(values)

    def check_nothing_changed(self, view: View[Any]) -> None:
        """On the pages, a form's hints share their sheets with every reader."""
        for piece, sheet in view.sheets.items():
            stored = view.store.record(piece)
            assert stored is not None
            assert sheet == stored.sheet(), f"a hint has changed a {sheet.kind}"

    def check_odds(self, member: Member, operation: Operation, given: dict[str, Any]) -> None:
        odds, _lines = queries.odds(self.store(), member.person, operation.id, given, or_terms=True)
        assert not odds or sum(odds.values()) == 1

    def check_refusal(self, member: Member, operation: Operation, problem: Problem) -> None:
        assert member.is_gm or SECRET_NAME not in problem.detail
        # Stored data is checked again after a rule has run: a fault in a field that no param has is the rule's.
        stored = {name for kind in self.resolver.kinds.values() for name in kind.model_fields}
        blamed = {path.partition(".")[0] for path in problem.errors} - {*operation.params.model_fields, "weapon"}
        assert problem.status != 422 or not blamed & stored, (operation.id, problem.detail)

    def check_the_table(self) -> None:
        for piece in Piece.objects.filter(campaign=self.gm.campaign_id):
            validate(registry.kinds()[piece.kind], piece.data)
        for member in (self.gm, self.players[0]):
            store, reader = self.store(), member.person
            documents = [
                *map(piece_document, see_pieces(store, reader)),
                *map(event_document, reading.read(store.campaign.id, reader, limit=1000).events),
                *map(offer_document, offers.waits(store, reader).offers),
            ]
            telling = [each for each in documents if SECRET_NAME in str(each) or self.lurker in str(each)]
            assert bool(telling) == member.is_gm, telling[:1]


def _answers_a_roll(action: Operation) -> bool:
    """Such an action is reached from an offer, not from its own dialog."""
    declared = shapes(action.params).values()
    return any(shape.required and issubclass(shape.about.refers_to or Sheet, Waiting) for shape in declared)
