import pytest

from config.testing.seats import reason
from systems.siege.options import Options
from systems.siege.rules.armies.harm import strength_of
from systems.siege.rules.armies.recruiting import payment_of
from systems.siege.rules.armies.training import after_rank
from systems.siege.rules.armies.units import Experience
from systems.siege.sheets.armies.forces import Unit


@pytest.mark.parametrize(
    ("data", "attack", "hit_points", "cost"),
    [
        ({}, 1, 2, 5),
        ({"speciality": "cavalry", "experience": "trained", "tags": ["heavy", "good_equipment"]}, 5, 6, 11),
        ({"speciality": "engineers", "tags": ["Sworn to the duke"]}, 1, 2, 9),
        ({"speciality": "navy", "experience": "veteran", "tags": ["improved_equipment"]}, 6, 15, 18),
    ],
)
def test_speciality_experience_and_tags_give_attack_hit_points_and_cost(data, attack, hit_points, cost):
    unit = Unit(**data)
    assert (unit.attack, unit.max_hit_points, unit.price.total) == (attack, hit_points, cost)


@pytest.mark.parametrize(
    ("experience", "tags", "error"),
    [
        ("green", ["heavy", "ranged"], "the limit is 1"),
        ("trained", ["heavy", "ranged", "galley", "loyal"], "the limit is 3"),
        ("veteran", ["good_equipment", "improved_equipment"], "not both"),
        ("veteran", ["heavy", "heavy"], "the same tag twice"),
    ],
)
def test_too_many_tags_or_both_grades_of_equipment_are_refused(gm, experience, tags, error):
    refusal = gm.refusal("table.create", kind="siege.unit", name="Levy", data={"experience": experience, "tags": tags})
    assert refusal.startswith("422 data.tags")
    assert error in refusal


def test_light_ranged_and_galley_each_give_an_ability(gm, unit):
    made = unit(tags=["light", "ranged", "galley"])
    assert gm.sheet(made)["all_abilities"] == ["ramming", "covering_fire", "skirmish"]


def test_a_tag_is_added_by_its_name_or_invented_up_to_the_limit(gm, unit):
    made = unit(experience="trained")
    for tag in ("heavy", "Good Equipment", "Loyal"):
        gm.act("siege.add_tag", unit=made, tag=tag)
    assert gm.sheet(made)["tags"] == ["heavy", "good_equipment", "Loyal"]
    assert (
        gm.refusal("siege.add_tag", unit=made, tag="Tall")
        == "422 tag: Too many tags: at this experience, the limit is 3."
    )


def test_heroes_pool_points_to_raise_a_band_and_make_it_a_unit(gm, alice, bob, captain, army):
    doctor = gm.add("siege.hero", "Anselme", owner=bob, role="doctor")
    band = alice.act("siege.raise_band", actor=captain, army=army, name="Riders")["result"]["piece"]
    assert bob.edit(band, speciality="cavalry", experience="trained")["derived"]["cost"] == 9
    assert (
        alice.refusal("siege.enlist", actor=captain, band=band)
        == "409 It costs 9 adventure points, and you are 2 short."
    )

    bob.act("siege.contribute", actor=doctor, army=army, points=4)
    made = alice.act("siege.enlist", actor=captain, band=band)["result"]["piece"]
    assert [gm.sheet(hero)["adventure_points"] for hero in (captain, doctor)] == [2, 6]
    assert (gm.sheet(army)["chest"], gm.sheet(army)["units"], gm.pieces("siege.band")) == (0, [made], [])
    assert bob.sheet(made)["hit_points"] == 4


def test_a_hero_pools_only_points_of_their_own(alice, bob, captain, army):
    assert (
        bob.refusal("siege.contribute", actor=captain, army=army)
        == "403 actor: That is for whoever plays Aude to decide."
    )
    assert (
        alice.refusal("siege.contribute", actor=captain, army=army, points=11)
        == "409 points: Aude does not have that many points."
    )


def test_only_a_fighter_raises_troops_unless_the_house_rule_is_off(gm, army):
    params = {"actor": gm.add("siege.hero", "Perrine", role="spy"), "army": army, "name": "Thieves"}
    assert (
        gm.refusal("siege.raise_band", **params)
        == "409 actor: Only a Fighter raises troops. Other heroes can pool their points."
    )
    gm.house_rules("siege", only_fighters_recruit=False)
    assert gm.act("siege.raise_band", **params)["result"]["cost"] == 3


def test_an_unlocked_ability_reaches_every_unit_of_the_speciality_present_and_future(gm, unit, army, pikes):
    gm.act("siege.unlock", army=army, speciality="infantry", ability="square")
    others = unit(army=army), unit(army=army, speciality="cavalry"), unit()
    assert [gm.sheet(each)["all_abilities"] for each in (pikes, *others)] == [["square"], ["square"], [], []]
    assert (
        gm.refusal("siege.unlock", army=army, speciality="infantry", ability="square")
        == "409 ability: This ability is already unlocked."
    )


