import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.engine import service
from config.testing.seats import reason
from systems.resolver import Invalid


def waiting_roll(seat, actor, face=55):
    return seat.act("chill.test", actor=actor, trait="agility", dice=[face], keep=False)["pending"]


@pytest.mark.parametrize(("face", "keep", "queries"), [(90, True, 9), (11, True, 10), (57, False, 10)])
def test_a_roll_takes_the_same_few_queries_in_a_campaign_of_any_size(gm, alice, hero, npc, face, keep, queries):
    """The token, the seat, the lock, the pieces, the seq, the event, NOTIFY and the transaction's two ends.

    Then one more for a piece that changes: the tokens, or the roll that waits.
    """

    def count():
        with CaptureQueriesContext(connection) as captured:
            event = alice.act("chill.test", actor=hero, trait="agility", dice=[face], keep=keep)
        made = len(captured)
        gm.undo(event)
        return made

    small = count()
    for number in range(4):
        gm.act("table.duplicate", piece=npc, count=50)
        gm.invite(f"Player {number}").act("table.say", text="Hello")
    assert (small, count()) == (queries, queries)


def test_the_server_throws_every_face_and_no_other():
    assert {service.throw_die(6) for _throw in range(500)} == {1, 2, 3, 4, 5, 6}


def test_too_few_typed_dice_lists_the_next_ones_wanted(gm):
    answer = gm.attempt("table.roll", expression="2d6+d8", dice=[3]).json()
    assert (answer["status"], answer["code"], answer["dice"]) == (422, "dice_needed", [6, 8])


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ([7], "dice: A d6 cannot show 7."),
        ([0], "dice: A d6 cannot show 0."),
        ([1, 1], "dice: That is more dice than you roll here."),
        (["1"], "dice.0: Enter a whole number."),
        ([True], "dice.0: Enter a whole number."),
    ],
)
def test_too_many_or_impossible_faces_are_refused(gm, dice, why):
    assert gm.refusal("table.roll", expression="d6", dice=dice) == f"422 {why}"


def test_a_player_types_only_their_own_dice_and_the_server_rolls_the_rest(alice, hero, npc):
    def oppose(*dice):
        """On the pages, the NPC answers by itself."""
        contest = {"actor": hero, "trait": "agility", "opponent": npc}
        return service.perform(alice.member(), service.Request("chill.opposed", contest, dice, from_page=True))

    with pytest.raises(Invalid) as refusal:
        oppose(10, 99)
    assert refusal.value.detail == "That is more dice than you roll here."
    assert [die["typed"] for die in oppose(10).dice] == [True, False]


def test_the_gm_can_forbid_typed_dice_to_players(gm, alice):
    gm.ok("PATCH", "", {"typed_dice": False})
    assert (
        alice.refusal("table.roll", expression="d6", dice=[6])
        == "403 dice: At this table, players do not type in their dice."
    )
    assert gm.act("table.roll", expression="d6", dice=[6])["result"]["total"] == 6


def test_a_waiting_roll_is_kept_when_its_roller_rolls_again(gm, alice, bob, hero, tokens):
    friend = gm.add("chill.character", "Idris", owner=bob)
    _first, bobs = waiting_roll(alice, hero), waiting_roll(bob, friend)
    alice.act("chill.test", actor=hero, trait="focus", dice=[90])
    assert [event["action"] for event in gm.events()[-2:]] == ["chill.keep", "chill.test"]
    assert ([offer["roll"] for offer in gm.offers()], gm.sheet(tokens)["dark"]) == ([bobs], 2)


def test_a_refused_roll_does_not_keep_the_one_before(alice, hero):
    waiting_roll(alice, hero)
    assert (
        alice.refusal("chill.test", actor=hero, trait="juggling")
        == "422 trait: There is no trait called “juggling” on this sheet."
    )
    assert len(alice.offers()) == 1


@pytest.mark.parametrize("action", ["chill.start_fight", "table.keep_all", "table.end_scene"])
def test_waiting_rolls_are_kept_when_play_moves_on(gm, alice, hero, action):
    waiting_roll(alice, hero)
    gm.act(action)
    assert alice.offers() == []


def test_only_the_roller_or_the_gm_decides_and_only_the_gm_cancels(gm, alice, bob, hero, tokens):
    roll = waiting_roll(alice, hero)
    assert bob.offers() == []
    assert [bob.refusal("chill.keep", roll=roll), bob.refusal("chill.boost", roll=roll)] == [
        "403 That choice is someone else's.",
        "403 That choice is someone else's.",
    ]
    assert alice.refusal("chill.cancel", roll=roll) == "403 Only the GM can do this."
    gm.act("chill.cancel", roll=roll)
    assert (alice.offers(), gm.sheet(tokens)["dark"]) == ([], 1)
    assert alice.refusal("chill.keep", roll=roll) == "409 This roll is already settled."


def test_only_rules_write_a_waiting_roll(gm, alice, hero):
    roll = waiting_roll(alice, hero)
    assert gm.refusal("table.edit", piece=roll, data={"check": {"roll": 1}}) == "403 Only the rules change this."
    assert gm.refusal("table.create", kind="chill.test", name="Forged") == "403 Only the rules change this."


def test_a_result_cannot_be_sent_in(alice, hero):
    assert alice.refusal("table.roll", expression="d6", total=6) == "422 total: There is no such field."
    assert (
        reason(alice.send("POST", "actions/table.roll/", {"params": {"expression": "d6"}, "result": {}}))
        == "422 result: There is no such field."
    )


def test_a_player_acts_only_with_their_own_pieces_and_a_spectator_not_at_all(bob, spectator, hero):
    assert (
        bob.refusal("chill.test", actor=hero, trait="agility")
        == "403 actor: That is for whoever plays Nadia to decide."
    )
    assert spectator.refusal("table.say", text="Boo") == "403 Spectators can watch, but not act."
    assert spectator.odds("chill.test", actor=hero, trait="agility")["colossal"] == "1/25"


def test_a_repeated_key_gets_the_first_answer_and_acts_once(alice, bob):
    def roll(seat, expression):
        return seat.send("POST", "actions/table.roll/", {"params": {"expression": expression}}, Idempotency_Key="k")

    assert reason(roll(alice, "1d0")) == "422 expression: Column 2: Roll 1 to 100 dice, of 1 to 1000 sides."
    first, again = roll(alice, "d1000"), roll(alice, "d1000")
    assert (again.status_code, again.json()) == (201, first.json())
    assert alice.events()[-1] == first.json()
    assert roll(alice, "d6").json()["code"] == "key_reused"
    assert roll(bob, "d6").status_code == 201
