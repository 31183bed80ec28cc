import pytest

from systems.chill.options import Options
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.harm.traumas import Trauma
from systems.chill.rules.target_numbers import with_circumstances, with_hindrances
from systems.chill.rules.traits import common_trait
from systems.resolver import Sum


@pytest.mark.parametrize(
    ("trait", "halved", "target"),
    [
        ("prowess", False, 65),
        ("prowess", True, 22),
        ("personality", False, 75),
        ("reflexes", False, 85),
        ("reflexes", True, 42),
        ("sense_unknown", False, 85),
    ],
)
def test_a_rating_is_halved_before_it_takes_the_penalty_of_its_own_track(trait, halved, target):
    harm = {"injuries": [Injury.SERIOUS], "traumas": [Trauma.MINOR]}
    tested = common_trait(trait, Options())
    assert with_hindrances(Sum.of(85, trait), tested, Options(), halved=halved, **harm).total == target


def test_the_difficulty_comes_first_then_edges_then_drawbacks():
    target = with_circumstances(Sum.of(50, "Agility"), -20, edges=[("Nimble", 30)], drawbacks=[("Limp", 10)])
    assert [term.value for term in target.terms] == [50, -20, 30, -10]
