"""A fortress's food: what it starts with, and what is said before it is cut or added to."""

import html
import json
import re

import pytest

from campaigns.models import Member
from tests.systems.siege.reading import dialog, question


def begin(gm, pikes, name="Keep", **params):
    return gm.act("siege.begin_siege", name=name, allies=[pikes], **params)["result"]["piece"]


@pytest.mark.parametrize("fortress", ["tower", "small_castle"])
def test_the_days_of_food_given_feed_the_defending_units_too(gm, pikes, unit, fortress):
    siege = begin(gm, pikes, fortress=fortress, foes=[unit(), unit()], stored_days=28)
    assert gm.sheet(siege)["camps"]["defenders"]["days_left"] == 28


def test_the_dialog_says_how_long_the_default_stock_lasts(gm, pikes, unit):
    preset = {"name": "Keep", "fortress": "small_castle", "allies": [pikes], "foes": [unit(), unit()]}
    assert "food for 18 days, its units included." in dialog(gm, "begin_siege", **preset)


def test_a_second_fortress_has_a_fresh_zone_which_is_offered_first(gm, pikes):
    first = begin(gm, pikes)
    gm.edit(gm.pieces("siege.zone")[0]["id"], forages=2)
    gm.act("siege.end_siege", siege=first)
    offered = dialog(gm, "forage", siege=begin(gm, pikes, "Crag"))
    zones = {zone["name"]: zone["data"] for zone in gm.pieces("siege.zone")}
    assert zones["Crag · The surrounding country"] == {"level": 1, "forages": 0, "gauges": {}}
    assert offered.index("Crag · The surrounding country") < offered.index("The surrounding country")


def test_a_first_siege_uses_the_zones_laid_out_for_it(gm, pikes):
    gm.add("siege.zone", "Valley")
    begin(gm, pikes)
    assert [zone["name"] for zone in gm.pieces("siege.zone")] == ["Valley"]


@pytest.mark.parametrize(
    ("affects", "modifier", "supplies"), [("stores", 5, 300), ("stores", 5, 290), ("stores", -5, 10), ("walls", -15, 9)]
)
def test_removing_a_feature_takes_back_only_what_it_did(gm, besiege, affects, modifier, supplies):
    siege = besiege(defenders={"supplies": supplies})
    gm.act("siege.set_feature", siege=siege, affects=affects, modifier=modifier)
    gm.act("siege.drop_feature", siege=siege, index=0)
    assert (gm.sheet(siege)["defenders"]["supplies"], gm.sheet(siege)["walls"]) == (supplies, 10)


@pytest.mark.parametrize(
    ("ration", "warning"),
    [
        (25, "Morale will drop to 1: the fortress will fall at the next dawn."),
        (50, "Morale will drop to 2: a riot will brew, and then open the gates."),
    ],
)
def test_a_ration_that_would_lose_the_fortress_says_so_first(alice, besiege, ration, warning):
    params = {"siege": besiege(defenders={"morale": 4}, players_side="defenders"), "side": "defenders"}
    assert warning in dialog(alice, "ration", ration=ration, **params)
    assert question(alice, "ration", ration=ration, **params) == warning


def test_a_milder_ration_shows_its_effects_and_asks_nothing(alice, besiege):
    params = {"siege": besiege(players_side="defenders"), "side": "defenders", "ration": 75}
    shown = dialog(alice, "ration", **params)
    assert ("last 80 days instead of 60." in shown, "drop from 9 to 8." in shown) == (True, True)
    assert alice.send("POST", "actions/siege.ration/", {"params": params, "ask": True}).status_code == 201


def test_the_other_sides_ration_has_no_preview(alice, besiege):
    params = {"siege": besiege(), "side": "defenders", "ration": 75}
    assert alice.send("POST", "odds/siege.ration/", {"params": params}).status_code == 403


def test_refugees_say_what_they_will_cost(gm, besiege):
    assert "last 20 days instead of 60." in dialog(gm, "take_in", siege=besiege(), groups=2)


