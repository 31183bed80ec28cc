import json

import pytest

from config.testing.seats import open_demo, open_table
from systems.resolver import CharacterSheet, registry

CHARACTERS = [key for key, kind in registry.kinds().items() if issubclass(kind, CharacterSheet)]


def held(seat, piece=None):
    data = seat.sheet(piece) if piece else seat.pieces("table.common_stock")[0]["data"]
    return [(each["name"], each["quantity"]) for each in data["items"]]


@pytest.fixture
def friend(gm, bob):
    return gm.add("chill.character", "Omar", owner=bob)


@pytest.mark.parametrize("kind", CHARACTERS)
def test_in_every_game_an_item_changes_hands_and_the_free_text_stays(db, kind):
    gm = open_table([registry.system_of(kind)])
    alice = gm.invite("Alice")
    ana = gm.add(kind, "Ana", owner=alice, possessions="A lucky sock", items=[{"name": "<Gold>", "quantity": 40}])
    ben = gm.add(kind, "Ben", items=[{"name": "<gold>", "quantity": 1}])
    given = alice.act("table.give_item", actor=ana, to=ben, item="<GOLD>", quantity=15)
    assert given["text"] == "Ana gives <Gold> × 15 to Ben."
    assert (held(gm, ana), held(gm, ben)) == ([("<Gold>", 25)], [("<gold>", 16)])
    for page in (alice.page(f"sheets/{ana}/"), alice.page(f"print/sheet/{ana}/")):
        assert ("&lt;Gold&gt;" in page, "<Gold>" in page, "A lucky sock" in page) == (True, False, True)
    assert alice.undo(given).status_code == 201
    assert (held(gm, ana), held(gm, ben)) == ([("<Gold>", 40)], [("<gold>", 1)])


def test_like_items_stack_and_a_note_tells_them_apart(alice, hero, friend):
    for name, note in (("Fiole", ""), ("fiolé", ""), ("Fiole", "Poison")):
        alice.act("table.add_item", actor=hero, item=name, note=note, quantity=2)
    assert held(alice, hero) == [("Fiole", 4), ("Fiole", 2)]
    alice.act("table.give_item", actor=hero, to=friend, item="Fiole", note="Poison")
    assert held(alice, hero) == [("Fiole", 4)]
    assert alice.sheet(friend)["items"] == [{"name": "Fiole", "quantity": 2, "note": "Poison"}]
    alice.edit(hero, items=[{"name": "Rope"}, {"name": "Map"}, {"name": "rope", "quantity": 2}])
    alice.act("table.adjust_item", actor=hero, item="Rope", by=-2)
    assert held(alice, hero) == [("Rope", 1), ("Map", 1)]


def test_money_is_gained_and_spent_down_to_nothing(alice, hero):
    alice.act("table.add_item", actor=hero, item="Gold", quantity=10)
    assert alice.act("table.adjust_item", actor=hero, item="Gold", by=50)["text"] == "Nadia · Gold: 10 → 60"
    assert (
        alice.refusal("table.adjust_item", actor=hero, item="Gold", by=-61)
        == "409 by: Nadia has only 60 × “Gold” left."
    )
    assert alice.refusal("table.adjust_item", actor=hero, item="Gold", by=10**9).endswith("no room for this.")
    spent = alice.act("table.adjust_item", actor=hero, item="Gold", by=-60)
    assert held(alice, hero) == [("Gold", 0)]
    assert alice.refusal("table.give_item", actor=hero, item="Gold") == "409 Nadia: there is no “Gold” left."
    assert (alice.undo(spent).status_code, held(alice, hero)) == (201, [("Gold", 60)])


def test_only_who_plays_a_character_moves_their_things(gm, alice, bob, spectator, hero, friend):
    alice.edit(hero, items=[{"name": "Key"}])
    theirs = "403 actor: That is for whoever plays Nadia to decide."
    assert bob.refusal("table.give_item", actor=hero, to=friend, item="Key") == theirs
    assert bob.refusal("table.adjust_item", actor=hero, item="Key", by=-1) == theirs
    assert spectator.refusal("table.add_item", item="Key") == "403 Spectators can watch, but not act."
    assert alice.refusal("table.give_item", actor=hero, to=hero, item="Key") == "422 to: Choose someone else."
    gm.edit(friend, items=[{"name": f"Thing {number}"} for number in range(200)])
    assert alice.refusal("table.give_item", actor=hero, to=friend, item="Key") == "409 Omar: there is no room for this."


