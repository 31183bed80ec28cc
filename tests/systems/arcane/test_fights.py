"""Turn order and the action system."""

import pytest


def names(seat, fight):
    return [turn["name"] for turn in seat.sheet(fight)["turns"]]


def test_turns_go_round_in_the_gms_order_and_a_player_passes_only_their_own(gm, alice, bob, scout, guard, monk, fight):
    assert bob.refusal("arcane.next_turn") == "403 It is not your turn."
    turns = [seat.act("arcane.next_turn")["result"] for seat in (alice, gm, bob)]
    assert [(turn["round"], turn["current"]) for turn in turns] == [(1, guard), (1, monk), (2, scout)]


def test_the_gm_reorders_adds_and_removes_fighters(gm, scout, guard, monk, fight, halves):
    gm.act("arcane.move_fighter", actor=guard, later=True)
    assert names(gm, fight) == ["Nadia", "Odo", "Guard"]
    assert gm.refusal("arcane.move_fighter", actor=scout) == "409 Nadia is already at that end of the order."
    assert gm.act("arcane.give_turn", actor=guard)["result"]["current"] == guard
    gm.act("arcane.leave_fight", actor=scout)
    gm.act("arcane.join_fight", actor=scout)
    assert (names(gm, fight), halves(guard)) == (["Guard", "Odo", "Nadia"], (2, 2))


@pytest.mark.parametrize(("deed", "left"), [("sidestep", 2), ("draw", 1), ("sprint", 0)])
def test_an_instant_action_is_free_a_quick_one_half_and_a_standard_one_whole(alice, scout, halves, deed, left):
    alice.act("arcane.act", actor=scout, deed=deed, fatigue=1)
    assert (halves(scout), alice.sheet(scout)["fatigue"]) == ((left, 2), 9)


def test_a_player_acts_only_on_their_turn_and_within_their_action_but_the_gm_is_never_held(
    gm, alice, bob, scout, monk, halves
):
    assert bob.refusal("arcane.act", actor=monk, deed="drop") == "409 It is not the turn of Odo, who can only react."
    alice.act("arcane.test", actor=scout, characteristic="agility", pace="quick")
    assert alice.refusal("arcane.cast", actor=scout) == "409 Nadia has too little of their action left."
    gm.act("arcane.cast", actor=scout)
    assert halves(scout) == (0, 2)
    gm.act("arcane.renew", actor=scout)
    assert halves(scout) == (2, 2)


def test_a_standard_attack_takes_the_turn_and_gains_10(gm, scout, guard, halves):
    result = gm.act("arcane.attack", actor=scout, target=guard, manner="standard", dice=[75, 90])["result"]
    assert (result["attempt"]["threshold"], result["succeeded"]) == (80, True)
    assert (halves(scout), halves(guard)) == ((0, 2), (0, 1))


def test_an_unspent_action_becomes_reactions_until_the_next_turn(gm, alice, scout, guard, halves):
    alice.act("arcane.act", actor=scout, deed="move")
    alice.act("arcane.next_turn")
    assert halves(scout) == (0, 3)
    gm.act("arcane.convert", actor=guard)
    assert (halves(guard), gm.refusal("arcane.convert", actor=guard)) == (
        (0, 4),
        "409 Guard has too little of their action left.",
    )
    gm.act("arcane.next_turn")
    gm.act("arcane.next_turn")
    assert (halves(scout), halves(guard)) == ((2, 2), (0, 4))


def test_with_no_reaction_left_an_attack_is_a_plain_test(gm, scout, guard, fight):
    for _parry in range(2):
        gm.act("arcane.attack", actor=scout, target=guard, dice=[50, 90])
    result = gm.act("arcane.attack", actor=scout, target=guard, dice=[70])["result"]
    assert (result["succeeded"], result["resistance"]) == (True, None)


def test_a_successful_parry_opens_one_riposte_for_half_a_reaction(gm, alice, scout, guard, halves):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert alice.act("arcane.resist", roll=roll, dice=[70], keep=False)["result"]["riposte"]
    opening = alice.offers()[0]["roll"]
    assert gm.act("arcane.riposte", opening=opening, actor=scout, dice=[30, 90])["result"]["succeeded"]
    assert (halves(scout), alice.refusal("arcane.riposte", opening=opening, actor=scout)) == (
        (2, 0),
        "409 This roll is already settled.",
    )


