"""Turn order, attacks, defences and ripostes."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.combat import Defence, earns_riposte


def names(seat, fight):
    return [turn["name"] for turn in seat.sheet(fight)["turns"]]


@pytest.mark.parametrize(
    ("defence", "reaction", "earns"),
    [("dodge", None, True), ("parry", None, True), ("dodge", 4, False), ("parry", 2, True), ("parry", 1, False)],
)
def test_under_the_action_system_a_riposte_takes_a_parry_and_the_reaction_for_both(defence, reaction, earns):
    assert earns_riposte(Defence(defence), reaction, Options()) is earns


def test_a_quick_foe_stands_at_one_level(gm):
    foe = gm.sheet(gm.act("arcane.quick_foe", name="Wolf", level=45)["result"]["piece"])
    assert (set(foe["characteristics"].values()), foe["dream_points"]) == ({45}, 0)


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


def test_a_blow_is_answered_before_the_next_one_comes(gm, alice, scout, guard, halves):
    _first, second = (gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False) for _blow in range(2))
    assert ([offer["roll"] for offer in alice.offers()], halves(scout)) == ([second["pending"]], (2, 1))


def test_a_fight_outlives_its_dead_and_deleted_fighters(gm, alice, scout, guard, monk, fight, halves):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)
    gm.act("table.delete", piece=scout)
    gm.act("arcane.declare_death", target=guard)
    assert (gm.offers(), gm.sheet(fight)["current"], halves(monk)) == ([], monk, (2, 2))
    gm.act("table.delete", piece=monk)
    assert gm.act("arcane.next_turn")["result"] == {"round": 2, "current": None}
    assert alice.pages().get(f"/c/{gm.campaign}/").status_code == 200


def test_the_end_of_the_scene_ends_the_fight(gm, fight):
    gm.act("table.end_scene")
    assert gm.pieces("arcane.fight") == []


def test_a_defence_is_one_tap_and_names_its_threshold(gm, alice, scout, guard, fight, choices):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[30], keep=False)
    assert choices(alice) == ["Parry under 70", "Dodge under 60", "Another way…", "Save your reaction"]


def test_a_miss_is_only_worth_a_parry_and_costs_an_absent_player_nothing(gm, alice, scout, guard, halves, choices):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert choices(alice) == ["Parry under 70", "Another way…", "Save your reaction"]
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


def test_reordering_never_robs_a_fighter_of_the_turn_they_are_playing(gm, scout, guard, monk, fight):
    gm.act("arcane.next_turn")
    gm.act("arcane.move_fighter", actor=scout, later=True)
    assert gm.sheet(fight)["current"] == guard
    assert "It is Nadia's turn" in gm.act("arcane.move_fighter", actor=guard, later=True)["text"]


@pytest.mark.parametrize(("action", "param"), [("leave_fight", "actor"), ("declare_death", "target")])
def test_the_turn_passes_when_its_fighter_drops_out(gm, scout, monk, fight, action, param):
    for _turn in range(2):
        gm.act("arcane.next_turn")
    assert "Round 2. It is Nadia's turn." in " ".join(gm.act(f"arcane.{action}", **{param: monk})["text"].split())


def test_the_dead_join_no_fight(gm, fight):
    assert (
        gm.refusal("arcane.join_fight", actor=gm.add("arcane.character", "Corpse", dead=True)) == "409 Corpse is dead."
    )


def test_the_dead_are_left_out_of_a_new_fight_and_never_strike_first(gm, scout):
    corpse = gm.add("arcane.character", "Corpse", dead=True)
    assert gm.refusal("arcane.start_fight", first=corpse) == "409 Corpse is dead."
    gm.act("arcane.start_fight", fighters=[corpse, scout])
    assert names(gm, gm.pieces("arcane.fight")[0]["id"]) == ["Nadia"]


def test_where_a_brutal_attack_costs_nothing_only_the_gm_grants_its_bonus(gm, alice, scout, guard):
    blow = {"actor": scout, "target": guard, "manner": "standard"}
    assert (
        alice.refusal("arcane.attack", **blow)
        == "403 manner: While actions are not counted, only the GM grants this bonus."
    )
    assert gm.act("arcane.attack", **blow)["result"]["attempt"]["threshold"] == 80


@pytest.mark.parametrize(
    ("terms", "riposte"),
    [({"characteristic": "agility"}, False), ({"skill": "Tumbling"}, False), ({"skill": "Rapier"}, True)],
)
def test_a_parry_rolled_on_a_dodging_trait_is_a_dodge(gm, alice, scout, guard, fight, terms, riposte):
    uses = {"Tumbling": "dodge", "Rapier": "melee"}
    gm.edit(scout, skills=[{"name": name, "characteristic": "agility", "use": use} for name, use in uses.items()])
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert alice.act("arcane.resist", roll=roll, defence="parry", dice=[10], **terms)["result"]["riposte"] is riposte


def test_an_ally_cannot_pass_a_dodge_off_as_a_parry(gm, alice, scout, monk, guard, fight):
    roll = gm.act("arcane.attack", actor=guard, target=monk, dice=[40], keep=False)["pending"]
    assert (
        alice.refusal("arcane.resist", roll=roll, actor=scout, characteristic="agility")
        == "422 defence: One can parry for an ally, but not dodge."
    )
