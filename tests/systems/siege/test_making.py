from fractions import Fraction

import pytest

from systems.siege.content.making import ROLES
from systems.siege.content.ready_mades import captain, dragon_rider, spy, surgeon
from systems.siege.rules.armies.heroes import HeroRole


def prowess(seat, hero):
    return seat.ok("POST", "queries/table.growth/", {"params": {"character": hero}})["steps"][1]["groups"][0]


@pytest.fixture
def made(alice):
    return alice.act("table.start_character", kind="siege.hero", name="Mahaut")["result"]["piece"]


def test_the_ready_mades_spend_the_budget_exactly(gm):
    for each in (captain, surgeon, spy, dragon_rider):
        group = prowess(gm, gm.add("siege.hero", "Hero", **each().model_dump(mode="json")))
        assert group["spent"] == group["budget"]


def test_every_role_is_explained_and_every_step_draws(alice, made):
    assert set(ROLES) == set(HeroRole)
    for step, text in enumerate(["Druide", "Au corps à corps", "demandez au MJ"]):
        alice.act("table.open_step", actor=made, step=step)
        assert text in alice.page(f"sheets/{made}/", "fr")


def test_hit_points_pay_for_attack_and_going_over_tells_the_gm(gm, alice, made):
    alice.act("table.rate", actor=made, group="prowess", rating="attack")
    alice.act("table.rate", actor=made, group="prowess", rating="hit_points", by=-2)
    assert [alice.sheet(made)[each] for each in ("attack", "hit_points", "max_hit_points")] == [3, 8, 8]
    alice.act("table.finish_character", actor=made)
    assert "1 over the budget for Prowess, which is 0" in gm.page()


@pytest.mark.parametrize(("left", "after"), [(4, 5), (0, 0)])
def test_experience_buys_a_hit_point_and_heals_nothing(gm, alice, made, left, after):
    gm.house_rules("siege", book={"heroes": {"prices": {"hit_points": 2}}})
    alice.edit(made, hit_points=left)
    gm.act("table.award_xp", points=3)
    alice.act("table.ask_raise", actor=made, group="prowess", rating="hit_points")
    gm.act("table.grant_raise", roll=gm.offers()[0]["roll"])
    assert [alice.sheet(made)[each] for each in ("xp", "hit_points", "max_hit_points")] == [1, after, 11]


def test_the_odds_are_those_of_a_real_strike(gm, made, fight):
    gm.house_rules("siege", book={"rolls": {"scale": {"partial_from": 8}}})
    battle = fight({"b2": {}}, {"b3": {}}, heroes=[made])
    odds = gm.odds("siege.hero_deed", actor=made, target=battle["b3"])
    lands = sum(Fraction(odds[each]) for each in ("triumph", "success", "partial"))
    assert Fraction(prowess(gm, made)["ratings"][1]["chance"]) == lands == Fraction(13, 20)
