import pytest

from systems.cortex.options import Options
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.damage import Damage, DamageType, margin_damage
from systems.cortex.rules.harm.shock import treatment_difficulty
from systems.cortex.rules.harm.weapons import weapon_damage
from systems.cortex.rules.harm.wounds import DYING_TEST, KNOCK_OUT_TEST, fatal_wounds, serious_wounds
from systems.cortex.sheets.character import Character


@pytest.fixture
def incoming(gm, captain):
    """Damage that waits for Alice."""
    return lambda amount, kind="lethal": gm.act(
        "cortex.damage", target=captain, amount=amount, damage_type=kind, keep=False
    )["pending"]


@pytest.mark.parametrize(("kind", "split"), [("stun", (5, 0)), ("basic", (3, 2)), ("lethal", (0, 5))])
def test_basic_damage_is_shared_with_the_odd_point_as_stun(kind, split):
    damage = Damage.of(5, DamageType(kind), Options())
    assert (damage.stun, damage.wounds) == split


@pytest.mark.parametrize(
    ("points", "stun_first", "left"),
    [(2, False, (4, 1)), (5, False, (2, 0)), (5, True, (0, 2)), (2, True, (2, 3)), (9, True, (0, 0))],
)
def test_a_reduction_cancels_wounds_first_unless_asked(points, stun_first, left):
    damage = Damage(stun=4, wounds=3).less(points, stun_first=stun_first)
    assert (damage.stun, damage.wounds) == left


@pytest.mark.parametrize(
    ("wounds", "condition"),
    [(0, "unhurt"), (5, "hurt"), (6, "seriously_wounded"), (12, "dying"), (23, "dying"), (24, "dead")],
)
def test_half_the_life_points_is_serious_all_is_dying_and_twice_is_death(wounds, condition):
    assert Character(wounds=wounds).condition() == condition


@pytest.mark.parametrize(("armed", "stun", "wounds"), [(True, 3, 2), (False, 5, 0)])
def test_the_margin_is_basic_damage_or_all_stun_bare_handed(armed, stun, wounds):
    assert margin_damage(total=8, difficulty=3, options=Options(), armed=armed) == Damage(stun=stun, wounds=wounds)


@pytest.mark.parametrize(("die", "wounds"), [("d2", 1), ("d4", 2), ("d6", 3), ("d12+d2", 7)])
def test_a_weapon_that_is_not_rolled_deals_half_its_die(die, wounds):
    assert weapon_damage(StepDie.parse(die), DamageType.LETHAL, Options()) == Damage(wounds=wounds)


@pytest.mark.parametrize(("life", "serious", "fatal"), [(14, 7, 28), (15, 8, 30)])
def test_wounds_are_serious_from_half_the_life_points_and_fatal_at_twice(life, serious, fatal):
    assert (serious_wounds(life, Options()), fatal_wounds(life, Options())) == (serious, fatal)


def test_knock_out_tests_start_at_seven_and_dying_tests_at_three_and_both_climb_by_four():
    assert [KNOCK_OUT_TEST.default.after(last) for last in (0, 7, 11)] == [7, 11, 15]
    assert [DYING_TEST.default.after(last) for last in (0, 3, 7)] == [3, 7, 11]


def test_each_point_of_shock_past_the_first_makes_its_treatment_four_harder():
    assert [treatment_difficulty(shock, Options()) for shock in (1, 2, 4)] == [3, 7, 15]


def test_the_house_way_cancels_one_damage_a_point(alice, bob, has, incoming, captain):
    roll = incoming(5)
    assert bob.refusal("cortex.reduce_damage", roll=roll, points=2) == "403 That choice is someone else's."
    assert alice.act("cortex.reduce_damage", roll=roll, points=2)["result"] == {"stun": 0, "wounds": 3}
    assert has(captain, wounds=3, plot_points=4)


def test_the_official_way_rolls_a_die_and_shows_its_odds(alice, has, incoming, captain):
    choice = {"roll": incoming(9), "points": 3}
    odds = alice.odds("cortex.roll_off_damage", **choice)
    assert (odds["seriously_wounded"], odds["hurt"]) == ("1/3", "2/3")
    alice.act("cortex.roll_off_damage", dice=[5], **choice)
    assert has(captain, wounds=4, plot_points=3)