def test_a_player_unlocks_an_ability_in_place_of_their_heros_once_a_game_night(gm, alice, captain, army):
    params = {"army": army, "speciality": "cavalry"}
    assert (
        alice.refusal("siege.unlock", ability="charge", **params)
        == "409 This speciality has earned no ability in battle. A hero can give up their own."
    )
    alice.act("siege.unlock", ability="charge", hero=captain, **params)
    assert (
        alice.refusal("siege.unlock", ability="wedge", hero=captain, **params)
        == "409 hero: Aude has already given up tonight's ability."
    )
    gm.act("table.start_night")
    alice.act("siege.unlock", ability="wedge", hero=captain, **params)
    assert gm.sheet(army)["abilities"]["cavalry"] == ["charge", "wedge"]


def test_the_gm_may_give_abilities_prerequisites(gm, army):
    refused = gm.send("PATCH", "", {"options": {"siege": {"prerequisites": "Wedge: Cheese"}}})
    assert reason(refused) == (
        "422 options.siege.prerequisites: “Wedge: Cheese” should be an ability, a colon, then the abilities it needs."
    )
    gm.house_rules("siege", prerequisites="Wedge: charge")
    assert (
        gm.refusal("siege.unlock", army=army, speciality="cavalry", ability="wedge")
        == "409 ability: Unlock this first: Charge."
    )
    for ability in ("charge", "wedge"):
        gm.act("siege.unlock", army=army, speciality="cavalry", ability=ability)


def test_one_rank_trains_a_unit_and_two_more_make_it_veteran_with_its_damage_kept(gm, alice, unit):
    levy = unit(experience="green", damage=1, allied=True)
    assert alice.refusal("siege.promote", unit=levy) == "403 Only the GM can do this."
    reached = [gm.act("siege.promote", unit=levy)["result"]["experience"] for _rank in range(4)]
    assert reached == ["trained", "trained", "veteran", "veteran"]
    assert gm.sheet(levy)["hit_points"] == 9


def test_players_see_only_the_condition_of_a_quick_enemy_unit(gm, alice, army):
    foe = gm.act("siege.quick_unit", name="Guard", experience="veteran")["result"]["piece"]
    friend = gm.act("siege.quick_unit", name="Militia", army=army)["result"]["piece"]
    assert alice.sheet(foe) == {"condition": "whole"}
    assert alice.sheet(friend)["attack"] == 2


@pytest.mark.parametrize(
    "change",
    [{"experience": "trained"}, {"speciality": "navy"}, {"tags": ["heavy"]}, {"abilities": ["charge"]}, {"ranks": 1}],
)
def test_only_the_gm_changes_by_hand_what_a_unit_pays_for_or_earns(alice, pikes, change):
    [name] = change
    assert reason(alice.send("PATCH", f"pieces/{pikes}/", {"data": change})) == f"403 {name}: Only the GM can set this."


def test_players_rename_their_unit_and_keep_its_hit_points_but_do_not_tag_it(alice, pikes):
    alice.ok("PATCH", f"pieces/{pikes}/", {"name": "Thorns", "data": {"damage": 2}})
    assert (
        alice.refusal("siege.add_tag", unit=pikes, tag="improved equipment")
        == "403 A unit's tags change only through the story: ask the GM."
    )


def test_a_quick_unit_takes_tags_within_its_limit(gm):
    params = {"name": "Archers", "tags": ["ranged", "light"]}
    assert (
        gm.refusal("siege.quick_unit", experience="green", **params)
        == "422 tags: Too many tags: at this experience, the limit is 1."
    )
    made = gm.act("siege.quick_unit", **params)["result"]["piece"]
    assert gm.sheet(made)["all_abilities"] == ["covering_fire", "skirmish"]


@pytest.mark.parametrize(("chest", "paid"), [(0, (0, 5)), (3, (3, 2)), (9, (5, 0))])
def test_the_war_chest_pays_before_the_hero(chest, paid):
    assert payment_of(5, chest) == paid


@pytest.mark.parametrize(
    ("experience", "ranks", "after"),
    [("green", 0, ("trained", 0)), ("trained", 0, ("trained", 1)), ("trained", 1, ("veteran", 0))],
)
def test_a_rank_promotes_a_unit_once_it_has_enough(experience, ranks, after):
    assert after_rank(Experience(experience), ranks, Options()) == after


@pytest.mark.parametrize(("left", "strength"), [(10, "whole"), (5, "worn"), (4, "battered"), (0, "destroyed")])
def test_a_unit_is_battered_under_half_its_hit_points(left, strength):
    assert strength_of(left, 10, Options()) == strength
