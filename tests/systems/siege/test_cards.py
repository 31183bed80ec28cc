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
    assert "Pikes bombarded the fortress (Walls), 13: Success" in card.details
    assert cards(gm, "fr")[0].lines == ["Keep, jour 1.", "Vivres +10", "Les murs perdent 4 de résistance."]


def test_a_day_says_that_its_bombardment_missed(gm, siege):
    gm.act("siege.next_day", siege=siege, dice=[12, 3])
    assert cards(gm)[0].lines[-1] == "The bombardment does no damage."


def test_a_bombardment_by_hand_shows_its_die(gm, siege, pikes):
    gm.act("siege.bombard", siege=siege, unit=pikes, dice=[13])
    card = cards(gm)[0]
    assert card.lines == ["Pikes fired 13 Success", "The walls take 4 damage."]
    assert "good" in card.styles


def test_a_charge_shows_its_damage_and_keeps_its_marks_for_the_details(gm, fight):
    battle = fight({"c3": {"speciality": "cavalry", "abilities": ["charge"]}}, {"c2": {}})
    damage = battle.hit("c3", "c2", 12, ability="charge")
    card = cards(gm)[0]
    assert card.lines == ["Unit c3 charged Unit c2.", "12 Success", f"Damage to Unit c2: {damage}"]
    assert "Unit c2 took a charge." in card.details
    assert cards(gm, "fr")[0].lines[0] == "L’unité Unit c3 charge Unit c2."


def test_a_missed_attack_does_not_look_like_a_hit(gm, fight):
    fight({"c3": {}}, {"c2": {}}).hit("c3", "c2", 3)
    card = cards(gm)[0]
    assert card.lines == ["Unit c3 attacked Unit c2.", "3 Failure"]
    assert "bad" in card.styles


def test_moves_and_turns_fold_into_one_line(gm, fight):
    battle = fight({"c5": {}}, {"c1": {}})
    battle.act("move", "c5", square="c4")
    battle.end_turn()
    card = cards(gm)[0]
    [line] = card.lines
    assert line.startswith("The GM's side gives the next order.")
    assert "Unit c5 moved to c4." in card.details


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
    assert last == ["Ford, round 3 in brief", f"Unit c3 → Unit c2 {damage}", "Nothing is left of Unit c2."]


def test_an_advance_keeps_the_sums_of_its_quiet_days_for_the_details(gm, siege):
    gm.act("siege.advance", siege=siege, dice=[11, 11, 11, 2, 2, 11])
    card = cards(gm)[0]
    assert card.lines == [
        "Keep: nothing of note until the end of day 2.",
        "Keep, day 3.",
        "The search brings in no food.",
        "Foraging gets harder in Valley (level 2).",
        "The walls take 4 damage.",
    ]
    assert "In that time, the bombardment dealt 4 damage (Walls)." in card.details


def test_refugees_are_counted_in_the_singular_then_the_plural(gm, siege):
    for groups in ("1 group", "2 groups"):
        gm.act("siege.take_in", siege=siege)
        assert cards(gm)[0].lines == [f"Keep: the walls now shelter {groups} of refugees."]


def test_the_rewards_of_a_battle_show_only_promotions(gm, fight):
    battle = fight({"c3": {"experience": "green"}, "d3": {"experience": "trained"}}, {"c1": {}})
    gm.act("siege.end_battle", battle=battle.id)
    gm.act("siege.reward", battle=battle.id)
    card = cards(gm)[0]
    assert card.lines[1:] == ["Unit c3 earned a promotion to Trained."]
    assert "Unit d3 gained a rank of experience." in card.details


def test_a_rank_granted_by_hand_is_in_sight(gm):
    gm.act("siege.promote", unit=gm.add("siege.unit", "Archers", experience="trained"))
    assert cards(gm)[0].lines == ["Archers gained a rank of experience."]


def test_a_round_leaves_out_the_blow_that_a_doctor_undid(gm, alice, fight):
    doctor = gm.add("siege.hero", "Anselme", owner=alice, role="doctor")
    battle = fight({"a1": {"damage": 7}}, {"a2": {}}, [doctor])
    battle.end_turn(2)
    battle.hit("a1", "a2", 11)
    battle.end_turn()
    battle.hit("a2", "a1", 11)
    alice.act("siege.use_power", actor=doctor)
    battle.end_turn()
    assert rounds(alice) == [["Ford, round 2 in brief", "Unit a1 → Unit a2 4", "1 attack does no harm."]]


def test_putting_away_by_an_edit_is_told_in_words(gm, besiege):
    siege, hero = besiege(), gm.add("siege.hero", "Aude")
    gm.edit(siege, shelved=True), gm.edit(hero, archived=True), gm.edit(hero, archived=False)
    told = [event["text"] for event in gm.events()[-3:]]
    assert told == ["The GM archives Keep.", "The GM archives Aude.", "The GM brings back Aude."]
