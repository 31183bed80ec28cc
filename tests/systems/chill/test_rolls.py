from collections import Counter
from fractions import Fraction

import pytest

from systems.chill.options import Options
from systems.chill.rules.rolls import grade, is_double


def test_the_doubles_are_11_to_99_and_00():
    assert [roll for roll in range(1, 101) if is_double(roll)] == [11, 22, 33, 44, 55, 66, 77, 88, 99, 100]


@pytest.mark.parametrize(
    ("target", "roll", "degree"),
    [
        (70, 22, "colossal"),
        (70, 66, "colossal"),
        (70, 35, "major"),
        (71, 36, "minor"),
        (70, 50, "minor"),
        (70, 70, "minor"),
        (70, 71, "failure"),
        (70, 80, "failure"),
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


def test_edges_add_and_drawbacks_take_off_and_each_term_is_explained(alice, envoy):
    alice.edit(envoy, edges=[{"name": "Cat-footed", "modifier": 20}], drawbacks=[{"name": "Limp"}])
    terms = {"modifier": -5, "edges": ["cat-footed", "Cat-Footed"], "drawbacks": ["limp"]}
    event = alice.act("chill.test", actor=envoy, trait="movement", dice=[16], **terms)
    assert event["text"].splitlines() == [
        "Nadia tests Movement.",
        "Target number: Movement 70 − untrained 35 − modifier 5 + Cat-footed 20 − Limp 10 = 40.",
        "Nadia rolls 16: Major success.",
    ]


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"trait": "juggling"}, "422 trait: There is no trait called “juggling” on this sheet."),
        ({"trait": "agility", "edges": ["Lucky"]}, "422 edges: There is no “Lucky” on this sheet."),
    ],
)
def test_what_is_not_on_the_sheet_is_refused(alice, envoy, params, refusal):
    assert alice.refusal("chill.test", actor=envoy, **params) == refusal


def test_the_odds_agree_with_rolling_every_face(gm, envoy):
    params = {"actor": envoy, "trait": "strength", "modifier": 11}
    seen = Counter(gm.act("chill.test", dice=[face], **params)["result"]["degree"] for face in range(1, 101))
    assert gm.odds("chill.test", **params) == {degree: str(Fraction(count, 100)) for degree, count in seen.items()}
