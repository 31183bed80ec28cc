import pytest

from systems.chill.options import Options
from systems.chill.rules.combat.attacks import injury_dealt
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.rolls import Degree


@pytest.mark.parametrize(
    ("weapon", "attack", "defence", "injury"),
    [
        ("minor", "fiasco", None, None),
        ("minor", "failure", "fiasco", None),
        ("minor", "minor", None, "minor"),
        ("superficial", "major", None, "minor"),
        ("minor", "major", None, "serious"),
        ("superficial", "colossal", None, "serious"),
        ("critical", "colossal", None, "lethal"),
        ("minor", "major", "major", None),
        ("minor", "minor", "colossal", None),
        ("minor", "major", "minor", "minor"),
        ("minor", "colossal", "major", "minor"),
        ("minor", "colossal", "minor", "serious"),
        ("minor", "major", "fiasco", "serious"),
    ],
)
def test_the_degree_raises_the_injury_and_a_defence_stops_or_lowers_it(weapon, attack, defence, injury):
    assert injury_dealt(Injury(weapon), Degree(attack), defence and Degree(defence), Options()) == injury


def test_a_weapon_brings_its_trait_and_injury_and_bare_hands_are_superficial(gm, alice, envoy, thug):
    alice.edit(envoy, weapons=[{"name": "Cane", "trait": "Boxe française", "injury": "serious"}])
    armed = alice.act("chill.attack", actor=envoy, target=thug, weapon="cane", dice=[89])["result"]
    bare = alice.act("chill.attack", actor=envoy, target=thug, dice=[59])["result"]
    assert [(each["target_number"], each["injury"]) for each in (armed, bare)] == [(90, "serious"), (60, "superficial")]
    assert gm.sheet(thug)["stamina_lost"] == 25


def test_the_wound_lands_only_when_the_attack_settles(gm, alice, pool, envoy, thug):
    roll = alice.act("chill.attack", actor=envoy, target=thug, injury="minor", dice=[34], keep=False)["pending"]
    assert gm.sheet(thug)["injuries"] == []
    alice.act("chill.boost", roll=roll)
    assert gm.sheet(thug)["injuries"] == ["serious"]


def strike(gm, attacker, target):
    """A major success with an untrained 25, on the GM's own decisions alone."""
    event = gm.act("chill.attack", actor=attacker, target=target, injury="minor", dice=[2], keep=False)
    return event["pending"]


def test_without_a_reaction_or_a_delay_there_is_no_defence(gm, envoy, thug):
    assert strike(gm, thug, envoy) is None
    assert gm.sheet(envoy)["injuries"] == ["serious"]


def test_after_a_successful_reaction_the_defenders_player_answers_one_attack(gm, alice, bob, envoy, thug):
    alice.act("chill.react", actor=envoy, dice=[50])
    roll = strike(gm, thug, envoy)
    assert bob.refusal("chill.defend", roll=roll, trait="agility") == "403 That choice is someone else's."
    assert alice.act("chill.defend", roll=roll, trait="agility", dice=[30])["result"]["injury"] is None
    assert strike(gm, thug, envoy) is None


def test_a_defenders_doubles_turn_tokens_too(gm, pool, envoy, thug):
    gm.act("chill.attack", actor=thug, target=envoy, defence="agility", dice=[2, 22])
    assert pool() == (3, 1)


def test_the_defence_is_not_the_attackers_to_choose(alice, envoy, thug):
    assert (
        alice.refusal("chill.attack", actor=envoy, target=thug, defence="agility")
        == "403 defence: That is for whoever plays Thug to decide."
    )


def test_a_delayed_action_defends_against_someone_slower(gm, alice, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.delay", actor=envoy)
    alice.act("chill.defend", roll=strike(gm, thug, envoy), trait="agility", dice=[50])
    assert alice.sheet(envoy)["injuries"] == ["minor"]
    assert alice.refusal("chill.resume", actor=envoy) == "409 Nadia is not delaying an action."


def test_a_delayed_action_does_not_defend_against_someone_faster(gm, alice, envoy, thug):
    gm.edit(thug, attributes={"stamina": 80})
    gm.act("chill.start_fight")
    gm.act("chill.next_turn")
    alice.act("chill.delay", actor=envoy)
    assert strike(gm, thug, envoy) is None


def test_outside_a_fight_an_old_surprise_does_not_cancel_a_good_reaction(gm, alice, envoy, thug):
    gm.act("chill.surprise", actor=envoy, dice=[90])
    alice.act("chill.react", actor=envoy, dice=[50])
    assert strike(gm, thug, envoy) is not None


@pytest.mark.parametrize(
    ("trait", "defences"),
    [("close_combat", ["Dodge under 35", "Block under 60"]), ("ranged_weapons", ["Dodge under 35"])],
)
def test_any_attack_may_be_dodged_and_one_up_close_blocked(gm, alice, envoy, thug, trait, defences):
    alice.act("chill.react", actor=envoy, dice=[50])
    gm.act("chill.attack", actor=thug, target=envoy, trait=trait, dice=[2], keep=False)
    assert [each["label"] for each in alice.offers()[0]["actions"]] == [*defences, "Take the blow"]


def test_a_ready_envoy_defends_against_a_hidden_foe_as_against_something(gm, alice, envoy, lurker):
    alice.act("chill.react", actor=envoy, dice=[50])
    roll = strike(gm, lurker, envoy)
    [offer] = alice.offers()
    assert offer["text"].startswith("Something is about to deal Nadia a Serious injury.")
    seen = str([offer, alice.pieces()])
    assert alice.act("chill.defend", roll=roll, trait="agility", dice=[30])["text"].endswith("avoids the attack.")
    seen += str(alice.events())
    assert ("Lurker" in seen, lurker in seen) == (False, False)


@pytest.mark.parametrize(("die", "secret"), [(30, False), (2, True)])
def test_a_hidden_foes_miss_or_secret_attack_shows_the_target_nothing(gm, alice, pool, envoy, lurker, die, secret):
    alice.act("chill.react", actor=envoy, dice=[50])
    before = alice.pieces(), alice.events()
    assert gm.act("chill.attack", actor=lurker, target=envoy, dice=[die], keep=False, secret=secret)["pending"]
    assert (alice.pieces(), alice.events(), alice.offers()) == (*before, [])


def test_the_log_says_when_a_player_sets_another_injury_than_the_weapons(gm, alice, envoy, thug):
    alice.act("chill.attack", actor=envoy, target=thug, injury="lethal", dice=[90])
    assert "calls for a Lethal injury, where the weapon deals a Superficial injury." in gm.events()[-1]["text"]
