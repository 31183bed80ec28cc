import pytest

from systems.chill.options import Options
from systems.chill.rules.harm.traumas import Trauma
from systems.chill.rules.resolve import trauma_due
from systems.chill.rules.rolls import Degree


def resolve(seat, actor, trauma, roll, **given):
    return seat.act("chill.resolve", actor=actor, kind="horror", trauma=trauma, dice=[roll], **given)


@pytest.mark.parametrize(
    ("roll", "trauma", "loss"),
    [(11, None, 0), (30, "shaken", 5), (60, "minor", 10), (61, "serious", 20), (99, "major", 30)],
)
def test_the_degree_moves_the_trauma_at_stake(alice, envoy, roll, trauma, loss):
    assert resolve(alice, envoy, "serious", roll)["result"]["trauma"] == trauma
    assert alice.sheet(envoy)["willpower_lost"] == loss


def test_a_trauma_lowers_only_the_minds_targets(gm, envoy):
    resolve(gm, envoy, "traumatised", 90)
    traits = ("focus", "interview", "agility", "perception")
    targets = [gm.act("chill.test", actor=envoy, trait=trait)["result"]["target_number"] for trait in traits]
    assert (gm.sheet(envoy)["current_willpower"], targets) == (10, [0, -20, 70, 50])


def test_a_ticked_box_passes_the_trauma_up_and_traumatised_is_the_last(gm, envoy):
    gm.edit(envoy, traumas=["major"])
    assert [resolve(gm, envoy, "major", 90)["result"]["trauma"] for _ in "ab"] == ["traumatised", "traumatised"]


def test_tokens_and_a_history_box_each_buy_a_level_off(alice, pool, envoy):
    alice.edit(envoy, history=[{"text": "The well"}])
    roll = resolve(alice, envoy, "major", 90, keep=False)["pending"]
    steps = [alice.act("chill.buy_down", roll=roll, pay=pay, keep=False) for pay in ("token", "history", "token")]
    assert [step["result"]["trauma"] for step in steps] == ["serious", "minor", "shaken"]
    assert (steps[-1]["pending"], pool(), alice.sheet(envoy)["willpower_lost"]) == (None, (0, 4), 5)


def test_a_failure_costs_the_round(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    resolve(alice, envoy, "shaken", 90)
    assert alice.refusal("chill.attack", actor=envoy, target=thug) == "409 Nadia cannot act this round."


def test_no_willpower_left_is_collapse(gm, envoy):
    gm.edit(envoy, willpower_lost=55)
    assert "Nadia collapses." in resolve(gm, envoy, "minor", 90)["text"]
    assert {name: gm.sheet(envoy)[name] for name in ("collapsed", "current_willpower", "traumas")} == {
        "collapsed": True,
        "current_willpower": 0,
        "traumas": ["minor"],
    }


@pytest.mark.parametrize(
    ("trauma", "roll", "boxes", "loss"),
    [("minor", 90, ["minor", "serious"], 30), ("shaken", 90, ["minor"], 15), ("serious", 50, ["minor"], 10)],
)
def test_the_collapsed_tick_one_more_box_when_they_fail(gm, envoy, trauma, roll, boxes, loss):
    gm.edit(envoy, willpower_lost=60)
    resolve(gm, envoy, trauma, roll)
    assert (gm.sheet(envoy)["traumas"], gm.sheet(envoy)["willpower_lost"]) == (boxes, 60 + loss)


def test_the_gm_calls_a_resolve_test_for_everyone(gm, alice, bob, envoy):
    gm.add("chill.character", "Idris", owner=bob)
    gm.act("table.ask", action="chill.resolve", params={"kind": "terror", "trauma": "minor"})
    [offer] = alice.offers()
    assert offer["text"] == "Nadia has a roll to make: resolve against terror, with Minor trauma at stake."
    alice.act(offer["actions"][0]["action"], **offer["actions"][0]["params"])
    assert [each["waits_for"] for each in gm.offers()] == [bob.id]


@pytest.mark.parametrize(
    ("at_stake", "degree", "tokens", "trauma"),
    [
        ("traumatised", "colossal", 0, None),
        ("minor", "major", 0, None),
        ("shaken", "minor", 0, None),
        ("traumatised", "fiasco", 0, "traumatised"),
        ("traumatised", "fiasco", 1, "major"),
        ("minor", "failure", 2, None),
    ],
)
def test_a_trauma_drops_off_the_bottom_of_its_track_and_stops_at_the_top(at_stake, degree, tokens, trauma):
    assert trauma_due(Trauma(at_stake), Degree(degree), Options(), tokens_spent=tokens) == trauma
