"""A request carries its terms, however the player starts the roll."""

import json

import pytest


@pytest.fixture
def asked(gm, hero):
    params = {"action": "chill.test", "params": {"trait": "agility", "modifier": -20}}
    return gm.ok("POST", "actions/table.ask/", {"params": params, "secret": True, "purpose": "Search the crypt"})


def test_it_shows_its_difficulty_purpose_and_secrecy(alice, asked):
    [offer] = alice.offers()
    assert offer["text"] == "Nadia has a roll to make: Agility (Difficulty: −20), “Search the crypt”, in secret."


@pytest.mark.parametrize("own", [{}, {"modifier": 0}, {"modifier": 30}])
def test_a_roll_from_the_sheet_is_made_on_its_terms(alice, bob, hero, asked, own):
    assert alice.odds("chill.test", actor=hero, trait="agility", **own) == alice.odds(
        "chill.test", actor=hero, trait="focus", modifier=-20
    )
    event = alice.act("chill.test", actor=hero, trait="agility", dice=[40], **own)
    assert (event["result"]["target_number"], event["secret"], event["purpose"]) == (30, True, "Search the crypt")
    assert alice.offers() == []
    assert "chill.test" not in [each["action"] for each in bob.events()]


def test_the_dialog_shows_the_terms_and_does_not_ask_for_them(alice, hero, asked):
    preset = json.dumps({"actor": hero, "trait": "agility"})
    dialog = alice.pages().get(f"/c/{alice.campaign}/do/chill.test/", {"preset": preset}).text
    assert ("Difficulty: −20" in dialog, 'name="p.modifier"' in dialog) == (True, False)


def test_another_roll_leaves_it_waiting_and_is_not_held_to_it(alice, hero, asked):
    event = alice.act("chill.test", actor=hero, trait="focus", dice=[40])
    assert (event["result"]["target_number"], event["secret"], len(alice.offers())) == (50, False, 1)


def test_the_gm_may_roll_it_on_other_terms(gm, hero, asked):
    assert gm.act("chill.test", actor=hero, trait="agility", modifier=10, dice=[40])["result"]["target_number"] == 60


def test_a_new_game_night_ends_it(gm, alice, asked):
    gm.act("table.start_night")
    assert alice.offers() == []


def test_any_action_can_say_what_it_is_for(alice, bob):
    alice.ok("POST", "actions/table.roll/", {"params": {"expression": "d6"}, "purpose": "<b>Who drives"})
    assert bob.events()[-1]["purpose"] == "<b>Who drives"
    assert "&lt;b&gt;Who drives" in bob.pages().get(f"/c/{bob.campaign}/").text


def test_a_resolve_test_from_the_sheet_takes_the_cause_and_the_stake_that_were_asked(gm, alice, hero):
    gm.act("table.ask", action="chill.resolve", params={"kind": "horror", "trauma": "serious"}, secret=True)
    event = alice.act("chill.resolve", actor=hero, kind="terror", trauma="minor", dice=[4])
    assert (event["params"]["kind"], event["params"]["trauma"], event["secret"]) == ("horror", "serious", True)
    assert alice.offers() == []


def test_of_two_requests_for_one_trait_each_button_meets_its_own(gm, alice, asked):
    gm.act("table.ask", action="chill.test", params={"trait": "agility", "modifier": 20})
    first, second = alice.offers()
    event = alice.act("chill.test", dice=[40], **second["actions"][0]["params"])
    assert (event["result"]["target_number"], event["secret"], alice.offers()) == (70, False, [first])
