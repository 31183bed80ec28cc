"""The standard test: its threshold, its outcome, and the GM's bonus."""

import pytest
from pydantic import ValidationError

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import threshold_of
from systems.arcane.options import Options
from systems.arcane.rules.rolls.outcomes import Reading, grade
from systems.arcane.sheets.character import Character
from systems.resolver import Invalid

SKILLS = [
    {"name": "Pistage", "characteristic": "perception", "bonus": 15},
    {"name": "Savoir", "speciality": "Marais", "bonus": 10},
    {"name": "Savoir", "speciality": "Étoiles", "bonus": 20},
]


def character(**data):
    return Character(**{"characteristics": {"perception": 40, "presence": 45, "agility": 50}, "skills": SKILLS} | data)


def threshold(sheet, **terms):
    return threshold_of(sheet, Terms(**terms)).total


def climb(seat, actor, roll, **more):
    return seat.act("arcane.test", actor=actor, characteristic="agility", dice=[roll], **more)


@pytest.mark.parametrize(
    ("roll", "outcome"), [(98, "critical_failure"), (94, "failure"), (16, "success"), (2, "critical_success")]
)
def test_the_books_four_rolls_under_75(roll, outcome):
    assert grade(roll, 75, Options().criticals) == outcome


@pytest.mark.parametrize(("roll", "threshold", "margin"), [(15, 65, 50), (20, 30, 10), (64, 60, -4)])
def test_the_margin_is_the_threshold_minus_the_roll(roll, threshold, margin):
    assert Reading(roll, threshold).margin == margin


def test_a_roll_at_or_under_the_threshold_succeeds():
    assert [grade(roll, 65, Options().criticals) for roll in (64, 65, 66)] == ["success", "success", "failure"]


def test_1_to_5_and_96_to_100_are_critical_whatever_the_threshold():
    assert [grade(roll, -20, Options().criticals) for roll in (5, 6)] == ["critical_success", "failure"]
    assert [grade(roll, 130, Options().criticals) for roll in (95, 96)] == ["success", "critical_failure"]


def test_a_table_can_move_the_critical_ranges_but_not_overlap_them():
    options = Options(critical_success_up_to=1, critical_failure_from=100)
    assert [grade(roll, 50, options.criticals) for roll in (2, 99)] == ["success", "failure"]
    with pytest.raises(ValidationError):
        Options(critical_success_up_to=50, critical_failure_from=50)


def test_a_characteristic_is_its_own_threshold():
    assert threshold(character(), characteristic="presence") == 45


def test_a_skill_and_the_circumstances_add_to_the_characteristic():
    assert threshold(character(), skill="PISTAGE", modifier=10) == 65


def test_an_innate_skill_that_is_lacking_rolls_on_half_rounded_down():
    assert threshold(character(), characteristic="presence", innate=True) == 22
    assert threshold(character(), skill="Haggling", characteristic="presence", innate=True) == 22
    assert threshold(character(), skill="negotiation") == 22


def test_an_innate_skill_that_is_on_the_sheet_is_not_halved():
    sheet = character(skills=[{"name": "Negotiation", "characteristic": "presence", "bonus": 5}])
    assert threshold(sheet, skill="negotiation", innate=True) == 50


@pytest.mark.parametrize(
    ("terms", "blamed"),
    [
        ({"skill": "Alchimie"}, "skill"),
        ({"skill": "medicine"}, "skill"),
        ({"skill": "Savoir"}, "skill"),
        ({"skill": "Alchimie", "innate": True}, "characteristic"),
        ({}, "characteristic"),
        ({"skill": "Pistage", "arcanes": ["Luck"]}, "arcanes"),
        ({"skill": "Pistage", "reputation": "Guild"}, "reputation"),
    ],
)
def test_what_is_neither_on_the_sheet_nor_innate_is_refused_on_its_field(terms, blamed):
    with pytest.raises(Invalid) as refusal:
        threshold(character(), **terms)
    assert list(refusal.value.errors) == [blamed]


