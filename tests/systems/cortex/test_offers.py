"""What offers and dialogs say beforehand, and whose choice each param is."""

import json

import pytest

from config.testing.seats import reason


def odds(seat, action, **params):
    return seat.send("POST", f"odds/cortex.{action}/", {"params": params})


def said(seat, action, **params):
    """What the action's dialog says."""
    return odds(seat, action, **params).json()["text"]


@pytest.fixture
def hold(play, raider):
    """The raider takes hold of someone."""
    return lambda prey: play("grapple", actor=raider, target=prey, defence="none", dice=[5, 6, 6, 1, 2])


@pytest.mark.parametrize(
    ("action", "dice", "prompt"),
    [
        ("grapple", [5], "Raider tries to grapple Odile with 5."),
        ("disarm", [5], "Raider tries to disarm Odile with 5."),
        ("feint", [5], "Odile must beat 5 to see through Raider's feint."),
    ],
)
def test_the_target_is_told_what_kind_of_attack_it_is(gm, alice, captain, raider, action, dice, prompt):
    gm.act(f"cortex.{action}", actor=raider, target=captain, dice=dice, keep=False)
    assert alice.offers()[0]["text"].startswith(prompt)


def test_a_defence_that_cannot_stop_a_grapple_gets_no_button(gm, captain, raider):
    gm.act("cortex.grapple", actor=captain, target=raider, dice=[4, 4], keep=False)
    [offer] = gm.offers()
    assert [each["params"]["defence"] for each in offer["actions"] if "defence" in each["params"]] == ["dodge", "parry"]


def test_an_offer_to_a_medic_names_the_patient_and_the_care(gm, bob, captain, doctor):
    gm.edit(captain, wounds=14)
    bob.act("cortex.stop_bleeding", actor=doctor, target=captain, dice=[4, 4], keep=False)
    assert bob.offers()[0]["text"].startswith("Anselme tries to stop Odile bleeding.")


def test_waking_says_its_chance_or_why_it_cannot_work(gm, bob, captain, doctor):
    gm.edit(captain, unconscious=True)
    assert said(bob, "wake", actor=doctor, target=captain) == "Odile rolls d8+d6 against 7: 69%."
    gm.edit(captain, wounds=7)
    assert said(bob, "wake", actor=doctor, target=captain) == (
        "Odile can roll 6 at best, against 7: this cannot work without their plot points."
    )


@pytest.mark.parametrize("care", ["stop_bleeding", "resuscitate", "painkiller", "wake"])
def test_a_dialog_says_that_care_is_needless(bob, captain, doctor, care):
    assert reason(odds(bob, care, actor=doctor, target=captain)) == "409 That would do nothing for Odile."


@pytest.mark.parametrize("care", ["stop_bleeding", "resuscitate", "painkiller", "wake", "treat_shock", "surgery"])
def test_no_dialog_of_care_tells_an_npcs_wounds(gm, bob, doctor, raider, care):
    def seen(**harm):
        gm.edit(raider, unconscious=True, **harm)
        return odds(bob, care, actor=doctor, target=raider).json()

    assert seen(wounds=0, shock=0) == seen(wounds=15, shock=3)


def test_the_last_hours_test_to_come_round_waits_for_plot_points(gm, alice, has, captain):
    gm.edit(captain, unconscious=True)
    gm.act("cortex.pass_time", hours=2, dice=[1, 2, 3, 2], keep=False)
    [offer] = alice.offers()
    assert offer["text"].startswith("Endurance, to come round · Odile has 5. Failure against 7.")
    alice.act("cortex.boost", roll=offer["roll"], points=2)
    assert has(captain, unconscious=False, plot_points=4)


def test_a_plot_die_can_wake_someone_whose_own_dice_never_would(gm, alice, has, captain):
    gm.edit(captain, unconscious=True, wounds=7)
    gm.act("cortex.pass_time", hours=1, keep=False)
    alice.act("cortex.endure", roll=alice.offers()[0]["roll"], plot_points=2, dice=[2, 2, 3])
    assert has(captain, unconscious=False)


def test_an_attack_can_set_the_trackers_cover_aside(gm, play, fight, stab, captain, raider):
    play("take_cover", actor=captain, cover="medium")
    assert "Medium cover is counted." in said(gm, "attack", actor=raider, target=captain, weapon="Knife")
    assert stab(cover="none", defence="none", dice=[2, 1])["difficulty"] == 3
    assert stab(defence="none", dice=[2, 1])["difficulty"] == 11


