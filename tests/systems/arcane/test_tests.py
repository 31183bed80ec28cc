"""The standard test, Dream points, fatigue and the GM's bonus."""


def climb(seat, actor, roll, **more):
    return seat.act("arcane.test", actor=actor, characteristic="agility", dice=[roll], **more)


def test_a_test_shows_its_terms_and_its_margin(alice, scout):
    event = alice.act("arcane.test", actor=scout, skill="pistage", modifier=10, dice=[16])
    assert "Perception 40 + Pistage 15 + circumstances 10 = 65. Margin: 49." in event["text"]
    assert (event["result"]["outcome"], event["result"]["margin"]) == ("success", 49)


def test_each_dream_point_buys_a_reroll_and_the_new_roll_stands(gm, alice, scout):
    gm.edit(scout, dream_points=2)
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[10], keep=False)["pending"] == roll
    last = alice.act("arcane.reroll", roll=roll, dice=[90], keep=False)
    assert (last["result"]["outcome"], last["pending"], alice.sheet(scout)["dream_points"]) == ("failure", None, 0)
    assert alice.refusal("arcane.reroll", roll=roll) == "409 This roll is already settled."


def test_a_critical_failure_is_never_rerolled(gm, alice, scout):
    gm.edit(scout, dream_points=3)
    assert climb(alice, scout, 96, keep=False)["pending"] is None
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[99], keep=False)["pending"] is None


def test_nobody_spends_a_dream_point_for_another_or_gives_themselves_one(gm, alice, bob, scout, monk):
    gm.edit(scout, dream_points=1)
    gm.edit(monk, dream_points=1)
    roll = climb(alice, scout, 80, keep=False)["pending"]
    assert bob.refusal("arcane.reroll", roll=roll, actor=monk) == "403 That choice is someone else's."
    assert (
        bob.refusal("table.adjust", piece=monk, field="dream_points", by=1)
        == "403 dream_points: Only the GM can set this."
    )
    assert bob.refusal("arcane.restore_dream") == "403 Only the GM can do this."


def test_only_the_gm_restores_dream_points(gm, scout, monk, guard):
    gm.act("table.start_night")
    assert gm.sheet(scout)["dream_points"] == 0
    gm.act("arcane.restore_dream")
    gm.act("arcane.restore_dream", characters=[monk], points=1)
    assert [gm.sheet(each)["dream_points"] for each in (scout, monk, guard)] == [3, 4, 0]


def test_a_fatigue_cost_is_paid_once_after_the_roll(gm, alice, scout):
    gm.edit(scout, fatigue=1, dream_points=1)
    roll = climb(alice, scout, 80, fatigue=3, keep=False)["pending"]
    assert alice.act("arcane.reroll", roll=roll, dice=[60])["result"]["threshold"] == 60
    assert (alice.sheet(scout)["fatigue"], climb(alice, scout, 60)["result"]["threshold"]) == (-2, 50)


def test_effort_and_rest_are_for_one_or_all_and_a_debt_takes_longer_to_rest_off(gm, scout, monk, guard):
    def fatigue():
        return [gm.sheet(each)["fatigue"] for each in (scout, monk, guard)]

    gm.act("arcane.tire", points=2)
    gm.act("arcane.tire", characters=[scout], points=11)
    assert fatigue() == [-3, 8, 10]
    gm.act("arcane.rest", points=4)
    assert fatigue() == [1, 10, 10]
    gm.act("arcane.rest", characters=[scout])
    assert fatigue() == [10, 10, 10]


def test_a_good_description_is_worth_10_on_the_next_test_alone(gm, alice, scout):
    assert alice.refusal("arcane.praise", target=scout) == "403 Only the GM can do this."
    gm.act("arcane.praise", target=scout)
    assert [climb(alice, scout, 50)["result"]["threshold"] for _test in range(2)] == [70, 60]


def test_asked_for_an_innate_skill_each_rolls_what_they_have(gm, alice, bob, scout, monk):
    alice.act("arcane.learn", actor=scout, skill="climbing", bonus=5)
    assert (
        alice.refusal("arcane.learn", actor=scout, skill="climbing") == "422 skill: This skill is already on the sheet."
    )
    assert "Climbing" in gm.act("table.ask", action="arcane.test", params={"skill": "climbing"})["text"]
    seats = ((alice, scout), (bob, monk))
    rolled = [seat.act("arcane.test", actor=own, skill="climbing")["result"]["threshold"] for seat, own in seats]
    assert (rolled, gm.offers()) == ([65, 15], [])


def test_a_quick_foe_stands_at_one_level(gm):
    foe = gm.sheet(gm.act("arcane.quick_foe", name="Wolf", level=45)["result"]["piece"])
    assert (set(foe["characteristics"].values()), foe["dream_points"]) == ({45}, 0)


def test_the_gm_may_name_the_threshold_outright_which_exhaustion_still_lowers(gm, alice, scout):
    assert alice.act("arcane.test", actor=scout, under=75, dice=[16])["result"]["margin"] == 59
    gm.edit(scout, fatigue=-1)
    assert alice.act("arcane.test", actor=scout, skill="Pistage", under=75)["result"]["threshold"] == 70
