"""What the sheet and its dialogs put forward."""

import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser


@pytest.fixture
def chosen():
    """What a dialog opens on, by param."""

    def read(seat, action, **preset):
        page = seat.pages().get(f"/c/{seat.campaign}/do/cortex.{action}/", {"preset": json.dumps(preset)}).text
        ticked = re.findall(r'name="p\.(\w+)" value="([^"]*)" checked', page)
        return dict(
            ticked + re.findall(r'<select [^>]*name="p\.(\w+)"(?:(?!</select>).)*?value="([^"]*)" selected', page, re.S)
        )

    return read


def moves(seat, actor):
    groups = seat.ok("POST", "queries/cortex.moves/", {"params": {"actor": actor}})["groups"]
    return {move["action"].removeprefix("cortex.") for group in groups for move in group["moves"]}


def cares(seat, actor):
    page = seat.pages().get(f"/c/{seat.campaign}/sheets/{actor}/").text
    return set(re.findall(r"do/cortex\.(stop_bleeding|resuscitate|wake|treat_shock|painkiller|surgery)/", page))


def test_an_attack_opens_on_the_last_weapon_and_target_until_that_one_falls(gm, alice, chosen, captain, raider):
    other = gm.add("cortex.character", "Bandit")
    alice.act("cortex.attack", actor=captain, target=raider, weapon="Carbine", dice=[1, 1])
    assert chosen(alice, "attack", actor=captain).items() >= {"target": raider, "weapon": "Carbine"}.items()
    gm.edit(raider, unconscious=True)
    assert chosen(alice, "attack", actor=captain)["target"] == other


def test_care_opens_on_the_equipment_last_used(gm, bob, chosen, doctor, captain):
    gm.edit(captain, wounds=6)
    bob.act("cortex.surgery", actor=doctor, target=captain, equipment="ambulance", dice=[2, 2, 2])
    assert chosen(bob, "surgery", actor=doctor, target=captain)["equipment"] == "ambulance"


def test_work_opens_on_the_traits_that_the_gm_named(alice, play, chosen, captain):
    project = play("start_project", name="Wall", attribute="strength", skill="athletics")["piece"]
    opened = chosen(alice, "work", actor=captain, project=project)
    assert (opened["attribute"], opened["skill"]) == ("strength", "Athletics")


def test_only_the_moves_that_the_round_still_allows_are_listed(alice, play, fight, captain):
    assert moves(alice, captain) >= {"aim", "burst", "declare", "feint", "run"}
    play("declare", actor=captain, posture="berserk")
    assert moves(alice, captain) & {"aim", "attack", "feint", "run"} == {"attack", "run"}
    play("run", actor=captain)
    assert moves(alice, captain) == {"walk", "take_cover"}


def test_a_sheet_offers_only_the_care_that_someone_needs_and_its_character_can_give(gm, alice, bob, captain, doctor):
    assert cares(bob, doctor) == set()
    gm.edit(captain, wounds=14)
    assert cares(bob, doctor) == {"stop_bleeding", "painkiller", "surgery"}
    gm.edit(doctor, unconscious=True, shock=1)
    assert cares(alice, captain) == {"wake"}


def test_the_care_offered_for_an_npc_goes_by_its_looks_alone(gm, bob, doctor, raider):
    gm.edit(raider, unconscious=True)
    before = cares(bob, doctor)
    gm.edit(raider, shock=2, wounds=11)
    assert cares(bob, doctor) == before != set()


def test_the_printed_sheet_gives_life_points_and_their_thresholds(alice, captain):
    page = alice.pages().get(f"/c/{alice.campaign}/print/sheet/{captain}/").text
    figures = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", page))
    assert figures.items() >= {"Life points": "14", "Seriously wounded at": "7", "Initiative": "d8 + d6"}.items()


def test_a_request_names_its_skill_in_the_readers_words(gm, alice, captain):
    asked = {"attribute": "alertness", "skill": "animal_handling"}
    gm.act("table.ask", action="cortex.test", params=asked, actors=[captain], keep=False)
    assert "Alertness, Animal Handling" in alice.offers()[0]["text"]


def test_attacking_stands_out_until_no_action_is_left_and_then_passing_the_turn_does(alice, captain, fight, shoot):
    def foremost():
        page = LexborHTMLParser(alice.page(f"sheets/{captain}/"))
        return [button.text() for button in page.css("#cortex-moves .primary")]

    assert foremost() == ["Attack"]
    shoot(dice=[1, 1])
    assert foremost() == ["Next turn"]


def test_adding_a_fighter_opens_on_someone_who_is_not_in_the_fight(gm, chosen, fight):
    latecomer = gm.add("cortex.character", "Zed")
    assert chosen(gm, "join_fight")["actor"] == latecomer


def test_a_parry_opens_on_the_weapon_in_hand(gm, alice, chosen, captain, raider):
    roll = gm.act("cortex.attack", actor=raider, target=captain, dice=[5], keep=False)["pending"]
    assert chosen(alice, "defend", roll=roll, defence="parry")["weapon"] == "Knife"


def test_a_request_for_two_attributes_names_both_and_is_met_by_no_other_roll(gm, alice, captain):
    terms = {"attribute": "agility", "second_attribute": "strength", "difficulty": 11}
    gm.act("table.ask", action="cortex.test", params=terms)
    alice.act("cortex.test", actor=captain, attribute="agility", skill="Guns")
    assert [each["text"] for each in alice.offers()] == [
        "Odile has a roll to make: Agility, Strength (Difficulty: 11)."
    ]


def test_a_real_die_is_named_in_the_readers_language_and_sent_back_as_stored(gm, alice, captain):
    gm.edit(captain, skills=[{"name": "Pistols", "die": "d8"}])
    preset = json.dumps({"actor": captain, "attribute": "agility", "skill": "Pistols"})
    alice.ok("PATCH", f"members/{alice.id}/", {"real_dice": True})
    dialog = alice.pages().post(
        f"/c/{alice.campaign}/do/cortex.test/", {"preset": preset, "dialog": 1}, headers={"Accept-Language": "fr"}
    )
    assert ("<small>Pistolets</small>" in dialog.text, 'name="die" value="Pistols"' in dialog.text) == (True, True)


def test_someone_who_is_down_is_shown_no_action_left(gm, alice, captain, fight):
    assert "1 action left" in alice.page(f"sheets/{captain}/")
    gm.edit(captain, unconscious=True)
    assert "action left" not in alice.page(f"sheets/{captain}/")
