"""The forms whose inputs depend on one another, filled in as a browser would."""

import json
import re

from tests.systems.skull_and_bones.shorthands import hurt


def send(seat, action, preset, query="", **typed):
    fields = {name.replace("__", "."): value for name, value in typed.items()}
    body = {"dialog": "1", "preset": json.dumps(preset), "shown": list(fields)}
    url = f"/c/{seat.campaign}/do/skull_and_bones.{action}/{query}"
    return seat.pages().post(url, body | {f"p.{path}": value for path, value in fields.items()})


def inputs(answer):
    return re.findall(r'name="shown" value="([^"]+)"', answer.text)


def test_an_opposition_keeps_the_chosen_opponent_and_asks_nothing_that_is_theirs(alice, doc, soldier, demon):
    answer = send(alice, "opposed", {"attempt": {"actor": doc}}, "?preview", resistance__actor=demon)
    assert re.search(f'value="{demon}" checked', answer.text)
    assert [path for path in inputs(answer) if "resistance" in path] == ["resistance.actor", "resistance.attribute"]


def test_orders_ask_for_dice_against_each_target_or_for_each_distance(gm, alice, doc, soldier, demon):
    gm.edit(doc, weapons=[{"name": "Sabre", "talent": "Sabre"}, {"name": "Bomb", "type": "grenade"}])
    gm.do("start_fight")
    gm.hold("choose_stance", actors=[soldier, demon], stance="defensive")
    alice.hold("choose_stance", actors=[doc], stance="offensive")
    both = {"targets": [soldier, demon]}
    assert f"split.{demon}" in inputs(send(alice, "orders", {"actor": doc}, "?preview", **both, weapon="Sabre"))
    assert f"distances.{demon}" in inputs(send(alice, "orders", {"actor": doc}, "?preview", **both, weapon="Bomb"))
    send(alice, "orders", {"actor": doc}, **both, weapon="Bomb", **{f"distances.{demon}": "2,5"})
    assert alice.events()[-1]["params"]["distances"] == {demon: 2.5}


def test_damage_is_shared_point_by_point_and_a_wrong_total_is_explained(gm, alice, doc):
    preset = {"roll": gm.hold("damage", target=doc, amount=3)["pending"], "actor": doc}
    assert "must add up to 3" in send(alice, "share", preset, spread__active="2", spread__social="").text
    send(alice, "share", preset, spread__active="2", spread__social="1")
    assert alice.left(doc) == [0, 3, 1, 0]


def test_a_power_asks_for_x_and_a_target_only_if_it_needs_them(gm, alice, doc, soldier):
    rebuke = {"name": "Rebuke", "animus": None, "attribute": "social", "resisted_by": "mental"}
    gm.edit(doc, powers=[{"name": "Light"}, rebuke])
    forms = [inputs(send(alice, "cast", {"actor": doc, "power": name}, "?preview")) for name in ("Light", "Rebuke")]
    assert forms == [[], ["x", "target", "difficulty"]]


def test_the_gm_can_undo_the_end_of_a_round(gm, doc, soldier):
    gm.do("start_fight")
    gm.hold("choose_stance", actors=[soldier], stance="defensive")
    gm.hold("choose_stance", actors=[doc], stance="offensive")
    assert gm.undo(gm.do("orders", actor=doc, targets=[soldier], dice=[6, 6, 4, 4])).status_code == 201
    assert (sum(gm.left(soldier)), gm.asked()) == (9, ["orders"])


def test_paper_gives_the_dice_and_damage_of_each_weapon_and_prints_blank(alice, doc):
    assert "4d, +2" in alice.pages().get(f"/c/{alice.campaign}/print/sheet/{doc}/").text
    assert (
        "Dice of the defence" in alice.pages().get(f"/c/{alice.campaign}/print/blank/skull_and_bones.character/").text
    )


def test_orders_offer_foes_to_strike_allies_to_help_and_both_to_a_blast(gm, alice, doc, friend, soldier, declare):
    gm.edit(doc, weapons=[{"name": "Bomb", "type": "grenade"}])
    declare([doc], [friend, soldier])
    forms = [
        send(alice, "orders", {"actor": doc}, "?preview", **typed).text
        for typed in ({}, {"deed": "help"}, {"weapon": "Bomb"})
    ]
    assert [(soldier in each, friend in each) for each in forms] == [(True, False), (False, True), (True, True)]


