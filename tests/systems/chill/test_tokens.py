import pytest

from systems.chill.options import Options
from systems.chill.rules.tokens import boosts_needed

MOTIVATED = {"motivation": {"text": "For my sister"}, "history": [{"text": "The well"}, {"text": "The attic"}]}


def near_miss(seat, actor, **given):
    """55 against 50 focus: a fiasco, which +10 makes colossal."""
    return seat.act("chill.test", actor=actor, trait="focus", dice=[55], keep=False, **given)


@pytest.mark.parametrize(
    ("who", "roll", "after"), [("envoy", 11, (3, 1)), ("envoy", 99, (1, 3)), ("thug", 11, (1, 3)), ("thug", 99, (3, 1))]
)
def test_a_colossal_wins_ones_side_a_token_and_a_fiasco_loses_one(gm, pool, request, who, roll, after):
    gm.act("chill.test", actor=request.getfixturevalue(who), trait="agility", dice=[roll])
    assert pool() == after


def test_with_no_token_to_turn_nothing_happens(gm, pool, envoy):
    pool(0, 4)
    gm.act("chill.test", actor=envoy, trait="agility", dice=[99])
    assert pool() == (0, 4)


def test_a_token_adds_ten_before_the_roll_and_that_is_the_one_boost(alice, pool, envoy):
    event = alice.act("chill.test", actor=envoy, trait="focus", boost="token", dice=[65], keep=False)
    assert (event["result"]["target_number"], event["pending"], pool()) == (60, None, (1, 3))


def test_a_token_adds_ten_after_the_roll_and_only_the_settled_degree_turns_another(alice, pool, envoy):
    roll = near_miss(alice, envoy)["pending"]
    assert pool() == (2, 2)
    assert [answer["label"] for answer in alice.offers()[0]["actions"]] == [
        "Turn a token: Fiasco → Colossal success",
        "Keep",
    ]
    event = alice.act("chill.boost", roll=roll, keep=False)
    assert (event["result"]["degree"], event["pending"], pool()) == ("colossal", None, (2, 2))


def test_an_npc_is_boosted_with_a_dark_token(gm, pool, thug):
    roll = gm.act("chill.test", actor=thug, trait="agility", dice=[65], keep=False)["pending"]
    assert gm.act("chill.boost", roll=roll)["result"]["degree"] == "minor"
    assert pool() == (3, 1)


@pytest.mark.parametrize(("tokens", "roll"), [((2, 2), 90), ((0, 4), 55)])
def test_a_roll_that_no_boost_could_change_settles_at_once(alice, pool, envoy, tokens, roll):
    pool(*tokens)
    assert alice.act("chill.test", actor=envoy, trait="focus", dice=[roll], keep=False)["pending"] is None


def test_a_house_rule_allows_several_boosts(gm, alice, pool, envoy):
    gm.house_rules("chill", boosts_per_test=2)
    roll = alice.act("chill.test", actor=envoy, trait="focus", dice=[68], keep=False)["pending"]
    assert alice.act("chill.boost", roll=roll, keep=False)["result"]["degree"] == "failure"
    assert alice.act("chill.boost", roll=roll, keep=False)["result"]["degree"] == "minor"
    assert pool() == (0, 4)