def test_the_gm_may_allow_only_one_way(gm, alice, incoming):
    gm.house_rules("cortex", damage_reduction="official")
    assert (
        alice.refusal("cortex.reduce_damage", roll=incoming(4)) == "409 This table's house rules do not allow that way."
    )
    gm.house_rules("cortex", damage_reduction="house")
    assert (
        alice.refusal("cortex.roll_off_damage", roll=incoming(4))
        == "409 This table's house rules do not allow that way."
    )


def test_a_player_harms_only_their_own(alice, raider):
    assert (
        alice.refusal("cortex.damage", target=raider, amount=1)
        == "403 target: That is for whoever plays Raider to decide."
    )


def test_the_victims_player_rolls_endurance_and_plot_points_help(alice, has, incoming, captain):
    roll = alice.act("cortex.keep", roll=incoming(15, "stun"), keep=False)["pending"]
    assert alice.odds("cortex.endure", roll=roll)["failure"] == "7/24"
    alice.act("cortex.endure", roll=roll, plot_points=1, dice=[2, 2, 1], keep=False)
    assert alice.act("cortex.boost", roll=roll, points=2)["result"]["outcome"] == "success"
    assert has(captain, unconscious=False, plot_points=3)


def test_the_knock_out_test_climbs_by_four_each_round(play, has, fight, captain):
    play("damage", target=captain, amount=15, damage_type="stun", dice=[4, 3])
    fight(6, 5)
    assert has(captain, unconscious=False)
    fight(8, 6)
    assert has(captain, unconscious=True)


def test_stun_on_the_unconscious_is_shock(gm, play, has, captain):
    gm.edit(captain, unconscious=True)
    play("damage", target=captain, amount=5, dice=[])
    assert has(captain, stun=0, shock=3, wounds=2)


def test_the_dying_test_starts_at_three_and_climbs_under_the_wound_penalty(gm, play, has, captain):
    play("damage", target=captain, amount=14, damage_type="lethal", dice=[])
    assert [die["sides"] for die in gm.act("cortex.pass_round", dice=[2, 1])["dice"]] == [4, 2]
    assert has(captain, dying=True, dead=False)
    assert "against 7" in gm.act("cortex.pass_round", dice=[4, 2])["text"]
    assert has(captain, dying=False, dead=True)


def test_a_test_lapses_once_the_gm_takes_its_cause_away(gm, alice, has, captain):
    gm.edit(captain, wounds=14)
    gm.act("cortex.pass_round", keep=False)
    gm.edit(captain, stabilised=True)
    assert (alice.offers(), alice.events()[-1]["text"]) == ([], "Odile no longer needs this test.")
    assert has(captain, dead=False)


def test_the_victim_of_a_hidden_foe_still_chooses_whether_to_reduce_the_damage(gm, alice, captain, raider):
    gm.ok("PATCH", f"pieces/{raider}/", {"hidden": True})
    gm.act("cortex.attack", actor=raider, target=captain, weapon="Knife", defence="innate", dice=[6, 4, 1], keep=False)
    assert "cortex.reduce_damage" in [answer["action"] for answer in alice.offers()[0]["actions"]]
    assert "Raider" not in str([alice.offers(), alice.events()[-1], alice.pieces()])


def test_a_table_may_have_the_first_dying_test_made_at_once(gm, play, has, captain):
    gm.house_rules("cortex", dying_test_at_once=True)
    play("damage", target=captain, amount=14, damage_type="lethal", dice=[2, 1])
    assert "against 7" in gm.act("cortex.pass_round", dice=[4, 2])["text"]
    assert has(captain, dead=True)


def test_the_victim_is_offered_the_fewest_points_that_spare_them_each_fate(gm, alice, incoming, captain):
    gm.edit(captain, stun=7, wounds=2)
    incoming(7)
    [offer] = alice.offers()
    assert "Seriously wounded, with a test to stay conscious" in offer["text"]
    assert [each["params"].get("points") for each in offer["actions"]][:2] == [2, 3]


def test_no_point_is_wasted_the_house_way(alice, incoming):
    assert (
        alice.refusal("cortex.reduce_damage", roll=incoming(2), points=3)
        == "409 points: That is more points than there is damage."
    )
