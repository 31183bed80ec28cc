"""Seeded fuzzing: any text is read or refused, and the odds of any formula equal a count of its every throw."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import prod
from unittest import mock

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from campaigns.log.wording import as_html
from systems.resolver import Invalid
from systems.resolver.formulas import pools
from systems.resolver.formulas.binding import bind, span
from systems.resolver.formulas.odds import TooCostly, chances
from systems.resolver.formulas.read_back import advice, read_back
from systems.resolver.formulas.rolling import roll
from systems.resolver.notation.parsing import parse

MOST_THROWS = 3000
BITS = [
    *"d0123456789%F!()+-*/x<>=#{},; ",
    "ro",
    "rr",
    "kh",
    "dl",
    "cs",
    "df",
    "if(",
    "max(",
    "ceil(",
    " or ",
    "é",
    "99",
]


def joined(*parts):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map("".join)


def one_of(*texts):
    return st.sampled_from(texts)


test = joined(one_of("", "=", ">=", "<="), one_of("1", "2", "3"))
dice = joined(
    one_of("", "2", "3"),
    one_of("d2", "d3", "d4", "dF"),
    st.one_of(st.just(""), joined(one_of("ro", "rr"), test)),
    st.one_of(st.just(""), joined(one_of("!", "!!", "!o"), st.one_of(st.just(""), test))),
    st.one_of(st.just(""), joined(one_of("k", "kl", "dh", "dl"), one_of("", "0", "2", "5"))),
    st.one_of(st.just(""), joined("cs", test, st.one_of(st.just(""), joined("df", test)))),
)
formulas = st.recursive(
    st.one_of(dice, one_of("0", "1", "2", "11", "d6")),
    lambda inner: st.one_of(
        joined("(", inner, ")", one_of(*"+-*/<=>", ">=", "!=", " and ", " or "), "(", inner, ")"),
        joined(one_of("-", "not", "abs", "tens", "units", "double"), "(", inner, ")"),
        joined(one_of("min", "max", "mod"), "(", inner, ",", inner, ")"),
        joined(one_of("ceil", "floor", "round"), "((", inner, ")/", one_of("2", "d3", "-3"), ")"),
        joined("if(", inner, ",", inner, ",", inner, ")"),
    ),
    max_leaves=3,
)


class MoreDice(Exception):
    pass


def every_throw(bound):
    """Each way that a real roll can go, with its chance."""
    to_try, tried = [((), Fraction(1))], 0
    while to_try:
        assume((tried := tried + 1) + len(to_try) < MOST_THROWS)
        faces, chance = to_try.pop()
        left = list(faces)

        def throw(sides, left=left):
            if len(left) < len(sides):
                raise MoreDice(sides)
            return [left.pop(0) for _die in sides]

        try:
            yield roll(bound, throw), chance
        except MoreDice as more:
            [sides] = more.args
            assume(prod(sides) < MOST_THROWS)
            throws = product(*(range(1, size + 1) for size in sides))
            to_try += [((*faces, *next_ones), chance / prod(sides)) for next_ones in throws]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(formulas)
def test_odds_equal_a_count_of_every_throw(text):
    with mock.patch.object(pools, "MOST_REPEATS", 2):  # or no exploding pool could be counted
        try:
            bound = bind(parse(text))
        except Invalid:
            assume(False)
        counted, (least, most) = Counter(), span(bound.total)
        for rolled, chance in every_throw(bound):
            counted[rolled.success if bound.is_test else rolled.total] += chance
            assert least <= rolled.total <= most
        assert {outcome: chance for outcome, chance in chances(bound).items() if chance} == counted


@settings(derandomize=True, max_examples=1500, deadline=None, database=None)
@given(st.one_of(st.text(max_size=30), st.lists(one_of(*BITS), max_size=12).map("".join)), st.randoms())
def test_any_text_is_refused_at_a_column_or_is_rolled_worded_and_counted(text, chance):
    try:
        formula = parse(text)
        bound = bind(formula, lambda name: len(name) - 2)
    except Invalid as refusal:
        assert 1 <= refusal.column <= len(text) * 3 + 1  # noqa: PT017
        return
    assert isinstance(roll(bound, lambda sides: [chance.randint(1, size) for size in sides]).total, int)
    assert all(map(as_html, [read_back(formula), *advice(formula, bound)]))
    with suppress(TooCostly):
        assert sum(chances(bound).values()) == 1


def test_the_deepest_formulas_are_read_rolled_and_worded():
    for text in (
        "-" * 198 + "d6",
        "(" * 99 + "d6" + ")" * 99,
        "abs(" * 39 + "d6" + ")" * 39,
        "1-(" * 49 + "d6" + ")" * 49,
    ):
        bound = bind(parse(text))
        assert roll(bound, lambda sides: [4]).total in chances(bound)
        assert "1 die of 6 sides" in as_html(read_back(parse(text)))
