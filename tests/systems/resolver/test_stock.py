import pytest
from django.utils import translation

from config.testing.seats import open_demo
from systems.resolver import translated
from systems.resolver.stock import played_in
from tests.log_cards import cards


@pytest.fixture
def systems():
    return ["cortex"]


@pytest.mark.parametrize(
    ("language", "stored", "read"),
    [
        ("fr", "Pistols", "Pistolets"),
        ("en", "Pistolets", "Pistols"),
        ("fr", "Hired thug 12", "Homme de main 12"),
        ("fr", "Weapon (halberd) +20", "Arme (hallebarde) +20"),
        ("fr", "Anselme · Pistol d6", "Anselme · Pistolet d6"),
        ("fr", "Pistol of my father", "Pistol of my father"),
        ("fr", "pistol", "pistol"),
        ("en", "Relancer", "Reroll"),
        ("en", "Sabre", "Sabre"),
        ("en", "Force", "Force"),
    ],
)
def test_only_a_whole_name_of_ours_is_translated(language, stored, read):
    with translation.override(language), played_in(["en", "fr"]):
        assert translated(stored) == read


def test_a_reader_gets_a_stock_foe_in_their_language_and_a_script_gets_it_as_stored(gm, alice):
    [foe] = gm.act("table.add_ready_made", ready_made="cortex.bruiser")["result"]["pieces"]
    gm.act("cortex.test", actor=foe, attribute="agility", dice=[3])
    assert cards(alice, "fr")[0].lines[0].startswith("Cogneur des docks ")
    assert cards(alice, "fr", "journal/?q=cogneur")[0].lines[0].startswith("Cogneur des docks ")
    assert "Cogneur des docks" in alice.page("", "fr").partition(f'id="card-{foe}"')[2].partition("</li>")[0]
    event = alice.ok("GET", "events/", **{"Accept-Language": "fr"})["results"][-1]
    assert (event["text"].startswith("Dock bruiser fait"), alice.ok("GET", f"pieces/{foe}/")["name"]) == (
        True,
        "Dock bruiser",
    )


def test_what_someone_says_is_never_translated(alice):
    alice.act("table.say", text="Pistol")
    assert cards(alice, "fr")[0].lines == ["Alice dit : « Pistol »"]


def test_a_table_of_one_language_reads_what_it_typed(gm, alice):
    foe = gm.add("cortex.character", "Douanier")
    assert "Customs officer" not in gm.page("")
    alice.ok("POST", "actions/table.say/", {"params": {"text": "Bonsoir"}}, **{"Accept-Language": "fr"})
    assert "Customs officer" in gm.page("").partition(f'id="card-{foe}"')[2].partition("</li>")[0]


def test_a_formula_is_read_back_with_the_names_that_must_be_typed(db):
    with translation.override("fr"):
        gm = open_demo(["homebrew"])
    gm.ok("POST", "actions/table.say/", {"params": {"text": "Bonsoir"}}, **{"Accept-Language": "fr"})
    [builder] = gm.pieces("homebrew.builder")
    page = gm.page(f"sheets/{builder['id']}/")
    assert "Grit" in page
    assert "In words: 2 plus Cran." in page


def test_the_front_page_and_the_journals_filter_name_a_character_in_the_readers_language(gm, alice):
    gm.add("cortex.character", "Dock bruiser", owner=alice)
    front = alice.pages().get("/", headers={"Accept-Language": "fr"}).text
    assert "Jouer Cogneur des docks" in front
    assert ">Cogneur des docks</option>" in alice.page("journal/", "fr")