def test_an_attack_out_of_turn_is_warned_of_and_allowed(gm, fight, stab, captain, raider):
    attack = {"actor": raider, "target": captain}
    assert "It is not Raider's turn." in said(gm, "attack", **attack)
    assert "turn" not in said(gm, "attack", actor=captain, target=raider)
    asked = gm.send("POST", "actions/cortex.attack/", {"params": attack, "ask": True})
    assert reason(asked) == "409 It is not Raider's turn."
    assert stab(dice=[1, 1])["hit"] is False


@pytest.mark.parametrize("gone", [("table.delete", {}), ("table.edit", {"hidden": True})])
def test_the_turn_falls_to_the_next_fighter_when_its_holder_is_gone(gm, alice, play, captain, raider, gone):
    play("start_fight", fighters=[captain, raider], dice=[1, 2, 5, 6])
    gm.act(gone[0], piece=raider, **gone[1])
    [fight] = alice.pieces("cortex.fight")
    assert [turn["id"] for turn in fight["derived"]["turns"] if turn["acting"]] == [captain]
    assert alice.act("cortex.next_turn")["result"] == {"round": 2, "acting": [captain]}


def test_a_complex_action_needs_something_to_reach(gm, play):
    assert gm.refusal("cortex.start_project", name="Wall", difficulty=0).startswith("422 difficulty: ")
    project = play("start_project", name="Wall")["piece"]
    edited = gm.send("PATCH", f"pieces/{project}/", {"data": {"difficulty": 0}})
    assert reason(edited) == "422 data.difficulty: A complex action needs a difficulty of at least 1."


@pytest.mark.parametrize(("action", "params"), [("take_cover", {"cover": "total"}), ("hasten", {"points": 1})])
def test_the_unconscious_neither_take_cover_nor_act_sooner(gm, alice, fight, captain, action, params):
    gm.edit(captain, unconscious=True)
    assert alice.refusal(f"cortex.{action}", actor=captain, **params) == "409 Odile is in no state to act."


def test_a_burst_offers_only_the_weapons_that_can_fire_one(gm, alice, captain):
    saw = {"name": "Chainsaw", "automatic": True}
    gm.edit(captain, weapons=[*gm.sheet(captain)["weapons"], saw])
    page = alice.pages().get(f"/c/{alice.campaign}/do/cortex.burst/", {"preset": f'{{"actor": "{captain}"}}'}).text
    assert ("Carbine" in page, "Chainsaw" in page) == (True, False)


def test_the_odds_of_automatic_fire_count_cover(alice, captain, raider):
    sweep = {"actor": captain, "targets": [raider], "weapon": "Carbine"}
    assert alice.odds("cortex.autofire", **sweep)["hit"] == "47/48"
    assert alice.odds("cortex.autofire", cover="medium", **sweep)["hit"] == "5/24"


def test_automatic_fire_says_why_it_hits_below_the_difficulty(gm, captain, raider):
    sweep = {"actor": captain, "targets": [raider], "weapon": "Carbine", "skill_steps": -3}
    assert "against Raider, who has neither defence nor cover" in gm.act("cortex.autofire", dice=[2], **sweep)["text"]


def test_a_second_grab_says_that_it_ends_the_first(gm, hold, captain, doctor, raider):
    hold(captain)
    assert "may lose that hold" in said(gm, "grapple", actor=raider, target=captain)
    assert "If the hold is won, Raider lets go of Odile." in said(gm, "grapple", actor=raider, target=doctor)
    hold(doctor)
    assert "Raider lets go of Odile." in gm.events()[-1]["text"]


def test_a_request_holds_its_difficulty_and_steps(gm, alice, captain):
    asked = {"attribute": "agility", "difficulty": 11, "attribute_steps": -1}
    gm.act("table.ask", action="cortex.test", params=asked, actors=[captain], keep=False)
    result = alice.act("cortex.test", actor=captain, attribute="agility")["result"]
    assert (result["difficulty"], result["pool"]) == (11, ["d6"])


def test_a_weapon_follows_its_renamed_speciality(alice, captain, raider):
    pistol = {"name": "Pistol", "skill": "Pistols", "ranged": True}
    alice.edit(captain, skills=[{"name": "Pistols", "die": "d10"}], weapons=[pistol])
    alice.edit(captain, skills=[{"name": "Handguns", "die": "d10"}])
    assert alice.act("cortex.attack", actor=captain, target=raider, weapon="Pistol")["result"]["pool"] == ["d8", "d10"]


def test_a_renamed_weapon_stays_on_the_ground(gm, alice, captain, raider):
    gm.edit(captain, weapons=[{"name": "Knife"}], stance={"dropped": ["Knife"]})
    alice.edit(captain, weapons=[{"name": "Dagger"}])
    refusal = alice.refusal("cortex.attack", actor=captain, target=raider, weapon="Dagger")
    assert refusal == "409 weapon: That weapon is on the ground."


