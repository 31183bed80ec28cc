"""What becomes of a choice that is made late, or never."""

import pytest

from tests.systems.skull_and_bones.shorthands import active, hurt, log

HAS_A_CHOICE = "409 Alice still has a choice to make ({} · Léonie)."


def test_two_wounds_that_wait_add_up(gm, alice, doc):
    gm.edit(doc, endurance={"rating": 2})
    gm.hold("damage", target=doc, amount=4)
    assert gm.question("damage", target=doc, amount=3) == HAS_A_CHOICE.format("Wound")
    gm.hold("damage", target=doc, amount=3)
    assert ["3 damage to share out" in offer["text"] for offer in alice.offers()] == [True]
    assert sum(alice.left(doc)) == 5


def test_a_fall_lands_before_a_later_wound(gm, doc):
    gm.hold("fall", actor=doc, metres=1, dice=[1, 1, 1])
    gm.do("damage", target=doc, amount=1, spread={"active": 1})
    assert (gm.offers(), gm.left(doc)) == ([], [1, 2, 1, 1])


@pytest.mark.parametrize("action", ["attack", "opposed"])
def test_an_unanswered_attack_or_opposition_is_settled_before_the_scene_ends(gm, doc, soldier, action):
    sides = {"attempt": active(soldier), "resistance": active(doc), "difficulty": 1}
    gm.hold(action, **(sides if action == "opposed" else {"actor": soldier, "target": doc}))
    gm.act("table.end_scene")
    assert (gm.offers(), "Léonie's choice lapses" in log(gm)) == ([], True)


def test_first_aid_that_waits_is_not_overtaken_by_a_round(gm, alice, doc, soldier, demon):
    hurt(gm, soldier, active=1)
    gm.do("start_fight")
    alice.hold("first_aid", actor=doc, target=soldier, dice=[1, 1, 1])
    assert gm.question("choose_stance", actors=[soldier, demon], stance="defensive") == HAS_A_CHOICE.format("First aid")


@pytest.fixture
def sorcerer(gm, doc, demon):
    """An NPC in a fight, with a wound that he could pass on."""
    piece = gm.make("Doktor", rank="master")
    gm.do("bind", demon=demon, master=piece)
    gm.do("start_fight", fighters=[doc, piece])
    gm.hold("damage", target=piece, amount=3)
    return piece


def test_sealing_a_sorcerers_stance_leaves_him_his_choice_until_the_reveal(gm, alice, doc, sorcerer):
    gm.hold("choose_stance", actors=[sorcerer], stance="defensive")
    assert "share" in gm.asked()
    question = alice.question("choose_stance", actors=[doc], stance="defensive")
    assert question == "409 The GM still has a choice to make (Wound · Doktor)."


def test_the_gm_is_asked_before_a_reveal_ends_a_sorcerers_choice_and_the_log_is_true(gm, alice, doc, sorcerer):
    alice.hold("choose_stance", actors=[doc], stance="offensive")
    question = gm.question("choose_stance", actors=[sorcerer], stance="defensive")
    assert question == "409 The GM still has a choice to make (Wound · Doktor)."
    text = gm.hold("choose_stance", actors=[sorcerer], stance="defensive")["text"]
    assert ("Doktor's choice lapses" in text, "lets it stand" in text, sum(gm.left(sorcerer))) == (True, False, 5)


def test_undoing_a_round_leaves_the_earlier_wound_that_its_reveal_settled(gm, doc, sorcerer):
    wounding = gm.events()[-1]["seq"]
    reveal = gm.hold("choose_stance", actors=[doc, sorcerer], stance="offensive")
    undone = gm.ok("POST", f"events/{reveal['seq']}/undo/", {"whole": True})
    assert (wounding in undone["params"]["entries"], "share" in gm.asked()) == (False, True)


def test_a_reveal_that_settled_a_wound_can_be_exported_and_imported(gm, doc, sorcerer):
    gm.hold("choose_stance", actors=[doc, sorcerer], stance="offensive")
    assert "Doktor's choice lapses" in log(gm.imports(gm.ok("GET", "export/")))


def test_a_wound_that_was_undone_does_not_land_again_at_the_reveal(gm, doc, sorcerer):
    gm.undo(gm.hold("keep", roll=gm.events()[-1]["pending"]))
    gm.hold("choose_stance", actors=[doc, sorcerer], stance="offensive")
    assert (sum(gm.left(sorcerer)), "share" in gm.asked()) == (8, False)


def test_undoing_a_round_leaves_the_one_before(gm, doc, soldier, declare):
    for _round in range(2):
        declare([doc], [soldier])
        last = gm.do("orders", actor=doc, targets=[soldier], dice=[6, 4, 4, 4])
    gm.ok("POST", f"events/{last['seq']}/undo/", {"whole": True})
    assert (sum(gm.left(soldier)), gm.pieces("skull_and_bones.fight")[0]["data"]["round"]) == (7, 2)


def test_a_death_is_announced_before_the_action_that_brings_it(gm, doc, soldier, demon):
    warning = "409 Soldier will die at the end of this action, unless given first aid."
    gm.do("damage", target=soldier, amount=10, dice=[1])
    assert gm.question("pass_action") == warning
    gm.do("start_fight")
    assert gm.question("choose_stance", actors=[doc, demon], stance="defensive") == warning


def test_ending_a_fight_in_mid_round_asks_first(gm, doc, soldier, declare):
    declare([doc], [soldier])
    assert gm.question("end_fight") == "409 This round is not over: its blows will not land."


def test_a_demons_look_at_someone_ends_no_choice_of_theirs(gm, alice, doc, demon):
    gm.hold("damage", target=doc, amount=1)
    gm.do("see_animus", actor=demon, target=doc)
    assert alice.asked() == ["share"]


@pytest.mark.parametrize(
    ("action", "asked", "given", "result"),
    [
        ("test", {"attribute": "reactive", "difficulty": 3}, {"attribute": "reactive", "difficulty": 1}, "fails."),
        ("fall", {"metres": 6, "jump": True}, {"metres": 1}, "suffers 3 points of damage"),
    ],
)
def test_the_terms_of_a_request_hold_however_the_roll_is_started(gm, alice, doc, action, asked, given, result):
    gm.seat.ok("POST", "actions/table.ask/", {"params": {"action": f"skull_and_bones.{action}", "params": asked}})
    assert "True" not in alice.offers()[0]["text"]
    assert result in alice.do(action, actor=doc, dice=[5, 4, 4], **given)["text"]
    assert alice.offers() == []
