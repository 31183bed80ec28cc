from fractions import Fraction

import pytest
from django.utils import translation

from campaigns.log.wording import as_text
from systems.resolver import Invalid
from systems.resolver.formulas.binding import bind
from systems.resolver.formulas.odds import TooCostly, chances
from systems.resolver.formulas.read_back import advice, read_back
from systems.resolver.formulas.rolling import roll
from systems.resolver.notation.parsing import parse

NAMES = {"Force": 7, "xp": 3, "Points de vie": 12, "Zero": 0, "dex": 2, "df2": 9}.get


def rolled(text, faces):
    left = list(faces)
    result = roll(bind(parse(text), NAMES), lambda sides: [left.pop(0) for _die in sides])
    assert left == []
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2 d 6 + 3", [2, 5], 10),
        ("3D6x5", [1, 2, 3], 30),
        ("2xd6 × 2", [4], 16),
        ("2 x xp", [], 6),
        ("２ｄ６＋１", [1, 1], 3),
        ("--3 - -d4", [2], 5),
        ("2+3*4", [], 14),
        ("(2+3)*4", [], 20),
        ("7/2", [], 3),
        ("-7/2", [], -4),
        ("ceil(d6/2)", [3], 2),
        ("plafond(7/2+1/3)", [], 4),
        ("round(5/2) + arrondi(7/3)", [], 5),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6k3", [1, 5, 3, 6], 14),
        ("4d6dl", [1, 5, 3, 6], 14),
        ("2d20kl", [17, 4], 4),
        ("4d6dh2", [1, 5, 3, 6], 4),
        ("2d6kh5", [1, 2], 3),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6rr<=2", [1, 2, 2, 5, 6], 11),
        ("d6rr1", [1] * 10, 1),
        ("2d6!", [6, 2, 6, 1], 15),
        ("d6!", [6] * 10, 60),
        ("d6!o", [6, 6], 12),
        ("2d6!>=5", [5, 1, 2], 8),
        ("2d6!kh1", [6, 2, 3], 6),
        ("2d6!!kh1", [6, 2, 3], 9),
        ("2d6ro1!kl2", [1, 3, 6, 1], 4),
        ("5d6cs>=5", [5, 6, 1, 4, 5], 3),
        ("5d6cs≥5df1", [5, 6, 1, 4, 5], 2),
        ("3d10!cs>=8", [10, 8, 2, 9], 3),
        ("3d6kh2cs6", [6, 6, 6], 2),
        ("4dF", [1, 2, 3, 3], 1),
        ("df + dex + {df2}", [1], 10),
        ("d6*10+d6", [3, 4], 34),
        ("(Force/2)d6", [1, 2, 3], 6),
        ("(Zero-1)d6", [], 0),
        ("d(Force+1)", [8], 8),
        ("{Points de vie} − Force", [], 5),
        ("max(d6; d8; 2) + min(1, 2) + abs(-3)", [1, 7], 11),
        ("mod(17, 5) + tens(47) + unités(47)", [], 13),
        ("double(d100) + double(100) + double(10)", [44], 2),
        ("if(d6 > 3, d8, d10 + 10)", [2, 9], 19),
        ("si(Zero, d(Zero) / Zero, 4)", [], 4),
        ("(d6 >= 4) + (1 = 1) + (non 0) + (1 et 0) + (1 OU 0)", [4], 4),
    ],
)
def test_a_formula_is_worked_out(text, faces, total):
    result = rolled(text, faces)
    assert (result.total, result.success) == (total, None)


