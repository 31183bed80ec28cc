import pytest

FAILS, SUCCEEDS = 71, 45


def loses(gauge, by="-1d6", **more):
    return {"do": "adjust", "field": f"gauges.{gauge}", "by": by, **more}


def trigger(gm, *effects, name="Horror", **data):
    on_a_test = {} if "on" in data else {"actions": ["chill.test"], "outcomes": ["failure", "fiasco"]}
    return gm.add("table.trigger", name, **on_a_test | data, effects=list(effects))


@pytest.fixture
def test(alice, zoe):
    return lambda *dice, **more: alice.act("chill.test", actor=zoe, trait="agility", dice=dice, **more)


@pytest.fixture
def phobias(gm):
    rows = [{"least": 1, "most": 1, "text": "Spiders"}, {"least": 2, "most": 2, "text": "The dark"}]
    return gm.add("table.random_table", "Phobias", sides=2, outcomes=rows)


def test_it_fires_in_the_rolls_own_event_with_dice_that_follow_and_one_undo_takes_back_both(
    gm, zoe, sanity, phobias, test
):
    trigger(gm, loses(sanity), {"do": "draw", "table": phobias}, {"do": "say", "text": "<b>Scream</b>"})
    rolled = test(FAILS, 4, 2)
    assert rolled["text"].splitlines()[-4:] == [
        "Horror (house rule): Zoé · Sanity: 60 → 56 (-1d6: 4)",
        "Horror (house rule): a draw on Phobias.",
        "Phobias, on 2: The dark",
        "Horror (house rule): <b>Scream</b>",
    ]
    assert "&lt;b&gt;Scream" in gm.pages().get(f"/c/{gm.campaign}/").text
    assert gm.sheet(zoe)["gauges"] == {sanity: 56}
    assert gm.undo(rolled).status_code == 201
    assert gm.sheet(zoe)["gauges"] == {sanity: 60}


def test_another_outcome_leaves_it_be_and_the_roll_says_why(gm, zoe, sanity, test):
    trigger(gm, loses(sanity))
    assert test(SUCCEEDS)["why"] == ["Horror, for Zoé: it is for another outcome."]
    assert gm.sheet(zoe)["gauges"] == {sanity: 60}


def test_the_server_throws_the_dice_that_a_script_has_not_typed(gm, zoe, sanity, test):
    trigger(gm, loses(sanity))
    [_d100, d6] = test(FAILS)["dice"]
    assert (d6["typed"], gm.sheet(zoe)["gauges"][sanity]) == (False, 60 - d6["value"])


def test_it_waits_for_the_roll_to_settle_and_follows_what_it_settles_at(gm, alice, zoe, sanity, test):
    trigger(gm, loses(sanity, "-5"))
    waiting = test(56, keep=False)["pending"]
    assert gm.sheet(zoe)["gauges"] == {sanity: 60}
    alice.act("chill.boost", roll=waiting, actor=zoe)
    assert gm.sheet(zoe)["gauges"] == {sanity: 60}
    test(56, keep=False)
    gm.act("table.keep_all")
    assert gm.sheet(zoe)["gauges"] == {sanity: 55}


def test_it_changes_a_sheets_own_number_within_its_bounds_or_a_counter(gm, zoe, test):
    doom = gm.add("table.counter", "Doom")
    weakens = {"do": "adjust", "field": "attributes.agility", "by": "-500"}
    trigger(gm, weakens, {"do": "adjust", "piece": doom, "field": "value", "by": "2"})
    assert "Doom · Value: 0 → 2" in test(FAILS)["text"]
    assert (gm.sheet(zoe)["attributes"]["agility"], gm.sheet(doom)["value"]) == (0, 2)


def test_it_does_an_action_with_the_gms_rights(gm, alice, zoe, test):
    asks = {"action": "chill.test", "params": {"trait": "willpower"}}
    trigger(gm, {"do": "act", "action": "table.ask", "params": asks})
    assert "Horror (house rule): Ask for a roll." in test(FAILS)["text"]
    assert "Zoé has a roll to make" in alice.offers()[0]["text"]


def test_what_it_has_a_hidden_character_say_stays_with_the_gm(gm, test):
    spy = gm.add("chill.character", "Spy", hidden=True)
    trigger(gm, {"do": "act", "action": "table.say", "params": {"text": "Got her", "speaker": spy}})
    assert "Got her" not in test(FAILS)["text"]
    assert "Got her" in gm.events()[-1]["text"]


def test_an_action_that_is_refused_is_skipped_and_the_rest_goes_on(gm, zoe, sanity, test):
    trigger(gm, {"do": "act", "action": "chill.test", "params": {"trait": "juggling"}}, loses(sanity, "-1"))
    assert "skipped" not in test(FAILS)["text"]
    assert "The house rule Horror could not be applied" in gm.events()[-1]["text"]
    assert gm.sheet(zoe)["gauges"] == {sanity: 59}


