def test_a_light_token_senses_the_unknown_with_no_roll(alice, pool, envoy):
    assert alice.act("chill.sense", actor=envoy)["dice"] == []
    assert pool() == (1, 3)


def test_a_token_also_answers_the_gms_request_to_sense_the_unknown(gm, alice, envoy):
    for trait in ("sense_unknown", "focus"):
        gm.act("table.ask", action="chill.test", params={"trait": trait})
    assert [[each["action"] for each in offer["actions"]] for offer in alice.offers()] == [
        ["chill.test", "chill.sense", "table.keep"],
        ["chill.test", "table.keep"],
    ]
    alice.act("chill.sense", actor=envoy)
    assert [offer["text"] for offer in alice.offers()] == ["Nadia has a roll to make: Focus."]


def test_a_discipline_of_the_art_costs_a_light_token_and_may_be_tested(alice, pool, envoy):
    alice.edit(envoy, disciplines=[{"name": "Écho", "trait": "willpower"}, {"name": "Ward", "free": True}])
    assert alice.act("chill.use_discipline", actor=envoy, discipline="echo", dice=[50])["result"]["degree"] == "minor"
    alice.act("chill.use_discipline", actor=envoy, discipline="Ward")
    assert pool() == (0, 4)
    assert alice.refusal("chill.use_discipline", actor=envoy, discipline="Ward") == "409 No light token is left."


def test_only_some_disciplines_of_the_evil_way_cost_a_dark_token_and_none_is_named_to_players(gm, alice, pool, thug):
    gm.edit(thug, disciplines=[{"name": "Fog", "free": True}, {"name": "Drowning"}])
    gm.act("chill.use_discipline", actor=thug, discipline="Fog")
    assert pool() == (2, 2)
    gm.act("chill.use_discipline", actor=thug, discipline="Drowning")
    assert pool() == (3, 1)
    assert "Drowning" not in str(alice.events())


def test_only_a_tested_discipline_has_odds(alice, envoy):
    alice.edit(envoy, disciplines=[{"name": "Écho", "trait": "willpower"}, {"name": "Ward"}])
    assert alice.odds("chill.use_discipline", actor=envoy, discipline="Ward") == {}
    odds = alice.odds("chill.use_discipline", actor=envoy, discipline="Écho")
    assert odds == alice.odds("chill.test", actor=envoy, trait="willpower")
