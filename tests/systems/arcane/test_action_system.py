"""Actions, reactions, and what they pay for."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.action_system import (
    ACTION_COSTS,
    REACTION_PER_ROUND,
    Pace,
    affords_reactions,
    after_renewal,
    deeds_at,
)


@pytest.mark.parametrize(
    ("pace", "halves", "deeds"),
    [
        ("instant", 0, ["drop", "sidestep", "posture"]),
        ("quick", 1, ["draw", "utility", "move", "simple_spell"]),
        ("standard", 2, ["sprint", "long_task"]),
    ],
)
def test_the_books_summary_of_actions(pace, halves, deeds):
    assert (Options()[ACTION_COSTS][Pace(pace)], deeds_at(Pace(pace), Options())) == (halves, deeds)


def test_a_reaction_pays_for_two_interventions():
    assert [affords_reactions(REACTION_PER_ROUND.default, Options(), count=count) for count in (2, 3)] == [True, False]


@pytest.mark.parametrize(("reaction", "renewed"), [(0, (2, 2)), (3, (2, 3))])
def test_giving_back_action_and_reaction_takes_no_converted_half_away(reaction, renewed):
    assert after_renewal(reaction, Options()) == renewed


@pytest.mark.parametrize(("deed", "left"), [("sidestep", 2), ("draw", 1), ("sprint", 0)])
def test_an_instant_action_is_free_a_quick_one_half_and_a_standard_one_whole(alice, scout, halves, deed, left):
    alice.act("arcane.act", actor=scout, deed=deed, fatigue=1)
    assert (halves(scout), alice.sheet(scout)["fatigue"]) == ((left, 2), 9)


def test_a_player_acts_only_on_their_turn_and_within_their_action_but_the_gm_is_never_held(
    gm, alice, bob, scout, monk, halves
):
    assert bob.refusal("arcane.act", actor=monk, deed="drop") == "409 Odo can only react until their turn comes."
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


def test_undoing_an_action_gives_its_cost_back(gm, alice, scout, halves):
    assert gm.undo(alice.act("arcane.act", actor=scout, deed="sprint")).status_code == 201
    assert halves(scout) == (2, 2)


def test_a_second_turn_in_one_round_brings_a_whole_action(gm, scout, halves):
    gm.act("arcane.next_turn")
    gm.act("arcane.give_turn", actor=scout)
    assert halves(scout) == (2, 2)
