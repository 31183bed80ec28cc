import pytest

from systems.cortex.options import Options
from systems.cortex.rules.combat.defences import carried_penalty
from systems.cortex.rules.combat.movement import Pace, distance, sprint_distance
from systems.cortex.rules.combat.rounds import multiple_action_penalty

MISS = [1, 1]


def test_each_action_past_the_first_costs_a_step():
    assert [multiple_action_penalty(actions, Options()) for actions in (1, 2, 4)] == [0, 1, 3]


@pytest.mark.parametrize(("defences", "left", "carried"), [(0, 0, 0), (2, 0, 2), (2, 1, 1), (1, 2, 0)])
def test_defences_use_the_actions_left_before_they_cost_a_step_next_round(defences, left, carried):
    assert carried_penalty(defences, left, Options()) == carried


def test_a_run_doubles_the_base_move_and_a_sprint_adds_a_third_of_its_roll():
    assert [distance(Pace.WALK, 5, Options()), distance(Pace.RUN, 5, Options())] == [5, 10]
    assert [sprint_distance(5, total, Options()) for total in (2, 3, 11)] == [10, 11, 13]


def test_each_extra_action_costs_a_step_on_all_and_is_declared_first(alice, fight, captain, raider):
    shot = {"actor": captain, "target": raider, "weapon": "Pistol", "dice": MISS}
    pools = [alice.act("cortex.attack", **shot, **extra)["result"]["pool"] for extra in ({"actions": 2}, {})]
    assert pools == [["d8", "d4"]] * 2
    assert (
        alice.refusal("cortex.attack", **shot)
        == "409 Odile has too few actions left. Extra ones are declared before the first."
    )
    assert alice.refusal("cortex.declare", actor=captain, actions=3) == "409 Odile has already acted this round."
    fight()
    assert alice.act("cortex.attack", **shot)["result"]["pool"] == ["d8", "d6"]


def test_walking_is_free_running_an_action_and_a_lone_sprint_has_no_penalty(alice, play, fight, captain):
    assert [play(pace, actor=captain)["metres"] for pace in ("walk", "run")] == [5, 10]
    too_few = "409 Odile has too few actions left. Extra ones are declared before the first."
    assert [alice.refusal(f"cortex.{pace}", actor=captain) for pace in ("walk", "run", "sprint")] == [
        "409 Odile cannot walk any further this round.",
        too_few,
        too_few,
    ]
    fight()
    assert alice.act("cortex.sprint", actor=captain, dice=[8, 6])["result"]["metres"] == 14
    fight()
    assert "multiple actions −2" in alice.act("cortex.sprint", actor=captain, actions=3)["text"]


def test_parries_and_dodges_carry_their_penalty_into_the_next_round(shoot, stab, fight):
    shoot(dice=MISS)
    for defence, dice in (("dodge", [4, 4]), ("parry", [4, 4]), ("innate", [4])):
        stab(defence=defence, dice=[*MISS, *dice], actions=1 if defence == "dodge" else 0, skill_steps=2)
    fight()
    assert shoot(dice=MISS)["pool"] == ["d8", "d2"]
    fight()
    assert shoot(dice=MISS)["pool"] == ["d8", "d6"]


def test_total_defence_adds_two_steps_and_allows_nothing_else(alice, play, stab, fight, captain, raider):
    play("declare", actor=captain, posture="total_defence", actions=2)
    assert stab(defence="dodge", dice=[*MISS, 8, 8])["difficulty"] == 16
    assert (
        alice.refusal("cortex.attack", actor=captain, target=raider)
        == "409 Odile cannot do that this round: Total defence."
    )
    assert (
        alice.refusal("cortex.declare", actor=captain) == "409 It is too late in the round for Odile to change posture."
    )


def test_aiming_takes_whole_rounds_and_adds_up_to_three_steps_to_one_attack(gm, play, shoot, fight, captain):
    for _round in range(4):
        play("aim", actor=captain)
        fight()
    assert shoot(dice=MISS)["pool"] == ["d8", "d12"]
    assert gm.sheet(captain)["stance"]["aim"] == 0
    assert gm.refusal("cortex.aim", actor=captain) == "409 Aiming takes a whole round."


def test_a_berserker_attacks_at_plus_two_and_neither_defends_nor_does_anything_else(
    gm, play, shoot, fight, captain, raider
):
    play("declare", actor=captain, posture="berserk")
    assert gm.refusal("cortex.aim", actor=captain) == "409 Odile cannot do that this round: Berserk."
    assert shoot(dice=MISS)["pool"] == ["d8", "d10"]
    assert (
        gm.refusal("cortex.attack", actor=raider, target=captain, defence="innate")
        == "409 defence: Odile cannot meet this attack that way."
    )


def test_nobody_goes_berserk_after_defending(alice, stab, fight, captain):
    stab(defence="innate", dice=[*MISS, 4])
    assert (
        alice.refusal("cortex.declare", actor=captain, posture="berserk")
        == "409 It is too late in the round for Odile to change posture."
    )
