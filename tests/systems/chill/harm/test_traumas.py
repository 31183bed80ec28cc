import pytest

from systems.chill.rules.harm.traumas import Trauma, extra_box


@pytest.mark.parametrize(
    ("trauma", "loss", "penalty"),
    [("shaken", 5, 0), ("minor", 10, 10), ("serious", 20, 20), ("major", 30, 30), ("traumatised", 50, 50)],
)
def test_each_trauma_has_its_loss_and_its_penalty(gm, envoy, trauma, loss, penalty):
    gm.act("chill.traumatise", target=envoy, trauma=trauma)
    sheet = gm.sheet(envoy)
    assert (sheet["willpower_lost"], sheet["trauma_penalty"]) == (loss, penalty)
    assert sheet["traumas"] == ([trauma] if penalty else [])


@pytest.mark.parametrize(
    ("taken", "ticked", "box"),
    [("shaken", [], "minor"), ("minor", [Trauma.SERIOUS], "major"), ("major", [Trauma.TRAUMATISED], None)],
)
def test_the_extra_box_of_the_collapsed_is_the_next_free_one(taken, ticked, box):
    assert extra_box(Trauma(taken), ticked) == box


def test_a_trauma_dealt_with_no_roll_takes_its_box_and_its_willpower(gm, alice, bob, envoy):
    assert (
        bob.refusal("chill.traumatise", target=envoy, trauma="minor")
        == "403 target: That is for whoever plays Nadia to decide."
    )
    events = [alice.act("chill.traumatise", target=envoy, trauma="serious") for _twice in range(2)]
    assert [event["result"]["trauma"] for event in events] == ["serious", "major"]
    assert (alice.sheet(envoy)["traumas"], alice.sheet(envoy)["current_willpower"]) == (["serious", "major"], 10)
    assert "Nadia collapses." in gm.act("chill.traumatise", target=envoy, trauma="minor")["text"]
