import json
import re

import pytest

from config.testing.seats import new_account, reason
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.manoeuvres import markers_spent_after
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.traits import Nature
from tests.systems.skull_and_bones.shorthands import hits

MANOEUVRE = {"favoured_talent": "Sabre", "manoeuvre": {"name": "Lunge", "dice": 1, "damage": 2}}


MISSES = [4] * 12


def test_a_sealed_stance_is_secret_even_from_the_gm(db):
    account = new_account()

    def seen_by_others(stance, manoeuvre):
        gm = account.open(["skull_and_bones"])
        alice, bob = gm.invite("Alice"), gm.invite("Bob")
        arms = {"talents": [{"name": "Sabre"}], "weapons": [{"name": "Sabre", "talent": "Sabre"}]}
        doc = gm.add("skull_and_bones.character", "Léonie", owner=alice, **MANOEUVRE, **arms)
        gm.add("skull_and_bones.character", "Gaspard", owner=bob)
        gm.act("skull_and_bones.start_fight")
        alice.act("skull_and_bones.choose_stance", actors=[doc], stance=stance, manoeuvre=manoeuvre)
        assert alice.pieces("skull_and_bones.fight")[0]["derived"]["places"][0]["stance"] == stance
        seen = [json.dumps([each.pieces(), each.events(), each.offers()], indent=1) for each in (gm, bob)]
        seen += [each.pages().get(f"/c/{gm.campaign}/", headers={"HX-Request": "true"}).text for each in (gm, bob)]
        return re.sub(r'[0-9a-f]{16}|<time.*?</time>|"at": .*|value="\w{64}"', "", "\n".join(seen)).splitlines()

    assert seen_by_others("offensive", True) == seen_by_others("defensive", False)


def test_the_gm_declares_for_many_at_once_and_can_replace_a_stance(gm, alice, doc, soldier, demon):
    gm.do("start_fight")
    assert (
        alice.refusal("choose_stance", actors=[soldier], stance="defensive")
        == "403 actors: That is for whoever plays Soldier to decide."
    )
    alice.hold("choose_stance", actors=[doc], stance="offensive")
    gm.hold("choose_stance", actors=[doc], stance="defensive")
    gm.hold("choose_stance", actors=[soldier, demon], stance="offensive")
    assert [alice.place(each)["stance"] for each in (doc, soldier, demon)] == ["defensive", "offensive", "offensive"]
    assert (
        alice.refusal("choose_stance", actors=[doc], stance="offensive")
        == "409 The stances of this round are already revealed."
    )


def test_when_all_defend_the_next_round_begins_at_once(gm, doc, soldier, declare):
    event = declare(defensive=[doc, soldier])
    assert (event["dice"], "Round 2 begins" in event["text"]) == ([], True)


def test_a_busy_fighter_is_struck_unopposed_and_all_blows_land_together(gm, doc, soldier, declare):
    other = gm.make("Other")
    declare([doc, soldier, other])
    gm.hold("orders", actor=soldier, also=[other], targets=[doc])
    event = gm.do("orders", actor=doc, targets=[soldier], weapon="Sabre", dice=[6, 6, 4, 4, 6, 5, 4, 5, 4])
    assert hits(event) == {(doc, soldier): 6, (other, doc): 1}


def test_a_defender_rolls_once_against_all_with_the_animus_they_choose(gm, alice, doc, soldier, declare):
    gm.edit(doc, attributes={"reactive": {"virtue": {"name": "hope", "rating": 1}}})
    other = gm.make("Other")
    declare([soldier, other], [doc])
    assert alice.offers() == []
    gm.hold("orders", actor=soldier, also=[other], targets=[doc])
    event = gm.do("brace", actor=doc, white=1, dice=[6, 6, 4, 6, 5, 5, 4, 4, 4])
    assert hits(event) == {(soldier, doc): 2, (other, doc): 1}


def test_a_demon_attacks_one_and_defends_against_the_others(gm, doc, friend, demon, declare):
    gm.edit(demon, attributes={"reactive": {"vice": {"rating": 1}}})
    declare([doc, friend, demon])
    for actor in (doc, friend):
        gm.hold("orders", actor=actor, targets=[demon])
    event = gm.do("orders", actor=demon, targets=[doc], guard=1, dice=[5, 4, 6, 5, 5, 4, 5, 4, 4])
    assert (hits(event), gm.sheet(demon)["black_animus"]) == ({(demon, doc): 1, (friend, demon): 1}, 4)


