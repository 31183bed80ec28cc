from fractions import Fraction
from itertools import product

import pytest

MISS = [1, 1]


def test_range_steps_the_skill(shoot):
    pools = [
        shoot(range=each, dice=[1] * count)["pool"] for each, count in (("point_blank", 2), ("medium", 2), ("long", 1))
    ]
    assert pools == [["d8", "d8"], ["d8", "d2"], ["d8"]]


def test_each_grade_of_cover_adds_four(shoot):
    covers = ("light", "medium", "heavy", "total")
    assert [shoot(cover=cover, dice=MISS)["difficulty"] for cover in covers] == [7, 11, 15, 19]


def test_armour_comes_off_the_weapon_and_not_the_margin(gm, shoot, raider):
    gm.edit(raider, armour=5)
    result = shoot(dice=[4, 4])
    assert (result["stun"], result["wounds"]) == (3, 2)


def test_an_attack_may_ask_to_roll_its_damage(shoot):
    assert shoot(roll_damage=True, dice=[1, 2, 6])["wounds"] == 6


@pytest.mark.parametrize(
    ("area", "dice", "wounds", "state"),
    [("limb", [2, 1], 5, "limb_injured"), ("vital", [2, 1], 7, "unconscious"), ("critical", [3], 9, "dead")],
)
def test_a_called_shot_adds_damage_and_calls_for_its_endurance_test(shoot, has, raider, area, dice, wounds, state):
    assert shoot(called_shot=area, dice=[*dice, 3, 3])["wounds"] == wounds
    assert has(raider, **{state: True})


def test_the_defenders_player_chooses_the_defence(gm, alice, bob, captain, doctor):
    punch = {"actor": captain, "target": doctor}
    assert (
        alice.refusal("cortex.attack", defence="none", **punch)
        == "403 defence: That is for whoever plays Anselme to decide."
    )
    roll = alice.act("cortex.attack", dice=[2, 3], **punch)["pending"]
    gm.act("table.keep_all")
    assert alice.refusal("cortex.defend", roll=roll) == "403 That choice is someone else's."
    assert bob.odds("cortex.defend", roll=roll) == {"resists": "1/6", "yields": "5/6"}
    assert bob.act("cortex.defend", roll=roll, dice=[6])["result"]["hit"] is False


def test_a_defence_is_never_below_three_and_cover_adds_to_it(stab):
    assert stab(defence="innate", cover="light", dice=[3, 3, 1])["difficulty"] == 7


def test_whoever_does_not_see_it_coming_has_no_defence(gm, captain, raider):
    assert (
        gm.refusal("cortex.attack", actor=raider, target=captain, unaware=True, defence="innate")
        == "409 defence: Odile cannot meet this attack that way."
    )


def test_parrying_a_blade_bare_handed_still_hurts(gm, stab, captain):
    assert stab(defence="parry", dice=[3, 3, 8, 6])["wounds"] == 0
    gm.edit(captain, weapons=[])
    result = stab(defence="parry", dice=[3, 3, 8, 6])
    assert (result["hit"], result["stun"], result["wounds"]) == (False, 0, 2)


def test_the_odds_of_an_attack_agree_with_counting_every_outcome(gm, captain, raider):
    throws = list(product(range(1, 9), range(1, 7), range(1, 7), range(1, 5)))
    hits = sum(a + b >= max(3, c + d) + 4 for a, b, c, d in throws)
    odds = gm.odds("cortex.attack", actor=captain, target=raider, defence="dodge", cover="light")
    assert Fraction(odds["hit"]) == Fraction(hits, len(throws))


def test_disarming_costs_two_steps_or_four_from_afar_and_calls_for_a_grip_of_eleven(gm, play, has, captain, raider):
    disarm = {"actor": captain, "target": raider}
    assert play("disarm", weapon="Pistol", dice=[5, 5, 6], **disarm)["pool"] == ["d8"]
    assert gm.sheet(raider)["stance"]["dropped"] == []
    assert play("disarm", weapon="Knife", dice=[5, 2, 5, 5], **disarm)["pool"] == ["d8", "d2"]
    assert has(raider, stun=0, wounds=0)
    stab = {"actor": raider, "target": captain, "weapon": "Knife"}
    assert gm.refusal("cortex.attack", **stab) == "409 weapon: That weapon is on the ground."
    play("pick_up", actor=raider)
    assert play("attack", dice=MISS, **stab)["hit"] is False


def test_a_feint_denies_a_defence_against_the_next_attack_only(gm, play, captain, raider):
    pair = {"actor": captain, "target": raider}
    assert gm.refusal("cortex.feint", weapon="Pistol", **pair) == "422 weapon: Odile holds no such melee weapon."
    assert play("feint", dice=[3, 3, 5], **pair)["outcome"] == "success"
    assert (
        gm.refusal("cortex.attack", defence="innate", **pair) == "409 defence: Raider cannot meet this attack that way."
    )
    play("attack", dice=MISS, **pair)
    assert play("attack", defence="innate", dice=[*MISS, 5], **pair)["difficulty"] == 5


