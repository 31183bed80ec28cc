from playwright.sync_api import expect

from tests.browser.gestures import LAPTOP, PHONE, card, double_tap, drawer, latest, look, settled, submit, tap, use_tool


def test_a_gm_prepares_an_ambush_and_springs_it(evening):
    script, gm = evening.script, evening.gm()
    player, alice = evening.seat("Alice")
    script.add("chill.character", "Nadia", owner=alice)
    for name in ("Wolf 10", "Wolf 2"):
        script.add("chill.character", name, hidden=True, description="Grey, and very thin.")
    clock = script.add("table.counter", "Nightfall", value=2, goal=6, dial="clock")
    script.add("table.counter", "The chase", value=3, goal=8, dial="track")
    script.add("table.page", "The ford", text="The river is loud, and the far bank is too quiet.")
    tap(gm, "Set the scene")
    drawer(gm).get_by_text("The ford").click()
    submit(gm)
    expect(player.locator("#setting")).to_contain_text("The river is loud")

    for name in ("Wolf 10", "Wolf 2"):
        gm.get_by_label(f"Select {name}").check()
    script.edit(clock, value=3)
    expect(card(gm, "Nightfall")).to_contain_text("3 / 6")
    expect(gm.locator("[data-selects]:checked")).to_have_count(2)
    look(gm, "encounters-selection")
    tap(gm.locator("#selection"), "Move to an encounter")
    drawer(gm).get_by_label("Or a new encounter").fill("Ambush")
    submit(gm)
    expect(card(gm, "Wolf 2")).to_have_count(0)
    expect(gm.locator("#selection")).to_be_hidden()
    gm.locator(".encounter summary").first.click()
    tap(gm, "+ Add foes")
    submit(gm)
    expect(gm.locator(".foes a")).to_have_text(["Hired thug", "Wolf 2", "Wolf 10"])

    gm.set_viewport_size(PHONE["viewport"])
    look(gm, "encounters-phone")
    tap(gm, "Start a fight")
    drawer(gm).get_by_label("Ambush").check()
    expect(drawer(gm).locator("[name='p.fighters']:checked")).to_have_count(4)
    look(gm, "encounters-sides")
    tap(drawer(gm), "Close")
    gm.set_viewport_size(LAPTOP["viewport"])
    settled(gm)
    double_tap(gm.get_by_role("button", name="Reveal and start: Ambush"), 120)
    expect(card(player, "Wolf 2")).to_contain_text("Grey, and very thin.")
    expect(latest(player)).to_contain_text("A fight breaks out.")
    assert "Ambush" not in player.content()

    script.act("table.archive_pieces", pieces=[clock])
    expect(card(player, "Nightfall")).to_have_count(0)
    use_tool(gm, "Find")
    tap(drawer(gm), "Bring back Nightfall")
    expect(card(player, "Nightfall")).to_be_visible()
