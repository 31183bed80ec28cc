import pytest

from systems.cortex.rules.dice import StepDie


@pytest.mark.parametrize(
    ("written", "steps", "stepped"),
    [("d10", 1, "d12"), ("D12", 1, "d12+d2"), ("d12 + d12", 1, "d12+d12+d2"), ("d12+d2", -2, "d10"), ("d2", -3, "—")],
)
def test_a_step_adds_two_sides_and_a_new_die_begins_past_d12(written, steps, stepped):
    assert str(StepDie.parse(written).stepped(steps)) == stepped


@pytest.mark.parametrize("written", ["", "d7", "d20", "d2+d12", "2d6", "d12+" * 5 + "d2"])
def test_only_step_dice_can_be_written(written):
    with pytest.raises(ValueError, match="step die"):
        StepDie.parse(written)
