"""Free dice, saved rolls and random tables, in French."""

from playwright.sync_api import expect

from tests.browser.gestures import connected, drawer, latest, look, roll, submit, tap


def test_a_player_types_a_formula_sees_it_read_back_and_saves_it(evening):
    phone, alice = evening.seat("Alice", locale="fr-FR")
    hero = evening.script.add("chill.character", "Nadia", owner=alice)
    phone.goto(evening.sheet_url(hero))
    connected(phone)
    phone.locator("#dock-handle").click()
    tap(phone, "Lancer des dés")
    dice = drawer(phone).get_by_label("Dés", exact=True)
    dice.fill("5d10cs>7 # Fuite")
    expect(drawer(phone)).to_contain_text("Colonne 5\u00a0: Écrivez >=7 pour inclure 7, ou >=8 pour l’exclure.")
    look(phone, "formula-fault")
    dice.fill("2d10!kh1 + Volonté/10 >= 14 # Fuite")
    expect(drawer(phone)).to_contain_text("plus Volonté (50) divisé par 10")
    expect(phone.locator("#forecast")).to_contain_text("Réussite 36")
    look(phone, "formula-read-back")
    roll(phone, [10, 3], 4)
    expect(latest(phone)).to_contain_text("→ 15, Réussite")
    look(phone, "formula-rolled")

    phone.goto(evening.sheet_url(hero) + "?edit")
    tap(phone, "+ Jet favori")
    drawer(phone).get_by_label("Nom").fill("Sang-froid")
    dice.fill("d100 <= Volonté")
    expect(drawer(phone)).to_contain_text("vaut au plus Volonté (50)")
    submit(phone)
    phone.get_by_role("link", name="Terminé").click()
    phone.locator("#saved-rolls").scroll_into_view_if_needed()
    look(phone, "saved-rolls")
    tap(phone, "Sang-froid", exact=False)
    roll(phone, 51)
    expect(latest(phone)).to_contain_text("Sang-froid")
    expect(latest(phone)).to_contain_text("Échec")


def test_a_gm_pastes_a_table_from_a_book_and_rolls_on_it(evening):
    gm, chart = evening.gm(locale="fr-FR"), evening.script.add("table.random_table", "Rencontres")
    gm.goto(evening.sheet_url(chart))
    tap(gm, "Coller des lignes")
    drawer(gm).get_by_label("Lignes").fill("Rencontres de nuit\n\n2–6\t2d4 loups\n7\tUn colporteur\n8–12\tRien")
    expect(drawer(gm)).to_contain_text("3 lignes, à tirer avec 2d6")
    look(gm, "pasted-rows")
    submit(gm)
    tap(gm, "2d6", exact=False)
    roll(gm, [1, 2], [3, 4])
    expect(latest(gm)).to_contain_text("7 loups")
    look(gm, "random-table")
