import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, connected, drawer, look, tap


@pytest.fixture
def systems():
    return ["skull_and_bones"]


def test_pasted_cells_are_matched_mended_and_made_then_go_out_and_come_back(evening):
    page, _member = evening.seat("Zoé", locale="fr-FR")
    root = f"/c/{evening.script.campaign}/"
    page.goto(f"{root}data/")
    page.get_by_role("link", name="Tableur pour").click()
    cells = "Notre équipage\nPerso\tActif\tÂge\tTalents\nAnne\t3\t31\tTir 3, Esquive 2\nJack\t{}\t40\t"
    page.get_by_label("Collez des cellules").fill(cells.format("fort"))
    page.get_by_label("A (Perso)").select_option(label="Nom")
    expect(page.locator("#spreadsheet .errors")).to_contain_text("Ligne 4, colonne B (Actif)")
    page.locator(".cells").scroll_into_view_if_needed()
    look(page, "spreadsheet-faults")
    page.get_by_label("C (Âge)").select_option(label="Ne pas l’importer")
    page.get_by_label("Collez des cellules").fill(cells.format("1"))
    tap(page, "Créer 2 personnages")
    expect(card(page, "Jack")).to_be_visible()

    anne = evening.script.pieces("skull_and_bones.character")[0]["id"]
    page.goto(f"{evening.sheet_url(anne)}?edit")
    connected(page)
    page.locator("[hx-get$='/rows/talents/']", has_text="+").click()
    page.get_by_label("Ou plusieurs en une ligne").fill("Nage 1, tir 2")
    look(page, "one-line")
    tap(page, "Tout ajouter")
    expect(drawer(page)).to_be_hidden()

    gm = evening.gm()
    gm.goto(f"{root}spreadsheet/skull_and_bones.character/")
    with gm.expect_download() as party:
        gm.get_by_role("link", name="The party (xlsx)").click()
    gm.get_by_label("Or send a CSV, xlsx or ods file").set_input_files(party.value.path())
    expect(gm.locator(".cells")).to_contain_text("Tir 2, Esquive 2, Nage 1")
    look(gm, "spreadsheet-file")
    tap(gm, "Make 2 characters")
    expect(card(gm, "Anne")).to_have_count(2)
