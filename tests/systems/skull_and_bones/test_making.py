import pytest
from pydantic_core import to_jsonable_python

from campaigns import paths
from campaigns.engine.store import CampaignStore
from systems.skull_and_bones.content.making.steps import steps
from systems.skull_and_bones.rules.making import shared_out
from systems.skull_and_bones.system import resolver
from tests.making import groups, rate, rating, spent

KIND = "skull_and_bones.character"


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


def test_a_few_taps_make_a_whole_docteur(alice, new):
    tap(alice, new, 0, "King")
    rate(alice, new, "attributes", "mental")
    tap(alice, new, 2, "Wise")
    tap(alice, new, 2, "Brave")
    tap(alice, new, 3, "Hot-headed")
    tap(alice, new, 5, "Revolver")
    rate(alice, new, "talents", "handguns", 2)
    rate(alice, new, "talents", "Cooking", 3)
    rate(alice, new, "talents", "endurance")
    tap(alice, new, 6, "Double shot")
    tap(alice, new, 6, "Word of opening")
    alice.act("table.finish_character", actor=new)

    sheet = alice.sheet(new)
    assert spent(alice, new) == {"attributes": (9, 9), "virtues": (8, 8), "vices": (6, 6), "talents": (6, 6)}
    assert sheet["attributes"]["mental"]["virtue"] == {"name": "fortitude", "rating": 3}
    assert (sheet["weapons"][0]["talent"], sheet["favoured_talent"]) == ("Handguns", "Handguns")
    assert (sheet["mentor"], sheet["manoeuvre"]["dice"], len(sheet["powers"])) == ("king", 1, 1)
    assert not sheet["budgeted"]
    assert CampaignStore(alice.member().campaign).record(new).sheet().warnings() == []


def test_every_suggestion_is_explained(alice, new):
    assert [each["key"] for group in groups(alice, new).values() for each in group["ratings"] if not each["help"]] == []
    assert "strike, shoot, run" in alice.page(f"sheets/{alice.add(KIND, 'Paul')}/?edit")


def test_the_ready_mades_are_within_the_budgets_and_near_them(gm):
    built = [each.build() for each in resolver.ready_mades.values() if not each.foe]
    purses = [spent(gm, gm.add(KIND, "Docteur", **each.model_dump(mode="json"))) for each in built]
    for sort in purses[0]:
        left = [each[sort][1] - each[sort][0] for each in purses]
        assert min(left) == 0
        assert max(left) <= 2


def test_going_over_the_gms_budget_is_allowed_and_told(gm, alice, new):
    gm.house_rules("skull_and_bones", book={"making": {"budgets": {"attributes": 8}}})
    rate(alice, new, "attributes", "active")
    alice.act("table.finish_character", actor=new)
    assert "is 1 over the budget for Attributes, which is 8." in gm.page()


@pytest.mark.parametrize(("points", "most", "ratings"), [(8, 3, [3, 2, 2, 1]), (2, 3, [1, 1, 0, 0]), (99, 5, [5] * 4)])
def test_a_temper_fits_any_budget(points, most, ratings):
    assert shared_out(points, most) == ratings


def test_a_fifth_virtue_is_refused_and_has_no_price(alice, new):
    tap(alice, new, 2, "Brave")
    refusal = alice.seat.refusal("table.rate", actor=new, group="virtues", rating="charity")
    assert refusal.startswith("409")
    assert "Four at most" in refusal
    assert rating(alice, new, "virtues", "charity")["price"] is None


def test_a_virtue_on_two_attributes_is_paid_twice(alice, new):
    alice.edit(new, attributes={each: {"virtue": {"name": "hope", "rating": 2}} for each in ("active", "social")})
    assert spent(alice, new)["virtues"] == (4, 8)


def test_a_talent_is_one_in_any_language_and_leaves_nothing_behind(alice, new):
    alice.edit(
        new, talents=[{"name": "Fusil"}], weapons=[{"name": "Lebel", "talent": "Fusil"}], favoured_talent="Fusil"
    )
    rate(alice, new, "talents", "Rifle")
    assert [(each["name"], each["rating"]) for each in alice.sheet(new)["talents"]] == [("Fusil", 2)]
    rate(alice, new, "talents", "rifle", -2)
    sheet = alice.sheet(new)
    assert (sheet["talents"], sheet["weapons"][0]["talent"], sheet["favoured_talent"]) == ([], None, None)


def test_the_odds_are_those_of_a_real_test(gm, alice, new):
    gm.house_rules("skull_and_bones", difficulties={"average": 3})
    rate(alice, new, "talents", "medicine", 2)
    rate(alice, new, "virtues", "faith", 3)
    plain = {"actor": new, "attribute": "mental", "difficulty": 3}
    assert (
        rating(alice, new, "attributes", "mental")["chance"] == alice.odds("skull_and_bones.test", **plain)["success"]
    )
    skilled = alice.odds("skull_and_bones.test", **plain, talent="Medicine")["success"]
    assert rating(alice, new, "talents", "medicine")["chance"] == skilled
    # Each of two dice ends on a 5 one time in four, and on a 6 as often: 5-6, 6-5 or 6-6.
    assert rating(alice, new, "virtues", "faith")["chance"] == "3/16"


def test_a_raise_costs_by_its_new_rating(gm, alice, new):
    alice.act("table.finish_character", actor=new)
    gm.act("table.award_xp", points=20)
    alice.act("table.ask_raise", actor=new, group="attributes", rating="social", keep=False)
    [offer] = gm.offers()
    gm.act("table.grant_raise", roll=offer["roll"])
    assert (alice.sheet(new)["attributes"]["social"]["rating"], alice.sheet(new)["xp"]) == (3, 5)
    assert rating(alice, new, "attributes", "social")["price"] is None


def test_a_demon_has_no_virtues_no_budgets_and_higher_ratings(gm):
    demon = gm.add(KIND, "Ghoul", nature="demon", disguised=True, talents=[{"name": "Claws", "demonic": True}])
    rate(gm, demon, "attributes", "active", 5)
    rate(gm, demon, "vices", "wrath", 9)
    active = gm.sheet(demon)["attributes"]["active"]
    assert (active["rating"], active["vice"]["rating"]) == (7, 5)
    assert spent(gm, demon) == dict.fromkeys(("attributes", "vices", "talents"), (None, None))