def test_a_dodge_earns_no_riposte_under_the_action_system(gm, alice, scout, guard, fight):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    result = alice.act("arcane.resist", roll=roll, defence="dodge", dice=[60], keep=False)["result"]
    assert (result["resistance"]["outcome"], result["riposte"], alice.offers()) == ("success", False, [])


def test_without_the_action_system_any_resistance_earns_a_riposte_which_is_its_owners_alone(
    gm, alice, bob, scout, monk, guard
):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert alice.refusal("arcane.waive", roll=roll) == "409 This resistance costs nothing, and is always rolled."
    alice.act("arcane.resist", roll=roll, defence="dodge", dice=[60], keep=False)
    opening = alice.offers()[0]["roll"]
    assert bob.refusal("arcane.riposte", opening=opening, actor=monk) == "403 That choice is someone else's."
    assert "Épée 20 = 70. Margin: 0." in alice.act("arcane.riposte", opening=opening, actor=scout, dice=[70])["text"]


def test_a_riposte_not_taken_lapses_with_the_turn(gm, alice, scout, guard, fight):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    alice.act("arcane.resist", roll=roll, dice=[10], keep=False)
    gm.act("arcane.next_turn")
    assert alice.offers() == []


def test_an_ally_may_parry_but_not_dodge_for_another_and_pays_for_it(gm, alice, bob, scout, monk, guard, halves):
    roll = gm.act("arcane.attack", actor=guard, target=monk, dice=[40], keep=False)["pending"]
    bob.act("arcane.waive", roll=roll)
    assert (
        alice.refusal("arcane.resist", roll=roll, actor=scout, defence="dodge")
        == "422 defence: One can parry for an ally, but not dodge."
    )
    assert bob.refusal("arcane.resist", roll=roll, actor=scout) == "403 That is for whoever plays Nadia to decide."
    result = alice.act("arcane.resist", roll=roll, actor=scout, dice=[20])["result"]
    assert (result["succeeded"], halves(scout), halves(monk)) == (False, (2, 1), (0, 2))


def test_answering_one_attack_leaves_the_next_to_be_chosen(gm, alice, scout, guard, fight):
    first, second = (gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False) for _blow in range(2))
    alice.act("arcane.resist", roll=first["pending"], actor=scout, dice=[10])
    assert [offer["roll"] for offer in alice.offers()] == [second["pending"]]


def test_a_spell_costs_half_of_each_later_turn_or_fades(gm, alice, scout, halves):
    def round_passes():
        for _turn in range(3):
            gm.act("arcane.next_turn")
        return [spell["name"] for spell in gm.sheet(scout)["spells"]]

    alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[10])
    assert round_passes() == ["Fog"]
    alice.act("arcane.keep_up", actor=scout, spell="Glow")
    assert (halves(scout), round_passes()) == ((1, 2), ["Fog", "Glow"])
    alice.act("arcane.release", actor=scout, spell="glow")
    alice.act("arcane.act", actor=scout, deed="sprint")
    assert round_passes() == []


def test_while_the_gm_suspends_the_action_system_nothing_is_counted(gm, bob, monk, halves):
    gm.act("arcane.suspend")
    bob.act("arcane.act", actor=monk, deed="sprint")
    assert halves(monk) == (None, None)
    gm.act("arcane.suspend", suspended=False)
    assert halves(monk) == (0, 2)


def test_a_table_can_leave_the_action_system_out(gm, bob, monk, halves):
    gm.house_rules("arcane", action_economy=False)
    bob.act("arcane.act", actor=monk, deed="sprint")
    assert halves(monk) == (None, None)


def test_a_fight_outlives_its_dead_and_deleted_fighters(gm, alice, scout, guard, monk, fight, halves):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)
    gm.act("table.delete", piece=scout)
    gm.act("arcane.declare_death", target=guard)
    assert (gm.offers(), gm.sheet(fight)["current"], halves(monk)) == ([], monk, (2, 2))
    gm.act("table.delete", piece=monk)
    assert gm.act("arcane.next_turn")["result"] == {"round": 2, "current": None}
    assert alice.pages().get(f"/c/{gm.campaign}/").status_code == 200


