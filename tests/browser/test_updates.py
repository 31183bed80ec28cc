"""In a real browser, a page that has followed its updates is the page that a reload gives."""

import random

import pytest
from playwright.sync_api import expect

from systems.resolver import registry
from tests.browser.gestures import LAPTOP, card, connected, drawer, look, tap

# Attributes in any order, and no mark that a script has left.
SHAPE = """() => {
  const shape = (node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() : node.attributes && [
    node.nodeName, node.value ?? "",
    [...node.attributes].filter(({ name }) => !["data-seq", "style"].includes(name))
      .map(({ name, value }) => `${name}=${value}`).filter((text) => text !== "class=").sort(),
    [...node.childNodes].map(shape).filter(Boolean),
  ];
  return [...document.querySelectorAll("#tabs, #strips, #main, #offers, #log")].map(shape);
}"""
MOVES = {
    "chill": [("test", {"trait": "agility"}), ("injure", {"injury": "minor"})],
    "cortex": [("test", {"attribute": "agility", "difficulty": 7})],
}


@pytest.fixture
def systems():
    return list(MOVES)


@pytest.mark.slow
def test_updated_pages_equal_reloaded_ones(evening):
    script, chance = evening.script, random.Random(1)
    gm, (phone, alice) = evening.gm(), evening.seat("Alice", locale="fr-FR")
    cast = {
        piece: system
        for system in MOVES
        for key in list(registry.games()[system].ready_mades)[::3]
        for piece in script.act("table.add_ready_made", ready_made=key)["result"]["pieces"]
    }
    hero = next(iter(cast))
    script.ok("PATCH", f"pieces/{hero}/", {"owner": alice.id})
    phone.goto(evening.sheet_url(hero))
    screen, _sam = evening.seat("Sam", LAPTOP)
    screen.goto(f"/c/{script.campaign}/screen/")
    pages = gm, phone, screen
    for page in pages:
        connected(page)
    requests = []
    for page in pages:
        page.on("request", lambda sent: sent.resource_type == "fetch" and requests.append(sent.url))

    for number in range(40):
        piece = chance.choice([hero, *cast])
        action, params = chance.choice(MOVES[cast[piece]])
        who = {"target" if action == "injure" else "actor": piece}
        script.attempt(f"{cast[piece]}.{action}", keep=number % 2 == 0, **who, **params)
        edits = [{"name": f"<{number}>"}, {"data": {"notes": f"\n{number}</textarea>"}}]
        edits += [] if piece == hero else [{"hidden": number % 2 == 0}, {"owner": chance.choice([alice.id, None])}]
        script.ok("PATCH", f"pieces/{piece}/", chance.choice(edits))
    last = script.act("table.say", text="The end")["seq"]

    for page in pages:
        expect(page.locator(f"#log-{last}")).to_be_attached()
    assert requests == []
    updated = [page.evaluate(SHAPE) for page in pages]
    for page, shape in zip(pages, updated, strict=True):
        fresh = page.context.new_page()
        fresh.goto(page.url)
        assert shape == fresh.evaluate(SHAPE)


def test_hidden_characters_past_the_newest_are_found_by_name(evening):
    evening.script.add("chill.character", "Élise la Noyée", hidden=True)
    evening.script.act("table.add_ready_made", ready_made="chill.thug", count=50, hidden=True)
    gm = evening.gm()
    expect(gm.locator("#group-unseen .card")).to_have_count(30)
    tap(gm, "Find 21 more that are put away")
    look(gm, "hidden-characters")
    drawer(gm).get_by_label("Name").fill("elise")
    expect(drawer(gm).get_by_role("listitem")).to_have_count(1)
    tap(gm, "Reveal Élise la Noyée")
    expect(card(gm, "Élise la Noyée")).to_be_visible()
    expect(gm.get_by_role("button", name="Find 20 more that are put away")).to_be_visible()
