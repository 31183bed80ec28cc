"""The 24 abilities. Unless told otherwise, a unit is a veteran: attack 4, 10 hit points."""

import pytest

from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.abilities import ability_works
from systems.siege.rules.battles.attacks import attack_damage
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.rolls import Outcome

GATE = {"kind": "gate", "squares": ["c2"], "hit_points": 9, "impassable": True}


def knows(*abilities, **data):
    return {"abilities": list(abilities), **data}


@pytest.mark.parametrize(("face", "damage"), [(1, 0), (5, 0), (6, 4), (11, 4), (20, 8)])
def test_an_attack_deals_the_units_attack_from_a_partial_success_and_twice_on_a_triumph(gm, unit, face, damage):
    target = unit()
    assert gm.act("siege.attack", actor=unit(), target=target, dice=[face])["result"]["damage"] == damage
    assert gm.sheet(target)["hit_points"] == 10 - damage


def test_an_ability_that_the_unit_lacks_or_that_is_no_attack_is_refused(gm, unit):
    params = {"actor": unit(abilities=["square"]), "target": unit()}
    assert (
        gm.refusal("siege.attack", ability="charge", **params)
        == "409 ability: Unit cannot use “Charge”, which has not been unlocked."
    )
    assert gm.refusal("siege.attack", ability="square", **params) == "422 ability: This ability is not an attack."


def test_boarding_is_a_success_from_eight(gm, unit):
    odds = gm.odds("siege.attack", actor=unit(abilities=["boarding"]), target=unit(), ability="boarding")
    assert odds == {"triumph": "1/20", "success": "3/5", "partial": "1/10", "failure": "1/5", "catastrophe": "1/20"}


def test_ramming_adds_two_against_a_ship_alone(gm, unit):
    params = {"actor": unit(tags=["galley"]), "ability": "ramming", "dice": [11]}
    dealt = [gm.act("siege.attack", target=unit(speciality=each), **params) for each in ("navy", "infantry")]
    assert [event["result"]["damage"] for event in dealt] == [6, 4]


def test_a_pincer_keeps_the_better_of_two_dice(fight):
    assert fight({"a1": knows("pincer")}, {"a2": {}}).hit("a1", "a2", 1, 11, ability="pincer") == 4


def test_a_charge_moves_adds_two_and_exposes_the_unit_to_shots_until_its_next_turn(fight):
    battle = fight({"a1": knows("charge", speciality="cavalry")}, {"a4": {}, "c4": {"tags": ["ranged"]}})
    assert battle.hit("a1", "a4", 11, ability="charge") == 6
    assert battle.counter("a1")["square"] == "a3"
    battle.end_turn()
    assert battle.hit("c4", "a1", 2, 11) == 4
    battle.end_turn(2)
    assert battle.hit("c4", "a1", 2) == 0


def test_a_charges_odds_are_those_of_the_square_where_it_ends(gm, fight):
    battle = fight({"a1": knows("charge")}, {"a3": {}}, terrain=[{"squares": ["b2"], "modifier": 5}])
    params = {"actor": battle["a1"], "target": battle["a3"], "ability": "charge"}
    assert [gm.odds("siege.attack", via=via, **params)["success"] for via in ("a2", "b2")] == ["9/20", "7/10"]


def test_a_wedge_adds_one_to_a_charge(fight):
    battle = fight({"a1": knows("charge", "wedge")}, {"a3": {}})
    battle.act("use_ability", "a1", ability="wedge")
    assert battle.hit("a1", "a3", 11, ability="charge") == 7


def test_bracing_gives_two_damage_this_turn_to_units_just_charged_on_a_full_success(gm, fight):
    battle = fight({"a1": knows("charge")}, {"a3": knows("brace"), "e5": {}})
    battle.hit("a1", "a3", 2, ability="charge")
    battle.end_turn()
    assert (
        battle.refusal("try_ability", "a3", ability="brace", targets=[battle["e5"]])
        == "409 targets: Designate a unit that this ability can apply to."
    )
    partial = gm.act("siege.try_ability", actor=battle["a3"], ability="brace", dice=[10])
    assert battle.counter("a3")["marks"] == ["charged"]
    gm.undo(partial)
    battle.act("try_ability", "a3", 11, ability="brace")
    assert battle.hit("a3", "a1", 11) == 6
    battle.end_turn()
    assert battle.counter("a3")["marks"] == []


