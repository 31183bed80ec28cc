def test_assets_and_complications_step_a_die_and_every_step_is_explained(alice, captain):
    alice.edit(captain, assets=[{"name": "Keen"}], complications=[{"name": "Limp", "steps": 1, "die": "attribute"}])
    terms = {"assets": ["keen"], "complications": ["Limp"], "skill_steps": -1, "plot_points": 1}
    event = alice.act("cortex.test", actor=captain, attribute="agility", skill="guns", dice=[3, 4, 2], **terms)
    assert event["text"].splitlines()[2:] == [
        "Pool: Agility d8 → d6 (Limp −1), Guns d6 → d8 (circumstances −1, Keen +2), Plot die d2.",
        "Odile rolls 3 4 2 = 9.",
        "Odile: Success against 7.",
    ]
    assert alice.sheet(captain)["plot_points"] == 5


def test_what_cannot_be_rolled_is_refused(alice, captain):
    test = {"actor": captain, "attribute": "agility"}
    assert (
        alice.refusal("cortex.test", skill="Pilot", **test)
        == "409 Pilot is a complex skill, and Odile has no die in it."
    )
    assert alice.refusal("cortex.test", plot_points=7, **test) == "409 Odile does not have that many plot points."
    assert (
        alice.refusal("cortex.test", skill="Guns", second_attribute="strength", **test)
        == "422 second_attribute: Roll a skill or a second attribute, not both."
    )
    assert alice.refusal("cortex.test", assets=["Lucky"], **test) == "422 assets: There is no “Lucky” on this sheet."


def test_the_gm_says_which_skills_are_complex(gm, play, captain):
    gm.house_rules("cortex", complex_skills=["Covert"])
    assert play("test", actor=captain, attribute="agility", skill="Pilot")["pool"] == ["d8"]
    assert (
        gm.refusal("cortex.test", actor=captain, attribute="agility", skill="covert")
        == "409 Covert is a complex skill, and Odile has no die in it."
    )


def test_calm_conditions_need_no_roll_only_when_the_skill_die_is_above_the_difficulty(gm, play, captain):
    test = {"actor": captain, "attribute": "agility", "skill": "Guns", "routine": True}
    assert play("test", difficulty=5, dice=[], **test)["automatic"] is True
    assert gm.odds("cortex.test", difficulty=5, **test)["success"] == "1"
    assert play("test", difficulty=6, dice=[2, 3], **test)["outcome"] == "failure"


def test_only_the_roller_adds_points_after_the_roll(alice, bob, captain):
    roll = alice.act("cortex.test", actor=captain, attribute="agility", dice=[4], keep=False)["pending"]
    assert bob.refusal("cortex.boost", roll=roll, points=3) == "403 That choice is someone else's."
    event = alice.act("cortex.boost", roll=roll, points=3, keep=False)
    assert (event["result"]["outcome"], event["pending"], alice.sheet(captain)["plot_points"]) == ("success", None, 3)


def test_no_point_mends_a_botch(alice, captain):
    event = alice.act("cortex.test", actor=captain, attribute="agility", difficulty=3, dice=[1], keep=False)
    assert (event["result"]["outcome"], event["pending"]) == ("botch", None)


def test_an_opposed_roll_waits_for_the_opponents_traits_and_a_tie_goes_to_the_actor(alice, bob, captain, doctor):
    contest = {"actor": captain, "target": doctor, "attribute": "strength"}
    assert (
        alice.refusal("cortex.opposed", target_attribute="agility", **contest)
        == "403 target_attribute: That is for whoever plays Anselme to decide."
    )
    roll = alice.act("cortex.opposed", dice=[5], **contest)["pending"]
    answer = {"roll": roll, "attribute": "agility"}
    assert bob.odds("cortex.oppose", **answer) == {"resists": "1/6", "yields": "5/6"}
    assert bob.act("cortex.oppose", dice=[5], **answer)["result"]["outcome"] == "success"


def test_an_opponent_who_names_no_traits_rolls_the_same(play, captain, raider):
    result = play("opposed", actor=captain, target=raider, attribute="agility", skill="Athletics", dice=[4, 4, 6, 4])
    assert (result["difficulty"], result["outcome"]) == (10, "failure")


def test_a_complex_action_adds_totals_up_to_five_times_its_difficulty(gm, alice, play, captain):
    project = play("start_project", name="Hull", difficulty=3)["piece"]
    work = {"actor": captain, "project": project, "attribute": "agility", "skill": "Athletics"}
    progress = [alice.act("cortex.work", dice=dice, **work)["result"]["progress"] for dice in ([6, 6], [1, 1])]
    assert progress == [12, 12]
    assert alice.odds("cortex.work", **work) == {"done": "47/48", "onward": "0", "botch": "1/48"}
    assert alice.act("cortex.work", dice=[1, 2], **work)["result"]["done"] is True
    assert gm.refusal("cortex.work", **work) == "409 Hull is already done."


