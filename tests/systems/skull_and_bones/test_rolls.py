import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.helping import helper_rerolled_places
from systems.skull_and_bones.rules.rolls.odds import chance, chance_after
from systems.skull_and_bones.rules.rolls.rerolls import ActivationObstacle, activation_obstacle, rerolled_places
from systems.skull_and_bones.rules.rolls.retries import Try, may_retry
from systems.skull_and_bones.rules.rolls.successes import SUCCESSES_BY_FACE, count_successes
from systems.skull_and_bones.rules.traits import MoralTrait, Vice, Virtue
from tests.systems.skull_and_bones.shorthands import active, share_of, successes


@pytest.mark.parametrize(("dice", "needed"), [(0, 1), (1, 1), (2, 2), (3, 4), (4, 6), (2, 5)])
def test_the_odds_of_a_pool_agree_with_counting(dice, needed):
    assert chance(dice, needed, SUCCESSES_BY_FACE.default) == share_of(dice, lambda throw: successes(throw) >= needed)


@pytest.mark.parametrize("rating", [1, 3, 5])
def test_the_odds_with_a_free_activation_agree_with_counting(rating):
    def passes(throw):
        return successes([again if face <= rating else face for face, again in (throw[:2], throw[2:])]) >= 2

    assert chance(2, 2, SUCCESSES_BY_FACE.default, rating) == share_of(4, passes)


def test_the_odds_of_an_activation_agree_with_counting():
    assert chance_after([1, 5, 2, 4], [0, 2], 3, SUCCESSES_BY_FACE.default) == share_of(
        2, lambda throw: 1 + successes(throw) >= 3
    )


def test_a_five_is_one_success_and_a_six_two(alice, doc):
    event = alice.do("test", **active(doc, talent="sabre", difficulty=3), dice=[5, 6, 4, 1])
    assert event["result"] == {"faces": [5, 6, 4, 1], "successes": 3, "succeeded": True}


def test_animus_buys_dice_of_one_colour_up_to_the_attributes_own_trait(alice, doc):
    tries = ({"white": 3}, {"black": 3}, {"white": 1, "black": 1})
    assert [alice.refusal("test", **active(doc, difficulty=1, **each)) for each in tries] == [
        "409 white: This attribute's virtue or vice lets you spend 2 Animus at most.",
        "409 black: Léonie does not have that much Animus.",
        "422 black: Buy dice with white Animus or with black, not with both.",
    ]
    alice.do("test", **active(doc, white=2, difficulty=1), dice=[5] * 4)
    assert alice.sheet(doc)["white_animus"] == 3


def test_the_mask_gives_a_die_for_stealth(alice, doc):
    assert len(alice.do("test", **active(doc, stealth=True, difficulty=1))["dice"]) == 2
    alice.edit(doc, masked=True)
    assert len(alice.do("test", **active(doc, stealth=True, difficulty=1))["dice"]) == 3


def test_the_first_activation_is_free_later_ones_cost_a_point_and_each_works_once(alice, bob, doc):
    roll = alice.hold("test", **active(doc, difficulty=4), dice=[1, 3])["pending"]
    assert bob.refusal("activate", roll=roll, trait="faith") == "403 That choice is someone else's."
    assert alice.hold("activate", roll=roll, trait="Force d'âme", dice=[2])["result"]["faces"] == [2, 3]
    assert (
        alice.refusal("activate", roll=roll, trait="fortitude")
        == "409 trait: Each virtue and vice works once on a roll."
    )
    assert alice.hold("activate", roll=roll, trait="faith", dice=[6, 6])["pending"] is None
    assert alice.sheet(doc)["white_animus"] == 4


def test_spending_black_animus_shuts_out_the_virtues_but_a_free_vice_does_not(alice, doc):
    roll = alice.hold("test", **active(doc, difficulty=2), dice=[1, 1])["pending"]
    alice.hold("activate", roll=roll, trait="pride", dice=[1, 1])
    alice.hold("activate", roll=roll, trait="faith", dice=[1, 1])
    roll = alice.hold("test", **active(doc, black=1, difficulty=2), dice=[1, 1, 1])["pending"]
    assert (
        alice.refusal("activate", roll=roll, trait="faith")
        == "409 trait: Once black Animus is spent, only vices can be activated."
    )


def test_an_activation_shows_its_dice_its_cost_and_its_odds(alice, doc):
    alice.hold("test", **active(doc, difficulty=2), dice=[3, 5])
    [offer] = alice.offers()
    assert ("The first is free" in offer["text"], offer["actions"][0]["label"]) == (True, "○ Faith\n3 · 33%")


@pytest.mark.parametrize(("dice", "difficulty"), [([6, 1], 2), ([4, 4], 1), ([1, 4], 3)])
def test_a_roll_that_nothing_could_change_settles_at_once(alice, doc, dice, difficulty):
    assert alice.hold("test", **active(doc, difficulty=difficulty), dice=dice)["pending"] is None


