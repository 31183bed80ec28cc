"""The book's figures, and the rolls, days and turns that a table's own rules hang on."""

import html
from fractions import Fraction

import pytest

from campaigns.log.wording import as_text
from systems.siege.system import resolver
from tests.systems.siege.reading import dialog, table_page


def book(gm, **chapters):
    gm.house_rules("siege", book=chapters)


def page(seat, path):
    return html.unescape(seat.pages().get(f"/c/{seat.campaign}/{path}").text)


def query(seat, key, **params):
    return seat.ok("POST", f"queries/siege.{key}/", {"params": params})


def modifier(gm, roll, amount, **data):
    return gm.add("table.modifier", "Mud", actions=[f"siege.{roll}"], amount=str(amount), **data)


def trigger(gm, *effects, name="Omen", **data):
    return gm.add("table.trigger", name, effects=list(effects), **data)


def say(text):
    return {"do": "say", "text": text}


def adjust(field, by):
    return {"do": "adjust", "field": field, "by": str(by)}


def example(gm, key):
    found = resolver.examples[f"siege.{key}"]
    return gm.add(f"table.{found.kind}", str(found.name), **found.data())


def last_entry(seat):
    return max(seat.events(), key=lambda event: event["seq"])


def in_twentieths(odds):
    return {outcome: Fraction(chance) * 20 for outcome, chance in odds.items() if Fraction(chance)}


# The book's figures


def test_the_roll_its_odds_and_the_reference_follow_the_tables_thresholds(gm, alice):
    book(gm, rolls={"scale": {"catastrophe_up_to": 0, "success_from": 13, "triumph_from": 19}})
    assert in_twentieths(alice.odds("siege.roll")) == {"triumph": 2, "success": 6, "partial": 7, "failure": 5}
    assert alice.act("siege.roll", dice=[18], modifier=5)["result"]["outcome"] == "success"
    assert "13–18" in page(alice, "reference/siege/")


@pytest.mark.parametrize(
    ("figures", "why"),
    [
        ({"rolls": {"scale": {"partial_from": 12}}}, "must rise"),
        ({"days": {"morale_ceilings": {"defenders": 8}}}, "above its highest"),
        ({"days": {"fall_morale": 3}}, "higher morale"),
        ({"armies": {"experiences": {"green": {"hit_points": 0}}}}, "greater than or equal to 1"),
    ],
)
def test_figures_that_do_not_fit_are_refused(figures, why):
    with pytest.raises(ValueError, match=why):
        resolver.options.model_validate({"book": figures})


def test_a_unit_is_worth_and_costs_what_the_table_says(gm, alice, captain, army, unit):
    heavy = unit(tags=["heavy"])
    book(gm, armies={"band_cost": 1, "unit_cost": 2, "tags": {"heavy": {"cost": 4, "attack": 3, "hit_points": 5}}})
    assert [gm.sheet(heavy)[key] for key in ("attack", "hit_points", "cost")] == [7, 15, 11]
    assert alice.act("siege.raise_band", actor=captain, army=army, name="Levy")["result"]["cost"] == 1
    assert "It costs 1 adventure points" in dialog(alice, "raise_band", actor=captain, army=army)


def test_a_lower_limit_on_tags_spares_older_units(gm, unit):
    old = unit(experience="trained", tags=["heavy", "light"])
    book(gm, armies={"tag_limits": {"green": 2, "trained": 1}})
    gm.edit(old, damage=1)
    assert gm.sheet(old)["tags"] == ["heavy", "light"]
    assert "the limit is 1" in gm.refusal("siege.add_tag", unit=old, tag="ranged")
    assert gm.sheet(unit(experience="green", tags=["heavy", "light"]))["attack"] == 3


def test_a_promotion_takes_the_tables_ranks(gm, unit):
    book(gm, armies={"promotions": {"veteran": 4}})
    trained = unit(experience="trained", ranks=2)
    assert [gm.act("siege.promote", unit=trained)["result"]["experience"] for _rank in "12"] == ["trained", "veteran"]
    assert "The most allowed is 4" in gm.refusal("table.edit", piece=trained, data={"ranks": 5})


def test_a_new_hero_starts_with_the_tables_figures(gm):
    book(gm, heroes={"hit_points": 14, "dragon_attack": 6})
    hero = gm.sheet(gm.add("siege.hero", "Aude"))
    assert (hero["hit_points"], hero["max_hit_points"], hero["dragon"]["attack"]) == (14, 14, 6)


