"""In a battle: whose choice each is, what is offered, and what can be taken back."""

import pytest

from config.testing.seats import reason
from tests.systems.siege.reading import dialog, question, table_page


def marked(gm, battle, square, mark):
    troops = gm.sheet(battle.id)["troops"]
    marker = {"markers": [{"mark": mark, "half": 0, "step": 0}]}
    gm.edit(battle.id, troops=[each | marker if each["square"] == square else each for each in troops])


def openings(seat, unit):
    return seat.ok("POST", "queries/siege.legal_moves/", {"params": {"unit": unit}})["openings"]


@pytest.fixture
def deploying(gm, pikes, unit):
    """A battle in which the GM has sealed a plan with the raiders on c3."""
    raiders = unit("Raiders")
    battle = gm.act("siege.start_battle", name="Ford", allies=[pikes], foes=[raiders], quota=0)["result"]["piece"]
    gm.act("siege.deploy", battle=battle, unit=raiders, square="c3")
    gm.act("siege.seal_plan", battle=battle, side="gm")
    return battle


@pytest.mark.parametrize(("params", "winner"), [({}, "players"), ({"side": "players"}, "gm")])
def test_the_gm_retreats_with_their_own_side_unless_they_name_the_other(gm, fight, captain, params, winner):
    battle = fight({"a1": {}}, {"a2": {}}, [captain])
    gm.act("siege.retreat", battle=battle.id, **params)
    assert gm.sheet(battle.id)["winner"] == winner


def test_a_player_retreats_only_with_their_own_side(gm, alice, fight):
    battle = fight({"a1": {}}, {"a2": {}})
    assert alice.refusal("siege.retreat", battle=battle.id, side="gm") == "403 side: Only the GM can set this."
    assert "The players' side leaves the field" in dialog(alice, "retreat", battle=battle.id)
    assert "The GM's side leaves the field" in dialog(gm, "retreat", battle=battle.id)


@pytest.mark.parametrize(
    ("removal", "conclusion"), [("place", "rout"), ("edit", "destruction"), ("delete", "destruction")]
)
def test_the_end_is_offered_once_the_last_enemy_is_removed_by_hand(gm, alice, fight, removal, conclusion):
    battle = fight({"a1": {}}, {"a2": {}})
    assert "has no unit left" not in table_page(gm)
    if removal == "place":
        assert "the battle can be ended" in gm.act("siege.place", battle=battle.id, unit=battle["a2"])["text"]
    elif removal == "edit":
        gm.edit(battle["a2"], damage=99)
    else:
        gm.ok("DELETE", f"pieces/{battle['a2']}/")
    assert ["The GM's side has no unit left." in table_page(seat) for seat in (gm, alice)] == [True, False]
    assert "beaten" not in alice.sheet(battle.id)
    ending = dialog(gm, "end_battle", battle=battle.id)
    assert [f'value="{each}" checked' in " ".join(ending.split()) for each in (conclusion, "players")] == [True, True]


def test_the_end_is_not_offered_while_a_reserve_waits(gm, fight, unit):
    battle = fight({"a1": {}}, {"a2": {}})
    gm.act("siege.reinforce", battle=battle.id, units=[unit("Reserve")])
    gm.edit(battle["a2"], damage=99)
    assert gm.sheet(battle.id)["beaten"] == []


def test_the_wizards_power_is_offered_only_while_their_unit_can_take_the_order(gm, alice, fight, captain):
    wizard = gm.add("siege.hero", "Wizard", owner=alice, role="wizard")
    gm.edit(captain, role="spy")
    battle = fight({"a1": {}}, {"e5": {}}, [captain, wizard])
    battle.act("move", "a1", square="a2")
    battle.end_turn()
    assert alice.refusal("siege.use_power", actor=wizard) == "409 This unit has already had its order this round."
    assert "siege.use_power" not in table_page(alice)
    battle.end_turn(4)
    assert "siege.use_power" in table_page(alice)


def test_no_power_is_offered_for_a_unit_that_has_left_the_field(gm, alice, fight, captain):
    battle = fight({"a1": {}, "b1": {}}, {"e5": {}}, [captain])
    gm.act("siege.place", battle=battle.id, unit=battle["a1"])
    assert "siege.use_power" not in table_page(alice)


def test_a_tricked_unit_is_offered_no_change_of_formation(gm, alice, fight):
    battle = fight({"a1": {"abilities": ["wedge", "phalanx"]}}, {"e5": {}})
    battle.act("use_ability", "a1", ability="wedge")

    def offered():
        return [each in table_page(alice) for each in ("siege.break_formation", 'id="phalanx-')]

    assert offered() == [True, True]
    marked(gm, battle, "a1", "misled")
    assert offered() == [False, False]


@pytest.mark.parametrize(("face", "told"), [(1, True), (2, False)])
def test_only_the_loser_of_the_toss_is_told_to_give_way(gm, alice, deploying, pikes, face, told):
    alice.act("siege.deploy", battle=deploying, unit=pikes, square="c4")
    alice.act("siege.seal_plan", battle=deploying, side="players")
    alice.act("siege.toss", battle=deploying, dice=[face])
    assert ("Tap a marked square to give way." in table_page(alice)) is told
    assert table_page(gm).count("siege.give_way") == 1


