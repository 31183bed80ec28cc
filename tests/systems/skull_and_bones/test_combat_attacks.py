from fractions import Fraction

import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.splitting import is_valid_split, split_dice
from tests.systems.skull_and_bones.shorthands import damage, share_of, successes


def test_the_odds_of_a_shot_at_a_demon_agree_with_counting(gm):
    shooter = gm.make("Shooter", weapons=[{"name": "Gun", "type": "pistol"}])
    demon = gm.make("Imp", "demon", (1, 1, 1, 1))
    odds = gm.odds("skull_and_bones.attack", actor=shooter, target=demon, weapon="Gun", target_stance="offensive")

    def wounds(each):
        return each[0] != 1 and successes(each[:2]) > max(successes(each[2:3]), 2 * successes(each[3:]))

    assert Fraction(odds["hit"]) == share_of(4, wounds)


@pytest.mark.parametrize(
    ("kind", "bonus"),
    [("melee", 0), ("pistol", 1), ("revolver", 1), ("rifle", 2), ("submachine_gun", 1), ("machine_gun", 2)],
)
def test_talent_and_weapon_add_to_a_blow_that_has_landed(kind, bonus):
    assert (damage(kind, 3, guard=1), damage(kind, 2, guard=1)) == (2 + bonus, 0)


def test_a_house_rule_counts_the_bonuses_before_the_defence():
    early = {"bonuses_before_defence": True}
    assert (damage("rifle", 2, guard=1, options=early), damage("rifle", 0, options=early)) == (3, 0)


def test_the_target_chooses_its_stance_and_the_attacker_cannot(gm, alice, bob, doc, friend):
    assert (
        alice.refusal("attack", actor=doc, target=friend, target_stance="unaware")
        == "403 target_stance: That is for whoever plays Gaspard to decide."
    )
    roll = alice.hold("attack", actor=doc, target=friend, weapon="Sabre")["pending"]
    event = gm.do("respond", roll=roll, actor=friend, stance="defensive", dice=[6, 6, 5, 4, 5, 4, 4])
    assert event["result"]["damage"] == 5


def test_between_two_attackers_only_the_better_one_wounds_and_equals_do_not(gm, soldier):
    other = gm.make("Other")
    clash = {"actor": other, "target": soldier, "target_stance": "offensive"}
    results = [gm.do("attack", **clash, dice=dice)["result"] for dice in ([5, 5, 6, 1, 1], [5, 5, 6, 5, 1])]
    assert [(each["damage"], each["damage_taken"]) for each in results] == [(0, 0), (0, 3)]


def test_an_offensive_target_strikes_back_with_the_weapon_in_hand(gm, doc, soldier):
    gm.edit(doc, in_hand="Sabre")
    event = gm.do("attack", actor=soldier, target=doc, target_stance="offensive", dice=[4, 4, 4, 5, 4, 4, 4])
    assert event["result"]["damage_taken"] == 3


def test_a_demon_that_loses_an_exchange_defends_against_frozen_dice(gm, alice, doc, demon):
    gm.edit(demon, attributes={"reactive": {"vice": {"name": "sloth", "rating": 1}}})
    clash = {"actor": doc, "target": demon, "weapon": "Sabre", "target_stance": "offensive"}
    roll = gm.hold("attack", **clash, dice=[6, 5, 1, 4, 4, 4])["pending"]
    gm.hold("keep", **alice.offers()[0]["actions"][-1]["params"], dice=[1, 4])
    assert alice.refusal("activate", roll=roll, trait="faith") == "403 That choice is someone else's."
    assert gm.do("activate", roll=roll, trait="sloth", dice=[5])["result"]["damage"] == 3


def test_a_split_pool_is_a_separate_blow_on_each_target(gm, doc, soldier):
    other = gm.make("Other")
    blow = {"actor": doc, "target": soldier, "others": [other], "weapon": "Sabre", "target_stance": "unaware"}
    assert (
        gm.refusal("attack", **blow, split={soldier: 3, other: 3})
        == "422 split: Give each target at least one die, and 4 in all."
    )
    gm.do("attack", **blow, split={soldier: 3, other: 1}, dice=[5, 5, 4, 5])
    assert (sum(gm.left(soldier)), sum(gm.left(other))) == (5, 5)


@pytest.mark.parametrize(
    ("asked", "shares", "valid"),
    [
        ({}, [3, 2], True),
        ({"a": 1, "b": 4}, [1, 4], True),
        ({"a": 5, "b": 0}, [5, 0], False),
        ({"a": 1}, [3, 2], False),
    ],
)
def test_a_split_pool_is_dealt_as_asked_or_evenly_and_gives_everyone_a_die(asked, shares, valid):
    assert (split_dice(5, ["a", "b"], asked), is_valid_split(5, ["a", "b"], asked, Options())) == (shares, valid)
