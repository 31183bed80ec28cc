"""Against a count of every outcome, written from the rules and sharing no code with them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.arcane.content import workshop
from systems.arcane.options import Options

FACES = range(1, 101)


def chances(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def possible(odds):
    return {outcome: Fraction(chance) for outcome, chance in odds.items() if Fraction(chance)}


def outcome(roll, succeeds):
    return "critical_success" if roll <= 5 else "critical_failure" if roll >= 96 else ("failure", "success")[succeeds]


def verdict(mode, roll, ours, answer, theirs):
    hit = roll <= 5 or roll <= min(ours, 95)
    held = answer <= 5 or answer <= min(roll if mode == "simplified" else theirs, 95)
    if not hit:
        return "riposte" if held and mode == "combat" else "failed"
    if not held or mode == "simplified":
        return "failed" if held else "succeeded"
    if (roll <= 5) != (answer <= 5):
        return "succeeded" if roll <= 5 else "failed"
    return "succeeded" if ours - roll > theirs - answer else "failed"


def test_the_odds_of_a_test(gm, scout):
    for modifier in (-80, 0, 50):
        odds = gm.odds("arcane.test", actor=scout, characteristic="strength", modifier=modifier)
        assert possible(odds) == chances(outcome(roll, roll <= 65 + modifier) for roll in FACES)


@pytest.mark.parametrize("mode", ["standard", "simplified", "combat"])
def test_the_odds_of_an_opposed_test(gm, scout, guard, mode):
    sides = {
        "attempt": {"actor": scout, "characteristic": "strength"},
        "resistance": {"actor": guard, "skill": "Zzyzx pike"},
    }
    counted = chances(verdict(mode, roll, 65, answer, 47) for roll, answer in product(FACES, FACES))
    assert possible(gm.odds("arcane.opposed", mode=mode, **sides)) == counted


def test_the_odds_of_a_rescue(gm, scout, monk):
    failed = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[64])
    odds = gm.odds("arcane.rescue", actor=monk, event=failed["seq"])
    assert possible(odds) == chances(outcome(roll, roll >= 64) for roll in FACES)


def test_the_odds_of_an_attack_a_spell_a_parry_and_a_riposte_are_those_of_their_own_roll(gm, alice, scout, guard):
    def under(threshold):
        return chances(outcome(roll, roll <= threshold) for roll in FACES)

    assert possible(alice.odds("arcane.attack", actor=scout, target=guard, manner="standard")) == under(80)
    assert possible(alice.odds("arcane.cast", actor=scout)) == under(30)
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[90], keep=False)["pending"]
    assert possible(alice.odds("arcane.resist", roll=roll, defence="dodge")) == under(60)
    alice.act("arcane.resist", roll=roll, dice=[10], keep=False)
    opening = alice.offers()[0]["roll"]
    assert possible(alice.odds("arcane.riposte", opening=opening, actor=scout)) == under(70)


def test_the_workshop_agrees_with_the_same_count():
    tired = workshop.Build(characteristic=45, innate=True, bonus=30, fatigue=-1)
    assert possible(workshop.test(Options(), tired, 10)) == chances(outcome(roll, roll <= 57) for roll in FACES)
    counted = chances(verdict("combat", roll, 47, answer, 60) for roll, answer in product(FACES, FACES))
    assert possible(workshop.attack(Options(), tired, 60)) == counted


def test_the_odds_of_a_blow_at_someone_with_half_a_reaction_hold_no_riposte(gm, scout, guard, fight):
    gm.act("arcane.attack", actor=scout, target=guard, dice=[10, 90])
    sides = {"attempt": {"actor": scout, "characteristic": "strength"}, "resistance": {"actor": guard}}
    verdicts = (verdict("combat", roll, 65, answer, 47) for roll, answer in product(FACES, FACES))
    counted = chances(each.replace("riposte", "failed") for each in verdicts)
    assert possible(gm.odds("arcane.opposed", mode="combat", **sides)) == counted
