"""Writing in the notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import double_tap, drawer, latest, look, settled, slow_link, tap

TEXT = """# The common room

> Smoke, wet wool, and a fire that **nobody** feeds.

[[Ana]] is known here. The cellar holds 2d6+1 rats, and [[The cellar]] is locked.

| Ale | 2 sous |
|---|--:|
| A bed | 12 sous |
"""


@pytest.fixture
def systems():
    return ["chill"]


@pytest.mark.slow
def test_a_gm_writes_a_page_shows_it_reveals_a_secret_and_looks_through_a_players_eyes(evening):
    gm, (zoe, zoes) = evening.gm(), evening.seat("Zoé", locale="fr-FR")
    evening.script.add("chill.character", "Ana", owner=zoes)
    expect(zoe.locator("#tabs")).to_contain_text("Ana")
    zoe.get_by_role("link", name="Carnet").click()
    gm.get_by_role("link", name="Notebook").click()
    slow_link(gm, 150)
    tap(gm, "+ Page")
    drawer(gm).get_by_label("Name", exact=True).fill("The inn")
    gm.locator("#submit").click()
    gm.get_by_label("Text", exact=True).fill(TEXT + "\nA long evening. " * 80)
    expect(gm.locator("#write-text-preview").get_by_role("link", name="Ana")).to_be_visible()
    gm.locator("#write-secrets-box").fill("- The landlord lies.\n- He sleeps in the cellar.")
    gm.get_by_label("Text", exact=True).fill(TEXT)
    gm.get_by_label("Folder").fill("Act 1")
    expect(gm.locator("#write-secrets-preview li")).to_have_count(2)
    look(gm, "notebook-editor")
    gm.get_by_role("link", name="Done").click()
    expect(gm.locator("#page-text")).to_contain_text("12 sous")
    expect(gm.locator("#page-text")).not_to_contain_text("A long evening")
    expect(zoe.locator("#pages")).not_to_contain_text("The inn")

    tap(gm.locator("#page-readers"), "Zoé")
    expect(zoe.locator("#pages")).to_contain_text("The inn")
    look(zoe, "notebook-contents")
    zoe.locator("#pages").get_by_role("link", name="The inn").click()
    double_tap(gm.locator("#page-secrets button").first, 200)
    expect(zoe.locator("#page-text")).to_contain_text("The landlord lies.")
    settled(gm)
    expect(gm.locator("#page-secrets")).to_contain_text("He sleeps")
    tap(zoe, "2d6+1")
    expect(latest(gm)).to_contain_text("Zoé rolls 2d6+1")
    look(gm, "notebook-page")
    look(zoe, "notebook-page-phone")
    assert "sleeps" not in zoe.content()

    gm.goto(f"/c/{evening.script.campaign}/people/")
    tap(gm, "View the table as Zoé")
    gm.get_by_role("link", name="Notebook").click()
    gm.locator("#pages").get_by_role("link", name="The inn").click()
    expect(gm.locator("#page-text")).to_be_visible()
    evening.script.act("table.reveal_secret", page=evening.script.pieces("table.page")[0]["id"])
    expect(gm.locator("#page-text")).to_contain_text("He sleeps")
    expect(gm.locator("#page-readers")).to_have_count(0)
    look(gm, "notebook-viewing-as")
    tap(gm, "Back to my view")
    expect(gm.get_by_role("link", name="Dashboard")).to_be_visible()
