"""The tutorial's game, installed as a package of its own, passes its own tests and is played with no template."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, drawer, latest, look, roll, submit, tap, type_dice
from tests.server import Server
from tests.tutorial import install_tutorial


@pytest.fixture(scope="module")
def server():
    with Server.fresh() as server:
        server.env |= install_tutorial(server.folder)
        server.start()
        yield server


@pytest.fixture
def systems():
    return ["rapier"]


@pytest.mark.slow
def test_its_own_tests_pass_conformance_included(server):
    env = {name: value for name, value in server.env.items() if not name.startswith("PYTEST")} | {"PLAY_EXAMPLES": "1"}
    command = [sys.executable, "-m", "pytest", "-q"]
    run = subprocess.run(command, cwd=server.folder / "game", env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:]
    assert "14 passed" in run.stdout


@pytest.mark.slow
def test_it_brings_its_french(server):
    assert "Rapière" in server.http.get("/", headers={"Accept-Language": "fr"}).text


@pytest.mark.slow
def test_a_fight_is_played_on_its_plain_sheet_and_panel(evening):
    phone, alice = evening.seat("Alice")
    hero = evening.script.add("rapier.character", "Sidonie", owner=alice, traits={"wit": 2})
    evening.script.add("rapier.character", "Guard")
    gm = evening.gm()
    tap(gm, "Start a fight")
    submit(gm)

    phone.goto(evening.sheet_url(hero))
    expect(phone.locator("#rapier-turn")).to_contain_text("Your turn")
    tap(phone, "Lunge")
    expect(drawer(phone)).to_contain_text("42")
    roll(phone, [1, 4])
    expect(phone.locator("#offers")).to_contain_text("Failure")
    look(phone, "tutorial-sheet")
    tap(phone, "Spend 1 Panache to reroll the lower die")
    type_dice(phone, 6)
    expect(latest(gm)).to_contain_text("Guard is wounded: +2.")
    expect(card(gm, "Guard")).to_contain_text("Wounds 2")

    tap(phone, "Next turn")
    expect(gm.locator(".turn-order [aria-current]")).to_contain_text("Guard")
    look(gm, "tutorial-dashboard")

    tap(phone, "Panache: one more")
    expect(card(gm, "Sidonie")).to_contain_text("Panache 2")
    tap(phone, "Wit 2")
    roll(phone, [6, 3])
    expect(latest(gm)).to_contain_text("with Wit: Triumph")
