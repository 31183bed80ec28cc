import json
import re

import pytest

from config.testing.seats import new_account, reason


def test_a_players_sheet_is_open_to_all_but_its_private_notes(gm, alice, bob, spectator, hero):
    alice.edit(hero, notes="Tall", private_notes="A traitor")
    assert [seat.sheet(hero).get("private_notes") for seat in (alice, gm, bob, spectator)] == ["A traitor"] * 2 + [
        None
    ] * 2
    assert bob.sheet(hero)["notes"] == "Tall"
    assert "traitor" not in str(bob.events()) + bob.pages().get(f"/c/{gm.campaign}/sheets/{hero}/").text


def test_of_an_npc_players_get_the_name_and_the_visible_condition(gm, alice, npc):
    gm.edit(npc, injuries=["major"], notes="Works for the mayor")
    assert alice.sheet(npc) == {"condition": "badly_hurt"}
    assert alice.events()[-1]["changes"] == [
        {"piece": npc, "field": "condition", "before": "unhurt", "after": "badly_hurt"}
    ]


def test_an_npcs_roll_shows_its_dice_and_outcome_but_not_its_terms(gm, alice, npc):
    gm.act("chill.test", actor=npc, trait="agility", modifier=17, dice=[40])
    event = alice.events()[-1]
    assert (event["params"], event["result"]) == ({"actor": npc}, {"roll": 40, "degree": "minor"})
    assert (event["dice"], "67" in event["text"]) == ([{"sides": 100, "value": 40, "typed": True}], False)


def test_a_secret_roll_is_for_its_author_and_the_gm_but_the_token_it_turns_is_seen(gm, alice, bob, hero, tokens):
    event = alice.act("chill.test", actor=hero, trait="agility", dice=[11], secret=True)
    assert gm.events()[-1] == event
    seen = bob.events()[-1]
    assert (seen["action"], seen["author"], seen["dice"], seen["result"]) == ("table.change", None, [], {})
    assert {change["piece"] for change in seen["changes"]} == {tokens}
    assert event["seq"] not in [each["seq"] for each in bob.events(f"piece={hero}")]


def test_the_choices_after_a_secret_roll_stay_secret(alice, bob, hero):
    roll = alice.act("chill.test", actor=hero, trait="agility", dice=[57], secret=True, keep=False)["pending"]
    assert bob.pieces("chill.test") == []
    before = bob.events()
    alice.act("chill.keep", roll=roll)
    assert bob.events() == before


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "pieces/{id}/", None),
        ("PATCH", "pieces/{id}/", {"name": "x"}),
        ("DELETE", "pieces/{id}/", None),
        ("GET", "events/?piece={id}", None),
        ("POST", "odds/chill.test/", {"params": {"actor": "{id}", "trait": "agility"}}),
        ("POST", "actions/table.take/", {"params": {"piece": "{id}"}}),
        ("POST", "actions/table.say/", {"params": {"text": "hi"}, "expect": {"{id}": {}}}),
    ],
)
def test_a_hidden_piece_answers_exactly_like_one_that_never_existed(gm, alice, method, path, body):
    def answer(piece):
        response = alice.send(method, path.format(id=piece), json.loads(json.dumps(body).replace("{id}", piece)))
        return response.status_code, response.json()

    assert answer(gm.add("chill.character", "Zzyzx", hidden=True)) == answer("0123456789abcdef")


def test_odds_that_depend_on_an_npcs_sheet_are_refused(alice, hero, npc):
    asked = {"params": {"actor": hero, "trait": "agility", "opponent": npc}}
    assert (
        reason(alice.send("POST", "odds/chill.opposed/", asked)) == "403 That depends on a sheet that you cannot see."
    )
    assert alice.odds("chill.attack", actor=hero, target=npc)["fiasco"] == "2/25"


def test_a_guess_at_a_secret_field_is_never_confirmed(alice, npc):
    reasons = {alice.refusal("table.say", text="hi", expect={npc: {"stamina_lost": guess}}) for guess in (0, 1)}
    assert reasons == {"412 This has changed since you last saw it, so nothing was done."}


def test_what_was_hidden_when_it_happened_stays_hidden_after_the_reveal(gm, alice):
    lurker = gm.add("chill.character", "Zzyzx", hidden=True)
    gm.act("chill.test", actor=lurker, trait="agility", dice=[40])
    gm.ok("PATCH", f"pieces/{lurker}/", {"hidden": False, "name": "A stranger"})
    assert [event["text"] for event in alice.events(f"piece={lurker}")] == ["A stranger is now on the table."]


def test_two_campaigns_that_differ_only_in_secrets_look_the_same_to_a_player(db):
    account = new_account()

    def everything_seen(with_secrets):
        gm = account.open(["chill"])
        alice, bob = gm.invite("Alice"), gm.invite("Bob")
        hero, friend = gm.add("chill.character", "Nadia", owner=alice), gm.add("chill.character", "Idris", owner=bob)
        npc = gm.add("chill.character", "Thug", npc=True, attributes={"agility": 61 if with_secrets else 60})
        gm.act("chill.test", actor=npc, trait="agility", dice=[90])
        gm.act("chill.start_fight")
        if with_secrets:
            lurker = gm.add("chill.character", "Zzyzx", hidden=True, npc=True)
            gm.act("chill.join_fight", actor=lurker)
            gm.act("table.duplicate", piece=lurker)
            gm.act("chill.test", actor=lurker, trait="agility", dice=[57], keep=False)
            gm.undo(gm.act("table.roll", expression="d20", secret=True))
            gm.act("table.say", text="Trust nobody", to=bob.id)
            gm.edit(npc, notes="Works for the mayor")
            bob.edit(friend, private_notes="A traitor")
            bob.act("chill.test", actor=friend, trait="agility", dice=[57], secret=True, keep=False)
            gm.act("table.ask", action="chill.test", params={"trait": "focus"}, actors=[friend], secret=True)
        pages = ["", "journal/", f"sheets/{hero}/", f"sheets/{friend}/", f"sheets/{npc}/", "do/chill.attack/"]
        answers = [alice.pages().get(f"/c/{gm.campaign}/{page}", headers={"HX-Request": "true"}) for page in pages]
        assert {answer.status_code for answer in answers} == {200}
        seen = [answer.text for answer in answers]
        seen += [json.dumps(part, indent=1) for part in (alice.pieces(), alice.events(), alice.offers())]
        incidental = (
            r'[0-9a-f]{16}|<time.*?</time>|"(seq|version|at)": .*|(log-|journal-|undo/|seq=")\d+|value="\w{64}"'
        )
        return re.sub(incidental, "", "\n".join(seen)).splitlines()

    assert everything_seen(with_secrets=True) == everything_seen(with_secrets=False)
