"""The GM views the table as a player."""

import re

import pytest

from config.testing.seats import open_table


@pytest.fixture
def systems():
    return ["skull_and_bones"]


def viewing(gm, player):
    browser = gm.pages()
    browser.post(f"/c/{gm.campaign}/view-as/", {"seat": player.id})
    return browser


def test_the_gm_sees_the_players_pages_can_do_nothing_and_comes_back(gm, alice):
    gm.add("table.page", "A letter", shown_to=[alice.id])
    gm.add("table.page", "The plot", hidden=True)
    browser, root = viewing(gm, alice), f"/c/{gm.campaign}/"
    seen = browser.get(f"{root}notebook/").text
    assert ["A letter" in seen, "The plot" in seen, "You see what Alice sees" in seen] == [True, False, True]
    before = gm.events()
    assert (browser.post(f"{root}chat/", {"text": "Hello"}).status_code, gm.events()) == (409, before)
    browser.post(f"{root}view-as/")
    assert "The plot" in browser.get(f"{root}notebook/").text


def test_a_player_cannot_view_as_another(gm, alice, bob):
    gm.add("table.page", "A letter", shown_to=[alice.id])
    browser = bob.pages()
    browser.cookies["viewing_as"] = alice.id
    assert "A letter" not in browser.get(f"/c/{gm.campaign}/notebook/").text


def test_what_is_secret_from_the_gm_stays_so(db, systems):
    def seen_after(stance):
        gm = open_table(systems)
        alice = gm.invite("Alice")
        ana = gm.add("skull_and_bones.character", "Ana", owner=alice)
        foe = gm.add("skull_and_bones.character", "Foe")
        gm.act("skull_and_bones.start_fight", fighters=[ana, foe], keep=False)
        alice.act("skull_and_bones.choose_stance", actors=[ana], stance=stance, keep=False)
        own = [alice.page(path) for path in ("", f"sheets/{ana}/", "journal/")]
        browser = viewing(gm, alice)
        watched = [browser.get(f"/c/{gm.campaign}/{path}").text for path in ("", f"sheets/{ana}/", "journal/")]
        return [re.sub(r"<[^>]*>|gm-\w+|\d+:\d+", "", "".join(pages)).split() for pages in (own, watched)]

    (own, watched), (own_otherwise, watched_otherwise) = seen_after("offensive"), seen_after("defensive")
    assert own != own_otherwise
    assert watched == watched_otherwise
