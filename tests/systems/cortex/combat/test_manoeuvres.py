MISS = [1, 1]


def test_disarming_costs_two_steps_or_four_from_afar_and_calls_for_a_grip_of_eleven(gm, play, has, captain, raider):
    disarm = {"actor": captain, "target": raider}
    assert play("disarm", weapon="Pistol", dice=[5, 5, 6], **disarm)["pool"] == ["d8"]
    assert gm.sheet(raider)["stance"]["dropped"] == []
    assert play("disarm", weapon="Knife", dice=[5, 2, 5, 5], **disarm)["pool"] == ["d8", "d2"]
    assert has(raider, stun=0, wounds=0)
    stab = {"actor": raider, "target": captain, "weapon": "Knife"}
    assert gm.refusal("cortex.attack", **stab) == "409 weapon: That weapon is on the ground."
    play("pick_up", actor=raider)
    assert play("attack", dice=MISS, **stab)["hit"] is False


def test_a_feint_denies_a_defence_against_the_next_attack_only(gm, play, captain, raider):
    pair = {"actor": captain, "target": raider}
    assert gm.refusal("cortex.feint", weapon="Pistol", **pair) == "422 weapon: Odile holds no such melee weapon."
    assert play("feint", dice=[3, 3, 5], **pair)["outcome"] == "success"
    assert (
        gm.refusal("cortex.attack", defence="innate", **pair) == "409 defence: Raider cannot meet this attack that way."
    )
    play("attack", dice=MISS, **pair)
    assert play("attack", defence="innate", dice=[*MISS, 5], **pair)["difficulty"] == 5


def test_a_grapple_takes_a_hit_then_agility_and_strength_and_leaves_an_easy_target(gm, play, has, captain, raider):
    pair = {"actor": captain, "target": raider}
    play("grapple", dice=[4, 4, 2, 2, 3, 3], **pair)
    assert has(raider, held=False, stun=0)
    play("grapple", dice=[4, 4, 5, 5, 3, 3], **pair)
    assert (
        gm.refusal("cortex.attack", defence="dodge", **pair) == "409 defence: Raider cannot meet this attack that way."
    )
    assert gm.refusal("cortex.run", actor=raider) == "409 Raider is held, and must break free first."
    play("break_free", actor=raider, dice=[2, 2, 3, 3])
    assert has(raider, held=True)
    play("break_free", actor=raider, dice=[6, 6, 3, 3])
    assert has(raider, held=False)


def test_only_the_holder_lets_go(alice, bob, play, has, captain, raider):
    play("grapple", actor=captain, target=raider, dice=[4, 4, 5, 5, 3, 3])
    assert bob.refusal("cortex.release", target=raider) == "403 That choice is someone else's."
    alice.act("cortex.release", target=raider)
    assert has(raider, held=False)


def test_a_thrown_object_takes_the_gms_penalty_off_athletics(play, captain, raider):
    result = play("throw", actor=captain, target=raider, penalty=1, die="d4", damage_type="stun", dice=[2, 1])
    assert (result["pool"], result["stun"]) == (["d8", "d4"], 2)


def test_a_hold_ends_for_good_when_the_holder_falls(gm, play, has, captain, raider):
    play("grapple", actor=captain, target=raider, dice=[4, 4, 5, 5, 3, 3])
    play("damage", target=captain, amount=15, damage_type="stun", dice=[2, 2])
    gm.edit(captain, unconscious=False)
    assert has(raider, held=False)
