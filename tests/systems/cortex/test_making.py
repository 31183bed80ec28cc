from fractions import Fraction
from functools import partial

import pytest

from systems.cortex.content.ready_mades import captain, gunhand, pilot, surgeon
from tests.making import groups


def spent(seat, character):
    return {key: group["spent"] for key, group in groups(seat, character).items()}


def ratings(seat, character, group):
    return {each["key"]: each for each in groups(seat, character)[group]["ratings"]}


@pytest.fixture
def made(alice):
    return alice.act("table.start_character", kind="cortex.character", name="Mei")["result"]["piece"]


@pytest.fixture
def rate(alice, made):
    return lambda group, rating, by=1: alice.act("table.rate", actor=made, group=group, rating=rating, by=by)


def test_the_budgets_are_those_of_the_ready_made_crew(gm):
    crew = [
        gm.add("cortex.character", "Crew", **each().model_dump(mode="json"))
        for each in (captain, surgeon, pilot, gunhand)
    ]
    budgets = {key: group["budget"] for key, group in groups(gm, crew[0]).items()}
    costs = [spent(gm, each) for each in crew]
    assert {key: max(each[key] for each in costs) for key in budgets} == budgets
    assert min(sum(each.values()) for each in costs) >= 0.8 * sum(budgets.values())


def test_each_step_writes_the_sheet_and_counts_its_cost(alice, made, rate):
    rate("attributes", "Agilité", 2)
    rate("attributes", "strength", -1)
    assert not ratings(alice, made, "specialities")
    rate("skills", "guns", 9)
    assert list(ratings(alice, made, "specialities")) == ["pistols", "rifles"]
    rate("specialities", "pistols", 2)
    rate("specialities", "Knots")
    rate("assets", "looming")
    rate("complications", "Seasick")
    sheet = alice.sheet(made)
    assert [tuple(each.values()) for each in sheet["skills"]] == [
        ("Guns", "d6", None),
        ("Pistols", "d10", "guns"),
        ("Knots", "d8", None),
    ]
    assert sheet["assets"] == [{"name": "Looming", "steps": 2, "die": "skill", "applies": "Making threats"}]
    assert spent(alice, made) == {"attributes": 1, "skills": 3, "specialities": 3, "assets": 1, "complications": 1}
    rate("skills", "guns", -3)
    assert spent(alice, made)["specialities"] == 6


def test_every_choice_is_explained_and_every_step_draws(alice, made):
    alice.edit(made, skills=[{"name": key, "die": "d6"} for key in ratings(alice, made, "skills")])
    assert all(each["help"] for group in groups(alice, made).values() for each in group["ratings"])
    for step, text in enumerate(["Contrebandière", "Mercenaire", "bagarre de bar", "Piratage", "Pas léger", "botte"]):
        alice.act("table.open_step", actor=made, step=step)
        assert text in alice.page(f"sheets/{made}/", "fr")


def test_a_suggestion_is_known_in_any_language(alice, made, rate):
    alice.edit(made, skills=[{"name": "Armes à feu", "die": "d6"}, {"name": "Fusils"}], assets=[{"name": "Pas léger"}])
    rate("specialities", "rifles")
    rate("assets", "light_step", -1)
    assert ([each["die"] for each in alice.sheet(made)["skills"]], alice.sheet(made)["assets"]) == (["d6", "d10"], [])


def test_a_weapon_follows_its_speciality(alice, made, rate):
    alice.edit(made, weapons=[{"name": "Pistol", "ranged": True}, {"name": "Knife"}])
    rate("specialities", "Pistols")
    assert [each["skill"] for each in alice.sheet(made)["weapons"]] == ["Pistols", None]
    rate("specialities", "Pistols", -1)
    assert [each["skill"] for each in alice.sheet(made)["weapons"]] == [None, None]


@pytest.mark.parametrize("trade", [surgeon, pilot])
def test_a_weapon_falls_back_on_its_general_skill_while_the_trade_lacks_its_speciality(alice, made, trade):
    def take(trade):
        alice.edit(made, skills=trade().model_dump(mode="json")["skills"])
        return alice.sheet(made)["weapons"][0]["skill"]

    alice.edit(made, weapons=[{"name": "Pistol", "ranged": True, "skill": "Pistols"}])
    assert [take(captain), take(trade), take(captain)] == ["Pistols", "guns", "Pistols"]


def test_another_list_of_skills_of_the_same_length_renames_nothing(alice, made):
    alice.edit(made, skills=[{"name": "Guns"}, {"name": "Covert"}], weapons=[{"name": "Pistol", "ranged": True}])
    alice.edit(made, skills=[{"name": "Pilot"}, {"name": "Craft"}])
    assert alice.sheet(made)["weapons"][0]["skill"] is None


@pytest.mark.parametrize(("group", "name"), [("specialities", "Guns"), ("skills", "Surgery"), ("skills", "Agility")])
def test_a_name_from_another_list_is_refused(alice, made, group, name):
    assert "belongs in another list" in alice.refusal("table.rate", actor=made, group=group, rating=name)


def test_going_over_the_tables_budget_tells_the_gm(gm, alice, made, rate):
    gm.house_rules("cortex", book={"making": {"budgets": {"attributes": 1}}})
    rate("attributes", "agility", 3)
    alice.act("table.finish_character", actor=made)
    assert "2 over the budget for Attributes, which is 1" in gm.page()


def test_experience_buys_a_speciality_with_the_steps_that_it_skips(gm, alice, made, rate):
    rate("skills", "athletics", 2)
    alice.act("table.finish_character", actor=made)
    gm.act("table.award_xp", points=11)
    alice.act("table.ask_raise", actor=made, group="specialities", rating="dodge")
    gm.act("table.grant_raise", roll=gm.offers()[0]["roll"])
    assert (alice.sheet(made)["xp"], alice.sheet(made)["skills"][1]["die"]) == (1, "d8")
    assert {each["price"] for each in ratings(alice, made, "complications").values()} == {None}


def test_the_odds_are_those_of_a_real_test(gm, alice, made, rate):
    gm.house_rules("cortex", book={"rolls": {"difficulties": {"average": 8}}})
    rate("attributes", "agility", 2)
    rate("skills", "guns", 3)
    rate("specialities", "pistols")
    real = partial(alice.odds, "cortex.test", actor=made, attribute="agility")
    for group, key, odds in [
        ("attributes", "agility", real(second_attribute="agility")),
        ("skills", "guns", real(skill="Guns")),
        ("skills", "covert", real(skill="Covert")),
        ("specialities", "pistols", real(skill="Pistols")),
        ("specialities", "rifles", real(skill="Guns")),
    ]:
        assert Fraction(ratings(alice, made, group)[key]["chance"]) == Fraction(odds["success"]) + Fraction(
            odds["critical"]
        )
    assert ratings(alice, made, "skills")["pilot"]["chance"] == "0"
