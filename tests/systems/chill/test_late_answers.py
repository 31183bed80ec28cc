"""What waits on a character lands before anything else acts on them."""

import pytest

MOTIVATED = {"motivation": {"text": "For my sister"}}


def test_an_undone_hit_stays_undone_when_the_attacker_rolls_again(gm, alice, pool, envoy, thug):
    roll = alice.act("chill.attack", actor=envoy, target=thug, injury="minor", dice=[34], keep=False)["pending"]
    gm.undo(alice.act("chill.keep", roll=roll))
    alice.act("chill.test", actor=envoy, trait="focus", dice=[90])
    assert (gm.sheet(thug)["injuries"], gm.offers()) == ([], [])


def test_a_blow_that_a_delaying_defender_has_not_answered_lands_before_the_new_order(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.delay", actor=envoy)
    gm.act("chill.next_turn")
    gm.act("chill.attack", actor=thug, target=envoy, injury="minor", dice=[2], keep=False)
    assert gm.act("chill.next_turn", keep=False)["result"] == {"round": 2, "current": thug}
    assert (gm.sheet(envoy)["injuries"], gm.offers()) == (["serious"], [])


def test_passing_the_turn_asks_before_it_ends_the_choice_of_buying_a_trauma_down(gm, alice, bob, envoy, friend, asks):
    gm.edit(friend, attributes={"stamina": 90})
    gm.act("chill.start_fight")
    alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[90], keep=False)
    assert asks(bob, "chill.next_turn") == ["Alice still has a choice to make (Resolve test · Nadia)."]
    bob.act("chill.next_turn")
    assert bob.events()[-2]["text"].startswith("Bob moves on, and Nadia's choice lapses.")


@pytest.mark.parametrize(("test", "roll", "state"), [("chill.react", 50, "ready"), ("chill.surprise", 60, "frozen")])
def test_a_test_of_reflexes_lands_before_its_roller_is_attacked(gm, alice, pool, envoy, thug, test, roll, state):
    gm.act("chill.start_fight")
    assert alice.act(test, actor=envoy, modifier=40 * (state == "ready"), dice=[roll], keep=False)["pending"]
    gm.act("chill.attack", actor=thug, target=envoy, dice=[90])
    assert gm.sheet(envoy)["round"][state] is True


def test_first_aid_lands_before_a_new_wound_which_it_does_not_close(gm, alice, pool, envoy, friend):
    gm.edit(envoy, injuries=["major"])
    gm.act("chill.first_aid", actor=friend, target=envoy, dice=[30], keep=False)
    gm.act("chill.injure", target=envoy, injury="critical", keep=False)
    assert (gm.offers(), gm.events()[-2]["text"].splitlines()[-1]) == ([], "Nadia is still bleeding.")


def test_what_does_not_act_on_a_character_leaves_their_roll_waiting(gm, alice, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    gm.act("chill.start_fight")
    roll = alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[90], keep=False)["pending"]
    gm.act("chill.win_ties", actor=envoy)
    gm.act("chill.invite_trouble", actor=envoy)
    assert [offer["roll"] for offer in alice.offers()] == [roll]


def test_an_offer_of_trouble_ends_with_its_game_night(gm, alice, envoy):
    alice.edit(envoy, **MOTIVATED)
    alice.act("chill.invite_trouble", actor=envoy)
    gm.act("table.start_night")
    assert gm.offers() == []


def test_a_roll_settles_once_its_last_token_is_spent_elsewhere(alice, bob, pool, envoy, friend):
    pool(1, 3)
    alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[90], keep=False)
    bob.act("chill.sense", actor=friend)
    assert (alice.offers(), alice.sheet(envoy)["traumas"]) == ([], ["minor"])
