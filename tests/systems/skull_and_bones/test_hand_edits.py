"""What follows from an edit to a sheet."""

import pytest

from tests.systems.skull_and_bones.shorthands import hurt


def test_whatever_uses_a_talent_follows_its_new_name(gm, alice, doc, soldier):
    gm.edit(doc, favoured_talent="Sabre", defence_talent="Sabre", powers=[{"name": "Ward", "talent": "Sabre"}])
    alice.edit(doc, talents=[{"name": "Fencing", "rating": 2}, {"name": "Médecine"}])
    sheet = alice.sheet(doc)
    assert {sheet["favoured_talent"], sheet["defence_talent"], sheet["powers"][0]["talent"]} == {"Fencing"}
    assert len(gm.do("attack", actor=doc, target=soldier, weapon="Sabre", target_stance="unaware")["dice"]) >= 4


def test_the_weapon_in_hand_and_the_power_under_way_follow_their_new_names(gm, alice, doc):
    gm.edit(doc, in_hand="Sabre", powers=[{"name": "Ward", "actions": 2}])
    alice.do("cast", actor=doc, power="Ward")
    alice.edit(doc, weapons=[{"name": "Blade"}], powers=[{"name": "Shield", "actions": 2}])
    assert alice.sheet(doc)["in_hand"] == "Blade"
    assert "casts Shield" in alice.do("go_on_casting", actor=doc)["text"]


def test_a_power_edited_into_one_that_its_own_caster_would_resist_costs_nothing(gm, alice, doc):
    gm.edit(doc, powers=[{"name": "Ward", "actions": 2}])
    alice.do("cast", actor=doc, power="Ward", target=doc)
    alice.edit(doc, powers=[{"name": "Ward", "attribute": "social", "resisted_by": "mental"}])
    assert "keeps the Animus" in alice.do("go_on_casting", actor=doc)["text"]


def test_regaining_a_point_by_a_wound_box_ends_the_countdown(gm, alice, doc):
    gm.do("damage", target=doc, amount=13, dice=[3])
    alice.edit(doc, concept="Unlucky")
    assert alice.sheet(doc)["dying"]
    hurt(alice, doc, active=1)
    assert not alice.sheet(doc)["dying"]


@pytest.mark.parametrize(
    ("start", "edit", "white"), [({}, {}, 0), ({}, {"white_animus": 5}, 5), ({"white_animus": 3}, {}, 3)]
)
def test_a_blank_sheet_made_human_loses_only_the_animus_that_it_came_with(gm, start, edit, white):
    piece = gm.add("skull_and_bones.character", "Extra", **start)
    gm.edit(piece, nature="human", **edit)
    assert gm.sheet(piece)["white_animus"] == white
