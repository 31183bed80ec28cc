import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, latest, look, tap

COUNT_ALERTS = """
window.alerts = [];
navigator.vibrate = () => Boolean(alerts.push("vibration"));
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { alerts.push("note"); start.call(this, at); };
"""


@pytest.fixture
def alice(evening):
    page, member = evening.seat("Alice")
    page.hero = evening.script.add("chill.character", "Nadia", owner=member)
    expect(latest(page)).to_contain_text("Nadia")
    return page


def hide(page, hidden=True):
    """A headless browser shows all its tabs, so the page is only told that it is hidden."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def ask(evening, trait):
    evening.script.act("table.ask", action="chill.test", params={"trait": trait})


def test_the_tab_calls_its_player_even_when_hidden_and_sounds_only_if_asked(evening, alice):
    alice.add_init_script(COUNT_ALERTS)
    alice.locator("#main-menu summary").click()
    alice.get_by_role("link", name="Alerts").click()
    connected(alice)
    alice.get_by_label("Your Discord id").fill("alice")
    tap(alice, "Save")
    expect(alice.locator("#discord-link .errors")).to_contain_text("17 to 19 digits")
    ask(evening, "focus")
    expect(alice).to_have_title("(1) Your turn · Alerts · Tablée")
    expect(alice.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
    assert alice.evaluate("alerts") == []

    alice.get_by_label("Play a sound").check()
    alice.get_by_label("Vibrate").check()
    look(alice, "alerts-phone")
    alice.evaluate("alerts.length = 0")
    ask(evening, "agility")
    expect(alice).to_have_title(re.compile(r"^\(2\)"))
    hide(alice)
    evening.script.act("chill.start_fight", fighters=[alice.hero])
    expect(alice).to_have_title(re.compile(r"^\(3\)"))
    expect(alice.locator("#log")).not_to_contain_text("A fight breaks out")  # it holds no stream
    assert alice.evaluate("alerts") == ["note", "note", "vibration"] * 2

    for action in ("chill.end_fight", "table.start_night"):
        evening.script.act(action)
    hide(alice, False)
    expect(alice).to_have_title("Alerts · Tablée")
    alice.get_by_label("Your Discord id").fill("123456789012345678")
    tap(alice, "Save")
    expect(alice.get_by_role("button", name="Stop mentioning me")).to_be_visible()
    expect(alice.get_by_label("Play a sound")).to_be_checked()


def test_the_log_marks_what_came_while_away_and_an_update_keeps_the_mark(evening, alice):
    new, table = alice.locator("#log > [data-new]"), alice.url
    expect(new).to_have_count(0)
    alice.goto("/account/")
    evening.script.act("table.say", text="While you were out")
    ask(evening, "focus")
    alice.goto("/")
    expect(alice.get_by_text("1 thing waits for you")).to_be_visible()
    look(alice, "waiting-front-page")
    alice.goto(table)
    evening.script.act("table.say", text="Welcome back")
    expect(latest(alice)).to_contain_text("Welcome back")
    expect(new).to_contain_text(["The GM asks", "While you were out"])
    expect(new).to_have_count(2)
    alice.goto(evening.sheet_url(alice.hero))
    expect(alice.locator("[data-new-from]")).to_contain_text("While you were out")
    alice.locator("#dock-handle").click()
    look(alice, "new-in-the-log")

    hide(alice)
    evening.script.act("table.say", text="Behind your back")
    hide(alice, False)
    expect(new).to_contain_text(["Behind your back"])
    evening.script.act("table.say", text="To your face")
    expect(latest(alice)).to_contain_text("To your face")
    expect(new).to_have_count(1)
