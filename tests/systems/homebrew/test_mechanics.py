"""The games to start from. Their odds are held against a count of every throw, by rules written out here."""

from collections import Counter
from fractions import Fraction

import pytest

from systems.homebrew.content.mechanics import Mechanic
from tests.every_throw import every_throw
from tests.systems.homebrew.games import game_of


def first(*outcomes):
    return next((name for name, holds in outcomes if holds), "Failure")


def percentile(throw, trait, answers):
    bonus = answers["Bonus dice"]
    die = (min if bonus >= 0 else max)(throw([100] * (1 + abs(bonus))))
    degrees = ("Triumph", die <= trait // 10), ("Great success", die <= trait // 2), ("Success", die <= trait)
    return first(("Disaster", die >= 98), *degrees)


def two_d6(throw, trait, answers):
    total = sum(throw([6, 6])) + trait + answers["Bonus"]
    return first(("Success", total >= 10), ("Yes, but", total >= 7))


def d20(throw, trait, answers):
    edge = answers["Advantage"]
    die = (max if edge > 0 else min)(throw([20] * (1 + abs(edge))))
    return first(
        ("Disaster", die == 1), ("Great success", die == 20), ("Success", die + trait >= answers["Difficulty"])
    )


def successes(throw, trait, answers):
    dice = throw([6] * max(0, trait + answers["Extra dice"]))
    hits, needed = sum(die >= 5 for die in dice), answers["Difficulty"]
    return first(
        ("Great success", hits >= needed + 2),
        ("Success", hits >= needed),
        ("Disaster", not hits and dice.count(1) >= 2),
    )


def highest(throw, trait, answers):
    size = trait + answers["Extra dice"]
    dice = throw([6] * size) if size > 0 else [min(throw([6, 6]))]
    return first(("Great success", dice.count(6) >= 2), ("Success", 6 in dice), ("Yes, but", max(dice) >= 4))


def fate(throw, trait, answers):
    lead = sum(die - 2 for die in throw([3] * 4)) + trait - answers["Difficulty"]
    return first(("Great success", lead >= 3), ("Success", lead > 0), ("Yes, but", lead == 0))


def step_dice(throw, trait, answers):
    faces = throw([trait])
    while faces[-1] == trait and len(faces) < 10:
        faces += throw([trait])
    lead = sum(faces) - answers["Difficulty"]
    return first(("Great success", lead >= 5), ("Success", lead >= 0), ("Disaster", faces == [1]))


CASES = {
    percentile: [(45, {"Bonus dice": 0}), (90, {"Bonus dice": 1}), (15, {"Bonus dice": -1})],
    two_d6: [(-1, {"Bonus": 0}), (3, {"Bonus": -2})],
    d20: [(2, {"Difficulty": 15, "Advantage": edge}) for edge in (-1, 0, 1)],
    successes: [
        (5, {"Difficulty": 2, "Extra dice": 0}),
        (1, {"Difficulty": 1, "Extra dice": 2}),
        (1, {"Difficulty": 1, "Extra dice": -3}),
    ],
    highest: [(0, {"Extra dice": 0}), (1, {"Extra dice": 0}), (2, {"Extra dice": 2})],
    fate: [(0, {"Difficulty": 0}), (3, {"Difficulty": 4})],
    step_dice: [(4, {"Difficulty": 11}), (8, {"Difficulty": 5}), (12, {"Difficulty": 8})],
}


@pytest.mark.parametrize("mechanic", Mechanic)
def test_a_mechanics_odds_equal_a_count_of_every_throw(gm, mechanic):
    [rule] = (each for each in CASES if each.__name__ == mechanic)
    gm.act("homebrew.start_from", mechanic=mechanic)
    for trait, answers in CASES[rule]:
        counted = Counter()
        for outcome, chance in every_throw(lambda throw, trait=trait, answers=answers: rule(throw, trait, answers)):
            counted[outcome] += chance
        hero = gm.add("homebrew.character", "Hero", traits={"Wits": trait})
        odds = gm.odds("homebrew.roll", actor=hero, roll="Test", trait="Wits", inputs=answers)
        assert {name: Fraction(chance) for name, chance in odds.items() if chance != "0"} == counted


@pytest.mark.parametrize("mechanic", Mechanic)
def test_a_mechanic_in_french_is_sound_has_no_impossible_outcome_and_can_fight(gm, mechanic):
    gm.ok("POST", "actions/homebrew.start_from/", {"params": {"mechanic": mechanic}}, Accept_Language="fr")
    game = game_of(gm)
    assert ([each["name"] for each in game["rolls"]], game["rolls"][1]["harms"]) == (["Test", "Attaque"], "Santé")
    assert "modificateur" in str(game["rolls"][0]["steps"])
    for place in (0, 1):
        trial = gm.ok("POST", "queries/homebrew.try_game/", {"params": {"roll": place}})
        assert (trial["faults"], trial["warnings"], len(trial["odds"]) >= 5) == ({}, [], True)
    one, other = (gm.add("homebrew.character", name) for name in ("Ana", "Ben"))
    gm.act("homebrew.start_fight")
    attack = gm.act("homebrew.roll", actor=one, roll="Attaque", trait="Force", target=other)
    assert attack["result"]["outcome"] in ("Coup violent", "Touché", "Raté")


def test_starting_again_replaces_the_game_and_can_be_undone(gm):
    gm.act("homebrew.start_from", mechanic="percentile")
    before, ana = game_of(gm), gm.add("homebrew.character", "Ana", traits={"Wits": 65})
    again = gm.act("homebrew.start_from", mechanic="step_dice")
    assert (len(gm.pieces("table.gauge")), gm.sheet(ana)["traits"]["Wits"]) == (2, 12)
    assert (gm.undo(again).status_code, game_of(gm), gm.sheet(ana)["traits"]["Wits"]) == (201, before, 65)
