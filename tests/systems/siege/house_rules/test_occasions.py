"""Triggers on days of siege and turns of a battle."""

import pytest

from tests.systems.siege.house_rules.writing import (
    adjust,
    example,
    in_twentieths,
    last_entry,
    say,
    trigger,
)


@pytest.fixture
def events(gm):
    outcomes = [{"least": 1, "most": 1, "text": "Plague."}, {"least": 2, "most": 2, "text": "A herald."}]
    return gm.add("table.random_table", "Events", sides=2, outcomes=outcomes)


def test_a_siege_event_every_week_over_fifteen_days_undone_as_one(gm, alice, besiege, events):
    siege = besiege()
    trigger(gm, {"do": "draw", "table": events}, name="Weekly event", on="siege.day", when="mod(Day, 7) = 0")
    before = gm.sheet(siege)
    done = gm.act("siege.advance", siege=siege, days=15, dice=[2, 1])
    assert (done["result"]["days"], gm.sheet(siege)["besiegers"]["supplies"]) == (15, 425)
    assert last_entry(alice)["text"].split("\n") == [
        "Keep, day 7.",
        "Weekly event (house rule): a draw on Events.",
        "Events, on 2: A herald.",
        "Keep, day 14.",
        "Weekly event (house rule): a draw on Events.",
        "Events, on 1: Plague.",
        "Keep: nothing else of note until the end of day 14.",
        "Keep, day 15.",
    ]
    gm.undo(done)
    assert gm.sheet(siege) == before


def test_a_hidden_trigger_leaves_no_trace_in_the_players_days(gm, alice, besiege):
    trigger(gm, say("Spies."), on="siege.day", when="Day = 2", hidden=True)
    assert "Spies." in gm.act("siege.advance", siege=besiege(), days=4)["text"]
    assert last_entry(alice)["text"].split("\n") == ["Keep: nothing of note until the end of day 3.", "Keep, day 4."]


def test_each_day_starts_from_what_the_triggers_did(gm, besiege):
    siege = besiege(defenders={"morale": 4})
    trigger(gm, adjust("defenders.morale", -1), on="siege.day")
    done = gm.act("siege.advance", siege=siege, days=15, dice=[6])
    assert (done["result"]["days"], gm.sheet(siege)["defenders"]["past_morale"]) == (3, [4, 3, 2])
    gm.undo(done)
    assert gm.sheet(siege)["defenders"]["morale"] == 4


def test_a_day_concerns_the_sieges_own_units_and_can_be_the_end_of_them(gm, besiege, pikes, unit):
    siege, elsewhere = besiege(), unit("Reserve")
    trigger(gm, adjust("damage", 4), on="siege.day")
    assert gm.act("siege.advance", siege=siege)["result"]["days"] == 3
    assert (gm.sheet(siege)["ending"], gm.sheet(elsewhere)["damage"]) == ("melted", 0)


def test_the_days_stop_for_an_offer_and_for_a_breach(gm, besiege):
    siege = besiege()
    trigger(gm, say("Parley."), on="siege.day", when="Day = 2", offered=True)
    trigger(gm, adjust("walls", -2), name="Subsidence", on="siege.day")
    assert [gm.act("siege.advance", siege=siege, keep=False)["result"]["day"] for _advance in "12"] == [2, 5]


def test_thinned_ranks_hinder_a_unit_under_half_strength(gm, unit):
    example(gm, "thinned_ranks")
    odds = (gm.odds("siege.attack", actor=unit(damage=lost), target=unit()) for lost in (5, 6))
    assert [in_twentieths(each)["success"] for each in odds] == [9, 7]


def test_masons_mend_the_walls_every_third_day(gm, besiege):
    siege = besiege(walls=7)
    example(gm, "masons")
    gm.act("siege.advance", siege=siege, days=7)
    assert gm.sheet(siege)["walls"] == 9


def test_a_trigger_comes_at_each_turn_even_one_that_the_gm_begins_with_an_order(gm, bob, captain, fight):
    battle = fight({"a1": {}}, {"e5": {}, "e3": {}}, [captain, gm.add("siege.hero", "Ilyan", owner=bob)])
    turns = gm.add("table.gauge", "Turns", kinds=["siege.battle"])
    trigger(gm, adjust(f"gauges.{turns}", 1), on="siege.turn")
    trigger(gm, adjust("damage", "Round"), name="Fire", on="siege.turn", when="{First turn of the round}")
    battle.end_turn(2)
    battle.act("move", "e5", square="d5")
    assert gm.sheet(battle.id)["gauges"] == {turns: 2}
    battle.act("move", "e3", square="d3")
    assert gm.sheet(battle.id)["gauges"] == {turns: 3}
    battle.end_turn()
    assert (gm.sheet(battle.id)["gauges"], gm.sheet(battle["a1"])["damage"]) == ({turns: 4}, 2)


def test_a_trigger_takes_supplies(gm, besiege):
    siege = besiege(defenders={"supplies": 300.5})
    trigger(gm, adjust("defenders.supplies", -20), on="siege.day")
    before = gm.sheet(siege)["defenders"]["supplies"]
    other = besiege(defenders={"supplies": before})
    gm.act("siege.next_day", siege=siege)
    gm.send("DELETE", f"pieces/{gm.pieces('table.trigger')[0]['id']}/")
    gm.act("siege.next_day", siege=other)
    assert gm.sheet(siege)["defenders"]["supplies"] == gm.sheet(other)["defenders"]["supplies"] - 20
