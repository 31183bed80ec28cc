"""What the demo's pages do not reach: a battle under way."""

import html
import json
import re

import pytest

from systems.siege.armies.abilities import Ability

BUTTON = re.compile(r'hx-get="([^"]+/do/siege\.[^"]+)" hx-vals="([^"]*)"')


@pytest.fixture
def systems():
    return ["chill", "siege"]


def test_every_order_on_the_board_opens_its_dialog_beside_another_system(gm, alice, fight, captain):
    elite = {"abilities": list(Ability), "speciality": "cavalry", "damage": 6}
    gate = {"kind": "gate", "squares": ["b2"], "hit_points": 5}
    fight({"a1": elite, "b1": {}}, {"a2": {}}, [captain], terrain=[gate])
    browser, opened = alice.pages(), {}
    for url, values in BUTTON.findall(browser.get(f"/c/{gm.campaign}/").text):
        sent = json.loads(html.unescape(values))
        dialog = browser.get(url, sent, headers={"HX-Request": "true"})
        assert dialog.status_code == 200, (url, sent)
        opened[url.split("siege.")[1].strip("/"), json.loads(sent.get("preset", "{}")).get("ability")] = dialog.text
    assert {"attack", "demolish", "deed", "hero_deed", "use_power", "join_unit"} <= {action for action, _ in opened}
    assert "Gate · b2" in opened["use_ability", "sap"]
    assert "Unit b1" in opened["use_ability", "covering_fire"]
    assert "Unit b1" not in opened["try_ability", "rally"]


def test_a_player_never_reads_an_enemys_attack_or_abilities_on_the_board(gm, alice, fight):
    battle = fight({"a1": {}}, {"a2": {"abilities": ["trebuchet"], "tags": ["heavy"]}})
    pages = [seat.pages().get(f"/c/{gm.campaign}/sheets/{battle.id}/").text for seat in (gm, alice)]
    assert [("Trebuchet" in page, "Attack 6" in page) for page in pages] == [(True, True), (False, False)]
