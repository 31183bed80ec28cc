import re

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Campaign, Member, User
from campaigns.setup.membership import RESENT_WITHIN
from config.testing.seats import new_account, reason


def test_the_table_last_played_comes_first(db):
    account = new_account()
    first, second = account.open(["chill"]), account.open(["chill"])

    def listed():
        return re.findall(r'class="cover" href="/c/(\w+)/"', first.pages().get("/").text)

    assert listed() == [second.campaign, first.campaign]
    first.act("table.say", text="Where were we?")
    assert listed() == [first.campaign, second.campaign]


def test_a_player_goes_straight_to_a_character_that_is_still_theirs(gm, alice, bob, hero, npc):
    gm.add("chill.character", "Idris", owner=bob)
    gm.act("table.delete", piece=gm.add("chill.character", "Retired", owner=alice))
    assert re.findall(r"/sheets/(\w+)/", alice.pages().get("/").text) == [hero]


def form_key(page):
    return re.findall(r'name="form_key" value="([^"]+)"', page.text)[0]


@pytest.mark.parametrize("path", ["/", "/demo/space_aces/"])
def test_a_form_sent_again_opens_one_campaign_and_a_new_form_another(gm, path):
    browser = gm.pages()
    first, second = ({"name": "Ours", "systems": "chill", "form_key": form_key(browser.get("/"))} for _ in range(2))
    opened = [browser.post(path, form).url for form in (first, first, second)]
    assert (opened[0] == opened[1] != opened[2], Campaign.objects.count()) == (True, 3)


def test_a_form_sent_again_takes_one_seat_but_does_not_open_it_for_good(gm):
    link = f"/join/{gm.ok('GET', '')['invite']}/"
    form = {"name": "Zoé", "form_key": form_key(Client().get(link))}

    def seats_after_sending():
        assert Client().post(link, form, follow=True).status_code == 200  # as if the first answer's cookie was lost
        return Member.objects.filter(name__startswith="Zoé").count()

    assert [seats_after_sending(), seats_after_sending()] == [1, 1]
    User.objects.update(date_joined=timezone.now() - RESENT_WITHIN)
    assert seats_after_sending() == 2


def test_whoever_joins_with_a_name_in_use_is_told_their_number(gm, alice):
    page = Client().post(f"/join/{gm.ok('GET', '')['invite']}/", {"name": "Alice", "someone_else": "on"}, follow=True)
    assert "Someone here is already called Alice, so you are Alice 2." in page.text


def test_an_imported_campaign_is_told_apart_from_its_original(gm):
    copy = gm.imports(gm.send("GET", "export/").content)
    cards = dict(re.findall(r'class="cover" href="/c/(\w+)/">(.*?)</li>', gm.pages().get("/").text, re.DOTALL))
    assert [(cards[seat.campaign].partition("<")[0], "Imported on" in cards[seat.campaign]) for seat in (gm, copy)] == [
        ("The Long Night", False),
        ("The Long Night (2)", True),
    ]


def test_a_deleted_campaign_leads_to_the_front_page_those_who_sat_at_it(gm, alice):
    browser, stranger, path = alice.pages(), new_account().open(["chill"]).pages(), f"/c/{gm.campaign}/"
    browser.get(path)
    gm.ok("DELETE", "")
    page = browser.get(path, follow=True)
    assert (page.redirect_chain, "The campaign has been deleted." in page.text) == ([("/", 302)], True)
    assert reason(stranger.get(path)) == "404 You have no seat at this table. Ask its GM for an invitation."


def test_a_join_form_that_is_sent_again_once_seated_leads_to_the_table(gm):
    guest, link = Client(enforce_csrf_checks=True), f"/join/{gm.ok('GET', '')['invite']}/"
    form = {"name": "Zoé", "csrfmiddlewaretoken": str(guest.get(link).context["csrf_token"])}
    assert guest.post(link, {"name": "Zoé"}).status_code == 403
    assert [guest.post(link, form).url for _sending in range(2)] == [f"/c/{gm.campaign}/"] * 2


def test_a_player_who_becomes_a_spectator_is_not_offered_another_character(gm, alice, hero):
    assert "Make another character" in alice.page()
    gm.ok("PATCH", f"members/{alice.id}/", {"role": "spectator"})
    assert "Make another character" not in alice.page()
