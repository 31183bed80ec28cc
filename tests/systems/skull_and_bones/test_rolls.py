import pytest


def active(actor, **more):
    return {"actor": actor, "attribute": "active", **more}


def test_a_five_is_one_success_and_a_six_two(alice, doc):
    event = alice.do("test", **active(doc, talent="sabre", difficulty=3), dice=[5, 6, 4, 1])
    assert event["result"] == {"faces": [5, 6, 4, 1], "successes": 3, "succeeded": True}


def test_animus_buys_dice_of_one_colour_up_to_the_attributes_own_trait(alice, doc):
    tries = ({"white": 3}, {"black": 3}, {"white": 1, "black": 1})
    assert [alice.refused("test", **active(doc, difficulty=1, **each)) for each in tries] == [409, 409, 422]
    alice.do("test", **active(doc, white=2, difficulty=1), dice=[5] * 4)
    assert alice.sheet(doc)["white_animus"] == 3


def test_the_mask_gives_a_die_for_stealth(alice, doc):
    assert len(alice.do("test", **active(doc, stealth=True, difficulty=1))["dice"]) == 2
    alice.edit(doc, masked=True)
    assert len(alice.do("test", **active(doc, stealth=True, difficulty=1))["dice"]) == 3


def test_the_first_activation_is_free_later_ones_cost_a_point_and_each_works_once(alice, bob, doc):
    roll = alice.hold("test", **active(doc, difficulty=4), dice=[1, 3])["pending"]
    assert bob.refused("activate", roll=roll, trait="faith") == 403
    assert alice.hold("activate", roll=roll, trait="Force d'âme", dice=[2])["result"]["faces"] == [2, 3]
    assert alice.refused("activate", roll=roll, trait="fortitude") == 409
    assert alice.hold("activate", roll=roll, trait="faith", dice=[6, 6])["pending"] is None
    assert alice.sheet(doc)["white_animus"] == 4


def test_spending_black_animus_shuts_out_the_virtues_but_a_free_vice_does_not(alice, doc):
    roll = alice.hold("test", **active(doc, difficulty=2), dice=[1, 1])["pending"]
    alice.hold("activate", roll=roll, trait="pride", dice=[1, 1])
    alice.hold("activate", roll=roll, trait="faith", dice=[1, 1])
    roll = alice.hold("test", **active(doc, black=1, difficulty=2), dice=[1, 1, 1])["pending"]
    assert alice.refused("activate", roll=roll, trait="faith") == 409


def test_an_activation_shows_its_dice_its_cost_and_its_odds(alice, doc):
    alice.hold("test", **active(doc, difficulty=2), dice=[3, 5])
    [offer] = alice.offers()
    assert ("The first is free" in offer["text"], offer["actions"][0]["label"]) == (True, "○ Faith · 33%\n3")


@pytest.mark.parametrize(("dice", "difficulty"), [([6, 1], 2), ([4, 4], 1), ([1, 4], 3)])
def test_a_roll_that_nothing_could_change_settles_at_once(alice, doc, dice, difficulty):
    assert alice.hold("test", **active(doc, difficulty=difficulty), dice=dice)["pending"] is None


def test_a_retry_needs_something_to_have_changed(gm, alice, doc):
    alice.do("test", **active(doc, difficulty=3), dice=[4, 4])
    assert alice.refused("retry", actor=doc) == 409
    alice.do("retry", actor=doc, difficulty=2, dice=[4, 4])
    alice.do("retry", actor=doc, white=1, dice=[4, 4, 4])
    assert alice.refused("retry", actor=doc, white=1) == 409
    alice.do("retry", actor=doc, trait="faith", dice=[1, 4, 4])
    assert alice.refused("retry", actor=doc, trait="faith") == 409
    gm.edit(doc, attributes={"active": {"rating": 3}})
    assert alice.do("retry", actor=doc, dice=[6, 4, 4])["result"]["succeeded"]


def test_a_sudden_action_cannot_be_retried_nor_one_that_the_gm_rules_out(gm, alice, doc):
    alice.do("test", **active(doc, difficulty=3, sudden=True), dice=[4, 4])
    assert alice.refused("retry", actor=doc, white=1) == 409
    alice.do("test", **active(doc, difficulty=3), dice=[4, 4])
    gm.do("rule_out_retry", actor=doc)
    assert alice.refused("retry", actor=doc, white=1) == 409