def test_first_aid_a_repair_and_a_retry_say_their_difficulty_beforehand(gm, alice, doc, friend, soldier):
    hurt(gm, friend, active=1, reactive=1, mental=1)
    gm.edit(doc, weapons=[{"name": "Gun", "type": "pistol", "jammed": True}])
    alice.do("test", actor=doc, attribute="social", difficulty=4, dice=[4])
    assert "It takes 3 successes" in alice.dialog("first_aid", actor=doc, target=friend)
    assert "It takes 1 to 4 successes" in alice.dialog("first_aid", actor=doc, target=soldier)
    assert "It takes 2 successes" in alice.dialog("repair", actor=doc, weapon="Gun")
    assert "It takes 4 successes" in alice.dialog("retry", actor=doc)


def test_a_power_says_its_colour_and_cost_beforehand(gm, alice, doc, soldier, declare):
    gm.edit(doc, powers=[{"name": "Hex", "animus": 2, "black": True}, {"name": "Doom", "animus": 3, "black": True}])

    def words(html):
        return re.sub("<[^>]+>", "", html)

    assert "2 black Animus" in alice.pages().get(f"/c/{alice.campaign}/sheets/{doc}/").text
    assert "It will cost 2 black Animus, out of 2." in words(alice.dialog("cast", actor=doc, power="Hex"))
    assert "does not have that much Animus" in alice.dialog("cast", actor=doc, power="Doom")
    declare([doc], [soldier])
    assert "It will cost 2 black Animus" in words(alice.dialog("orders", actor=doc, deed="cast", power="Hex"))


def test_a_blasts_targets_are_in_sight_living_and_each_has_a_named_distance(gm, alice, doc, soldier, demon):
    gm.edit(doc, weapons=[{"name": "Bomb", "type": "grenade"}])
    corpse = gm.make("Corpse", dead=True)
    answer = send(alice, "attack", {"actor": doc, "weapon": "Bomb"}, "?preview", target=soldier, others=[demon])
    in_sight = answer.text.partition("More options")[0]
    assert all(each in in_sight for each in ("Other targets", "Metres to Soldier", "Metres to Fiend"))
    assert (corpse in answer.text, "distance" in inputs(answer)) == (False, False)


def test_an_attacks_dialog_says_what_is_added_to_the_damage(alice, doc, soldier):
    assert "A hit deals extra damage: talent 2" in alice.dialog("attack", actor=doc, target=soldier, weapon="Sabre")


def test_the_odds_against_someone_helpless_count_no_defence(gm, doc, demon):
    gm.edit(demon, held="paralysed")
    blow = {"actor": doc, "target": demon}
    unaware = gm.odds("skull_and_bones.attack", **blow, target_stance="unaware")
    assert gm.odds("skull_and_bones.attack", **blow) == unaware


def test_sharing_out_damage_counts_the_points_as_they_are_given(gm, alice, doc):
    preset = {"roll": gm.hold("damage", target=doc, amount=3)["pending"], "actor": doc}
    assert "Points shared out: 2 of 3." in send(alice, "share", preset, "?preview", spread__active="2").text


def test_an_order_to_reload_lists_only_what_has_been_fired(gm, alice, doc, soldier, declare):
    gm.edit(doc, weapons=[{"name": "Sabre"}, {"name": "Lebel", "type": "rifle", "fired": 2}])
    declare(offensive=[doc], defensive=[soldier])
    form = send(alice, "orders", {"actor": doc}, "?preview", deed="reload").text
    assert re.findall(r'name="p.weapon" value="([^"]+)"', form) == ["Lebel"]


def test_a_stock_target_is_named_in_the_readers_language_on_the_board_and_in_orders(gm, alice, doc, soldier, declare):
    hound = gm.make("Molosse barbelé")
    gm.ok("POST", "actions/table.say/", {"params": {"text": "Bonsoir"}}, **{"Accept-Language": "fr"})
    declare(offensive=[doc], defensive=[soldier, hound])
    form = send(alice, "orders", {"actor": doc}, "?preview", targets=[soldier, hound], weapon="Sabre").text
    assert "Dice against Wire hound" in form
    alice.do("orders", actor=doc, targets=[hound])
    board = alice.page()
    assert ("→ Wire hound" in board.partition(f'id="fighter-{doc}"')[2][:3000], "Molosse" in board) == (True, False)
