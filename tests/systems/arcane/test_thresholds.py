import pytest

from systems.arcane.character import Character
from systems.arcane.characteristics import Band
from systems.arcane.thresholds import Terms, threshold_of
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


def test_each_fatigue_point_below_zero_costs_5():
    assert [threshold(character(fatigue=left), characteristic="agility") for left in (0, -1, -3)] == [50, 45, 35]


def test_wounds_count_before_the_halving_and_exhaustion_after():
    sheet = character(fatigue=-2, wounds=[{"severity": "heavy", "penalties": {"agility": 15}}])
    assert threshold(sheet, characteristic="agility", innate=True) == 7


def test_wounds_add_up_but_leave_no_characteristic_below_zero():
    wounds = [{"penalties": {"agility": 30, "presence": 5}}] * 2
    assert [threshold(character(wounds=wounds), characteristic=each) for each in ("presence", "agility")] == [35, 0]


def test_the_bands_begin_at_21_40_and_50():
    bands = [Band.of(value) for value in (20, 21, 39, 40, 49, 50)]
    assert bands == ["passable", "average", "average", "gifted", "gifted", "exceptional"]


def test_divine_magic_without_its_reputation_warns():
    assert character(patron="The Moon").warnings() == ["Divine magic needs a reputation with The Moon."]
    assert character(patron="The Moon", reputations=[{"name": "the moon"}]).warnings() == []
