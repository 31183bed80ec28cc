import pytest

from tests.log_cards import cards


@pytest.fixture
def systems():
    return ["chill"]


@pytest.fixture
def hero(gm, alice):
    return gm.add("chill.character", "Nadia", owner=alice)


def near_miss(seat, hero):
    """It waits, since a token would turn it into a success."""
    return seat.act("chill.test", actor=hero, trait="agility", dice=[54], keep=False)


def test_a_roll_and_its_later_choice_are_one_card_whatever_came_between(gm, alice, bob, hero):
    roll = near_miss(alice, hero)["pending"]
    bob.act("table.say", text="Go on!")
    [offer] = alice.offers()
    alice.act(offer["actions"][0]["action"], **offer["actions"][0]["params"] | {"roll": roll})
    test, speech, *_earlier = cards(bob)
    assert ("Agility" in test.lines[0], "Go on!" in speech.lines[0]) == (True, True)
    assert "failure" not in " ".join(test.lines).lower()
    assert "failure" in " ".join(test.details).lower()
    assert "good" in test.styles or "mixed" in test.styles


def test_rolls_that_answer_one_request_are_a_card_each(gm, alice, bob, hero):
    other = gm.add("chill.character", "Omar", owner=bob)
    gm.act("table.ask", action="chill.test", params={"trait": "agility"})
    alice.act("chill.test", actor=hero, trait="agility", dice=[10])
    bob.act("chill.test", actor=other, trait="agility", dice=[10])
    assert [card.lines[0].split()[0] for card in cards(gm)[:3]] == ["Omar", "Nadia", "The"]


def test_a_run_of_bookkeeping_is_one_line_and_each_edit_can_still_be_undone(gm, alice):
    gm.act("table.say", text="Shapes in the fog.")
    for number in range(10):
        gm.add("chill.character", f"Ghoul {number}")
    fold, speech, *_earlier = cards(alice)
    assert (fold.lines[0].startswith("Ghoul 9"), fold.lines[0].endswith("+9"), len(fold.details)) == (True, True, 9)
    assert "speech" in speech.styles
    assert gm.page("journal/").partition('id="journal"')[2].partition("</article>")[0].count(">Undo<") == 10


def test_a_search_folds_nothing_away(gm):
    for number in range(3):
        gm.add("chill.character", f"Ghoul {number}")
    assert len(cards(gm, path="journal/?q=ghoul")) == 3


def test_an_undone_roll_is_one_struck_card_that_can_be_replayed(gm, alice, hero):
    roll = near_miss(alice, hero)
    alice.act("chill.keep", roll=roll["pending"])
    gm.ok("POST", f"events/{roll['seq']}/undo/", {"whole": True})
    taken_back, test, *_earlier = cards(gm)
    assert ("edit" in taken_back.styles, "undone" in test.styles, test.buttons) == (True, True, ["Replay these dice"])


def test_free_dice_show_their_total_and_keep_their_sentence(alice):
    alice.act("table.roll", expression="2d6+3", dice=[2, 6])
    [dice, *_earlier] = cards(alice)
    assert (dice.lines, dice.details) == (["Alice rolls 2d6+3 2 6 → 11"], ["Alice rolls 2d6+3: 2 6 → 11"])


def test_a_players_lapsed_choice_is_in_sight_and_an_npcs_is_not(gm, alice, hero):
    ghoul = gm.add("chill.character", "Ghoul")
    for seat, actor in ((alice, hero), (gm, ghoul)):
        assert seat.act("chill.test", actor=actor, trait="agility", dice=[54], keep=False)["pending"]
        gm.act("chill.pass_round")
    ghouls, nadias = (card for card in cards(gm) if "tests Agility" in card.lines[0])
    assert ("lapses" in str(nadias.lines), "lapses" in str(ghouls.lines)) == (True, False)
    assert "Ghoul's choice lapses" in str(ghouls.details)


def test_the_last_of_several_names_comes_after_and(gm, alice, bob, hero):
    gm.add("chill.character", "Omar", owner=bob), gm.add("chill.character", "Zoé", owner=bob)
    asked = gm.act("table.ask", action="chill.test", params={"trait": "agility"})
    assert "Nadia, Omar and Zoé" in cards(alice)[0].lines[0]
    assert "Nadia, Omar et Zoé" in cards(alice, "fr")[0].lines[0]
    assert "Nadia, Omar, Zoé" in asked["text"]


def test_an_undo_names_the_move_that_it_takes_back(gm, alice, hero):
    gm.undo(gm.act("chill.injure", target=hero, injury="minor"))
    assert "takes back a move: Injure, Nadia." in cards(alice)[0].lines[0]
