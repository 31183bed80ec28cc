import pytest

from config.testing.seats import reason
from systems.cortex.options import Options
from systems.cortex.rules.combat.initiative import first_to_act, points_to_overtake

MISS = [1, 1]


@pytest.mark.parametrize(
    ("initiatives", "first"), [({}, []), ({"a": 4, "b": 9}, ["b"]), ({"a": 9, "b": 4, "c": 9}, ["a", "c"])]
)
def test_the_highest_initiative_acts_first_along_with_any_that_ties(initiatives, first):
    assert first_to_act(initiatives) == first


def test_getting_ahead_of_a_rival_takes_a_point_more_than_the_gap():
    assert points_to_overtake(own=4, rival=6, options=Options()) == 3


def test_initiative_is_rolled_once_and_ties_act_together(alice, bob, play, captain, doctor, raider):
    started = play("start_fight", fighters=[captain, doctor, raider], dice=[4, 4, 6, 2, 2, 2])
    assert started["acting"] == [doctor, captain]
    assert alice.act("cortex.next_turn")["result"]["acting"] == [doctor]
    assert alice.refusal("cortex.next_turn") == "403 It is not your turn."
    assert bob.act("cortex.next_turn")["result"]["acting"] == [raider]
    assert play("next_turn", dice=[]) == {"round": 2, "acting": [doctor, captain]}


def test_whoever_falls_in_a_shared_turn_still_acts_in_it_unhindered(gm, alice, play, captain, raider):
    play("start_fight", fighters=[captain, raider], dice=[4, 4, 4, 4])
    gm.edit(captain, wounds=9, unconscious=True)
    shot = {"actor": captain, "target": raider, "weapon": "Pistol"}
    assert alice.act("cortex.attack", dice=MISS, **shot)["result"]["pool"] == ["d8", "d6"]
    assert play("next_turn") == {"round": 2, "acting": [raider]}
    assert alice.refusal("cortex.attack", **shot) == "409 Odile is in no state to act."


def test_the_tracker_remembers_cover_until_the_fight_ends(gm, alice, play, shoot, fight, captain, raider):
    play("take_cover", actor=raider, cover="light")
    assert alice.odds("cortex.attack", actor=captain, target=raider, weapon="Pistol")["hit"] == "11/16"
    assert shoot(dice=MISS)["difficulty"] == 7
    gm.act("table.end_scene")
    assert shoot(dice=MISS)["difficulty"] == 3


def test_a_deleted_fighter_breaks_nothing(gm, alice, play, fight, captain, raider, doctor):
    play("join_fight", actor=doctor, initiative=1)
    alice.act("cortex.attack", actor=captain, target=raider, dice=[5, 5])
    gm.act("table.delete", piece=raider)
    gm.act("table.delete", piece=captain)
    assert gm.offers() == []
    assert play("next_turn") == {"round": 2, "acting": [doctor]}
    play("leave_fight", actor=doctor)
    assert play("next_turn") == {"round": 3, "acting": []}
    assert gm.pages().get(f"/c/{gm.campaign}/").status_code == 200


def test_a_hidden_fighter_leaves_no_trace(gm, alice, play, captain):
    lurker = gm.add("cortex.character", "Zzyzx", hidden=True, wounds=12)
    play("start_fight", fighters=[captain, lurker])
    play("take_cover", actor=lurker, cover="heavy")
    play("grapple", actor=lurker, target=captain, skill_steps=1, dice=[2, 2, 2, 2, 1, 2])
    assert alice.sheet(captain)["held"] is True
    play("attack", actor=captain, target=lurker, dice=MISS)
    gm.act("cortex.next_turn", keep=False)  # its dying test now waits for the GM
    pages = [
        alice.pages().get(f"/c/{gm.campaign}/{path}").text for path in ("", f"sheets/{captain}/", "do/cortex.wake/")
    ]
    seen = str([alice.pieces(), alice.events(), alice.offers(), pages])
    assert "Zzyzx" not in seen
    assert lurker not in seen
    assert [event["pending"] for event in alice.events() if event["pending"]] == []


def test_an_npcs_pool_and_armour_are_the_gms_alone(gm, alice, shoot, stab, captain, raider):
    gm.edit(raider, armour=1)
    stab(dice=MISS)
    shoot(dice=[4, 4])
    theirs, mine = alice.events()[-2:]
    assert "Pool" not in theirs["text"]
    assert "pool" not in theirs["result"]
    assert "armour" not in mine["text"]
    odds = alice.send(
        "POST", "odds/cortex.attack/", {"params": {"actor": captain, "target": raider, "defence": "dodge"}}
    )
    assert reason(odds) == "403 defence: That is for whoever plays Raider to decide."


def test_the_log_gives_initiative_from_the_highest_down(gm, captain, raider):
    text = gm.act("cortex.start_fight", fighters=[captain, raider], dice=[1, 2, 5, 6])["text"]
    assert text.splitlines()[1:3] == ["Raider, initiative 11: 5 6", "Odile, initiative 3: 1 2"]


def test_plot_points_raise_initiative_until_the_turn_is_first_passed(alice, play, has, captain, raider):
    play("start_fight", fighters=[captain, raider], dice=[2, 2, 3, 3])
    assert alice.refusal("cortex.hasten", actor=captain, points=7) == "409 Odile does not have that many plot points."
    assert alice.act("cortex.hasten", actor=captain, points=3)["result"]["acting"] == [captain]
    assert has(captain, plot_points=3)
    play("next_turn")
    assert (
        alice.refusal("cortex.hasten", actor=captain, points=1)
        == "409 Plot points can no longer raise this initiative."
    )


def test_a_higher_initiative_never_takes_a_turn_that_has_begun(alice, play, stab, captain, raider):
    play("start_fight", fighters=[captain, raider], dice=[2, 2, 3, 3])
    stab(dice=MISS)
    assert alice.act("cortex.hasten", actor=captain, points=3)["result"]["acting"] == [raider]


def test_no_point_mends_a_botched_initiative(alice, play, captain, raider):
    play("start_fight", fighters=[captain, raider], dice=[1, 1, 2, 2])
    assert (
        alice.refusal("cortex.hasten", actor=captain, points=3)
        == "409 Plot points can no longer raise this initiative."
    )


def test_the_turn_follows_a_corrected_initiative_and_passes_when_its_fighter_leaves(gm, play, fight, captain, raider):
    assert "Raider's turn" in gm.act("cortex.join_fight", actor=raider, initiative=20)["text"]
    assert "Odile's turn" in gm.act("cortex.leave_fight", actor=raider)["text"]


def test_a_player_cannot_work_out_an_npcs_armour_or_wounds(gm, alice, captain, raider):
    def seen(action, dice, **params):
        event = alice.act(action, actor=captain, weapon="Carbine", dice=dice, keep=False, **params)
        offers = [offer["text"] for offer in alice.offers()]
        gm.act("table.keep_all")
        return offers, [(each["text"], each["result"]) for each in alice.events() if each["seq"] >= event["seq"]]

    def evening(armour):
        gm.edit(raider, armour=armour, stun=0, wounds=1)
        shot = seen("cortex.attack", [2, 2], target=raider)
        return shot, seen("cortex.spread_burst", [2, 1, 1, 1, 1, 1], targets=[raider])

    assert evening(armour=0) == evening(armour=3)
    assert gm.sheet(raider)["wounds"] == 3