@pytest.mark.parametrize(
    ("text", "faces", "total", "success"),
    [
        ("3d6>=10", [3, 3, 4], 10, True),
        ("d6 > d6", [3, 3], 3, False),
        ("d6 != 3", [4], 4, True),
        ("4d6kh3 ≤ 9", [1, 1, 4, 4], 9, True),
        ("5d6cs>=5 >= 2", [5, 1, 1, 1, 1], 1, False),
        ("d6 > 3 and d6 > 3", [1, 6], 0, False),
    ],
)
def test_a_test_succeeds_or_fails(text, faces, total, success):
    result = rolled(text, faces)
    assert (result.total, result.success) == (total, success)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2d6r1", "Column 4: Write ro1 to reroll once, or rr1 to reroll until it no longer shows."),
        ("5d6cs>4", "Column 4: Write >=4 to include 4, or >=5 to leave it out."),
        ("d6!>5", "Column 3: Write >=5 to include 5, or >=6 to leave it out."),
        ("d6ro<2", "Column 3: Write <=2 to include 2, or <=1 to leave it out."),
        ("2d6 fire", "Column 5: Put # before a label"),
        ("2d6 kobolds", "Column 5: Put # before a label"),
        ("d6 étoiles", "Column 4: Put # before a label"),
        ("(d4)d6", "Column 2: Dice cannot say how many dice or sides."),
        ("d(d6)", "Column 3: Dice cannot say how many dice or sides."),
        ("4d6d1", "Column 4: Put + between two dice terms. To drop the lowest die, write dl."),
        ("4d6kh3!", "Column 7: Write each once, in this order"),
        ("3d6! >= 10", "Column 2: These dice never show that face."),
        ("5d6cs", "Column 4: Say which faces count"),
        ("2d", "Column 2: Say how many sides"),
        ("d6 +", "Column 5: A number, dice or a name is expected"),
        ("# alone", "Column 1: A number, dice or a name is expected"),
        ("(2d6", "Column 5: A closing parenthesis is expected"),
        ("2d6)", "Column 4: This parenthesis closes nothing."),
        ("{Force", "Column 1: This brace is never closed."),
        ("d6*1,5", "Column 5: Numbers are whole."),
        ("d6²", "Column 3: "),
        ("1 < d6 < 3", "Column 8: Make one comparison at a time"),
        ("10/(d6-1)", "Column 3: This could divide by zero."),
        ("max(1)", "Column 1: Write this function as max(a, b)."),
        ("sqrt(4)", "Column 1: “sqrt” is no function."),
        ("60d6+41d6", "Column 8: Roll 1 to 100 dice"),
        ("d1001", "Column 1: Roll 1 to 100 dice, of 1 to 1000 sides."),
        ("d1000*d1000*d1000*d2", "Column 1: The most allowed is 1000000000."),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_at_its_column_with_the_fix(text, why):
    with pytest.raises(Invalid) as refusal:
        bind(parse(text), NAMES)
    assert refusal.value.detail.startswith(why)


def test_a_label_follows_the_first_hash_and_stays_as_it_was_typed():
    formula = parse("d6 + {No #1}  # Épée – ×2 # vite ")
    assert (formula.text, formula.label) == ("d6 + {No #1}", "Épée – ×2 # vite")


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "4d6kh3 + Force", "In words: 4 dice of 6 sides (keeping the 3 highest) plus Force (7)."),
        ("en", "2*(d6-1)", "In words: 2 times (1 die of 6 sides minus 1)."),
        ("fr", "2d20kl >= 10", "En clair\u00a0: 2 dés à 20 faces (en gardant le plus faible) vaut au moins 10."),
    ],
)
def test_a_formula_is_read_back_in_words(language, text, words):
    with translation.override(language):
        assert as_text(read_back(parse(text), NAMES)) == words


@pytest.mark.parametrize(
    ("text", "fix"), [("10d10>=8", "10d10cs>=8"), ("5d6>4", "5d6cs>=5"), ("d66", "d6*10+d6"), ("3d6>=5", None)]
)
def test_what_is_valid_but_probably_not_meant_gets_advice(text, fix):
    said = [as_text(line) for line in advice(parse(text), bind(parse(text)))]
    assert [line.rpartition(" ")[2] for line in said] == ([f"{fix}."] if fix else [])


@pytest.mark.parametrize(
    ("text", "outcome", "chance"),
    [
        ("4d6kh3", 18, Fraction(21, 1296)),
        ("2d1000kh", 1000, Fraction(1999, 10**6)),
        ("d6!", 60, Fraction(1, 6**10)),
        ("d6rr1", 1, Fraction(1, 6**10)),
        ("20d10!cs>=8", 0, Fraction(7, 10) ** 20),
        ("10d10!!kh5", 5, Fraction(1, 10**10)),
        ("10d100", 10, Fraction(1, 100**10)),
        ("double(d100)", True, Fraction(1, 10)),
    ],
)
def test_odds_are_exact(text, outcome, chance):
    assert chances(bind(parse(text)))[outcome] == chance


@pytest.mark.parametrize("text", ["30d100", "100d1000!", "100d1000kh50", "d1000*d1000", "20d20!dl10"])
def test_past_the_budget_there_are_no_odds(text):
    with pytest.raises(TooCostly):
        chances(bind(parse(text)))
