import pytest

from systems.cortex.options import Options
from systems.cortex.rules.guns import share_loose_burst

MISS = [1, 1]


@pytest.mark.parametrize(("targets", "attacked"), [("a", "aaa"), ("ab", "aba"), ("abc", "abc")])
def test_the_three_attacks_of_a_loose_burst_are_dealt_round_its_targets(targets, attacked):
    assert share_loose_burst(targets, Options()) == list(attacked)


def test_a_burst_is_one_attack_at_plus_two_or_three_at_minus_two(gm, play, has, captain, raider, doctor):
    assert (
        gm.refusal("cortex.burst", actor=captain, target=raider, weapon="Pistol")
        == "409 weapon: That takes an automatic ranged weapon."
    )
    gun = {"actor": captain, "weapon": "Carbine"}
    assert play("burst", target=raider, dice=MISS, **gun)["pool"] == ["d8", "d10"]
    attacks = play("spread_burst", targets=[raider, doctor], dice=[2, 1, 1, 1, 1, 2], **gun)["attacks"]
    assert [(each["pool"], each["hit"]) for each in attacks] == [(["d8", "d2"], hit) for hit in (True, False, True)]
    assert has(raider, wounds=8)


def test_automatic_fire_hits_all_in_the_zone_who_do_not_defend(gm, alice, bob, play, has, captain, raider, doctor):
    alice.act("cortex.autofire", actor=captain, weapon="Carbine", targets=[raider, doctor], dice=[3, 2])
    [offer] = bob.offers()
    assert (
        bob.refusal("cortex.defend", roll=offer["roll"], defence="parry")
        == "409 defence: Anselme cannot meet this attack that way."
    )
    assert bob.act("cortex.defend", roll=offer["roll"], defence="dodge", dice=[6])["result"]["hit"] is False
    play("keep", roll=gm.offers()[0]["roll"])
    assert has(raider, stun=1, wounds=5)
