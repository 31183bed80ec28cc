import pytest
from pydantic import ValidationError

from systems.arcane.outcomes import Mode, Throw, grade, grade_rescue, judge
from systems.arcane.system import Options


def verdict(mode, attempt, resistance, **options):
    return judge(Mode(mode), Throw(*attempt), resistance and Throw(*resistance), Options(**options), may_riposte=True)


def test_a_roll_at_or_under_the_threshold_succeeds():
    assert [grade(roll, 65, Options()) for roll in (64, 65, 66)] == ["success", "success", "failure"]


def test_1_to_5_and_96_to_100_are_critical_whatever_the_threshold():
    assert [grade(roll, -20, Options()) for roll in (5, 6)] == ["critical_success", "failure"]
    assert [grade(roll, 130, Options()) for roll in (95, 96)] == ["success", "critical_failure"]


def test_a_table_can_move_the_critical_ranges_but_not_overlap_them():
    options = Options(critical_success_up_to=1, critical_failure_from=100)
    assert [grade(roll, 50, options) for roll in (2, 99)] == ["success", "failure"]
    with pytest.raises(ValidationError):
        Options(critical_success_up_to=50, critical_failure_from=50)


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


def test_a_rescue_rolls_at_or_above_the_failed_roll():
    assert [grade_rescue(roll, 64, Options()).succeeds for roll in (63, 64, 71)] == [False, True, True]


def test_criticals_hold_in_a_rescue_unless_the_table_says_otherwise():
    assert [grade_rescue(roll, 64, Options()).succeeds for roll in (5, 96)] == [True, False]
    assert [grade_rescue(roll, 64, Options(criticals_in_rescue=False)).succeeds for roll in (5, 96)] == [False, True]
