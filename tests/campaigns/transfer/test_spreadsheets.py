import csv
import io
import zipfile
from datetime import date

import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from config.testing.seats import open_demo, open_table, reason
from systems.resolver import CharacterSheet, registry

CHILL = "characters/?kind=chill.character"
CLEAN = 'Nom,Agilité,Réflexes,Stabilisé,Objets\nZoé Cœur,12,60,oui,"Corde, Doublons 30"\nÉmile,45,55,non,\n'
KINDS = registry.kinds_like(CharacterSheet, list(registry.games()))
AWKWARD = [
    "=1+1",
    "007",
    "1-2",
    "@x",
    "'=a",
    "-",
    '"Red" Jack',
    "a, b; c (d: e)",
    "Colt 45",
    "<r>x</r>",
    "« é » (",
    "_x0041_",
]


def made(seat, content, path=CHILL):
    body = content.encode() if isinstance(content, str) else content
    pieces = [seat.ok("GET", f"pieces/{piece}/") for piece in seat.ok("POST", path, body)["pieces"]]
    return [{"name": piece["name"], **piece["data"]} for piece in pieces]


def refused(seat, content, path=CHILL):
    before = seat.pieces(), seat.events()
    answer = seat.send("POST", path, content.encode() if isinstance(content, str) else content)
    assert (seat.pieces(), seat.events()) == before
    return f"{answer.status_code} {answer.json()['detail']}"


