"""A GM prepares a scenario, then runs it for two players and the TV. Nothing secret reaches any of the three."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import LAPTOP, card, connected, double_tap, drawer, latest, look, slow_link, submit, tap
from tests.factories import picture_file


@pytest.fixture
def systems():
    return ["arcane"]


def upload(scope, hue):
    with scope.page.expect_file_chooser() as chooser:
        tap(scope, "Choose a picture")
    chooser.value.set_files({"name": "picture.png", "mimeType": "image/png", "buffer": picture_file(hue)})
    expect(scope.locator("img[src*='/pictures/']").first).to_be_visible(timeout=60_000)  # decoding has a low priority


def write_page(gm, name, text, secrets=""):
    gm.get_by_role("link", name="Notebook").first.click()
    tap(gm, "+ Page")
    drawer(gm).get_by_label("Name", exact=True).fill(name)
    gm.locator("#submit").click()
    gm.locator("#write-text-box").fill(text)
    gm.locator("#write-secrets-box").fill(secrets)
    gm.get_by_role("link", name="Done").click()
    expect(gm.locator("#page-text")).to_contain_text(text[:10])


def overheard(page):
    """All that a page is sent from now on, down its stream too."""
    heard, network = [], page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.eventSourceMessageReceived", lambda message: heard.append(message["data"]))
    page.reload()
    connected(page)
    return lambda: "".join([*heard, page.content()])


def test_a_secret_a_letter_a_portrait_and_an_ambush(evening):
    gm, script = evening.gm(), evening.script
    (zoe, zoes), (leo, leos) = evening.seat("Zoé", locale="fr-FR", color_scheme="dark"), evening.seat("Léo")
    tv, _seat = evening.seat("TV", LAPTOP)
    tv.goto(f"/c/{script.campaign}/screen/")
    for name, owner in (("Ana", zoes), ("Ben", leos)):
        script.add("arcane.character", name, owner=owner)
    heard = {page: overheard(page) for page in (zoe, leo, tv)}

    tap(gm, "Add to the table")
    tap(drawer(gm), "+ Arcane · Character")
    drawer(gm).get_by_label("Name", exact=True).fill("Mordaunt")
    gm.locator("#submit").click()
    upload(gm.locator("#looks"), 0)
    gm.get_by_label("Description").first.fill("A tall man who casts no shadow.")
    write_page(gm, "A letter", "Come to the mill at midnight.")
    letter = gm.url
    write_page(
        gm, "The mill", "The wheel turns in the dark.", "[[Mordaunt]] waits in the loft.\n\nThe flour is poisoned."
    )
    mill = gm.url
    tap(gm.locator("#page-readers"), "Everyone")
    [mordaunt] = (each for each in script.pieces("arcane.character") if each["hidden"])
    script.add("table.encounter", "Ambush in the loft", pieces=[mordaunt["id"]])
    gm.get_by_role("link", name="Dashboard").click()
    tap(gm, "Set the scene")
    drawer(gm).get_by_label("The mill").check()
    upload(drawer(gm), 140)
    submit(gm)
    expect(tv.locator("#main")).to_contain_text("The wheel turns")
    look(gm, "scenario-dashboard")

    slow_link(gm, 150)
    gm.goto(letter)
    tap(gm, "Show on the screens")
    drawer(gm).get_by_label("Zoé").check()
    submit(gm)
    expect(zoe.get_by_text("Come to the mill at midnight.")).to_be_visible()
    look(zoe, "scenario-letter")
    gm.goto(mill)
    gm.locator("#page-secrets li", has_text="flour").get_by_role("button").click()
    expect(leo.locator("#main")).to_contain_text("The flour is poisoned.")

    portrait = f"/c/{script.campaign}/pictures/{mordaunt['data']['picture']}/"
    for page, sent in heard.items():
        secrets = ["Mordaunt", "loft", "no shadow", mordaunt["id"], mordaunt["data"]["picture"]]
        assert [word for word in [*secrets, *([] if page is zoe else ["A letter", "midnight"])] if word in sent()] == []
        assert ("poisoned" in sent(), page.request.get(portrait).status) == (True, 404)

    gm.get_by_role("link", name="Dashboard").click()
    double_tap(gm.get_by_role("button", name="Reveal and start"), 150)
    expect(card(leo, "Mordaunt")).to_contain_text("casts no shadow")
    expect(card(tv, "Mordaunt").locator("img")).to_have_js_property("complete", True)
    assert [event["action"] for event in script.events()].count("table.start_encounter") == 1
    assert (leo.request.get(portrait).status, "loft" in heard[leo]()) == (200, False)
    look(tv, "scenario-tv")
    look(leo, "scenario-ambush")
    tap(latest(gm), "Undo")
    expect(card(tv, "Mordaunt")).to_have_count(0)
    assert leo.request.get(portrait).status == 404
