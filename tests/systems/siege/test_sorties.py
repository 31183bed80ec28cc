"""What a battle and its siege do to each other."""

import pytest

from tests.systems.siege.reading import dialog, table_page


@pytest.fixture
def guard(unit):
    return unit("Guard")


@pytest.fixture
def siege(besiege, guard):
    return besiege(defenders={"units": [guard]})


@pytest.fixture
def sortie(gm, siege):
    """It is the defenders' turn, with the guard on c1 and the pikes on c5."""
    battle = gm.act("siege.open_battle", siege=siege, occasion="sortie", quota=0, surprised=True)["result"]["piece"]
    for side in ("players", "gm"):
        gm.act("siege.seal_plan", battle=battle, side=side)
    return battle


def test_reinforcements_join_the_siege_and_keep_it_going(gm, siege, sortie, pikes, unit):
    relief = unit("Relief")
    gm.act("siege.reinforce", battle=sortie, side="players", units=[relief])
    gm.edit(pikes, damage=99)
    gm.act("siege.end_battle", battle=sortie, winner="players")
    sheet = gm.sheet(siege)
    assert (sheet["besiegers"]["units"], sheet["ending"], sheet["besiegers_daily"]) == ([pikes, relief], None, 5)


def test_a_reinforcement_named_twice_joins_once(gm, siege, sortie, guard, unit):
    relief = unit("Relief")
    assert gm.act("siege.reinforce", battle=sortie, units=[relief, relief])["text"] == "Relief joined the battle."
    assert gm.sheet(siege)["defenders"]["units"] == [guard, relief]
    assert (
        gm.refusal("siege.reinforce", battle=sortie, units=[relief]) == "409 Relief cannot be in two battles at once."
    )


def test_only_units_that_can_join_are_offered_as_reinforcements(gm, sortie, unit):
    unit("Relief"), unit("Wreck", damage=99)
    offered = dialog(gm, "reinforce", battle=sortie)
    assert [name for name in ("Pikes", "Guard", "Relief", "Wreck") if name in offered] == ["Relief"]


def test_a_sortie_with_no_victor_is_a_draw(gm, siege, sortie):
    assert gm.act("siege.end_battle", battle=sortie)["text"].endswith("Keep: the sortie ends in a draw.")
    assert gm.sheet(siege)["defenders"]["morale"] == 9


def test_destroying_every_besieger_is_a_victory(gm, siege, sortie, pikes, guard):
    gm.edit(pikes, damage=9)
    gm.act("siege.place", battle=sortie, unit=guard, square="c4")
    event = gm.act("siege.attack", actor=guard, target=pikes, dice=[11])
    assert event["text"].endswith("Keep: Victory for the defenders: the besiegers are destroyed.")
    assert (gm.sheet(siege)["ending"], gm.sheet(siege)["fallen"]) == ("broken", False)


@pytest.mark.parametrize("action", ["siege.next_day", "siege.advance"])
def test_no_day_passes_until_the_sortie_is_over(gm, siege, action):
    battle = gm.act("siege.open_battle", siege=siege, occasion="sortie")["result"]["piece"]
    assert gm.refusal(action, siege=siege) == "409 A battle is still being fought (Keep · Sortie). End it first."
    assert action not in gm.pages().get(f"/c/{gm.campaign}/sheets/{siege}/").text
    gm.act("siege.end_battle", battle=battle)
    assert gm.act(action, siege=siege)["result"]["day"] > 0


def test_days_pass_during_a_battle_elsewhere(gm, siege, fight):
    fight({"a1": {}}, {"a2": {}})
    assert gm.act("siege.next_day", siege=siege)["result"]["day"] == 1


def test_a_patch_of_the_players_side_hands_over_the_units_and_undoes_whole(gm, siege, pikes, guard):
    def allied():
        return [gm.sheet(each)["allied"] for each in (pikes, guard)]

    gm.edit(siege, players_side="defenders")
    assert allied() == [False, True]
    assert gm.undo(gm.events()[-1]).status_code == 201
    assert allied() == [True, False]


def test_a_unit_patched_into_the_players_side_becomes_theirs(gm, siege, pikes, unit):
    relief = unit("Relief")
    gm.edit(siege, besiegers={"units": [pikes, relief]})
    assert gm.sheet(relief)["allied"] is True


def test_a_patch_cannot_change_sides_in_the_middle_of_a_battle(gm, siege, sortie):
    refusal = gm.refusal("table.edit", piece=siege, data={"players_side": "defenders"})
    assert refusal == "409 Guard cannot be in two battles at once."


def test_the_switch_for_units_says_what_it_hides(gm, siege):
    page = table_page(gm)
    assert ">Units' hit points</button>" in page
    assert "players always see each unit's name and condition." in page
