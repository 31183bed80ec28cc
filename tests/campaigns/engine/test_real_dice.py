"""Whoever rolls real dice is asked for their own, even in someone else's action."""

import json

import pytest

from campaigns.models import Member
from config.testing.seats import reason
from tests.log_cards import cards


@pytest.fixture
def held(gm, alice, hero, npc):
    """The GM has the thug oppose Alice's character, and chooses her trait. She rolls real dice."""
    assert alice.ok("PATCH", f"members/{alice.id}/", {"real_dice": True})["real_dice"]
    params = {"actor": npc, "trait": "agility", "opponent": hero, "opponent_trait": "agility"}
    body = {"params": params, "ask": True, "keep": True, "dice": [90]}
    event = gm.ok("POST", "actions/chill.opposed/", body)
    assert (event["action"], event["dice"]) == ("table.hold", [])
    return event["pending"], body


def test_the_action_waits_for_their_die_then_happens_as_its_authors(gm, alice, held):
    [offer] = alice.offers()
    assert offer["text"] == "Simultaneous action: roll d100 for Nadia."
    event = alice.act("table.give_dice", roll=held[0], dice=[12])
    assert (event["action"], event["author"], event["result"]["winner"]) == ("chill.opposed", gm.id, "opponent")
    assert [(die["value"], die["typed"]) for die in event["dice"]] == [(90, True), (12, True)]
    assert gm.offers() == []


@pytest.mark.parametrize("secret", [False, True])
def test_a_roll_that_waited_for_dice_is_marked_secret_only_if_it_is(gm, alice, held, secret):
    alice.act("table.keep", roll=held[0])
    roll = gm.ok("POST", "actions/chill.opposed/", held[1] | {"secret": secret})["pending"]
    if roll:
        alice.act("table.give_dice", roll=roll, dice=[12])
    styles = cards(gm)[0].styles
    assert ("secret" in styles, "system-chill" in styles) == (secret, True)


def test_they_can_leave_it_to_the_server_and_the_mark_is_per_die(gm, alice, held):
    event = alice.act("table.keep", roll=held[0])
    assert [die["typed"] for die in event["dice"]] == [True, False]
    page = gm.pages().get(f"/c/{gm.campaign}/").text
    assert ("typed: 90" in page, "typed dice" in page) == (True, False)


def test_nobody_else_gives_them_and_nobody_reads_the_dice_thrown_so_far(gm, alice, bob, held):
    assert bob.refusal("table.give_dice", roll=held[0], dice=[1]) == "404 roll: This does not exist, or no longer does."
    assert alice.refusal("table.give_dice", roll=held[0], dice=[101]) == "422 dice: A d100 cannot show 101."
    assert [seat.sheet(held[0]) for seat in (gm, alice)] == [{}, {}]


def test_the_same_action_again_is_refused(gm, held):
    answer = gm.send("POST", "actions/chill.opposed/", held[1])
    assert reason(answer) == "409 This already waits for the dice of Alice."


def test_it_happens_first_if_play_moves_on_and_the_mover_is_asked(gm, held):
    answer = gm.send("POST", "actions/table.end_scene/", {"ask": True})
    assert reason(answer) == "409 Alice has yet to type in their dice."
    gm.act("table.end_scene")
    assert [event["action"] for event in gm.events()[-2:]] == ["chill.opposed", "table.end_scene"]


def test_one_that_can_no_longer_be_done_is_dropped(gm, alice, bob, hero, held):
    gm.ok("PATCH", "", {"systems": ["space_aces"]})
    assert gm.act("table.keep", roll=held[0])["text"].endswith("play has moved on, and this can no longer be done.")
    assert gm.offers() == []


def test_a_script_that_does_not_ask_never_waits(gm, alice, hero):
    Member.objects.filter(key=alice.id).update(real_dice=True)
    assert gm.act("chill.test", actor=hero, trait="focus")["action"] == "chill.test"


def test_ticking_the_box_on_a_page_is_remembered_for_others_actions(alice, hero):
    page = alice.pages()
    page.cookies["real_dice"] = "1"
    page.get(f"/c/{alice.campaign}/do/chill.test/")
    assert alice.member().real_dice


def test_a_browser_that_has_made_no_choice_follows_the_seats(alice, held):
    answer = alice.pages().post(f"/c/{alice.campaign}/do/table.give_dice/", {"preset": json.dumps({"roll": held[0]})})
    assert [box.sides for box in answer.context["dice"].inputs] == [100]


def test_whoever_only_gives_the_dice_is_not_offered_a_secrecy_that_would_be_ignored(alice, hero, held):
    dialogs = (alice.pages().get(f"/c/{alice.campaign}/do/{each}/").text for each in ("chill.test", "table.give_dice"))
    assert ["Only for the GM" in each for each in dialogs] == [True, False]


@pytest.mark.parametrize("button", ["", "?preview"])
def test_a_face_is_never_taken_for_another_die_than_that_of_its_box(gm, button):
    page, before = gm.pages(), gm.events()
    page.cookies["real_dice"] = "1"
    sent = {"dialog": 1, "shown": "expression", "p.expression": "d12", "sides": 8, "face": 7}
    boxes = page.post(f"/c/{gm.campaign}/do/table.roll/{button}", sent).context["dice"].inputs
    assert ([(box.sides, box.text) for box in boxes], gm.events()) == ([(12, "")], before)


def test_its_undo_is_named_after_the_action_and_not_the_wait(gm, alice, held):
    event = alice.act("table.give_dice", roll=held[0], dice=[12])
    undone = gm.ok("POST", f"events/{event['seq']}/undo/", {"whole": True})
    assert "takes back a roll: Simultaneous action, " in undone["text"]


def test_a_wait_that_is_over_is_bookkeeping(gm, held):
    assert "edit" not in cards(gm)[0].styles
    gm.act("table.cancel", roll=held[0])
    assert [card for card in cards(gm) if "waiting for" in card.lines[0] and "edit" not in card.styles] == []
