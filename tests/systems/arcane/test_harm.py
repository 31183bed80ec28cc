"""Wounds and death."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.harm import harmed_side
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import Outcome
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.resolver import Contender


@pytest.mark.parametrize(
    ("attempt", "characteristic", "mode", "succeeded", "harmed"),
    [
        ("failure", "agility", None, False, Contender.ATTEMPT),
        ("failure", None, None, False, Contender.ATTEMPT),
        ("failure", "presence", None, False, None),
        ("critical_failure", "presence", None, False, Contender.ATTEMPT),
        ("success", "agility", None, True, None),
        ("success", "presence", "combat", True, Contender.RESISTANCE),
        ("success", "presence", "standard", True, None),
        ("failure", "strength", "combat", False, None),
        ("critical_failure", "strength", "combat", False, Contender.ATTEMPT),
    ],
)
def test_whom_a_test_may_wound(attempt, characteristic, mode, succeeded, harmed):
    rolled = characteristic and Characteristic(characteristic)
    assert harmed_side(Outcome(attempt), rolled, mode and Mode(mode), Options(), succeeded=succeeded) is harmed


def test_a_light_wound_has_no_penalty_and_a_heavy_one_lowers_characteristics(gm, scout):
    gm.act("arcane.wound", target=scout, description="Graze")
    assert (gm.sheet(scout)["current"]["agility"], gm.sheet(scout)["condition"]) == (60, "wounded")
    assert (
        gm.refusal("arcane.wound", target=scout, severity="heavy")
        == "422 lowers: A heavy wound lowers at least one characteristic."
    )
    gm.act("arcane.wound", target=scout, severity="heavy", lowers=["agility", "strength"], penalty=15)
    sheet = gm.sheet(scout)
    assert (sheet["current"]["agility"], sheet["current"]["strength"], sheet["condition"]) == (45, 50, "badly_wounded")


def test_a_blow_that_lands_shows_its_margin_and_offers_the_gm_one_wound(gm, alice, scout, guard, buttons):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[17, 80])
    assert "The two margins are 40 apart." in blow["text"]
    assert (gm.sheet(scout)["wounds"], buttons(alice, blow)) == ([], [])
    assert buttons(gm, blow) == ["Light wound for Nadia", "Heavy wound: Dexterity −10"]
    gm.act("arcane.wound", target=scout, event=blow["seq"])
    assert (buttons(gm, blow), gm.refusal("arcane.wound", target=scout, event=blow["seq"])) == (
        [],
        "409 That roll has already wounded Nadia.",
    )


def test_a_failed_test_offers_a_wound_too(gm, scout, buttons):
    fall = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[99])
    assert buttons(gm, fall) == ["Light wound for Nadia", "Heavy wound: Agility −10"]


def test_wounds_and_death_are_the_gms_to_declare(alice, scout, guard):
    assert alice.refusal("arcane.wound", target=guard) == "403 Only the GM can do this."
    assert alice.refusal("arcane.declare_death", target=scout) == "403 Only the GM can do this."
    assert alice.refusal("table.edit", piece=scout, data={"dead": True}) == "403 dead: Only the GM can set this."


def test_heavy_wounds_pile_up_with_a_warning_but_never_kill(gm, scout):
    blows = [gm.act("arcane.wound", target=scout, severity="heavy", lowers=["constitution"]) for _blow in range(4)]
    assert ("4 heavy wounds" in blows[-1]["text"], gm.sheet(scout)["dead"]) == (True, False)


def test_the_dead_neither_act_nor_rest(gm, alice, scout):
    gm.act("arcane.declare_death", target=scout)
    assert alice.refusal("arcane.test", actor=scout, characteristic="mental") == "409 Nadia is dead."
    assert gm.refusal("arcane.rest", characters=[scout]) == "409 Nadia is dead."


def test_a_failure_of_wit_offers_no_wound(gm, scout, buttons):
    assert buttons(gm, gm.act("arcane.test", actor=scout, characteristic="intelligence", dice=[80])) == []


def test_a_foe_who_is_hit_can_be_taken_out_of_the_fight_in_one_tap(gm, scout, guard, fight, buttons):
    blow = gm.act("arcane.attack", actor=scout, target=guard, dice=[10, 80])
    assert buttons(gm, blow) == ["Light wound for Guard", "Heavy wound: Dexterity −10", "Out of the fight"]


def test_the_gm_need_not_wait_to_wound_and_the_roll_then_stands(gm, alice, scout, guard, buttons):
    gm.edit(scout, dream_points=1)
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[17], keep=False)
    assert (buttons(gm, roll), gm.refusal("arcane.wound", target=scout, event=roll["seq"])) == (
        [],
        "409 That test still waits for its resistance.",
    )
    parry = alice.act("arcane.resist", roll=roll["pending"], dice=[80], keep=False)
    assert "Light wound for Nadia" in buttons(gm, parry)
    gm.act("arcane.wound", target=scout, event=parry["seq"])
    assert alice.refusal("arcane.reroll", roll=roll["pending"]) == "409 This roll is already settled."


def test_a_blow_still_wounds_once_its_dealer_has_left_the_table(gm, scout, guard):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[17, 80])
    gm.act("table.delete", piece=guard)
    gm.act("arcane.wound", target=scout, event=blow["seq"])
    assert gm.sheet(scout)["condition"] == "wounded"
