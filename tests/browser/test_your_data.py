import io
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from systems.resolver import CharacterSheet, registry
from tests.browser.gestures import card, connected, latest, look, tap


@pytest.fixture
def systems():
    return list(registry.games())


def printed(page, path, name):
    """The text of each A4 page."""
    page.goto(path)
    expect(page.locator(".paper.fitted")).to_be_attached()
    pdf = page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("SCREENSHOTS"):
        (Path(folder) / f"{name}.pdf").write_bytes(pdf)
    sheets = PdfReader(io.BytesIO(pdf)).pages
    assert {(round(sheet.mediabox.width), round(sheet.mediabox.height)) for sheet in sheets} == {(595, 842)}
    return [sheet.extract_text() for sheet in sheets]


def test_each_systems_sheet_prints_on_one_page_filled_or_blank_and_so_does_the_party(evening):
    page, member = evening.seat("Zoé", locale="fr-FR")
    root = f"/c/{evening.script.campaign}/print"
    evening.script.act("homebrew.start_from", mechanic="d20")
    for system, game in registry.games().items():
        if ready_made := next((key for key, each in game.ready_mades.items() if not each.foe), None):
            [piece] = evening.script.act("table.add_ready_made", ready_made=ready_made)["result"]["pieces"]
        else:
            piece = evening.script.add(f"{system}.character", "Ana")
        change = {"owner": member.id, "data": {"possessions": "A brass key", "private_notes": "A traitor"}}
        kind = evening.script.ok("PATCH", f"pieces/{piece}/", change)["kind"]
        assert issubclass(registry.kinds()[kind], CharacterSheet)
        [filled], [blank] = (
            printed(page, f"{root}/sheet/{piece}/", system),
            printed(page, f"{root}/blank/{kind}/", f"{system}-blank"),
        )
        assert ("brass key" in filled, "traitor" in filled, "Possessions" in blank) == (True, False, True)
    [party] = printed(page, f"{root}/party/", "party")
    assert party.count("Zoé") == len(registry.games())


def test_a_campaign_and_a_character_go_out_and_come_back_through_the_pages(host):
    tap(host, "Open the Chill demo")
    connected(host)
    table = host.url
    host.get_by_label("More for Tomasz Wilk").click()
    with host.expect_download() as character:
        card(host, "Tomasz Wilk").get_by_role("link", name="Export").click()
    host.goto(f"{table}data/")
    look(host, "data")
    with host.expect_download() as campaign:
        host.get_by_role("link", name="Export the campaign").click()

    host.goto("/")
    host.get_by_label("A campaign exported from Tablée").set_input_files(character.value.path())
    tap(host, "Import")
    expect(host.locator("#import-campaign")).to_contain_text("This is not a “tablee.campaign” file.")
    host.get_by_label("A campaign exported from Tablée").set_input_files(campaign.value.path())
    tap(host, "Import")
    expect(latest(host)).to_contain_text("The ferry at Port-Lazare")
    copy = host.url
    assert copy != table
    host.goto(f"{copy}data/")
    host.get_by_label("A character exported from Tablée").set_input_files(character.value.path())
    tap(host, "Import")
    expect(host.get_by_role("heading", level=1)).to_have_text("Tomasz Wilk")

    host.goto(f"{copy}journal/")
    host.get_by_role("searchbox").fill("lazare")
    tap(host, "Filter")
    expect(host.locator("#journal .entry")).to_have_count(1)
    look(host, "journal")
