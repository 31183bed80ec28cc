"""What dialogs offer, and what a printed sheet shows."""

import json
import re


def dialog(seat, action, **preset):
    page = seat.pages().get(f"/c/{seat.campaign}/do/arcane.{action}/", {"preset": json.dumps(preset)})
    assert page.status_code == 200
    return page.text


def offered(page, name):
    return re.findall(rf'name="p\.{name}" value="(\w+)"', page)


def test_whoever_rolled_is_offered_neither_as_rescuer_nor_as_resistance(gm, scout, monk, guard):
    test = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[64])["seq"]
    assert offered(dialog(gm, "rescue", event=test), "actor") == [monk, guard]
    assert offered(dialog(gm, "add_resistance", event=test), "resistance.actor") == [guard, monk]


def test_a_resistance_added_from_the_page_waits_for_the_player_who_resists(gm, bob, scout, monk):
    test = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[3])["seq"]
    preset = {"event": test, "mode": "simplified"}
    form = {"preset": json.dumps(preset), "shown": "resistance.actor", "p.resistance.actor": monk}
    gm.pages().post(f"/c/{gm.campaign}/do/arcane.add_resistance/", form)
    assert bob.act("arcane.resist", roll=bob.offers()[0]["roll"], dice=[6])["result"]["succeeded"]


def test_a_starter_skill_that_is_asked_for_is_rolled_under_its_name_on_the_sheet(gm, alice, scout):
    gm.edit(scout, skills=[{"name": "Escalade", "characteristic": "agility", "bonus": 5}])
    assert "Agility 60 + Escalade 5" in dialog(alice, "test", actor=scout, skill="climbing")


def test_a_priests_spell_starts_with_their_gods_reputation(gm, alice, scout):
    gm.edit(scout, patron="the moon", reputations=[{"name": "The Moon", "bonus": 15}])
    assert "Dream Link 30 + The Moon 15" in dialog(alice, "cast", actor=scout)


def test_an_attack_starts_on_the_last_target_and_leaves_out_the_dead(gm, alice, scout, monk, guard, fight):
    wolf, corpse = gm.add("arcane.character", "Wolf"), gm.add("arcane.character", "Corpse", dead=True)
    bystander = gm.add("arcane.character", "Aaron")
    gm.act("arcane.join_fight", actor=wolf)
    alice.act("arcane.attack", actor=scout, target=wolf)
    page = dialog(alice, "attack", actor=scout)
    assert (offered(page, "target"), corpse in page) == ([guard, wolf, monk, bystander], False)
    assert f'value="{wolf}" checked' in page


def test_a_brutal_attack_is_offered_only_where_it_has_a_price_that_can_be_paid(gm, alice, scout, guard):
    def manners():
        return offered(dialog(alice, "attack", actor=scout), "manner")

    assert manners() == []
    gm.act("arcane.start_fight", first=scout)
    assert manners() == ["quick", "standard"]
    alice.act("arcane.act", actor=scout, deed="move")
    assert manners() == []


def test_only_those_outside_the_fight_are_offered_to_join_it(gm, fight):
    latecomers = [gm.add("arcane.character", name) for name in ("Bear", "Wolf")]
    assert offered(dialog(gm, "join_fight"), "actor") == latecomers


def test_paper_gives_each_skills_threshold_when_rested_and_the_dream_points(gm, alice, scout):
    gm.edit(scout, fatigue=-2, dream_points=2, arcanes=[{"name": "Owl", "bonus": 5, "always_on": "perception"}])
    figures = dict(
        re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", alice.pages().get(f"/c/{gm.campaign}/print/sheet/{scout}/").text)
    )
    assert (figures["Pistage"], figures["Épée"], figures["Dream points"]) == ("60", "70", "2")


def test_a_replayed_defence_stays_with_whoever_made_it(gm, scout, guard):
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)["pending"]
    replay = {"preset": json.dumps({"roll": roll, "actor": scout}), "replayed": "[20]"}
    page = gm.pages().get(f"/c/{gm.campaign}/do/arcane.resist/", replay).text
    assert (offered(page, "actor"), "Épée 20" in page) == ([], True)


def test_free_characters_are_targets_only_until_a_player_has_one(gm, alice, guard):
    free = gm.add("arcane.character", "Free", offered=True)
    assert offered(dialog(gm, "cast", actor=guard), "target") == [free]
    taken = gm.add("arcane.character", "Taken", owner=alice)
    assert offered(dialog(gm, "cast", actor=guard), "target") == [taken]


def test_only_a_character_with_a_player_counts_as_the_party_when_targets_are_sorted(gm, guard):
    free, wolf = gm.add("arcane.character", "Ilse", offered=True), gm.add("arcane.character", "Wolf")
    assert offered(dialog(gm, "attack", actor=wolf), "target") == [guard, free]


def test_a_spell_is_among_a_players_moves_only_while_they_have_a_whole_action(alice, scout, fight):
    def moves():
        page = alice.pages().get(f"/c/{alice.campaign}/").text
        return [f"/do/arcane.{action}/" in page for action in ("cast", "attack", "keep_up")]

    seen = [moves()]
    for _half in range(2):
        alice.act("arcane.act", actor=scout, deed="move")
        seen.append(moves())
    assert seen == [[True, True, True], [False, True, True], [False, False, False]]


def test_a_players_form_has_neither_the_gms_threshold_nor_an_npcs_trait(gm, alice, scout, monk, guard):
    def inputs(seat, other):
        page = dialog(seat, "opposed", attempt={"actor": scout}, resistance={"actor": other})
        return [f'name="p.{path}"' in page for path in ("attempt.under", "resistance.characteristic")]

    assert [inputs(alice, guard), inputs(alice, monk), inputs(gm, guard)] == [
        [False, False],
        [False, True],
        [True, True],
    ]


def test_a_dialog_says_beforehand_what_it_costs_and_what_stands_in_the_way(gm, alice, bob, scout, monk, guard, fight):
    assert "This action is Standard (a whole action)." in re.sub("<.*?>", "", dialog(alice, "cast", actor=scout))
    assert "can only react until their turn comes." in dialog(bob, "attack", actor=monk, target=guard)
    alice.act("arcane.act", actor=scout, deed="move")
    assert "has too little of their action left." in dialog(alice, "act", actor=scout, deed="sprint")
    fall = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[64])["seq"]
    page = re.sub("<.*?>", "", dialog(bob, "offer_rescue", actor=monk, event=fall))
    assert ("it takes 64 or more." in page, "It costs half a reaction." in page) == (True, True)


def test_whoever_has_tried_a_rescue_is_not_offered_another(gm, scout, monk, guard):
    wolf, fall = gm.add("arcane.character", "Wolf"), gm.act("arcane.test", actor=scout, under=10, dice=[64])["seq"]
    gm.act("arcane.rescue", actor=monk, event=fall, dice=[20])
    assert offered(dialog(gm, "rescue", event=fall), "actor") == [guard, wolf]
