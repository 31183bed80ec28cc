from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.siege.options import Options
from systems.siege.rules.rolls import SCALE, Outcome, check_of, damage_on


def by_the_book(face, modifier):
    if face in (1, 20):
        return "triumph" if face == 20 else "catastrophe"
    return "success" if face + modifier >= 11 else "partial" if face + modifier >= 6 else "failure"


@pytest.mark.parametrize("modifier", [-20, -3, 0, 2, 20])
@pytest.mark.parametrize(("edge", "counts"), [((False, False), None), ((True, False), max), ((False, True), min)])
def test_odds_match_a_count_of_every_throw(modifier, edge, counts):
    faces = [counts(pair) if counts else pair[0] for pair in product(range(1, 21), repeat=2)]
    counted = Counter(by_the_book(face, modifier) for face in faces)
    odds = {outcome: chance for outcome, chance in check_of(SCALE.default, modifier, *edge).odds().items() if chance}
    assert odds == {outcome: Fraction(count, 400) for outcome, count in counted.items()}


def test_advantage_and_disadvantage_cancel():
    assert check_of(SCALE.default, 0, True, True).dice == [20]


def test_a_player_rolls_with_or_without_a_hero(alice, captain):
    assert alice.act("siege.roll", dice=[9], modifier=2)["result"] == {"outcome": "success"}
    assert "Aude rolled 3 20: Triumph" in alice.act("siege.roll", actor=captain, advantage=True, dice=[3, 20])["text"]


def test_a_triumph_doubles_damage_and_a_failure_deals_none():
    dealt = {outcome: damage_on(outcome, 3, Options()) for outcome in Outcome}
    assert dealt == {"triumph": 6, "success": 3, "partial": 3, "failure": 0, "catastrophe": 0}
