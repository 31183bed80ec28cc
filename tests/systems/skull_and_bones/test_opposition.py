from fractions import Fraction

import pytest

from systems.skull_and_bones.rules.opposition import winner_of
from tests.systems.skull_and_bones.shorthands import active, share_of, successes


def test_the_odds_of_an_opposition_agree_with_counting(gm, doc, soldier):
    sides = {"attempt": {"actor": doc, "attribute": "active"}, "resistance": {"actor": soldier, "attribute": "social"}}
    odds = gm.odds("skull_and_bones.opposed", **sides, difficulty=2)
    assert Fraction(odds["attempt"]) == share_of(4, lambda each: successes(each[:2]) >= max(2, successes(each[2:])))
    assert Fraction(odds["nobody"]) == share_of(4, lambda each: max(successes(each[:2]), successes(each[2:])) < 2)


def test_a_tie_goes_to_a_demon_then_a_docteur_then_whoever_reacts(gm, doc, friend, demon):
    human = gm.make("Clerk")

    def winner(one, other, difficulty=1):
        sides = {"attempt": active(one), "resistance": active(other)}
        return gm.do("opposed", **sides, difficulty=difficulty, dice=[5, 4, 5, 4])["result"]["winner"]

    assert [winner(doc, human), winner(demon, doc), winner(doc, friend)] == ["attempt", "attempt", "resistance"]
    assert winner(doc, human, difficulty=2) is None


@pytest.mark.parametrize(("nature", "gm_first"), [("human", True), ("demon", False)])
def test_a_human_declares_and_activates_before_a_docteur_and_a_demon_after(gm, alice, doc, nature, gm_first):
    foe = gm.make("Foe", nature, black_animus=3, attributes={"active": {"vice": {"name": "envy", "rating": 2}}})
    sides = {"attempt": active(foe), "resistance": active(doc)}
    roll = gm.hold("opposed", **sides, difficulty=1)["pending"]
    gm.hold("declare", roll=roll, **active(doc), dice=[1, 1, 1, 1])
    turns = [(gm, foe, "envy"), (alice, doc, "faith")]
    (first, one, its), (second, other, theirs) = turns if gm_first else turns[::-1]
    assert (
        second.refusal("activate", roll=roll, actor=other, trait=theirs) == "409 That choice is not open on this roll."
    )
    first.hold("activate", roll=roll, actor=one, trait=its, dice=[1, 1])
    assert second.hold("activate", roll=roll, actor=other, trait=theirs, dice=[6, 6])["result"]["winner"]


def test_a_docteur_may_answer_the_animus_that_a_human_declares(gm, alice, doc):
    foe = gm.make("Foe", black_animus=3, attributes={"active": {"vice": {"rating": 2}}})
    assert (
        alice.refusal("opposed", attempt=active(doc), resistance=active(foe, black=1), difficulty=1)
        == "403 resistance.black: That is for whoever plays Foe to decide."
    )
    roll = alice.hold("opposed", attempt=active(doc), resistance=active(foe), difficulty=1)["pending"]
    assert alice.offers() == []
    gm.hold("declare", roll=roll, **active(foe, black=2))
    assert len(alice.hold("declare", roll=roll, **active(doc, white=2))["dice"]) == 8


@pytest.mark.parametrize(
    ("attempt", "resistance", "tie_to_attempt", "winner"),
    [
        (3, 2, False, "attempt"),
        (2, 3, True, "resistance"),
        (2, 2, False, "resistance"),
        (2, 2, True, "attempt"),
        (1, 0, True, "nobody"),
    ],
)
def test_the_winner_has_more_successes_and_reaches_the_difficulty(attempt, resistance, tie_to_attempt, winner):
    assert winner_of(attempt, resistance, 2, tie_to_attempt=tie_to_attempt) == winner


def test_nobody_opposes_themself_or_helps_against_themself(gm, doc, soldier):
    refusals = [
        gm.refusal("opposed", attempt=active(doc), resistance=active(other), helpers=helpers, difficulty=1)
        for other, helpers in ((doc, []), (soldier, [soldier]))
    ]
    assert refusals == ["422 resistance.actor: Choose someone else."] * 2


@pytest.mark.parametrize("before_the_throw", [True, False])
def test_a_third_player_offers_help_to_the_side_of_their_choice(gm, alice, bob, doc, friend, before_the_throw):
    carol = type(bob)(gm.invite("Carol"))
    third = gm.make("Irma", owner=carol, talents=[{"name": "Rope"}])
    roll = alice.hold("opposed", attempt=active(doc), resistance=active(friend), difficulty=1)["pending"]
    if not before_the_throw:
        gm.hold("declare", roll=roll, **active(friend), dice=[5, 1, 1, 4])
    offers = carol.follow_ups()
    assert set(offers) == {"Offer Léonie help as Irma", "Offer Gaspard help as Irma"}
    carol.hold("offer_help", **offers["Offer Gaspard help as Irma"])
    assert carol.follow_ups() == {}
    if before_the_throw:
        gm.hold("declare", roll=roll, **active(friend), dice=[5, 1, 4, 4])
    alice.hold("keep", roll=roll)
    bob.hold("accept_help", roll=roll, helper=third)
    assert carol.hold("lend_die", roll=roll, talent="Rope", dice=[6])["result"]["winner"] == "resistance"


def test_a_player_cannot_change_the_attribute_that_they_resist_with(gm, alice, doc, soldier):
    roll = gm.hold("opposed", attempt=active(soldier), resistance=active(doc), difficulty=1)["pending"]
    refusal = alice.refusal("declare", roll=roll, actor=doc, attribute="reactive")
    assert refusal == "403 attribute: Only the GM can set this."


def test_an_npc_named_as_a_helper_by_a_player_waits_for_the_gm(gm, alice, doc, server_rolls):
    guard = gm.make("Guard", talents=[{"name": "Keys"}])
    server_rolls(4, 4)
    alice.tap("test", **active(doc), difficulty=1, helpers=[guard])
    assert ["Guard may help Léonie" in offer["text"] for offer in gm.offers()] == [True]