def xlsx(**tabs):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "d-m"}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in rows.items():
                tab.write_row(number - 1, 1, row)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(*rows):
    """Each row is how often it repeats, then its cells."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(map(cell.format, cells))}{rest}'
        for times, *cells in rows
    )
    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text"))
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">{body}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def test_each_row_makes_a_character_in_one_event_that_one_undo_takes_back(gm):
    before = len(gm.events())
    zoe, emile = made(gm, CLEAN)
    assert (zoe["name"], zoe["attributes"]["agility"], zoe["stabilised"], emile["name"]) == (
        "Zoé Cœur",
        12,
        True,
        "Émile",
    )
    assert [(each["name"], each["quantity"]) for each in zoe["items"]] == [("Corde", 1), ("Doublons", 30)]
    [event] = gm.events()[before:]
    assert event["text"] == "Zoé Cœur is now on the table.\nÉmile is now on the table."
    assert (gm.undo(event).status_code, gm.pieces("chill.character")) == (201, [])


def test_files_as_people_save_them_read_like_a_clean_one(gm):
    semicolons = (
        "Nom;Agilité;Réflexes;Stabilisé;Objets\r\nZoé Cœur;12,0;60;VRAI;Corde, Doublons 30\r\nÉmile;45;55;faux\r\n"
    )
    header, zoe = (
        ["Nom", "Agilité", "Réflexes", "Stabilisé", "Objets"],
        ["Zoé Cœur", 12.0, 60, True, "Corde\nDoublons x30"],
    )
    files = [
        semicolons.encode("cp1252"),
        f"```csv\n{CLEAN}```\n".replace("60", "6.0E+01").replace("Zoé ", "Zoé\xa0"),
        semicolons.replace(";", "\t").encode("utf-16"),
        f"sep=;\n{semicolons}".encode("utf-8-sig"),
        "Notre groupe, saison 2\n\n" + "".join(f";{line};;\n;;;\n" for line in semicolons.splitlines()),
        CLEAN.replace("Nom,Agilité,Réflexes", " NOM ,agilite,REFLEXES\xa0").replace("12", "\xa012.0"),
        CLEAN.replace("Nom,Agilité,Réflexes,Stabilisé,Objets", "name,attributes.agility,Reflexes,stabilised,Items"),
        xlsx(Notes={1: ["À faire"], 2: ["Rien"]}, PJ={1: ["Titre"], 3: header, 4: zoe, 7: ["Émile", 45, 55, False]}),
        ods((1, *header), (1, *zoe), (3,), (1, "Émile", 45, 55, "N"), (1_048_000,)),
    ]
    clean = made(gm, CLEAN)
    assert [made(gm, file) for file in files] == [clean] * len(files)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
def test_the_shortest_file_keeps_its_accents(gm, encoding):
    assert made(gm, "Nom\nZoéÉÀÇÈ".encode(encoding))[0]["name"] == "ZoéÉÀÇÈ"


def test_pasted_cells_keep_their_quotation_marks(gm):
    [jack] = made(gm, 'Nom\tNotes\n"Red" Jack\t"He says:\n""No"" twice"\n')
    assert (jack["name"], jack["notes"]) == ('"Red" Jack', 'He says:\n"No" twice')


def test_a_fault_is_named_by_row_and_column_and_nothing_is_made(gm):
    cases = {
        "Titre\n\nNom;Force\nA;50\n\nB;fort": "422 Row 6, column B (Force): “fort” is not a number.",
        "Nom;Force\nA;12,5": "422 Row 2, column B (Force): “12,5” is not a whole number.",
        "Nom;Expérience\nA;1.000": "422 Row 2, column B (Expérience): “1.000” could be thousands or decimals.",
        "Nom;Force\nA;-4": "422 Row 2, column B (Force): The least allowed is",
        "Nom;Force\n;40": "422 Row 2, column A (Nom): This is required.",
        "Nom;Force\nA;40;x": "422 Row 1, column C: It holds something, but has no header.",
        "Nom;Force;Strength\nA;4;5": "422 Row 1, column C (Strength): Column B (Force) already gives this.",
        "Force\n40": "422 Row 1: No column gives the characters' names.",
        "Nom;Force\nA;4\nTotal;4": "422 Row 3, column A (Nom): This looks like a row of totals.",
        'Nom;Notes\nA;"open\nB;x': "422 Row 2: a quotation mark is left open",
        "Nom;Objets\nA;Corde, Or -3": "422 Row 2, column B (Objets): entry 2: The least allowed is 0.",
        "Nom;Force\nA;4\n\nSource : le MJ": "422 Row 4, column A (Nom): This looks like a note.",
        "Nom;Force\n": "422 There is no character here.",
        b"": "422 There is no character here.",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0": "422 This is not a CSV, xlsx or ods file.",
        xlsx(A={1: ["Nom"]})[:200]: "422 This workbook cannot be read.",
        xlsx(
            A={2: ["Nom", "Notes"], 5: ["A", date(2026, 2, 1)]}
        ): "422 Row 5, column C (Notes): The spreadsheet holds a date",
    }
    assert [refused(gm, file)[: len(start)] for file, start in cases.items()] == list(cases.values())
    assert refused(gm, CLEAN, "characters/?kind=table.counter") == "422 Choose one of: chill.character."


def test_what_is_too_big_is_refused(gm):
    far = xlsx(A={1: ["Nom"], 1_000_000: [*[None] * 16_000, "x"]})
    many = ["Nom\n" + "A\n" * 501, ods((1, "Nom"), (1_000_000_000, "A")), far]
    assert {refused(gm, file) for file in many} == {"413 A spreadsheet may hold at most 500 rows and 400 columns."}
    assert refused(gm, b"a" * (5 * 1024**2 + 1)) == "413 A spreadsheet may weigh at most 5 MB."
    bombs = [zipped({"xl/workbook.xml": b" " * 21 * 1024**2}), ods((1, '<text:s text:c="2000000000"/>'))]
    assert all("holds too much once unpacked" in refused(gm, file) for file in bombs)


def test_an_unknown_column_is_matched_or_left_out_and_never_dropped(gm, alice):
    file, matched = "Perso;FOR;Âge;Joué par\nZoé;70;31;alice", "&match=perso=Nom&match=FOR=attributes.strength"
    assert refused(gm, file, CHILL + matched).startswith("422 Row 1, column C (Âge): No field has this name.")
    preview = gm.ok("POST", f"characters/preview/?kind=chill.character{matched}", file.encode())
    assert (preview["rows"][0]["values"]["attributes.strength"], list(preview["errors"])) == (70, ["C1"])
    [zoe] = made(gm, file, f"{CHILL}{matched}&match=%233=")
    assert (zoe["attributes"]["strength"], [each["owner"] for each in gm.pieces("chill.character")]) == (70, [alice.id])


def test_between_two_tabs_of_characters_nothing_is_guessed(gm):
    file = xlsx(PJ={1: ["Nom"], 2: ["Zoé"]}, PNJ={1: ["Nom"], 2: ["Goule"]})
    assert refused(gm, file) == "422 Choose which tab to read: PJ, PNJ."
    assert [each["name"] for each in made(gm, file, f"{CHILL}&tab=PNJ")] == ["Goule"]


def test_a_player_makes_their_own_once_and_sets_nothing_of_the_gms(gm, alice, spectator):
    first, again = (alice.ok("POST", CHILL, b"Nom\nZoe", Idempotency_Key="k") for _ in range(2))
    assert (first, [each["owner"] for each in gm.pieces("chill.character")]) == (again, [alice.id])
    assert refused(alice, "Nom;xp\nA;9") == "422 Row 2, column B (xp): Only the GM can set this."
    assert refused(alice, CLEAN, f"{CHILL}&hidden=true") == "403 Only the GM can do this."
    assert refused(spectator, CLEAN) == "403 Spectators can watch, but not act."


def test_no_secret_reaches_a_player(gm, alice, bob, hero):
    before = bob.pieces(), bob.events()
    made(gm, "Nom\nZzyzx", f"{CHILL}&hidden=true")
    assert (bob.pieces(), bob.events()) == before
    made(gm, "Nom;Notes;Notes privées\nThug;Qwerty;Qwerty")
    alice.edit(hero, private_notes="Traitor")
    gms, own, others = (each.send("GET", f"{CHILL}&who=all&format=csv").text for each in (gm, alice, bob))
    found = [[word in text for word in ("Nadia", "Traitor", "Zzyzx", "Qwerty")] for text in (gms, own, others)]
    assert found == [[True] * 4, [True, True, False, False], [True, False, False, False]]
    assert "Qwerty" not in str(bob.events())
    assert "Thug" not in gm.send("GET", f"{CHILL}&format=csv").text


@pytest.mark.parametrize(("language", "file_format"), [("fr", "csv"), ("en", "xlsx")])
@pytest.mark.parametrize("kind", KINDS)
def test_every_systems_ready_mades_go_out_and_come_back(db, kind, language, file_format):
    gm = open_demo([registry.system_of(kind)])
    path, originals = f"characters/?kind={kind}", [{"name": each["name"], **each["data"]} for each in gm.pieces(kind)]
    file = gm.send("GET", f"{path}&who=all&format={file_format}", Accept_Language=language).content
    for demon in (each for each in originals if each.get("master")):
        demon["master"] = None  # a link stays behind
    assert originals
    assert made(gm, file, path) == originals


@pytest.mark.parametrize("file_format", ["csv", "xlsx"])
def test_users_text_stays_text(gm, alice, file_format):
    items = [{"name": text, "quantity": 100, "note": text} for text in AWKWARD]
    for text in AWKWARD:
        gm.add("chill.character", text, owner=alice, notes=text, description="Two\nlines", items=items)
    originals = [{"name": each["name"], **each["data"]} for each in gm.pieces("chill.character")]
    file = gm.send("GET", f"{CHILL}&format={file_format}").content
    assert made(gm, file) == originals
    if file_format == "csv":
        cells = [cell for row in csv.reader(io.StringIO(file.decode("utf-8-sig"))) for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "007", "1-2"))] == []
    else:
        assert b"<f>" not in zipfile.ZipFile(io.BytesIO(file)).read("xl/worksheets/sheet1.xml")


def test_a_tables_own_game_has_its_traits_and_gauges_as_columns(db):
    gm, path = open_table(["homebrew"]), "characters/?kind=homebrew.character"
    traits = [{"name": "Cran", "start": 2, "most": 5}, {"name": "Tir", "start": 6, "die": True}, {"name": "Notes"}]
    gm.house_rules("homebrew", traits=traits)
    luck = gm.add("table.gauge", "Chance", kinds=["homebrew.character"], start="3")
    template = gm.send("GET", f"{path}&who=nobody", Accept_Language="fr").content
    [header] = (
        CalamineWorkbook.from_filelike(io.BytesIO(template)).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    assert {"Nom", "Cran", "Tir", "Traits · Notes", "Notes", "Chance"} <= set(header)
    [ana] = made(gm, "nom;cran;TIR;Notes;chance\nAna;4;D8;7;1", path)
    assert (ana["traits"], ana["notes"], ana["gauges"]) == ({"Cran": 4, "Tir": 8, "Notes": 0}, "7", {luck: 1})
    assert refused(gm, "Nom;Cran\nAna;6", path) == "422 Row 2, column B (Cran): The most allowed is 5."


def test_dice_are_read_however_they_are_written(db):
    file = "Nom;Agilité;Force;Sens;Compétences\nMal;d8;D10;4;Athlétisme 6, Discrétion: D4"
    [mal] = made(open_table(["cortex"]), file, "characters/?kind=cortex.character")
    assert [mal["attributes"][key] for key in ("agility", "strength", "alertness")] == ["d8", "d10", "d4"]
    assert [(each["name"], each["die"]) for each in mal["skills"]] == [("Athlétisme", "d6"), ("Discrétion", "d4")]


def test_a_line_adds_rows_to_a_list_and_changes_those_that_it_has(db):
    gm = open_table(["skull_and_bones"])
    piece = gm.add("skull_and_bones.character", "Anne", talents=[{"name": "Médecine", "care": True}])

    def typed(field, line):
        gm.act("table.edit_list", piece=piece, field=field, line=line)
        return [tuple(row.values())[:3] for row in gm.sheet(piece)[field]]

    talents = [("Médecine", 2, True), ("Tir", 3, False), ("Esquive", 2, False)]
    assert typed("talents", "Tir 3, Esquive (2); medecine : +2") == talents
    items = [("Corde (10 m)", 1, ""), ("Doublons", 1200, ""), ("Colt 45", 2, "rouillé, vide")]
    assert typed("items", "Corde (10 m), Doublons 1\xa0200, « Colt 45 » ×2 (note : rouillé, vide)") == items
    causes = {"Tir 3 Nage 2": "two numbers", "Tir 3,5": "no name", "Tir (3": "left open", "Tir 3 (x)": "not understood"}
    for line, cause in causes.items():
        assert cause in gm.refusal("table.edit_list", piece=piece, field="talents", line=line)
    answer = gm.attempt("table.edit_list", piece=piece, field="spares", line="x")
    assert reason(answer) == "422 line: This list cannot be typed in one line."