def test_a_grapple_takes_a_hit_then_agility_and_strength_and_leaves_an_easy_target(gm, play, has, captain, raider):
    pair = {"actor": captain, "target": raider}
    play("grapple", dice=[4, 4, 2, 2, 3, 3], **pair)
    assert has(raider, held=False, stun=0)
    play("grapple", dice=[4, 4, 5, 5, 3, 3], **pair)
    assert (
        gm.refusal("cortex.attack", defence="dodge", **pair) == "409 defence: Raider cannot meet this attack that way."
    )
    assert gm.refusal("cortex.run", actor=raider) == "409 Raider is held, and must break free first."
    play("break_free", actor=raider, dice=[2, 2, 3, 3])
    assert has(raider, held=True)
    play("break_free", actor=raider, dice=[6, 6, 3, 3])
    assert has(raider, held=False)


def test_only_the_holder_lets_go(alice, bob, play, has, captain, raider):
    play("grapple", actor=captain, target=raider, dice=[4, 4, 5, 5, 3, 3])
    assert bob.refusal("cortex.release", target=raider) == "403 That choice is someone else's."
    alice.act("cortex.release", target=raider)
    assert has(raider, held=False)


def test_a_thrown_object_takes_the_gms_penalty_off_athletics(play, captain, raider):
    result = play("throw", actor=captain, target=raider, penalty=1, die="d4", damage_type="stun", dice=[2, 1])
    assert (result["pool"], result["stun"]) == (["d8", "d4"], 2)


def test_a_burst_is_one_attack_at_plus_two_or_three_at_minus_two(gm, play, has, captain, raider, doctor):
    assert (
        gm.refusal("cortex.burst", actor=captain, target=raider, weapon="Pistol")
        == "409 weapon: That takes an automatic ranged weapon."
    )
    gun = {"actor": captain, "weapon": "Carbine"}
    assert play("burst", target=raider, dice=MISS, **gun)["pool"] == ["d8", "d10"]
    attacks = play("spread_burst", targets=[raider, doctor], dice=[2, 1, 1, 1, 1, 2], **gun)["attacks"]
    assert [(each["pool"], each["hit"]) for each in attacks] == [(["d8", "d2"], hit) for hit in (True, False, True)]
    assert has(raider, wounds=8)


def test_automatic_fire_hits_all_in_the_zone_who_do_not_defend(gm, alice, bob, play, has, captain, raider, doctor):
    alice.act("cortex.autofire", actor=captain, weapon="Carbine", targets=[raider, doctor], dice=[3, 2])
    [offer] = bob.offers()
    assert (
        bob.refusal("cortex.defend", roll=offer["roll"], defence="parry")
        == "409 defence: Anselme cannot meet this attack that way."
    )
    assert bob.act("cortex.defend", roll=offer["roll"], defence="dodge", dice=[6])["result"]["hit"] is False
    play("keep", roll=gm.offers()[0]["roll"])
    assert has(raider, stun=1, wounds=5)


def test_a_hold_ends_for_good_when_the_holder_falls(gm, play, has, captain, raider):
    play("grapple", actor=captain, target=raider, dice=[4, 4, 5, 5, 3, 3])
    play("damage", target=captain, amount=15, damage_type="stun", dice=[2, 2])
    gm.edit(captain, unconscious=False)
    assert has(raider, held=False)


def test_undoing_an_attack_takes_back_all_that_it_led_to(gm, captain, raider):
    before = gm.sheet(captain), gm.sheet(raider)
    shot = {"actor": captain, "target": raider, "weapon": "Pistol", "called_shot": "critical", "plot_points": 1}
    event = gm.act("cortex.attack", dice=[8, 2, 1, 1], **shot)
    assert gm.sheet(raider)["dead"] is True
    assert gm.undo(event).status_code == 201
    assert (gm.sheet(captain), gm.sheet(raider)) == before


def test_a_defence_that_costs_an_action_is_offered_only_if_it_adds_a_die(gm, alice, bob, captain, doctor, raider):
    def offered(seat, target):
        gm.act("cortex.attack", actor=raider, target=target, dice=[5], keep=False)
        return [each["params"]["defence"] for each in seat.offers()[0]["actions"] if "defence" in each["params"]]

    assert offered(alice, captain) == ["innate", "dodge", "parry"]
    assert offered(bob, doctor) == ["innate"]


def test_a_defender_is_offered_the_points_that_turn_the_blow_aside(gm, alice, captain, raider):
    roll = gm.act("cortex.attack", actor=raider, target=captain, dice=[6], keep=False)["pending"]
    alice.act("cortex.defend", roll=roll, dice=[3], keep=False)
    assert [each["params"].get("points") for each in alice.offers()[0]["actions"]] == [4, None]
    assert alice.act("cortex.boost", roll=roll, points=4)["result"]["hit"] is False
