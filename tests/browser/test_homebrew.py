"""A GM builds a game in the browser, and two phones play it."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    PHONE,
    card,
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
    type_dice,
)
from tests.systems.homebrew.games import game_of


@pytest.fixture
def systems():
    return ["homebrew"]


def box(page, path):
    return page.locator(f"#game-{path.replace('.', '-')}")


def builder(evening, mechanic="2d6, three outcomes"):
    gm = evening.gm()
    gm.get_by_role("link", name="Open the builder").click()
    look(gm, "homebrew-start")
    tap(gm, mechanic, exact=False)
    expect(gm.locator("#builder-state")).to_contain_text("This is the game in play.")
    settled(gm)
    return gm


def put_into_play(gm):
    tap(gm, "Put into play")
    expect(gm.get_by_text("This is the game in play.")).to_be_visible()
    expect(gm.locator("#builder-form[inert]")).to_have_count(0)


def test_a_gm_builds_a_game_from_a_mechanic_changes_it_and_two_phones_fight_in_it(evening):
    gm, script = builder(evening), evening.script
    look(gm, "homebrew-builder")
    box(gm, "title").fill("Vieux Port")
    box(gm, "accent").select_option("crimson")
    tap(gm, "+ Trait")
    expect(box(gm, "traits.4.name")).to_be_focused()
    gm.keyboard.type("Sea legs")
    expect(gm.locator("#builder-sheet")).to_contain_text("Sea legs")

    box(gm, "rolls.0.outcomes.0.when").fill("total >= 6")
    expect(gm.locator("#builder-odds")).to_contain_text("Test: “Yes, but” cannot happen")
    box(gm, "rolls.0.outcomes.0.when").fill("total >= 11")
    expect(gm.locator("#builder-chart tbody").nth(2)).to_contain_text("17%")
    expect(gm.locator("#builder-odds .warnings")).to_have_count(0)
    gm.get_by_role("button", name="Move Wits up").press("Enter")
    expect(box(gm, "traits.1.name")).to_have_value("Wits")
    expect(gm.get_by_role("button", name="Move Wits up")).to_be_focused()
    tap(gm.locator("#game-rolls"), "Attack")
    expect(box(gm, "rolls.1.name")).to_have_value("Attack")
    box(gm, "rolls.1.compared").select_option("total")
    box(gm, "rolls.1.outcomes.0.damage").fill("Might + margin")
    expect(box(gm, "rolls.1.ties")).to_be_visible()
    look(gm, "homebrew-builder-roll")
    put_into_play(gm)

    (zoe, zoes), (leo, leos) = evening.seat("Zoé", locale="fr-FR"), evening.seat("Léo")
    ana = script.add("homebrew.character", "Ana", owner=zoes, traits={"Might": 3, "Agility": 2})
    ben = script.add("homebrew.character", "Ben", owner=leos, traits={"Agility": -1})
    for phone, piece in ((zoe, ana), (leo, ben)):
        phone.goto(evening.sheet_url(piece))
        connected(phone)
        slow_link(phone, 150)

    box(gm, "traits.0.name").fill("Grit")
    expect(box(gm, "rolls.1.outcomes.0.damage")).to_have_value("Grit + margin")
    put_into_play(gm)
    expect(zoe.get_by_role("button", name="Cran 3")).to_be_visible()
    look(zoe, "homebrew-sheet")

    script.act("homebrew.start_fight", fighters=[ana, ben], dice=[3, 3, 3, 3])
    expect(zoe.locator(".your-turn")).to_be_visible()
    tap(zoe, "Attaque")
    expect(drawer(zoe).locator("#forecast")).to_contain_text("Chances de battre Ben")
    look(zoe, "homebrew-dialog")
    roll(zoe, [4, 3])
    expect(leo.locator("#offers")).to_contain_text("Ana rolls Attack (Grit) against Ben")
    look(leo, "homebrew-answer")
    tap(leo.locator("#offers"), "More choices…")
    roll(leo, [5, 4])

    push = zoe.locator("#offers").get_by_role("button", name="Forcer")
    expect(push).to_contain_text("Ben a le dessous")
    look(zoe, "homebrew-spend")
    double_tap(push, 120)
    expect(leo.locator("#offers")).to_contain_text("Ben loses the contest")
    tap(leo.locator("#offers"), "Reroll", exact=False)
    type_dice(leo, [1, 1])
    expect(leo.locator("#offers .lands")).to_contain_text("Ben · Health: 10 → 0")
    tap(leo.locator("#offers"), "Keep")
    expect(leo.locator(".own-gauges")).to_contain_text("0 / 10")
    expect(zoe.locator(".own-gauges")).to_contain_text("2 / 3")

    gm.get_by_role("link", name="Dashboard").click()
    expect(card(gm, "Ben")).to_contain_text("0 / 10")
    look(gm, "homebrew-dashboard")
    tap(latest(gm), "Undo")
    expect(leo.locator(".own-gauges")).to_contain_text("10 / 10")
    expect(zoe.locator(".own-gauges")).to_contain_text("3 / 3")


def test_a_draft_with_a_fault_outlasts_the_page_and_says_what_to_mend(evening):
    gm = builder(evening)
    tap(gm, "Remove Agility")
    expect(gm.locator("#builder-faults")).to_contain_text("“Agility” cannot go while these use it: Turn order.")
    look(gm, "homebrew-faults")
    gm.get_by_role("link", name="Dashboard").click()
    gm.get_by_role("link", name="Game builder draft").click()
    expect(gm.get_by_text("This draft is kept.")).to_be_visible()
    assert len(game_of(evening.script)["traits"]) == 4
    tap(gm.locator("#builder-faults"), "Turn order")
    expect(box(gm, "initiative")).to_be_focused()
    box(gm, "initiative").fill("d6 + Wits")
    put_into_play(gm)
    assert [each["name"] for each in game_of(evening.script)["traits"]] == ["Might", "Wits", "Charm"]


@pytest.mark.slow
def test_on_a_slow_link_nothing_typed_is_lost_and_a_double_tap_removes_one_row(evening):
    gm = builder(evening, "d100 under a skill")
    gm.set_viewport_size(PHONE["viewport"])
    slow_link(gm, 400)
    double_tap(gm.get_by_role("button", name="Remove Wits"), 150)
    box(gm, "title").press_sequentially("Nuit noire", delay=120)
    box(gm, "traits.1.name").press_sequentially("Vive ", delay=120)
    expect(box(gm, "initiative")).to_have_value("{Vive Agility}")
    look(gm, "homebrew-builder-phone")
    put_into_play(gm)
    game = game_of(evening.script)
    assert (game["title"], [each["name"] for each in game["traits"]]) == (
        "Nuit noire",
        ["Might", "Vive Agility", "Charm"],
    )


@pytest.mark.slow
def test_a_gauge_renamed_from_the_builder_shows_in_it_and_a_change_made_elsewhere_is_asked_about(evening):
    gm = builder(evening)
    tap(gm, "Edit Luck")
    drawer(gm).get_by_label("Name").fill("Fortune")
    submit(gm)
    expect(box(gm, "rolls.0.spends.0.gauge")).to_have_value("Fortune")
    box(gm, "title").fill("Mine")
    evening.script.house_rules("homebrew", title="Theirs")
    tap(gm, "Put into play")
    expect(drawer(gm)).to_contain_text("The game in play has changed since this draft was begun.")
    submit(gm)
    expect(gm.get_by_text("This is the game in play.")).to_be_visible()
    assert game_of(evening.script)["title"] == "Mine"


@pytest.mark.slow
def test_in_french_the_gm_runs_the_demos_game_from_the_dashboard_with_the_tv_on(host):
    host.context.add_cookies([{"name": "django_language", "value": "fr", "url": host.url}])
    host.reload()
    host.locator(".card.system-homebrew").get_by_role("button").last.click()
    connected(host)
    tv = host.context.new_page()
    tv.goto(f"{host.url}screen/")
    host.bring_to_front()
    tap(host, "Adversaire express")
    drawer(host).get_by_label("Nom").fill("Brute")
    drawer(host).get_by_label("Redoutable").check()
    submit(host)
    tap(card(host, "Brute"), "Bagarre")
    drawer(host).get_by_label("La Pie").check()
    drawer(host).get_by_label("Secret").check()
    expect(drawer(host).locator("#forecast")).to_contain_text("Chances de battre La Pie")
    submit(host)
    expect(latest(host)).to_contain_text("a le dess")
    expect(tv.locator("#scene")).to_contain_text("Brute")
    expect(tv.locator("#log")).not_to_contain_text("Bagarre")
    look(host, "homebrew-demo")
    look(tv, "homebrew-tv")

    card(host, "La Pie").get_by_role("link").first.click()
    host.get_by_role("link", name="Modifier", exact=True).click()
    tap(host.locator(".field", has_text="Serrures"), "3")
    expect(latest(host)).to_contain_text("La Pie · Serrures : 2 → 3")
    look(host, "homebrew-editing")
    host.goto(f"{tv.url.removesuffix('screen/')}sheets/homebrew.builder/")
    box(host, "traits.5.die").check()
    expect(host.locator("#builder-sheet")).to_contain_text("d6")
    look(host, "homebrew-builder-french")
    tap(host, "Abandonner mes changements")
    expect(box(host, "traits.5.start")).to_have_value("1")
