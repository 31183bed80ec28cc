"""What the demo's pages do not reach: a battle under way."""

import html
import json
import re

import pytest

from systems.siege.rules.armies.abilities import Ability
from systems.siege.system import resolver
from tests.systems.siege.reading import dialog, table_page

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
    assert {"attack", "demolish", "deed", "hero_deed", "join_unit"} <= {action for action, _ in opened}
    assert "Gate · b2" in opened["use_ability", "sap"]
    assert "Unit b1" in opened["use_ability", "covering_fire"]
    assert "Unit b1" not in opened["try_ability", "rally"]


def test_a_player_never_reads_an_enemys_attack_or_abilities_on_the_board(gm, alice, fight):
    battle = fight({"a1": {}}, {"a2": {"abilities": ["trebuchet"], "tags": ["heavy"]}})
    pages = [seat.pages().get(f"/c/{gm.campaign}/sheets/{battle.id}/").text for seat in (gm, alice)]
    assert [("Trebuchet" in page, "Attack 6" in page) for page in pages] == [(True, True), (False, False)]


def staged(seat):
    """The piece that fills the shared screen."""
    return re.findall(r'id="stage-(\w+)"', seat.pages().get(f"/c/{seat.campaign}/screen/").text)


def test_the_shared_screen_shows_the_battle_or_else_the_siege_until_each_is_put_away(gm, besiege, unit):
    siege = besiege(walls=0, defenders={"units": [unit("Guard")]})
    assert staged(gm) == [siege]
    battle = gm.act("siege.open_battle", siege=siege, occasion="assault")["result"]["piece"]
    gm.act("siege.end_battle", battle=battle, winner="players")
    assert staged(gm) == [battle]
    gm.edit(battle, shelved=True)
    assert staged(gm) == [siege]
    gm.edit(siege, shelved=True)
    assert staged(gm) == []
    assert "Grant ranks and abilities" in gm.pages().get(f"/c/{gm.campaign}/").text


def test_the_shared_screen_shows_no_plan_and_no_hidden_unit_though_the_gm_opens_it(gm, pikes, unit):
    foes = [unit("Xyzzy"), unit("Zzyzx", hidden=True)]
    battle = gm.act("siege.start_battle", name="Ford", allies=[pikes], foes=foes, quota=0)["result"]["piece"]
    for each, square in zip([pikes, *foes], ("a5", "a1", "b1"), strict=True):
        gm.act("siege.deploy", battle=battle, unit=each, square=square)
    page = gm.pages().get(f"/c/{gm.campaign}/screen/").text
    assert (staged(gm), "siege-counter" in page, "Zzyzx" in page) == ([battle], False, False)


def test_an_armys_sheet_says_what_a_locked_ability_needs(gm, alice, army):
    gm.house_rules("siege", prerequisites="Wedge: Charge")
    assert "needs Charge" in alice.pages().get(f"/c/{gm.campaign}/sheets/{army}/").text
    gm.act("siege.unlock", army=army, speciality="cavalry", ability="charge")
    assert "needs Charge" not in alice.pages().get(f"/c/{gm.campaign}/sheets/{army}/").text


def test_the_board_offers_an_ability_only_when_it_has_something_to_apply_to(gm, alice, fight):
    battle = fight({"a1": {"abilities": ["rally", "brace", "sap", "phalanx"]}}, {"e5": {}})

    def offered():
        return re.findall(rf'<button id="(\w+)-{battle.id}-', alice.pages().get(f"/c/{gm.campaign}/").text)

    assert offered() == ["phalanx"]
    gm.edit(battle["a1"], damage=6)
    assert offered() == ["phalanx", "rally"]


def test_a_gm_with_no_players_yet_pays_for_a_band_with_a_hero_of_their_own(gm, army):
    hero = gm.add("siege.hero", "Aude")
    band = gm.act("siege.raise_band", actor=hero, army=army, name="Levy")["result"]["piece"]
    assert "Make it a unit" in gm.pages().get(f"/c/{gm.campaign}/sheets/{band}/").text


def test_a_real_morale_die_is_asked_for_by_its_sides_name(gm, besiege):
    preset = json.dumps({"siege": besiege(defenders={"supplies": 5})})
    browser = gm.pages()
    browser.cookies["real_dice"] = "1"
    asked = browser.post(f"/c/{gm.campaign}/do/siege.next_day/", {"preset": preset}, headers={"HX-Request": "true"})
    assert "Roll for Defenders" in asked.text


def test_the_kinds_that_the_gm_creates_are_declared_in_the_order_that_the_pages_list_them():
    kinds = [key.removeprefix("siege.") for key in resolver.kinds if key not in ("siege.hero", "siege.plan")]
    assert kinds == ["army", "band", "unit", "battle", "zone", "siege"]


def test_an_attack_on_a_hero_or_on_terrain_says_what_it_will_deal(gm, fight, captain):
    gate = {"kind": "gate", "squares": ["b2"], "hit_points": 5}
    battle = fight({"a1": {}}, {"a2": {"abilities": ["battering_ram"]}}, [captain], terrain=[gate])
    battle.end_turn()
    assert "A success will deal 4 damage." in dialog(gm, "single_out", actor=battle["a2"], target=captain)
    ramming = dialog(gm, "demolish", actor=battle["a2"], square="b2", ability="battering_ram")
    assert "A success will deal 6 damage." in ramming


def test_an_order_to_bombard_is_no_longer_shown_once_its_target_has_fallen(gm, besiege, pikes):
    siege = besiege(town=4)
    gm.act("siege.give_orders", siege=siege, gunner=pikes, target="town")
    assert "Each day, Pikes will bombard the town." in table_page(gm)
    gm.act("siege.next_day", siege=siege, dice=[12])
    assert "will bombard" not in table_page(gm)


def test_only_the_toolbar_has_a_menu_called_more(gm, besiege, fight):
    besiege()
    assert table_page(gm).count(">More</summary>") == 1
    fight({"a1": {}}, {"e5": {}})
    assert table_page(gm).count(">More</summary>") == 1


def test_a_destroyed_unit_is_not_offered_as_a_target(alice, unit, pikes):
    unit("Raiders")
    unit("Ghosts", damage=10)
    shown = dialog(alice, "attack", actor=pikes)
    assert ("Raiders" in shown, "Ghosts" in shown) == (True, False)


def test_a_finished_siege_no_longer_asks_for_its_features(gm, besiege):
    siege = besiege()
    assert "Roll the features" in table_page(gm)
    gm.act("siege.end_siege", siege=siege)
    assert "Roll the features" not in table_page(gm)