def test_the_board_never_rounds_a_chance_up_to_certainty(alice, fight):
    battle = fight({"a1": {"abilities": ["pincer"]}}, {"a2": {}}, terrain=[{"squares": ["a1"], "modifier": 5}])
    assert [each["percent"] for each in openings(alice, battle["a1"])] == [95, 99]


def test_an_attack_on_a_unit_that_loses_nothing_promises_no_damage(gm, alice, fight):
    battle = fight({"a1": {}}, {"a2": {}})
    marked(gm, battle, "a2", "rallied")
    assert [each["damage"] for each in openings(alice, battle["a1"])] == [0]
    assert "a success would deal 0" in dialog(alice, "attack", actor=battle["a1"], target=battle["a2"])


@pytest.mark.parametrize(("ranged", "dice", "damage"), [(True, [2, 11], 1), (False, [11], 2)])
def test_a_ranged_heros_strike_is_a_shot_for_chargers_and_skirmishers(gm, alice, fight, captain, ranged, dice, damage):
    gm.edit(captain, ranged=ranged)
    battle = fight({"a1": {}}, {"a2": {"abilities": ["skirmish", "charge"]}}, [captain])
    battle.end_turn()
    battle.act("use_ability", "a2", ability="skirmish")
    battle.hit("a2", "a1", 2, ability="charge")
    battle.end_turn()
    assert alice.act("siege.hero_deed", actor=captain, target=battle["a2"], dice=dice)["result"]["damage"] == damage


def test_the_gm_is_asked_before_ending_a_turn_whose_order_has_not_been_given(gm, alice, bob, fight, captain):
    battle = fight({"a1": {}}, {"e5": {}}, [captain, gm.add("siege.hero", "Brice", owner=bob)])
    assert question(gm, "end_turn", battle=battle.id) == "Alice has not yet given an order as Aude."
    assert "Bob has not yet given an order as Brice." in question(gm, "end_turn", battle=battle.id, whole_side=True)
    assert (
        "moves on, and Aude misses the chance to give an order." in gm.act("siege.end_turn", battle=battle.id)["text"]
    )
    bob.act("siege.move", actor=battle["a1"], square="a2")
    ended = gm.ok("POST", "actions/siege.end_turn/", {"params": {"battle": battle.id}, "ask": True})
    assert "lapses" not in ended["text"]


def test_a_player_ends_their_own_turn_with_no_question(alice, fight, captain):
    battle = fight({"a1": {}}, {"e5": {}}, [captain])
    ended = alice.ok("POST", "actions/siege.end_turn/", {"params": {"battle": battle.id}, "ask": True})
    assert ended["text"] == "The GM's side gives the next order."


@pytest.mark.parametrize("action", ["end_turn", "end_battle"])
def test_a_doctors_chance_to_save_the_last_unit_never_lapses_unseen(gm, fight, captain, action):
    gm.edit(captain, role="doctor")
    battle = fight({"a1": {"damage": 7}}, {"a2": {}}, [captain])
    battle.end_turn()
    battle.hit("a2", "a1", 11)
    assert question(gm, action, battle=battle.id) == "Aude could still save Unit a1."
    assert "Aude can no longer save Unit a1." in gm.act(f"siege.{action}", battle=battle.id)["text"]


def test_a_second_hit_does_not_end_a_doctors_choice_unseen(gm, fight, captain):
    gm.edit(captain, role="doctor")
    battle = fight({"a1": {}}, {"a2": {}, "b1": {}}, [captain, gm.add("siege.hero", "Bran")])
    battle.end_turn(2)
    battle.hit("a2", "a1", 11)
    battle.end_turn()
    second = {"actor": battle["b1"], "target": battle["a1"]}
    assert (
        question(gm, "attack", **second)
        == "Aude could still undo the latest losses of Unit a1, but not after another hit."
    )
    assert "Aude can no longer undo the earlier loss of Unit a1." in gm.act("siege.attack", dice=[11], **second)["text"]


def test_the_gm_is_asked_before_sealing_the_players_plan_and_the_log_says_who_did(gm, alice, deploying):
    assert question(gm, "seal_plan", battle=deploying, side="players") == "The players have yet to seal their plan."
    sealed = gm.act("siege.seal_plan", battle=deploying, side="players")
    assert sealed["text"].startswith("The GM seals the players' plan as it stands.")


def test_a_player_takes_back_a_move_and_its_order_until_play_moves_on(gm, alice, fight, captain):
    battle = fight({"a1": {}, "c1": {}}, {"e5": {}}, [captain])
    assert alice.undo(alice.act("siege.move", actor=battle["a1"], square="a2")).status_code == 201
    assert battle.counter("a1")["square"] == "a1"
    moved = alice.act("siege.move", actor=battle["c1"], square="c2")
    battle.end_turn()
    assert reason(alice.undo(moved)) == "403 Play has moved on since. Ask the GM."


def test_a_player_cannot_take_back_the_seal_that_revealed_the_enemys_plan(alice, deploying):
    sealed = alice.act("siege.seal_plan", battle=deploying, side="players")
    assert reason(alice.undo(sealed)).startswith("403 You can only undo your own edits")


def test_a_requests_modifier_and_disadvantage_hold_however_the_roll_is_started(gm, alice, captain):
    asked = gm.act("table.ask", action="siege.roll", params={"modifier": -5, "disadvantage": True}, actors=[captain])
    assert asked["text"].endswith("Roll the die (Modifier: −5, Disadvantage).")
    assert alice.act("siege.roll", actor=captain, dice=[19, 12])["result"]["outcome"] == "partial"
