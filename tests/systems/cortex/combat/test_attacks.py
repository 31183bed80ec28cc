from fractions import Fraction
from itertools import product

import pytest

from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import difficulty_to_hit
from systems.cortex.rules.combat.called_shots import Zone, damage_die
from systems.cortex.rules.combat.cover import Cover
from systems.cortex.rules.combat.defences import Reach, defences_against
from systems.cortex.rules.dice import StepDie

MISS = [1, 1]


@pytest.mark.parametrize(
    ("zone", "pistol", "bare_hands"),
    [(None, "d6", "—"), (Zone.LIMB, "d10", "d4"), (Zone.VITAL, "d12+d2", "d8"), (Zone.CRITICAL, "d12+d6", "d12")],
)
def test_a_called_shot_steps_the_damage_die_by_two_four_or_six(zone, pistol, bare_hands):
    assert [str(damage_die(die, zone, Options())) for die in (StepDie.parse("d6"), StepDie())] == [pistol, bare_hands]


@pytest.mark.parametrize(
    ("defence", "cover", "difficulty"), [(0, None, 3), (2, None, 3), (9, None, 9), (9, Cover.MEDIUM, 17)]
)
def test_the_difficulty_to_hit_is_the_defence_or_three_plus_cover(defence, cover, difficulty):
    assert difficulty_to_hit(defence, cover, Options()) == difficulty


@pytest.mark.parametrize(
    ("reach", "house_rule", "defences"),
    [
        (Reach.MELEE, False, ["innate", "dodge", "parry"]),
        (Reach.SHOT, False, []),
        (Reach.SHOT, True, ["innate", "dodge"]),
        (Reach.ZONE, False, ["innate", "dodge"]),
    ],
)
def test_only_melee_and_automatic_fire_allow_a_defence_unless_by_house_rule(reach, house_rule, defences):
    assert defences_against(Options(defend_against_shots=house_rule), reach) == defences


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


def test_the_defenders_player_chooses_the_defence(alice, bob, captain, doctor):
    punch = {"actor": captain, "target": doctor}
    assert (
        alice.refusal("cortex.attack", defence="none", **punch)
        == "403 defence: That is for whoever plays Anselme to decide."
    )
    roll = alice.act("cortex.attack", dice=[2, 3], **punch)["pending"]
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
