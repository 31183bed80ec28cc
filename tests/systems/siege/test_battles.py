"""A battle from its terrain to its rewards."""

import json

import pytest

from config.testing.seats import reason
from systems.siege.options import Options
from systems.siege.rules.battles.harm import losses_from
from systems.siege.rules.battles.marks import Mark, has_expired
from systems.siege.rules.battles.terrain import usual_quota


@pytest.fixture
def raiders(unit):
    return unit("Raiders")


@pytest.fixture
def start(gm, pikes, raiders):
    def make(**params):
        params = {"name": "Ford", "allies": [pikes], "foes": [raiders], "quota": 0, **params}
        return gm.act("siege.start_battle", **params)["result"]["piece"]

    return make


def reveal(gm, battle, squares):
    for unit, square in squares.items():
        gm.act("siege.deploy", battle=battle, unit=unit, square=square)
    for side in ("players", "gm"):
        gm.act("siege.seal_plan", battle=battle, side=side)
    return gm.sheet(battle)


def positions(sheet):
    return {counter["name"]: counter["square"] for counter in sheet["counters"]}


@pytest.mark.parametrize(("side", "quota"), [(5, 4), (8, 9)])
def test_a_larger_field_takes_more_terrain(gm, start, side, quota):
    assert gm.sheet(start(width=side, height=side, quota=None))["quota"] == quota


def test_a_field_is_at_most_twenty_squares_a_side_and_a_unit_fights_one_battle(gm, start, pikes, raiders):
    params = {"name": "Again", "allies": [pikes], "foes": [raiders]}
    assert gm.refusal("siege.start_battle", width=21, **params) == "422 width: The most allowed is 20."
    start(width=20, height=3)
    assert gm.refusal("siege.start_battle", **params) == "409 Pikes cannot be in two battles at once."


def test_players_and_gm_place_terrain_by_turns_up_to_the_quota(gm, alice, start):
    battle = start(quota=2)
    alice.act("siege.place_terrain", battle=battle, squares=["a1", "a2"])
    assert (
        alice.refusal("siege.place_terrain", battle=battle, squares=["c3"])
        == "403 That is for the other side to decide."
    )
    assert {gm.refusal("siege.place_terrain", battle=battle, squares=each) for each in (["a2"], ["f1"], [])} == {
        "422 squares: Pick one or more squares of the field that have no terrain yet."
    }
    gm.act("siege.place_terrain", battle=battle, squares=["c3"])
    assert gm.sheet(battle)["phase"] == "deployment"
    assert (
        alice.refusal("siege.place_terrain", battle=battle, squares=["d3"])
        == "409 Not at this point of the battle (Secret deployment)."
    )


def test_neither_side_nor_a_spectator_learns_anything_of_the_others_plan(
    gm, alice, bob, spectator, start, pikes, raiders
):
    battle = start()

    def known(seat):
        page = seat.pages().get(f"/c/{gm.campaign}/").text
        return json.dumps([seat.pieces(), seat.events()]), page[page.index("<main") : page.index("</main>")]

    before = known(gm), known(spectator)
    alice.act("siege.deploy", battle=battle, unit=pikes, square="b4")
    assert (known(gm), known(spectator)) == before
    assert bob.pieces("siege.plan")[0]["data"]["spots"] == [{"unit": pikes, "square": "b4"}]

    before = known(alice)
    gm.act("siege.deploy", battle=battle, unit=raiders, square="b4")
    assert known(alice) == before
    assert (
        alice.refusal("siege.deploy", battle=battle, unit=raiders, square="a1")
        == "403 unit: That is for whoever plays Raiders to decide."
    )


def test_one_player_seals_the_plan_for_all_and_may_take_it_back(alice, bob, start, pikes):
    battle = start()
    bob.act("siege.seal_plan", battle=battle, side="players")
    assert alice.refusal("siege.deploy", battle=battle, unit=pikes, square="a1") == "409 This side's plan is sealed."
    assert alice.refusal("siege.seal_plan", battle=battle, side="gm") == "403 That is for the other side to decide."
    alice.act("siege.seal_plan", battle=battle, side="players", sealed=False)
    alice.act("siege.deploy", battle=battle, unit=pikes, square="a1")


