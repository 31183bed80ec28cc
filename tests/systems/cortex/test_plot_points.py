import pytest

from systems.cortex.options import Options
from systems.cortex.rules.plot_points import plot_die, points_gained, scale_of


def test_a_story_edit_has_four_cost_bands():
    assert [scale_of(points, Options()).rank for points in range(1, 13)] == [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3]


@pytest.mark.parametrize(("points", "die"), [(1, "d2"), (2, "d4"), (6, "d12"), (7, "d12+d2")])
def test_each_point_steps_the_plot_die_up(points, die):
    assert str(plot_die(points, Options())) == die


@pytest.mark.parametrize(("held", "gained"), [(0, 6), (6, 6), (9, 3), (12, 0)])
def test_points_past_twelve_are_lost(held, gained):
    assert points_gained(held, given=6, options=Options()) == gained


def test_only_the_roller_adds_points_after_the_roll(alice, bob, captain):
    roll = alice.act("cortex.test", actor=captain, attribute="agility", dice=[4], keep=False)["pending"]
    assert bob.refusal("cortex.boost", roll=roll, points=3) == "403 That choice is someone else's."
    event = alice.act("cortex.boost", roll=roll, points=3, keep=False)
    assert (event["result"]["outcome"], event["pending"], alice.sheet(captain)["plot_points"]) == ("success", None, 3)


def test_no_point_mends_a_botch(alice, captain):
    event = alice.act("cortex.test", actor=captain, attribute="agility", difficulty=3, dice=[1], keep=False)
    assert (event["result"]["outcome"], event["pending"]) == ("botch", None)


def test_plot_points_come_from_the_gm_and_each_game_night_up_to_twelve(gm, alice, play, has, captain, raider):
    gm.edit(captain, plot_points=1)
    gm.act("table.start_night")
    assert has(captain, plot_points=7)
    assert has(raider, plot_points=0)
    assert alice.refusal("cortex.award", points=1) == "403 Only the GM can do this."
    play("award", points=9)
    assert has(captain, plot_points=12)


def test_the_gm_accepts_a_story_edit_or_refunds_it(gm, alice, play, has, captain):
    wish = {"actor": captain, "wish": "I know the barman", "points": 4}
    roll = alice.act("cortex.edit_story", **wish)["pending"]
    assert alice.refusal("cortex.keep", roll=roll) == "403 That choice is someone else's."
    assert play("keep", roll=roll) == {"scale": "minor", "accepted": False}
    assert has(captain, plot_points=6)
    roll = alice.act("cortex.edit_story", **wish)["pending"]
    assert "his cousin" in gm.act("cortex.accept_edit", roll=roll, granted="You know his cousin")["text"]
    assert has(captain, plot_points=2)
