import json

import pytest

from config.testing.seats import reason
from systems.space_aces.content.demo import calm
from tests.log_cards import cards

LIFT = {"domain": "alteration", "size": "vehicle", "scale": "notable"}


@pytest.fixture
def systems():
    return ["space_aces", "chill"]


@pytest.fixture
def adept(gm, alice):
    return gm.add("space_aces.adept", "Kesh", owner=alice, domains=["alteration"], concentration=7)


def test_a_power_costs_its_size_plus_its_scale_by_the_house_rules(gm, alice, adept):
    assert alice.act("space_aces.use_power", actor=adept, **LIFT)["result"] == {"cost": 4}
    gm.house_rules("space_aces", size_costs={"vehicle": 1})
    assert alice.act("space_aces.use_power", actor=adept, **LIFT)["result"] == {"cost": 3}
    assert alice.sheet(adept)["concentration"] == 0


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"domain": "control"}, "Kesh has not learnt this domain."),
        ({"size": "building", "scale": "major"}, "This takes 8 Concentration, and Kesh has 7."),
    ],
)
def test_a_missing_domain_or_too_little_concentration_is_refused(alice, adept, change, why):
    assert alice.refusal("space_aces.use_power", actor=adept, **LIFT | change) == f"409 {why}"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({}, "This will cost 4 Concentration out of 7, and leave 3."),
        ({"size": "building", "scale": "major"}, "This takes 8 Concentration, and Kesh has 7."),
    ],
)
def test_the_dialog_says_the_cost_and_the_reserve_before_anything_is_spent(alice, adept, change, said):
    preset = json.dumps({"actor": adept, **LIFT, **change})
    assert said in alice.pages().get(f"/c/{alice.campaign}/do/space_aces.use_power/", {"preset": preset}).text
    assert alice.sheet(adept)["concentration"] == 7


def test_the_preview_tells_a_player_nothing_of_an_npcs_reserve(gm, alice):
    master = gm.add("space_aces.adept", "Master", domains=["alteration"])
    answer = alice.send("POST", "odds/space_aces.use_power/", {"params": {"actor": master, **LIFT}})
    assert reason(answer) == "403 That depends on a sheet that you cannot see."


def test_a_player_takes_back_a_power_used_by_mistake(alice, adept):
    assert alice.undo(alice.act("space_aces.use_power", actor=adept, **LIFT)).status_code == 201
    assert alice.sheet(adept)["concentration"] == 7


def test_meditating_restores_it_all(alice, adept):
    alice.act("space_aces.meditate", actor=adept)
    assert alice.sheet(adept)["concentration"] == 10


def test_a_system_that_is_switched_off_keeps_its_pieces_out_of_sight(gm, adept):
    gm.ok("PATCH", "", {"systems": ["chill"]})
    assert gm.refusal("space_aces.meditate", actor=adept) == "404 This campaign has no such action."
    assert gm.pieces("space_aces.adept") == []


def test_the_gallerys_moment_of_calm_gives_back_a_point_but_never_more_than_the_full_value(gm, bob, adept):
    rested = gm.add("space_aces.adept", "Ysolde", owner=bob)
    gm.add("table.trigger", "Calm", **calm())
    gm.act("table.end_scene")
    assert [gm.sheet(each)["concentration"] for each in (adept, rested)] == [8, 10]


def test_a_powers_card_says_what_it_does_and_what_is_left(alice, adept):
    alice.act("space_aces.use_power", actor=adept, **LIFT)
    assert cards(alice)[0].lines == ["Kesh uses Alteration on a vehicle (Notable feat).", "−4 Concentration, 3 left"]
