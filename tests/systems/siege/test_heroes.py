"""Heroes in a battle, and their eight powers. Each hero is with the players' first unit."""

import pytest


@pytest.fixture
def hero(gm, alice):
    return lambda role, **data: gm.add("siege.hero", "Hero", owner=alice, role=role, **data)


def test_a_doctor_undoes_one_attack_even_the_last_units_destruction(gm, alice, fight, hero):
    doctor = hero("doctor")
    battle = fight({"a1": {"damage": 7}}, {"a2": {}}, [doctor])
    assert alice.refusal("siege.use_power", actor=doctor) == "409 The unit has not just been hit."
    battle.end_turn()
    battle.hit("a2", "a1", 11)
    assert "undo the unit" in alice.pages().get(f"/c/{gm.campaign}/").text
    alice.act("siege.use_power", actor=doctor)
    assert battle.counter("a1")["hit_points"] == 3
    battle.end_turn(2)
    battle.hit("a2", "a1", 11)
    assert gm.sheet(battle.id)["winner"] == "gm"


@pytest.mark.parametrize(("face", "outcome"), [(1, "catastrophe"), (2, "partial"), (6, "success"), (19, "success")])
def test_a_spy_raises_the_outcome_of_hidden_manoeuvres(gm, fight, hero, face, outcome):
    battle = fight({"a1": {}}, {"a2": {}}, [hero("spy")])
    assert gm.odds("siege.deed", actor=battle["a1"], deed="Dig")["failure"] == "1/5"
    assert battle.act("deed", "a1", face, deed="Feint", hidden=True)["outcome"] == outcome


def test_a_ranger_makes_one_attack_from_terrain_succeed(alice, fight, hero):
    ranger = hero("ranger")
    battle = fight({"a1": {}}, {"a2": {}}, [ranger], terrain=[{"squares": ["b1"]}])
    assert alice.refusal("siege.use_power", actor=ranger) == "409 The unit must stand on a terrain feature."
    battle.act("move", "a1", square="b1")
    battle.end_turn(2)
    alice.act("siege.use_power", actor=ranger)
    assert battle.hit("a1", "a2") == 4
    assert (battle.counter("a1")["marks"], alice.refusal("siege.use_power", actor=ranger)) == (
        [],
        "409 Hero has already used their power in this battle.",
    )


def test_a_fighter_keeps_every_enemy_unit_off_for_a_turn(alice, fight, captain):
    battle = fight({"a1": {}}, {"a2": {}}, [captain])
    alice.act("siege.use_power", actor=captain)
    battle.end_turn()
    assert battle.refusal("attack", "a2", target=battle["a1"]) == "409 target: No unit dares attack that one this turn."
    battle.end_turn(2)
    assert battle.hit("a2", "a1", 11) == 4


def test_a_magician_holds_an_enemy_in_the_wrong_formation_for_a_turn(alice, fight, hero):
    magician = hero("magician")
    battle = fight({"a1": {}}, {"e5": {"abilities": ["square"]}}, [magician])
    alice.act("siege.use_power", actor=magician, target=battle["e5"])
    battle.end_turn()
    assert (
        battle.refusal("use_ability", "e5", ability="square")
        == "409 This unit believes its formation is the right one."
    )
    battle.end_turn()
    assert battle.counter("e5")["marks"] == []


def test_an_invoker_grants_a_charge_that_takes_no_deed_and_no_training(alice, fight, hero):
    invoker = hero("invoker")
    battle = fight({"a1": {}}, {"a3": {}}, [invoker])
    alice.act("siege.use_power", actor=invoker)
    assert battle.hit("a1", "a3", 11, ability="charge") == 6
    assert (
        battle.refusal("attack", "a1", target=battle["a3"], ability="charge")
        == "409 ability: Unit a1 cannot use “Charge”, which has not been unlocked."
    )
    assert battle.hit("a1", "a3", 2) == 0


def test_a_naturalists_unit_ignores_bad_weather(gm, fight, hero):
    battle = fight({"a1": {}, "b1": {}}, {"a2": {}}, [hero("naturalist")], weather=3)
    odds = [gm.odds("siege.attack", actor=battle[square], target=battle["a2"]) for square in ("a1", "b1")]
    assert [each["success"] for each in odds] == ["9/20", "3/10"]


def test_a_wizards_unit_acts_twice(alice, fight, hero):
    wizard = hero("wizard")
    battle = fight({"a1": {}}, {"a2": {}}, [wizard])
    alice.act("siege.use_power", actor=wizard)
    assert [battle.hit("a1", "a2", 11) for _attack in range(2)] == [4, 4]
    assert battle.refusal("attack", "a1", target=battle["a2"]) == "409 This unit has already done its deed this turn."


def test_a_hero_has_one_move_and_one_deed_which_may_be_their_dragons(alice, fight, hero):
    rider = hero("wizard", dragon={"name": "Cinder", "attack": 5})
    battle = fight({"a1": {}, "b1": {}}, {"e5": {}}, [rider])
    alice.act("siege.join_unit", actor=rider, unit=battle["b1"])
    assert alice.refusal("siege.join_unit", actor=rider, unit=battle["a1"]) == "409 Hero has already moved this turn."
    struck = alice.act("siege.hero_deed", actor=rider, target=battle["e5"], dragon=True, dice=[11])
    assert struck["result"]["damage"] == 5
    assert alice.refusal("siege.hero_deed", actor=rider, deed="Shout") == "409 Hero has already acted this turn."
    battle.act("move", "a1", square="a2")


