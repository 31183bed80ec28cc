import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, drawer, latest, look, roll, submit, tap


@pytest.fixture
def systems():
    return ["siege"]


def test_players_raise_a_unit_and_starve_a_tower_until_it_falls(evening):
    script, gm = evening.script, evening.gm()
    alice, member = evening.seat("Alice")
    hero = script.add("siege.hero", "Aude", owner=member, adventure_points=20)
    script.add("siege.unit", "Tower guard", experience="trained")

    alice.goto(evening.sheet_url(hero))
    look(alice, "siege-phone-hero")
    tap(alice, "Raise a band")
    drawer(alice).get_by_label("Name of the band").fill("The Moles")
    alice.locator("#submit").click()
    for choice, cost in (("Engineers", "9"), ("Veteran", "14")):
        tap(alice, choice, exact=False)
        expect(alice.locator("#cost")).to_have_text(cost)
    look(alice, "siege-phone-band")
    band = alice.url
    tap(alice, "Make it a unit · 14 AP")
    expect(latest(gm)).to_contain_text("Aude makes The Moles a regular unit")
    expect(alice.locator("#vitals")).to_contain_text("10 / 10")
    alice.wait_for_url(lambda url: url != band)

    tap(gm, "Begin a siege")
    drawer(gm).get_by_label("Name of the fortress").fill("Crow Tower")
    drawer(gm).get_by_label("Tower", exact=True).check()
    submit(gm)
    [siege] = [piece["id"] for piece in script.pieces("siege.siege")]
    script.edit(siege, besiegers={"supplies": 100}, defenders={"supplies": 170, "morale": 4})

    alice.goto(evening.sheet_url(siege))
    connected(alice)
    tap(alice, "Bombard")
    expect(drawer(alice)).to_contain_text("Success 45%")
    roll(alice, 12)
    expect(latest(gm)).to_contain_text("The walls take 4 damage")
    tap(gm, "Advance until something happens")
    expect(latest(gm)).to_contain_text("The defenders' days of food are down to 14")
    expect(latest(alice)).to_contain_text("Crow Tower, day 3")
    expect(latest(alice)).not_to_contain_text("defenders", ignore_case=True)
    look(gm, "siege-dashboard")
    look(alice, "siege-phone-screen")

    tap(gm, "Forecast")
    expect(drawer(gm)).to_contain_text("right within 3 points")
    look(gm, "siege-forecast")
    tap(gm, "Close")

    defenders = alice.locator(f"#defenders-{siege}")
    expect(defenders).not_to_contain_text("4 / 10")
    tap(gm, "Morale")
    expect(defenders).to_contain_text("4 / 10")
    gm.locator("#panel-siege").get_by_text("Manage the siege").click()
    tap(gm, "Advance a few days")
    roll(gm, 1, 1)
    expect(latest(gm)).to_contain_text("A riot is brewing")
    expect(defenders).to_contain_text("2 / 10")
    assert "riot" not in alice.content()
    expect(gm.locator(".siege-day")).to_have_text("Day 4")
    tap(gm, "Next day")
    expect(latest(alice)).to_contain_text("The fortress falls")
    expect(alice.locator("main")).to_contain_text("The fortress has fallen")


def test_a_ticked_house_rule_changes_a_bombardment_and_gauges_show_on_the_siege(evening):
    script, (alice, _member) = evening.script, evening.seat("Alice")
    moles = script.add("siege.unit", "The Moles", experience="veteran", allied=True)
    script.act("siege.begin_siege", name="Crow Tower", allies=[moles])
    script.add("table.gauge", "Fatigue", kinds=["siege.unit"], start="2", most="5")
    script.add("table.gauge", "Water", kinds=["siege.siege"], start="7", most="10")
    script.add("table.modifier", "Driving rain", actions=["siege.bombard"], amount="-4", optional=True)

    alice.reload()
    connected(alice)
    expect(alice.locator(".siege-view")).to_contain_text("Water")
    expect(alice.get_by_label("Crow Tower · Besiegers")).to_contain_text("Fatigue 2 / 5")
    alice.get_by_text("Armies and zones").click()
    look(alice, "siege-phone-gauges")
    tap(alice, "Bombard")
    drawer(alice).get_by_label("Driving rain").check()
    expect(drawer(alice)).to_contain_text("Success 25%")
    look(alice, "siege-phone-modifier")
    roll(alice, 9)
    expect(latest(alice)).to_contain_text("Failure")
    expect(latest(alice)).to_contain_text("Driving rain")
