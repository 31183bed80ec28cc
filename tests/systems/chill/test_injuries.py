import pytest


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


def test_the_dying_die_when_the_scene_ends(gm, thug):
    injure(gm, thug, "critical")
    assert gm.sheet(thug)["condition"] == "dying"
    gm.act("table.end_scene")
    assert gm.sheet(thug)["condition"] == "dead"


@pytest.mark.parametrize(("roll", "condition"), [(20, "unconscious"), (90, "dead")])
def test_first_aid_is_granted_by_the_gm_and_a_success_stabilises(gm, alice, envoy, thug, roll, condition):
    injure(gm, thug, "critical")
    assert alice.refusal("chill.first_aid", actor=envoy, target=thug) == "403 The GM has to ask you for this roll."
    gm.act("table.ask", action="chill.first_aid", params={"target": thug}, actors=[envoy])
    alice.act("chill.first_aid", actor=envoy, target=thug, dice=[roll])
    assert alice.refusal("chill.first_aid", actor=envoy, target=thug) == "403 The GM has to ask you for this roll."
    gm.act("table.end_scene")
    assert gm.sheet(thug)["condition"] == condition


def test_a_new_deep_wound_opens_a_stabilised_one(gm, envoy):
    gm.edit(envoy, injuries=["major"], stabilised=True)
    injure(gm, envoy, "critical")
    assert gm.sheet(envoy)["bleeding"] is True


def test_every_light_token_saves_an_envoy_from_a_lethal_injury(gm, alice, pool, envoy):
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    alice.act("chill.rescue", roll=chance)
    sheet = alice.sheet(envoy)
    assert (sheet["dead"], sheet["injuries"], sheet["current_stamina"], pool()) == (False, ["critical"], 0, (0, 4))


def test_no_box_can_stand_in_for_the_rescue(gm, alice, pool, envoy):
    alice.edit(envoy, motivation={"text": "For my sister"}, history=[{"text": "The well"}])
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    pool(0, 4)
    assert alice.refusal("chill.rescue", roll=chance, pay="motivation") == "422 pay: There is no such field."
    assert alice.refusal("chill.rescue", roll=chance) == "409 No light token is left."


def test_with_no_light_token_a_lethal_injury_kills_at_once(gm, pool, envoy):
    pool(0, 4)
    assert injure(gm, envoy, "lethal", keep=False)["pending"] is None
    assert gm.sheet(envoy)["dead"] is True


def test_death_is_never_accepted_by_accident(gm, alice, pool, envoy, thug):
    gm.act("chill.start_fight")
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    gm.act("chill.next_turn", keep=False)
    gm.act("table.keep_all", keep=False)
    assert alice.sheet(envoy)["dead"] is False
    alice.act("chill.keep", roll=chance)
    assert alice.sheet(envoy)["dead"] is True


def test_every_light_token_also_saves_an_envoy_who_bleeds_out_as_the_scene_ends(gm, alice, pool, envoy):
    injure(gm, envoy, "minor", "critical")
    alice.act("chill.rescue", roll=gm.act("table.end_scene", keep=False)["pending"])
    assert (alice.sheet(envoy)["condition"], pool()) == ("unconscious", (0, 4))


def test_a_player_cannot_injure_another_without_a_roll(alice, thug):
    assert (
        alice.refusal("chill.injure", target=thug, injury="minor")
        == "403 target: That is for whoever plays Thug to decide."
    )