def test_the_last_one_in_the_stock_goes_once(gm, alice, bob, spectator, hero, friend):
    assert alice.refusal("table.take_item", actor=hero, item="Ruby") == "409 Common stock: there is no “Ruby” left."
    gm.act("table.add_item", item="Ruby", quantity=2)
    assert "Ruby" in spectator.page().partition('id="common-stock"')[2].partition("</section>")[0]
    assert "Ruby 2" in alice.page("print/party/")
    body = {"params": {"actor": hero, "item": "Ruby", "quantity": 1}}
    for _again in range(2):
        alice.ok("POST", "actions/table.take_item/", body, Idempotency_Key="one-tap")
    taken = bob.act("table.take_item", actor=friend, item="Ruby")
    assert alice.refusal("table.take_item", **body["params"]) == "409 Common stock: there is no “Ruby” left."
    assert (held(gm, hero), held(gm, friend), held(gm)) == ([("Ruby", 1)], [("Ruby", 1)], [])
    assert "Omar takes Ruby from the common stock." in alice.send("GET", "journal/").text.replace("**", "")
    assert bob.undo(taken).json()["text"].endswith("Common stock · Items: + Ruby 1")


def test_an_undo_never_makes_a_second_one(gm, alice, bob, hero, friend):
    alice.edit(hero, items=[{"name": "Key"}])
    given = alice.act("table.give_item", actor=hero, to=friend, item="Key")
    bob.act("table.give_item", actor=friend, item="Key")
    assert (alice.undo(given).status_code, gm.undo(given).status_code) == (403, 409)
    assert (held(gm, hero), held(gm, friend), held(gm)) == ([], [], [("Key", 1)])


def test_a_hidden_giver_and_an_npcs_pockets_stay_secret(gm, alice, hero, npc):
    pockets = [{"name": "Coin", "quantity": 7777}, {"name": "Blackmail"}]
    lurker = gm.add("chill.character", "Zzyzx", hidden=True, items=pockets, weapons=[{"name": "Axe"}])
    fence, start = gm.add("chill.character", "Fence"), gm.events()[-1]["seq"]
    gm.act("table.give_item", actor=lurker, item="Axe")
    gm.act("table.give_item", actor=lurker, to=hero, item="Coin", quantity=3)
    gm.act("table.give_item", actor=lurker, to=npc, item="Blackmail")
    gm.act("table.give_item", actor=npc, to=fence, item="Blackmail")
    gm.act("table.add_item", actor=npc, item="Coin", quantity=7777)
    alice.act("table.give_item", actor=hero, to=npc, item="Coin", quantity=1)
    gm.act("table.give_item", actor=npc, to=hero, item="Coin", quantity=2)
    assert [event["text"] for event in alice.events(f"after={start}")] == [
        "Common stock · Weapons: + Axe",
        "Nadia · Items: + Coin 3",
        "Nadia gives Coin to Thug.",
        "Thug gives Coin × 2 to Nadia.",
    ]
    dialog = alice.page(f"do/table.give_item/?preset={json.dumps({'actor': hero, 'item': 'Coin'})}")
    seen = str([alice.events(), alice.pieces(), alice.page(), alice.page(f"sheets/{npc}/"), dialog])
    assert [secret for secret in (lurker, "Zzyzx", "Blackmail", ": 777") if secret in seen] == []
    assert "Fence" in dialog
    assert alice.attempt("table.give_item", actor=hero, to=lurker, item="Coin").status_code == 404
    peeking = {"params": {"actor": npc, "item": "Coin"}}
    assert alice.send("POST", "odds/table.give_item/", peeking).status_code == 403