def test_a_siege_begins_and_eats_by_the_tables_figures(gm, pikes):
    fortresses = {"walls": 25, "starting_days": 50, "kinds": {"tower": {"appetite": 8}}}
    book(gm, fortresses=fortresses, days={"appetite": 3, "besiegers_days": 20, "starting_morale": {"defenders": 6}})
    siege = gm.act("siege.begin_siege", name="Keep", fortress="tower", allies=[pikes])["result"]["piece"]
    gm.act("siege.next_day", siege=siege)
    sheet = gm.sheet(siege)
    assert (sheet["walls"], sheet["town"], sheet["capacity"], sheet["defenders"]["morale"]) == (25, 10, 480, 6)
    assert (sheet["besiegers"]["supplies"], sheet["defenders"]["supplies"]) == (57, 392)


def test_defenders_begin_no_higher_than_their_ceiling(gm, pikes):
    params = {"name": "Keep", "allies": [pikes], "defenders_morale": 10}
    assert gm.refusal("siege.begin_siege", **params) == "422 defenders_morale: The most allowed is 9."
    book(gm, days={"morale_ceilings": {"defenders": 10}})
    assert gm.sheet(gm.act("siege.begin_siege", **params)["result"]["piece"])["defenders"]["morale"] == 10


def test_morale_and_the_riot_follow_the_table_in_play_and_in_the_forecast(gm, besiege):
    shifts = dict.fromkeys(("triumph", "success", "partial", "failure", "catastrophe"), -4)
    book(gm, days={"shortage_days": {"defenders": 99}, "morale_shifts": shifts, "riot_morale": 5, "riot_die": 12})
    siege = besiege()
    assert query(gm, "forecast", siege=siege, days=3)["standing"]["fallen"][-1] == 1
    gm.act("siege.next_day", siege=siege, dice=[15, 12])
    assert (gm.sheet(siege)["defenders"]["morale"], gm.sheet(siege)["riot_in"]) == (5, 12)


def test_a_forage_and_its_dialog_follow_the_tables_penalties(gm, alice, besiege, pikes):
    book(gm, besieging={"adjacent": 6, "zone_penalties": {"untouched": 1}, "forages_borne": {"untouched": 1}})
    siege, zone = besiege(), gm.add("siege.zone", "Vale")
    assert "further away (−6)" in dialog(alice, "forage", siege=siege)
    done = alice.act("siege.forage", siege=siege, unit=pikes, zone=zone, adjacent=True, dice=[12])
    assert (done["result"]["modifier"], done["result"]["outcome"], gm.sheet(zone)["level"]) == (-7, "failure", 2)


def test_a_sap_says_the_tables_bonus_and_an_older_entry_the_books(gm, besiege, pikes):
    book(gm, abilities={"sap": 5})
    gm.edit(pikes, abilities=["sap"])
    assert "engines roll at +5" in gm.act("siege.sap", siege=besiege(), unit=pikes)["text"]
    assert "engines roll at +2" in as_text({"code": "siege.saps", "values": {"name": "Pikes"}})


def test_an_attack_and_the_board_follow_the_tables_damage(gm, fight):
    book(gm, abilities={"damage": {"charge": 0}}, rolls={"damage": {"triumph": 1, "partial": 0}})
    battle = fight({"a1": {"abilities": ["charge"]}}, {"a2": {}})
    assert {each["percent"] for each in query(gm, "legal_moves", unit=battle["a1"])["openings"]} == {50}
    assert battle.hit("a1", "a2", 20, ability="charge") == 4
    assert "attack for +0 damage" in page(gm, f"sheets/{battle['a1']}/")


def test_a_shield_wall_holds_as_high_and_as_long_as_the_table_says(gm, alice, fight):
    book(gm, abilities={"shield_wall": 14}, battles={"spans": {"shielded": "battle"}})
    battle = fight({"a1": {"abilities": ["shield_wall"]}}, {"a2": {}})
    assert "fail on 2 to 14" in gm.act("siege.use_ability", actor=battle["a1"], ability="shield_wall")["text"]
    battle.end_turn(3)
    odds = gm.odds("siege.attack", actor=battle["a2"], target=battle["a1"])
    assert in_twentieths(odds) == {"triumph": 1, "success": 5, "failure": 13, "catastrophe": 1}
    assert "fail on 2 to 14</b> (for the rest of the battle)" in table_page(alice)
    assert "2 to 10" not in table_page(alice)


def test_a_turn_has_the_tables_deeds_and_a_blow_its_reach(gm, fight):
    book(gm, battles={"deeds": 2, "melee_reach": 2})
    battle = fight({"a1": {}}, {"a3": {}})
    battle.end_turn()
    assert [battle.hit("a3", "a1", 11) for _deed in "12"] == [4, 4]
    assert "already done its deed" in battle.refusal("attack", "a3", target=battle["a1"])


