"""What the log shows at a glance."""

import pytest

from tests.log_cards import cards, rounds


@pytest.fixture
def siege(gm, besiege, pikes):
    """With standing orders to forage and to bombard."""
    siege, zone = besiege(), gm.add("siege.zone", "Valley")
    gm.act("siege.give_orders", siege=siege, forager=pikes, zone=zone, gunner=pikes)
    return siege


def test_a_day_shows_what_came_of_its_rolls_and_keeps_the_dice_for_the_details(gm, siege):
    gm.act("siege.next_day", siege=siege, dice=[12, 13])
    card = cards(gm)[0]
    assert card.lines == ["Keep, day 1.", "Supplies +10", "The walls take 4 damage."]
    assert "Pikes bombards (Walls), 13: Success" in card.details
    assert cards(gm, "fr")[0].lines == ["Keep, jour 1.", "Vivres +10", "Les murs perdent 4 de résistance."]


def test_a_day_says_that_its_bombardment_missed(gm, siege):
    gm.act("siege.next_day", siege=siege, dice=[12, 3])
    assert cards(gm)[0].lines[-1] == "The bombardment does no damage."


def test_a_bombardment_by_hand_shows_its_die(gm, siege, pikes):
    gm.act("siege.bombard", siege=siege, unit=pikes, dice=[13])
    card = cards(gm)[0]
    assert card.lines == ["Pikes bombards 13 Success", "The walls take 4 damage."]
    assert "good" in card.styles


def test_a_charge_shows_its_marks_and_its_damage(gm, fight):
    battle = fight({"c3": {"speciality": "cavalry", "abilities": ["charge"]}}, {"c2": {}})
    damage = battle.hit("c3", "c2", 12, ability="charge")
    card = cards(gm)[0]
    assert card.lines[:2] == ["Unit c3 attacks Unit c2: Charge.", "12 Success"]
    assert card.lines[-2:] == ["Unit c2 · Has just been charged", f"Damage to Unit c2: {damage}"]


def test_a_missed_attack_does_not_look_like_a_hit(gm, fight):
    fight({"c3": {}}, {"c2": {}}).hit("c3", "c2", 3)
    card = cards(gm)[0]
    assert card.lines == ["Unit c3 attacks Unit c2.", "3 Failure"]
    assert "bad" in card.styles


def test_moves_and_turns_fold_into_one_line(gm, fight):
    battle = fight({"c5": {}}, {"c1": {}})
    battle.act("move", "c5", square="c4")
    battle.end_turn()
    card = cards(gm)[0]
    [line] = card.lines
    assert line.startswith("The GM's side gives the next order.")
    assert "Unit c5 moves to c4." in card.details


def test_the_button_of_an_attack_shows_what_its_target_has_left(gm, fight):
    fight({"c3": {}}, {"c2": {"damage": 3}})
    assert "7 / 10 HP" in gm.page("")


def test_a_round_of_battle_is_summed_up_with_the_blow_that_ends_it(gm, fight):
    battle = fight({"c3": {}}, {"c2": {"damage": 9}})
    battle.end_turn(), battle.end_turn()
    battle.hit("c3", "c2", 3)
    battle.end_turn(), battle.end_turn()
    damage = battle.hit("c3", "c2", 12)
    last, first = rounds(gm)
    assert first == ["Ford, round 2 in brief", "1 attack does no harm."]
    assert last == ["Ford, round 3 in brief", f"Unit c3 → Unit c2 {damage}", "Unit c2 is destroyed."]
