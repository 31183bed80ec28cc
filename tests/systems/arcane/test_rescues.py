"""Making up for a partner's failed test."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.rescues import grade_rescue


def climb(seat, actor, roll, **more):
    return seat.act("arcane.test", actor=actor, characteristic="agility", dice=[roll], **more)


def test_a_rescue_rolls_at_or_above_the_failed_roll():
    assert [grade_rescue(roll, 64, Options()).succeeds for roll in (63, 64, 71)] == [False, True, True]


def test_criticals_hold_in_a_rescue_unless_the_table_says_otherwise():
    assert [grade_rescue(roll, 64, Options()).succeeds for roll in (5, 96)] == [True, False]
    assert [grade_rescue(roll, 64, Options(criticals_in_rescue=False)).succeeds for roll in (5, 96)] == [False, True]


def test_a_partner_offers_the_gm_grants_and_the_partner_rolls(gm, alice, bob, scout, monk, buttons):
    fall = climb(alice, scout, 64)
    assert (buttons(bob, fall), buttons(alice, fall)) == (["Rescue Nadia"], [])
    offer = bob.act("arcane.offer_rescue", actor=monk, event=fall["seq"], how="By the hood")["pending"]
    assert bob.refusal("arcane.rescue", actor=monk, event=fall["seq"]) == "403 The GM has to grant this rescue first."
    assert bob.refusal("arcane.grant_rescue", offer=offer) == "403 Only the GM can do this."
    gm.act("arcane.grant_rescue", offer=offer)
    assert bob.act("arcane.rescue", actor=monk, event=fall["seq"], dice=[71])["result"]["rescued"]
    assert (gm.offers(), buttons(bob, fall), buttons(gm, fall)) == ([], [], [])


def test_the_gm_may_refuse(gm, alice, bob, scout, monk):
    fall = climb(alice, scout, 64)["seq"]
    offer = bob.act("arcane.offer_rescue", actor=monk, event=fall)["pending"]
    assert "no rescue" in gm.act("arcane.keep", roll=offer)["text"]
    assert bob.refusal("arcane.rescue", actor=monk, event=fall) == "403 The GM has to grant this rescue first."


@pytest.mark.parametrize(
    ("roll", "why"),
    [(60, "409 That test has no failed roll to rescue."), (96, "409 Nothing can make up for a critical failure.")],
)
def test_neither_a_success_nor_a_critical_failure_is_rescued(gm, scout, monk, roll, why):
    assert gm.refusal("arcane.rescue", actor=monk, event=climb(gm, scout, roll)["seq"]) == why


def test_each_rescuer_tries_once_until_one_succeeds(gm, scout, monk, guard):
    fall = climb(gm, scout, 64)["seq"]
    assert gm.refusal("arcane.rescue", actor=scout, event=fall) == "422 actor: A rescue has to come from a partner."
    missed = gm.act("arcane.rescue", actor=monk, event=fall, dice=[63])
    assert gm.refusal("arcane.rescue", actor=monk, event=fall) == "409 Odo has already tried."
    gm.undo(missed)
    gm.act("arcane.rescue", actor=monk, event=fall, dice=[64])
    assert gm.refusal("arcane.rescue", actor=guard, event=fall) == "409 That test has no failed roll to rescue."


def test_a_rescue_aims_at_the_latest_roll_and_settles_it(gm, scout, monk):
    gm.edit(scout, dream_points=2)
    first = climb(gm, scout, 64, keep=False)
    second = gm.act("arcane.reroll", roll=first["pending"], dice=[90], keep=False)
    assert gm.act("arcane.rescue", actor=monk, event=first["seq"], dice=[80])["result"]["needed"] == 90
    assert (gm.offers(), gm.refusal("arcane.rescue", actor=monk, event=second["seq"])) == (
        [],
        "409 Odo has already tried.",
    )


def test_a_rescue_can_be_rerolled_with_a_dream_point(gm, scout, monk):
    gm.edit(monk, dream_points=1)
    roll = gm.act("arcane.rescue", actor=monk, event=climb(gm, scout, 64)["seq"], dice=[20], keep=False)["pending"]
    assert gm.act("arcane.reroll", roll=roll, dice=[70])["result"]["rescued"]


def test_a_rescued_spell_takes_effect(gm, scout, monk):
    miscast = gm.act("arcane.cast", actor=scout, keep_up="Fog", dice=[50])
    gm.act("arcane.rescue", actor=monk, event=miscast["seq"], dice=[50])
    assert gm.sheet(scout)["spells"] == [{"name": "Fog"}]


def test_in_a_fight_a_rescue_costs_half_a_reaction(gm, bob, scout, monk, halves):
    for _fall in range(2):
        gm.act("arcane.rescue", actor=monk, event=climb(gm, scout, 64)["seq"], dice=[70])
    assert halves(monk) == (0, 0)
    assert (
        bob.refusal("arcane.offer_rescue", actor=monk, event=climb(gm, scout, 64)["seq"])
        == "409 Odo has no reaction left."
    )


def test_only_a_roll_that_still_stands_is_rescued(gm, scout, monk):
    gm.edit(scout, dream_points=1)
    undone, cancelled = climb(gm, scout, 64), climb(gm, scout, 64, keep=False)
    gm.undo(undone)
    gm.act("arcane.cancel", roll=cancelled["pending"])
    events = [undone["seq"], cancelled["seq"], gm.act("table.say", text="Help")["seq"], 9999, 2**63]
    assert [gm.refusal("arcane.rescue", actor=monk, event=seq) for seq in events] == [
        "409 That test was undone, cancelled or rerolled.",
        "409 That test was undone, cancelled or rerolled.",
        "422 event: That entry of the log is not a test.",
        "404 This does not exist, or no longer does.",
        "422 event: The most allowed is 2147483647.",
    ]


def test_a_failed_parry_can_be_rescued_which_stops_the_blow(gm, bob, scout, monk, guard, buttons):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[10, 80])
    assert buttons(bob, blow) == ["Rescue Nadia"]
    assert (
        gm.refusal("arcane.rescue", actor=guard, event=blow["seq"]) == "422 actor: A rescue has to come from a partner."
    )
    rescue = gm.act("arcane.rescue", actor=monk, event=blow["seq"], dice=[80])
    assert (rescue["result"]["needed"], buttons(gm, blow)) == (80, [])
    assert "In the end: The blow is stopped." in rescue["text"]


@pytest.mark.parametrize("dice", [[80, 90], [60, 10]])
def test_a_reaction_is_never_offensive_so_no_attack_is_rescued(gm, bob, scout, monk, guard, buttons, dice):
    miss = gm.act("arcane.attack", actor=scout, target=guard, dice=dice)
    assert (buttons(bob, miss), gm.refusal("arcane.rescue", actor=monk, event=miss["seq"])) == (
        [],
        "409 A reaction is never offensive: an attack cannot be rescued.",
    )


def test_the_failed_attempt_of_an_opposed_test_can_be_rescued(gm, scout, monk, guard):
    miscast = gm.act("arcane.cast", actor=scout, target=guard, keep_up="Sleep", dice=[50])
    gm.act("arcane.rescue", actor=monk, event=miscast["seq"], dice=[50])
    assert gm.sheet(scout)["spells"] == [{"name": "Sleep"}]


def test_a_rescued_resistance_breaks_the_spell(gm, scout, monk, guard):
    curse = gm.act("arcane.cast", actor=guard, target=scout, keep_up="Sleep", dice=[10, 70])
    gm.act("arcane.rescue", actor=monk, event=curse["seq"], dice=[70])
    assert gm.sheet(guard)["spells"] == []


def test_a_missed_rescue_leaves_one_button_to_try_again(gm, alice, scout, monk, guard):
    gm.edit(scout, dream_points=1)
    fall = climb(alice, scout, 64, keep=False)
    kept = alice.act("arcane.keep", roll=fall["pending"])
    gm.act("arcane.rescue", actor=monk, event=kept["seq"], dice=[20])
    assert gm.page("").count("<span>Rescue <b><bdi>Nadia") == 1


def test_no_rescue_undoes_a_critical_success(gm, bob, scout, monk, guard, buttons):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[3, 80])
    assert (buttons(bob, blow), gm.refusal("arcane.rescue", actor=monk, event=blow["seq"])) == (
        [],
        "409 No rescue can undo a critical success.",
    )
