"""A siege at the table: its actions, and who sees what."""

import json
from typing import get_args

import pytest

from config.testing.seats import reason
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.fortress import FORTRESSES, Fortress, capacity_of, fortress_stock
from systems.siege.rules.sieges.supplies import RATION_DAMAGE, RATIONS, lower_ration
from systems.siege.sheets.sieges.rows import Ration

ALL_FIGURES = ["supplies", "morale", "units", "orders", "features"]


@pytest.fixture
def zone(gm):
    return gm.add("siege.zone", "Valley")


def forecast(seat, siege, **params):
    return seat.send("POST", "queries/siege.forecast/", {"params": {"siege": siege, "days": 5, **params}})


def test_a_siege_begins_with_a_week_of_food_outside_and_a_month_inside(gm, alice, unit):
    outside, inside = [unit(), unit()], [unit()]
    begun = gm.act("siege.begin_siege", name="Keep", fortress="manor", allies=outside, foes=inside)
    sheet = gm.sheet(begun["result"]["piece"])
    assert (sheet["besiegers"]["supplies"], sheet["defenders"]["supplies"], sheet["defenders_daily"]) == (70, 300, 15)
    assert ["attack" in alice.sheet(each) for each in (*outside, *inside)] == [True, True, False]
    assert alice.events()[-1]["params"] == {}
    assert len(gm.pieces("siege.zone")) == 1


def test_a_fortress_stores_two_months_or_three_with_a_granary(gm, pikes):
    params = {"name": "Keep", "fortress": "tower", "allies": [pikes]}
    assert (
        gm.refusal("siege.begin_siege", stored_days=61, **params)
        == "422 stored_days: A fortress stores 60 days of food, or 90 with a granary."
    )
    assert (
        gm.refusal("siege.begin_siege", stored_days=91, granary=True, **params)
        == "422 stored_days: A fortress stores 60 days of food, or 90 with a granary."
    )
    begun = gm.act("siege.begin_siege", stored_days=90, granary=True, **params)
    assert gm.sheet(begun["result"]["piece"])["defenders"]["supplies"] == 450


def test_a_fortress_rolls_one_feature_for_each_of_its_points(gm, besiege):
    siege = besiege(fortress="small_castle")
    rolled = gm.act("siege.roll_features", siege=siege, dice=[1, 10, 10])
    assert rolled["result"]["themes"] == ["hidden_access", "castellan", "castellan"]
    assert gm.refusal("siege.roll_features", siege=siege) == "409 This fortress has all its features."


def test_a_features_modifier_applies_until_it_is_changed_or_removed(gm, besiege):
    siege = besiege()
    gm.act("siege.set_feature", siege=siege, theme="walls", affects="walls", modifier=5)
    assert gm.sheet(siege)["walls"] == 15
    gm.act("siege.set_feature", siege=siege, index=0, theme="food", affects="stores", modifier=-10)
    assert (gm.sheet(siege)["walls"], gm.sheet(siege)["defenders"]["supplies"]) == (10, 250)
    gm.act("siege.drop_feature", siege=siege, index=0)
    assert gm.sheet(siege)["defenders"]["supplies"] == 300
    assert gm.refusal("siege.drop_feature", siege=siege, index=0) == "422 index: The fortress has no such feature."


def test_features_modify_rolls(gm, besiege, pikes, zone):
    features = [{"affects": each, "modifier": 5} for each in ("forage", "bombardment", "defenders")]
    siege = besiege(defenders={"supplies": 10}, features=features)
    assert gm.odds("siege.forage", siege=siege, unit=pikes, zone=zone)["success"] == "7/10"
    assert gm.odds("siege.bombard", siege=siege, unit=pikes)["success"] == "7/10"
    gm.act("siege.next_day", siege=siege, dice=[2])
    assert gm.sheet(siege)["defenders"]["morale"] == 9


def test_the_army_forages_once_a_day_with_advantage_if_it_lives_off_the_land(gm, alice, besiege, pikes, zone):
    gm.edit(pikes, abilities=["live_off_the_land"])
    params = {"siege": besiege(), "unit": pikes, "zone": zone, "adjacent": True}
    foraged = alice.act("siege.forage", dice=[2, 13], **params)
    assert foraged["result"] == {"modifier": -3, "outcome": "partial", "supplies": 5}
    assert gm.sheet(zone)["forages"] == 1
    assert alice.refusal("siege.forage", **params) == "409 The army has already foraged today."


@pytest.mark.parametrize(
    ("ability", "target", "left"),
    [("battering_ram", "gate", (4, 10)), ("catapult", "town", (10, 4)), ("trebuchet", "walls", (3, 10))],
)
def test_an_engine_adds_its_bonus_to_the_days_one_bombardment(gm, besiege, pikes, ability, target, left):
    params = {"siege": besiege(), "unit": pikes, "ability": ability, "target": target}
    assert (
        gm.refusal("siege.bombard", **params)
        == f"409 ability: Pikes cannot use “{Ability(ability).label}”, which has not been unlocked."
    )
    gm.edit(pikes, abilities=[ability])
    gm.act("siege.bombard", dice=[11], **params)
    assert (gm.sheet(params["siege"])["walls"], gm.sheet(params["siege"])["town"]) == left
    assert gm.refusal("siege.bombard", **params) == "409 The fortress has already been bombarded today."