def test_real_dice_boxes_follow_the_pool_and_name_each_trait(gm, alice, captain):
    gm.edit(captain, assets=[{"name": "Sharp", "steps": 2}])
    page = alice.pages()
    page.cookies["real_dice"] = "1"
    sent = {"dialog": 1, "p.actor": captain, "p.attribute": "agility", "p.skill": "Guns", "p.difficulty": 7}
    sent |= {"sides": [8, 6, 2], "die": ["Agility", "Guns", "Plot die"], "face": [7, 5, 1]}
    sent |= {"shown": ["actor", "attribute", "skill", "difficulty", "assets", "plot_points"]}

    def boxes(**changes):
        typed = sent | {f"p.{name}": value for name, value in changes.items()}
        inputs = page.post(f"/c/{alice.campaign}/do/cortex.test/?preview", typed).context["dice"].inputs
        return [(box.label, box.sides, box.text) for box in inputs]

    assert boxes(plot_points=1) == [("Agility", 8, "7"), ("Guns", 6, "5"), ("Plot die", 2, "1")]
    assert [box[:2] for box in boxes(plot_points=0)] == [("Agility", 8), ("Guns", 6)]
    assert boxes(plot_points=0, assets="Sharp")[1:] == [("Guns", 10, "")]


def test_the_victim_of_a_hidden_foe_chooses_a_defence_against_something(gm, alice, captain, raider, stab):
    gm.ok("PATCH", f"pieces/{raider}/", {"hidden": True})
    since = alice.events()[-1]["seq"]
    stab(dice=[3, 2], keep=False)
    [offer] = alice.offers()
    assert offer["text"].startswith("Something attacks Odile with 5.")
    defence = alice.act("cortex.defend", roll=offer["roll"], dice=[8])
    assert "Something: Miss, as it takes 8 to hit Odile." in defence["text"]
    seen = str([offer, alice.events(f"after={since}")])
    assert ("Raider" in seen, raider in seen, gm.offers()) == (False, False, [])


@pytest.mark.parametrize("given", [{"dice": [1, 1]}, {"dice": [3, 2], "secret": True}])
def test_a_hidden_foes_miss_or_secret_attack_asks_the_victim_nothing(gm, alice, raider, stab, given):
    gm.ok("PATCH", f"pieces/{raider}/", {"hidden": True})
    stab(keep=False, **given)
    assert alice.offers() == []


def test_an_answer_that_waits_for_real_dice_is_named_after_its_roll(gm, alice, captain, raider):
    alice.ok("PATCH", f"members/{alice.id}/", {"real_dice": True})
    alice.act("cortex.grapple", actor=captain, target=raider, dice=[8, 6])
    [offer] = gm.offers()
    held = gm.ok("POST", "actions/cortex.keep/", {"params": {"roll": offer["roll"]}, "ask": True})
    assert held["text"] == "Grapple: waiting for Alice to roll."
    assert alice.offers()[0]["text"] == "Grapple: roll d8, d6 for Odile."
    assert [offer["roll"] for offer in gm.offers()] == [held["pending"]]


def test_a_change_to_the_pool_keeps_the_faces_of_the_dice_that_stay(alice, captain):
    page, url = alice.pages(), f"/c/{alice.campaign}/do/cortex.test/"
    page.cookies["real_dice"] = "1"
    roll = {"actor": captain, "attribute": "agility", "skill": "Guns"}
    dice = page.post(url, {"preset": json.dumps(roll)}).context["dice"]
    boxes = {"sides": [8, 6], "die": [box.label for box in dice.inputs], "face": [7, 4], "roller": dice.roller}
    changed = page.post(f"{url}?preview", {"preset": json.dumps(roll | {"skill_steps": 1}), **boxes})
    assert [(box.sides, box.text) for box in changed.context["dice"].inputs] == [(8, "7"), (8, "")]


def test_the_gm_is_asked_before_deleting_a_foe_whose_blow_still_waits(gm, raider, stab):
    stab(dice=[3, 2], keep=False)
    answer = gm.send("POST", "actions/table.delete/", {"params": {"piece": raider}, "ask": True})
    assert reason(answer) == "409 A roll still waits on Odile (Attack). It will have no effect."


def test_nobody_is_said_to_have_a_choice_on_a_roll_that_is_secret_from_them(gm, alice, captain, stab):
    gm.edit(captain, plot_points=0)
    stab(dice=[3, 2], keep=False, secret=True)
    assert gm.send("POST", "actions/table.keep_all/", {"ask": True}).status_code == 201