def test_a_hero_acts_before_or_after_the_unit_never_in_between(alice, fight, captain):
    battle = fight({"a1": {"abilities": ["wedge"]}}, {"a3": {}}, [captain])
    battle.act("move", "a1", square="a2")
    assert alice.refusal("siege.hero_deed", actor=captain, dragon=True) == "409 dragon: Aude has no dragon able to act."
    assert alice.act("siege.hero_deed", actor=captain, target=battle["a3"], dice=[11])["result"]["damage"] == 2
    assert battle.refusal("use_ability", "a1", ability="wedge") == "409 This unit has already done its deed this turn."


def test_a_shield_wall_holds_against_a_hero_too(alice, fight, captain):
    battle = fight({"a1": {}}, {"a2": {"abilities": ["shield_wall"]}}, [captain])
    battle.end_turn()
    battle.act("use_ability", "a2", ability="shield_wall")
    battle.end_turn()
    strike = {"actor": captain, "target": battle["a2"]}
    assert alice.odds("siege.hero_deed", **strike)["failure"] == "9/20"
    assert alice.act("siege.hero_deed", dice=[8], **strike)["result"]["damage"] == 0


@pytest.mark.parametrize(("ranged", "near", "far"), [(False, "b2", "c3"), (True, "d4", "e5")])
def test_a_hero_strikes_from_their_units_square(alice, fight, hero, ranged, near, far):
    striker = hero("fighter", ranged=ranged)
    battle = fight({"a1": {}}, {near: {}, far: {}}, [striker])
    assert (
        alice.refusal("siege.hero_deed", actor=striker, target=battle[far])
        == "409 target: Choose an enemy within reach of the hero's unit."
    )
    assert alice.act("siege.hero_deed", actor=striker, target=battle[near], dice=[11])["result"]["damage"] == 2


def test_a_hero_with_no_unit_strikes_nobody_unless_the_gm_judges_reach(gm, alice, fight, captain):
    battle = fight({"a1": {}}, {"a2": {}}, [captain])
    alice.act("siege.join_unit", actor=captain)
    assert (
        alice.refusal("siege.hero_deed", actor=captain, target=battle["a2"])
        == "409 target: Choose an enemy within reach of the hero's unit."
    )
    gm.house_rules("siege", heroes_need_reach=False)
    alice.act("siege.hero_deed", actor=captain, target=battle["a2"], dice=[11])


def test_a_unit_singles_out_a_hero_or_their_dragon_in_a_unit_within_its_reach(gm, alice, fight, hero):
    rider = hero("wizard", dragon={"name": "Cinder"})
    battle = fight({"a1": {}}, {"a2": {}, "e5": {}}, [rider])
    battle.end_turn()
    assert battle.refusal("single_out", "e5", target=rider) == "409 target: That is out of reach."
    assert battle.act("single_out", "a2", 11, target=rider, dragon=True)["damage"] == 4
    assert battle.refusal("single_out", "a2", target=rider) == "409 This unit has already done its deed this turn."
    battle.end_turn(2)
    battle.act("single_out", "a2", 20, target=rider)
    sheet = alice.sheet(rider)
    assert (sheet["hit_points"], sheet["dragon"]["hit_points"], battle.counter("a1")["hit_points"]) == (2, 6, 10)


def test_a_hero_fells_a_major_character_who_then_lends_no_power(gm, alice, fight, captain):
    villain = gm.add("siege.hero", "Baron", role="naturalist", hit_points=2)
    battle = fight({"a1": {}}, {"a2": {}}, [captain], weather=3)
    gm.act("siege.reinforce", battle=battle.id, heroes=[villain])
    assert (
        alice.refusal("siege.hero_deed", actor=captain, target=villain)
        == "409 target: Choose an enemy within reach of the hero's unit."
    )
    battle.end_turn()
    gm.act("siege.join_unit", actor=villain, unit=battle["a2"])
    battle.end_turn()
    alice.act("siege.hero_deed", actor=captain, target=villain, dice=[11])
    assert alice.sheet(villain) == {"condition": "down"}
    assert gm.odds("siege.attack", actor=battle["a2"], target=battle["a1"])["success"] == "3/10"


def test_a_wizard_who_strikes_after_using_the_power_does_not_waste_it(alice, fight, hero):
    wizard = hero("wizard")
    battle = fight({"a1": {}}, {"a2": {}}, [wizard])
    alice.act("siege.use_power", actor=wizard)
    alice.act("siege.hero_deed", actor=wizard, deed="Shout", dice=[11])
    assert battle.hit("a1", "a2", 11) == 4
    alice.act("siege.join_unit", actor=wizard, unit=battle["a1"])
    assert battle.refusal("attack", "a1", target=battle["a2"]) == "409 This unit has already done its deed this turn."
