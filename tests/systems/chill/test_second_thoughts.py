"""On the pages an NPC keeps its roll at once. Its boost stays on the log entry until play moves on."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.engine import service

CLOSED = "409 That choice is not open on this roll."


def on_page(seat, action, *dice, **params):
    return service.perform(seat.member(), service.Request(action, params, dice or None, from_page=True)).seq


def offered(seat):
    log = seat.pages().get(f"/c/{seat.campaign}/").text.partition('id="log"')[2]
    return [strip_tags(label) for label in re.findall(r'<button class="choice"[^>]*>(.*?)</button>', log)]


@pytest.fixture
def bite(gm, pool, envoy, thug):
    """The thug attacks at 25, with a weapon that deals a minor injury."""
    return lambda die: on_page(gm, "chill.attack", die, actor=thug, target=envoy, injury="minor")


def test_a_near_miss_becomes_a_hit_with_the_same_die(gm, alice, pool, envoy, bite):
    entry = bite(30)
    assert (offered(gm), offered(alice)) == (["Turn a token: Failure → Minor success"], [])
    assert alice.refusal("table.reconsider", event=entry) == "403 Only the GM can do this."
    event = gm.act("table.reconsider", event=entry)
    assert (event["dice"], gm.sheet(envoy)["injuries"], pool(), offered(gm)) == ([], ["minor"], (3, 1), [])
    seen = alice.events()[-1]
    assert ("Thug rolls 30: Minor success." in seen["text"], "target_number" in seen["result"]) == (True, False)
    assert gm.refusal("table.reconsider", event=entry) == CLOSED


def test_the_better_hit_replaces_the_first_and_undo_takes_back_both(gm, pool, envoy, bite):
    entry = bite(15)
    gm.act("table.reconsider", event=entry)
    assert (gm.sheet(envoy)["injuries"], gm.sheet(envoy)["stamina_lost"]) == (["serious"], 20)
    gm.ok("POST", f"events/{entry}/undo/", {"whole": True})
    assert (gm.sheet(envoy)["stamina_lost"], pool()) == (0, (2, 2))


def test_it_outlasts_talk_but_not_the_next_move(gm, alice, envoy, bite):
    entry = bite(30)
    alice.act("table.say", text="Missed!")
    assert offered(gm)
    alice.act("chill.test", actor=envoy, trait="focus", dice=[90])
    assert (offered(gm), gm.refusal("table.reconsider", event=entry)) == ([], CLOSED)


def test_while_the_defender_has_yet_to_answer_the_blow_that_they_face_gets_worse(gm, alice, envoy, bite):
    gm.edit(envoy, round={"ready": True})
    gm.act("table.reconsider", event=bite(15), keep=False)
    assert alice.offers()[0]["text"].startswith("Thug is about to deal Nadia a Serious injury.")


def test_it_is_offered_again_on_the_entry_of_the_defence(gm, alice, pool, envoy, bite):
    gm.edit(envoy, round={"ready": True})
    bite(15)
    entry = on_page(alice, "chill.defend", 60, roll=alice.offers()[0]["roll"], trait="agility")
    assert gm.sheet(envoy)["stamina_lost"] == 0
    gm.act("table.reconsider", event=entry)
    assert gm.sheet(envoy)["injuries"] == ["minor"]


def test_an_npcs_answer_is_boosted_on_the_players_entry(gm, alice, pool, envoy, thug, monkeypatch):
    monkeypatch.setattr(service, "throw_die", lambda sides: 65)
    entry = on_page(alice, "chill.opposed", 90, actor=envoy, trait="agility", opponent=thug)
    assert gm.act("table.reconsider", event=entry)["text"].endswith("Thug comes out on top.")


def test_a_secret_roll_stays_secret(gm, alice, pool, thug):
    entry = gm.act("chill.test", actor=thug, trait="agility", dice=[65], secret=True)["seq"]
    assert gm.act("table.reconsider", event=entry)["result"]["degree"] == "minor"
    assert "Thug" not in str(alice.events(f"after={entry - 1}"))


def test_a_held_roll_makes_its_offer_once(gm, pool, bite):
    gm.ok("PATCH", "", {"hold_npc_rolls": True})
    bite(30)
    assert (len(gm.offers()), offered(gm)) == (1, [])
