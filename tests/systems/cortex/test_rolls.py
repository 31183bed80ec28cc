from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.cortex.options import Options
from systems.cortex.rules.rolls.outcomes import DIFFICULTIES, grade, odds_against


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
    odds = {key: chance for key, chance in odds_against(sides, difficulty, Options()).items() if chance}
    assert odds == {key: Fraction(count, seen.total()) for key, count in seen.items()}


@pytest.mark.parametrize(("rule", "sides"), [(False, [6]), (True, [2])])
def test_a_spare_penalty_lowers_the_attribute_only_by_house_rule(gm, play, rule, sides):
    character = gm.add("cortex.character", "Io", skills=[{"name": "Guns", "die": "d2"}])
    gm.house_rules("cortex", spare_penalty_hits_attribute=rule)
    result = play("test", actor=character, attribute="agility", skill="guns", skill_steps=-3, dice=[2])
    assert result["pool"] == [f"d{each}" for each in sides]


def test_difficulties_go_up_by_four_from_three():
    assert list(DIFFICULTIES.default.values()) == list(range(3, 32, 4))


@pytest.mark.parametrize(
    ("rolled", "bonus", "outcome"),
    [(2, 12, "botch"), (6, 0, "failure"), (6, 1, "success"), (13, 0, "success"), (14, 0, "critical")],
)
def test_two_dice_succeed_at_the_difficulty_and_are_critical_seven_above_it(rolled, bonus, outcome):
    assert grade(rolled, dice=2, difficulty=7, options=Options(), bonus=bonus) == outcome


def test_assets_and_complications_step_a_die_and_every_step_is_explained(alice, captain):
    alice.edit(captain, assets=[{"name": "Keen"}], complications=[{"name": "Limp", "steps": 1, "die": "attribute"}])
    terms = {"assets": ["keen"], "complications": ["Limp"], "skill_steps": -1, "plot_points": 1}
    event = alice.act("cortex.test", actor=captain, attribute="agility", skill="guns", dice=[3, 4, 2], **terms)
    assert event["text"].splitlines()[2:] == [
        "Pool: Agility d8 → d6 (Limp −1), Guns d6 → d8 (circumstances −1, Keen +2), Plot die d2.",
        "Odile rolls 3 4 2 = 9.",
        "Odile: Success against 7.",
    ]
    assert alice.sheet(captain)["plot_points"] == 5


def test_what_cannot_be_rolled_is_refused(alice, captain):
    test = {"actor": captain, "attribute": "agility"}
    assert (
        alice.refusal("cortex.test", skill="Pilot", **test)
        == "409 Pilot is a complex skill, and Odile has no die in it."
    )
    assert alice.refusal("cortex.test", plot_points=7, **test) == "409 Odile does not have that many plot points."
    assert (
        alice.refusal("cortex.test", skill="Guns", second_attribute="strength", **test)
        == "422 second_attribute: Roll a skill or a second attribute, not both."
    )
    assert alice.refusal("cortex.test", assets=["Lucky"], **test) == "422 assets: There is no “Lucky” on this sheet."


def test_the_gm_says_which_skills_are_complex(gm, play, captain):
    gm.house_rules("cortex", complex_skills=["Covert"])
    assert play("test", actor=captain, attribute="agility", skill="Pilot")["pool"] == ["d8"]
    assert (
        gm.refusal("cortex.test", actor=captain, attribute="agility", skill="covert")
        == "409 Covert is a complex skill, and Odile has no die in it."
    )


def test_calm_conditions_need_no_roll_only_when_the_skill_die_is_above_the_difficulty(gm, play, captain):
    test = {"actor": captain, "attribute": "agility", "skill": "Guns", "routine": True}
    assert play("test", difficulty=5, dice=[], **test)["automatic"] is True
    assert gm.odds("cortex.test", difficulty=5, **test)["success"] == "1"
    assert play("test", difficulty=6, dice=[2, 3], **test)["outcome"] == "failure"


def test_a_complex_action_adds_totals_up_to_five_times_its_difficulty(gm, alice, play, captain):
    project = play("start_project", name="Hull", difficulty=3)["piece"]
    work = {"actor": captain, "project": project, "attribute": "agility", "skill": "Athletics"}
    progress = [alice.act("cortex.work", dice=dice, **work)["result"]["progress"] for dice in ([6, 6], [1, 1])]
    assert progress == [12, 12]
    assert alice.odds("cortex.work", **work) == {"done": "47/48", "onward": "0", "botch": "1/48"}
    assert alice.act("cortex.work", dice=[1, 2], **work)["result"]["done"] is True
    assert gm.refusal("cortex.work", **work) == "409 Hull is already done."


def test_a_roll_that_the_gm_asks_for_is_met_only_by_that_skill(gm, alice, captain):
    asked = {"attribute": "agility", "skill": "Guns", "difficulty": 11}
    gm.act("table.ask", action="cortex.test", params=asked, actors=[captain], keep=False)
    alice.act("cortex.test", actor=captain, attribute="agility", skill="Athletics")
    assert len(alice.offers()) == 1
    alice.act("cortex.test", actor=captain, **asked)
    assert alice.offers() == []


def test_a_roll_of_a_complex_action_waits_only_if_points_would_finish_it(alice, play, captain):
    project = play("start_project", name="Hull", difficulty=3)["piece"]
    work = {"actor": captain, "project": project, "attribute": "agility", "keep": False}
    assert alice.act("cortex.work", dice=[4], **work)["pending"] is None
    roll = alice.act("cortex.work", dice=[8], **work)["pending"]
    assert alice.act("cortex.boost", roll=roll, points=3)["result"]["done"] is True
