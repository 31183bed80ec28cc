import pytest


@pytest.fixture
def fighter(gm):
    def add(name, stamina=50, reflexes=50, **data):
        return gm.add("chill.character", name, attributes={"stamina": stamina, "reflexes": reflexes}, **data)

    return add


def tracker(seat):
    [fight] = seat.pieces("chill.fight")
    return fight["data"] | fight["derived"]


def order(seat):
    return [turn["id"] for turn in tracker(seat)["turns"]]


def turns(gm, count):
    return [gm.act("chill.next_turn")["result"]["current"] for _turn in range(count)]


def test_initiative_is_current_stamina_then_reflexes_then_the_gms_order(gm, alice, fighter):
    tired, twin, other_twin = fighter("Tired", 90, stamina_lost=60), fighter("Twin"), fighter("Twin")
    quick = fighter("Quick", reflexes=70)
    gm.act("chill.start_fight", fighters=[tired, other_twin, twin, quick])
    assert order(gm) == order(alice) == [quick, other_twin, twin, tired]
    gm.act("chill.win_ties", actor=twin)
    assert turns(gm, 5) == [other_twin, twin, tired, quick, twin]


def test_a_wound_slows_a_fighter_only_from_the_next_round(gm, fighter):
    first, second, third = fighter("A", 70), fighter("B", 60), fighter("C", 55)
    gm.act("chill.start_fight")
    gm.act("chill.injure", target=second, injury="minor")
    assert turns(gm, 5) == [second, third, first, third, second]


def test_a_player_passes_only_their_own_turn(gm, alice, bob, envoy, thug):
    gm.act("chill.start_fight")
    assert bob.refusal("chill.next_turn") == "403 It is not your turn."
    assert alice.act("chill.next_turn")["result"]["current"] == thug
    assert alice.refusal("chill.next_turn") == "403 It is not your turn."


def test_a_delayed_action_is_taken_ahead_of_whoever_is_next(gm, alice, envoy, fighter):
    second, third = fighter("B", 50), fighter("C", 40)
    gm.act("chill.start_fight")
    assert alice.act("chill.delay", actor=envoy)["result"]["current"] == second
    assert turns(gm, 1) == [third]
    assert alice.act("chill.resume", actor=envoy)["result"]["current"] == envoy
    assert turns(gm, 2) == [third, envoy]


def test_a_delayed_action_gets_a_last_call_and_is_lost_with_the_round(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.delay", actor=envoy)
    assert [gm.act("chill.next_turn")["result"] for _ in "ab"] == [
        {"round": 1, "current": None},
        {"round": 2, "current": envoy},
    ]
    assert alice.sheet(envoy)["round"]["delayed"] is False


@pytest.mark.parametrize(("roll", "acts"), [(50, True), (90, False)])
def test_a_failed_surprise_test_loses_the_first_round(gm, envoy, thug, roll, acts):
    gm.act("chill.surprise", actor=envoy, dice=[roll])
    assert gm.act("chill.start_fight")["result"]["current"] == (envoy if acts else thug)
    assert turns(gm, 1) == [thug if acts else envoy]


def test_a_latecomer_acts_last_and_a_leaver_takes_no_turn_from_anyone(gm, fighter):
    first, second, third = fighter("A", 70), fighter("B", 60), fighter("C", 50)
    gm.act("chill.start_fight")
    late = fighter("Late", 99)
    gm.act("chill.join_fight", actor=late)
    assert turns(gm, 1) == [second]
    gm.act("chill.leave_fight", actor=first)
    assert (tracker(gm)["current"], turns(gm, 3)) == (second, [third, late, late])


def test_the_fight_goes_on_when_fighters_fall_or_are_deleted(gm, fighter):
    first, fallen, last = fighter("A", 70), fighter("B", 60), fighter("C", 50)
    gm.act("chill.start_fight")
    gm.act("chill.injure", target=fallen, injury="lethal")
    gm.act("table.delete", piece=first)
    assert tracker(gm)["current"] == last
    for piece in (fallen, last):
        deletion = gm.act("table.delete", piece=piece)
    assert gm.pages().get(f"/c/{gm.campaign}/").status_code == 200
    assert gm.undo(deletion).status_code == 201
    assert turns(gm, 1) == [last]
    assert any("It is A's turn." in event["text"] for event in gm.events())


def test_a_hidden_fighter_takes_no_turn_and_leaves_no_trace_until_revealed(gm, alice, envoy, thug, fighter):
    lurker = fighter("Zzyzx", 55, hidden=True)
    gm.act("chill.start_fight", fighters=[envoy, thug])
    gm.act("chill.join_fight", actor=lurker)
    assert turns(gm, 2) == [thug, envoy]
    seen = str([alice.pieces(), alice.events()])
    assert ("Zzyzx" in seen, lurker in seen) == (False, False)
    gm.ok("PATCH", f"pieces/{lurker}/", {"hidden": False})
    assert turns(gm, 1) == [lurker]


def test_starting_a_fight_with_someone_hidden_is_still_news_to_the_players(gm, alice, envoy, fighter):
    lurker = fighter("Zzyzx", hidden=True)
    gm.act("chill.start_fight", fighters=[envoy, lurker])
    event = alice.events()[-1]
    assert event["text"].startswith("A fight breaks out.")
    assert lurker not in str(event)


def test_two_taps_on_next_turn_from_one_screen_advance_once(gm, envoy, thug):
    gm.act("chill.start_fight")
    [fight] = gm.pieces("chill.fight")
    seen = {fight["id"]: {"step": fight["data"]["step"]}}
    gm.act("chill.next_turn", expect=seen)
    assert (
        gm.refusal("chill.next_turn", expect=seen) == "412 This has changed since you last saw it, so nothing was done."
    )


def test_the_end_of_the_scene_ends_the_fight(gm, envoy):
    gm.act("chill.start_fight")
    gm.act("chill.react", actor=envoy, dice=[90])
    gm.act("table.end_scene")
    assert (gm.pieces("chill.fight"), gm.sheet(envoy)["round"]["halved"]) == ([], False)


def test_a_critical_injury_bleeds_off_the_tracker_too(gm, fighter):
    wounded = fighter("Wounded", 90, injuries=["critical"])
    gm.act("chill.start_fight", fighters=[fighter("Alone")])
    turns(gm, 1)
    assert gm.sheet(wounded)["stamina_lost"] == 5


def test_freezing_as_the_turn_is_passed_costs_the_next_fighter_nothing(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[90], keep=False)
    assert gm.act("chill.next_turn")["result"] == {"round": 1, "current": thug}


def test_a_fighter_frozen_on_their_turn_cannot_save_it_by_delaying(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[90])
    assert alice.refusal("chill.delay", actor=envoy) == "409 Nadia cannot act this round."


def test_a_leaver_loses_what_held_for_the_round_and_is_not_in_the_next(gm, envoy, thug):
    gm.act("chill.start_fight")
    gm.act("chill.react", actor=envoy, dice=[90])
    gm.act("chill.leave_fight", actor=envoy)
    assert (gm.sheet(envoy)["round"]["halved"], turns(gm, 2)) == (False, [thug, thug])


def test_as_the_scene_ends_the_fight_is_over_before_the_dying_die(gm, thug):
    gm.act("chill.start_fight")
    gm.act("chill.injure", target=thug, injury="critical")
    assert gm.act("table.end_scene")["text"].splitlines()[1:] == [
        "The fight is over.",
        "Thug dies.",
        "The GM archives Thug.",
    ]
