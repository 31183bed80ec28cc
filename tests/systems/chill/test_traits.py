import pytest

from config.testing.seats import reason
from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute, suggested_ratings, suggested_sense_unknown
from systems.chill.rules.traits import common_trait, rating_of, specialisation_trait

CLOSE_COMBAT = common_trait("close_combat", Options())
BOXING = specialisation_trait("Boxing", CLOSE_COMBAT.skill, 30)


@pytest.mark.parametrize(
    ("trait", "trained", "rating"),
    [
        (common_trait("stamina", Options()), False, 55),
        (CLOSE_COMBAT, True, 55),
        (CLOSE_COMBAT, False, 27),
        (BOXING, True, 85),
        (BOXING, False, 57),
    ],
)
def test_only_an_untrained_skill_is_halved_and_before_any_bonus(trait, trained, rating):
    assert rating_of(trait, 55, Options(), trained=trained).total == rating


def test_the_suggested_ratings_round_down():
    ratings = dict(zip(Attribute, (70, 45, 0, 50, 60, 0, 30, 64, 0), strict=True))
    assert suggested_ratings(ratings) == {"stamina": 57, "willpower": 55, "reflexes": 47}
    assert suggested_sense_unknown(64, Options()) == 12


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


def test_an_unusual_value_warns_and_an_impossible_one_is_refused(alice, envoy):
    assert alice.edit(envoy, attributes={"agility": 140})["warnings"] == [
        "Agility is 140: people usually have 10 to 100."
    ]
    impossible = alice.send("PATCH", f"pieces/{envoy}/", {"data": {"attributes": {"agility": -1}}})
    assert reason(impossible) == "422 data.attributes.agility: The least allowed is 0."


def test_an_odd_bonus_warns_and_so_does_a_weapon_whose_trait_is_gone(alice, envoy):
    rows = {"specialisations": [{"name": "Boxe", "bonus": 25}], "weapons": [{"name": "Cane", "trait": "Fencing"}]}
    assert alice.edit(envoy, **rows)["warnings"] == [
        "Boxe gives +25: the usual bonuses are 15, 30 and 50.",
        "Cane is rolled with “Fencing”, which is not on this sheet.",
    ]