@pytest.mark.parametrize("system", ["skull_and_bones", "chill", "cortex"])
def test_a_weapon_comes_back_as_it_left_through_a_stranger_the_stock_and_an_export(db, system):
    gm = open_demo([system])
    armed = [each for each in gm.pieces(f"{system}.character") if each["data"]["weapons"]]
    stranger = gm.add(f"{system}.character", "Stranger")
    for each in armed[:3]:
        name = each["data"]["weapons"][-1]["name"]
        gm.act("table.give_item", actor=each["id"], to=stranger, item=name)
        gm.act("table.give_item", actor=stranger, item=name)
        assert name in gm.page("sheets/{id}/".format(**gm.pieces("table.common_stock")[0]))
        gm.act("table.take_item", actor=each["id"], item=name)
        assert gm.sheet(each["id"])["weapons"] == each["data"]["weapons"]
    gm.act("table.give_item", actor=each["id"], item=name)
    copy = gm.imports(gm.send("GET", "export/").content)
    copy.act("table.take_item", actor=each["id"], item=name)
    assert copy.sheet(each["id"])["weapons"] == each["data"]["weapons"]


@pytest.mark.parametrize("systems", [["chill", "cortex"]])
def test_a_weapon_falls_back_on_the_skill_and_stays_in_its_game(gm, hero, friend):
    revolver = {"name": "Colt", "trait": "Handguns", "injury": "serious"}
    gm.edit(hero, specialisations=[{"name": "Handguns", "skill": "ranged_weapons"}], weapons=[revolver])
    gm.edit(friend, weapons=[{"name": "Colt"}])
    skills = [{"name": "guns", "die": "d6"}, {"name": "Harpoons", "die": "d8", "speciality_of": "guns"}]
    stance = {"dropped": ["Harpoon"], "weapon": "Harpoon"}
    mal = gm.add(
        "cortex.character", "Mal", skills=skills, weapons=[{"name": "Harpoon", "skill": "Harpoons"}], stance=stance
    )
    zoe = gm.add("cortex.character", "Zoe")
    assert gm.refusal("table.give_item", actor=hero, to=mal, item="Colt") == (
        "409 This weapon is from another game than that of Mal."
    )
    gm.act("table.give_item", actor=hero, to=friend, item="Colt")
    assert (
        gm.sheet(friend)["weapons"][1].items()
        >= {"name": "Colt 2", "trait": "ranged_weapons", "injury": "serious"}.items()
    )
    gm.act("chill.attack", actor=friend, target=hero, weapon="Colt 2")
    gm.act("table.give_item", actor=mal, to=zoe, item="Harpoon")
    assert gm.sheet(zoe)["weapons"][0]["skill"] == "guns"
    assert gm.sheet(mal)["stance"].items() >= {"dropped": [], "weapon": None}.items()
    gm.act("table.give_item", actor=zoe, to=mal, item="Harpoon")
    assert gm.sheet(mal)["weapons"][0]["skill"] == "Harpoons"


@pytest.mark.parametrize("systems", [["skull_and_bones"]])
def test_a_weapon_leaves_the_hand_but_not_the_orders_of_a_round(gm, alice, bob):
    arms = [{"name": "Sabre", "talent": "Fencing"}, {"name": "Dirk"}]
    kind, talents = "skull_and_bones.character", [{"name": "Fencing", "rating": 2}]
    ana = gm.add(kind, "Ana", owner=alice, talents=talents, weapons=arms, in_hand="Dirk")
    ben, foe = gm.add(kind, "Ben", owner=bob), gm.add(kind, "Foe", nature="human")
    gm.act("skull_and_bones.start_fight")
    gm.act("skull_and_bones.choose_stance", actors=[ana, ben, foe], stance="offensive", keep=False)
    alice.act("skull_and_bones.orders", actor=ana, weapon="Sabre", targets=[foe], keep=False)
    assert alice.refusal("table.give_item", actor=ana, to=ben, item="Sabre") == (
        "409 “Sabre” is in use in a roll that is not over yet."
    )
    alice.act("table.give_item", actor=ana, to=ben, item="Dirk")
    assert alice.sheet(ana)["in_hand"] is None
    gm.act("skull_and_bones.end_fight")
    alice.act("table.give_item", actor=ana, to=ben, item="Sabre")
    assert "Sabre is rolled with “Fencing”, which is not on this sheet." in bob.page(f"sheets/{ben}/")
