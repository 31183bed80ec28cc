from fractions import Fraction

import pytest

from systems.arcane.content.ready_mades import courier, lamplighter, priest, warden
from tests.making import groups


def spent(seat, character):
    return {key: group["spent"] for key, group in groups(seat, character).items()}


def ratings(seat, character, group):
    return {each["key"]: each for each in groups(seat, character)[group]["ratings"]}


@pytest.fixture
def made(alice):
    return alice.act("table.start_character", kind="arcane.character", name="Mei")["result"]["piece"]


@pytest.fixture
def rate(alice, made):
    return lambda group, rating, by=1: alice.act("table.rate", actor=made, group=group, rating=rating, by=by)


def test_the_budgets_are_those_of_the_ready_mades(gm):
    party = [
        gm.add("arcane.character", "Hero", **each().model_dump(mode="json"))
        for each in (warden, lamplighter, courier, priest)
    ]
    budgets = {key: group["budget"] for key, group in groups(gm, party[0]).items()}
    costs = [spent(gm, each) for each in party]
    assert {key: max(each[key] for each in costs) for key in budgets} == budgets
    assert sorted(sum(each.values()) for each in costs) == [75, 105, 105, 110]


def test_each_step_writes_the_sheet_and_counts_its_cost(alice, made, rate):
    rate("characteristics", "dexterity", 4)
    rate("characteristics", "strength", -1)
    rate("skills", "archery", 3)
    rate("skills", "Heraldry")
    rate("arcanes", "night_eyes", 3)
    rate("arcanes", "water")
    sheet = alice.sheet(made)
    assert [tuple(each.values()) for each in sheet["skills"]] == [
        ("Archery", None, "dexterity", 15, "ranged"),
        ("Heraldry", None, "intelligence", 5, None),
    ]
    assert [(each["name"], each["bonus"]) for each in sheet["arcanes"]] == [("Cat's eyes", 15), ("Dread of water", -5)]
    assert spent(alice, made) == {"characteristics": 15, "skills": 20, "arcanes": 10}
    rate("skills", "archery", -3)
    assert len(alice.sheet(made)["skills"]) == 1
    assert "not a skill" in alice.refusal("table.rate", actor=made, group="skills", rating="Agility")


def test_every_choice_is_explained_and_every_step_draws(alice, made):
    assert all(each["help"] for group in groups(alice, made).values() for each in group["ratings"])
    for step, text in enumerate(["passeuse", "Roublard", "porte dérobée", "Yeux de chat", "Dernières touches"]):
        alice.act("table.open_step", actor=made, step=step)
        assert text in alice.page(f"sheets/{made}/", "fr")


def test_each_speciality_of_a_skill_is_rated_apart(alice, made, rate):
    alice.edit(made, skills=[{"name": "Arme", "speciality": each, "bonus": 10} for each in ("hache", "dague")])
    rate("skills", "Arme (dague)")
    assert [each["bonus"] for each in alice.sheet(made)["skills"]] == [10, 15]
    assert spent(alice, made)["skills"] == 25


def test_going_over_the_tables_budget_tells_the_gm(gm, alice, made, rate):
    gm.house_rules("arcane", book={"making": {"budgets": {"skills": 4}, "stride": 3}})
    rate("skills", "magic", 2)
    alice.act("table.finish_character", actor=made)
    assert "2 over the budget for Skills, which is 4" in gm.page()


def test_experience_buys_a_whole_stride_and_never_a_flaw(gm, alice, made):
    alice.edit(made, characteristics={"mental": 34})
    gm.act("table.award_xp", points=11)
    alice.act("table.ask_raise", actor=made, group="characteristics", rating="mental")
    gm.act("table.grant_raise", roll=gm.offers()[0]["roll"])
    assert (alice.sheet(made)["xp"], alice.sheet(made)["characteristics"]["mental"]) == (1, 39)
    assert ratings(alice, made, "arcanes")["water"]["price"] is None


def test_the_odds_are_those_of_a_real_test(alice, made, rate):
    alice.edit(made, characteristics={"mental": 100}, arcanes=[{"name": "Cat", "bonus": 7, "always_on": "agility"}])
    rate("skills", "dodging", 2)
    for group, key, param in [
        ("characteristics", "mental", "characteristic"),
        ("skills", "dodging", "skill"),
        ("skills", "stealth", "skill"),
    ]:
        odds = alice.odds("arcane.test", actor=made, **{param: key})
        success = Fraction(odds["success"]) + Fraction(odds["critical_success"])
        assert Fraction(ratings(alice, made, group)[key]["chance"]) == success
    assert ratings(alice, made, "skills")["magic"]["chance"] == "0"
