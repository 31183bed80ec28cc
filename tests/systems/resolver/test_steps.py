"""Rolls made of named steps: their odds against a count of every throw."""

from collections import Counter
from fractions import Fraction

import pytest

from systems.resolver.formulas.odds import TooCostly
from systems.resolver.formulas.step_odds import odds_of_steps
from systems.resolver.formulas.steps import BadStep, Steps
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula
from tests.every_throw import every_throw

NAMES = {"force": 3, "zero": 0}.get


def thrown(steps, faces, earlier=None):
    left = list(faces)
    done = steps.throw(lambda name, bound: lambda sides: [left.pop(0) for _die in sides], earlier or {})
    assert left == []
    return done


@pytest.mark.parametrize(
    ("formulas", "read"),
    [
        ({"a": "2d6"}, ["a - a", "a"]),
        ({"a": "d6", "b": "a + d4", "c": "b * a"}, ["c > 9", "a"]),
        ({"pool": "(force + 1)d6"}, ["count(pool >= 5)", "count(pool = 1)"]),
        ({"pool": "4d4"}, ["pool", "highest(pool)", "lowest(pool)"]),
        ({"pool": "4d4kh3"}, ["pool", "lowest(pool)", "count(pool > 2)"]),
        ({"pool": "4d4dh"}, ["highest(pool)"]),
        ({"pool": "3d4!o"}, ["count(pool >= 3)", "pool"]),
        ({"pool": "2d3!okh2"}, ["lowest(pool)", "pool"]),
        ({"pool": "d4!! + d2"}, ["highest(pool)"]),
        ({"pool": "3d4ro1cs>=3"}, ["pool", "count(pool = 4)"]),
        ({"pool": "3dF"}, ["highest(pool)", "count(pool < 0)", "pool"]),
        ({"pool": "if(d4 > 2, 2d3, d6) - 1"}, ["lowest(pool)", "count(pool != 2)"]),
        ({"pool": "max(d4, 2d3) * 2"}, ["pool", "lowest(pool)"]),
        ({"n": "d3 - 1", "pool": "(n)d4"}, ["highest(pool)", "lowest(pool)", "n"]),
        ({"bar": "d4", "pool": "3d4"}, ["count(pool >= bar)"]),
        ({"pool": "3d4", "bar": "d4"}, ["count(pool >= bar)"]),
        ({"pool": "3d4", "bar": "force"}, ["count(pool >= bar)"]),
        ({"pool": "3d4", "best": "highest(pool)"}, ["count(pool = best)"]),
        ({"pool": "3d4"}, ["count(pool = highest(pool))"]),
        ({"size": "d3 * 2", "a": "d(size)", "unread": "d4 + a"}, ["a >= 3"]),
        ({"hit": "d6 >= 4", "harm": "if(hit, 2d4, 0)"}, ["harm"]),
        ({"pool": "(zero)d6"}, ["highest(pool)", "count(pool >= 1)"]),
    ],
)
def test_the_odds_are_those_of_a_count_of_every_throw(formulas, read):
    steps = Steps(formulas, NAMES, bonuses={next(iter(formulas)): 1})
    steps.check()

    def grade(results):
        return tuple(map(results.value, read))

    counted = Counter()
    for done, chance in every_throw(lambda throw: steps.throw(lambda name, bound: throw, {})):
        counted[grade(done.results)] += chance
    assert odds_of_steps(steps, read, grade) == counted


def test_a_step_is_thrown_once_however_often_it_is_read():
    done = thrown(Steps({"Jet": "3d6kh2", "twice": "jet + JET", "top": "plus_haut(jet)"}, NAMES), [2, 6, 3])
    assert done.totals == {"Jet": 9, "twice": 18, "top": 6}
    assert done.results.value("compte(jet <= 3)") == 1


def test_a_pool_that_a_bonus_has_grown_throws_only_its_new_die():
    formulas = {"size": "force", "pool": "(size)d6 + d8"}
    first = thrown(Steps(formulas, NAMES), [1, 2, 3, 8])
    again = thrown(Steps(formulas, NAMES, bonuses={"size": 1}), [6], first.dice)
    assert [face.value for face in again.faces] == [1, 2, 3, 6, 8]


def test_thirty_dice_have_odds_for_their_successes_and_ones_together():
    read = ["count(pool >= 5)", "count(pool = 1)"]
    odds = odds_of_steps(Steps({"pool": "30d6"}, NAMES), read, lambda results: tuple(map(results.value, read)))
    assert (odds[30, 0], odds[0, 30], sum(odds.values())) == (Fraction(1, 3**30), Fraction(1, 6**30), 1)


@pytest.mark.parametrize(
    "formulas", [{"a": "d1000", "b": "d1000"}, {"a": "30d100", "b": "1"}, {"a": "40d20", "b": "count(a >= a / 40)"}]
)
def test_odds_that_would_take_long_are_refused(formulas):
    with pytest.raises(TooCostly):
        odds_of_steps(Steps(formulas, NAMES), ["a > b"], lambda results: results.value("a > b"))


@pytest.mark.parametrize(
    ("formulas", "why"),
    [
        ({"a": "2d6", "b": "10 / (a - 7)"}, "This could divide by zero."),
        ({"a": "d6", "b": "(a * 20)d6"}, "Roll 1 to 100 dice, of 1 to 1000 sides."),
        ({"a": "d6", "b": "d(a - 1)"}, "Roll 1 to 100 dice, of 1 to 1000 sides."),
        ({"a": "60d6", "b": "60d6"}, "Roll 1 to 100 dice, of 1 to 1000 sides."),
        ({"a": "3d6", "b": "6 / count(a >= 5)"}, "This could divide by zero."),
        ({"a": "d1000 * 1000", "b": "a * a"}, "The most allowed is 1000000000."),
        ({"a": "force", "b": "highest(a)"}, "“a” is not an earlier step that throws dice."),
        ({"a": "d6", "b": "highest(force)"}, "“force” is not an earlier step that throws dice."),
    ],
)
def test_what_could_go_wrong_after_the_throw_is_refused_before_it(formulas, why):
    with pytest.raises(BadStep) as refusal:
        Steps(formulas, NAMES).check()
    assert (refusal.value.step, refusal.value.why) == ("b", why)


@pytest.mark.parametrize("text", ["count(pool)", "count(3d6 >= 5)", "highest(2d6)", "count(a > d6)", "lowest(a, b)"])
def test_a_reading_that_names_no_step_says_how_to_write_one(text):
    with pytest.raises(BadFormula, match=r"as in count\(pool >= 5\)"):
        parse(text)