def test_a_helper_lends_a_die_and_rerolls_one_die_the_first_time_for_free(alice, bob, doc, friend):
    roll = alice.hold("test", **active(doc, difficulty=5, helpers=[friend]), dice=[2, 1])["pending"]
    assert bob.hold("lend_die", roll=roll, talent="Sabre", dice=[5])["result"]["faces"] == [2, 1, 5]
    assert bob.refused("lend_die", roll=roll, talent="Sabre") == 409
    assert bob.hold("activate", roll=roll, trait="faith", dice=[6])["result"]["faces"] == [2, 6, 5]
    assert bob.hold("activate", roll=roll, trait="fortitude", dice=[6])["result"]["succeeded"]
    assert (bob.sheet(friend)["white_animus"], bob.sheet(doc)["white_animus"]) == (4, 5)


def test_help_needs_the_consent_of_the_roller(alice, bob, doc, friend):
    roll = alice.hold("test", **active(doc, difficulty=2), dice=[2, 1])["pending"]
    assert "Offer the help of" in bob.pages().get(f"/c/{bob.campaign}/").text
    bob.hold("offer_help", roll=roll, actor=friend)
    assert bob.refused("lend_die", roll=roll, talent="Sabre") == 403
    assert bob.refused("accept_help", roll=roll, helper=friend) == 403
    alice.hold("accept_help", roll=roll, helper=friend)
    assert bob.hold("lend_die", roll=roll, talent="Sabre", dice=[6])["result"]["succeeded"]


def test_only_a_docteur_helps_with_activations(gm, alice, doc):
    human = gm.make("Porter", attributes={"active": {"virtue": {"name": "hope", "rating": 3}}})
    roll = alice.hold("test", **active(doc, difficulty=2, helpers=[human]), dice=[2, 1])["pending"]
    assert gm.refused("activate", roll=roll, actor=human, trait="hope") == 409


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
    assert second.refused("activate", roll=roll, actor=other, trait=theirs) == 409
    first.hold("activate", roll=roll, actor=one, trait=its, dice=[1, 1])
    assert second.hold("activate", roll=roll, actor=other, trait=theirs, dice=[6, 6])["result"]["winner"]


def test_a_docteur_may_answer_the_animus_that_a_human_declares(gm, alice, doc):
    foe = gm.make("Foe", black_animus=3, attributes={"active": {"vice": {"rating": 2}}})
    assert alice.refused("opposed", attempt=active(doc), resistance=active(foe, black=1), difficulty=1) == 403
    roll = alice.hold("opposed", attempt=active(doc), resistance=active(foe), difficulty=1)["pending"]
    assert alice.offers() == []
    gm.hold("declare", roll=roll, **active(foe, black=2))
    assert len(alice.hold("declare", roll=roll, **active(doc, white=2))["dice"]) == 8


def test_besting_a_black_foe_offers_the_gm_alone_an_award(gm, alice, doc):
    foe = gm.make("Foe", scores=(0, 1, 1, 1), black_animus=1)
    alice.do("opposed", attempt=active(doc), resistance=active(foe), difficulty=1, dice=[6, 6])
    assert (alice.offers(), alice.pieces("skull_and_bones.victory")) == ([], [])
    gm.do("reward", roll=gm.offers()[0]["roll"])
    assert alice.sheet(doc)["white_animus"] == 6


def test_only_the_gm_awards_animus(gm, alice, doc, friend):
    assert alice.refused("award", targets=[doc]) == 403
    gm.do("award", targets=[doc, friend], points=2, colour="black")
    assert [gm.sheet(each)["black_animus"] for each in (doc, friend)] == [4, 4]


def test_an_ordinary_human_has_three_attributes_at_one_and_no_animus(gm):
    human = gm.do("ordinary_human")["result"]["piece"]
    assert (sorted(gm.left(human)), gm.sheet(human)["white_animus"]) == ([1, 1, 1, 2], 0)
