"""Late answers, played with Chill. Every attribute is 50, so a roll of 55 waits for a boost."""

import json

import pytest

from config.testing.seats import reason


@pytest.fixture
def friend(gm, bob):
    return gm.add("chill.character", "Idris", owner=bob)


def frighten(gm, actor):
    """A failed resolve test, whose trauma waits to be bought down."""
    return gm.act("chill.resolve", actor=actor, kind="terror", trauma="minor", dice=[90], keep=False)["pending"]


def asking(seat, action, confirmed=(), **params):
    return seat.send("POST", f"actions/{action}/", {"params": params, "ask": True, "confirmed": list(confirmed)})


def test_what_waits_on_a_character_lands_before_an_action_on_them(gm, hero, npc):
    frighten(gm, hero)
    gm.act("chill.attack", actor=npc, target=hero, dice=[90])
    *_, lapsed, attack = gm.events()
    assert (lapsed["action"], attack["action"], gm.sheet(hero)["traumas"]) == ("chill.keep", "chill.attack", ["minor"])


def test_a_dialog_says_that_its_odds_leave_out_what_will_land_first(gm, alice, bob, hero, friend):
    frighten(gm, hero)
    for seat, actor, warned in ((alice, hero, True), (bob, friend, False)):
        preset = json.dumps({"actor": actor, "trait": "focus"})
        dialog = seat.pages().get(f"/c/{gm.campaign}/do/chill.test/", {"preset": preset}).text
        assert ("A roll still waits on Nadia. It will land first" in dialog) == warned


def test_the_log_says_who_moved_on_and_never_that_the_owner_chose(gm, alice, bob, hero, friend):
    frighten(gm, hero)
    bob.act("chill.attack", actor=friend, target=hero, dice=[90])
    text = alice.events()[-2]["text"]
    assert text.startswith("Bob moves on, and Nadia's choice lapses.")
    assert "lets it stand" not in text


def test_a_gm_who_answers_for_a_player_is_named(gm, hero):
    kept = gm.act("chill.keep", roll=frighten(gm, hero))
    assert kept["text"].startswith("The GM lets it stand for Nadia.")


def test_being_attacked_leaves_a_roll_that_would_not_change_its_roller(gm, alice, hero, npc):
    roll = alice.act("chill.test", actor=hero, trait="focus", dice=[55], keep=False)["pending"]
    gm.act("chill.attack", actor=npc, target=hero, dice=[90])
    assert [offer["roll"] for offer in alice.offers()] == [roll]


def test_an_edit_or_a_request_settles_nothing(gm, alice, hero):
    roll = frighten(gm, hero)
    alice.edit(hero, notes="Afraid")
    gm.act("table.ask", action="chill.test", params={"trait": "focus"})
    assert roll in [offer["roll"] for offer in alice.offers()]


def test_asking_first_names_whose_choice_would_end_and_changes_nothing(gm, bob, hero, friend):
    frighten(gm, hero)
    before = gm.events()
    answer = asking(bob, "chill.attack", actor=friend, target=hero)
    assert reason(answer) == "409 Alice still has a choice to make (Resolve test · Nadia)."
    assert gm.events() == before
    assert asking(bob, "chill.attack", answer.json()["questions"], actor=friend, target=hero).status_code == 201
    assert gm.sheet(hero)["traumas"] == ["minor"]


def test_nobody_is_asked_about_their_own_choice(gm, alice, hero):
    frighten(gm, hero)
    assert asking(alice, "chill.test", actor=hero, trait="focus").status_code == 201


def test_an_action_that_would_be_refused_is_refused_rather_than_asked_about(gm, bob, hero, friend):
    frighten(gm, hero)
    assert reason(asking(bob, "chill.next_turn")) == "409 There is no fight going on."


def test_a_button_asks_in_a_dialog_that_goes_on(gm, hero):
    frighten(gm, hero)
    page, path = gm.pages(), f"/c/{gm.campaign}/do/table.keep_all/"
    asked = page.post(path, headers={"HX-Request": "true"})
    assert "Alice still has a choice to make" in asked.text
    assert "Go on anyway" in asked.text
    assert page.post(path, {"confirmed": asked.context["confirmed"]}).status_code == 204
    assert gm.offers() == []


def test_a_roll_whose_last_choice_is_spent_elsewhere_settles_by_itself(gm, alice, hero, tokens):
    gm.edit(tokens, light=1, dark=0)
    frighten(gm, hero)
    gm.edit(tokens, light=0)
    assert (gm.offers(), gm.sheet(hero)["traumas"]) == ([], ["minor"])


def test_a_secret_roll_that_settles_by_itself_stays_secret(gm, alice, bob, hero, friend, tokens):
    gm.edit(tokens, light=1, dark=0)
    alice.act("chill.test", actor=hero, trait="focus", dice=[55], keep=False, secret=True)
    bob.act("chill.test", actor=friend, trait="focus", boost="token", dice=[90])
    assert gm.offers() == []
    assert "chill.keep" not in [event["action"] for event in bob.events()]


def test_an_offer_says_what_will_land_in_the_words_that_the_log_will_use(gm, alice, hero):
    gm.edit(hero, traumas=["minor"])
    roll = frighten(gm, hero)
    [offer] = alice.offers()
    assert "serious trauma" in offer["text"]
    assert set(offer["lands"]) <= set(alice.act("chill.keep", roll=roll)["text"].splitlines())


def test_once_thrown_an_action_stands_and_stops_at_a_fields_bound(gm, hero, npc, monkeypatch):
    def overkill(table, target, injury):
        target.stamina_lost = -40

    gm.edit(hero, stamina_lost=5)
    monkeypatch.setattr("systems.chill.actions.combat.attacks.deal_injury", overkill)
    gm.act("chill.attack", actor=npc, target=hero, trait="agility", dice=[40])
    assert gm.sheet(hero)["stamina_lost"] == 0
