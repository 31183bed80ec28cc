"""What waits on a character lands before anything else befalls them. The captain has 14 life points."""

from functools import partial

import pytest

from campaigns.models import Member
from config.testing.seats import reason


@pytest.fixture
def wound(gm):
    """Lethal damage that waits for its victim's player. Gives the waiting roll."""

    def deal(victim, amount):
        return gm.act("cortex.damage", target=victim, amount=amount, damage_type="lethal", keep=False)["pending"]

    return deal


@pytest.fixture
def dying_test(gm, captain):
    """Her d4 + d2 against 3, which she has yet to roll."""
    gm.edit(captain, wounds=14)
    return gm.act("cortex.pass_round", keep=False)["pending"]


@pytest.fixture
def failed_test(gm, alice, captain):
    """She has 4 against 7, and the points to mend it."""
    gm.edit(captain, wounds=14, peril={"dying": 3})
    roll = gm.act("cortex.pass_round", keep=False)["pending"]
    return alice.act("cortex.endure", roll=roll, dice=[2, 2], keep=False)["pending"]


@pytest.fixture
def server_rolls(monkeypatch):
    """Makes every die of the server's show this face, or its highest."""
    return lambda face: monkeypatch.setattr("campaigns.engine.service.throw_die", partial(min, face))


def asking(seat, action, **params):
    return reason(seat.send("POST", f"actions/{action}/", {"params": params, "ask": True}))


def test_wounds_land_before_their_victim_shoots(alice, wound, captain, raider):
    wound(captain, 9)
    shot = alice.act("cortex.attack", actor=captain, target=raider, weapon="Pistol")
    assert (shot["result"]["pool"], alice.sheet(captain)["wounds"]) == (["d4", "d6"], 9)


@pytest.mark.parametrize("action", ["cortex.end_fight", "cortex.next_turn", "table.end_scene", "table.start_night"])
def test_wounds_land_before_play_moves_on(gm, has, fight, wound, captain, action):
    wound(captain, 9)
    gm.act(action, keep=False)
    assert has(captain, wounds=9)


def test_wounds_land_before_the_days_that_heal_them(gm, wound, captain):
    wound(captain, 1)
    gm.act("cortex.pass_time", days=14, keep=False)
    assert (gm.offers(), gm.sheet(captain)["wounds"]) == ([], 0)


def test_keep_all_lands_every_players_damage(gm, wound, captain, doctor):
    wound(captain, 3)
    wound(doctor, 2)
    gm.act("table.keep_all", keep=False)
    assert [gm.sheet(each)["wounds"] for each in (captain, doctor)] == [3, 2]


@pytest.mark.parametrize(
    ("action", "given"),
    [("attack", {"dice": [6]}), ("grapple", {"dice": [6]}), ("feint", {}), ("opposed", {"attribute": "agility"})],
)
def test_keep_all_gives_the_plainest_answer_to_a_roll_against_a_player(gm, captain, raider, action, given):
    gm.act(f"cortex.{action}", actor=raider, target=captain, keep=False, **given)
    assert gm.offers() != []
    gm.act("table.keep_all", keep=False)
    assert gm.offers() == []


def test_a_second_hit_is_forecast_on_top_of_the_first(alice, wound, captain):
    wound(captain, 4)
    wound(captain, 4)
    [offer] = alice.offers()
    assert offer["text"].startswith("Odile is about to take 4 wounds, and would then be: Seriously wounded")


def test_each_blow_of_a_loose_burst_lands_whole_before_the_next(gm, bob, captain, doctor):
    gm.edit(captain, plot_points=0)
    gm.act("cortex.spread_burst", actor=captain, targets=[doctor], weapon="Carbine", dice=[2, 1] * 3, keep=False)
    prompts = []
    for _blow in range(3):
        [offer] = bob.offers()
        prompts.append(offer["text"].splitlines()[0].rpartition(": ")[2])
        bob.act("cortex.keep", roll=offer["roll"], keep=False)
    assert prompts == ["Hurt", "Seriously wounded", "Dying"]


def test_an_npc_is_wounded_by_each_attack_of_a_loose_burst_as_it_is_kept(gm, alice, captain, raider):
    alice.act("cortex.spread_burst", actor=captain, targets=[raider], weapon="Carbine", dice=[2, 1] * 3, keep=False)
    alice.act("cortex.keep", roll=alice.offers()[0]["roll"], keep=False)
    assert gm.sheet(raider)["wounds"] == 4


def test_a_medic_cannot_erase_a_failed_dying_test(alice, bob, has, failed_test, captain, doctor):
    assert (
        bob.refusal("cortex.stop_bleeding", actor=doctor, target=captain, dice=[6, 6])
        == "409 It is too late for that: Odile is dead, or has failed a dying test."
    )
    alice.act("cortex.keep", roll=failed_test)
    assert has(captain, dead=True)


