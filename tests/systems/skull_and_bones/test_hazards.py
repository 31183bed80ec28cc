import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.hazards.falls import fall_damage
from systems.skull_and_bones.rules.hazards.privations import PrivationType, privation_damage, regained_by_sleep
from systems.skull_and_bones.rules.traits import Nature


@pytest.mark.parametrize(
    ("nature", "jump", "points"), [("human", False, 6), ("doctor", False, 5), ("human", True, 5), ("doctor", True, 4)]
)
def test_only_so_many_successes_soften_a_fall_or_a_jump(nature, jump, points):
    assert fall_damage(10, 6, Nature(nature), Options(), jump=jump) == points


@pytest.mark.parametrize(("want", "first", "second"), [("thirst", 36, 48), ("hunger", 72, 96), ("suffocation", 75, 90)])
def test_a_privation_costs_a_point_at_each_interval_after_its_grace(want, first, second):
    assert [privation_damage(PrivationType(want), 0, elapsed, Options()) for elapsed in (first - 1, first, second)] == [
        0,
        1,
        2,
    ]


@pytest.mark.parametrize(("want", "duration"), [("thirst", 60), ("suffocation", 105)])
def test_relief_gives_back_a_point_and_first_aid_helps_only_after_suffocation(gm, doc, soldier, want, duration):
    gm.do("deprive", targets=[soldier], want=want, duration=duration)
    assert sum(gm.left(soldier)) == 6
    gm.do("relieve", targets=[soldier], want=want)
    assert sum(gm.left(soldier)) == 7
    if want == "suffocation":
        gm.do("first_aid", actor=doc, target=soldier, dice=[6, 6, 6])
        assert sum(gm.left(soldier)) == 8
    else:
        refusal = gm.refusal("first_aid", actor=doc, target=soldier)
        assert refusal == "409 target: First aid can do nothing for Soldier now."


def test_a_test_cancels_the_first_sleepless_night_and_sleep_mends_by_the_hour(gm, soldier):
    gm.do("deprive", targets=[soldier], want="sleeplessness", duration=1, dice=[6, 4])
    gm.do("deprive", targets=[soldier], want="sleeplessness", duration=3, dice=[])
    assert sum(gm.left(soldier)) == 6
    gm.do("rest", targets=[soldier], hours=4)
    assert sum(gm.left(soldier)) == 8


def test_fire_burns_on_every_action_until_it_is_put_out(gm, soldier):
    gm.do("burn", target=soldier, size=2)
    gm.do("pass_action")
    gm.do("burn", target=soldier, size=0)
    gm.do("pass_action")
    assert sum(gm.left(soldier)) == 5


def test_a_fall_costs_a_point_a_metre_less_the_successes(alice, doc):
    assert alice.do("fall", actor=doc, metres=4, dice=[5, 5, 1])["result"]["damage"] == 2
    assert sum(alice.left(doc)) == 5


def test_three_hours_of_sleep_give_back_a_point_and_each_further_hour_another():
    assert [regained_by_sleep(hours, Options()) for hours in (2, 3, 4, 8)] == [0, 1, 2, 6]
