import pytest


@pytest.mark.parametrize(
    ("expression", "dice", "total"),
    [
        ("2d6+3", [2, 5], 10),
        ("1d6 + -1", [4], 3),
        ("1D100", [73], 73),
        ("d%", [100], 100),
        (" D8 ", [8], 8),
        ("d12 + d2", [12, 2], 14),
        ("10 − d4", [3], 7),
        ("+10", [], 10),
    ],
)
def test_dice_are_read_as_people_write_them(alice, expression, dice, total):
    assert alice.act("table.roll", expression=expression, dice=dice)["result"] == {"total": total}


@pytest.mark.parametrize(
    "expression",
    [
        "",
        "abc",
        "NaN",
        "1d0",
        "0d6",
        "d6 d6",
        "2d6+",
        "9999999d999999",
        "60d6+60d6",
        str(2**63),
        "1+" * 100 + "1",
        "d٦",
    ],
)
def test_nonsense_and_huge_rolls_are_refused_on_the_field_for_odds_too(alice, expression):
    for route in ("actions", "odds"):
        answer = alice.send("POST", f"{route}/table.roll/", {"params": {"expression": expression}})
        assert (answer.status_code, list(answer.json()["errors"])) == (422, ["expression"])


def test_odds_are_exact_fractions_by_total(alice):
    assert alice.odds("table.roll", expression="d2 - d2 + 1") == {"0": "1/4", "1": "1/2", "2": "1/4"}