def test_a_battle_opens_on_the_tables_field(gm, pikes, unit):
    book(gm, battles={"minor_side": 6, "minor_quota": 2})
    battle = gm.sheet(gm.act("siege.start_battle", name="Ford", allies=[pikes], foes=[unit()])["result"]["piece"])
    assert (battle["width"], battle["height"], battle["quota"]) == (6, 6, 2)


def test_each_unit_rides_to_the_rescue_once_however_many_may(gm, fight):
    book(gm, abilities={"rescues": 2})
    riders = {"speciality": "cavalry", "abilities": ["to_the_rescue"]}
    battle = fight({"c3": {}, "a1": riders, "a2": riders}, {"c4": {}})
    assert battle.hit("a1", "c4", ability="to_the_rescue") == 4
    assert "already ridden" in battle.refusal("attack", "a1", target=battle["c4"], ability="to_the_rescue")
    assert battle.hit("a2", "c4", ability="to_the_rescue") == 4


# Modifiers, and triggers on rolls

FOUR_LOWER = {"triumph": 1, "success": 5, "partial": 5, "failure": 8, "catastrophe": 1}


@pytest.mark.parametrize(
    "roll",
    [
        "roll",
        "attack",
        "demolish",
        "single_out",
        "try_ability",
        "deed",
        "hero_deed",
        "forage",
        "bombard",
        "desperate_meal",
    ],
)
def test_every_roll_takes_a_modifier_in_its_odds_and_its_throw_and_settles_once(
    gm, fight, captain, besiege, pikes, roll
):
    gate, villain = {"kind": "gate", "squares": ["b2"], "hit_points": 5}, gm.add("siege.hero", "Morgane")
    battle = fight({"a1": {"abilities": ["keep_order"]}}, {"a2": {}}, [captain], terrain=[gate])
    champions = [*gm.sheet(battle.id)["champions"], {"hero": villain, "side": "gm", "unit": battle["a2"]}]
    gm.edit(battle.id, champions=champions)
    actor, siege = battle["a1"], besiege(defenders={"supplies": 200})
    params = {
        "roll": {"actor": captain},
        "attack": {"actor": actor, "target": battle["a2"]},
        "demolish": {"actor": actor, "square": "b2"},
        "single_out": {"actor": actor, "target": villain},
        "try_ability": {"actor": actor, "ability": "keep_order"},
        "deed": {"actor": actor, "deed": "Shout"},
        "hero_deed": {"actor": captain},
        "forage": {"siege": siege, "unit": pikes, "zone": gm.add("siege.zone", "Vale")},
        "bombard": {"siege": siege, "unit": pikes},
        "desperate_meal": {"siege": siege, "meal": "vermin"},
    }[roll]
    modifier(gm, roll, -4)
    trigger(gm, say("Crows."), actions=[f"siege.{roll}"], outcomes=["partial"], when="Total = 8")
    assert in_twentieths(gm.odds(f"siege.{roll}", **params)) == FOUR_LOWER
    done = gm.act(f"siege.{roll}", dice=[12], **params)
    assert (done["result"]["outcome"], done["text"].count("Crows.")) == ("partial", 1)
    assert "Mud" in done["text"].partition("On the roll")[2].partition(".")[0]


def test_a_modifier_can_be_for_what_a_unit_is_and_shows_on_the_board(gm, fight):
    modifier(gm, "attack", -4, when="Cavalry")
    battle = fight({"a1": {"speciality": "cavalry"}, "b1": {}}, {"a2": {}})
    openings = [query(gm, "legal_moves", unit=battle[square])["openings"] for square in ("a1", "b1")]
    assert [each["percent"] for [each] in openings] == [55, 75]


def test_a_modifier_can_be_for_one_ability(gm, fight):
    modifier(gm, "attack", -4, trait="Charge")
    battle = fight({"a1": {"abilities": ["charge"]}}, {"a2": {}})
    plain, charge = (
        gm.odds("siege.attack", actor=battle["a1"], target=battle["a2"], ability=each) for each in (None, "charge")
    )
    assert (in_twentieths(plain)["success"], in_twentieths(charge)) == (9, FOUR_LOWER)


def test_standing_orders_take_modifiers_in_play_and_in_the_forecast(gm, besiege, pikes):
    siege = besiege(walls=4, orders={"gunner": pikes})
    modifier(gm, "bombard", -20)
    example(gm, "backfire")
    assert query(gm, "forecast", siege=siege, days=1)["standing"]["breached"][1] == pytest.approx(0.05, abs=0.04)
    assert "Mud" in gm.act("siege.next_day", siege=siege, dice=[19])["text"]
    gm.act("siege.next_day", siege=siege, dice=[1])
    assert (gm.sheet(siege)["walls"], gm.sheet(pikes)["damage"]) == (4, 1)


