import pytest


def hurt(gm, piece, **damage):
    gm.edit(piece, attributes={name: {"damage": points} for name, points in damage.items()})


def test_the_victim_shares_out_what_gets_past_endurance(gm, alice, bob, doc):
    gm.edit(doc, endurance={"rating": 1})
    roll = gm.hold("damage", target=doc, amount=3)["pending"]
    assert bob.refused("share", roll=roll, spread={"active": 2}) == 403
    assert [alice.refused("share", roll=roll, spread=each) for each in ({"active": 1}, {"mental": 2})] == [422, 422]
    alice.do("share", roll=roll, spread={"mental": 1, "social": 1})
    assert (alice.left(doc), alice.sheet(doc)["endurance"]["damage"]) == ([2, 3, 0, 0], 1)


def test_a_docteur_stands_on_white_animus_then_dies_after_a_d6_of_actions(gm, alice, doc):
    assert gm.hold("damage", target=doc, amount=12, dice=[])["pending"] is None
    assert not gm.sheet(doc)["dying"]
    gm.do("damage", target=doc, amount=1, dice=[2])
    assert alice.refused("test", actor=doc, attribute="active", difficulty=1) == 409
    for condition in ("dying", "dead"):
        gm.do("pass_action")
        assert gm.sheet(doc).items() >= {"condition": condition, "black_animus": 2}.items()


def test_a_human_with_no_white_animus_stands_on_black(gm):
    human = gm.make("Cultist", black_animus=3)
    gm.do("damage", target=human, amount=10, dice=[])
    assert gm.sheet(human)["black_animus"] == 1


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
    assert gm.refused("rest", targets=[doc], nurse=soldier) == 409
    gm.do("rest", targets=[soldier], hours=24, nurse=doc)
    assert gm.left(soldier)[0] == 2


def test_first_aid_gives_a_point_of_the_patients_choice_once_between_wounds(gm, alice, bob, doc, friend, soldier):
    hurt(gm, friend, active=1, reactive=2)
    assert gm.refused("first_aid", actor=soldier, target=friend) == 409
    roll = alice.do("first_aid", actor=doc, target=friend, dice=[5, 5, 4])["pending"]
    bob.do("mend", roll=roll, attribute="reactive")
    assert bob.left(friend) == [1, 2, 1, 1]
    assert alice.refused("first_aid", actor=doc, target=friend) == 409
    gm.do("damage", target=friend, amount=1, spread={"mental": 1})
    assert not alice.do("first_aid", actor=doc, target=friend, dice=[5, 5, 4])["result"]["succeeded"]


def test_first_aid_saves_the_dying(gm, doc, soldier):
    gm.do("damage", target=soldier, amount=10, dice=[3])
    gm.do("first_aid", actor=doc, target=soldier, dice=[6, 6, 4])
    assert (gm.sheet(soldier)["dying"], sum(gm.left(soldier))) == (False, 1)


@pytest.mark.parametrize(("want", "duration", "aid"), [("thirst", 60, 409), ("suffocation", 105, 201)])
def test_relief_gives_back_a_point_and_first_aid_helps_only_after_suffocation(gm, doc, soldier, want, duration, aid):
    gm.do("deprive", targets=[soldier], want=want, duration=duration)
    assert sum(gm.left(soldier)) == 6
    gm.do("relieve", targets=[soldier], want=want)
    assert sum(gm.left(soldier)) == 7
    assert gm.attempt("skull_and_bones.first_aid", actor=doc, target=soldier).status_code == aid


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
