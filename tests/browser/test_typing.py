"""What was typed is never lost, and never looks saved when it is not."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, drawer, latest, look, settled, submit, tap


@pytest.fixture
def alice(evening):
    """Alice's phone, on her sheet."""
    page, member = evening.seat("Alice")
    page.hero = evening.script.add("chill.character", "Nadia", owner=member, stamina_lost=20)
    page.goto(evening.sheet_url(page.hero))
    connected(page)
    return page


def test_a_note_left_offline_is_marked_unsaved_then_sent(evening, alice):
    alice.context.set_offline(True)
    alice.get_by_label("Private notes").fill("The butler did it")
    alice.get_by_label("Private notes").blur()
    expect(alice.locator("#notes")).to_contain_text("Not saved yet")
    look(alice, "unsaved-phone")
    alice.context.set_offline(False)
    expect(alice.locator("#notes")).not_to_contain_text("Not saved yet")
    assert evening.script.sheet(alice.hero)["private_notes"] == "The butler did it"


def test_a_sign_adjusts_a_running_total_once_even_if_the_answer_is_lost(evening, alice):
    lost = alice.get_by_label("Stamina lost")
    alice.route("**/field/", lambda route: (route.fetch(), route.abort()), times=1)
    lost.tap()
    alice.keyboard.type("+5")
    look(alice, "total-phone")
    assert lost.get_attribute("inputmode") is None  # a number pad has no signs
    lost.blur()
    expect(lost).to_have_value("25")
    lost.tap()
    for text, total in (("-3", "22"), ("=7", "7")):
        alice.keyboard.type(text)
        alice.keyboard.press("Enter")
        expect(lost).to_have_value(total)
        expect(latest(alice)).to_contain_text(f"→ {total}")
    assert evening.script.sheet(alice.hero)["stamina_lost"] == 7


def test_editing_the_digits_of_a_negative_total_sets_it(evening):
    gm, counter = evening.gm(), evening.script.add("table.counter", "Debt", value=-3)
    gm.goto(f"{evening.sheet_url(counter)}?edit")
    gm.get_by_label("Value").focus()
    for key in ("End", "Backspace", "4", "Enter"):
        gm.keyboard.press(key)
    expect(latest(gm)).to_contain_text(re.compile("→ [−-]4"))
    assert evening.script.sheet(counter)["value"] == -4


def test_a_dialog_that_was_typed_in_outlasts_a_tap_outside_and_escape(evening, alice):
    tap(alice, "Agility 50")
    settled(alice)
    alice.touchscreen.tap(5, 5)
    expect(drawer(alice)).to_be_hidden()

    tap(alice, "Agility 50")
    drawer(alice).get_by_label("Difficulty").fill("-15")
    alice.touchscreen.tap(5, 5)
    expect(drawer(alice)).to_be_visible()
    alice.keyboard.press("Escape")
    tap(alice, "Focus 50")
    expect(drawer(alice)).to_contain_text("Focus 50")
    expect(drawer(alice).get_by_label("Difficulty")).to_have_value("0")
    tap(alice, "Close")
    tap(alice, "Agility 50")
    expect(drawer(alice).get_by_label("Difficulty")).to_have_value("-15")
    submit(alice)
    expect(alice.locator("#log")).to_contain_text("Agility 50 − modifier 15 = 35")
    tap(alice, "Agility 50")
    expect(drawer(alice).get_by_label("Difficulty")).to_have_value("0")


def test_a_refusal_leaves_more_options_open_on_the_choice_at_fault(evening, alice):
    evening.script.add("chill.character", "Thug", npc=True)
    evening.script.edit(alice.hero, weapons=[{"name": "Axe"}, {"name": "Bat"}])
    alice.locator("button[hx-get*='chill.attack'][hx-vals*=Axe]").first.click()
    drawer(alice).get_by_text("More options").click()
    evening.script.edit(alice.hero, weapons=[{"name": "Bat"}])
    alice.locator("#submit").click()
    expect(drawer(alice).get_by_label("Axe (not on offer)")).to_be_focused()
    expect(drawer(alice).get_by_label("Axe (not on offer)")).to_be_checked()
    look(alice, "refused-phone")
    drawer(alice).get_by_label("Bat").check()
    submit(alice)


def test_a_choice_follows_another_that_the_reader_changes(evening):
    """Long lists are drop-downs, whose options are redrawn in place."""
    gm = evening.gm()
    for name, owner in (("Idris", "I"), ("Zora", "Z")):
        evening.script.add("chill.character", name, weapons=[{"name": f"{owner}{n}"} for n in range(9)])
    gm.evaluate("path => htmx.ajax('get', path, {source: document.body})", f"{gm.url}do/chill.attack/")
    drawer(gm).get_by_text("More options").click()
    for name, weapon in (("Idris", "I0"), ("Zora", "Z0")):
        drawer(gm).locator("#f-actor-field").get_by_label(name).check()
        expect(gm.locator("#f-weapon option:checked")).to_contain_text(weapon)
        expect(gm.locator("#f-weapon")).to_have_value(weapon)


def test_every_open_page_of_a_deleted_campaign_goes_to_the_front_page(host, new_page):
    host.get_by_label("Name of the campaign").fill("Short-lived")
    host.get_by_label("Chill").first.check()
    tap(host, "Open the table")
    connected(host)
    other = new_page(storage_state=host.context.storage_state())
    other.goto(host.url)
    connected(other)
    host.goto(f"{host.url}rules/")
    connected(host)
    host.locator("#delete-campaign summary").click()
    host.locator("#confirm-name").fill("Short-lived")
    tap(host, "Delete the campaign")
    for page in (host, other):
        expect(page.get_by_role("heading", name="Your tables")).to_be_visible()
        expect(page.locator("#notices")).to_have_text("The campaign has been deleted.")