def test_rules_on_the_enemys_morale_roll_work_and_tell_the_players_nothing(gm, alice, besiege):
    siege = besiege(defenders={"supplies": 20, "morale": 6})
    modifier(gm, "defenders_morale", -10, when="{Defenders' morale} = 6 and {Defenders' days of food} = 4")
    trigger(gm, say("Crows."), actions=["siege.defenders_morale"], outcomes=["failure"])
    trigger(gm, say("Bells."), name="Alarm", actions=["siege.defenders_morale"], offered=True)
    told = gm.act("siege.next_day", siege=siege, dice=[15], keep=False)["text"]
    assert ("Mud" in told, "Crows." in told, "Alarm" in told) == (True, True, True)
    assert gm.sheet(siege)["defenders"]["morale"] == 5
    assert last_entry(alice)["text"] == "Keep, day 1."
    assert (len(gm.pieces("table.offered_rule")), alice.pieces("table.offered_rule")) == (1, [])
    assert "defenders_morale" not in gm.sheet(siege)


def test_the_dice_that_are_not_d20s_set_off_triggers_too(gm, alice, besiege):
    siege = besiege(defenders={"morale": 2})
    trigger(gm, say("Cistern."), actions=["siege.roll_features"], outcomes=["water"])
    trigger(gm, say("Torches."), name="Unrest", actions=["siege.riot"], when="Total = 3")
    assert "Cistern." in gm.act("siege.roll_features", siege=siege, dice=[2])["text"]
    assert "Torches." in gm.act("siege.next_day", siege=siege, dice=[3])["text"]
    assert last_entry(alice)["text"] == "Keep, day 1."


# Days and turns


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


# Gauges


@pytest.mark.parametrize("in_battle", [False, True])
def test_each_side_sees_the_gauges_of_its_own_units_alone(gm, alice, besiege, pikes, unit, fight, in_battle):
    gauge = gm.add("table.gauge", "Fatigue", kinds=["siege.unit"], start="4321")
    if in_battle:
        battle = fight({"a1": {}}, {"e5": {}})
        piece, foe = battle.id, battle["e5"]
    else:
        foe = unit("Guard")
        piece = besiege(defenders={"units": [foe]}, shown=["units"])
    gm.edit(foe, gauges={gauge: 8765})
    for path in ("", f"sheets/{piece}/"):
        assert [("4321" in text, "8765" in text) for text in (page(gm, path), page(alice, path))] == [
            (True, True),
            (True, False),
        ]
    assert "8765" not in page(gm, "screen/") + page(alice, f"sheets/{foe}/") + str(alice.sheet(foe))


@pytest.mark.parametrize("kind", ["siege", "battle", "army", "zone"])
def test_a_gauge_shows_once_on_the_table_and_on_the_sheet_unless_it_is_hidden(gm, alice, besiege, fight, army, kind):
    make = {"siege": besiege, "battle": lambda: fight({"a1": {}}, {"e5": {}}).id, "army": lambda: army}
    piece = make.get(kind, lambda: gm.add("siege.zone", "Vale"))()
    gm.add("table.gauge", "Water", kinds=[f"siege.{kind}"], start="4321")
    gm.add("table.gauge", "Treason", kinds=[f"siege.{kind}"], start="8765", hidden=True)
    for path in ("", f"sheets/{piece}/"):
        assert (page(alice, path).count("<b>4321</b>"), "8765" in page(alice, path)) == (1, False)
        assert "<b>8765</b>" in page(gm, path)
    screen = page(gm, "screen/")
    assert ("4321" in screen, "8765" in screen) == (kind != "zone", False)


def test_a_trigger_takes_supplies(gm, besiege):
    siege = besiege(defenders={"supplies": 300.5})
    trigger(gm, adjust("defenders.supplies", -20), on="siege.day")
    before = gm.sheet(siege)["defenders"]["supplies"]
    other = besiege(defenders={"supplies": before})
    gm.act("siege.next_day", siege=siege)
    gm.send("DELETE", f"pieces/{gm.pieces('table.trigger')[0]['id']}/")
    gm.act("siege.next_day", siege=other)
    assert gm.sheet(siege)["defenders"]["supplies"] == gm.sheet(other)["defenders"]["supplies"] - 20


def test_an_allied_unit_is_the_players(gm):
    gauge = gm.add("table.gauge", "Glory", kinds=["siege.unit"], who="players", start="2")
    ours, theirs = (gm.add("siege.unit", "Pikes", allied=allied) for allied in (True, False))
    assert (gm.sheet(ours)["gauges"], gm.sheet(theirs)["gauges"]) == ({gauge: 2}, {})
