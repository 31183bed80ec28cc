import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, double_tap, latest, look, settled, submit, tap, use_tool


@pytest.fixture
def systems():
    return ["chill"]


def test_a_card_starred_on_a_phone_opens_the_next_game_night(evening):
    zoe, member = evening.seat("Zoé")
    gm, script = evening.gm(), evening.script
    hero = script.add("chill.character", "Nadia", owner=member)
    script.act("table.start_night", title="The ferry")
    script.act("table.say", text="The ferryman holds out his hand.")
    roll = {"params": {"actor": hero, "trait": "agility"}, "dice": [12], "keep": True, "purpose": "Jump aboard"}
    script.ok("POST", "actions/chill.test/", roll)
    zoe.goto(f"/c/{script.campaign}/journal/")
    connected(zoe)
    on_phone, on_laptop = zoe.locator("#journal .star").first, latest(gm).locator(".star")

    double_tap(on_phone, 150)
    expect(on_laptop).to_have_attribute("aria-pressed", "true")
    expect(on_phone).to_have_attribute("aria-pressed", "true")
    settled(zoe)
    look(zoe, "recap-journal-phone")
    for pressed in ("false", "true"):
        on_laptop.click()
        expect(on_phone).to_have_attribute("aria-pressed", pressed)
        settled(gm)

    script.act("table.end_scene", title="On the quay")
    use_tool(gm, "Start a game night")
    expect(gm.get_by_label("Write “Previously…” from the starred entries")).to_be_checked()
    look(gm, "recap-offer")
    submit(gm)
    expect(gm.locator("#write-text-box")).to_have_value(re.compile(r"# On the quay\n\n\*\*Jump aboard\*\*\nNadia"))
    expect(latest(zoe)).to_contain_text("A new game night")
    look(gm, "recap-page")

    editor = gm.url
    gm.goto(f"/c/{script.campaign}/journal/")
    look(gm, "recap-journal-laptop")
    tap(gm, "Write “Previously…”")
    expect(gm).to_have_url(editor)