def test_a_sap_takes_a_sapper_and_a_ram_takes_a_gate(gm, besiege, pikes):
    params = {"siege": besiege(), "unit": pikes}
    assert gm.refusal("siege.sap", **params) == "409 ability: Pikes cannot use “Sap”, which has not been unlocked."
    gm.edit(pikes, abilities=["sap", "battering_ram"])
    gm.act("siege.sap", **params)
    assert gm.odds("siege.bombard", ability="battering_ram", **params)["success"] == "11/20"
    assert (
        gm.refusal("siege.bombard", ability="battering_ram", target="town", **params)
        == "422 target: A ram only works against a gate."
    )


def test_each_group_of_refugees_eats_five_a_day(alice, besiege):
    siege = besiege(players_side="defenders")
    alice.act("siege.take_in", siege=siege, groups=2)
    assert alice.sheet(siege)["defenders_daily"] == 15


def test_each_desperate_meal_feeds_the_fortress_once(gm, besiege, unit):
    riders = unit(speciality="cavalry")
    siege = besiege(defenders={"units": [riders], "supplies": 0}, fortress="manor", refugees=3)
    meals = [{"meal": "horses"}, {"meal": "cavalry", "unit": riders}, {"meal": "vermin", "dice": [11]}]
    assert [gm.act("siege.desperate_meal", siege=siege, **meal)["result"]["supplies"] for meal in meals] == [
        70,
        105,
        30,
    ]
    assert [gm.refusal("siege.desperate_meal", siege=siege, **meal) for meal in meals] == [
        "409 meal: There are none left to eat.",
        "409 unit: Choose one of the defenders' cavalry units.",
        "409 meal: There are none left to eat.",
    ]
    assert gm.sheet(riders)["speciality"] == "infantry"


def test_vermin_feed_nobody_on_a_partial_success(gm, besiege):
    siege = besiege(defenders={"supplies": 0})
    assert gm.act("siege.desperate_meal", siege=siege, meal="vermin", dice=[10])["result"]["supplies"] == 0


def test_advancing_plays_the_orders_stops_at_the_first_news_and_undoes_as_one_step(gm, alice, besiege, pikes, zone):
    siege = besiege()
    alice.act("siege.give_orders", siege=siege, forager=pikes, zone=zone, gunner=pikes)
    before = gm.sheet(siege), gm.sheet(zone)
    event = gm.act("siege.advance", siege=siege, dice=[11, 11, 11, 2, 2, 11])
    assert (event["result"]["days"], gm.sheet(siege)["walls"], gm.sheet(zone)["level"]) == (3, 2, 2)
    assert "In that time, foraging raised supplies by 20." in event["text"]
    assert gm.sheet(siege)["besiegers"]["past_supplies"] == [500, 505, 510]
    assert gm.undo(event).status_code == 201
    assert (gm.sheet(siege), gm.sheet(zone)) == before


def test_advancing_stops_at_ninety_days_or_when_units_suffer(gm, besiege, pikes):
    siege = besiege({"supplies": 5000}, {"supplies": 5000})
    assert gm.act("siege.advance", siege=siege, dice=[])["result"]["days"] == 90
    gm.act("siege.ration", siege=siege, side="besiegers", ration=25)
    assert gm.act("siege.advance", siege=siege, dice=[])["result"]["day"] == 98
    assert gm.sheet(pikes)["damage"] == 1


@pytest.mark.parametrize(("ending", "fallen"), [("lifted", False), ("surrendered", True)])
def test_the_gm_lifts_a_siege_or_accepts_a_surrender(gm, besiege, ending, fallen):
    siege = besiege()
    gm.act("siege.end_siege", siege=siege, ending=ending)
    assert gm.sheet(siege)["fallen"] is fallen
    assert gm.refusal("siege.next_day", siege=siege) == "409 This siege is over."


def test_players_command_their_own_side_alone(alice, besiege):
    siege = besiege()
    alice.act("siege.ration", siege=siege, side="besiegers", ration=75)
    assert (
        alice.refusal("siege.ration", siege=siege, side="defenders", ration=25)
        == "403 That is for the other side to decide."
    )
    assert alice.refusal("siege.take_in", siege=siege) == "403 That is for the other side to decide."
    assert alice.refusal("siege.sortie", siege=siege, won=True) == "403 Only the GM can do this."
    assert alice.refusal("siege.next_day", siege=siege) == "403 Only the GM can do this."


def test_a_deleted_unit_or_zone_drops_out_of_the_siege(gm, besiege, pikes, zone, unit):
    siege = besiege({"units": [pikes, unit()]}, orders={"forager": pikes, "zone": zone, "gunner": pikes})
    for piece in (pikes, zone):
        gm.ok("DELETE", f"pieces/{piece}/")
    assert gm.act("siege.next_day", siege=siege, dice=[])["result"]["day"] == 1
    assert gm.pages().get(f"/c/{gm.campaign}/").status_code == 200