def test_the_reveal_lines_up_the_unplanned_and_shows_only_the_hidden_units_that_deploy(gm, alice, start, unit, raiders):
    ambush, reserve = unit("Ambush", hidden=True), unit("Zzyzx", hidden=True)
    battle = start(foes=[raiders, ambush, reserve])
    sheet = reveal(gm, battle, {ambush: "a3"})
    assert (sheet["phase"], positions(sheet)) == ("fighting", {"Pikes": "c5", "Raiders": "c1", "Ambush": "a3"})
    seen = json.dumps([alice.pieces(), alice.events()]) + alice.pages().get(f"/c/{gm.campaign}/").text
    assert [secret for secret in (reserve, "Zzyzx") if secret in seen] == []


def test_a_clash_is_settled_by_a_side_giving_way_or_by_a_coin(gm, alice, start, pikes, raiders):
    battle = start()
    assert reveal(gm, battle, {pikes: "c3", raiders: "c3"})["clashes"] == [[pikes, raiders]]
    assert alice.act("siege.toss", battle=battle, dice=[1])["result"] == {"loser": pikes}
    assert alice.refusal("siege.toss", battle=battle) == "409 There is no clash to toss for just now."
    assert (
        alice.refusal("siege.give_way", battle=battle, unit=pikes, square="d4")
        == "409 square: Choose a free square that is not next to an enemy."
    )
    alice.act("siege.give_way", battle=battle, unit=pikes, square="c5")
    assert gm.sheet(battle)["phase"] == "fighting"


@pytest.mark.parametrize(("surprised", "side"), [(False, "players"), (True, "gm")])
def test_the_players_go_first_unless_surprised(gm, start, surprised, side):
    assert reveal(gm, start(surprised=surprised), {})["turn"]["side"] == side


def test_each_hero_gives_one_order_then_the_gm_as_many_and_no_unit_gets_two(gm, alice, bob, fight, captain):
    battle = fight(
        {"a1": {}, "c1": {}}, {"a5": {}, "c5": {}, "e5": {}}, [captain, gm.add("siege.hero", "B", owner=bob)]
    )
    assert (
        bob.refusal("siege.move", actor=battle["a1"], square="a2")
        == "409 It is another player's turn to give the order."
    )
    assert bob.refusal("siege.end_turn", battle=battle.id) == "403 It is not your turn."
    alice.act("siege.move", actor=battle["a1"], square="a2")
    assert alice.refusal("siege.move", actor=battle["c1"], square="c2") == "409 Another unit has this turn's order."
    alice.act("siege.end_turn", battle=battle.id)
    assert (
        bob.refusal("siege.move", actor=battle["a1"], square="a3")
        == "409 This unit has already had its order this round."
    )
    assert battle.refusal("move", "a5", square="a4") == "409 It is the other side's turn."
    turns = []
    for _turn in range(3):
        battle.end_turn()
        turns.append((gm.sheet(battle.id)["round"], gm.sheet(battle.id)["turn"]["side"]))
    assert turns == [(1, "gm"), (1, "gm"), (2, "players")]


def test_a_unit_has_one_deed_and_one_ability_or_two_abilities_but_never_two_plain_attacks(fight):
    battle = fight({"a1": {"abilities": ["pincer"]}}, {"a2": {}})
    battle.hit("a1", "a2", 2)
    assert battle.refusal("attack", "a1", target=battle["a2"]) == "409 This unit has already done its deed this turn."
    battle.hit("a1", "a2", 2, 2, ability="pincer")
    battle.end_turn(2)
    for _ability in range(2):
        battle.hit("a1", "a2", 2, 2, ability="pincer")
    assert battle.refusal("deed", "a1", deed="Sing") == "409 This unit has already done its deed this turn."


def test_legal_moves_follow_pace_reach_and_obstacles(gm, alice, fight):
    wall = {"squares": ["b1", "b2"], "impassable": True}
    battle = fight({"a1": {"speciality": "cavalry", "tags": ["ranged"]}}, {"d1": {}, "e1": {}}, terrain=[wall])

    def ask(square):
        return alice.send("POST", "queries/siege.legal_moves/", {"params": {"unit": battle[square]}})

    assert ask("a1").json()["moves"] == ["a2", "a3", "b3"]
    assert [(each["square"], each["percent"]) for each in ask("a1").json()["openings"]] == [("d1", 75)]
    assert reason(ask("d1")) == "403 That depends on a sheet that you cannot see."
    assert battle.refusal("attack", "a1", target=battle["e1"]) == "409 target: That is out of reach."
    gm.house_rules("siege", ranged_reach=4, moves={"cavalry": 1})
    assert (ask("a1").json()["moves"], len(ask("a1").json()["openings"])) == (["a2"], 2)


