import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.conditions import standing_condition
from systems.skull_and_bones.rules.harm.sharing import even_spread
from systems.skull_and_bones.rules.harm.wounds import losses_of
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character


@pytest.mark.parametrize(("lost", "use_vice", "dice"), [(0, True, 3), (1, False, 2), (3, False, 1), (3, True, 2)])
def test_a_wounded_attribute_leans_on_its_virtue_or_by_choice_its_vice(lost, use_vice, dice):
    score = {"rating": 3, "damage": lost, "virtue": {"rating": 1}, "vice": {"rating": 3}}
    assert Character(attributes={"active": score}).dice_of(Attribute.ACTIVE, use_vice=use_vice).total == dice


def test_damage_shared_evenly_comes_off_the_attribute_with_most_left():
    character = Character(attributes={"active": {"rating": 3}})
    assert even_spread(character.attributes.left_in_each(), 3) == {"active": 1, "social": 1, "mental": 1}
    assert even_spread(character.attributes.left_in_each(), 7, [Attribute.ACTIVE]) == {
        "active": 1,
        "reactive": 2,
        "mental": 2,
        "social": 2,
    }


def test_the_victim_shares_out_what_gets_past_endurance(gm, alice, bob, doc):
    gm.edit(doc, endurance={"rating": 1})
    roll = gm.hold("damage", target=doc, amount=3)["pending"]
    assert bob.refusal("share", roll=roll, spread={"active": 2}) == "403 That choice is someone else's."
    assert [alice.refusal("share", roll=roll, spread=each) for each in ({"active": 1}, {"mental": 2})] == [
        "422 spread: The points must add up to 2.",
        "422 spread.mental: This attribute can take 0 to 1.",
    ]
    alice.do("share", roll=roll, spread={"mental": 1, "social": 1})
    assert (alice.left(doc), alice.sheet(doc)["endurance"]["damage"]) == ([2, 3, 0, 0], 1)


def test_a_docteur_stands_on_white_animus_then_dies_after_a_d6_of_actions(gm, alice, doc):
    assert gm.hold("damage", target=doc, amount=12, dice=[])["pending"] is None
    assert not gm.sheet(doc)["dying"]
    gm.do("damage", target=doc, amount=1, dice=[2])
    assert alice.refusal("test", actor=doc, attribute="active", difficulty=1) == "409 Léonie is in no state to act."
    for condition in ("dying", "dead"):
        gm.do("pass_action")
        assert gm.sheet(doc).items() >= {"condition": condition, "black_animus": 2}.items()


def test_a_human_with_no_white_animus_stands_on_black(gm):
    human = gm.make("Cultist", black_animus=3)
    gm.do("damage", target=human, amount=10, dice=[])
    assert gm.sheet(human)["black_animus"] == 1


@pytest.mark.parametrize(("points", "losses"), [(1, (1, 0, 0)), (5, (2, 3, 0)), (9, (2, 4, 3))])
def test_damage_comes_off_endurance_then_the_attributes(points, losses):
    assert losses_of(points, endurance_left=2, attributes_left=4) == losses


def test_a_character_looks_badly_hurt_with_half_their_points():
    assert [standing_condition(left, 8, Options()) for left in (8, 5, 4, 0)] == [
        "unhurt",
        "hurt",
        "badly_hurt",
        "spent",
    ]
