"""The stand-ins, in a Chromium from which what they stand in for has been taken."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, latest

OLDER = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete AbortSignal.timeout;
    CSS.supports = () => false;
"""


@pytest.fixture
def gm(evening):
    page = evening.gm()
    page.add_init_script(OLDER)
    page.reload()
    connected(page)
    return page


def test_enter_sends_a_message(gm):
    gm.locator("#composer-text").fill("Good evening")
    gm.locator("#composer-text").press("Enter")
    expect(latest(gm)).to_contain_text("Good evening")
    expect(gm.locator("#composer-text")).to_have_value("")


def test_styles_that_depend_on_what_an_element_holds_follow_updates_and_ticks(evening, gm):
    rules = "[...document.styleSheets].flatMap(sheet => [...sheet.cssRules])"
    gm.wait_for_function(f"() => {rules}.every(rule => !rule.cssText.includes(':has('))")
    expect(gm.locator("body")).to_have_css("background-color", "rgb(217, 223, 220)")
    card = gm.locator(f"#card-{evening.script.add('chill.character', 'Thug')}")
    expect(card).to_have_css("outline-style", "none")
    card.locator("[data-selects]").check()
    expect(card).to_have_css("outline-style", "solid")
