"""Effort, exhaustion and rest."""

import pytest

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import threshold_of
from systems.arcane.options import Options
from systems.arcane.rules.fatigue import after_rest, exhaustion_penalty, is_exhausted
from systems.arcane.sheets.character import Character


def climb(seat, actor, roll, **more):
    return seat.act("arcane.test", actor=actor, characteristic="agility", dice=[roll], **more)


@pytest.mark.parametrize(
    ("fatigue", "exhausted", "penalty"), [(1, False, 0), (0, True, 0), (-1, True, 5), (-3, True, 15)]
)
def test_exhaustion_starts_at_zero_and_its_penalty_one_point_later(fatigue, exhausted, penalty):
    assert (is_exhausted(fatigue, Options()), exhaustion_penalty(fatigue, Options())) == (exhausted, penalty)


@pytest.mark.parametrize(("fatigue", "regained", "after"), [(-3, 4, 1), (8, 4, 10), (-3, None, 10), (12, None, 12)])
def test_rest_stops_at_the_maximum_and_takes_nothing_away(fatigue, regained, after):
    assert after_rest(fatigue, 10, regained) == after


def test_each_fatigue_point_below_zero_costs_5():
    sheets = [Character(characteristics={"agility": 50}, fatigue=left) for left in (0, -1, -3)]
    assert [threshold_of(sheet, Terms(characteristic="agility")).total for sheet in sheets] == [50, 45, 35]


def test_a_fatigue_cost_is_paid_once_after_the_roll(gm, alice, scout):
    gm.edit(scout, fatigue=1, dream_points=1)
    roll = climb(alice, scout, 80, fatigue=3, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[60])["result"]["threshold"] == 60
    assert (alice.sheet(scout)["fatigue"], climb(alice, scout, 60)["result"]["threshold"]) == (-2, 50)


def test_effort_and_rest_are_for_one_or_all_and_a_debt_takes_longer_to_rest_off(gm, scout, monk, guard):
    def fatigue():
        return [gm.sheet(each)["fatigue"] for each in (scout, monk, guard)]

    gm.act("arcane.tire", points=2)
    gm.act("arcane.tire", characters=[scout], points=11)
    assert fatigue() == [-3, 8, 10]
    gm.act("arcane.rest", points=4)
    assert fatigue() == [1, 10, 10]
    gm.act("arcane.rest", characters=[scout])
    assert fatigue() == [10, 10, 10]
