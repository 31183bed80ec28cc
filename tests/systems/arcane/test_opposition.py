"""The opposed test, in its three modes."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.opposition import Mode, is_resisted, judge
from systems.arcane.rules.rolls.outcomes import Outcome, Reading


def verdict(mode, attempt, resistance, **options):
    return judge(Mode(mode), Reading(*attempt), Reading(*resistance), Options(**options), may_riposte=True)


def oppose(seat, actor, other, dice, mode="standard", keep=True, **resistance):
    attempt = {"actor": actor, "characteristic": "strength"}
    sides = {"attempt": attempt, "resistance": {"actor": other, **resistance}}
    return seat.act("arcane.opposed", mode=mode, dice=dice, keep=keep, **sides)


@pytest.mark.parametrize(("mode", "after_a_failure"), [("standard", False), ("simplified", False), ("combat", True)])
def test_a_success_is_always_resisted_and_a_failure_only_in_combat(mode, after_a_failure):
    resisted = [is_resisted(Mode(mode), outcome) for outcome in (Outcome.SUCCESS, Outcome.FAILURE)]
    assert resisted == [True, after_a_failure]


def test_between_two_successes_the_wider_margin_wins():
    assert verdict("standard", (15, 65), (20, 30)) == "succeeded"
    assert verdict("standard", (20, 30), (15, 65)) == "failed"


def test_a_success_beats_a_failed_resistance():
    assert verdict("standard", (65, 65), (31, 30)) == "succeeded"


def test_equal_margins_go_to_the_resistance_unless_the_table_says_otherwise():
    assert verdict("standard", (55, 65), (20, 30)) == "failed"
    assert verdict("standard", (55, 65), (20, 30), tie_goes_to="attempt") == "succeeded"


def test_a_critical_beats_any_margin_and_two_criticals_compare_theirs():
    assert verdict("standard", (6, 90), (5, 10)) == "failed"
    assert verdict("standard", (5, 10), (6, 90)) == "succeeded"
    assert verdict("standard", (5, 90), (1, 10)) == "succeeded"


def test_any_success_stops_a_simplified_attempt():
    assert verdict("simplified", (15, 90), (15, 15)) == "failed"
    assert verdict("simplified", (2, 90), (5, 2)) == "failed"


def test_a_riposte_needs_combat_a_failed_attempt_and_a_successful_resistance():
    assert verdict("combat", (90, 65), (30, 30)) == "riposte"
    assert verdict("combat", (90, 65), (31, 30)) == "failed"
    assert verdict("combat", (60, 65), (10, 30)) == "failed"
    assert verdict("standard", (90, 65), (30, 30)) == "failed"


def test_only_combat_rolls_the_resistance_to_a_failed_attempt(gm, scout, guard):
    assert oppose(gm, scout, guard, [90], characteristic="strength", fatigue=1)["result"]["resistance"] is None
    assert gm.sheet(guard)["fatigue"] == 10
    assert oppose(gm, scout, guard, [90, 30], "combat", characteristic="strength")["result"]["riposte"]


def test_whoever_resists_chooses_their_own_terms(alice, bob, scout, monk):
    sides = {"attempt": {"actor": scout, "characteristic": "strength"}, "resistance": {"actor": monk, "modifier": -50}}
    assert (
        alice.refusal("arcane.opposed", mode="standard", **sides)
        == "403 resistance.modifier: That is for whoever plays Odo to decide."
    )
    roll = oppose(alice, scout, monk, [60], characteristic="mental")["pending"]
    assert alice.refusal("arcane.resist", roll=roll) == "403 That choice is someone else's."
    result = bob.act("arcane.resist", roll=roll, characteristic="agility", modifier=10, dice=[30])["result"]
    assert (result["succeeded"], result["resistance"]["margin"]) == (False, 10)


def test_a_resistance_that_nobody_chooses_is_rolled_on_the_same_characteristic(gm, scout, monk):
    assert oppose(gm, monk, scout, [10, 50])["result"]["resistance"]["threshold"] == 65


def test_either_side_may_spend_a_dream_point_and_answer_the_others(gm, alice, bob, scout, monk):
    gm.edit(scout, dream_points=1)
    gm.edit(monk, dream_points=1)
    roll = oppose(gm, scout, monk, [60, 80], keep=False, characteristic="strength")["pending"]
    alice.act("arcane.keep", roll=roll)
    assert not bob.act("arcane.reroll", roll=roll, dice=[10])["result"]["succeeded"]
    last = alice.act("arcane.reroll", roll=roll, dice=[20])
    assert (last["result"]["succeeded"], last["pending"]) == (True, None)


def test_an_attempt_rerolled_into_a_success_is_then_resisted(gm, scout, guard):
    gm.edit(scout, dream_points=1)
    roll = oppose(gm, scout, guard, [90], keep=False, characteristic="strength")["pending"]
    assert not gm.act("arcane.reroll", roll=roll, dice=[60, 10])["result"]["succeeded"]


def test_a_simplified_resistance_is_under_the_attempts_latest_roll_with_no_modifier(gm, scout, guard):
    gm.edit(scout, dream_points=1)
    gm.edit(guard, fatigue=-4)
    first = oppose(gm, scout, guard, [40, 40], "simplified", keep=False, modifier=50)
    assert (first["result"]["succeeded"], first["result"]["resistance"]["threshold"]) == (False, 40)
    assert gm.act("arcane.reroll", roll=first["pending"], dice=[39])["result"]["succeeded"]


def test_the_gm_adds_either_resistance_to_a_test_already_rolled(gm, alice, scout, monk, guard, buttons):
    test = alice.act("arcane.test", actor=scout, characteristic="strength", dice=[20])
    assert (buttons(gm, test), buttons(alice, test)) == (["Add a resistance"], [])

    def add(mode, other, roll):
        return gm.act("arcane.add_resistance", event=test["seq"], mode=mode, resistance={"actor": other}, dice=[roll])

    assert add("standard", guard, 20)["result"]["succeeded"]
    assert not add("simplified", monk, 20)["result"]["succeeded"]
    assert (
        gm.refusal("arcane.add_resistance", event=test["seq"], resistance={"actor": guard})
        == "409 They have already resisted that test."
    )


def test_a_failed_test_leaves_nothing_to_resist(gm, scout, guard):
    test = gm.act("arcane.test", actor=scout, characteristic="strength", dice=[80])
    assert (
        gm.refusal("arcane.add_resistance", event=test["seq"], resistance={"actor": guard})
        == "409 That test failed: there is nothing to resist."
    )


def test_a_fault_in_either_side_is_put_on_its_field(gm, scout, guard):
    def blamed(attempt, resistance):
        sides = {"attempt": {"actor": scout, **attempt}, "resistance": {"actor": guard, **resistance}}
        return list(gm.attempt("arcane.opposed", mode="standard", **sides).json()["errors"])

    assert blamed({"skill": "Nope"}, {}) == ["attempt.skill"]
    assert blamed({"skill": "Pistage"}, {"skill": "Nope"}) == ["resistance.skill"]
    assert blamed({"skill": "Pistage"}, {"actor": scout}) == ["resistance.actor"]


def test_a_player_does_not_choose_what_an_npc_resists_with(alice, scout, guard):
    attempt, resistance = {"actor": scout, "characteristic": "strength"}, {"actor": guard, "characteristic": "mental"}
    assert (
        alice.refusal("arcane.opposed", mode="standard", attempt=attempt, resistance=resistance)
        == "403 resistance.characteristic: That is for whoever plays Guard to decide."
    )