def test_a_roll_that_rolls_itself_again_stops_and_says_so(gm, alice):
    trigger(gm, {"do": "act", "action": "table.roll", "params": {"expression": "d6"}}, on="roll")
    rolled = alice.act("table.roll", expression="d6", dice=[1, 2])
    assert len(rolled["dice"]) == 2
    assert "House rules set each other off, so Horror stops here" in rolled["text"]


def test_gauges_that_move_each_other_stop_and_say_so(gm, alice, zoe):
    fear, rage = (gm.add("table.gauge", name) for name in ("Fear", "Rage"))
    trigger(gm, loses(rage, "1"), name="Fear feeds rage", on="gauge", gauge=fear)
    trigger(gm, loses(fear, "1"), name="Rage feeds fear", on="gauge", when="Rage > 0")
    moved = alice.act("table.adjust", piece=zoe, field=f"gauges.{fear}", by=1)
    assert gm.sheet(zoe)["gauges"] == {fear: 2, rage: 1}
    assert moved["text"].endswith("House rules set each other off, so Fear feeds rage stops here: it applies once.")
    assert alice.undo(moved).status_code == 403
    assert gm.undo(moved).status_code == 201
    assert gm.sheet(zoe)["gauges"] == {fear: 0, rage: 0}


@pytest.mark.parametrize(("crossing", "fired"), [(True, [False, True, False]), (False, [False, True, True])])
def test_a_gauge_sets_it_off_while_its_condition_holds_or_only_as_it_comes_to(gm, zoe, sanity, crossing, fired):
    trigger(gm, {"do": "say", "text": "Madness"}, on="gauge", when="Sanity < 20", crossing=crossing)
    texts = [gm.act("table.adjust", piece=zoe, field=f"gauges.{sanity}", by=by)["text"] for by in (-30, -15, -5)]
    assert ["Madness" in text for text in texts] == fired
    assert texts[1] == "Zoé · Sanity: 30 → 15\nHorror (house rule): Madness"


@pytest.mark.parametrize(("on", "action"), [("scene_end", "table.end_scene"), ("game_night", "table.start_night")])
def test_a_moment_is_for_everyone_whom_it_changes_and_announces_once(gm, alice, zoe, ghoul, sanity, on, action):
    trigger(gm, loses(sanity, "-2"), {"do": "say", "text": "Night falls"}, on=on)
    assert gm.act(action)["text"].count("Night falls") == 1
    assert (gm.sheet(zoe)["gauges"], gm.sheet(ghoul)["gauges"]) == ({sanity: 58}, {sanity: 28})
    assert "Ghoul" not in alice.events()[-1]["text"]


def test_a_round_is_for_those_who_fight(gm, zoe, ghoul, sanity):
    trigger(gm, loses(sanity, "-Round"), on="round")
    gm.act("chill.start_fight", fighters=[zoe])
    gm.act("chill.next_turn")
    assert (gm.sheet(zoe)["gauges"], gm.sheet(ghoul)["gauges"]) == ({sanity: 57}, {sanity: 30})


@pytest.mark.parametrize("systems", [[game] for game in ("arcane", "chill", "cortex", "homebrew", "skull_and_bones")])
def test_the_first_round_counts_in_every_game(gm, systems):
    trigger(gm, {"do": "say", "text": "The bell tolls."}, on="round")
    fighter = gm.add(f"{systems[0]}.character", "Ana")
    assert gm.act(f"{systems[0]}.start_fight", fighters=[fighter])["text"].count("The bell tolls.") == 1


def test_an_offered_one_waits_for_its_player_and_is_undone_with_its_roll(gm, alice, bob, zoe, sanity, test):
    trigger(gm, loses(sanity), offered=True)
    rolled = test(FAILS)
    [offer] = alice.offers()
    assert (offer["text"], gm.sheet(zoe)["gauges"]) == ("Horror, for Zoé: Sanity −1d6.", {sanity: 60})
    assert bob.refusal("table.apply_rule", roll=offer["roll"]) == "403 That choice is someone else's."
    alice.act("table.apply_rule", roll=offer["roll"], dice=[3])
    assert alice.refusal("table.apply_rule", roll=offer["roll"]) == "409 This roll is already settled."
    assert gm.sheet(zoe)["gauges"] == {sanity: 57}
    gm.ok("POST", f"events/{rolled['seq']}/undo/", {"whole": True})
    assert (gm.sheet(zoe)["gauges"], gm.offers()) == ({sanity: 60}, [])


def test_an_offer_can_be_declined_and_goes_with_its_rule(gm, alice, zoe, sanity, test):
    horror = trigger(gm, loses(sanity), offered=True)
    test(FAILS)
    assert "Horror (house rule) is not applied." in alice.act("table.keep", roll=alice.offers()[0]["roll"])["text"]
    test(FAILS)
    gm.act("table.delete", piece=horror)
    assert (gm.sheet(zoe)["gauges"], gm.offers()) == ({sanity: 60}, [])


