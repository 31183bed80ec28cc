"""What a person does on the pages."""

import os
import shutil
import time
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1366, "height": 820}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

# Only these leave the page: sending all of axe's results back takes longer than finding them.
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"], selectors: false})).violations
  .filter((each) => ["serious", "critical"].includes(each.impact))
  .map((each) => [each.id, each.nodes[0].html])"""


def chromium_program():
    """The headless shell comes first: it draws no window of its own, so it is quicker."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *names))), None)


def join(page, link, name):
    page.goto(link)
    page.locator("#id_name").fill(name)
    page.locator("#id_name").press("Enter")
    connected(page)


def connected(page):
    expect(page.locator("body")).to_have_attribute("data-connection", "open")


def slow_link(page, milliseconds=250):
    """Returns a function that changes the latency."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")

    def delay(latency):
        conditions = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", conditions)

    delay(milliseconds)
    return delay


def double_tap(button, milliseconds):
    """Twice on the same spot, whatever is there by the second time."""
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    button.hover()
    mouse = button.page.mouse
    for pause in (milliseconds, 0):
        mouse.down()
        mouse.up()
        time.sleep(pause / 1000)


def settled(page):
    """Every tap is answered, and its result has been in sight for a moment."""
    expect(page.locator(".htmx-request, [aria-disabled], body > button")).to_have_count(0)


def tap(scope, name, exact=True):
    scope.get_by_role("button", name=name, exact=exact).click()


def use_tool(page, name):
    """A button or link of the dashboard's toolbar, whether it is in the row or in the menu just now."""
    toolbar = page.locator("#toolbar")
    toolbar.locator("#more-tools > summary").click()
    toolbar.get_by_text(name, exact=True).filter(visible=True).click()


def drawer(page):
    return page.locator("#drawer")


def submit(page):
    """Sends the open dialog, which must be accepted."""
    page.locator("#drawer[open] #submit").click()
    expect(drawer(page)).to_be_hidden()


def roll(page, *throws):
    """Rolls the open dialog with real dice. A throw is one face, or a list for dice that are asked for together."""
    page.locator("#real-dice").check()
    page.locator("#drawer[open] #submit").click()
    type_dice(page, *throws)


def type_dice(page, *throws):
    number = 0
    for throw in throws:
        for face in throw if isinstance(throw, list) else [throw]:
            number += 1
            page.locator(f"#face-{number}").fill(str(face))
        page.locator("#drawer[open] #submit").click()
    expect(drawer(page)).to_be_hidden()


def latest(page):
    return page.locator("#log .entry").first


def card(page, name):
    return page.locator(".card", has=page.get_by_role("heading", name=name, exact=True))


def look(page, name):
    """Holds a screen to what every screen owes: no sideways scroll, and nothing serious for axe."""
    page.wait_for_function(
        "() => document.getAnimations().every(each => each.playState !== 'running' || each.animationName === 'leave')"
    )
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], name
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    serious = page.evaluate(SERIOUS_FAULTS)
    assert not serious, (name, serious)


def overlaps(page):
    return page.evaluate((Path(__file__).parent / "overlaps.js").read_text())


def hand_over(page, item, to, quantity=None):
    """From the open sheet, in any language: an item or a weapon, to a character's name or, with None, to the stock."""
    settled(page)
    rows = page.locator("#items li").filter(has=page.get_by_text(item, exact=True))
    rows.first.locator("[hx-get*='table.give_item']").click()
    receivers = page.locator("#drawer[open] #action-form")
    expect(receivers).to_be_visible()
    if to and receivers.locator("select#f-to").count():
        receivers.locator("select#f-to").select_option(label=to)
    elif to:
        receivers.get_by_role("radio", name=to, exact=True).check()
    if quantity is not None:
        receivers.locator("#f-quantity").fill(str(quantity))
    submit(page)
