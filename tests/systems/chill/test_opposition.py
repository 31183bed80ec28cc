import pytest

from systems.chill.rules.opposition import winner_of
from systems.chill.rules.rolls import Degree


@pytest.mark.parametrize(
    ("actor", "opponent", "winner"),
    [
        ("colossal", "major", "actor"),
        ("major", "minor", "actor"),
        ("failure", "minor", "opponent"),
        ("colossal", "colossal", "nobody"),
        ("failure", "fiasco", "nobody"),
    ],
)
def test_it_takes_a_higher_level_of_success_to_win(actor, opponent, winner):
    assert winner_of(Degree(actor), Degree(opponent)) == winner


@pytest.mark.parametrize(
    ("dice", "winner"), [([30, 50], "actor"), ([50, 30], "opponent"), ([30, 30], None), ([80, 99], None)]
)
def test_in_a_simultaneous_action_the_better_level_of_success_wins(gm, envoy, thug, dice, winner):
    event = gm.act("chill.opposed", actor=envoy, trait="agility", opponent=thug, opponent_trait="agility", dice=dice)
    assert event["result"]["winner"] == winner


def test_the_opponents_player_chooses_their_trait_and_rolls_it(gm, alice, envoy, thug):
    roll = gm.act("chill.opposed", actor=thug, trait="agility", opponent=envoy, dice=[50], keep=False)["pending"]
    assert alice.act("chill.defend", roll=roll, trait="Boxe française", dice=[40])["result"]["winner"] == "opponent"


def test_the_answer_is_rolled_before_anything_else_befalls_the_opponent(gm, alice, envoy, thug):
    gm.act("chill.opposed", actor=thug, trait="agility", opponent=envoy, dice=[90], keep=False)
    gm.act("chill.injure", target=envoy, injury="serious")
    assert "Target number: Agility 70." in gm.events()[-2]["text"]


def test_the_opponents_trait_is_not_the_players_to_choose(alice, envoy, thug):
    refusal = alice.refusal("chill.opposed", actor=envoy, trait="agility", opponent=thug, opponent_trait="research")
    assert refusal == "403 opponent_trait: That is for whoever plays Thug to decide."


def test_an_answer_is_refused_if_it_names_another_character(gm, envoy, friend, thug):
    roll = gm.act("chill.opposed", actor=thug, trait="agility", opponent=envoy, dice=[90], keep=False)["pending"]
    assert gm.refusal("chill.defend", roll=roll, actor=friend) == "422 actor: This choice is for Nadia."


def test_a_hidden_foe_is_opposed_as_something(gm, alice, envoy, lurker):
    roll = gm.act("chill.opposed", actor=lurker, trait="agility", opponent=envoy, dice=[2], keep=False)["pending"]
    assert [offer["text"] for offer in alice.offers()] == ["Nadia is up against something."]
    assert alice.act("chill.defend", roll=roll, dice=[90])["text"].endswith("Nadia comes off worse.")


def test_the_odds_of_a_simultaneous_action_count_every_pair(gm, envoy, thug):
    # By level of success, from colossal down: 6, 32, 32 and 30 faces at 70; 5, 28, 27 and 40 at 60.
    wins, ties = 6 * 95 + 32 * 67 + 32 * 40, 6 * 5 + 32 * 28 + 32 * 27 + 30 * 40
    odds = gm.odds("chill.opposed", actor=envoy, trait="agility", opponent=thug)
    assert (odds["actor"], odds["nobody"]) == (f"{wins // 2}/5000", f"{ties // 10}/1000")


def test_the_dead_give_no_answer_to_a_simultaneous_action(gm, alice, envoy, thug):
    gm.edit(thug, dead=True)
    event = alice.act("chill.opposed", actor=envoy, trait="agility", opponent=thug, dice=[50])
    assert (event["pending"], event["result"]["winner"], len(event["dice"])) == (None, "actor", 1)


def test_an_opponent_who_does_not_choose_rolls_the_skill_behind_the_specialisation(gm, alice, envoy, thug):
    roll = alice.act("chill.opposed", actor=envoy, trait="Boxe française", opponent=thug, dice=[50])["pending"]
    assert "Target number: Close combat 50 − untrained 25 = 25." in gm.act("chill.keep", roll=roll, dice=[90])["text"]


def test_nobody_opposes_themself(alice, envoy):
    refusal = alice.refusal("chill.opposed", actor=envoy, trait="agility", opponent=envoy)
    assert refusal == "422 opponent: Choose someone else."