def test_players_see_of_the_other_side_only_what_the_gm_shows(gm, alice, besiege, unit):
    hidden = unit("Zzyzx", hidden=True)
    siege = besiege(defenders={"supplies": 77.25, "morale": 4, "units": [hidden]}, features=[{"detail": "Xyzzy"}])
    gm.act("siege.ration", siege=siege, side="defenders", ration=75)
    gm.act("siege.next_day", siege=siege, dice=[3, 3, 5])
    assert "defenders" not in alice.sheet(siege)
    assert alice.events()[-1]["dice"] == []
    seen = json.dumps([alice.pieces(), alice.events()]) + alice.pages().get(f"/c/{gm.campaign}/").text
    assert [
        secret for secret in (hidden, "Zzyzx", "Xyzzy", "77.25", "69.75", "riot", 'siege.ration"') if secret in seen
    ] == []

    gm.edit(siege, shown=ALL_FIGURES)
    sheet = alice.sheet(siege)
    assert (sheet["defenders"]["morale"], sheet["defenders"]["supplies"]) == (2, 69.75)
    assert (sheet["camps"]["defenders"]["roster"], "riot_in" in sheet) == ([], False)


def test_the_forecast_compares_the_standing_ration_with_another_and_changes_nothing(gm, besiege):
    siege = besiege(defenders={"morale": 4})
    before = gm.pieces()
    answer = forecast(gm, siege, side="defenders", ration=25).json()
    quiet = dict.fromkeys(("fallen", "breached", "melted", "besiegers_lost", "defenders_lost"), [0] * 6)
    assert answer["standing"] == {"ration": 100, "certain_in": {}, "possible": [], **quiet}
    assert (answer["other"]["fallen"], answer["margin"]) == ([0, 1, 1, 1, 1, 1], 3)
    assert gm.pieces() == before


def test_players_get_the_forecast_once_shown_everything_but_never_the_riots_count(gm, alice, besiege):
    siege = besiege(defenders={"morale": 2}, riot_in=1, shown=["supplies", "morale"])
    assert reason(forecast(alice, siege)) == "403 The forecast needs all the figures of both sides. Ask the GM."
    gm.edit(siege, shown=ALL_FIGURES)
    assert [forecast(seat, siege).json()["standing"]["fallen"][1] for seat in (gm, alice)] == [1, 0]


def test_the_players_units_stand_on_whichever_side_of_the_wall_they_hold(gm, pikes, unit):
    params = {"name": "Keep", "players_side": "defenders", "allies": [pikes]}
    assert gm.refusal("siege.begin_siege", **params) == "422 A siege needs at least one besieging unit."
    horde = unit("Horde")
    sheet = gm.sheet(gm.act("siege.begin_siege", foes=[horde], **params)["result"]["piece"])
    assert (sheet["besiegers"]["units"], sheet["defenders"]["units"]) == ([horde], [pikes])


def test_changing_sides_hands_the_players_the_units_of_their_new_side(gm, alice, besiege, pikes, unit):
    guard, relief = unit("Guard"), unit("Relief")
    siege = besiege(defenders={"units": [guard]})
    sides = {"siege": siege, "besiegers": [pikes], "defenders": [guard, relief]}
    assert alice.refusal("siege.set_sides", players_side="defenders", **sides) == "403 Only the GM can do this."
    gm.act("siege.set_sides", players_side="defenders", **sides)
    assert ["attack" in alice.sheet(each) for each in (pikes, guard, relief)] == [False, True, True]
    assert alice.sheet(siege)["defenders_daily"] == 15


def test_a_unit_does_not_change_sides_in_the_middle_of_a_battle(gm, besiege, pikes, unit):
    guard = unit("Guard")
    siege = besiege(defenders={"units": [guard]})
    gm.act("siege.open_battle", siege=siege, occasion="sortie")
    sides = {"siege": siege, "besiegers": [pikes], "defenders": [guard]}
    assert (
        gm.refusal("siege.set_sides", players_side="defenders", **sides)
        == "409 Guard cannot be in two battles at once."
    )


@pytest.mark.parametrize(
    ("fortress", "features", "stock", "capacities"),
    [
        (Fortress.TOWER, 1, 150, [300, 450]),
        (Fortress.MANOR, 2, 300, [600, 900]),
        (Fortress.SMALL_CASTLE, 3, 450, [900, 1350]),
        (Fortress.CASTLE, 4, 600, [1200, 1800]),
        (Fortress.IMPROVED_CASTLE, 5, 750, [1500, 2250]),
    ],
)
def test_a_larger_fortress_has_more_features_and_larger_stores(fortress, features, stock, capacities):
    assert (FORTRESSES.default[fortress].features, fortress_stock(fortress, 0, Options(), granary=False)) == (
        features,
        stock,
    )
    assert [capacity_of(fortress, Options(), granary=granary) for granary in (False, True)] == capacities


def test_a_sheet_takes_exactly_the_rations_of_the_table():
    assert list(get_args(Ration)) == list(RATIONS) == list(RATION_DAMAGE.default)
    assert [lower_ration(ration) for ration in RATIONS] == [75, 50, 25, None]
