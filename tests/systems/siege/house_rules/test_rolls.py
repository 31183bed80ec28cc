"""Modifiers, and triggers on rolls."""

import pytest

from tests.systems.siege.house_rules.writing import (
    example,
    in_twentieths,
    last_entry,
    modifier,
    page,
    query,
    say,
    trigger,
)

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
    assert "Mud" in done["text"].partition("Added to the die")[2].partition(".")[0]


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


def test_the_editor_offers_what_a_unit_is_and_the_sentence_names_it(gm):
    rule = modifier(gm, "attack", 2, trait="cavalry")
    editor = page(gm, f"own-rules/modifier/{rule}/")
    assert '<option value="cavalry" selected>Cavalry</option>' in editor
    assert '<option value="veteran" >Veteran</option>' in editor
    assert "with Cavalry" in gm.sheet(rule)["sentence"]