def test_a_retry_needs_something_to_have_changed(gm, alice, doc):
    alice.do("test", **active(doc, difficulty=3), dice=[4, 4])
    assert alice.refusal("retry", actor=doc) == "409 Nothing has changed since the last try."
    alice.do("retry", actor=doc, difficulty=2, dice=[4, 4])
    alice.do("retry", actor=doc, white=1, dice=[4, 4, 4])
    assert alice.refusal("retry", actor=doc, white=1) == "409 Nothing has changed since the last try."
    alice.do("retry", actor=doc, trait="faith", dice=[1, 4, 4])
    assert (
        alice.refusal("retry", actor=doc, trait="faith")
        == "409 trait: Choose a virtue or a vice that has not been tried yet."
    )
    gm.edit(doc, attributes={"active": {"rating": 3}})
    assert alice.do("retry", actor=doc, dice=[6, 4, 4])["result"]["succeeded"]


def test_a_sudden_action_cannot_be_retried_nor_one_that_the_gm_rules_out(gm, alice, doc):
    alice.do("test", **active(doc, difficulty=3, sudden=True), dice=[4, 4])
    assert alice.refusal("retry", actor=doc, white=1) == "409 Léonie has no failed test that can be tried again."
    alice.do("test", **active(doc, difficulty=3), dice=[4, 4])
    gm.do("rule_out_retry", actor=doc)
    assert alice.refusal("retry", actor=doc, white=1) == "409 Léonie has no failed test that can be tried again."


def test_a_helper_lends_a_die_and_rerolls_one_die_the_first_time_for_free(alice, bob, doc, friend):
    roll = alice.hold("test", **active(doc, difficulty=5, helpers=[friend]), dice=[2, 1])["pending"]
    assert bob.hold("lend_die", roll=roll, talent="Sabre", dice=[5])["result"]["faces"] == [2, 1, 5]
    assert bob.refusal("lend_die", roll=roll, talent="Sabre") == "409 That choice is not open on this roll."
    assert bob.hold("activate", roll=roll, trait="faith", dice=[6])["result"]["faces"] == [2, 6, 5]
    assert bob.hold("activate", roll=roll, trait="fortitude", dice=[6])["result"]["succeeded"]
    assert (bob.sheet(friend)["white_animus"], bob.sheet(doc)["white_animus"]) == (4, 5)


def test_help_needs_the_consent_of_the_roller(alice, bob, doc, friend):
    roll = alice.hold("test", **active(doc, difficulty=2), dice=[2, 1])["pending"]
    assert "Offer help as" in bob.pages().get(f"/c/{bob.campaign}/").text
    bob.hold("offer_help", roll=roll, actor=friend)
    assert bob.refusal("lend_die", roll=roll, talent="Sabre") == "403 That choice is someone else's."
    assert bob.refusal("accept_help", roll=roll, helper=friend) == "403 That is for whoever plays Léonie to decide."
    alice.hold("accept_help", roll=roll, helper=friend)
    assert bob.hold("lend_die", roll=roll, talent="Sabre", dice=[6])["result"]["succeeded"]


def test_only_a_docteur_helps_with_activations(gm, alice, doc):
    human = gm.make("Porter", attributes={"active": {"virtue": {"name": "hope", "rating": 3}}})
    roll = alice.hold("test", **active(doc, difficulty=2, helpers=[human]), dice=[2, 1])["pending"]
    assert (
        gm.refusal("activate", roll=roll, actor=human, trait="hope")
        == "409 trait: Only a Docteur can help without a useful talent."
    )


def test_each_face_is_worth_what_the_book_says():
    assert [count_successes([face], SUCCESSES_BY_FACE.default) for face in range(1, 7)] == [0, 0, 0, 0, 1, 2]


@pytest.mark.parametrize(
    ("name", "used", "black_spent", "animus", "obstacle"),
    [
        (Virtue.FAITH, [], False, 0, None),
        (Virtue.FAITH, ["hope"], False, 1, None),
        (Virtue.FAITH, ["hope"], False, 0, ActivationObstacle.NO_ANIMUS),
        (Virtue.FAITH, ["faith"], False, 5, ActivationObstacle.ALREADY_USED),
        (Virtue.FAITH, [], True, 5, ActivationObstacle.BLACK_SPENT),
        (Vice.WRATH, [], True, 0, None),
    ],
)
def test_what_forbids_an_activation(name, used, black_spent, animus, obstacle):
    assert activation_obstacle(MoralTrait(name, 2), used, Options(), black_spent=black_spent, animus=animus) is obstacle


def test_a_roller_rerolls_every_die_up_to_the_rating_and_a_helper_only_the_lowest():
    faces = [3, 1, 4, 2]
    assert (rerolled_places(faces, 3), helper_rerolled_places(faces, 3, Options())) == ([0, 1, 3], [1])


@pytest.mark.parametrize(
    ("new", "new_trait", "allowed"),
    [
        ((3, 4, 1), False, False),
        ((4, 3, 0), False, False),
        ((2, 4, 1), False, True),
        ((3, 5, 1), False, True),
        ((3, 4, 2), False, True),
        ((3, 4, 1), True, True),
    ],
)
def test_any_one_change_for_the_better_allows_a_retry(new, new_trait, allowed):
    assert may_retry(Try(difficulty=3, ability=4, animus=1), Try(*new), new_trait=new_trait) is allowed
