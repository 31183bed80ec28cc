import pytest
from playwright.sync_api import expect

from tests.browser.gestures import LAPTOP, connected, drawer, latest, look, roll, submit, tap


@pytest.fixture
def systems():
    return ["siege"]


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def test_a_battle_is_fought_from_a_secret_deployment_to_a_promotion(evening):
    script, gm = evening.script, evening.gm(color_scheme="dark")
    alice, member = evening.seat("Alice")
    [army] = [piece["id"] for piece in script.pieces("siege.army")]
    alice.goto(evening.sheet_url(script.add("siege.hero", "Aude", owner=member)))
    script.add("siege.unit", "Riders", speciality="cavalry", abilities=["charge", "wedge"], allied=True, army=army)
    script.add("siege.unit", "Raiders", experience="trained")

    tap(gm, "Start a battle")
    drawer(gm).get_by_label("Name of the battle").fill("The ford")
    submit(gm)
    expect(alice.get_by_text("Your turn to place terrain")).to_be_visible()
    alice.get_by_role("link", name="To the battle").click()
    connected(alice)
    for name in ("a3", "b3"):
        square(alice, name).tap()
    tap(alice, "Water", exact=False)
    expect(square(gm, "b3")).to_have_attribute("title", "b3, Water")
    tap(gm, "Go on to the deployment")

    # Each side plans, and sees nothing of the other's plan.
    expect(alice.get_by_role("button", name="Riders")).to_have_attribute("aria-pressed", "true")
    square(alice, "c3").tap()
    expect(square(alice, "c3")).to_contain_text("Riders")
    expect(gm.get_by_role("button", name="Raiders")).to_have_attribute("aria-pressed", "true")
    square(gm, "c2").click()
    expect(square(gm, "c2")).to_contain_text("Raiders")
    tap(gm, "Seal the plan")
    expect(latest(alice)).to_contain_text("has sealed its plan")
    expect(gm.get_by_role("grid")).not_to_contain_text("Riders")
    expect(alice.get_by_role("grid")).not_to_contain_text("Raiders")
    expect(gm.locator("#log")).not_to_contain_text("c3")
    expect(alice.locator("#log")).not_to_contain_text("c2")
    look(alice, "battle-phone-deployment")
    tap(alice, "Seal the plan")

    # The plans clash, and Alice gives way, by keyboard.
    expect(alice.locator("main")).to_contain_text("Riders ↔ Raiders")
    square(alice, "c3").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        alice.keyboard.press(key)
    expect(square(gm, "c5")).to_contain_text("Riders")
    expect(alice.get_by_text("Your turn", exact=True)).to_be_visible()

    # The TV gives the map most of its height, and says whose turn it is.
    tv = evening.new_page(LAPTOP, storage_state=gm.context.storage_state())
    tv.goto(f"/c/{script.campaign}/screen/")
    expect(tv.locator(".siege-herald")).to_contain_text("Aude gives the order")
    expect(tv.locator(".card")).to_be_hidden()
    assert tv.locator(".siege-board").bounding_box()["height"] > 0.7 * LAPTOP["viewport"]["height"]
    tv.close()

    tap(alice, "Wedge", exact=False)
    expect(square(alice, "c5")).to_contain_text("▲")
    expect(square(alice, "c2")).to_have_attribute("data-odds", "75%")
    square(gm, "c2").click()
    look(gm, "battle-dashboard-dark")
    square(alice, "c1").scroll_into_view_if_needed()
    look(alice, "battle-phone-orders")
    square(alice, "c2").tap()
    roll(alice, 12)
    expect(latest(gm)).to_contain_text("Nothing is left of Raiders")
    expect(alice.locator("main")).to_contain_text("The players win")

    tap(gm, "Grant ranks and abilities")
    expect(latest(alice)).to_contain_text("Riders earned a promotion to Trained")
    expect(latest(alice)).to_contain_text("may unlock an ability for Cavalry units")
