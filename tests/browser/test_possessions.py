"""Two players share out their things, in French on phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    connected,
    double_tap,
    drawer,
    hand_over,
    latest,
    look,
    settled,
    submit,
    tap,
    use_tool,
)


@pytest.mark.slow
def test_items_are_gained_spent_handed_over_and_taken(evening):
    script, gm = evening.script, evening.gm()
    (zoe, first), (leo, second) = (evening.seat(name, locale="fr-FR") for name in ("Zoé", "Léo"))
    gear = [{"name": "Bandage", "quantity": 2, "note": "Propres, ou presque"}, {"name": "Lampe-tempête de mon oncle"}]
    ana = script.add("chill.character", "Ana", owner=first, items=gear, weapons=[{"name": "Revolver"}])
    ben = script.add("chill.character", "Ben", owner=second)
    for page, piece in ((zoe, ana), (leo, ben)):
        page.goto(evening.sheet_url(piece))
        connected(page)

    zoe.locator("#add-item").click()
    drawer(zoe).get_by_label("Nom", exact=True).fill("Francs")
    drawer(zoe).get_by_label("Quantité").fill("1250")
    submit(zoe)
    settled(zoe)
    zoe.locator("#items [data-item=Francs] .quantity").click()
    zoe.locator("#f-by").fill("-12")
    look(zoe, "items-spend")
    submit(zoe)
    expect(zoe.locator("#items [data-item=Francs] .quantity")).to_have_text("1238")
    settled(zoe)
    zoe.locator("#items [data-item=Bandage] .stepper > button").first.click()
    expect(zoe.locator("#items [data-item=Bandage] .quantity")).to_have_text("1")

    settled(zoe)
    tap(zoe, "Donner Francs")
    tap(drawer(zoe), "Tout")
    look(zoe, "items-give")
    tap(drawer(zoe), "Fermer")
    hand_over(zoe, "Francs", "Ben", quantity=38)
    expect(leo.locator("#items [data-item=Francs] .quantity")).to_have_text("38")
    hand_over(zoe, "Revolver", None)
    expect(latest(gm)).to_contain_text("Ana puts Revolver in the common stock.")

    use_tool(gm, "Add loot")
    drawer(gm).get_by_label("Name", exact=True).fill("Clef")
    submit(gm)
    expect(gm.locator("#common-stock li")).to_have_count(2)
    expect(latest(leo)).to_contain_text("Réserve commune · Clef")
    look(gm, "items-dashboard")
    zoe.locator("#common-stock").scroll_into_view_if_needed()
    look(zoe, "items-sheet")
    double_tap(leo.get_by_role("button", name="Prendre Clef"), 100)
    expect(zoe.locator("#common-stock li")).to_have_count(1)
    settled(leo)
    assert ([each["name"] for each in script.sheet(ben)["items"]], script.sheet(ben)["weapons"]) == (
        ["Francs", "Clef"],
        [],
    )
    tap(leo, "Prendre Revolver")
    expect(leo.locator("#weapons")).to_contain_text("Revolver")
