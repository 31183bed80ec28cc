"""The GM's tools, through the pages."""

from playwright.sync_api import expect

from tests.browser.gestures import card, connected, drawer, latest, look, roll, submit, tap


def test_the_gm_asks_for_a_roll_and_a_french_player_answers_it(evening):
    gm = evening.gm()
    zoe, member = evening.seat("Zoé", locale="fr-FR", color_scheme="dark")
    tap(zoe, "Créer un personnage")
    look(zoe, "phone-gallery-fr")
    tap(drawer(zoe), "Solène Vasseur", exact=False)
    expect(zoe.get_by_text("Archiviste et médium")).to_be_visible()

    tap(gm, "Resolve test")
    for label in ("Horror", "Serious trauma"):
        drawer(gm).get_by_label(label).check()
    tap(drawer(gm), "Hard")
    look(gm, "ask")
    submit(gm)
    expect(gm.locator("#offers")).to_contain_text("Waiting for Zoé")

    tap(zoe.locator("#offers"), "Lancer")
    expect(drawer(zoe)).to_contain_text("Volonté 67 − modificateur 20 = 47")
    drawer(zoe).get_by_label("Peur de l’eau profonde").check()
    expect(drawer(zoe)).to_contain_text("= 27")
    look(zoe, "phone-resolve-fr")
    roll(zoe, "30+0")
    expect(zoe.locator("#offers")).to_contain_text("Échec")
    look(zoe, "phone-choices-fr")
    tap(zoe, "Cocher une case\xa0: Traumatisme grave → Traumatisme mineur")
    drawer(zoe).get_by_label("La lettre signée").check()
    submit(zoe)
    tap(gm.locator("#offers"), "Keep")
    expect(card(gm, "Solène Vasseur")).to_contain_text("Minor trauma")

    tap(gm, "Whisper")
    drawer(gm).get_by_label("Message").fill("It knows your name.")
    drawer(gm).get_by_label("Zoé").check()
    submit(gm)
    tap(zoe, "Journal et discussion")
    expect(latest(zoe)).to_contain_text("Morgane chuchote à Zoé")
    zoe.get_by_label("Message").fill("Qui ça ?")
    tap(zoe, "Dire")
    expect(latest(gm)).to_contain_text("Qui ça ?")
    expect(zoe.get_by_label("Message")).to_have_value("")
    look(zoe, "phone-log-fr")
    assert evening.script.events()[-1]["author"] == member.id


def test_the_gm_stocks_the_table_changes_a_rule_and_replays_a_roll(evening):
    gm = evening.gm()
    alice, member = evening.seat("Alice")
    tap(gm, "Quick foe")
    gm.locator("#submit").click()
    expect(drawer(gm)).to_contain_text("This is required.")
    drawer(gm).get_by_label("Name").fill("Ghoul")
    drawer(gm).get_by_label("Level").fill("44")
    submit(gm)
    gm.get_by_label("More for Ghoul").click()
    tap(gm, "Duplicate")
    tap(drawer(gm), "3")
    submit(gm)
    expect(alice.locator("#group-npcs h3")).to_have_text(["Ghoul", "Ghoul 2", "Ghoul 3", "Ghoul 4"])
    gm.get_by_label("More for Ghoul 4").click()
    tap(card(gm, "Ghoul 4"), "Rename or hand over")
    drawer(gm).get_by_label("Alice").check()
    submit(gm)
    expect(alice.get_by_role("navigation").get_by_role("link", name="Ghoul 4")).to_be_visible()

    tap(card(gm, "Ghoul"), "Test")
    roll(gm, 44)
    expect(latest(gm)).to_contain_text("Minor success")
    tap(latest(gm), "Undo")
    alice.goto(f"/c/{evening.script.campaign}/rules/")
    gm.get_by_text("Menu").click()
    gm.get_by_role("link", name="House rules").click()
    connected(gm)
    gm.get_by_label("A double on the target is colossal").check()
    expect(alice.locator("#rules-chill li").first).to_contain_text("changed")
    look(gm, "house-rules")
    look(alice, "phone-house-rules")
    tap(gm, "Replay these dice")
    submit(gm)
    expect(latest(alice)).to_contain_text("Ghoul rolls 44: Colossal success")

    gm.goto(f"/c/{evening.script.campaign}/people/")
    look(gm, "people")
    gm.locator(f"#seat-{member.id}").get_by_label("Role").select_option("Spectator")
    expect(alice.locator("#composer")).to_have_count(0)


def test_the_api_page_works_with_nothing_from_outside(new_page):
    page = new_page()
    page.goto("/api/v1/docs/")
    expect(page.get_by_role("button", name="GET /api/v1/campaigns/", exact=True)).to_be_visible()
