"""What a round asks of whom, and what its board shows."""

import pytest

from tests.systems.skull_and_bones.shorthands import log

WRATHFUL = {"active": {"vice": {"name": "wrath", "rating": 2}}, "reactive": {"vice": {"name": "sloth", "rating": 2}}}


@pytest.fixture
def wounds(gm, doc, soldier, declare):
    """Plays a round in which the Docteur fails to dodge these dice."""

    def play(*dice):
        declare([soldier], [doc])
        gm.hold("orders", actor=soldier, targets=[doc], dice=[*dice, 4, 4, 4])
        assert gm.asked() == ["stances", "stance"]

    return play


def test_the_wounds_of_a_round_land_at_once_and_can_be_moved_until_the_reveal(
    gm, alice, bob, doc, soldier, wounds, declare
):
    wounds(6, 4, 4)
    assert alice.left(doc) == [2, 1, 1, 1]
    assert (
        bob.refusal("reshare", actor=doc, spread={"social": 1, "mental": 1})
        == "403 actor: That is for whoever plays Léonie to decide."
    )
    assert alice.refusal("reshare", actor=doc, spread={"social": 1}) == "422 spread: The points must add up to 2."
    alice.do("reshare", actor=doc, spread={"social": 1, "mental": 1})
    assert alice.left(doc) == [2, 3, 0, 0]
    declare([doc], [soldier])
    assert alice.refusal("reshare", actor=doc, spread={"reactive": 2}) == "409 Léonie has no fresh wound to move."


def test_what_a_player_spares_once_is_spared_from_then_on(gm, alice, doc, wounds):
    wounds(5, 4, 4)
    alice.do("reshare", actor=doc, spares=["active", "reactive"])
    wounds(5, 4, 4)
    assert alice.left(doc) == [2, 3, 0, 0]


@pytest.mark.parametrize("stance", ["offensive", "defensive"])
def test_a_demon_answers_the_animus_that_a_docteur_has_declared(gm, alice, doc, demon, stance):
    gm.edit(demon, attributes=WRATHFUL)
    gm.do("start_fight")
    gm.tap("choose_stance", actors=[demon], stance=stance)
    alice.tap("choose_stance", actors=[doc], stance="offensive")
    alice.tap("orders", actor=doc, targets=[demon], white=1)
    assert (alice.asked(), gm.asked()) == ([], ["brace"])
    thrown = gm.do("brace", actor=demon, black=2, dice=[4] * 7)["dice"]
    assert (len(thrown), gm.sheet(demon)["black_animus"]) == (7, 3)


@pytest.mark.parametrize(("white", "disguised"), [(0, False), (1, True)])
def test_a_demon_with_nothing_to_answer_or_a_cover_to_keep_holds_nobody_up(gm, alice, doc, demon, white, disguised):
    gm.edit(demon, attributes=WRATHFUL, disguised=disguised)
    gm.do("start_fight")
    gm.tap("choose_stance", actors=[demon], stance="offensive")
    alice.tap("choose_stance", actors=[doc], stance="offensive")
    alice.tap("orders", actor=doc, targets=[demon], white=white)
    assert next(each for each in alice.events() if each["action"].endswith("orders"))["dice"]


def test_each_player_with_real_dice_throws_their_own_pool(gm, alice, bob, doc, friend, soldier):
    gm.do("start_fight", fighters=[soldier, doc, friend])
    gm.hold("choose_stance", actors=[soldier], stance="defensive")
    alice.hold("choose_stance", actors=[doc], stance="offensive", dice=[])
    bob.hold("choose_stance", actors=[friend], stance="offensive", dice=[])
    alice.hold("orders", actor=doc, targets=[soldier], dice=[])
    roll = bob.hold("orders", actor=friend, targets=[soldier], dice=[5, 1])["pending"]
    assert (alice.asked(), bob.asked()) == (["throw"], [])
    assert bob.refusal("throw", roll=roll, actor=doc) == "403 actor: That is for whoever plays Léonie to decide."
    alice.hold("throw", roll=roll, actor=doc, dice=[6, 2])
    faces = [[die["value"] for die in gm.place(each)["throws"][0]["dice"]] for each in (doc, friend)]
    assert faces == [[6, 2], [5, 1]]


