import pytest

from config.testing.seats import reason


def test_a_house_rule_merges_is_logged_and_is_read_by_players(gm, alice):
    gm.house_rules("chill", penalties_stack=True)
    gm.house_rules("chill", boosts_per_test=2)
    options = alice.ok("GET", "")["options"]["chill"]
    assert (options["penalties_stack"], options["boosts_per_test"]) == (True, 2)
    assert alice.events()[-1]["text"] == "House rules · Boosts per test: 1 → 2"
    assert (
        reason(alice.send("PATCH", "", {"options": {"chill": {"boosts_per_test": 9}}}))
        == "403 Only the GM can do this."
    )


@pytest.mark.parametrize(
    ("patch", "field"),
    [
        ({"options": {"chill": {"luck": 1}}}, "options.chill.luck"),
        ({"options": {"chill": {"boosts_per_test": -1}}}, "options.chill.boosts_per_test"),
        ({"options": {"dnd": {}}}, "options.dnd"),
        ({"systems": []}, "systems"),
        ({"systems": ["table"]}, "systems"),
        ({"name": " "}, "name"),
        ({"invite": "mine"}, "invite"),
    ],
)
def test_a_bad_setting_is_refused_on_its_field(gm, patch, field):
    before = gm.ok("GET", "")
    answer = gm.send("PATCH", "", {"typed_dice": False} | patch)
    assert (answer.status_code, list(answer.json()["errors"])) == (422, [field])
    assert gm.ok("GET", "") == before