def test_the_motivation_box_stands_in_for_a_token_once_a_game_night(gm, alice, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    boosted = {"actor": envoy, "trait": "focus", "boost": "motivation"}
    alice.act("chill.test", dice=[90], **boosted)
    assert pool() == (2, 2)
    assert alice.refusal("chill.test", **boosted) == "409 There is no motivation box to tick."
    gm.act("table.start_night")
    assert alice.act("chill.test", **boosted)["result"]["target_number"] == 60


def test_a_blank_motivation_has_no_box(alice, envoy):
    assert (
        alice.refusal("chill.test", actor=envoy, trait="focus", boost="motivation")
        == "409 There is no motivation box to tick."
    )


def test_a_history_box_stands_in_for_a_token_once_and_for_ever(gm, alice, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    pool(0, 4)
    event = alice.act("chill.boost", roll=near_miss(alice, envoy)["pending"], pay="history:1")
    assert "Nadia draws on their history: The attic." in event["text"]
    gm.act("table.start_night")
    assert [memory["used_by_player"] for memory in alice.sheet(envoy)["history"]] == [False, True]
    assert alice.refusal("chill.sense", actor=envoy, pay="history:1") == "409 There is no history box to tick."


def test_the_gm_has_a_box_of_their_own_on_each_history_entry(gm, alice, pool, envoy, thug):
    alice.edit(envoy, **MOTIVATED)
    gm.act("chill.setback", text="The lights fail", pay=f"history:0:{envoy}")
    gm.act("chill.test", actor=thug, trait="agility", boost="history", dice=[90])
    assert [(each["used_by_gm"], each["used_by_player"]) for each in gm.sheet(envoy)["history"]] == [(True, False)] * 2
    assert pool() == (2, 2)
    assert gm.refusal("chill.setback", pay="history") == "409 There is no history box to tick."


def test_a_player_cannot_tick_another_envoys_box(gm, alice, bob, envoy):
    alice.edit(envoy, **MOTIVATED)
    other = gm.add("chill.character", "Idris", owner=bob, **MOTIVATED)
    assert alice.refusal("chill.sense", actor=envoy, pay=f"history:0:{other}") == "409 There is no history box to tick."


def test_trouble_from_a_motivation_turns_a_dark_token_once_the_gm_agrees(gm, alice, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    offer = alice.act("chill.invite_trouble", actor=envoy)["pending"]
    assert pool() == (2, 2)
    assert alice.refusal("chill.grant_trouble", roll=offer) == "403 Only the GM can do this."
    gm.act("chill.grant_trouble", roll=offer)
    assert (pool(), alice.sheet(envoy)["motivation"]["troubled"]) == ((3, 1), True)
    assert alice.refusal("chill.invite_trouble", actor=envoy) == "409 There is no motivation box to tick."


def test_the_gm_may_turn_trouble_down(gm, alice, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    gm.act("chill.keep", roll=alice.act("chill.invite_trouble", actor=envoy)["pending"])
    assert (pool(), alice.sheet(envoy)["motivation"]["troubled"]) == ((2, 2), False)


def test_a_setback_is_the_gms_and_costs_a_dark_token(gm, alice, pool):
    assert alice.refusal("chill.setback") == "403 Only the GM can do this."
    pool(3, 1)
    assert "A setback: No signal" in gm.act("chill.setback", text="No signal")["text"]
    assert pool() == (4, 0)
    assert gm.refusal("chill.setback") == "409 No dark token is left."


def test_only_the_gm_sets_the_pool_and_there_is_only_one(gm, alice):
    [tokens] = alice.pieces("chill.tokens")
    assert (
        alice.refusal("table.adjust", piece=tokens["id"], field="light", by=1)
        == "403 piece: That is for whoever plays Tokens to decide."
    )
    assert gm.refusal("table.create", kind="chill.tokens", name="More") == "409 A campaign has only one of these."
    assert gm.refusal("table.delete", piece=tokens["id"]) == "409 This belongs to the whole table."


def test_the_gm_may_turn_a_token_by_hand(gm, alice, pool):
    assert alice.refusal("chill.turn_token", side="dark") == "403 Only the GM can do this."
    pool(3, 1)
    gm.act("chill.turn_token", side="dark")
    assert pool() == (4, 0)
    assert gm.refusal("chill.turn_token", side="dark") == "409 No dark token is left."


def test_trouble_lasts_for_the_scene_and_its_box_for_the_night(gm, alice, envoy):
    def state():
        return alice.sheet(envoy)["in_trouble"], alice.sheet(envoy)["motivation"]["troubled"]

    alice.edit(envoy, **MOTIVATED)
    for _night in range(2):
        gm.act("chill.invite_trouble", actor=envoy)
        assert state() == (True, True)
        gm.act("table.end_scene")
        assert state() == (False, True)
        gm.act("table.start_night")


def test_a_last_free_box_is_offered_by_its_name(alice, pool, envoy):
    alice.edit(envoy, history=[{"text": "The well"}])
    pool(0, 4)
    near_miss(alice, envoy)
    assert alice.offers()[0]["actions"][0]["label"] == "Tick “The well”: Fiasco → Colossal success"


@pytest.mark.parametrize(
    ("roll", "allowed", "spent", "needed"),
    [
        (60, 1, 0, 1),
        (30, 1, 0, 1),
        (61, 1, 0, None),
        (61, 2, 0, 2),
        (61, 2, 1, None),
        (60, 0, 0, None),
        (11, 3, 0, None),
    ],
)
def test_the_boosts_that_would_change_a_roll_against_50(roll, allowed, spent, needed):
    assert boosts_needed(roll, 50, Options(boosts_per_test=allowed), spent=spent) == needed


def test_a_player_who_has_a_character_of_the_dark_side_is_not_offered_the_gms_boxes(gm, alice, bob, pool, envoy):
    alice.edit(envoy, **MOTIVATED)
    traitor = gm.add("chill.character", "Traitor", owner=bob, npc=True)
    pool(4, 0)
    assert near_miss(bob, traitor)["pending"] is None