def test_a_hidden_one_on_a_hidden_gauge_shows_the_player_the_same_roll_as_none(gm, zoe, phobias, test):
    def seen(event):
        return {key: event[key] for key in ("text", "why", "dice", "changes", "result", "pending")}

    plain = test(FAILS)
    taint = gm.add("table.gauge", "Taint", hidden=True)
    trigger(gm, loses(taint, "d6"), {"do": "draw", "table": phobias}, {"do": "say", "text": "Psst"}, hidden=True)
    assert seen(test(FAILS)) == seen(plain)
    assert gm.sheet(zoe)["gauges"][taint] > 0
    assert "Psst" in gm.events()[-1]["text"]


def test_a_hidden_one_moves_a_gauge_in_sight_without_giving_its_name(gm, sanity, test):
    trigger(gm, loses(sanity, "-3"), hidden=True)
    text = test(FAILS)["text"]
    assert text.endswith("\nZoé · Sanity: 60 → 57")
    assert "Horror" not in text


def test_one_whose_table_is_gone_is_broken_and_stops_no_roll(gm, phobias, test):
    horror = trigger(gm, {"do": "draw", "table": phobias})
    gm.act("table.delete", piece=phobias)
    assert test(FAILS)["result"]["degree"] == "failure"
    assert gm.ok("GET", f"pieces/{horror}/")["warnings"] == ["This does not exist, or no longer does."]


SAYS = {"do": "say", "text": "Boo"}


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({"effects": []}, "effects: Choose at least 1."),
        ({"on": "dawn"}, "on: Choose one of: roll, gauge, round, scene_end, game_night."),
        ({"actions": ["chill.test"], "outcomes": ["triumph"]}, "outcomes: Choose one of: colossal, major"),
        ({"when": "d6 > 3"}, "when: Column 1: No dice can be rolled here."),
        ({"when": "Day = 3"}, "when: Column 1: No trait or gauge is called “Day”."),
        ({"effects": [{"do": "say"}]}, "effects.0.text: This is required."),
        ({"effects": [SAYS, {"do": "draw", "table": "x"}]}, "effects.1.table: This does not exist"),
        ({"effects": [{"do": "adjust", "field": "notes", "by": "1"}]}, "effects.0.field: There is no such number"),
        ({"effects": [{"do": "adjust", "field": "attributes.focus", "by": "Luck"}]}, "effects.0.by: Column 1: No"),
        ({"effects": [{"do": "act", "action": "table.delete"}]}, "effects.0.action: Choose one of: "),
        ({"effects": [{"do": "act", "action": "chill.test"}]}, "effects.0.params.trait: This is required."),
        ({"effects": [SAYS] * 11}, "effects: The list holds at most 10."),
    ],
)
def test_one_that_could_not_work_is_refused(refusal, data, fault):
    assert refusal("trigger", **{"effects": [SAYS]} | data).startswith(f"422 data.{fault}")


def test_it_reads_as_a_sentence_and_its_effects_come_back_as_they_were_given(gm, alice, sanity, phobias):
    effects = [loses(sanity, on="actor"), {"do": "draw", "table": phobias}]
    read = alice.sheet(trigger(gm, *effects))
    assert read["effects"] == effects
    assert read["sentence"] == "When “Test” gives Failure or Fiasco: Sanity −1d6 and draw on Phobias."


@pytest.mark.parametrize(("start", "moves", "fires"), [(25, ("-10", "-7"), True), (18, ("-10", "5"), False)])
def test_two_moves_of_a_gauge_in_one_entry_count_as_one(gm, zoe, sanity, test, start, moves, fires):
    gm.edit(zoe, gauges={sanity: start})
    trigger(gm, {"do": "say", "text": "Snap."}, name="Break", on="gauge", when="Sanity < 20", crossing=True)
    trigger(gm, *(loses(sanity, by) for by in moves))
    text = test(FAILS)["text"]
    assert ("Snap." in text, "set each other off" in text) == (fires, False)


def test_a_counter_that_everyone_sees_does_not_count_the_hidden(gm, zoe):
    doom = gm.add("table.counter", "Doom")
    gm.add("chill.character", "Lurker", hidden=True)
    trigger(gm, {"do": "adjust", "piece": doom, "field": "value", "by": "1"}, on="scene_end", when="Willpower > 0")
    gm.act("table.end_scene")
    assert gm.sheet(doom)["value"] == 1


def test_a_sentence_holds_no_key(gm):
    ask = {"do": "act", "action": "table.ask", "params": {"action": "chill.test", "params": {"trait": "willpower"}}}
    rule = trigger(gm, ask, actions=[], outcomes=["major"])
    assert gm.sheet(rule)["sentence"] == "When any roll gives Major success: Ask for a roll · Test (Trait: Willpower)."
