"""What odds, queries and rules may read of the log."""

import pytest

from campaigns.engine.store import CampaignStore
from systems.resolver import Table, View
from systems.resolver.pieces.store import ReadOnlyStore


@pytest.fixture
def systems():
    return ["arcane"]


@pytest.fixture
def guard(gm):
    return gm.add("arcane.character", "Guard")


def roll_for(gm, actor, **more):
    return gm.act("arcane.test", actor=actor, characteristic="agility", modifier=7, dice=[20], **more)


def view_of(seat):
    member = seat.member()
    return View(ReadOnlyStore(CampaignStore(member.campaign)), member.person, "arcane")


def test_a_view_reads_of_a_past_event_only_what_its_viewer_was_shown(gm, alice, guard):
    seq = roll_for(gm, guard)["seq"]
    seen, whole = view_of(alice).event(seq), view_of(gm).event(seq)
    assert (seen.params, seen.result) == ({"actor": guard}, {"actor": guard, "roll": 20, "outcome": "success"})
    assert (whole.params["modifier"], whole.result["threshold"]) == (7, 37)


def test_a_rule_reads_all_of_an_event_that_its_caller_has_seen(gm, alice, guard):
    seq, member = roll_for(gm, guard)["seq"], alice.member()
    assert Table(CampaignStore(member.campaign), member.person, "arcane").event(seq).result["threshold"] == 37


def test_play_moves_on_with_a_roll_of_that_piece_or_with_time_unless_that_is_unseen_or_undone(gm, alice, guard):
    seq = roll_for(gm, guard)["seq"]

    def moved_on():
        views = map(view_of, (gm, alice))
        return [view.moved_on(seq, view.load(guard)) for view in views]

    roll_for(gm, gm.add("arcane.character", "Wolf"))
    assert moved_on() == [False, False]
    secret = roll_for(gm, guard, secret=True)
    assert moved_on() == [True, False]
    gm.undo(secret)
    assert moved_on() == [False, False]
    gm.act("table.end_scene")
    assert moved_on() == [True, True]