def test_terrain_modifies_the_rolls_made_from_it_and_covers_whoever_stands_on_it(alice, fight):
    battle = fight(
        {"a1": {}}, {"a2": {}}, terrain=[{"squares": ["a1"], "modifier": 1}, {"squares": ["a2"], "cover": 3}]
    )
    assert alice.odds("siege.attack", actor=battle["a1"], target=battle["a2"])["success"] == "7/20"


def test_the_gm_moves_anything_anywhere_and_routs_a_side_by_taking_it_off(gm, fight):
    battle = fight({"a1": {}}, {"a2": {}})
    gm.act("siege.place", battle=battle.id, unit=battle["a1"], square="e5")
    assert (
        gm.refusal("siege.place", battle=battle.id, unit=battle["a2"], square="e5")
        == "409 square: A unit cannot stand there."
    )
    gm.act("siege.place", battle=battle.id, unit=battle["a2"])
    battle.end_turn()
    assert (gm.sheet(battle.id)["conclusion"], gm.sheet(battle.id)["winner"]) == ("rout", "players")


def test_a_side_that_retreats_loses(alice, fight):
    battle = fight({"a1": {}}, {"a2": {}})
    alice.act("siege.retreat", battle=battle.id)
    assert (alice.sheet(battle.id)["conclusion"], alice.sheet(battle.id)["winner"]) == ("retreat", "gm")


def test_survivors_gain_a_rank_and_the_army_one_ability_for_each_speciality_that_fought(gm, alice, fight, army):
    green = {"experience": "green", "army": army}
    battle = fight(
        {"a1": green, "b1": green, "c1": green | {"speciality": "navy", "damage": 2}}, {"a2": green | {"army": None}}
    )
    battle.hit("a1", "a2", 20)
    assert gm.sheet(battle.id)["conclusion"] == "destruction"
    gm.act("siege.reward", battle=battle.id)
    assert [gm.sheet(battle[each])["experience"] for each in ("a1", "c1", "a2")] == ["trained", "green", "green"]
    assert gm.refusal("siege.reward", battle=battle.id) == "409 This battle's ranks have already been granted."
    alice.act("siege.unlock", army=army, speciality="infantry", ability="square")
    assert gm.sheet(army)["lessons"] == ["navy"]


def test_a_won_sortie_gives_morale_and_its_losses_stay_with_the_siege(gm, besiege, pikes, raiders):
    siege = besiege(defenders={"units": [raiders]})
    battle = gm.act("siege.open_battle", siege=siege, occasion="sortie", quota=0, surprised=True)["result"]["piece"]
    reveal(gm, battle, {})
    gm.act("siege.place", battle=battle, unit=raiders, square="c4")
    gm.act("siege.attack", actor=raiders, target=pikes, dice=[11])
    gm.act("siege.end_battle", battle=battle, winner="gm")
    sheet = gm.sheet(siege)
    assert (sheet["defenders"]["morale"], sheet["camps"]["besiegers"]["roster"][0]["hit_points"]) == (10, 6)


def test_an_assault_needs_a_breach_and_takes_the_fortress_if_won(gm, besiege, raiders):
    siege = besiege(defenders={"units": [raiders]})
    assert gm.refusal("siege.open_battle", siege=siege, occasion="assault") == "409 An assault needs a breach."
    gm.edit(siege, walls=0)
    battle = gm.act("siege.open_battle", siege=siege, occasion="assault")["result"]["piece"]
    gm.act("siege.end_battle", battle=battle, winner="players", conclusion="rout")
    assert (gm.sheet(siege)["ending"], gm.sheet(siege)["fallen"]) == ("stormed", True)


def test_deleting_the_hero_or_the_unit_whose_turn_it_is_breaks_nothing(gm, alice, fight, captain):
    battle = fight({"a1": {}, "c1": {}}, {"e5": {}}, [captain])
    battle.act("move", "a1", square="a2")
    for piece in (captain, battle["a1"]):
        gm.ok("DELETE", f"pieces/{piece}/")
    assert alice.pages().get(f"/c/{gm.campaign}/").status_code == 200
    alice.act("siege.end_turn", battle=battle.id)
    assert gm.sheet(battle.id)["turn"]["side"] == "gm"


