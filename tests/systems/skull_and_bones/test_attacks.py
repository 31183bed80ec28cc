import pytest


@pytest.fixture
def armed(gm):
    def make(kind, **weapon):
        return gm.make("Gunner", weapons=[{"name": "Gun", "type": kind, **weapon}])

    return make


def shoot(actor, target, **more):
    return {"actor": actor, "target": target, "weapon": "Gun", "target_stance": "unaware", **more}


def test_the_target_chooses_its_stance_and_the_attacker_cannot(gm, alice, bob, doc, friend):
    assert alice.refused("attack", actor=doc, target=friend, target_stance="unaware") == 403
    roll = alice.hold("attack", actor=doc, target=friend, weapon="Sabre")["pending"]
    event = gm.do("respond", roll=roll, actor=friend, stance="defensive", dice=[6, 6, 5, 4, 5, 4, 4])
    assert event["result"]["damage"] == 5


def test_between_two_attackers_only_the_better_one_wounds_and_equals_do_not(gm, soldier):
    other = gm.make("Other")
    clash = {"actor": other, "target": soldier, "target_stance": "offensive"}
    results = [gm.do("attack", **clash, dice=dice)["result"] for dice in ([5, 5, 6, 1, 1], [5, 5, 6, 5, 1])]
    assert [(each["damage"], each["damage_taken"]) for each in results] == [(0, 0), (0, 3)]


def test_an_offensive_target_strikes_back_with_the_weapon_in_hand(gm, doc, soldier):
    gm.edit(doc, in_hand="Sabre")
    event = gm.do("attack", actor=soldier, target=doc, target_stance="offensive", dice=[4, 4, 4, 5, 4, 4, 4])
    assert event["result"]["damage_taken"] == 3


def test_a_demon_that_loses_an_exchange_defends_against_frozen_dice(gm, alice, doc, demon):
    gm.edit(demon, attributes={"reactive": {"vice": {"name": "sloth", "rating": 1}}})
    clash = {"actor": doc, "target": demon, "weapon": "Sabre", "target_stance": "offensive"}
    roll = gm.hold("attack", **clash, dice=[6, 5, 1, 4, 4, 4])["pending"]
    gm.hold("keep", **alice.offers()[0]["actions"][-1]["params"], dice=[1, 4])
    assert alice.refused("activate", roll=roll, trait="faith") == 403
    assert gm.do("activate", roll=roll, trait="sloth", dice=[5])["result"]["damage"] == 3


def test_a_split_pool_is_a_separate_blow_on_each_target(gm, doc, soldier):
    other = gm.make("Other")
    blow = {"actor": doc, "target": soldier, "others": [other], "weapon": "Sabre", "target_stance": "unaware"}
    assert gm.refused("attack", **blow, split={soldier: 3, other: 3}) == 422
    gm.do("attack", **blow, split={soldier: 3, other: 1}, dice=[5, 5, 4, 5])
    assert (sum(gm.left(soldier)), sum(gm.left(other))) == (5, 5)


@pytest.mark.parametrize(
    ("kind", "alone", "highest"), [("rifle", False, 1), ("submachine_gun", True, 2), ("machine_gun", True, 4)]
)
def test_the_coloured_die_jams_a_gun(gm, armed, soldier, kind, alone, highest):
    shot = shoot(armed(kind), soldier, alone=alone)
    assert not gm.do("attack", **shot, dice=[highest + 1, 1])["result"]["jammed"]
    assert gm.do("attack", **shot, dice=[highest, 6])["result"].items() >= {"jammed": True, "damage": 0}.items()
    assert gm.refused("attack", **shot) == 409


def test_the_jam_die_is_read_on_the_first_throw_only(gm, doc, soldier):
    gm.edit(doc, weapons=[{"name": "Gun", "type": "pistol"}])
    roll = gm.hold("attack", **shoot(doc, soldier), dice=[2, 5])["pending"]
    assert gm.do("activate", roll=roll, trait="faith", dice=[1])["result"]["damage"] == 2


def test_an_average_test_repairs_a_jam(gm, armed):
    gunner = armed("rifle", jammed=True)
    for dice, jammed in (([5, 1], True), ([5, 5], False)):
        gm.do("repair", actor=gunner, weapon="Gun", dice=dice)
        assert gm.sheet(gunner)["weapons"][0]["jammed"] is jammed


@pytest.mark.parametrize(("kind", "fired", "actions"), [("rifle", 4, 5), ("revolver", 5, 2), ("submachine_gun", 24, 3)])
def test_an_empty_gun_must_be_reloaded_which_takes_its_time(gm, armed, soldier, kind, fired, actions):
    gunner = armed(kind, fired=fired)
    gm.do("attack", **shoot(gunner, soldier), dice=[4, 4])
    assert gm.refused("attack", **shoot(gunner, soldier)) == 409
    assert f"Actions taken: {actions}." in gm.do("reload", actor=gunner, weapon="Gun")["text"]
    assert gm.sheet(gunner)["weapons"][0]["fired"] == 0


def test_a_spray_is_one_roll_against_each_defence_of_up_to_half_its_rate_in_targets(gm, armed):
    gunner, (one, two, three) = armed("submachine_gun", rate=5), (gm.make(name) for name in "ABC")
    assert gm.refused("attack", **shoot(gunner, one, others=[two, three])) == 409
    gm.do("attack", **shoot(gunner, one, others=[two], target_stance="defensive"), dice=[6, 5, 5, 4, 4, 4])
    assert (sum(gm.left(one)), sum(gm.left(two)), gm.sheet(gunner)["weapons"][0]["fired"]) == (6, 4, 5)


def test_a_blast_reaches_each_target_at_its_own_distance_and_a_dud_does_nothing(gm, armed):
    thrower, near, far = armed("grenade"), gm.make("Near"), gm.make("Far")
    throw = shoot(thrower, near, others=[far], distance=0, distances={far: 6})
    assert gm.do("attack", **throw, dice=[1, 6])["result"]["jammed"]
    gm.do("attack", **throw, dice=[5, 4])
    assert (sum(gm.left(near)), sum(gm.left(far))) == (4, 6)


def test_artillery_is_aimed_with_the_mind(gm, armed, soldier):
    gunner = armed("light_artillery")
    gm.edit(gunner, attributes={"mental": {"rating": 3}})
    assert gm.do("attack", **shoot(gunner, soldier, distance=5), dice=[5, 5, 5])["result"]["damage"] == 4


@pytest.mark.parametrize(("stance", "dice", "left"), [("unaware", [], [4, 6]), ("defensive", [4] * 4, [6, 6])])
def test_with_no_distance_only_a_target_who_does_not_dodge_is_at_the_impact(gm, armed, stance, dice, left):
    aimed_at, bystander = gm.make("Near"), gm.make("Far")
    gm.do("attack", **shoot(armed("grenade"), aimed_at, others=[bystander], target_stance=stance), dice=[5, 4, *dice])
    assert [sum(gm.left(each)) for each in (aimed_at, bystander)] == left