def test_each_speciality_has_its_own_bonus():
    assert [threshold(character(), skill=name) for name in ("Savoir (Marais)", "savoir - etoiles")] == [40, 50]


def test_a_reputation_and_ticked_arcanes_count_only_when_named():
    sheet = character(reputations=[{"name": "Guild", "bonus": -5}], arcanes=[{"name": "Hunter", "bonus": 10}])
    assert threshold(sheet, skill="Pistage") == 55
    assert threshold(sheet, skill="Pistage", reputation="guild", arcanes=["Hunter", "hunter"]) == 60


def test_an_arcane_always_on_for_a_characteristic_serves_its_skills_and_counts_once():
    sheet = character(arcanes=[{"name": "Keen", "bonus": 5, "always_on": "perception"}])
    assert threshold(sheet, characteristic="perception") == 45
    assert threshold(sheet, skill="Pistage", arcanes=["Keen"]) == 60
    assert threshold(sheet, characteristic="presence") == 45


def test_an_arcane_always_on_for_a_skill_serves_that_skill_alone():
    sheet = character(arcanes=[{"name": "Short-sighted", "bonus": -10, "always_on": "Pistage"}])
    assert (threshold(sheet, skill="Pistage"), threshold(sheet, characteristic="perception")) == (45, 40)


def test_wounds_count_before_the_halving_and_exhaustion_after():
    sheet = character(fatigue=-2, wounds=[{"severity": "heavy", "penalties": {"agility": 15}}])
    assert threshold(sheet, characteristic="agility", innate=True) == 7


def test_wounds_add_up_but_leave_no_characteristic_below_zero():
    wounds = [{"penalties": {"agility": 30, "presence": 5}}] * 2
    assert [threshold(character(wounds=wounds), characteristic=each) for each in ("presence", "agility")] == [35, 0]


def test_a_test_shows_its_terms_and_its_margin(alice, scout):
    event = alice.act("arcane.test", actor=scout, skill="pistage", modifier=10, dice=[16])
    assert "Perception 40 + Pistage 15 + circumstances 10 = 65. Margin: 49." in event["text"]
    assert (event["result"]["outcome"], event["result"]["margin"]) == ("success", 49)


def test_a_good_description_is_worth_10_on_the_next_test_alone(gm, alice, scout):
    assert alice.refusal("arcane.praise", target=scout) == "403 Only the GM can do this."
    gm.act("arcane.praise", target=scout)
    assert [climb(alice, scout, 50)["result"]["threshold"] for _test in range(2)] == [70, 60]


def test_the_gm_may_name_the_threshold_outright_which_exhaustion_still_lowers(gm, alice, scout):
    assert gm.act("arcane.test", actor=scout, under=75, dice=[16])["result"]["margin"] == 59
    gm.edit(scout, fatigue=-1)
    assert gm.act("arcane.test", actor=scout, skill="Pistage", under=75)["result"]["threshold"] == 70


def test_a_player_names_no_threshold_but_rolls_under_the_one_that_is_asked_for(gm, alice, scout):
    assert alice.refusal("arcane.test", actor=scout, under=99) == "403 under: Only the GM can set this."
    gm.act("table.ask", action="arcane.test", params={"characteristic": "agility", "under": 25})
    assert climb(alice, scout, 50)["result"]["threshold"] == 25


def test_a_requests_terms_show_on_it_and_hold_however_the_roll_is_started(gm, alice, scout):
    terms = {"modifier": -20, "innate": True, "fatigue": 2}
    asked = gm.act("table.ask", action="arcane.test", params={"characteristic": "agility", **terms})["text"]
    assert ("Circumstances: −20" in asked.replace("-", "−"), "half" in asked, "True" in asked) == (True, True, False)
    assert (climb(alice, scout, 50)["result"]["threshold"], alice.sheet(scout)["fatigue"]) == (10, 8)
