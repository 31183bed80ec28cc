"""In each system, a newcomer makes a character in French on a phone, then advances them and hands over an item."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, connected, double_tap, drawer, hand_over, look, settled, submit, tap, use_tool
from tests.marks import every_system
from tests.systems.homebrew.games import OLD_PORT


@pytest.fixture
def systems(system):
    return [system]


def spend_all(page):
    """Raises each rating of the step in turn, for as long as its budget lasts."""
    for group in page.locator("#guide section:has(.guide-rating)").all():
        purse = page.locator("#guide-purses .badge", has_text=group.get_attribute("aria-label"))
        more = group.locator(".stepper > button:last-child:enabled")
        for turn in range(3):
            if not purse.count() or not re.search("Reste [1-9]", purse.inner_text()):
                break
            before = purse.inner_text()
            more.nth(turn % more.count()).click()
            expect(purse).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize("system", every_system(usually=["homebrew", "siege", "skull_and_bones", "space_aces"]))
def test_a_character_is_made_then_advanced(evening, system):
    script = evening.script
    if system == "homebrew":
        script.house_rules(system, **OLD_PORT, points=3)
    phone, _zoe = evening.seat("Zoé", locale="fr-FR")
    phone.locator("#first-step button").click()
    phone.locator(".pick.guided").click()
    drawer(phone).get_by_label("Nom", exact=True).fill("Maëlle")
    phone.locator("#submit").click()
    steps = phone.locator("#guide-steps > button")
    expect(steps.first).to_have_attribute("aria-current", "step")
    connected(phone)

    for step in range(steps.count() - 1):
        if phone.locator("#guide-picks").count():
            phone.locator("#guide-picks .pick").last.click()
            settled(phone)
        spend_all(phone)
        if step == 2 or os.environ.get("SCREENSHOTS"):
            look(phone, f"making-{system}-{step + 1}")
        phone.locator("#guide-next").click()
        expect(steps.nth(step + 1)).to_have_attribute("aria-current", "step")
        settled(phone)
    phone.reload()
    look(phone, f"making-{system}-summary")
    over = phone.locator("#guide-purses .awful").count()
    double_tap(phone.locator("#guide-finish"), 100)
    if over:
        submit(phone)
    expect(phone.locator("#guide")).to_have_count(0)
    expect(phone.locator("h1")).to_be_in_viewport()
    [made] = (each for each in script.pieces() if each["name"] == "Maëlle")
    expect(phone.locator("#experience")).to_have_count(0)

    script.act("table.award_xp", points=50, reason="La crypte")
    phone.locator("#raises summary").click()
    phone.locator("#raises button:enabled").first.click()
    expect(phone.locator("#raises")).to_contain_text("demandé")
    look(phone, f"making-{system}-raise")
    [offer] = script.offers()
    script.act("table.grant_raise", roll=offer["roll"])
    expect(phone.locator("#xp-history li")).to_have_count(2)
    assert script.sheet(made["id"])["xp"] < 50

    friend = script.add(made["kind"], "Ilo", owner=script.invite("Yann"))
    script.act("table.add_item", actor=made["id"], item="Doublons", quantity=30)
    hand_over(phone, "Doublons", "Ilo", 12)
    assert [script.sheet(each)["items"][-1]["quantity"] for each in (made["id"], friend)] == [18, 12]


@pytest.mark.parametrize("system", ["space_aces"])
def test_the_gm_sees_who_went_over_and_agrees_to_a_raise(evening):
    gm, script = evening.gm(), evening.script
    zoe = script.invite("Zoé")
    made = zoe.act("table.start_character", kind="space_aces.adept", name="Maëlle")["result"]["piece"]
    zoe.act("table.rate", actor=made, group="gifts", rating="concentration", by=5)
    expect(card(gm, "Maëlle")).to_contain_text("3 over the budget for Gifts")
    zoe.act("table.finish_character", actor=made)
    look(gm, "making-over-budget")
    tap(gm, "Accept as they are")
    expect(card(gm, "Maëlle")).not_to_contain_text("budget")

    use_tool(gm, "Award experience")
    drawer(gm).get_by_label("Points", exact=True).fill("10")
    drawer(gm).get_by_label("What for").fill("The crypt")
    look(gm, "making-award")
    submit(gm)
    zoe.act("table.ask_raise", actor=made, group="gifts", rating="Contrôle")
    expect(gm.locator("#offers")).to_contain_text("Control")
    look(gm, "making-asked")
    double_tap(gm.get_by_role("button", name="Agree"), 100)
    expect(gm.locator("#log")).to_contain_text("Maëlle improves")
    assert (zoe.sheet(made)["domains"], zoe.sheet(made)["xp"]) == (["detection", "control"], 0)
