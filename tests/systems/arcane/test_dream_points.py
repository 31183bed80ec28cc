"""Spending Dream points, and when one is offered."""

import pytest

from systems.arcane.options import Options
from systems.arcane.rules.dream_points import can_reroll, can_reroll_settled
from systems.arcane.rules.rolls.outcomes import Outcome


@pytest.fixture
def dreamer(gm, scout):
    """Gives Nadia two Dream points."""
    gm.edit(scout, dream_points=2)


def climb(seat, actor, roll, **more):
    return seat.act("arcane.test", actor=actor, characteristic="agility", dice=[roll], **more)


@pytest.mark.parametrize(
    ("outcome", "waiting", "settled"),
    [
        ("critical_success", True, False),
        ("success", True, True),
        ("failure", True, False),
        ("critical_failure", False, False),
    ],
)
def test_what_a_dream_point_can_reroll(outcome, waiting, settled):
    assert (can_reroll(1, Outcome(outcome), Options()), can_reroll_settled(1, Outcome(outcome), Options())) == (
        waiting,
        settled,
    )
    assert not can_reroll(0, Outcome(outcome), Options())


def test_each_dream_point_buys_a_reroll_and_the_new_roll_stands(gm, alice, scout):
    gm.edit(scout, dream_points=2)
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[10], keep=False)["pending"] == roll
    last = alice.act("arcane.reroll", roll=roll, dice=[90], keep=False)
    assert (last["result"]["outcome"], last["pending"], alice.sheet(scout)["dream_points"]) == ("failure", None, 0)
    assert alice.refusal("arcane.reroll", roll=roll) == "409 This roll is already settled."


def test_a_critical_failure_is_never_rerolled(gm, alice, scout):
    gm.edit(scout, dream_points=3)
    assert climb(alice, scout, 96, keep=False)["pending"] is None
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[99], keep=False)["pending"] is None


def test_nobody_spends_a_dream_point_for_another_or_gives_themselves_one(gm, alice, bob, scout, monk):
    gm.edit(scout, dream_points=1)
    gm.edit(monk, dream_points=1)
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert bob.refusal("arcane.reroll", roll=roll, actor=monk) == "403 That choice is someone else's."
    assert (
        bob.refusal("table.adjust", piece=monk, field="dream_points", by=1)
        == "403 dream_points: Only the GM can set this."
    )
    assert bob.refusal("arcane.restore_dream") == "403 Only the GM can do this."


def test_only_the_gm_restores_dream_points(gm, scout, monk, guard):
    gm.act("table.start_night")
    assert gm.sheet(scout)["dream_points"] == 0
    gm.act("arcane.restore_dream")
    gm.act("arcane.restore_dream", characters=[monk], points=1)
    assert [gm.sheet(each)["dream_points"] for each in (scout, monk, guard)] == [3, 4, 0]


@pytest.mark.usefixtures("dreamer")
@pytest.mark.parametrize(("roll", "waits"), [(3, False), (40, False), (80, True), (98, False)])
def test_on_the_pages_only_a_plain_failure_waits_for_a_dream_point(alice, scout, on_page, roll, waits):
    assert bool(on_page(alice, "test", roll, actor=scout, characteristic="agility")["pending"]) is waits


@pytest.mark.usefixtures("dreamer")
@pytest.mark.parametrize(("parry", "waits"), [(10, False), (69, True)])
def test_on_the_pages_only_the_loser_of_an_opposed_test_is_asked(gm, alice, scout, guard, on_page, parry, waits):
    roll = on_page(gm, "attack", 30, actor=guard, target=scout)["pending"]
    assert bool(on_page(alice, "resist", parry, roll=roll)["pending"]) is waits


@pytest.mark.usefixtures("dreamer")
def test_an_attacker_who_hits_is_asked_only_once_the_defence_has_won(alice, bob, scout, monk, on_page):
    roll = on_page(alice, "attack", 69, actor=scout, target=monk)["pending"]
    assert alice.offers() == []
    bob.act("arcane.resist", roll=roll, dice=[10])
    assert on_page(alice, "reroll", 20, roll=roll)["result"]["succeeded"]


