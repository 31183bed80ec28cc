import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, connected, drawer, latest, look, submit, tap


def tab_to(page, target):
    for _press in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def at_her_sheet(evening, **options):
    page, member = evening.seat("Alice", **options)
    page.goto(evening.sheet_url(evening.script.add("chill.character", "Nadia", owner=member)))
    connected(page)
    return page


def test_a_whole_roll_is_made_by_keyboard(evening):
    page = at_her_sheet(evening)
    trait = page.get_by_role("button", name="Focus 50")
    tab_to(page, trait)
    page.keyboard.press("Enter")
    expect(page.locator("#submit")).to_be_focused()
    tab_to(page, drawer(page).get_by_role("button", name="Hard", exact=True))
    page.keyboard.press("Space")
    tab_to(page, page.locator("#real-dice"))
    page.keyboard.press("Space")
    tab_to(page, page.locator("#submit"))
    page.keyboard.press("Enter")
    expect(page.locator("#face-1")).to_be_focused()
    page.keyboard.type("35\n")
    expect(latest(page)).to_contain_text("Nadia rolls 35: Failure")

    # What the roll now asks takes the focus, and gives it back once answered.
    expect(page.locator("#offers .offer")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(latest(page)).to_contain_text("Minor success")
    expect(trait).to_be_focused()


@pytest.mark.parametrize(("motion", "tumbles"), [("no-preference", True), ("reduce", False)])
def test_dice_lie_still_under_reduced_motion(evening, motion, tumbles):
    page = at_her_sheet(evening, reduced_motion=motion)
    tap(page, "Focus 50")
    submit(page)
    animation = latest(page).locator(".die").first.evaluate("die => getComputedStyle(die).animationName")
    assert (animation != "none") is tumbles


def test_the_pages_around_the_table_hold_on_a_dark_phone_in_french(evening, new_page):
    manner = {"color_scheme": "dark", "locale": "fr-FR"}
    stranger, (player, _member) = new_page(PHONE, **manner), evening.seat("Zoé", **manner)
    invite, root = evening.script.ok("GET", "")["invite"], f"/c/{evening.script.campaign}/"
    for page, paths in (
        (stranger, {"welcome": "/", "log-in": "/log-in/", "join": f"/join/{invite}/", "missing": "/join/stale/"}),
        (player, {"home": "/", "account": "/account/", "people": root + "people/", "screen": root + "screen/"}),
    ):
        for name, path in paths.items():
            page.goto(path)
            look(page, f"dark-phone-{name}-fr")
