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


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"domain": "control"}, "Kesh has not learnt this domain."),
        ({"size": "building", "scale": "major"}, "This takes 8 Concentration, and Kesh has 7."),
    ],
)
def test_a_missing_domain_or_too_little_concentration_is_refused(alice, adept, change, why):
    assert alice.refusal("space_aces.use_power", actor=adept, **LIFT | change) == f"409 {why}"


def test_meditating_restores_it_all(alice, adept):
    alice.act("space_aces.meditate", actor=adept)
    assert alice.sheet(adept)["concentration"] == 10


def test_a_system_that_is_switched_off_keeps_its_pieces_out_of_sight(gm, adept):
    gm.ok("PATCH", "", {"systems": ["chill"]})
    assert gm.refusal("space_aces.meditate", actor=adept) == "404 This campaign has no such action."
    assert gm.pieces("space_aces.adept") == []