@pytest.mark.parametrize(
    ("supplies", "warning"),
    [
        (300, "The stores are full: this meal would be eaten for nothing."),
        (290, "The stores have room for only 10 of these 35 supplies: the rest would be lost."),
    ],
)
def test_a_meal_that_would_be_wasted_says_so_first(gm, besiege, supplies, warning):
    params = {"siege": besiege(defenders={"supplies": supplies}), "meal": "horses"}
    assert warning in dialog(gm, "desperate_meal", **params)
    assert question(gm, "desperate_meal", **params) == warning


def test_only_a_meal_of_vermin_shows_odds_and_takes_real_dice(gm, besiege):
    siege = besiege(defenders={"supplies": 0})
    dialogs = [dialog(gm, "desperate_meal", siege=siege, meal=meal) for meal in ("vermin", "horses")]
    assert [('id="real-dice"' in each, "45%" in each) for each in dialogs] == [(True, True), (False, False)]


def test_only_what_still_stands_is_offered_as_a_target(gm, besiege):
    assert re.findall(r'value="(walls|gate|town)"', dialog(gm, "bombard", siege=besiege(walls=0))) == ["town"]


def test_each_real_die_of_a_day_says_what_it_is_for_and_is_asked_of_its_units_player(gm, alice, besiege, unit):
    own, zone = unit("Scouts", allied=True, owner=alice), gm.add("siege.zone", "Valley")
    siege = besiege({"units": [own]}, orders={"forager": own, "zone": zone, "gunner": own})
    Member.objects.filter(key=alice.id).update(real_dice=True)
    event = gm.ok("POST", "actions/siege.next_day/", {"params": {"siege": siege}, "ask": True})
    for label in ("Forage", "Bombard"):
        url, preset = f"/c/{gm.campaign}/do/table.give_dice/", json.dumps({"roll": event["pending"]})
        browser = alice.pages()
        browser.cookies["real_dice"] = "1"
        assert f"<small>{label}</small>" in browser.post(url, {"preset": preset}, headers={"HX-Request": "true"}).text
        event = alice.ok(
            "POST", "actions/table.give_dice/", {"params": {"roll": event["pending"]}, "dice": [11], "ask": True}
        )
    assert (event["action"], gm.sheet(siege)["walls"]) == ("siege.next_day", 6)


def forecast_of(gm, siege, **params):
    """The words of its two charts."""
    sent = {"preset": json.dumps({"siege": siege, **params})}
    page = gm.pages().get(f"/c/{gm.campaign}/query/siege.forecast/", sent, headers={"HX-Request": "true"}).text
    captions = re.findall(r"<figcaption.*?</figcaption>", page, re.DOTALL)
    return [" ".join(html.unescape(re.sub(r"<[^>]+>", " ", each)).split()) for each in captions]


def test_the_forecast_shows_the_units_that_a_ration_starves(gm, besiege, unit):
    siege = besiege(defenders={"units": [unit(experience="trained"), unit(experience="trained")], "supplies": 900})
    standing, starved = forecast_of(gm, siege, side="defenders", ration=25, days=30)
    assert "No unit is lost." in standing
    assert "Defenders lose 2 of their units on average, by about day 28." in starved


def test_the_forecast_calls_a_certain_fall_certain(gm, besiege):
    standing, _other = forecast_of(gm, besiege(defenders={"morale": 1}), days=5)
    assert "Fortress fallen certain by day 1 100%" in standing


def test_the_forecast_calls_nothing_certain_that_bad_dice_could_prevent(gm, besiege, pikes):
    standing, _other = forecast_of(gm, besiege(walls=1, orders={"gunner": pikes}), days=30)
    assert "Walls breached likely by day 1 >99%" in standing
    assert "Fortress fallen 0%" in standing


def test_quick_taps_remove_different_features_and_none_twice(gm, besiege):
    siege = besiege(features=[{"theme": "walls", "detail": name} for name in ("Moat", "Keep", "Well")])
    page = gm.pages()
    sheet = page.get(f"/c/{gm.campaign}/sheets/{siege}/").text
    buttons = re.findall(r'hx-post="([^"]*siege.drop_feature/)" hx-vals="([^"]*)"', sheet)
    taps = [page.post(url, json.loads(html.unescape(values))) for url, values in [*buttons[:2], buttons[0]]]
    assert [tap.status_code for tap in taps] == [204, 204, 412]
    assert [feature["detail"] for feature in gm.sheet(siege)["features"]] == ["Well"]