def test_the_winner_may_prevent_an_action_instead_of_wounding(gm, alice, doc, declare):
    gunner = gm.make("Gunner", weapons=[{"name": "Gun", "type": "rifle", "fired": 5}])
    declare([doc, gunner])
    gm.hold("orders", actor=gunner, deed="reload", weapon="Gun")
    roll = gm.hold("orders", actor=doc, targets=[gunner], dice=[6, 4, 5, 4])["pending"]
    assert hits(alice.do("prevent", roll=roll, actor=doc, target=gunner)) == {}
    assert gm.sheet(gunner)["weapons"][0]["fired"] == 5


def test_helping_takes_the_action_and_adds_a_die(gm, doc, friend, soldier, declare):
    declare([doc, friend], [soldier])
    gm.hold("orders", actor=friend, deed="help", targets=[doc], talent="Sabre")
    assert hits(gm.do("orders", actor=doc, targets=[soldier], dice=[5, 4, 4, 4, 6])) == {(doc, soldier): 3}


def test_markers_are_spent_regained_and_never_played_twice_running(gm, alice, doc, soldier, declare):
    gm.edit(doc, **MANOEUVRE)
    declare([doc], [soldier], manoeuvres=[doc])
    assert alice.refusal("orders", actor=doc, targets=[soldier]) == "409 weapon: A manoeuvre needs the favoured weapon."
    event = gm.do("orders", actor=doc, targets=[soldier], weapon="Sabre", dice=[5, *MISSES[:6]])
    assert (hits(event), alice.place(doc)["vitals"]["markers"]) == ({(doc, soldier): 5}, 1)
    assert (
        alice.refusal("choose_stance", actors=[doc], stance="offensive", manoeuvre=True)
        == "409 manoeuvre: A manoeuvre cannot be used twice running."
    )
    for _round in range(2):
        declare(defensive=[doc, soldier])
    assert alice.place(doc)["vitals"]["markers"] == 2


@pytest.mark.parametrize(
    ("nature", "manoeuvre", "times"),
    [("doctor", {"repeatable": True}, 2), ("human", {"uses": 3, "repeatable": True}, 3), ("human", {}, 4)],
)
def test_position_repeats_and_a_foe_has_its_uses_or_no_limit(gm, doc, soldier, nature, manoeuvre, times):
    gm.edit(doc, nature=nature, favoured_talent="Sabre", manoeuvre={"name": "X", "stance": "defensive", **manoeuvre})
    gm.do("start_fight", fighters=[doc])
    stance = {"actors": [doc], "stance": "defensive", "manoeuvre": True}
    answers = [gm.attempt("skull_and_bones.choose_stance", **stance) for _round in range(4)]
    assert [each.status_code for each in answers[:times]] == [201] * times
    assert [reason(each) for each in answers[times:]] == ["409 manoeuvre: Léonie has no marker left."] * (4 - times)


@pytest.mark.parametrize(("face", "white"), [(4, 3), (5, 5)])
def test_a_caster_rolls_no_defence_and_the_power_comes_last(gm, alice, doc, soldier, declare, face, white):
    gm.edit(doc, powers=[{"name": "Ward", "actions": 2, "animus": 2}])
    declare([doc], [soldier])
    alice.hold("orders", actor=doc, deed="cast", power="Ward")
    assert alice.offers() == []
    declare([soldier])
    gm.do("orders", actor=soldier, targets=[doc], dice=[face, 4, 4])
    assert gm.sheet(doc).items() >= {"white_animus": white, "casting": None}.items()


def test_taking_human_form_costs_a_demon_its_action(gm, doc, demon):
    gm.do("start_fight")
    gm.do("change_form", actor=demon)
    assert gm.refusal("choose_stance", actors=[demon], stance="offensive") == "409 actors: Fiend cannot act this round."


def test_npcs_keep_their_orders_and_take_their_free_activation_by_themselves(gm, alice, doc, friend, soldier):
    gm.edit(soldier, attributes={"active": {"rating": 20, "vice": {"name": "envy", "rating": 4}}})
    gm.do("start_fight")
    gm.hold("orders", actor=soldier, targets=[friend])
    gm.hold("choose_stance", actors=[doc, friend], stance="defensive")
    gm.tap("choose_stance", actors=[soldier], stance="offensive")
    text = gm.events()[-1]["text"]
    assert "Soldier attacks Gaspard" in text
    assert "Soldier activates Envy 4 (free)" in text


