"""An offer says what will land, and lists only what would change that, at its whole price."""

import pytest


def labels(seat):
    return [answer["label"] for offer in seat.offers() for answer in offer["actions"]]


def take_first(seat):
    answer = seat.offers()[0]["actions"][0]
    return seat.act(answer["action"], **answer["params"])


def fail_resolve(seat, actor, trauma):
    return seat.act("chill.resolve", actor=actor, kind="terror", trauma=trauma, dice=[90], keep=False)


def test_a_trauma_is_bought_down_past_a_ticked_box_at_the_price_of_both_levels(gm, alice, pool, envoy):
    gm.edit(envoy, traumas=["minor"])
    fail_resolve(alice, envoy, "serious")
    assert labels(alice) == ["Turn 2 tokens: Serious trauma → Shaken", "Keep"]
    assert (take_first(alice)["result"]["trauma"], pool()) == ("shaken", (0, 4))


def test_a_script_may_still_pay_that_price_one_token_at_a_time(gm, alice, pool, envoy):
    gm.edit(envoy, traumas=["minor"])
    roll = fail_resolve(alice, envoy, "serious")["pending"]
    assert "still Serious trauma" in alice.act("chill.buy_down", roll=roll, keep=False)["text"]
    assert alice.act("chill.buy_down", roll=roll)["result"]["trauma"] == "shaken"


def test_a_token_that_would_not_get_past_a_ticked_box_is_not_offered(gm, alice, pool, envoy):
    gm.edit(envoy, traumas=["minor"])
    pool(1, 3)
    event = fail_resolve(alice, envoy, "serious")
    assert (event["pending"], event["result"]["trauma"], pool()) == (None, "serious", (1, 3))


@pytest.mark.parametrize(
    ("light", "label", "boxes"),
    [(1, "Pay 1 in boxes and 1 in tokens", [True, False]), (0, "Tick 2 boxes", [True, True])],
)
def test_boxes_make_up_a_price_that_the_tokens_do_not_cover(gm, alice, pool, envoy, light, label, boxes):
    gm.edit(envoy, traumas=["minor"], history=[{"text": "The well"}, {"text": "The attic"}])
    pool(light, 3)
    fail_resolve(alice, envoy, "serious")
    assert labels(alice) == [f"{label}: Serious trauma → Shaken", "Keep"]
    take_first(alice)
    assert ([each["used_by_player"] for each in gm.sheet(envoy)["history"]], pool()[0]) == (boxes, 0)


def test_nobody_pays_for_more_than_can_be_bought(gm, alice, pool, envoy, friend):
    roll = fail_resolve(alice, envoy, "shaken")["pending"]
    assert alice.refusal("chill.buy_down", roll=roll, count=2) == "409 There is no trauma left to lower."
    assert gm.refusal("chill.buy_down", roll=roll, actor=friend) == "422 actor: This choice is for Nadia."
    roll = alice.act("chill.test", actor=envoy, trait="focus", dice=[55], keep=False)["pending"]
    refusal = alice.refusal("chill.boost", roll=roll, count=2)
    assert refusal == "409 This table's house rules do not allow so many boosts."


def test_several_boosts_are_offered_together_when_one_would_change_nothing(gm, alice, pool, envoy):
    gm.house_rules("chill", boosts_per_test=3)
    pool(3, 1)
    alice.act("chill.test", actor=envoy, trait="focus", dice=[40], keep=False)
    assert labels(alice) == ["Turn 3 tokens: Minor success → Major success", "Keep"]
    assert (take_first(alice)["result"]["degree"], pool()) == ("major", (0, 4))


def test_a_better_success_is_not_offered_where_any_success_does_the_same(gm, pool, envoy, friend):
    gm.edit(envoy, injuries=["major"])
    surprise = gm.act("chill.surprise", actor=friend, dice=[30], keep=False)
    first_aid = gm.act("chill.first_aid", actor=friend, target=envoy, dice=[15], keep=False)
    assert [(each["result"]["degree"], each["pending"]) for each in (surprise, first_aid)] == [("minor", None)] * 2


def test_a_better_hit_is_not_offered_if_the_same_injury_would_land(gm, alice, pool, envoy, thug):
    gm.edit(thug, injuries=["minor"])
    event = alice.act("chill.attack", actor=envoy, target=thug, injury="minor", dice=[34], keep=False)
    assert (event["pending"], event["result"]["injury"]) == (None, "serious")


def test_a_better_defence_is_not_offered_once_the_blow_is_stopped(gm, alice, pool, envoy, thug):
    gm.edit(envoy, round={"ready": True})
    pool(2, 0)
    roll = gm.act("chill.attack", actor=thug, target=envoy, dice=[24], keep=False)["pending"]
    assert alice.act("chill.defend", roll=roll, trait="agility", dice=[38], keep=False)["pending"] is None


def test_a_hit_is_announced_as_the_injury_that_it_will_be(gm, alice, pool, envoy, thug):
    gm.edit(envoy, injuries=["major", "critical"], round={"ready": True})
    gm.act("chill.attack", actor=thug, target=envoy, injury="major", dice=[20], keep=False)
    assert alice.offers()[0]["text"].startswith("Thug is about to deal Nadia a Lethal injury.")


def test_the_dialogs_of_an_attack_and_an_injury_allow_for_ticked_boxes(gm, envoy, thug):
    gm.edit(envoy, injuries=["major", "critical"])
    blow = {"target": envoy, "injury": "major"}
    attack = gm.ok("POST", "odds/chill.attack/", {"params": blow | {"actor": thug}})["text"]
    injury = gm.ok("POST", "odds/chill.injure/", {"params": blow})["text"]
    assert attack.endswith("A minor success deals a Lethal injury.")
    assert injury.endswith("Nadia will take a Lethal injury.")


def test_an_effort_that_takes_the_last_stamina_says_so_first_and_is_still_made(gm, alice, envoy, asks):
    gm.edit(envoy, injuries=["major"], stamina_lost=55)
    effort, warning = {"actor": envoy, "trait": "agility", "effort": True}, "Nadia will pass out."
    assert alice.ok("POST", "odds/chill.test/", {"params": effort})["text"].endswith(warning)
    assert asks(alice, "chill.test", **effort) == asks(alice, "chill.exert", actor=envoy)
    assert alice.act("chill.test", dice=[2], **effort)["result"]["degree"] == "major"
    assert alice.sheet(envoy)["unconscious"] is True


def test_trouble_promises_no_token_when_none_is_dark(gm, alice, pool, envoy):
    alice.edit(envoy, motivation={"text": "For my sister"})
    pool(4, 0)
    alice.act("chill.invite_trouble", actor=envoy)
    assert labels(gm)[0] == "Agree, though no dark token is left to turn"
