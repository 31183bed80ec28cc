"""Real Firefox, driven through Marionette, against a real server."""

import os
import shutil
from pathlib import Path

import pytest
from marionette_driver import By, Keys, Wait, errors
from marionette_driver.marionette import Marionette

from config.testing.seats import Seat
from tests.server import free_port


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Firefox on PATH")
    browser = Marionette(
        bin=os.path.realpath(program),
        port=free_port(),
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
        prefs={"intl.accept_languages": "en-GB", "ui.prefersReducedMotion": 1},
    )
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


def find(browser, selector, text=""):
    def shown(_):
        elements = browser.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in elements if text in " ".join(each.text.split()) and each.is_displayed()), None)

    wait = Wait(browser, timeout=30, ignored_exceptions=errors.StaleElementException)
    try:
        return wait.until(shown)
    except errors.TimeoutException:
        pytest.fail(f"no {selector} that says {text!r} in: {browser.find_element(By.TAG_NAME, 'body').text}")


def look(browser, name):
    if folder := os.environ.get("SCREENSHOTS"):
        (Path(folder) / f"{name}.png").write_bytes(browser.screenshot(format="binary", full=False))
    assert browser.execute_script("return document.documentElement.scrollWidth <= window.innerWidth"), name


def test_a_player_rolls_and_sees_the_gms_roll_arrive(server, firefox):
    gm = server.account.open(["chill"])
    table = f"{server.url}/c/{gm.campaign}"
    firefox.set_window_rect(width=500, height=900)
    firefox.navigate(f"{server.url}/join/{gm.ok('GET', '')['invite']}/")
    find(firefox, "#id_name").send_keys("Alice", Keys.ENTER)
    find(firefox, "body[data-connection=open]")
    [alice] = [Seat(id=each["id"]) for each in gm.ok("GET", "members/")["results"] if each["name"] == "Alice"]
    hero, thug = gm.add("chill.character", "Nadia", owner=alice), gm.add("chill.character", "Thug")

    firefox.navigate(f"{table}/sheets/{hero}/")
    find(firefox, "body[data-connection=open]")
    firefox.execute_script("document.documentElement.dataset.neverReloaded = ''")
    find(firefox, "#main button", "Agility").click()
    find(firefox, "#drawer[open] #submit").click()
    find(firefox, "#log .entry:first-child", "Nadia tests Agility")

    gm.act("chill.test", actor=thug, trait="agility", dice=[37])
    find(firefox, "[data-never-reloaded] #log .entry:first-child", "Thug")
    find(firefox, "#log .entry:first-child .lines .die", "37")
    look(firefox, "firefox-sheet")

    gm.ok("PATCH", f"members/{alice.id}/", {"role": "gm"})
    firefox.set_window_rect(width=1366, height=900)
    for path, name in (("", "dashboard"), ("screen/", "shared-screen")):
        firefox.navigate(f"{table}/{path}")
        find(firefox, "body[data-connection=open]")
        gm.add("chill.character", f"Seen on the {name}")
        find(firefox, ".card", f"Seen on the {name}")
        look(firefox, f"firefox-{name}")
