"""Real Chromium against a real server. Set SCREENSHOTS to a folder to keep the pictures that the tests take."""

import os
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect, sync_playwright

from config.testing.seats import Seat
from tests.browser.gestures import LAPTOP, PHONE, chromium_program, join
from tests.factories import PASSWORD

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: Playwright's event loop would make Django refuse the other tests' queries."""
    program = chromium_program()
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH: install it, or set CHROMIUM")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a browser of its own. A script error, a breach of the content policy or a 500 fails the test."""
    contexts, faults = [], []

    def open_page(device=LAPTOP, **options):
        usual = {"base_url": server.url, "locale": "en-GB", "reduced_motion": "reduce"}  # motion costs processor time
        context = browser.new_context(**usual | device | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        context.on("response", lambda answer: answer.status >= 500 and faults.append(server.log.read_text()[-3000:]))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, faults[0]


@pytest.fixture(scope="session")
def host_state():
    return {}


@pytest.fixture
def host(new_page, server, host_state):
    """The host's laptop, on the front page. The first use makes the account, through the link printed at start."""
    page = new_page(storage_state=host_state or None)
    if host_state:
        page.goto("/")
        return page
    page.goto(server.setup_link())
    page.get_by_label("Username").fill("Morgane")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    page.get_by_role("button", name="Make an account").click()
    expect(page.get_by_role("heading", name="Your tables")).to_be_visible()
    host_state.update(page.context.storage_state())
    return page


@dataclass
class Evening:
    """A campaign that a script sets up, and at which browsers then sit."""

    script: Seat
    new_page: object

    def seat(self, name, device=PHONE, **options):
        """Returns the page, and the member as `Seat.add(owner=…)` takes it."""
        page = self.new_page(device, **options)
        join(page, f"/join/{self.script.ok('GET', '')['invite']}/", name)
        members = self.script.ok("GET", "members/")["results"]
        return page, Seat(id=next(member["id"] for member in members if member["name"] == name))

    def gm(self, **options):
        page, member = self.seat("Morgane", LAPTOP, **options)
        self.script.ok("PATCH", f"members/{member.id}/", {"role": "gm"})
        expect(page.locator("#toolbar button").first).to_be_visible()
        return page

    def sheet_url(self, piece):
        return f"/c/{self.script.campaign}/sheets/{piece}/"


@pytest.fixture
def evening(server, systems, new_page):
    return Evening(server.account.open(systems), new_page)