def test_cavalry_rides_to_the_rescue_with_no_roll_nor_turn_once_a_game_night(gm, fight):
    riders = knows("to_the_rescue", speciality="cavalry")
    battle = fight({"a1": {}, "e5": riders, "e4": riders}, {"a2": {}, "e1": {}})
    battle.end_turn()
    assert (
        battle.refusal("attack", "e5", target=battle["e1"], ability="to_the_rescue")
        == "409 target: That unit is not in contact with an ally."
    )
    assert battle.hit("e5", "a2", ability="to_the_rescue") == 4
    assert battle.counter("e5")["square"] in ("b2", "b3")
    assert (
        battle.refusal("attack", "e4", target=battle["a2"], ability="to_the_rescue")
        == "409 ability: This army's cavalry has already ridden to the rescue tonight."
    )
    gm.act("table.start_night")
    assert battle.hit("e4", "a2", ability="to_the_rescue") == 4


def test_a_square_doubles_hit_points_and_forbids_attacks_until_it_is_broken(fight):
    battle = fight({"a1": knows("square", damage=7)}, {"a2": {}})
    battle.act("use_ability", "a1", ability="square")
    assert battle.refusal("attack", "a1", target=battle["a2"]) == "409 A unit in a square cannot attack."
    battle.end_turn()
    battle.hit("a2", "a1", 11)
    battle.end_turn()
    battle.act("break_formation", "a1")
    assert (battle.counter("a1")["hit_points"], battle.hit("a1", "a2", 11)) == (2, 4)


def test_a_phalanx_gives_three_points_that_vanish_with_it(fight):
    battle = fight({"a1": knows("phalanx", "wedge")}, {"a2": {}})
    battle.act("use_ability", "a1", ability="phalanx")
    assert battle.counter("a1")["temporary_hit_points"] == 3
    assert battle.refusal("use_ability", "a1", ability="phalanx") == "409 This would not change the unit's formation."
    battle.act("use_ability", "a1", ability="wedge")
    assert (battle.counter("a1")["temporary_hit_points"], battle.counter("a1")["hit_points"]) == (0, 10)


def test_skirmishers_take_one_less_from_shots_alone(fight):
    battle = fight({"a1": {"tags": ["light"]}}, {"a2": {}, "a4": {"tags": ["ranged"]}})
    battle.act("use_ability", "a1", ability="skirmish")
    battle.end_turn()
    assert battle.hit("a4", "a1", 11) == 3
    battle.end_turn(2)
    assert battle.hit("a2", "a1", 11) == 4


def test_a_shield_wall_fails_attacks_up_to_ten_for_a_turn(fight):
    battle = fight({"a1": knows("shield_wall")}, {"a2": {}})
    battle.act("use_ability", "a1", ability="shield_wall")
    battle.end_turn()
    assert battle.hit("a2", "a1", 10) == 0
    battle.end_turn(2)
    assert battle.hit("a2", "a1", 10) == 4


def test_a_field_fortification_gives_three_points_to_neighbours_that_stay_behind_it(fight):
    battle = fight({"a1": knows("field_fortification"), "b1": {}, "e5": {}}, {"a2": {}})
    params = {"ability": "field_fortification"}
    assert (
        battle.refusal("use_ability", "a1", targets=[battle["e5"]], **params)
        == "409 targets: Designate a unit that this ability can apply to."
    )
    battle.act("use_ability", "a1", targets=[battle["a1"], battle["b1"]], **params)
    battle.act("move", "a1", square="b2")
    battle.end_turn()
    battle.hit("a2", "b1", 11)
    assert (battle.counter("a1")["temporary_hit_points"], battle.counter("b1")["hit_points"]) == (0, 9)


def test_a_rally_shields_a_unit_under_half_strength_which_skips_its_next_attack(fight):
    battle = fight({"a1": knows("rally", damage=5), "b1": {"damage": 6}}, {"a2": {}})
    assert (
        battle.refusal("try_ability", "a1", ability="rally")
        == "409 targets: Designate a unit that this ability can apply to."
    )
    battle.act("try_ability", "a1", 11, ability="rally", targets=[battle["b1"]])
    battle.end_turn()
    assert battle.hit("a2", "b1", 20) == 0
    battle.end_turn()
    assert (
        battle.refusal("attack", "b1", target=battle["a2"])
        == "409 A unit that is regrouping or falling back cannot attack."
    )
    battle.act("move", "b1", square="b2")
    battle.end_turn(2)
    assert battle.hit("b1", "a2", 11) == 4