def test_five_docteurs_fight_six_foes_in_at_most_four_taps_each(gm, alice):
    def added(key, count):
        return gm.act("table.add_ready_made", ready_made=f"skull_and_bones.{key}", count=count)["result"]["pieces"]

    party, foes = added("sergeant", 5), added("trooper", 6)
    for each in party:
        alice.act("table.take", piece=each)
    gm.do("start_fight")
    gm.tap("choose_stance", actors=foes, stance="offensive")
    taps = dict.fromkeys(party, 0)
    while gm.pieces("skull_and_bones.fight")[0]["data"]["round"] == 1:
        offer = alice.offers()[0]
        taps[offer["piece"]] += 1
        answer = offer["actions"][
            -1 if "costs 1 Animus" in offer["text"] else 0
        ]  # a plain round pays for no activation
        alice.tap(answer["action"].partition(".")[2], **answer["params"])
    assert max(taps.values()) <= 4
    assert set(alice.asked()) <= {"stance"}


@pytest.mark.parametrize("stage", ["stances", "orders", "dice"])
def test_deleting_a_fighter_never_breaks_a_round(gm, alice, doc, soldier, declare, stage):
    gm.do("start_fight")
    if stage != "stances":
        declare([doc, soldier])
        gm.hold("orders", actor=soldier, targets=[doc])
    if stage == "dice":
        gm.hold("orders", actor=doc, targets=[soldier], dice=[1, 1, 5, 4, 4])
    gm.ok("DELETE", f"pieces/{soldier}/")
    assert alice.pages().get(f"/c/{gm.campaign}/").status_code == 200
    assert "Round 2 begins" in gm.do("keep", roll=gm.offers()[0]["roll"])["text"]


def test_a_hidden_fighter_sits_out_and_shows_nowhere(gm, alice, doc, soldier, declare):
    lurker = gm.make("Zzyzx", hidden=True)
    gm.do("start_fight", fighters=[doc, soldier, lurker])
    declare([doc], [soldier])
    seen = json.dumps([alice.pieces(), alice.events(), alice.offers()])
    assert ("Zzyzx" in seen, lurker in seen, alice.asked()) == (False, False, ["orders"])


def test_orders_left_to_habit_attack_after_a_round_spent_on_something_else(gm, alice, declare, doc, soldier):
    declare([doc], [soldier])
    gm.do("orders", actor=doc, deed="other")
    declare([doc], [soldier])
    [offer] = alice.offers()
    assert (doc, soldier) in hits(gm.do("keep", roll=offer["roll"], dice=[6, 6, 4, 4, 4, 4]))


def test_the_target_of_a_power_declares_even_when_their_own_tap_ends_the_round(gm, alice, declare, doc, demon):
    gm.edit(demon, powers=[{"name": "Gaze", "animus": 0, "attribute": "social", "resisted_by": "mental"}])
    declare([doc, demon])
    gm.hold("orders", actor=demon, deed="cast", power="Gaze", targets=[doc])
    alice.hold("orders", actor=doc, deed="other")
    assert "declare" in alice.asked()


def test_a_demon_defends_on_every_round_of_a_long_power(gm, doc, demon, declare):
    gm.edit(demon, powers=[{"name": "Storm", "actions": 3}])
    declare([demon], [doc])
    gm.hold("orders", actor=demon, deed="cast", power="Storm")
    declare([doc])
    assert hits(gm.do("orders", actor=doc, targets=[demon], dice=[6, 4, 5, 4])) == {}


@pytest.mark.parametrize(
    ("nature", "spent", "stance", "used", "after"),
    [
        ("doctor", 0, "offensive", True, 1),
        ("doctor", 2, "offensive", False, 2),
        ("doctor", 2, "defensive", False, 1),
        ("doctor", 0, "defensive", False, 0),
        ("doctor", 2, "unaware", False, 2),
        ("human", 2, "defensive", False, 2),
    ],
)
def test_only_a_docteur_regains_a_marker_and_only_in_the_other_stance(nature, spent, stance, used, after):
    action = {"stance": Stance(stance), "manoeuvre_stance": Stance.OFFENSIVE, "used": used}
    assert markers_spent_after(Nature(nature), spent, Options(), **action) == after
