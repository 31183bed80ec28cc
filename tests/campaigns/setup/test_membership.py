import pytest
from django.test import Client

from campaigns.models import Member
from campaigns.web.throttling import MISSES
from config.testing.seats import Seat, new_account, reason


def test_a_joining_token_opens_that_campaign_alone(gm, alice):
    elsewhere = gm.open(["chill"])
    assert [campaign["id"] for campaign in alice.ok("GET", "/campaigns/")["results"]] == [gm.campaign]
    assert (
        reason(alice.send("GET", f"/campaigns/{elsewhere.campaign}/")) == "404 This does not exist, or no longer does."
    )
    assert (
        reason(alice.send("POST", "/campaigns/", {"name": "Mine", "systems": ["chill"]}))
        == "403 This token opens one campaign, and cannot create another."
    )
    assert "invite" not in alice.ok("GET", "")


def test_an_outsider_finds_nothing_and_a_stranger_is_asked_for_a_token(gm):
    outsider = Seat(new_account().token, gm.campaign)
    assert [reason(outsider.send("GET", path)) for path in ("", "pieces/", "events/", "stream/")] == [
        "404 This does not exist, or no longer does."
    ] * 4
    assert [reason(Seat(token, gm.campaign).send("GET", "")) for token in (None, "wrong")] == [
        "401 Authentication credentials were not provided.",
        "401 This token is unknown, or has been revoked.",
    ]


def test_a_renewed_invite_replaces_the_old_and_members_stay(gm, alice):
    old = gm.ok("GET", "")["invite"]
    assert reason(alice.send("POST", "invite/")) == "403 Only the GM can do this."
    assert gm.ok("POST", "invite/")["invite"] != old
    assert (
        reason(Seat().send("POST", "/join/", {"invite": old, "name": "Eve"}))
        == "404 This invitation is no longer valid. Ask the GM for a new link."
    )
    assert alice.send("GET", "").status_code == 200


def test_no_two_members_come_to_have_one_name(gm, alice):
    third = [gm.invite(name) for name in ("Alice", "alicé")][-1]
    assert {"Alice", "Alice 2", "alicé 3"} < {member["name"] for member in gm.ok("GET", "members/")["results"]}
    assert third.ok("PATCH", f"members/{third.id}/", {"name": "ALICE"})["name"] == "ALICE 3"
    assert alice.ok("PATCH", f"members/{alice.id}/", {"name": "ALICE"})["name"] == "ALICE"


def test_guessing_invites_is_throttled(db):
    statuses = [
        Seat().send("POST", "/join/", {"invite": "guess", "name": "Eve"}).status_code for _ in range(MISSES + 1)
    ]
    assert statuses == [404] * MISSES + [429]


def test_a_co_gm_runs_the_game_but_cannot_oust_its_founder_or_delete_it(gm, alice, bob, npc):
    assert reason(alice.send("PATCH", f"members/{alice.id}/", {"role": "gm"})) == "403 Only the GM can do this."
    gm.ok("PATCH", f"members/{alice.id}/", {"role": "gm"})
    assert alice.sheet(npc)["npc"] is True
    attempts = [
        alice.send("DELETE", f"members/{gm.id}/"),
        alice.send("POST", f"members/{gm.id}/link/"),
        alice.send("DELETE", ""),
        alice.send("PATCH", f"members/{gm.id}/", {"role": "player"}),
    ]
    assert [reason(attempt) for attempt in attempts] == [
        "403 The GM who created the campaign stays its GM.",
        "403 The GM who created the campaign stays its GM.",
        "403 Only the GM who created the campaign can delete it.",
        "422 role: The GM who created the campaign stays its GM.",
    ]


def test_removing_a_member_ends_their_access_and_returns_their_characters(gm, alice, bob, hero):
    browser = alice.pages()
    assert reason(bob.send("DELETE", f"members/{alice.id}/")) == "403 Only the GM can do this."
    gm.ok("DELETE", f"members/{alice.id}/")
    assert (reason(alice.send("GET", "")), reason(browser.get(f"/c/{gm.campaign}/"))) == (
        "401 This token is unknown, or has been revoked.",
        "404 You have no seat at this table. Ask its GM for an invitation.",
    )
    assert gm.ok("GET", f"pieces/{hero}/")["owner"] is None


def test_a_personal_link_moves_the_seat_once_and_never_opens_the_old_account(gm, alice, hero):
    lost, old_user = alice.pages(), Member.objects.get(key=alice.id).user
    link, found = gm.ok("POST", f"members/{alice.id}/link/")["url"], Client()
    assert "Welcome back, Alice" in found.get(link).text
    assert "Nadia" in found.post(link, follow=True).text
    assert Member.objects.get(key=alice.id).user != old_user
    assert [reason(Client().post(link)), reason(lost.get(f"/c/{gm.campaign}/"))] == [
        "404 This link has already been used. Ask the GM for a new one.",
        "404 You have no seat at this table. Ask its GM for an invitation.",
    ]


@pytest.mark.parametrize("listed", ["members", "pieces"])
def test_names_sort_without_case_or_accents_and_stay_as_typed(gm, listed):
    names = ["=1+1", "Alice", "bob", "Émile", 'Jo "Red" O\'Neil <b>&', "Zed", "Zoë/李 🏴‍☠️"]
    for name in reversed(names):
        gm.add("chill.character", name, owner=gm.invite(name))
    assert [row["name"] for row in gm.ok("GET", f"{listed}/")["results"] if row["name"] in names] == names
    page = gm.pages().get(f"/c/{gm.campaign}/").text
    assert ("Neil &lt;b&gt;&amp;" in page, "Neil <b>" in page) == (True, False)


def test_deleting_a_campaign_takes_everything_with_it(gm, alice, hero):
    gm.ok("DELETE", "")
    assert (reason(gm.send("GET", "")), Member.objects.count()) == ("404 This does not exist, or no longer does.", 0)