def test_the_target_of_an_attack_or_an_opposition_types_their_own_dice(gm, alice, doc, soldier):
    roll = gm.hold("attack", actor=soldier, target=doc)["pending"]
    assert alice.do("respond", roll=roll, actor=doc, stance="defensive", dice=[6, 6, 6])["result"]["damage"] == 0
    sides = {
        "attempt": {"actor": soldier, "attribute": "active"},
        "resistance": {"actor": doc, "attribute": "reactive"},
    }
    roll = gm.hold("opposed", **sides, difficulty=1)["pending"]
    event = alice.do("declare", roll=roll, actor=doc, attribute="reactive", dice=[6, 6, 6])
    assert event["result"]["winner"] == "resistance"


def test_the_board_keeps_the_dice_and_the_damage_of_the_last_round(gm, alice, doc, soldier, declare):
    declare([doc], [soldier])
    assert alice.place(doc)["awaited"]
    gm.do("orders", actor=doc, targets=[soldier], dice=[6, 5, 5, 4])
    assert [alice.place(each)["throws"][0]["successes"] for each in (doc, soldier)] == [3, 1]
    assert (alice.place(doc)["targets"], alice.place(soldier)["taken"]) == (["Soldier"], 1)


def test_an_npc_who_changes_sides_fights_for_the_party(gm, doc, soldier, demon):
    gm.do("start_fight")
    gm.do("change_sides", actor=soldier)
    gm.hold("choose_stance", actors=[doc, demon], stance="defensive")
    gm.tap("choose_stance", actors=[soldier], stance="offensive")
    assert "Soldier attacks Fiend" in gm.events()[-1]["text"]


def test_once_a_side_is_down_only_the_gm_is_asked(gm, alice, doc, declare):
    rat = gm.make("Rat", scores=(1, 0, 0, 0))
    declare([doc], [rat])
    gm.hold("orders", actor=doc, targets=[rat], dice=[6, 6, 3])
    assert (alice.asked(), gm.asked()) == ([], ["over"])
    gm.hold("keep", **gm.offers()[0]["actions"][-1]["params"])
    assert alice.asked() == ["stance"]


def test_a_gm_with_no_players_yet_fights_with_the_docteurs_on_offer(gm, soldier):
    [docteur] = gm.act("table.add_ready_made", ready_made="skull_and_bones.fencer")["result"]["pieces"]
    gm.do("start_fight")
    gm.tap("choose_stance", actors=[docteur, soldier], stance="offensive")
    assert "Soldier attacks Edith Harrowgate" in log(gm)


def test_only_the_gm_is_reminded_of_a_hidden_fighter(gm, alice, doc):
    lurker = gm.make("Zzyzx", hidden=True)
    gm.do("start_fight", fighters=[doc, lurker])
    boards = [each.pieces("skull_and_bones.fight")[0]["derived"] for each in (gm, alice)]
    assert [each.get("lurking") for each in boards] == [[{"id": lurker, "name": "Zzyzx"}], None]


def test_a_round_goes_on_by_itself_once_the_last_awaited_fighter_is_busy(gm, doc, demon):
    gm.do("start_fight")
    gm.hold("choose_stance", actors=[doc], stance="defensive")
    gm.do("change_form", actor=demon)
    assert "Round 2 begins" in gm.events()[-1]["text"]


def test_a_round_in_which_nobody_can_act_waits_for_the_gm_to_go_on(gm, doc):
    gm.do("start_fight", fighters=[gm.make("Lurker", hidden=True)])
    gm.do("award", targets=[doc])
    [offer] = gm.offers()
    assert offer["actions"][-1]["label"] == "Go on"
    assert "Round 2 begins" in gm.hold("keep", roll=offer["roll"])["text"]


def test_wounds_can_still_be_moved_from_any_page_once_the_stance_is_sealed(gm, alice, doc, soldier, wounds):
    def offered():
        return "share them differently" in alice.pages().get(f"/c/{alice.campaign}/").text.lower()

    wounds(6, 4, 4)
    alice.hold("choose_stance", actors=[doc], stance="offensive")
    assert offered()
    gm.hold("choose_stance", actors=[soldier], stance="defensive")
    assert not offered()


def test_a_manoeuvre_typed_for_no_real_stance_is_not_offered(gm, alice, doc, soldier):
    gm.edit(doc, favoured_talent="Sabre", manoeuvre={"name": "Doze", "stance": "unaware"})
    gm.do("start_fight")
    assert "Doze" not in str(alice.offers())
