import pytest

LIFT = {"domain": "alteration", "size": "vehicle", "scale": "notable"}


@pytest.fixture
def systems():
    return ["space_aces", "chill"]


@pytest.fixture
def adept(gm, alice):
    return gm.add("space_aces.adept", "Kesh", owner=alice, domains=["alteration"], concentration=7)


def test_a_power_costs_its_size_plus_its_scale_by_the_house_rules(gm, alice, adept):
    assert alice.act("space_aces.use_power", actor=adept, **LIFT)["result"] == {"cost": 4}
    gm.house_rules("space_aces", size_costs={"vehicle": 1})
    assert alice.act("space_aces.use_power", actor=adept, **LIFT)["result"] == {"cost": 3}
    assert alice.sheet(adept)["concentration"] == 0


@pytest.mark.parametrize("change", [{"domain": "control"}, {"size": "building", "scale": "major"}])
def test_a_missing_domain_or_too_little_concentration_is_refused(alice, adept, change):
    assert alice.refusal("space_aces.use_power", actor=adept, **LIFT | change) == 409


def test_meditating_restores_it_all(alice, adept):
    alice.act("space_aces.meditate", actor=adept)
    assert alice.sheet(adept)["concentration"] == 10


def test_a_system_that_is_switched_off_keeps_its_pieces_out_of_sight(gm, adept):
    gm.ok("PATCH", "", {"systems": ["chill"]})
    assert (gm.refusal("space_aces.meditate", actor=adept), gm.pieces("space_aces.adept")) == (
        "404 This campaign has no such action.",
        [],
    )
    assert gm.pages().get(f"/c/{gm.campaign}/").status_code == 200
    gm.ok("PATCH", "", {"systems": ["chill", "space_aces"]})
    assert gm.sheet(adept)["concentration"] == 7
