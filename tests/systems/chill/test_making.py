from fractions import Fraction

import pytest
from pydantic_core import to_jsonable_python

from campaigns import paths
from campaigns.engine.store import CampaignStore
from systems.chill.content.making.steps import steps
from systems.chill.system import resolver
from tests.making import groups, rate, rating, spent

KIND = "chill.character"


@pytest.fixture
def new(alice):
    return alice.act("table.start_character", kind=KIND, name="Jeanne")["result"]["piece"]


def tap(seat, piece, step, label):
    """Does what the button of a pick would."""
    seat.act("table.open_step", actor=piece, step=step)
    sheet = CampaignStore(seat.member().campaign).record(piece).sheet()
    [pick] = (each for each in steps(sheet)[step].picks if str(each.label).startswith(label))
    held, value = paths.read(seat.sheet(piece), pick.path), to_jsonable_python(pick.value)
    seat.edit(piece, **paths.nested(pick.path, [*held, value] if isinstance(held, list) else value))


def test_a_few_taps_make_a_whole_envoy(alice, new):
    tap(alice, new, 0, "The dead")
    tap(alice, new, 1, "Athlete")
    tap(alice, new, 1, "Sleuth")
    for skill in ("investigation", "Terrain", "research", "ranged_weapons"):
        rate(alice, new, "skills", skill)
    rate(alice, new, "specialisations", "handguns", 2)
    tap(alice, new, 4, "Old colleagues")
    tap(alice, new, 4, "Blunt")
    tap(alice, new, 5, "Revolver")
    alice.act("table.finish_character", actor=new)

    sheet = alice.sheet(new)
    assert spent(alice, new) == {"attributes": (50, 50), "skills": (4, 4), "specialisations": (2, 2)}
    assert (list(sheet["attributes"].values()), sheet["sense_unknown"]) == ([50, 50, 50, 60, 50, 55, 70, 70, 70], 14)
    assert sheet["specialisations"] == [{"name": "Handguns", "skill": "ranged_weapons", "bonus": 30}]
    assert (sheet["weapons"][0]["trait"], len(sheet["edges"]), len(sheet["drawbacks"])) == ("Handguns", 1, 1)
    assert not sheet["budgeted"]

    rate(alice, new, "specialisations", "handguns", -2)
    assert alice.sheet(new)["weapons"][0]["trait"] == "ranged_weapons"


def test_every_suggestion_is_explained(alice, new):
    assert [each["key"] for group in groups(alice, new).values() for each in group["ratings"] if not each["help"]] == []
    assert "force a door" in alice.page(f"sheets/{alice.add(KIND, 'Paul')}/?edit")


def test_what_follows_an_attribute_is_free_and_only_departing_from_it_costs(alice, new):
    rate(alice, new, "attributes", "perception")
    rate(alice, new, "attributes", "reflexes")
    sheet = alice.sheet(new)
    assert (sheet["attributes"]["reflexes"], sheet["sense_unknown"]) == (57, 11)
    assert spent(alice, new)["attributes"] == (10, 50)
    rate(alice, new, "attributes", "perception", -1)
    rate(alice, new, "attributes", "reflexes", -1)
    assert (set(alice.sheet(new)["attributes"].values()), spent(alice, new)["attributes"]) == ({50}, (0, 50))


def test_the_ready_mades_are_within_the_budgets_and_near_them(gm):
    built = [each.build() for each in resolver.ready_mades.values() if not each.foe]
    purses = [spent(gm, gm.add(KIND, "Envoy", **each.model_dump(mode="json"))) for each in built]
    for sort, near in (("attributes", 15), ("skills", 1), ("specialisations", 1)):
        left = [each[sort][1] - each[sort][0] for each in purses]
        assert min(left) == 0
        assert max(left) <= near


def test_going_over_the_gms_budget_is_allowed_and_told(gm, alice, new):
    gm.house_rules("chill", book={"making": {"budgets": {"attributes": 5}}})
    rate(alice, new, "attributes", "focus", 2)
    alice.act("table.finish_character", actor=new)
    assert "is 5 over the budget for Attributes, which is 5." in gm.page()


def test_the_steps_follow_the_tables_own_skills(gm, alice, new):
    gm.house_rules("chill", book={"traits": {"skills": "Occultism: Focus\nBrawl: Strength = Close combat"}})
    rate(alice, new, "skills", "occultism")
    rate(alice, new, "skills", "Brawl")
    assert alice.sheet(new)["trained"] == ["Occultism", "close_combat"]
    assert [each["key"] for each in groups(alice, new)["specialisations"]["ratings"]] == ["boxing"]


def test_the_odds_are_those_of_a_real_test(gm, alice, new):
    gm.house_rules("chill", book={"rolls": {"always_fails": 91}})
    alice.edit(new, trained=["movement"], specialisations=[{"name": "Natation", "skill": "movement", "bonus": 50}])
    for group, key, trait in (
        ("attributes", "focus", "focus"),
        ("skills", "research", "research"),
        ("specialisations", "swimming", "Natation"),
    ):
        odds = alice.odds("chill.test", actor=new, trait=trait)
        success = sum(Fraction(odds[degree]) for degree in ("colossal", "major", "minor"))
        assert rating(alice, new, group, key)["chance"] == str(success)


def test_experience_trains_a_skill(gm, alice, new):
    alice.act("table.finish_character", actor=new)
    gm.act("table.award_xp", points=12)
    alice.act("table.ask_raise", actor=new, group="skills", rating="research", keep=False)
    [offer] = gm.offers()
    gm.act("table.grant_raise", roll=offer["roll"])
    assert (alice.sheet(new)["trained"], alice.sheet(new)["xp"]) == (["research"], 2)


def test_only_a_creature_passes_the_usual_range_and_it_has_no_budgets(gm, envoy, thug):
    for each in (envoy, thug):
        rate(gm, each, "attributes", "focus", 20)
    assert [gm.sheet(each)["attributes"]["focus"] for each in (envoy, thug)] == [100, 150]
    assert set(spent(gm, thug).values()) == {(None, None)}
