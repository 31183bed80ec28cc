from config.testing.seats import reason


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


def test_the_same_traits_include_a_skill_of_the_tables_own(gm, play, captain, raider):
    for each in (captain, raider):
        gm.edit(each, skills=[{"name": "Dominoes", "die": "d10"}])
    game = {"actor": captain, "target": raider, "attribute": "agility", "skill": "Dominoes"}
    assert play("opposed", dice=[4, 4, 6, 10], **game)["difficulty"] == 16


def test_an_opposed_roll_has_odds_against_the_same_traits(alice, captain, doctor, raider):
    contest = {"actor": captain, "attribute": "strength"}
    assert alice.odds("cortex.opposed", target=doctor, **contest) == {"prevails": "5/9", "loses": "4/9"}
    odds = alice.send("POST", "odds/cortex.opposed/", {"params": {"target": raider, **contest}})
    assert reason(odds) == "403 That depends on a sheet that you cannot see."
