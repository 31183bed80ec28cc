"""A GM writes the table's own rules through the pages, in French."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    PHONE,
    connected,
    double_tap,
    drawer,
    latest,
    look,
    roll,
    settled,
    slow_link,
    submit,
    tap,
)


def new_rule(gm, evening, start):
    gm.goto(f"/c/{evening.script.campaign}/rules/")
    connected(gm)
    gm.locator("#new-rule").click()
    drawer(gm).get_by_role("button", name=start).first.click()
    expect(gm.locator(".rule-editor")).to_be_visible()
    return drawer(gm)


@pytest.mark.slow
def test_a_gauge_a_trigger_on_it_and_a_modifier_from_blank(evening):
    gm, (phone, alice) = evening.gm(locale="fr-FR"), evening.seat("Alice", locale="fr-FR")
    hero = evening.script.add("chill.character", "Nadia", owner=alice)
    phone.goto(evening.sheet_url(hero))
    connected(phone)

    form = new_rule(gm, evening, "+ Jauge")
    form.get_by_label("Nom").fill("Santé mentale")
    form.get_by_label("Commence à").fill("Volonté")
    form.get_by_label("Au plus").fill("Volonte + Vlonté")
    expect(form).to_contain_text("Colonne 11\u00a0: Aucun trait ni aucune jauge ne s’appelle")
    gm.locator("#submit").click()
    expect(form.get_by_label("Au plus")).to_have_attribute("aria-invalid", "true")
    expect(form.get_by_label("Au plus")).to_have_value("Volonte + Vlonté")
    look(gm, "gauge-fault")
    form.get_by_label("Au plus").fill("Volonté")
    expect(gm.locator("#sentence")).to_contain_text("a une jauge Santé mentale, de 0 à Volonté")
    submit(gm)
    expect(gm.locator("#own-rules")).to_contain_text("Santé mentale")
    expect(phone.locator(".own-gauges")).to_contain_text("50 / 50")

    form = new_rule(gm, evening, "+ Déclencheur")
    form.get_by_label("Nom", exact=True).fill("Effroi")
    form.get_by_label("Test", exact=True).check()
    form.get_by_label("Échec", exact=True).check()
    form.get_by_label("De", exact=True).fill("-1d6")
    gm.locator("#add-effect").click()
    form.get_by_label("Texte").fill("Un cri dans la nuit.")
    expect(gm.locator("#sentence")).to_contain_text("Test\u00a0» donne Échec\u00a0: Santé mentale −1d6 et annoncer")
    look(gm, "trigger-editor")
    submit(gm)

    form = new_rule(gm, evening, "+ Modificateur")
    gm.set_viewport_size(PHONE["viewport"])
    form.get_by_label("Nom", exact=True).fill("Ténèbres")
    form.get_by_label("Ajoute").fill("-20")
    form.get_by_label("Test", exact=True).check()
    form.get_by_label("Seulement si on le coche").check()
    expect(gm.locator("#trial-odds")).to_contain_text("Échec 44\u00a0% → 62\u00a0%")
    gm.locator("#trial").scroll_into_view_if_needed()
    look(gm, "modifier-editor")
    submit(gm)
    look(gm, "own-rules")

    tap(phone, "Agilité", exact=False)
    expect(phone.locator("#forecast")).to_contain_text("Échec 44")
    drawer(phone).get_by_label("Ténèbres").check()
    expect(phone.locator("#forecast")).to_contain_text("Échec 62")
    phone.locator("#other-rules summary").click()
    look(phone, "dialog-with-rules")
    roll(phone, 45, 4)
    expect(latest(phone)).to_contain_text("Ténèbres 20")
    expect(latest(phone)).to_contain_text("Santé mentale\u00a0: 50 → 46")
    expect(phone.locator(".own-gauges")).to_contain_text("46 / 50")
    phone.locator("#dock-handle").click()
    latest(phone).get_by_text("pourquoi").click()
    look(phone, "roll-with-rules")
    latest(gm).get_by_role("button", name="Annuler").dispatch_event("click")
    expect(phone.locator(".own-gauges")).to_contain_text("50 / 50")


@pytest.mark.slow
def test_on_a_slow_link_a_second_tap_does_nothing_and_an_offer_waits_for_its_player(evening):
    script, gm = evening.script, evening.gm()
    (phone, alice), (watching, _bob) = evening.seat("Alice"), evening.seat("Bob")
    hero = script.add("chill.character", "Nadia", owner=alice, willpower_lost=30)
    phone.goto(evening.sheet_url(hero))
    form = new_rule(gm, evening, "Catching one's breath")
    for page in (gm, phone):
        connected(page)
        slow_link(page)
    form.get_by_label("By", exact=True).fill("-10")
    double_tap(gm.locator("#submit"), 120)
    expect(gm.locator("#own-rules .own-rule")).to_contain_text("−10")
    assert len(script.pieces("table.trigger")) == 1

    gm.get_by_role("searchbox").press_sequentially("boost adds", delay=40)
    boost = gm.get_by_label("What a boost adds to the target")
    expect(gm.locator("#figures [role=status]")).to_have_text("1 figure found.")
    boost.fill("15")
    script.edit(script.pieces("table.trigger")[0]["id"], who="anyone")  # which has the page fetch itself
    expect(gm.locator("#own-rules")).not_to_contain_text("players")
    boost.press("Enter")
    expect(latest(watching)).to_contain_text("10 → 15")

    script.act("table.end_scene")
    script.act("table.say", text="Meanwhile…")
    expect(latest(watching)).to_contain_text("Meanwhile…")
    expect(watching.get_by_role("button", name="Apply the rule")).to_have_count(0)
    expect(phone.get_by_role("button", name="Apply the rule")).to_be_visible()
    look(phone, "offered-rule")
    double_tap(phone.get_by_role("button", name="Apply the rule"), 120)
    expect(latest(watching)).to_contain_text("30 → 20")
    settled(phone)
    assert script.sheet(hero)["willpower_lost"] == 20
