"""What players do not learn of NPCs, hidden fighters and secret tests."""

import re

import pytest

from config.testing.seats import reason


def all_seen_by(seat):
    page = seat.pages().get(f"/c/{seat.campaign}/").text
    return str([seat.events(), seat.pieces(), seat.offers()]) + page


def test_an_npcs_terms_and_margin_stay_with_the_gm_on_either_side_of_a_roll(gm, alice, scout, guard):
    gm.edit(scout, dream_points=1)
    gm.act("arcane.test", actor=guard, skill="Zzyzx pike", dice=[10])
    gm.act("arcane.attack", actor=guard, target=scout, dice=[10, 80])
    roll = alice.act("arcane.attack", actor=scout, target=guard, dice=[60], keep=False)["pending"]
    gm.act("arcane.resist", roll=roll, skill="Zzyzx pike", dice=[10], keep=False)
    alice.act("arcane.reroll", roll=roll, dice=[20])
    told = " ".join(f"{event['text']} {event['result']} {event['params']}" for event in alice.events())
    assert not re.findall(r"\b(47|37|Gap)\b", told)
    assert ("Zzyzx" in all_seen_by(alice), "Zzyzx" in all_seen_by(gm)) == (False, True)


def test_odds_against_an_npcs_sheet_are_refused(alice, scout, guard):
    sides = {"attempt": {"actor": scout, "characteristic": "strength"}, "resistance": {"actor": guard}}
    answer = alice.send("POST", "odds/arcane.opposed/", {"params": {"mode": "standard", **sides}})
    assert reason(answer) == "403 That depends on a sheet that you cannot see."


def test_players_see_neither_a_hidden_fighter_nor_an_npcs_pips(gm, alice, scout, guard):
    lurker = gm.add("arcane.character", "Xyzzy", hidden=True)
    gm.act("arcane.start_fight", fighters=[lurker, scout, guard])
    gm.act("arcane.attack", actor=lurker, target=guard)
    turns = alice.pieces("arcane.fight")[0]["derived"]["turns"]
    assert [(turn["name"], turn["reaction"]) for turn in turns] == [("Nadia", 2), ("Guard", None)]
    assert not re.findall(f"Xyzzy|{lurker}", all_seen_by(alice))


def test_what_follows_a_secret_test_is_as_secret(gm, bob, alice, scout, monk, guard):
    before = bob.events(), bob.pieces()
    fall = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[64], secret=True)["seq"]
    feat = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[20], secret=True)["seq"]
    assert bob.refusal("arcane.offer_rescue", actor=monk, event=fall) == "404 This does not exist, or no longer does."
    gm.act("arcane.rescue", actor=guard, event=fall, dice=[70])
    gm.act("arcane.add_resistance", event=feat, resistance={"actor": guard}, dice=[70])
    assert (bob.events(), bob.pieces()) == before


def test_against_an_npc_a_player_reads_their_own_threshold_and_not_the_npcs(gm, alice, scout, guard):
    gm.act("arcane.attack", actor=scout, target=guard, dice=[60, 90])
    result = alice.events()[-1]["result"]
    assert (result["attempt"]["threshold"], result["attempt"]["margin"]) == (70, 10)
    assert set(result["resistance"]) == {"actor", "roll", "outcome"}


def test_the_target_of_a_hidden_attacker_chooses_a_defence_against_an_unseen_foe(gm, alice, scout, guard):
    gm.ok("PATCH", f"pieces/{guard}/", {"hidden": True})
    since = alice.events()[-1]["seq"]
    gm.act("arcane.attack", actor=guard, target=scout, dice=[40], keep=False)
    [offer] = alice.offers()
    assert offer["text"].startswith("Nadia faces an unseen foe, who rolled 40: Success.")
    dodge = alice.act("arcane.resist", roll=offer["roll"], defence="dodge", dice=[10])
    assert "An unseen foe against Nadia: The blow is stopped." in dodge["text"]
    seen = str([offer, alice.events(f"after={since}")])
    assert ("Guard" in seen, guard in seen, gm.offers()) == (False, False, [])
    assert "An unseen foe" in alice.pages().get(f"/c/{alice.campaign}/").text


@pytest.mark.parametrize("given", [{"dice": [80]}, {"dice": [40], "secret": True}])
def test_a_hidden_attackers_miss_or_secret_attack_asks_the_target_nothing(gm, alice, scout, guard, given):
    gm.ok("PATCH", f"pieces/{guard}/", {"hidden": True})
    gm.act("arcane.attack", actor=guard, target=scout, keep=False, **given)
    assert (alice.offers(), len(gm.offers())) == ([], 1)
