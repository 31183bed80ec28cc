import pytest

from config.testing.seats import reason
from systems.chill.rules.harm.injuries import Health, Injury


def injure(gm, target, *injuries, **given):
    return [gm.act("chill.injure", target=target, injury=injury, **given) for injury in injuries][-1]


def target_number(gm, actor, trait):
    return gm.act("chill.test", actor=actor, trait=trait, dice=[98])["result"]["target_number"]


@pytest.mark.parametrize(
    ("injury", "loss", "penalty"),
    [("superficial", 5, 0), ("minor", 10, 10), ("serious", 20, 20), ("major", 30, 30), ("critical", 50, 50)],
)
def test_an_injury_costs_stamina_and_lowers_only_the_bodys_targets(gm, envoy, injury, loss, penalty):
    injure(gm, envoy, injury)
    sheet = gm.sheet(envoy)
    assert (sheet["current_stamina"], sheet["injuries"]) == (60 - loss, [injury] if penalty else [])
    targets = [
        target_number(gm, envoy, trait) for trait in ("stamina", "movement", "Boxe française", "focus", "reflexes")
    ]
    assert targets == [60 - penalty, 35 - penalty, 90 - penalty, 50, 55]


def test_a_ticked_box_passes_the_injury_up_and_only_the_worst_penalty_counts(gm, envoy):
    assert injure(gm, envoy, "minor", "minor")["result"]["injury"] == "serious"
    assert (gm.sheet(envoy)["stamina_lost"], target_number(gm, envoy, "agility")) == (30, 50)


def test_house_rules_can_stack_penalties_and_stop_escalation(gm, envoy):
    gm.house_rules("chill", penalties_stack=True, ticked_box_escalates=False)
    injure(gm, envoy, "serious", "minor", "minor")
    assert (gm.sheet(envoy)["injuries"], gm.sheet(envoy)["stamina_lost"]) == (["minor", "serious"], 40)
    assert target_number(gm, envoy, "agility") == 40


def test_past_critical_is_lethal(gm, thug):
    assert injure(gm, thug, "critical", "critical")["result"]["injury"] == "lethal"
    assert gm.sheet(thug)["dead"] is True


def test_an_open_major_injury_costs_five_stamina_for_each_effort(gm, alice, envoy):
    injure(gm, envoy, "major")
    alice.act("chill.exert", actor=envoy)
    alice.act("chill.test", actor=envoy, trait="agility", effort=True)
    alice.act("chill.test", actor=envoy, trait="focus")
    assert alice.sheet(envoy)["stamina_lost"] == 40
    gm.edit(envoy, stabilised=True)
    assert (
        alice.refusal("chill.exert", actor=envoy)
        == "409 Effort only costs stamina to someone standing with an open major injury."
    )


def test_an_open_critical_injury_costs_five_stamina_each_round(gm, envoy):
    injure(gm, envoy, "critical")
    gm.act("chill.start_fight")
    gm.act("chill.next_turn")
    assert gm.sheet(envoy)["current_stamina"] == 5
    gm.act("chill.end_fight")
    assert "Nadia is dying" in gm.act("chill.pass_round")["text"]


def test_no_stamina_without_a_critical_injury_is_only_unconsciousness(gm, alice, envoy):
    injure(gm, envoy, "minor", "serious", "major")
    gm.act("table.end_scene")
    assert alice.sheet(envoy)["condition"] == "unconscious"
    assert alice.refusal("chill.react", actor=envoy) == "409 Nadia is in no state to act."


def test_a_player_cannot_injure_another_without_a_roll(alice, thug):
    assert (
        alice.refusal("chill.injure", target=thug, injury="minor")
        == "403 target: That is for whoever plays Thug to decide."
    )


@pytest.mark.parametrize(
    ("health", "condition", "bleeding"),
    [
        (Health(45, []), "unhurt", False),
        (Health(30, [Injury.SERIOUS]), "hurt", False),
        (Health(20, [Injury.MAJOR]), "badly_hurt", True),
        (Health(0, [Injury.MAJOR]), "unconscious", True),
        (Health(0, [Injury.CRITICAL], stabilised=True), "unconscious", False),
        (Health(0, [Injury.CRITICAL]), "dying", True),
        (Health(50, [Injury.LETHAL]), "dying", False),
        (Health(0, [Injury.CRITICAL], dead=True), "dead", False),
    ],
)
def test_a_condition_follows_from_stamina_and_injuries(health, condition, bleeding):
    assert (health.condition, health.bleeding) == (condition, bleeding)


def test_boxes_ticked_by_hand_are_put_in_order_and_the_mildest_level_has_none(alice, envoy):
    assert alice.edit(envoy, injuries=["major", "minor", "major"])["data"]["injuries"] == ["minor", "major"]
    boxless = alice.send("PATCH", f"pieces/{envoy}/", {"data": {"injuries": ["superficial"]}})
    assert reason(boxless) == "422 data.injuries: The mildest level has no box to tick."