def test_undoing_an_action_gives_its_cost_back(gm, alice, scout, halves):
    assert gm.undo(alice.act("arcane.act", actor=scout, deed="sprint")).status_code == 201
    assert halves(scout) == (2, 2)


def test_the_end_of_the_scene_ends_the_fight(gm, fight):
    gm.act("table.end_scene")
    assert gm.pieces("arcane.fight") == []


def test_a_defence_is_one_tap_and_names_its_threshold(gm, alice, scout, guard, fight, choices):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[30], keep=False)
    assert choices(alice) == ["Parry under 70", "Dodge under 60", "Another way…", "Save the reaction"]


def test_a_miss_is_only_worth_a_parry_and_costs_an_absent_player_nothing(gm, alice, scout, guard, halves, choices):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert choices(alice) == ["Parry under 70", "Another way…", "Save the reaction"]
    assert (gm.act("arcane.keep", roll=roll)["result"]["resistance"], halves(scout)) == (None, (2, 2))


def test_the_last_half_of_a_reaction_cannot_pay_for_both_a_parry_and_a_riposte(gm, alice, scout, guard, fight, on_page):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[40, 10])
    assert on_page(gm, "attack", 90, actor=guard, target=scout)["pending"] is None
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert not alice.act("arcane.resist", roll=roll, dice=[10])["result"]["riposte"]


def test_a_miss_rerolled_into_a_hit_may_be_answered_after_all(gm, alice, bob, scout, monk, fight):
    gm.edit(scout, dream_points=1)
    roll = alice.act("arcane.attack", actor=scout, target=monk, dice=[90], keep=False)["pending"]
    bob.act("arcane.waive", roll=roll)
    alice.act("arcane.reroll", roll=roll, dice=[69])
    assert not bob.act("arcane.resist", roll=roll, dice=[10])["result"]["succeeded"]


def test_allies_may_step_in_at_once_but_are_waited_for_only_if_the_target_does_not_react(
    gm, alice, bob, monk, guard, fight, buttons, choices
):
    blow = gm.act("arcane.attack", actor=guard, target=monk, dice=[40], keep=False)
    assert (choices(alice), buttons(alice, blow), buttons(bob, blow)) == ([], ["Parry for Odo"], [])
    bob.act("arcane.waive", roll=blow["pending"])
    assert (choices(alice), buttons(alice, blow)) == (["Parry for Odo", "Stay out of it"], [])


def test_an_ally_who_steps_in_first_spares_the_target_their_reaction(gm, alice, scout, monk, guard, halves):
    roll = gm.act("arcane.attack", actor=guard, target=monk, dice=[40], keep=False)["pending"]
    alice.act("arcane.resist", roll=roll, actor=scout, dice=[20])
    assert (halves(scout), halves(monk), gm.offers()) == ((2, 1), (0, 2), [])


def test_a_second_turn_in_one_round_brings_a_whole_action(gm, scout, halves):
    gm.act("arcane.next_turn")
    gm.act("arcane.give_turn", actor=scout)
    assert halves(scout) == (2, 2)


def test_reordering_never_robs_a_fighter_of_the_turn_they_are_playing(gm, scout, guard, monk, fight):
    gm.act("arcane.next_turn")
    gm.act("arcane.move_fighter", actor=scout, later=True)
    assert gm.sheet(fight)["current"] == guard
    assert "It is the turn of Nadia" in gm.act("arcane.move_fighter", actor=guard, later=True)["text"]


@pytest.mark.parametrize(("action", "param"), [("leave_fight", "actor"), ("declare_death", "target")])
def test_the_turn_passes_when_its_fighter_drops_out(gm, scout, monk, fight, action, param):
    for _turn in range(2):
        gm.act("arcane.next_turn")
    assert "Round 2. It is the turn of Nadia." in " ".join(gm.act(f"arcane.{action}", **{param: monk})["text"].split())


def test_the_dead_join_no_fight(gm, fight):
    assert (
        gm.refusal("arcane.join_fight", actor=gm.add("arcane.character", "Corpse", dead=True)) == "409 Corpse is dead."
    )
