"""What happens to a choice that is made late, or never."""

import pytest

from campaigns.models import Member
from config.testing.seats import reason


def questions(seat, action, **params):
    """What the pages would ask before this action. It must be something."""
    answer = seat.send("POST", f"actions/{action}/", {"params": params, "ask": True})
    assert answer.status_code == 409, answer.content
    return reason(answer).removeprefix("409 ")


def log_since(seat, event):
    return " ".join(" ".join(each["text"].split()) for each in seat.events() if each["seq"] > event["seq"])


@pytest.fixture
def blow(gm, scout, guard, fight):
    """The guard has hit Nadia, who has yet to answer."""
    return gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)


@pytest.fixture
def failed_dodge(alice, blow):
    return alice.act("arcane.resist", roll=blow["pending"], defence="dodge", dice=[80])


@pytest.fixture
def offer(bob, monk, failed_dodge):
    return bob.act("arcane.offer_rescue", actor=monk, event=failed_dodge["seq"])["pending"]


def test_passing_the_turn_asks_before_the_gms_riposte_lapses_and_the_log_is_true(gm, alice, scout, guard, fight):
    miss = alice.act("arcane.attack", actor=scout, target=guard, dice=[90])
    parry = gm.act("arcane.resist", roll=miss["pending"], dice=[10], keep=False)
    assert "The GM still has a choice to make (Riposte · Guard)." in questions(alice, "arcane.next_turn")
    alice.act("arcane.next_turn")
    assert log_since(gm, parry).startswith("Alice moves on, and Guard's choice lapses. Guard does not strike back.")


def test_the_question_names_everyone_even_if_the_first_has_real_dice_to_roll(gm, alice, monk, guard, blow):
    Member.objects.filter(pk=alice.member().pk).update(real_dice=True)
    gm.act("arcane.attack", actor=guard, target=monk, dice=[40], keep=False)
    asked = questions(gm, "arcane.next_turn")
    assert ("Alice still has" in asked, "Bob still has" in asked) == (True, True)


@pytest.mark.parametrize("action", ["arcane.tire", "arcane.rest", "arcane.end_fight"])
def test_a_blow_is_answered_before_anything_befalls_the_whole_party(gm, blow, action):
    assert "Alice still has a choice to make" in questions(gm, action)
    gm.act(action)
    assert [each["action"] for each in gm.events()[-2:]] == ["arcane.keep", action]


def test_a_blow_is_answered_before_its_target_is_wounded_by_something_else(gm, scout, blow):
    gm.act("arcane.wound", target=scout, severity="heavy", lowers=["dexterity"])
    assert gm.events()[-2]["result"]["resistance"]["threshold"] == 70


@pytest.mark.parametrize(
    ("action", "param"), [("praise", "target"), ("renew", "actor"), ("convert", "actor"), ("restore_dream", None)]
)
def test_what_helps_a_defence_leaves_it_to_be_chosen(gm, alice, scout, blow, action, param):
    gm.act(f"arcane.{action}", **({param: scout} if param else {}))
    assert [each["roll"] for each in alice.offers()] == [blow["pending"]]


def test_the_wound_of_one_blow_comes_before_the_answer_to_the_next(gm, alice, scout, guard, failed_dodge, choices):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)
    gm.act("arcane.wound", target=scout, event=failed_dodge["seq"], severity="heavy", lowers=["agility"])
    assert "Dodge under 50" in choices(alice)


def test_a_spell_that_waits_takes_effect_before_its_caster_dies(gm, alice, scout):
    gm.edit(scout, dream_points=1)
    alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20], keep=False)
    gm.act("arcane.declare_death", target=scout)
    assert gm.sheet(scout)["spells"] == []


