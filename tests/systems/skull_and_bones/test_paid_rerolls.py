"""On the pages an NPC stands after its free activation. The GM can still pay for another, from the entry."""

import pytest

from tests.systems.skull_and_bones.shorthands import log

VICES = {"active": {"vice": {"name": "wrath", "rating": 3}}, "mental": {"vice": {"name": "envy", "rating": 2}}}


def paid(seat):
    return {label: params for label, params in seat.follow_ups().items() if "Animus" in label}


@pytest.fixture
def missed(gm, alice, doc, demon, server_rolls):
    """A round in which the demon misses the Docteur, even with its free activation."""
    gm.edit(demon, attributes=VICES)
    gm.edit(doc, white_animus=0, black_animus=0)
    gm.do("start_fight", fighters=[demon, doc])
    alice.tap("choose_stance", actors=[doc], stance="defensive")
    server_rolls(1, 1, 4, 4, 4, 2, 2)
    gm.tap("choose_stance", actors=[demon], stance="offensive")
    assert "Round 2 begins" in gm.events()[-1]["text"]
    [(label, params)] = paid(gm).items()
    assert label.startswith("Reroll for Fiend: ◆ Envy (1 black Animus)")
    return params


def test_a_paid_reroll_on_the_entry_plays_the_end_of_the_round_afresh(gm, alice, doc, demon, missed):
    assert (paid(alice), alice.refusal("activate_late", **missed)) == ({}, "403 Only the GM can do this.")
    gm.do("activate_late", **missed, dice=[6, 5])
    assert (sum(gm.left(doc)), gm.sheet(demon)["black_animus"], paid(gm)) == (4, 4, {})
    assert gm.pieces("skull_and_bones.fight")[0]["data"]["round"] == 2


def test_it_is_withdrawn_once_play_moves_on_but_not_by_chat(gm, alice, doc, missed):
    alice.act("table.say", text="Phew")
    assert paid(gm)
    alice.tap("choose_stance", actors=[doc], stance="defensive")
    assert (paid(gm), gm.refusal("activate_late", **missed)) == ({}, "409 This roll is already settled.")


def test_a_refused_one_leaves_the_roll_as_it_landed(gm, missed):
    refusal = gm.refusal("activate_late", **missed | {"trait": "wrath"})
    assert refusal == "409 trait: Each virtue and vice works once on a roll."


def test_a_player_who_had_nothing_to_answer_gets_to_answer_it(gm, alice, doc, demon, server_rolls):
    gm.edit(demon, attributes=VICES, disguised=True)
    server_rolls(1, 1, 1, 4, 4, 2, 2)
    gm.tap("attack", actor=demon, target=doc, target_stance="defensive")
    [params] = paid(gm).values()
    gm.hold("activate_late", **params, dice=[6, 6])
    assert ["you take 4 damage" in offer["text"] for offer in alice.offers()] == [True]


@pytest.mark.parametrize(("rerolled", "offered"), [((2, 2), True), ((6, 2), False)])
def test_it_is_offered_on_a_test_only_if_that_has_failed(gm, demon, server_rolls, rerolled, offered):
    gm.edit(demon, attributes=VICES)
    server_rolls(1, 1, *rerolled)
    gm.tap("test", actor=demon, attribute="active", difficulty=2)
    assert (bool(paid(gm)), "Try again" in gm.follow_ups(), "fails." in log(gm)) == (offered,) * 3


def test_an_npcs_roll_that_the_gm_lets_stand_takes_no_free_activation(gm, demon):
    gm.edit(demon, attributes=VICES)
    gm.hold("test", actor=demon, attribute="active", difficulty=2, dice=[1, 1])
    [offer] = gm.offers()
    gm.tap("keep", roll=offer["roll"], decision=offer["decision"])
    assert ("activates" in log(gm), "fails." in log(gm)) == (False, True)
