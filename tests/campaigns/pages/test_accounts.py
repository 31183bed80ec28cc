import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns.models import AccountLink, ApiToken, User
from config.testing.seats import Seat, reason
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def account(name):
    return {"username": name, "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def host():
    browser = Client()
    browser.post(f"/sign-up/{AccountLink.issue(for_host=True)}/", account("morgane"))
    return browser


def test_the_first_link_makes_the_host_and_works_once():
    link = f"/sign-up/{AccountLink.issue(for_host=True)}/"
    assert "too short" in Client().post(link, account("morgane") | {"password1": "x", "password2": "x"}).text
    assert Client().post(link, account("morgane")).status_code == 302
    assert reason(Client().post(link, account("mallory"))) == "404 This link has already been used, or has expired."
    assert list(User.objects.values_list("username", "is_host")) == [("morgane", True)]


def test_the_host_invites_another_gm_who_cannot_invite_in_turn(host):
    [link] = re.findall(r'id="link" readonly value="([^"]+)"', host.post("/account/host/", {"invite": ""}).text)
    guest = Client()
    guest.post(link, account("ines"))
    assert guest.post("/", {"name": "Ours", "systems": "chill"}).url.startswith("/c/")
    assert reason(guest.post("/account/host/", {"invite": ""})) == "403 Only the host can do this."


def test_sign_up_is_closed_until_the_host_opens_it(host):
    assert reason(Client().post("/sign-up/", account("ines"))) == "403 Sign-up is closed here. Ask the host for a link."
    host.post("/account/host/", {"sign_up": "open"})
    assert Client().post("/sign-up/", account("ines")).status_code == 302


def test_a_guest_may_set_a_password_and_come_back_from_another_browser_as_a_player_only(gm):
    phone, laptop = Client(), Client()
    phone.post(f"/join/{gm.ok('GET', '')['invite']}/", {"name": "Alice"})
    phone.post("/account/password/", account("alice"))
    laptop.post("/log-in/", {"username": "alice", "password": PASSWORD})
    assert [browser.get(f"/c/{gm.campaign}/").status_code for browser in (phone, laptop)] == [200, 200]
    assert reason(laptop.post("/demo/chill/")) == "403 Only a GM's account can create a campaign. Ask the host for one."


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(host):
    [secret] = re.findall(r"tablee_[\w-]+", host.post("/account/tokens/", {"name": "Bot"}).text)
    assert secret not in host.get("/account/").text + str(ApiToken.objects.values())
    assert Seat(secret).send("GET", "/campaigns/").status_code == 200
    host.post(f"/account/tokens/{ApiToken.objects.get().pk}/revoke/")
    assert reason(Seat(secret).send("GET", "/campaigns/")) == "401 This token is unknown, or has been revoked."


def test_guessing_a_password_is_locked_out():
    name = UserFactory().username
    for _guess in range(10):
        Client().post("/log-in/", {"username": name, "password": "wrong"})
    assert Client().post("/log-in/", {"username": name, "password": PASSWORD}).status_code == 429


def test_a_campaign_is_deleted_only_by_typing_its_name(gm):
    browser, path = gm.pages(), f"/c/{gm.campaign}/delete/"
    browser.post(path, {"name": "Oops"})
    assert gm.send("GET", "").status_code == 200
    browser.post(path, {"name": "The Long Night"})
    assert reason(gm.send("GET", "")) == "404 This does not exist, or no longer does."


def test_a_guest_is_asked_before_logging_out_and_an_account_is_not(gm, alice):
    def log_out_by(browser):
        return re.findall(r'method="(\w+)" action="/log-out/"', browser.get("/account/").text)

    guest, table = alice.pages(), f"/c/{gm.campaign}/"
    assert (log_out_by(guest), log_out_by(gm.pages())) == (["get"], ["post"])
    assert "you will need a personal link" in guest.get("/log-out/").text
    assert guest.get(table).status_code == 200
    guest.post("/log-out/")
    assert guest.get(table).url.startswith("/log-in/")


def logged_in_as(name):
    browser = Client()
    browser.post("/log-in/", {"username": name, "password": PASSWORD})
    return User.objects.filter(pk=browser.session.get("_auth_user_id")).values_list("username", flat=True).first()


def test_a_name_is_one_account_in_any_case():
    elodie = UserFactory(username="élodie")
    assert "already exists" in Client().post(f"/sign-up/{AccountLink.issue()}/", account("Élodie")).text
    assert (logged_in_as("ÉLODIE"), logged_in_as("elodie")) == ("élodie", None)
    call_command("token", "Élodie")
    assert (User.objects.get(), ApiToken.objects.get().user) == (elodie, elodie)


def test_older_accounts_that_differ_only_by_case_each_keep_their_exact_name():
    names = [UserFactory(username=name).username for name in ("élodie", "Élodie")]
    assert [logged_in_as(name) for name in (*names, "ÉLODIE")] == [*names, None]
    with pytest.raises(CommandError, match="Type one exactly: Élodie, élodie"):
        call_command("token", "ÉLODIE")


def test_wrong_passwords_count_together_in_any_case():
    UserFactory(username="élodie")
    for name in ("Élodie", "ÉLODIE") * 5:
        Client().post("/log-in/", {"username": name, "password": "wrong"})
    assert logged_in_as("éLodie") is None