@pytest.mark.parametrize(("face", "damage"), [(5, 4), (6, 0)])
def test_an_orderly_retreat_spares_its_units_from_a_partial_success(fight, face, damage):
    battle = fight({"a1": knows("orderly_retreat")}, {"a2": {}})
    battle.act("try_ability", "a1", face, ability="orderly_retreat")
    battle.end_turn()
    assert battle.hit("a2", "a1", 11) == damage


def test_covering_fire_gives_an_ally_one_more_square_on_its_next_order(fight):
    battle = fight({"a1": {"tags": ["ranged"]}, "c1": {}}, {"a5": {}})
    battle.act("use_ability", "a1", ability="covering_fire", targets=[battle["c1"]])
    battle.end_turn(2)
    battle.act("move", "c1", square="c3")
    battle.end_turn(2)
    assert battle.refusal("move", "c1", square="c5") == "409 square: The unit cannot get there."


def test_camouflage_rolls_at_plus_three_and_hides_the_unit_until_it_attacks(fight):
    battle = fight({"a1": knows("camouflage")}, {"a2": {}})
    assert battle.act("try_ability", "a1", 8, ability="camouflage")["outcome"] == "success"
    battle.end_turn()
    assert battle.hit("a2", "a1", 20, 2) == 0
    battle.end_turn()
    battle.hit("a1", "a2", 2)
    assert battle.counter("a1")["marks"] == []


@pytest.mark.parametrize(
    ("ability", "dice", "mark"),
    [
        ("fifth_column", [11], "infiltrated"),
        ("keep_order", [11], "orderly"),
        ("live_off_the_land", [2, 11], "provisioned"),
    ],
)
def test_an_ability_with_no_figure_is_a_roll_that_leaves_a_marker(fight, ability, dice, mark):
    battle = fight({"a1": knows(ability)}, {"e5": {}})
    battle.act("try_ability", "a1", *dice, ability=ability)
    assert battle.counter("a1")["marks"] == [mark]


def test_a_scorpion_adds_one_against_a_unit_that_has_not_moved(fight):
    battle = fight({"a1": knows("scorpion")}, {"a4": {}})
    assert battle.hit("a1", "a4", 11, ability="scorpion") == 5
    battle.end_turn()
    battle.act("move", "a4", square="a3")
    battle.end_turn()
    assert battle.hit("a1", "a4", 11, ability="scorpion") == 4


@pytest.mark.parametrize(
    ("ability", "kind", "damage"),
    [("battering_ram", "gate", 6), ("battering_ram", "wall", 4), ("catapult", "wall", 6), ("trebuchet", "wall", 7)],
)
def test_an_engine_adds_its_bonus_against_a_fixed_target(fight, ability, kind, damage):
    battle = fight({"c1": knows(ability)}, {"e5": {}}, terrain=[GATE | {"kind": kind}])
    assert battle.act("demolish", "c1", 11, square="c2", ability=ability)["damage"] == damage


def test_a_sap_gives_engines_two_on_the_roll_until_the_cover_is_destroyed(gm, fight):
    battle = fight({"c1": knows("sap", "catapult")}, {"e5": {}}, terrain=[GATE | {"hit_points": 6}])
    battle.act("use_ability", "c1", ability="sap", square="c2")
    assert battle.act("demolish", "c1", 4, square="c2", ability="catapult")["damage"] == 6
    assert gm.sheet(battle.id)["terrain"] == []


def test_a_unit_cannot_leave_its_square_attack_and_form_it_again_in_one_turn(fight):
    battle = fight({"a1": knows("square")}, {"a2": {}})
    battle.act("use_ability", "a1", ability="square")
    battle.end_turn(2)
    battle.act("break_formation", "a1")
    battle.hit("a1", "a2", 11)
    assert battle.refusal("use_ability", "a1", ability="square") == "409 This unit has already done its deed this turn."


@pytest.mark.parametrize(
    ("ability", "damage"), [(None, 6), (Ability.CHARGE, 9), (Ability.SCORPION, 7), (Ability.TO_THE_RESCUE, 4)]
)
def test_bonuses_add_up_except_on_a_rescue(ability, damage):
    terms = attack_damage(4, ability, Speciality.INFANTRY, Options(), formation=Ability.WEDGE, marks=[Mark.BRACED])
    assert terms.total == damage


@pytest.mark.parametrize(
    ("ability", "worst"), [(Ability.RALLY, "success"), (Ability.BRACE, "success"), (Ability.ORDERLY_RETREAT, "partial")]
)
def test_only_rallying_and_bracing_need_a_full_success(ability, worst):
    assert [outcome for outcome in Outcome if ability_works(ability, outcome, Options())][-1] == worst