def test_a_reserve_takes_the_field_when_its_sides_last_unit_falls(gm, alice, start, unit, raiders):
    reserve = unit("Reserve", hidden=True)
    battle = start(foes=[raiders, reserve])
    reveal(gm, battle, {})
    gm.edit(raiders, damage=99)
    gm.act("siege.end_turn", battle=battle)
    assert (alice.sheet(battle)["phase"], positions(alice.sheet(battle))) == (
        "fighting",
        {"Pikes": "c5", "Reserve": "c1"},
    )
    gm.edit(reserve, damage=99)
    gm.act("siege.end_turn", battle=battle)
    assert gm.sheet(battle)["phase"] == "over"


def test_the_gms_order_to_another_unit_ends_the_last_one_while_orders_are_left(gm, bob, fight, captain):
    heroes = [captain, gm.add("siege.hero", "B", owner=bob)]
    battle = fight({"a1": {}}, {"a5": {}, "c5": {}, "e5": {}}, heroes)
    battle.end_turn(2)
    battle.act("move", "a5", square="a4")
    battle.act("move", "c5", square="c4")
    assert battle.refusal("move", "e5", square="e4") == "409 Another unit has this turn's order."
    battle.end_turn()
    assert gm.sheet(battle.id)["round"] == 2


def test_ships_keep_to_the_water_even_where_others_cannot_wade(gm, fight):
    river = {"kind": "water", "squares": ["b1", "b2", "b3"], "impassable": True}
    battle = fight({"b1": {"speciality": "navy"}, "a1": {}}, {"e5": {}}, terrain=[river])
    assert battle.refusal("move", "a1", square="b2") == "409 square: The unit cannot get there."
    assert battle.refusal("move", "b1", square="c1") == "409 square: The unit cannot get there."
    battle.act("move", "b1", square="b2")


def test_a_field_with_no_water_on_it_is_open_sea_to_a_ship(fight):
    battle = fight({"a1": {"speciality": "navy"}}, {"e5": {}}, terrain=[{"kind": "hill", "squares": ["b1"]}])
    assert battle.refusal("move", "a1", square="b1") == "409 square: The unit cannot get there."
    battle.act("move", "a1", square="a2")


def test_a_ship_deploys_and_lines_up_on_water(gm, start, unit):
    galley = unit("Galley", speciality="navy")
    battle = start(foes=[galley], quota=1)
    gm.act("siege.place_terrain", battle=battle, kind="water", squares=["a2"], impassable=True)
    assert (
        gm.refusal("siege.deploy", battle=battle, unit=galley, square="c1") == "409 square: A unit cannot stand there."
    )
    assert positions(reveal(gm, battle, {}))["Galley"] == "a2"


def test_a_battle_says_whom_it_waits_for(gm, alice, bob, spectator, start, captain):
    battle = start(quota=2, heroes=[captain])

    def awaited():
        found = [seat.sheet(battle)["awaited"] for seat in (gm, alice, bob, spectator)]
        assert [seat.ok("GET", "")["waiting"] for seat in (gm, alice, bob, spectator)] == found
        return found

    assert awaited() == [False, True, True, False]
    alice.act("siege.place_terrain", battle=battle, squares=["a3"])
    assert awaited() == [True, False, False, False]
    gm.act("siege.begin_deployment", battle=battle)
    gm.act("siege.seal_plan", battle=battle, side="gm")
    assert awaited() == [False, True, True, False]
    alice.act("siege.seal_plan", battle=battle, side="players")
    assert awaited() == [False, True, False, False]


@pytest.mark.parametrize(("width", "height", "quota"), [(6, 6, 4), (3, 12, 4), (6, 7, 9)])
def test_a_battle_is_minor_up_to_thirty_six_squares(width, height, quota):
    assert usual_quota(width, height, Options()) == quota


@pytest.mark.parametrize(("damage", "lost"), [(2, (2, 0, 0)), (5, (3, 2, 0)), (7, (3, 3, 1)), (20, (3, 3, 4))])
def test_damage_takes_a_fortifications_points_then_a_formations_then_the_units(damage, lost):
    assert losses_from(damage, shelter=3, guard=3, hit_points=4) == lost


@pytest.mark.parametrize(
    ("mark", "expired"),
    [(Mark.BRACED, [False, True, True]), (Mark.SHIELDED, [False, False, True]), (Mark.ORDERLY, [False] * 3)],
)
def test_a_mark_lasts_its_sides_turns_the_enemys_too_or_the_battle(mark, expired):
    assert [has_expired(mark, halves, Options()) for halves in range(3)] == expired
