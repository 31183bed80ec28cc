"""The turn order that several systems share, played with Chill's."""


def test_a_fighter_who_is_frozen_by_their_own_roll_does_not_cost_the_next_their_turn(gm, alice):
    first = gm.add("chill.character", "Nadia", owner=alice, attributes={"stamina": 60})
    second = gm.add("chill.character", "Idris", owner=alice)
    gm.act("chill.start_fight")
    assert gm.act("chill.resolve", actor=first, kind="terror", trauma="minor", dice=[90], keep=False)["pending"]
    assert alice.act("chill.next_turn")["result"] == {"round": 1, "current": second}
