import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.guns.figures import WeaponType
from systems.skull_and_bones.rules.guns.firearms import actions_to_fill
from systems.skull_and_bones.rules.guns.weapons import most_targets, usual_figures
from tests.systems.skull_and_bones.shorthands import damage


@pytest.fixture
def armed(gm):
    def make(kind, **weapon):
        return gm.make("Gunner", weapons=[{"name": "Gun", "type": kind, **weapon}])

    return make


def shoot(actor, target, **more):
    return {"actor": actor, "target": target, "weapon": "Gun", "target_stance": "unaware", **more}


@pytest.mark.parametrize(("kind", "bonus"), [("submachine_gun", 1), ("machine_gun", 4), ("heavy_machine_gun", 5)])
def test_concentrated_fire_halves_a_humans_defence_but_not_a_demons(kind, bonus):
    assert damage(kind, 3, guard=1, fire="concentrated") == 3 + bonus
    assert damage(kind, 3, guard=1, fire="concentrated", target={"nature": "demon"}) == 2 + bonus


@pytest.mark.parametrize(
    ("kind", "multipliers"),
    [
        ("grenade", [2, 1, 1, 1, 0, 0]),
        ("light_artillery", [3, 2, 1, 0, 0, 0]),
        ("field_artillery", [4, 3, 2, 1, 0, 0]),
        ("heavy_artillery", [5, 4, 3, 2, 1, 0]),
    ],
)
def test_a_blast_is_multiplied_by_its_distance(kind, multipliers):
    assert [damage(kind, 1, metres=metres) / 3 for metres in (0, 2.5, 5, 10, 15, 16)] == multipliers


def test_a_demon_takes_only_the_doubling_at_the_point_of_impact():
    assert [damage("heavy_artillery", 1, metres=metres, target={"nature": "demon"}) for metres in (0, 1)] == [6, 3]


def test_cover_restores_the_full_defence_against_a_blast():
    assert [damage("grenade", 3, 1, {"in_cover": cover}, metres=4) for cover in (False, True)] == [4, 3]


@pytest.mark.parametrize(
    ("kind", "alone", "highest"), [("rifle", False, 1), ("submachine_gun", True, 2), ("machine_gun", True, 4)]
)
def test_the_coloured_die_jams_a_gun(gm, armed, soldier, kind, alone, highest):
    shot = shoot(armed(kind), soldier, alone=alone)
    assert not gm.do("attack", **shot, dice=[highest + 1, 1])["result"]["jammed"]
    assert gm.do("attack", **shot, dice=[highest, 6])["result"].items() >= {"jammed": True, "damage": 0}.items()
    assert gm.refusal("attack", **shot) == "409 weapon: “Gun” is jammed, and needs repairing."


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
    assert gm.refusal("attack", **shoot(gunner, soldier)) == "409 weapon: “Gun” needs reloading."
    assert f"spends {actions} actions reloading." in gm.do("reload", actor=gunner, weapon="Gun")["text"]
    assert gm.sheet(gunner)["weapons"][0]["fired"] == 0


def test_a_spray_is_one_roll_against_each_defence_of_up_to_half_its_rate_in_targets(gm, armed):
    gunner, (one, two, three) = armed("submachine_gun", rate=5), (gm.make(name) for name in "ABC")
    assert (
        gm.refusal("attack", **shoot(gunner, one, others=[two, three]))
        == "409 weapon: For now, this weapon can reach only 2 targets."
    )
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


@pytest.mark.parametrize(("kind", "fired"), [("rifle", [4, 3]), ("revolver", [5, 0])])
def test_reloading_takes_its_actions(gm, doc, declare, kind, fired):
    gunner = gm.make("Gunner", weapons=[{"name": "Gun", "type": kind, "fired": 5}])
    for expected in fired:
        declare([gunner], [doc])
        gm.hold("orders", actor=gunner, deed="reload", weapon="Gun")
        assert gm.sheet(gunner)["weapons"][0]["fired"] == expected


def test_against_a_blast_a_defence_needs_as_many_successes_as_the_throw(gm, alice, doc, soldier):
    gm.edit(soldier, weapons=[{"name": "Bomb", "type": "grenade"}])
    gm.edit(doc, attributes={"reactive": {"virtue": {"name": "hope", "rating": 4}}})
    gm.hold("attack", actor=soldier, target=doc, weapon="Bomb", target_stance="defensive", dice=[6, 6, 4, 4, 4, 4])
    assert "reaching 4 successes." in alice.offers()[0]["text"]


@pytest.mark.parametrize(
    ("kind", "actions"),
    [
        ("pistol", 3),
        ("rifle", 3),
        ("revolver", 2),
        ("submachine_gun", 3),
        ("machine_gun", 6),
        ("heavy_machine_gun", 12),
    ],
)
def test_the_actions_that_replace_three_rounds(kind, actions):
    assert actions_to_fill(usual_figures(WeaponType(kind), Options()), 3, Options(), already_spent=0) == actions


@pytest.mark.parametrize(
    ("kind", "rounds", "targets"),
    [("submachine_gun", 32, 4), ("machine_gun", 250, 5), ("machine_gun", 7, 3), ("rifle", 2, 2), ("grenade", 1, None)],
)
def test_the_targets_that_one_attack_can_reach(kind, rounds, targets):
    assert most_targets(usual_figures(WeaponType(kind), Options()), rounds, Options()) == targets
