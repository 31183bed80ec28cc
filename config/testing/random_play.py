"""A seeded state machine plays every system's demo at random: offers, dialogs and undos, as the GM and two players.

Set PLAY_EXAMPLES for a longer run.
"""

import json
import os
import random

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from campaigns import configuration, log, membership, offers, paths, service, undo
from campaigns.api.documents import event_document, offer_document, piece_document
from campaigns.models import Campaign, Event, Piece
from campaigns.pages.forms import Form
from campaigns.store import CampaignStore
from campaigns.visibility import see_pieces
from systems.resolver import CharacterSheet, View, registry
from systems.resolver.values.refusals import Problem
from systems.resolver.values.validation import validate
from tests.factories import UserFactory

SHARED_ACTIONS = ["table.end_scene", "table.start_night", "table.keep_all", "table.delete"]


class RandomEvening(RuleBasedStateMachine):
    system = patch = None
    played = None

    @initialize(seed=st.integers(0, 2**32))
    def sit_down(self, seed):
        self.chance = random.Random(seed)
        self.patch.setattr(service, "throw_die", lambda sides: self.chance.randint(1, sides))
        self.savepoint = transaction.savepoint()
        self.gm = configuration.create(UserFactory(), {"name": "Demo", "systems": [self.system]}, demo=True)
        self.players = [membership.join(self.gm.campaign.invite, membership.Joining(name=name), None) for name in "AB"]
        characters = see_pieces(self.store(), self.gm.person, CharacterSheet)
        for player, free in zip(self.players, (each for each in characters if each.data["offered"]), strict=False):
            service.perform(player, service.Request("table.take", {"piece": free.id}))
        for foe in (each for each in characters if each.hidden):
            service.perform(self.gm, service.Request("table.edit", {"piece": foe.id, "hidden": False}))
        lurker = {"kind": characters[0].kind, "name": "Zzyzx", "hidden": True}
        self.lurker = service.perform(self.gm, service.Request("table.create", lurker)).result["all"]["pieces"][0]
        self.start, self.since = self.state(), self.store().campaign.seq

    def store(self):
        return CampaignStore(Campaign.objects.get(pk=self.gm.campaign_id))

    def state(self):
        in_play = Piece.objects.filter(campaign=self.gm.campaign_id, deleted=False).order_by("pk")
        return list(in_play.values_list("key", "name", "owner", "hidden", "data"))

    def attempt(self, member, action, preset, *, fill):
        """A refusal is part of play, and anything else that is raised fails the test."""
        try:
            operation = registry.actions()[action]
            form = Form(operation.params, View(self.store(), member.person, operation.system), preset)
            if fill:
                self.fill_in(form, skip=[path for path, _value in paths.leaves(preset)])
            if operation.odds and self.chance.random() < 0.3:
                odds, _lines = service.odds(self.store(), member.person, action, form.values, or_terms=True)
                assert not odds or sum(odds.values()) == 1
            keep, from_page = self.chance.random() < 0.2, self.chance.random() < 0.7
            service.perform(member, service.Request(action, form.values, keep=keep, from_page=from_page))
            self.played.add(action)
        except Problem as problem:
            self.check_refusal(member, operation, problem)

    def check_refusal(self, member, operation, problem):
        assert member.is_gm or "Zzyzx" not in problem.detail
        # Stored data is checked again after a rule has run: a fault in a field that no param has is the rule's.
        stored = {name for kind in registry.games()[self.system].kinds.values() for name in kind.model_fields}
        blamed = {path.partition(".")[0] for path in problem.errors} - {*operation.params.model_fields, "weapon"}
        assert problem.status != 422 or not blamed & stored, problem.detail

    def fill_in(self, form, skip):
        done = set(skip)
        while each := next((each for each in form.inputs(skip=skip) if each.path not in done), None):
            done.add(each.path)
            values = [option.value for option in each.options or each.about.chips]
            if each.shape.many and values:
                value = self.chance.sample(values, self.chance.randint(1, len(values)))
            elif each.shape.required or each.about.refers_to or self.chance.random() < 0.3:
                value = self.chance.choice(
                    values or {bool: [True, False], str: ["Text"]}.get(each.shape.type, [1, 2, 3])
                )
            else:
                continue
            paths.write(form.values, each.path, json.loads(json.dumps(value)))

    @rule()
    def open_a_dialog(self):
        for _attempt in range(3):
            actions = SHARED_ACTIONS if self.chance.random() < 0.02 else list(registry.games()[self.system].actions)
            self.attempt(
                self.chance.choice([self.gm, self.gm, *self.players]), self.chance.choice(actions), {}, fill=True
            )

    @rule()
    def answer_an_offer(self):
        for member in [*self.players, self.gm]:
            if waiting := offers.waits(self.store(), member.person).offers:
                offer = self.chance.choice(waiting)
                if choice := self.chance.choice([None, *offer.decision.choices]):
                    self.attempt(member, choice.action, choice.params, fill=choice.dialog)
                else:
                    self.attempt(member, offer.keep_action, offer.keep_params, fill=False)

    @rule()
    def undo_the_latest(self):
        if self.chance.random() < 0.2 and (standing := self.standing_events()):
            undo.undo(self.gm, standing[0])

    def standing_events(self):
        events = Event.objects.filter(campaign=self.gm.campaign_id, seq__gt=self.since)
        undone = events.exclude(undoes=None).values("undoes")
        return list(events.filter(undoes=None).exclude(seq__in=undone).order_by("-seq").values_list("seq", flat=True))

    def teardown(self):
        if not hasattr(self, "start"):
            return
        try:
            self.check_the_table()
            for seq in self.standing_events():
                undo.undo(self.gm, seq)
            assert self.state() == self.start
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def check_the_table(self):
        for piece in Piece.objects.filter(campaign=self.gm.campaign_id):
            validate(registry.kinds()[piece.kind], piece.data)
        for member in (self.gm, self.players[0]):
            store, reader = self.store(), member.person
            documents = [
                *map(piece_document, see_pieces(store, reader)),
                *map(event_document, log.read(store.campaign.id, reader, limit=1000).events),
                *map(offer_document, offers.waits(store, reader).offers),
            ]
            leaks = [each for each in documents if any(secret in str(each) for secret in ("Zzyzx", self.lurker))]
            assert member.is_gm or not leaks, leaks[0]


@pytest.mark.django_db
@pytest.mark.parametrize("system", registry.games())
def test_random_play_breaks_nothing_leaks_nothing_and_undoes_back_to_the_start(system, monkeypatch):
    machine = type("Evening", (RandomEvening,), {"system": system, "patch": monkeypatch, "played": set()})
    run_state_machine_as_test(
        machine,
        settings=settings(
            max_examples=int(os.environ.get("PLAY_EXAMPLES", 3)),
            stateful_step_count=60,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    assert len(machine.played & set(registry.games()[system].actions)) >= 2