@pytest.mark.usefixtures("dreamer")
def test_a_success_can_still_be_rerolled_from_its_entry_for_a_better_margin(gm, alice, bob, scout, monk, buttons):
    test = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[59])
    assert (buttons(alice, test), buttons(bob, test)) == (["Reroll with a Dream point (2 left)"], [])
    assert (
        bob.refusal("arcane.reroll_success", actor=monk, event=test["seq"])
        == "422 actor: That choice is someone else's."
    )
    again = alice.act("arcane.reroll_success", actor=scout, event=test["seq"], dice=[10])
    assert (again["result"]["margin"], alice.sheet(scout)["dream_points"]) == (50, 1)
    assert (buttons(alice, test), buttons(gm, test)) == ([], [])
    assert (
        alice.refusal("arcane.reroll_success", actor=scout, event=test["seq"])
        == "409 That test was undone, cancelled or rerolled."
    )


@pytest.mark.usefixtures("dreamer")
@pytest.mark.parametrize("roll", [3, 80, 98])
def test_neither_a_critical_nor_a_failure_that_was_kept_is_reopened(alice, scout, buttons, roll):
    test = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[roll])
    assert (buttons(alice, test), alice.refusal("arcane.reroll_success", actor=scout, event=test["seq"])) == (
        [],
        "409 No Dream point can change this roll.",
    )


@pytest.mark.usefixtures("dreamer")
def test_a_spell_rerolled_into_a_failure_fades(alice, scout):
    cast = alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20])
    alice.act("arcane.reroll_success", actor=scout, event=cast["seq"], dice=[90])
    assert alice.sheet(scout)["spells"] == []


@pytest.mark.usefixtures("dreamer")
def test_a_failure_rerolled_away_withdraws_the_offers_of_rescue(gm, alice, bob, scout, monk):
    fall = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)
    bob.act("arcane.offer_rescue", actor=monk, event=fall["seq"])
    alice.act("arcane.reroll", roll=fall["pending"], dice=[10])
    assert gm.offers() == []


@pytest.mark.usefixtures("dreamer")
@pytest.mark.parametrize("since", ["release", "next_turn", "test"])
def test_a_success_is_not_rerolled_once_play_has_moved_on(alice, scout, fight, buttons, since):
    cast = alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20])
    params = {"release": {"actor": scout, "spell": "Fog"}, "test": {"actor": scout, "characteristic": "mental"}}
    alice.act(f"arcane.{since}", **params.get(since, {}))
    assert (buttons(alice, cast), alice.refusal("arcane.reroll_success", actor=scout, event=cast["seq"])) == (
        [],
        "409 No Dream point can change this roll.",
    )


def test_an_npcs_failure_can_be_rerolled_from_its_entry(gm, guard, on_page, buttons):
    gm.edit(guard, dream_points=1)
    miscast = on_page(gm, "cast", 80, actor=guard, keep_up="Fog")
    assert "Reroll for Guard, with a Dream point (1 left)" in buttons(gm, miscast)
    gm.act("arcane.reroll_success", actor=guard, event=miscast["seq"], dice=[10])
    assert (gm.sheet(guard)["spells"], gm.sheet(guard)["dream_points"]) == ([{"name": "Fog"}], 0)


def test_an_npcs_beaten_parry_can_be_rerolled_from_its_entry(gm, alice, scout, guard, on_page, buttons):
    gm.edit(guard, dream_points=1)
    blow = on_page(gm, "attack", 60, 80, actor=scout, target=guard)
    assert (buttons(gm, blow)[0], buttons(alice, blow)) == ("Reroll for Guard, with a Dream point (1 left)", [])
    again = gm.act("arcane.reroll_resistance", actor=guard, event=blow["seq"], dice=[10])
    assert (again["result"]["succeeded"], again["result"]["resistance"]["margin"], buttons(gm, blow)) == (False, 37, [])
    assert set(alice.events()[-1]["result"]["resistance"]) == {"actor", "roll", "outcome"}