def test_a_wound_asks_before_it_ends_the_chance_of_a_reroll_and_says_so(gm, alice, scout):
    gm.edit(scout, dream_points=1)
    fall = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)["seq"]
    assert "Alice still has a choice to make (Test · Nadia)." in questions(gm, "arcane.wound", target=scout, event=fall)
    assert "moves on, and Nadia's choice lapses." in gm.act("arcane.wound", target=scout, event=fall)["text"]


def test_the_wound_withdraws_the_offer_of_a_rescue(gm, scout, monk, failed_dodge, offer):
    wound = gm.act("arcane.wound", target=scout, event=failed_dodge["seq"])
    assert ("There will be no rescue from Odo." in wound["text"], gm.offers()) == (True, [])
    assert gm.refusal("arcane.grant_rescue", offer=offer) == "409 This roll is already settled."
    assert (
        gm.refusal("arcane.rescue", actor=monk, event=failed_dodge["seq"])
        == "409 It is too late for a rescue: the wound has been dealt."
    )


def test_a_wound_asks_before_it_ends_a_rescue_that_was_granted(gm, scout, failed_dodge, offer):
    gm.act("arcane.grant_rescue", offer=offer)
    assert "Bob still has a choice" in questions(gm, "arcane.wound", target=scout, event=failed_dodge["seq"])


def test_a_wound_from_the_sheet_withdraws_the_offer_too(gm, scout, offer):
    gm.act("arcane.wound", target=scout)
    assert gm.offers() == []


@pytest.mark.parametrize("kept", [True, False])
def test_a_blow_that_a_rescue_has_foiled_wounds_nobody(gm, scout, monk, failed_dodge, buttons, kept):
    gm.edit(monk, dream_points=1)
    gm.act("arcane.rescue", actor=monk, event=failed_dodge["seq"], dice=[90], keep=kept)
    assert (buttons(gm, failed_dodge), gm.refusal("arcane.wound", target=scout, event=failed_dodge["seq"])) == (
        [],
        "409 In the end, that roll has spared Nadia.",
    )


def test_a_blow_that_a_dream_point_has_foiled_wounds_nobody(gm, alice, scout, blow):
    gm.edit(scout, dream_points=1)
    parry = alice.act("arcane.resist", roll=blow["pending"], dice=[80], keep=False)
    alice.act("arcane.reroll", roll=blow["pending"], dice=[10])
    assert gm.refusal("arcane.wound", target=scout, event=parry["seq"]) == "409 In the end, that roll has spared Nadia."


def test_an_offer_of_rescue_lapses_with_the_turn_after_a_question(gm, alice, offer):
    assert "The GM still has a choice to make (Offer of a rescue)." in questions(alice, "arcane.next_turn")
    alice.act("arcane.next_turn")
    assert gm.offers() == []


def test_an_offer_of_rescue_ends_once_its_rescuer_has_no_reaction_left(gm, monk, guard, offer):
    for _parry in range(2):
        gm.act("arcane.attack", actor=guard, target=monk, dice=[40, 90])
    assert (gm.offers(), gm.events()[-1]["text"]) == ([], "There will be no rescue from Odo.")


def test_an_offer_of_rescue_ends_with_the_partners_death(gm, scout, offer):
    gm.act("arcane.declare_death", target=scout)
    assert gm.offers() == []


def test_passing_the_turn_asks_before_a_spell_fades(gm, alice, scout, fight):
    gm.edit(scout, spells=[{"name": "Fog"}])
    alice.act("arcane.act", actor=scout, deed="sprint")
    assert "Nadia has no action left to keep up Fog, which will fade." in questions(alice, "arcane.next_turn")


def test_undoing_a_blow_takes_back_its_defence_and_its_wound(gm, scout, blow, failed_dodge, halves):
    gm.act("arcane.wound", target=scout, event=failed_dodge["seq"])
    assert gm.pages().post(f"/c/{gm.campaign}/undo/{blow['seq']}/").status_code < 300
    assert (gm.sheet(scout)["wounds"], halves(scout), gm.offers()) == ([], (2, 2), [])