def test_a_dying_test_is_rolled_before_the_medics(bob, has, dying_test, server_rolls, captain, doctor):
    server_rolls(2)
    bob.act("cortex.stop_bleeding", actor=doctor, target=captain, dice=[6, 6])
    assert "Odile: Success against 3." in bob.events()[-2]["text"]
    assert has(captain, stabilised=True)


def test_a_medic_cannot_try_again_until_the_dying_test_passes(bob, has, dying_test, server_rolls, captain, doctor):
    server_rolls(1)
    event = bob.act("cortex.stop_bleeding", actor=doctor, target=captain, dice=[6, 6])
    assert event["text"] == "Stop the bleeding: play has moved on, and this can no longer be done."
    assert has(captain, dead=True)


def test_an_action_that_was_never_allowed_rolls_nobodys_test(alice, dying_test, server_rolls, captain):
    server_rolls(12)
    assert alice.refusal("cortex.second_wind", actor=captain) == "409 Odile has no stun to recover."


def test_each_dying_test_is_rolled_in_its_round(gm, has, dying_test, server_rolls, captain):
    server_rolls(12)
    gm.act("cortex.pass_round", keep=False)
    assert "Odile: Success against 3." in gm.events()[-2]["text"]
    gm.act("cortex.pass_round", keep=False)
    assert has(captain, dead=True, peril={"knockout": 0, "dying": 7, "fatal": 7})


def test_the_pages_name_who_will_die_before_a_failed_test_stands(gm, alice, failed_test):
    assert asking(alice, "cortex.keep", roll=failed_test) == "409 Odile will die."
    assert asking(gm, "cortex.pass_round") == (
        "409 Alice still has a choice to make (Endurance test · Odile). Odile will die."
    )


def test_the_pages_name_who_will_die_of_damage_that_waits(alice, wound, captain):
    assert asking(alice, "cortex.keep", roll=wound(captain, 28)) == "409 Odile will die."


def test_no_question_gives_away_a_test_that_is_yet_to_be_rolled(gm, dying_test, server_rolls):
    server_rolls(1)
    assert asking(gm, "cortex.pass_round") == "409 Alice still has a choice to make (Endurance test · Odile)."


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        ({"stabilised": True}, "403 stabilised: Only the GM can set this."),
        ({"wounds": 13}, "403 While a roll waits on Odile, only the GM can change that."),
    ],
)
def test_a_player_cannot_edit_a_failed_dying_test_away(alice, failed_test, captain, edit, refusal):
    assert reason(alice.send("PATCH", f"pieces/{captain}/", {"data": edit})) == refusal


def test_points_awarded_in_time_can_still_be_spent(gm, alice, has, failed_test, captain):
    gm.act("cortex.award", characters=[captain], keep=False)
    alice.act("cortex.boost", roll=failed_test, points=7)
    assert has(captain, dead=False, plot_points=0)


def test_damage_lands_once_the_last_point_is_spent_elsewhere(alice, wound, captain):
    wound(captain, 3)
    alice.act("cortex.edit_story", actor=captain, wish="A friend drops by", points=6, keep=False)
    assert (alice.offers(), alice.sheet(captain)["wounds"]) == ([], 3)


def test_a_feint_lands_before_the_attack_that_follows(gm, alice, server_rolls, captain, raider):
    server_rolls(2)
    alice.act("cortex.feint", actor=captain, target=raider, dice=[6, 6], keep=False)
    alice.act("cortex.attack", actor=captain, target=raider, weapon="Knife", dice=[2, 1])
    assert gm.sheet(raider)["wounds"] == 2


def test_a_roll_on_a_complex_action_counts_before_the_next(gm, alice, bob, play, captain, doctor):
    work = {"project": play("start_project", name="Wall", difficulty=2)["piece"], "attribute": "strength"}
    alice.act("cortex.work", actor=captain, dice=[5], keep=False, **work)
    assert bob.act("cortex.work", actor=doctor, dice=[5], keep=False, **work)["result"]["done"] is True


def test_a_struggle_ends_when_the_holder_lets_go(gm, alice, play, has, captain, raider):
    play("grapple", actor=raider, target=captain, defence="none", dice=[5, 6, 6, 1, 2])
    alice.act("cortex.break_free", actor=captain, dice=[1, 2], keep=False)
    play("release", target=captain)
    assert (gm.offers(), gm.sheet(captain)["held"]) == ([], False)


def test_leaving_ones_dice_to_the_server_holds_for_all_the_days_that_pass(gm, alice, server_rolls, captain):
    server_rolls(2)
    gm.edit(captain, unconscious=True, plot_points=0)
    Member.objects.filter(key=alice.id).update(real_dice=True)
    held = gm.ok("POST", "actions/cortex.pass_time/", {"params": {"hours": 5}, "ask": True})["pending"]
    event = alice.ok("POST", "actions/table.keep/", {"params": {"roll": held}, "ask": True})
    assert (event["action"], len(event["dice"])) == ("cortex.pass_time", 10)
