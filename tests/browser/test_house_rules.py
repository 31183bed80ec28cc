import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, card, connected, drawer, latest, look, roll, submit, tap


@pytest.fixture
def systems():
    return ["chill", "space_aces"]


def test_a_house_rule_changes_the_odds_the_reference_and_a_real_roll(evening):
    gm, (alice, member) = evening.gm(), evening.seat("Alice")
    alice.goto(
        evening.sheet_url(evening.script.add("chill.character", "Nadia", owner=member, attributes={"agility": 44}))
    )
    tap(alice, "Agility 44")
    expect(drawer(alice)).to_contain_text("Colossal success 3%")
    tap(alice, "Close")

    gm.goto(f"/c/{evening.script.campaign}/rules/")
    connected(gm)
    gm.get_by_label("A double on the target is colossal").check()
    expect(latest(alice)).to_contain_text("no → yes")
    tap(alice, "Agility 44")
    expect(drawer(alice)).to_contain_text("Colossal success 4%")
    roll(alice, 44)
    expect(latest(alice)).to_contain_text("Colossal success")
    latest(alice).get_by_text("Details").click()
    latest(alice).get_by_role("link", name="The rule").click()
    expect(alice.locator("#rule-tests")).to_contain_text("A double, up to the target")
    look(alice, "phone-reference")
    tap(gm.locator("#changed"), "Reset", exact=False)
    expect(alice.locator("#rule-tests")).to_contain_text("A double, under the target")
    expect(gm.get_by_label("A double on the target is colossal")).not_to_be_checked()


def test_anyone_compares_two_builds_in_the_workshop(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("link", name="Chill").click()
    page.locator("#side-B").get_by_label("Tokens spent").fill("1")
    tap(page, "Compare")
    expect(page.locator("#chart")).to_contain_text("B · 1")
    look(page, "phone-workshop")


def test_the_gm_makes_a_random_table_and_an_adept_uses_a_power(evening):
    gm, (alice, _member) = evening.gm(), evening.seat("Alice")
    tap(gm, "Add to the table")
    tap(gm, "+ Random table")
    drawer(gm).get_by_label("Name").fill("Weather")
    gm.locator("#submit").click()
    tap(gm, "+ Result")
    drawer(gm).get_by_label("Up to").fill("6")
    drawer(gm).get_by_label("Result", exact=True).fill("Fog")
    submit(gm)
    gm.get_by_role("link", name="Dashboard").click()
    tap(card(gm, "Weather"), "Roll on the table · d6")
    submit(gm)
    expect(latest(alice)).to_contain_text("Fog")

    tap(alice, "Make a character")
    tap(alice, "Brother Kesh", exact=False)
    tap(alice, "Vehicle, Notable feat, 4")
    submit(alice)
    expect(alice.locator("#adept")).to_contain_text("8 / 12")
    look(alice, "phone-adept")
    look(gm, "dashboard-two-systems")
