import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.healing.first_aid import first_aid_difficulty
from systems.skull_and_bones.rules.healing.rest import rest_for
from tests.systems.skull_and_bones.shorthands import hurt


def test_rest_gives_endurance_back_by_the_hour_and_attributes_by_the_day(gm, doc):
    gm.edit(doc, endurance={"rating": 3, "damage": 3})
    hurt(gm, doc, active=2, reactive=1)
    gm.do("rest", targets=[doc], hours=2)
    assert (gm.left(doc), gm.sheet(doc)["endurance"]["damage"]) == ([0, 2, 1, 1], 1)
    gm.do("rest", targets=[doc], hours=22)
    assert gm.left(doc) == [1, 3, 1, 1]


def test_with_every_attribute_at_zero_the_first_point_takes_a_week(gm, soldier):
    gm.do("damage", target=soldier, amount=9)
    for hours, left in ((167, 0), (1, 1), (24, 2)):
        gm.do("rest", targets=[soldier], hours=hours)
        assert gm.left(soldier) == [left] * 4


def test_nursing_halves_the_day_and_needs_a_talent(gm, doc, soldier):
    hurt(gm, soldier, active=3)
    assert gm.refusal("rest", targets=[doc], nurse=soldier) == "409 nurse: Soldier has no talent for care or medicine."
    gm.do("rest", targets=[soldier], hours=24, nurse=doc)
    assert gm.left(soldier)[0] == 2


def test_first_aid_gives_a_point_of_the_patients_choice_once_between_wounds(gm, alice, bob, doc, friend, soldier):
    hurt(gm, friend, active=1, reactive=2)
    assert (
        gm.refusal("first_aid", actor=soldier, target=friend)
        == "409 actor: Soldier has no talent for care or medicine."
    )
    roll = alice.do("first_aid", actor=doc, target=friend, dice=[5, 5, 4])["pending"]
    bob.do("mend", roll=roll, attribute="reactive")
    assert bob.left(friend) == [1, 2, 1, 1]
    assert (
        alice.refusal("first_aid", actor=doc, target=friend) == "409 target: First aid can do nothing for Gaspard now."
    )
    gm.do("damage", target=friend, amount=1, spread={"mental": 1})
    assert not alice.do("first_aid", actor=doc, target=friend, dice=[5, 5, 4])["result"]["succeeded"]


def test_first_aid_saves_the_dying(gm, doc, soldier):
    gm.do("damage", target=soldier, amount=10, dice=[3])
    gm.do("first_aid", actor=doc, target=soldier, dice=[6, 6, 4])
    assert (gm.sheet(soldier)["dying"], sum(gm.left(soldier))) == (False, 1)


@pytest.mark.parametrize(
    ("hours", "all_at_zero", "nursed", "rested"),
    [
        (23, False, False, (0, 23)),
        (50, False, False, (2, 2)),
        (25, False, True, (2, 1)),
        (167, True, True, (0, 167)),
        (180, True, True, (2, 0)),
        (500, False, False, (3, 0)),
    ],
)
def test_the_points_and_spare_hours_that_rest_gives(hours, all_at_zero, nursed, rested):
    assert rest_for(hours, Options(), deepest_wound=3, all_at_zero=all_at_zero, nursed=nursed) == rested


def test_first_aid_is_harder_with_each_attribute_that_is_hurt():
    assert [first_aid_difficulty(Options(), count) for count in (1, 2, 3, 4)] == [1, 2, 3, 4]


def test_the_others_rest_while_someone_is_dying(gm, doc, soldier):
    hurt(gm, doc, active=1)
    gm.do("damage", target=soldier, amount=10, dice=[3])
    assert gm.refusal("rest", targets=[soldier]) == "409 targets: Soldier is beyond what rest can mend."
    assert "Soldier is beyond what rest can mend" in gm.do("rest", targets=[soldier, doc])["text"]
    assert (gm.left(doc)[0], sum(gm.left(soldier))) == (2, 0)
