"""When a Dream point is offered."""

import pytest


@pytest.fixture(autouse=True)
def dreamer(gm, scout):
    gm.edit(scout, dream_points=2)


@pytest.mark.parametrize(("roll", "waits"), [(3, False), (40, False), (80, True), (98, False)])
def test_on_the_pages_only_a_plain_failure_waits_for_a_dream_point(alice, scout, on_page, roll, waits):
    assert bool(on_page(alice, "test", roll, actor=scout, characteristic="agility")["pending"]) is waits


@pytest.mark.parametrize(("parry", "waits"), [(10, False), (69, True)])
def test_on_the_pages_only_the_loser_of_an_opposed_test_is_asked(gm, alice, scout, guard, on_page, parry, waits):
    roll = on_page(gm, "attack", 30, actor=guard, target=scout)["pending"]
    assert bool(on_page(alice, "resist", parry, roll=roll)["pending"]) is waits


def test_an_attacker_who_hits_is_asked_only_once_the_defence_has_won(alice, bob, scout, monk, on_page):
    roll = on_page(alice, "attack", 69, actor=scout, target=monk)["pending"]
    assert alice.offers() == []
    bob.act("arcane.resist", roll=roll, dice=[10])
    assert on_page(alice, "reroll", 20, roll=roll)["result"]["succeeded"]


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


@pytest.mark.parametrize("roll", [3, 80, 98])
def test_neither_a_critical_nor_a_failure_that_was_kept_is_reopened(alice, scout, buttons, roll):
    test = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[roll])
    assert (buttons(alice, test), alice.refusal("arcane.reroll_success", actor=scout, event=test["seq"])) == (
        [],
        "409 No Dream point can change this roll.",
    )


def test_a_spell_rerolled_into_a_failure_fades(alice, scout):
    cast = alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20])
    alice.act("arcane.reroll_success", actor=scout, event=cast["seq"], dice=[90])
    assert alice.sheet(scout)["spells"] == []


def test_a_failure_rerolled_away_withdraws_the_offers_of_rescue(gm, alice, bob, scout, monk):
    fall = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)
    bob.act("arcane.offer_rescue", actor=monk, event=fall["seq"])
    alice.act("arcane.reroll", roll=fall["pending"], dice=[10])
    assert gm.offers() == []
