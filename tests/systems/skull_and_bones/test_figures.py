"""The rules that are pure arithmetic, and the odds against a count of every outcome."""

from fractions import Fraction
from itertools import product

import pytest
from systems.skull_and_bones.blows import Blow
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.hazards import fall_damage
from systems.skull_and_bones.moves import Move
from systems.skull_and_bones.privations import TOLLS
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.spreads import even_spread
from systems.skull_and_bones.successes import chance, chance_after
from systems.skull_and_bones.traits import Attribute, Nature

from systems.skull_and_bones.system import Options


def successes(faces):
    return faces.count(5) + 2 * faces.count(6)


def share_of(dice, happens):
    throws = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(bool(happens(throw)) for throw in throws), len(throws))


@pytest.mark.parametrize(("dice", "needed"), [(0, 1), (1, 1), (2, 2), (3, 4), (4, 6), (2, 5)])
def test_the_odds_of_a_pool_agree_with_counting(dice, needed):
    assert chance(dice, needed) == share_of(dice, lambda throw: successes(throw) >= needed)


@pytest.mark.parametrize("rating", [1, 3, 5])
def test_the_odds_with_a_free_activation_agree_with_counting(rating):
    def passes(throw):
        return successes([again if face <= rating else face for face, again in (throw[:2], throw[2:])]) >= 2

    assert chance(2, 2, rating) == share_of(4, passes)


def test_the_odds_of_an_activation_agree_with_counting():
    assert chance_after([1, 5, 2, 4], [0, 2], 3) == share_of(2, lambda throw: 1 + successes(throw) >= 3)


def test_the_odds_of_an_opposition_agree_with_counting(gm, doc, soldier):
    sides = {"attempt": {"actor": doc, "attribute": "active"}, "resistance": {"actor": soldier, "attribute": "social"}}
    odds = gm.odds("skull_and_bones.opposed", **sides, difficulty=2)
    assert Fraction(odds["attempt"]) == share_of(4, lambda each: successes(each[:2]) >= max(2, successes(each[2:])))
    assert Fraction(odds["nobody"]) == share_of(4, lambda each: max(successes(each[:2]), successes(each[2:])) < 2)


def test_the_odds_of_a_shot_at_a_demon_agree_with_counting(gm):
    shooter = gm.make("Shooter", weapons=[{"name": "Gun", "type": "pistol"}])
    demon = gm.make("Imp", "demon", (1, 1, 1, 1))
    odds = gm.odds("skull_and_bones.attack", actor=shooter, target=demon, weapon="Gun", target_stance="offensive")

    def wounds(each):
        return each[0] != 1 and successes(each[:2]) > max(successes(each[2:3]), 2 * successes(each[3:]))

    assert Fraction(odds["hit"]) == share_of(4, wounds)


def damage(kind, own, guard=0, target=None, options=None, metres=0, **move):
    attacker = Character(talents=[{"name": "Aim"}], weapons=[{"name": "It", "type": kind, "talent": "Aim"}])
    target = Character(**target or {"nature": "human"})
    target.head.id = "foe"
    move = Move(weapon="It", targets=[target.id], distances={target.id: metres}, **move)
    blow = Blow.of(move, attacker, target, Stance.DEFENSIVE, "own")
    return blow.damage({"own": own, f"{target.id}-guard": guard}, Options(**options or {})).total


@pytest.mark.parametrize(
    ("kind", "bonus"),
    [("melee", 0), ("pistol", 1), ("revolver", 1), ("rifle", 2), ("submachine_gun", 1), ("machine_gun", 2)],
)
def test_talent_and_weapon_add_to_a_blow_that_has_landed(kind, bonus):
    assert (damage(kind, 3, guard=1), damage(kind, 2, guard=1)) == (2 + bonus, 0)


def test_a_house_rule_counts_the_bonuses_before_the_defence():
    early = {"bonuses_before_defence": True}
    assert (damage("rifle", 2, guard=1, options=early), damage("rifle", 0, options=early)) == (3, 0)


@pytest.mark.parametrize(("kind", "bonus"), [("submachine_gun", 1), ("machine_gun", 4), ("heavy_machine_gun", 5)])
def test_concentrated_fire_halves_a_humans_defence_but_not_a_demons(kind, bonus):
    assert damage(kind, 3, guard=1, fire="concentrated") == 3 + bonus
    assert damage(kind, 3, guard=1, fire="concentrated", target={"nature": "demon"}) == 2 + bonus


@pytest.mark.parametrize(
    ("kind", "multipliers"),
    [
        ("grenade", [2, 1, 1, 1, 0, 0]),
        ("light_artillery", [3, 2, 1, 0, 0, 0]),
        ("field_artillery", [4, 3, 2, 1, 0, 0]),
        ("heavy_artillery", [5, 4, 3, 2, 1, 0]),
    ],
)
def test_a_blast_is_multiplied_by_its_distance(kind, multipliers):
    assert [damage(kind, 1, metres=metres) / 3 for metres in (0, 2.5, 5, 10, 15, 16)] == multipliers


def test_a_demon_takes_only_the_doubling_at_the_point_of_impact():
    assert [damage("heavy_artillery", 1, metres=metres, target={"nature": "demon"}) for metres in (0, 1)] == [6, 3]


def test_cover_restores_the_full_defence_against_a_blast():
    assert [damage("grenade", 3, 1, {"in_cover": cover}, metres=4) for cover in (False, True)] == [4, 3]


@pytest.mark.parametrize(("lost", "use_vice", "dice"), [(0, True, 3), (1, False, 2), (3, False, 1), (3, True, 2)])
def test_a_wounded_attribute_leans_on_its_virtue_or_by_choice_its_vice(lost, use_vice, dice):
    score = {"rating": 3, "damage": lost, "virtue": {"rating": 1}, "vice": {"rating": 3}}
    assert Character(attributes={"active": score}).dice_of(Attribute.ACTIVE, use_vice=use_vice).total == dice


def test_damage_shared_evenly_comes_off_the_attribute_with_most_left():
    character = Character(attributes={"active": {"rating": 3}})
    assert even_spread(character.attributes, 3) == {"active": 1, "social": 1, "mental": 1}
    assert even_spread(character.attributes, 7, [Attribute.ACTIVE]) == {
        "active": 1,
        "reactive": 2,
        "mental": 2,
        "social": 2,
    }


@pytest.mark.parametrize(
    ("nature", "jump", "points"), [("human", False, 6), ("doctor", False, 5), ("human", True, 5), ("doctor", True, 4)]
)
def test_only_so_many_successes_soften_a_fall_or_a_jump(nature, jump, points):
    assert fall_damage(10, 6, Nature(nature), jump=jump) == points


@pytest.mark.parametrize(("want", "first", "second"), [("thirst", 36, 48), ("hunger", 72, 96), ("suffocation", 75, 90)])
def test_a_privation_costs_a_point_at_each_interval_after_its_grace(want, first, second):
    assert [TOLLS[want].after(elapsed) for elapsed in (first - 1, first, second)] == [0, 1, 2]
