import pytest

from campaigns.table.random_tables.pasted_rows import read_rows
from campaigns.table.random_tables.sheet import RandomTable
from config.testing.seats import reason
from systems.resolver import Invalid

PERCENTILE = [(1, 5, "Fog"), (6, 95, "2 crows, été"), (96, 100, "Hail")]
LIST = [(1, 1, "Fog"), (2, 2, "2 crows"), (3, 3, "Hail")]


def read(text, **table):
    pasted = read_rows(text, RandomTable(**table))
    return pasted.dice or f"d{pasted.sides}", [(row.least, row.most, row.text) for row in pasted.rows]


@pytest.mark.parametrize(
    "text",
    [
        "01–05 Fog\n06–95 2 crows, été\n96-00 Hail",
        "\ufeffWeather (d100)\r\n\r\n01-05\tFog\r\n06-95\t2 crows, e\u0301te\u0301\r\n\r\n96-100\tHail\r\n",
        "D%\tResult\n1\t5\tFog\t\n6\t95\t2 crows, été\t\n96\t100\tHail\t\n\t\t\n",
        "1 à 5\u00a0: Fog\n6 à 95\u00a0: 2 crows, été\n96 à 00\u00a0: Hail",
        "| d100 | Result |\n|---|---|\n| 1 - 5 | Fog |\n| 6 - 95 | 2 crows, été |\n| 96+ | Hail |",
        "01-05\nFog\n06-95\n2 crows,\nété\n96-00\nHail",
        '01-05\tFog\n06-95\t"2 crows, été"\n96-00\tHail',
        "96-00. Hail\n01-05. Fog\n06-95. 2 crows, été",
        "01-05;Fog\n06-95;2 crows, été\n96-00;Hail",
    ],
)
def test_ranges_read_the_same_however_they_were_printed(text):
    assert read(text) == ("d100", PERCENTILE)


@pytest.mark.parametrize(
    "text",
    [
        "1. Fog\n2. 2 crows\n3. Hail",
        "1) Fog\n2) 2 crows\n3) Hail",
        "3 omens\n1 Fog\n2 2 crows\n3 Hail",
        "1 - Fog\n2 - 2 crows\n3 - Hail",
        "Fog\n2 crows\n\nHail\n",
        "Omens:\n• Fog\n• 2 crows\n• Hail",
    ],
)
def test_a_list_reads_the_same_with_or_without_numbers(text):
    assert read(text) == ("d3", LIST)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2-6 a\n7-12 b", "2d6"),
        ("3-10 a\n11-18 b", "3d6"),
        ("11-36 a\n41-66 b", "d6*10+d6"),
        ("1d8+1d12\n2-10 a\n11-20 b", "1d8+1d12"),
        ("\n".join(f"{face % 10}. a" for face in range(1, 11)), "d10"),
        ("5-6 a\n7-9 b", "d5+4"),
    ],
)
def test_the_dice_are_those_that_the_rows_or_the_title_call_for(text, dice):
    assert read(text)[0] == dice


def test_a_tables_own_dice_stay_if_they_fit():
    assert read("2-6 a\n7-12 b", dice="d4+d8")[0] == "d4+d8"


def test_a_spreadsheets_columns_and_a_cells_lines_stay_in_the_result():
    assert read('1\tWolf\t"Grey,\nand ""old"""\n2\tRat\t')[1] == [(1, 1, 'Wolf · Grey,\nand "old"'), (2, 2, "Rat")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \n\n", "There is no row here."),
        ("1-3 a\n\n3-6 b", "Line 3: 3 already has a result, on line 1."),
        ("1-2 a\n6-3 b", "Line 2: This range runs backwards."),
        (f"1. a\n2. {'x' * 4001}", "Line 2: A result has at most 4000 characters."),
        ("a\n" * 1001, "A table has at most 1000 rows."),
        ("1-5000 a\n5001-9999 b", "No dice run from 1 to 9999."),
    ],
)
def test_a_fault_is_named_by_its_line(text, why):
    with pytest.raises(Invalid) as refusal:
        read(text)
    assert refusal.value.detail == why


def test_rows_are_seen_before_they_are_saved_and_one_undo_brings_back_the_old(gm, alice):
    chart = gm.add("table.random_table", "Sea", outcomes=[{"least": 1, "most": 6, "text": "Old"}])
    params = {"table": chart, "text": "The sea\n2-6 Calm\n8-12 Storm"}
    assert gm.ok("POST", "odds/table.paste_rows/", {"params": params})["text"].splitlines() == [
        "Left out, as a title: The sea",
        "The face 7 has no result yet.",
        "2 rows, rolled with 2d6:",
        "2–6 · Calm",
        "8–12 · Storm",
    ]
    event = gm.act("table.paste_rows", **params)
    assert (gm.sheet(chart)["dice"], len(gm.sheet(chart)["outcomes"])) == ("2d6", 2)
    assert "Storm" not in str(alice.events())
    assert reason(alice.send("POST", "odds/table.paste_rows/", {"params": params})).startswith("403")
    assert gm.undo(event).status_code == 201
    assert (gm.sheet(chart)["dice"], gm.sheet(chart)["outcomes"][0]["text"]) == (None, "Old")


@pytest.mark.parametrize(
    "text",
    [
        '1–5;"Le cavalier ""noir"""\n6;Des loups, affamés',
        'd6,Rencontre\n1–5,"Le cavalier ""noir"""\n6,"Des loups, affamés"',
        'Rencontre\td6\nLe cavalier "noir"\t1–5\nDes loups, affamés\t6',
        '```text\n1–5 Le cavalier "noir"\n6 Des loups, affamés\n```',
    ],
)
def test_a_csv_file_a_last_column_of_ranges_and_a_fenced_block_read_the_same(text):
    rows = [(row.least, row.most, row.text) for row in read_rows(text, RandomTable()).rows]
    assert rows == [(1, 5, 'Le cavalier "noir"'), (6, 6, "Des loups, affamés")]


def test_a_last_column_of_prices_is_part_of_the_result():
    assert [row.text for row in read_rows("Rope\t5\nLamp\t12", RandomTable()).rows] == ["Rope · 5", "Lamp · 12"]