def test_plot_points_come_from_the_gm_and_each_game_night_up_to_twelve(gm, alice, play, has, captain, raider):
    gm.edit(captain, plot_points=1)
    gm.act("table.start_night")
    assert has(captain, plot_points=7)
    assert has(raider, plot_points=0)
    assert alice.refusal("cortex.award", points=1) == "403 Only the GM can do this."
    play("award", points=9)
    assert has(captain, plot_points=12)


def test_the_gm_accepts_a_story_edit_or_refunds_it(gm, alice, play, has, captain):
    wish = {"actor": captain, "wish": "I know the barman", "points": 4}
    roll = alice.act("cortex.edit_story", **wish)["pending"]
    assert alice.refusal("cortex.keep", roll=roll) == "403 That choice is someone else's."
    assert play("keep", roll=roll) == {"scale": "minor", "accepted": False}
    assert has(captain, plot_points=6)
    roll = alice.act("cortex.edit_story", **wish)["pending"]
    assert "his cousin" in gm.act("cortex.accept_edit", roll=roll, granted="You know his cousin")["text"]
    assert has(captain, plot_points=2)


def test_dice_change_by_steps_and_a_general_skill_above_d6_warns(alice, captain):
    for trait, by in (("strength", 4), ("Covert", 1), ("Athletics", -3), ("Guns", 1)):
        alice.act("cortex.step_die", actor=captain, trait=trait, by=by)
    piece = alice.ok("GET", f"pieces/{captain}/")
    assert piece["data"]["attributes"]["strength"] == "d12+d2"
    assert [row["die"] for row in piece["data"]["skills"]] == ["d8", "d6", "d6", "d2"]
    assert piece["warnings"] == ["Guns is d8: general skills stop at d6."]
    assert alice.refusal("cortex.step_die", actor=captain, trait="agility", by=-4) == "409 This die can go no further."


def test_a_quick_foe_takes_a_name_and_one_die(play, has, captain):
    foe = play("quick_foe", name="Sentry", level="d10")["piece"]
    assert has(foe, life_points=20, plot_points=0)
    assert play("attack", actor=foe, target=captain, weapon="Pistol", dice=[1, 1])["pool"] == ["d10", "d10"]


def test_a_roll_that_the_gm_asks_for_is_met_only_by_that_skill(gm, alice, captain):
    asked = {"attribute": "agility", "skill": "Guns", "difficulty": 11}
    gm.act("table.ask", action="cortex.test", params=asked, actors=[captain], keep=False)
    alice.act("cortex.test", actor=captain, attribute="agility", skill="Athletics")
    assert len(alice.offers()) == 1
    alice.act("cortex.test", actor=captain, **asked)
    assert alice.offers() == []


def test_the_same_traits_include_a_skill_of_the_tables_own(gm, play, captain, raider):
    for each in (captain, raider):
        gm.edit(each, skills=[{"name": "Dominoes", "die": "d10"}])
    game = {"actor": captain, "target": raider, "attribute": "agility", "skill": "Dominoes"}
    assert play("opposed", dice=[4, 4, 6, 10], **game)["difficulty"] == 16


def test_a_roll_of_a_complex_action_waits_only_if_points_would_finish_it(alice, play, captain):
    project = play("start_project", name="Hull", difficulty=3)["piece"]
    work = {"actor": captain, "project": project, "attribute": "agility", "keep": False}
    assert alice.act("cortex.work", dice=[4], **work)["pending"] is None
    roll = alice.act("cortex.work", dice=[8], **work)["pending"]
    assert alice.act("cortex.boost", roll=roll, points=3)["result"]["done"] is True


def test_an_opposed_roll_has_odds_against_the_same_traits(alice, captain, doctor, raider):
    contest = {"actor": captain, "attribute": "strength"}
    assert alice.odds("cortex.opposed", target=doctor, **contest) == {"prevails": "5/9", "loses": "4/9"}
    assert alice.send("POST", "odds/cortex.opposed/", {"params": {"target": raider, **contest}}).status_code == 403


def test_a_quick_foe_carries_the_weapons_asked_for(gm, play):
    foe = play("quick_foe", name="Bouncer", weapons=["baton"])["piece"]
    assert [(each["die"], each["damage_type"]) for each in gm.sheet(foe)["weapons"]] == [("d2", "stun")]
