import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from campaigns.drawing.pages import Page
from campaigns.live.page_streams import PageStream
from campaigns.models import ApiToken, Claim, Member, Presence
from campaigns.setup import claims
from config.testing.seats import Seat, reason
from tests.open_pages import OpenPage

GONE = "409 This request no longer stands. They can ask again from the invite link."
HTMX = {"HX-Request": "true"}


def ask(gm, seat):
    return Seat().send("POST", "/claims/", {"invite": gm.ok("GET", "")["invite"], "member": seat.id})


def claim(gm, seat):
    """What the claimer is given, with the id that the GM sees."""
    made = ask(gm, seat).json()
    return made | {"id": next(each["id"] for each in waiting(gm) if each["number"] == made["number"])}


def waiting(gm):
    return gm.ok("GET", "claims/")["results"]


def answer(gm, made, let_in=True):
    return gm.send("POST", f"claims/{made['id']}/", {"let_in": let_in})


def collect(made):
    return Seat().ok("POST", "/claims/collect/", {"secret": made["secret"]})


@pytest.fixture
def invite(gm):
    return f"/join/{gm.ok('GET', '')['invite']}/"


def test_the_seat_moves_only_once_the_gm_agrees_and_second_taps_do_nothing(gm, alice, bob, hero):
    made = claim(gm, alice)
    assert collect(made) == {"state": "waiting", "seat": None}
    refusals = [answer(bob, made), answer(alice, made), bob.send("GET", "claims/")]
    assert {reason(each) for each in refusals} == {"403 Only the GM can do this."}
    assert reason(answer(gm.open(["chill"]), made)) == "404 This does not exist, or no longer does."
    assert [answer(gm, made).status_code for _tap in range(2)] == [204, 204]
    assert alice.ok("GET", "")["member"] == alice.id  # until the claimer comes
    outcome = collect(made)
    assert (outcome["state"], collect(made), answer(gm, made).status_code) == ("seated", outcome, 204)
    assert reason(answer(gm, made, False)) == "409 This request has already been answered."
    back = Seat(outcome["seat"]["token"], gm.campaign)
    assert (back.ok("GET", "")["member"], back.ok("GET", f"pieces/{hero}/")["owner"]) == (alice.id, alice.id)
    assert reason(alice.send("GET", "")) == "401 This token is unknown, or has been revoked."
    assert [each["text"] for each in gm.events()].count("Alice is back, let in by the GM.") == 1


def test_of_two_claimers_the_gm_picks_one_by_number(gm, alice):
    first, second = claim(gm, alice), claim(gm, alice)
    assert first["number"] != second["number"]
    assert "Several people want this seat" in gm.page("journal/")
    answer(gm, second)
    assert reason(answer(gm, first)) == "409 This request has already been answered."
    assert [collect(each)["state"] for each in (first, second)] == ["refused", "seated"]


@pytest.mark.parametrize("granted", [False, True])
@pytest.mark.parametrize("meanwhile", ["time", "removal", "withdrawal", "personal link"])
def test_a_claim_that_was_overtaken_gives_nothing(gm, alice, meanwhile, granted):
    made = claim(gm, alice)
    if granted:
        answer(gm, made)
    if meanwhile == "time":
        Claim.objects.update(until=timezone.now())
    elif meanwhile == "removal":
        gm.ok("DELETE", f"members/{alice.id}/")
    elif meanwhile == "withdrawal":
        Seat().ok("POST", "/claims/withdraw/", {"secret": made["secret"]})
    else:
        Client().post(gm.ok("POST", f"members/{alice.id}/link/")["url"])
    assert (waiting(gm), reason(answer(gm, made))) == ([], GONE)
    assert collect(made) == {"state": "expired" if meanwhile == "time" else "ended", "seat": None}


def test_a_used_secret_gives_nothing_later_nor_once_the_seat_has_moved_again(gm, alice):
    first = claim(gm, alice)
    answer(gm, first)
    collect(first)
    second = claim(gm, alice)
    answer(gm, second)
    assert [collect(each)["state"] for each in (second, first)] == ["seated", "ended"]
    Claim.objects.update(until=timezone.now())
    assert collect(second) == {"state": "expired", "seat": None}


