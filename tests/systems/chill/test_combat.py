import pytest

from systems.chill.attacks import injury_from
from systems.chill.degrees import Degree
from systems.chill.tracks import Injury


@pytest.mark.parametrize(
    ("weapon", "attack", "defence", "injury"),
    [
        ("minor", "fiasco", None, None),
        ("minor", "failure", "fiasco", None),
        ("minor", "minor", None, "minor"),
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
    assert injury_from(Injury(weapon), Degree(attack), defence and Degree(defence)) == injury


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


@pytest.mark.parametrize(
    ("dice", "winner"), [([30, 50], "actor"), ([50, 30], "opponent"), ([30, 30], None), ([80, 99], None)]
)
def test_in_a_simultaneous_action_the_better_level_of_success_wins(gm, envoy, thug, dice, winner):
    event = gm.act("chill.opposed", actor=envoy, trait="agility", opponent=thug, opponent_trait="agility", dice=dice)
    assert event["result"]["winner"] == winner


def test_the_opponents_player_chooses_their_trait_and_rolls_it(gm, alice, envoy, thug):
    roll = gm.act("chill.opposed", actor=thug, trait="agility", opponent=envoy, dice=[50], keep=False)["pending"]
    assert alice.act("chill.defend", roll=roll, trait="Boxe française", dice=[40])["result"]["winner"] == "opponent"


def test_answering_one_opponent_leaves_the_answer_to_another_open(gm, alice, envoy, thug):
    rivals = [thug, gm.add("chill.character", "Brute", npc=True)]
    first, second = (
        gm.act("chill.opposed", actor=rival, trait="agility", opponent=envoy, dice=[90], keep=False) for rival in rivals
    )
    alice.act("chill.defend", roll=first["pending"], actor=envoy, dice=[90])
    assert [offer["roll"] for offer in alice.offers()] == [second["pending"]]


def test_the_odds_of_a_simultaneous_action_count_every_pair(gm, envoy, thug):
    # By level of success, from colossal down: 6, 32, 32 and 30 faces at 70; 5, 28, 27 and 40 at 60.
    wins, ties = 6 * 95 + 32 * 67 + 32 * 40, 6 * 5 + 32 * 28 + 32 * 27 + 30 * 40
    odds = gm.odds("chill.opposed", actor=envoy, trait="agility", opponent=thug)
    assert (odds["actor"], odds["nobody"]) == (f"{wins // 2}/5000", f"{ties // 10}/1000")


@pytest.mark.parametrize(
    ("roll", "state", "told"),
    [
        (99, "frozen", "cannot act this round"),
        (90, "halved", "acts at half"),
        (50, "ready", "may act at the same moment"),
        (20, "ready", "may act first"),
        (11, "ready", "may act first"),
    ],
)
def test_each_degree_of_a_reaction_has_its_effect_on_the_round(gm, alice, envoy, roll, state, told):
    gm.act("chill.start_fight")
    assert told in alice.act("chill.react", actor=envoy, dice=[roll])["text"]
    assert {name for name, on in alice.sheet(envoy)["round"].items() if on} == {"reacted", state}
    assert alice.refusal("chill.react", actor=envoy) == 409


def test_a_failed_reaction_halves_every_action_until_the_round_ends(gm, alice, envoy):
    def target(action="chill.test", **params):
        return alice.act(action, actor=envoy, dice=[2], **params)["result"]["target_number"]

    gm.edit(envoy, specialisations=[{"name": "Boxe", "bonus": 25}])
    gm.act("chill.start_fight")
    alice.act("chill.react", actor=envoy, dice=[90])
    assert [target(trait="Boxe"), target(trait="Boxe"), target("chill.resolve", kind="horror", trauma="minor")] == [
        42,
        42,
        60,
    ]
    gm.act("chill.next_turn")
    assert target(trait="Boxe") == 85


def test_outside_a_fight_a_failed_reaction_halves_one_action(alice, envoy):
    alice.act("chill.react", actor=envoy, dice=[90])
    assert [alice.act("chill.test", actor=envoy, trait="agility")["result"]["target_number"] for _ in "ab"] == [35, 70]


def test_the_dead_give_no_answer_to_a_simultaneous_action(gm, alice, envoy, thug):
    roll = alice.act("chill.opposed", actor=envoy, trait="agility", opponent=thug, dice=[50])["pending"]
    gm.edit(thug, dead=True)
    assert gm.act("chill.keep", roll=roll, dice=[])["result"]["winner"] == "actor"


def test_outside_a_fight_an_old_surprise_does_not_cancel_a_good_reaction(gm, alice, envoy, thug):
    gm.act("chill.surprise", actor=envoy, dice=[90])
    alice.act("chill.react", actor=envoy, dice=[50])
    assert strike(gm, thug, envoy) is not None


def test_a_quick_foe_may_be_armed(gm, envoy):
    foe = gm.act("chill.quick_foe", name="Ghoul", level=70, injury="serious")["result"]["piece"]
    [weapon] = gm.sheet(foe)["weapons"]
    result = gm.act("chill.attack", actor=foe, target=envoy, weapon=weapon["name"], dice=[70])["result"]
    assert result["injury"] == "serious"


@pytest.mark.parametrize(
    ("trait", "defences"),
    [("close_combat", ["Dodge (35)", "Block (60)"]), ("ranged_weapons", ["Dodge (35)"])],
)
def test_any_attack_may_be_dodged_and_one_up_close_blocked(gm, alice, envoy, thug, trait, defences):
    alice.act("chill.react", actor=envoy, dice=[50])
    gm.act("chill.attack", actor=thug, target=envoy, trait=trait, dice=[2], keep=False)
    assert [each["label"] for each in alice.offers()[0]["actions"]] == [*defences, "Take the blow"]
