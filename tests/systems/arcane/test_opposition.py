def oppose(seat, actor, other, dice, mode="standard", keep=True, **resistance):
    attempt = {"actor": actor, "characteristic": "strength"}
    sides = {"attempt": attempt, "resistance": {"actor": other, **resistance}}
    return seat.act("arcane.opposed", mode=mode, dice=dice, keep=keep, **sides)


def test_only_combat_rolls_the_resistance_to_a_failed_attempt(gm, scout, guard):
    assert oppose(gm, scout, guard, [90], characteristic="strength", fatigue=1)["result"]["resistance"] is None
    assert gm.sheet(guard)["fatigue"] == 10
    assert oppose(gm, scout, guard, [90, 30], "combat", characteristic="strength")["result"]["riposte"]


def test_whoever_resists_chooses_their_own_terms(alice, bob, scout, monk):
    sides = {"attempt": {"actor": scout, "characteristic": "strength"}, "resistance": {"actor": monk, "modifier": -50}}
    assert (
        alice.refusal("arcane.opposed", mode="standard", **sides)
        == "403 resistance: That is for whoever plays Odo to decide."
    )
    roll = oppose(alice, scout, monk, [60], characteristic="mental")["pending"]
    assert alice.refusal("arcane.resist", roll=roll) == "403 That choice is someone else's."
    result = bob.act("arcane.resist", roll=roll, characteristic="agility", modifier=10, dice=[30])["result"]
    assert (result["succeeded"], result["resistance"]["margin"]) == (False, 10)


def test_a_resistance_that_nobody_chooses_is_rolled_on_the_same_characteristic(gm, scout, monk):
    assert oppose(gm, monk, scout, [10, 50])["result"]["resistance"]["threshold"] == 65


def test_either_side_may_spend_a_dream_point_and_answer_the_others(gm, alice, bob, scout, monk):
    gm.edit(scout, dream_points=1)
    gm.edit(monk, dream_points=1)
    roll = oppose(gm, scout, monk, [60, 80], keep=False, characteristic="strength")["pending"]
    alice.act("arcane.keep", roll=roll)
    assert not bob.act("arcane.reroll", roll=roll, dice=[10])["result"]["succeeded"]
    last = alice.act("arcane.reroll", roll=roll, dice=[20])
    assert (last["result"]["succeeded"], last["pending"]) == (True, None)


def test_an_attempt_rerolled_into_a_success_is_then_resisted(gm, scout, guard):
    gm.edit(scout, dream_points=1)
    roll = oppose(gm, scout, guard, [90], keep=False, characteristic="strength")["pending"]
    assert not gm.act("arcane.reroll", roll=roll, dice=[60, 10])["result"]["succeeded"]


def test_a_simplified_resistance_is_under_the_attempts_latest_roll_with_no_modifier(gm, scout, guard):
    gm.edit(scout, dream_points=1)
    gm.edit(guard, fatigue=-4)
    first = oppose(gm, scout, guard, [40, 40], "simplified", keep=False, modifier=50)
    assert (first["result"]["succeeded"], first["result"]["resistance"]["threshold"]) == (False, 40)
    assert gm.act("arcane.reroll", roll=first["pending"], dice=[39])["result"]["succeeded"]


def test_the_gm_adds_either_resistance_to_a_test_already_rolled(gm, alice, scout, monk, guard, buttons):
    test = alice.act("arcane.test", actor=scout, characteristic="strength", dice=[20])
    assert (buttons(gm, test), buttons(alice, test)) == (["Add a resistance"], [])

    def add(mode, other, roll):
        return gm.act("arcane.add_resistance", event=test["seq"], mode=mode, resistance={"actor": other}, dice=[roll])

    assert add("standard", guard, 20)["result"]["succeeded"]
    assert not add("simplified", monk, 20)["result"]["succeeded"]
    assert (
        gm.refusal("arcane.add_resistance", event=test["seq"], resistance={"actor": guard})
        == "409 They have already resisted that test."
    )


def test_a_failed_test_leaves_nothing_to_resist(gm, scout, guard):
    test = gm.act("arcane.test", actor=scout, characteristic="strength", dice=[80])
    assert (
        gm.refusal("arcane.add_resistance", event=test["seq"], resistance={"actor": guard})
        == "409 That test failed: there is nothing to resist."
    )


def test_a_fault_in_either_side_is_put_on_its_field(gm, scout, guard):
    def blamed(attempt, resistance):
        sides = {"attempt": {"actor": scout, **attempt}, "resistance": {"actor": guard, **resistance}}
        return list(gm.attempt("arcane.opposed", mode="standard", **sides).json()["errors"])

    assert blamed({"skill": "Nope"}, {}) == ["attempt.skill"]
    assert blamed({"skill": "Pistage"}, {"skill": "Nope"}) == ["resistance.skill"]
    assert blamed({"skill": "Pistage"}, {"actor": scout}) == ["resistance.actor"]


def test_a_direct_spell_is_resisted_with_mental_and_an_indirect_one_not_at_all(gm, scout, guard):
    gm.edit(guard, characteristics={"mental": 55})
    direct = gm.act("arcane.cast", actor=scout, target=guard, keep_up="Sleep", dice=[20, 20])["result"]
    assert (direct["resistance"]["threshold"], direct["succeeded"], gm.sheet(scout)["spells"]) == (55, False, [])
    assert gm.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20])["result"]["outcome"] == "success"
    assert gm.sheet(scout)["spells"] == [{"name": "Fog"}]