def test_floods_are_bounded_and_a_new_invite_ends_every_claim(gm, alice, bob, spectator, monkeypatch):
    monkeypatch.setattr(claims, "MOST_WAITING", 4)
    monkeypatch.setattr(claims, "MOST_KEPT", 5)
    too_many = "429 Too many people are asking for a seat. Ask the GM to answer them, or for a new link."
    made = [claim(gm, alice) for _each in range(3)]
    assert reason(ask(gm, alice)) == too_many
    bobs = claim(gm, bob)
    assert reason(ask(gm, spectator)) == too_many
    answer(gm, made[0])
    claim(gm, spectator)
    answer(gm, bobs, False)
    assert reason(ask(gm, bob)) == too_many
    gm.ok("POST", "invite/")
    late = Seat().send("POST", "/claims/collect/", {"secret": made[0]["secret"]})
    assert (waiting(gm), reason(late)) == ([], "404 This does not exist, or no longer does.")
    assert ask(gm, bob).status_code == 201


def test_the_founder_logs_in_and_the_gm_is_warned_about_other_seats(gm, alice, invite):
    assert reason(ask(gm, gm)) == "403 The GM who created the campaign logs in with their password."
    listed = Seat().ok("POST", "/claims/seats/", {"invite": gm.ok("GET", "")["invite"]})["results"]
    assert listed == [{"id": alice.id, "name": "Alice"}]
    assert "logs in with their password" in Client().post(invite, {"name": gm.member().name}).text
    gm.ok("PATCH", f"members/{alice.id}/", {"role": "gm"})
    Presence.objects.create(member=alice.member(), until=timezone.now() + timedelta(minutes=1))
    claim(gm, alice)
    assert waiting(gm)[0]["online"]
    assert re.search("Alice is online right now.*This is a GM’s seat", gm.page("people/"), re.DOTALL)


def test_only_the_gms_pages_hear_of_a_claim(gm, alice, bob):
    seats = [(gm, "table"), (bob, "table"), (gm, "screen")]
    pages = [OpenPage(seat.member(), Page(name)) for seat, name in seats]
    claim(gm, alice)
    news = PageStream.catch_up([page.stream for page in pages], look_around=True)
    assert ["I am Alice" in each.frames for each in news] == [True, False, False]


def test_a_browser_gets_the_seat_and_none_of_the_old_accounts_other_campaigns(gm, invite):
    elsewhere, old, new = gm.open(["chill"]), Client(), Client()
    for link in (invite, f"/join/{elsewhere.ok('GET', '')['invite']}/"):
        old.post(link, {"name": "Zoé"})
    seat = Member.objects.get(campaign=gm.campaign, name="Zoé")
    script = Seat(ApiToken.issue(seat.user, "script"))
    assert "I am Zoé" in new.post(invite, {"name": "ZOE"}).text
    for _tap in range(2):
        new.post(f"{invite}claim/", {"seat": seat.key, "form_key": "one"})
    [made] = waiting(gm)
    assert str(made["number"]) in new.get(invite, follow=True).text
    assert new.post(f"{invite}claim/collect/", headers=HTMX).status_code == 204
    gm.pages().post(f"/c/{gm.campaign}/claims/{made['id']}/grant/")
    assert "HX-Redirect" not in Client().post(f"{invite}claim/collect/", headers=HTMX)
    lost = Client()
    lost.cookies["claim"] = new.cookies["claim"].value
    for browser in (lost, new):  # the first answer never arrives
        assert browser.post(f"{invite}claim/collect/", headers=HTMX)["HX-Redirect"] == f"/c/{gm.campaign}/"
    reached = [[each.get(f"/c/{at.campaign}/").status_code for at in (gm, elsewhere)] for each in (new, old)]
    assert reached == [[200, 404], [404, 200]]
    assert [each["id"] for each in script.ok("GET", "/campaigns/")["results"]] == [elsewhere.campaign]
    assert len(gm.ok("GET", "members/")["results"]) == 2


def test_a_browser_that_plays_elsewhere_keeps_its_account_and_can_change_its_mind(gm, alice, bob, invite):
    elsewhere = gm.open(["chill"]).invite("Alice")
    browser = elsewhere.pages()
    for seat in (bob, alice):
        browser.post(f"{invite}claim/", {"seat": seat.id})
    [made] = waiting(gm)
    answer(gm, made)
    browser.post(f"{invite}claim/collect/", headers=HTMX)
    assert alice.member().user == elsewhere.member().user


def test_a_visit_renews_the_session_once_a_day(gm, alice):
    browser = alice.pages()
    session = browser.session
    session["visited"] = "2020-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    first, second = (browser.get(f"/c/{gm.campaign}/") for _visit in range(2))
    assert (first.cookies["sessionid"]["max-age"], "sessionid" in second.cookies) == (400 * 24 * 3600, False)
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)
