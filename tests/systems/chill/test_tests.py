from collections import Counter
from fractions import Fraction

import pytest

from systems.chill.degrees import grade
from systems.chill.system import Options


@pytest.mark.parametrize(
    ("target", "roll", "degree"),
    [
        (70, 22, "colossal"),
        (70, 66, "colossal"),
        (70, 35, "major"),
        (71, 36, "minor"),
        (70, 70, "minor"),
        (70, 71, "failure"),
        (70, 77, "fiasco"),
        (44, 44, "minor"),
        (100, 100, "fiasco"),
        (101, 100, "failure"),
        (2, 1, "major"),
        (1, 1, "minor"),
        (-30, 1, "minor"),
        (-30, 2, "failure"),
    ],
)
def test_a_roll_has_one_of_five_degrees(target, roll, degree):
    assert grade(roll, target, Options()) == degree


def test_a_double_on_the_target_is_colossal_by_house_rule(gm, envoy):
    gm.house_rules("chill", double_on_target_is_colossal=True)
    assert gm.act("chill.test", actor=envoy, trait="strength", dice=[44])["result"]["degree"] == "colossal"


@pytest.mark.parametrize(
    ("trait", "target"),
    [
        ("agility", 70),
        ("AGILITÉ", 70),
        ("close_combat", 60),
        ("Corps a corps", 60),
        ("ranged_weapons", 27),
        ("boxe francaise", 90),
        ("sense_unknown", 10),
    ],
)
def test_a_skill_is_its_attribute_or_half_and_a_specialisation_adds_to_it(alice, envoy, trait, target):
    assert alice.act("chill.test", actor=envoy, trait=trait)["result"]["target_number"] == target


def test_edges_add_and_drawbacks_take_off_and_each_term_is_explained(alice, envoy):
    alice.edit(envoy, edges=[{"name": "Cat-footed", "modifier": 20}], drawbacks=[{"name": "Limp"}])
    terms = {"modifier": -5, "edges": ["cat-footed", "Cat-Footed"], "drawbacks": ["limp"]}
    event = alice.act("chill.test", actor=envoy, trait="movement", dice=[16], **terms)
    assert event["text"].splitlines() == [
        "Nadia tests Movement.",
        "Target number: Movement 70 − untrained 35 − modifier 5 + Cat-footed 20 − Limp 10 = 40.",
        "Nadia rolls 16: Major success.",
    ]


@pytest.mark.parametrize("params", [{"trait": "juggling"}, {"trait": "agility", "edges": ["Lucky"]}])
def test_what_is_not_on_the_sheet_is_refused(alice, envoy, params):
    assert alice.refusal("chill.test", actor=envoy, **params) == 422


def test_the_odds_agree_with_rolling_every_face(gm, envoy):
    params = {"actor": envoy, "trait": "strength", "modifier": 11}
    seen = Counter(gm.act("chill.test", dice=[face], **params)["result"]["degree"] for face in range(1, 101))
    assert gm.odds("chill.test", **params) == {degree: str(Fraction(count, 100)) for degree, count in seen.items()}


def test_an_unusual_value_warns_and_an_impossible_one_is_refused(alice, envoy):
    assert alice.edit(envoy, attributes={"agility": 140})["warnings"] == [
        "Agility is 140: people usually have 10 to 100."
    ]
    assert alice.send("PATCH", f"pieces/{envoy}/", {"data": {"attributes": {"agility": -1}}}).status_code == 422


def test_a_quick_foe_takes_a_name_and_one_level(gm):
    foe = gm.act("chill.quick_foe", name="Ghoul", level=65)["result"]["piece"]
    assert gm.act("chill.test", actor=foe, trait="close_combat")["result"]["target_number"] == 65
    assert gm.sheet(foe)["npc"] is True
