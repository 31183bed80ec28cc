from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.cortex import workshop
from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.dice import StepDie
from systems.cortex.outcomes import odds_against
from systems.cortex.plot_points import scale_of
from systems.cortex.pools import Effort, skill_pool
from systems.cortex.sheet_parts import DamageType
from systems.cortex.system import Options
from systems.cortex.traits import Attribute


@pytest.mark.parametrize(
    ("written", "steps", "stepped"),
    [("d10", 1, "d12"), ("D12", 1, "d12+d2"), ("d12 + d12", 1, "d12+d12+d2"), ("d12+d2", -2, "d10"), ("d2", -3, "—")],
)
def test_a_step_adds_two_sides_and_a_new_die_begins_past_d12(written, steps, stepped):
    assert str(StepDie.parse(written).stepped(steps)) == stepped


@pytest.mark.parametrize("written", ["", "d7", "d20", "d2+d12", "2d6", "d12+" * 5 + "d2"])
def test_only_step_dice_can_be_written(written):
    with pytest.raises(ValueError, match="step die"):
        StepDie.parse(written)


@pytest.mark.parametrize("sides", [[], [2], [8, 6], [12, 2, 6, 4]])
@pytest.mark.parametrize("difficulty", [0, 3, 7, 15])
def test_the_odds_agree_with_counting_every_outcome(sides, difficulty):
    def outcome(faces):
        if faces and set(faces) == {1}:
            return "botch"
        if not faces or sum(faces) < difficulty:
            return "failure"
        return "critical" if sum(faces) - difficulty >= 7 else "success"

    seen = Counter(map(outcome, product(*(range(1, each + 1) for each in sides))))
    odds = {key: chance for key, chance in odds_against(sides, difficulty).items() if chance}
    assert odds == {key: Fraction(count, seen.total()) for key, count in seen.items()}


@pytest.mark.parametrize(("rule", "sides"), [(False, [6]), (True, [2])])
def test_a_spare_penalty_lowers_the_attribute_only_by_house_rule(rule, sides):
    character = Character(skills=[{"name": "Guns", "die": "d2"}])
    options = Options(spare_penalty_hits_attribute=rule)
    assert skill_pool(options, character, Attribute.AGILITY, "guns", Effort(skill_steps=-3)).sides == sides


@pytest.mark.parametrize(("name", "size"), [("ARMES A FEU", 6), ("dodge", 10), ("Running", 4), ("Juggling", 0)])
def test_a_skill_is_found_in_any_language_and_a_speciality_falls_back_on_it(name, size):
    rows = [{"name": "Guns", "die": "d6"}, {"name": "Athletics", "die": "d4"}, {"name": "Esquive", "die": "d10"}]
    assert Character(skills=rows).rating(name).die.size == size


@pytest.mark.parametrize(("kind", "split"), [("stun", (5, 0)), ("basic", (3, 2)), ("lethal", (0, 5))])
def test_basic_damage_is_shared_with_the_odd_point_as_stun(kind, split):
    damage = Damage.of(5, DamageType(kind))
    assert (damage.stun, damage.wounds) == split


@pytest.mark.parametrize(
    ("points", "stun_first", "left"),
    [(2, False, (4, 1)), (5, False, (2, 0)), (5, True, (0, 2)), (2, True, (2, 3)), (9, True, (0, 0))],
)
def test_a_reduction_cancels_wounds_first_unless_asked(points, stun_first, left):
    damage = Damage(stun=4, wounds=3).less(points, stun_first=stun_first)
    assert (damage.stun, damage.wounds) == left


@pytest.mark.parametrize(
    ("wounds", "healing", "surgery"), [(2, None, None), (3, 3, 15), (4, 3, 15), (6, 7, 35), (8, 11, 55), (9, 15, 75)]
)
def test_healing_and_surgery_get_harder_every_two_wounds(wounds, healing, surgery):
    character = Character(wounds=wounds)
    assert (character.healing_difficulty, character.surgery_threshold) == (healing, surgery)


@pytest.mark.parametrize(
    ("wounds", "condition"),
    [(0, "unhurt"), (5, "hurt"), (6, "seriously_wounded"), (12, "dying"), (23, "dying"), (24, "dead")],
)
def test_half_the_life_points_is_serious_all_is_dying_and_twice_is_death(wounds, condition):
    assert Character(wounds=wounds).condition() == condition


def test_a_story_edit_has_four_cost_bands():
    assert [scale_of(points).rank for points in range(1, 13)] == [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3]


def test_the_workshop_compares_the_two_ways_against_damage():
    house, official = (workshop.reduction(Options(), workshop.Wager(way=way), 3) for way in ("house", "official"))
    assert (house["hurt"], official["hurt"]) == (0, Fraction(1, 2))
