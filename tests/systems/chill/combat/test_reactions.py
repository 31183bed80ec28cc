import pytest


@pytest.mark.parametrize(
    ("roll", "state", "told"),
    [
        (99, "frozen", "cannot act this round"),
        (90, "halved", "acts with halved ratings"),
        (50, "ready", "may act at the same moment"),
        (20, "ready", "may act first"),
        (11, "ready", "may act first"),
    ],
)
def test_each_degree_of_a_reaction_has_its_effect_on_the_round(gm, alice, envoy, roll, state, told):
    gm.act("chill.start_fight")
    assert told in alice.act("chill.react", actor=envoy, dice=[roll])["text"]
    assert {name for name, on in alice.sheet(envoy)["round"].items() if on} == {"reacted", state}


@pytest.mark.parametrize(
    ("roll", "refusal"),
    [
        (50, "409 Nadia has already tried to react this round."),
        (90, "409 Nadia has already tried to react this round."),
        (99, "409 Nadia cannot act this round."),
    ],
)
def test_a_fighter_tries_to_react_only_once_a_round(gm, alice, envoy, roll, refusal):
    gm.act("chill.start_fight")
    alice.act("chill.react", actor=envoy, dice=[roll])
    assert alice.refusal("chill.react", actor=envoy) == refusal


def test_a_failed_reaction_halves_every_action_until_the_round_ends(gm, alice, envoy):
    def target(action="chill.test", **params):
        return alice.act(action, actor=envoy, dice=[2], **params)["result"]["target_number"]

    gm.edit(envoy, specialisations=[{"name": "Boxe", "bonus": 25}])
    gm.act("chill.start_fight")
    alice.act("chill.react", actor=envoy, dice=[90])
    assert [target(trait="Boxe"), target(trait="Boxe")] == [42, 42]
    assert target("chill.resolve", kind="horror", trauma="minor") == 60
    gm.act("chill.next_turn")
    assert target(trait="Boxe") == 85


def test_outside_a_fight_a_failed_reaction_halves_one_action(alice, envoy):
    alice.act("chill.react", actor=envoy, dice=[90])
    assert [alice.act("chill.test", actor=envoy, trait="agility")["result"]["target_number"] for _ in "ab"] == [35, 70]
