import json

import pytest

from config.testing.seats import Seat, open_demo, reason

FIGHTING = ["arcane", "chill", "cortex", "homebrew", "skull_and_bones"]


def ambush(gm, kind="chill.character", name="Ambush"):
    encounter = gm.add("table.encounter", name)
    made = gm.act("table.add_foes", encounter=encounter, like=kind, name="Wolf", count=2)
    return encounter, made["result"]["pieces"]


def all_seen_by(seat):
    return json.dumps([seat.pieces(), seat.events(), seat.offers()]) + seat.page() + seat.page("screen/")


def state(seat):
    return [(each["id"], each["hidden"], each["data"]) for each in seat.pieces()]


@pytest.mark.parametrize("systems", [[each] for each in FIGHTING], ids=FIGHTING)
def test_an_encounter_starts_a_fight_and_another_joins_it_each_as_one_event(gm, alice, systems):
    kind = f"{systems[0]}.character"
    hero = gm.add(kind, "Nadia", owner=alice)
    (first, wolves), (second, more) = ambush(gm, kind), ambush(gm, kind, "Ambush 2")
    assert "Wolf" not in all_seen_by(alice)
    before, count = state(gm), len(gm.events())
    event = gm.act("table.start_encounter", encounter=first)
    assert len(gm.events()) == count + 1
    assert gm.undo(event).status_code == 201
    assert state(gm) == before

    gm.act("table.start_encounter", encounter=first)
    offers = [each["roll"] for each in alice.offers()]
    gm.act("table.start_encounter", encounter=second)
    assert len(gm.events()) == count + 4
    assert [each["roll"] for each in alice.offers()] == offers
    assert bool(offers) == (systems == ["skull_and_bones"])
    [fight] = gm.pieces(f"{systems[0]}.fight")
    assert all(each in json.dumps(fight["data"]) for each in (hero, *wolves, *more))
    seen = all_seen_by(alice)
    assert "Now in sight" in seen
    assert not any(each in seen for each in ("Ambush", first, second))
    assert gm.refusal("table.start_encounter", encounter=first) == "409 This encounter has nobody left to bring in."


@pytest.mark.parametrize("systems", [["cortex"]])
def test_a_player_who_rolls_real_dice_is_asked_for_their_initiative(gm, alice, systems):
    gm.add("cortex.character", "Nadia", owner=alice)
    encounter, _wolves = ambush(gm, "cortex.character")
    alice.ok("PATCH", f"members/{alice.id}/", {"real_dice": True})
    preset = {"preset": json.dumps({"encounter": encounter})}
    assert gm.pages().post(f"/c/{gm.campaign}/do/table.start_encounter/", preset).status_code == 204
    [offer] = alice.offers()
    assert not any(each in all_seen_by(alice) for each in ("Ambush", "Wolf", encounter))
    alice.act("table.give_dice", roll=offer["roll"], dice=[3, 4])
    assert alice.pieces("cortex.fight")
    assert not any(each in all_seen_by(alice) for each in ("Ambush", encounter))


@pytest.mark.parametrize("system", [*FIGHTING, "siege", "space_aces"])
def test_each_demo_has_a_scene_ready_to_run(db, system):
    gm = open_demo([system])
    [handout], [page] = ([each for each in gm.pieces("table.page") if each["hidden"] is way] for way in (True, False))
    assert f"[[{handout['name']}]]" in page["data"]["secrets"]
    assert 'class="clock"' in gm.page()
    [encounter] = gm.pieces("table.encounter")
    gm.act("table.start_encounter", encounter=encounter["id"])
    assert [each["id"] for each in gm.pieces() if each["hidden"]] == [handout["id"]]
    assert bool(gm.pieces(f"{system}.fight")) == (system in FIGHTING)


@pytest.mark.parametrize("verb", ["hide", "archive", "delete"])
def test_a_selection_leaves_the_players_cards_as_one_event(gm, alice, hero, npc, verb):
    secret, counter = gm.add("chill.character", "Lurker", hidden=True), gm.add("table.counter", "Chase")
    before = state(gm)
    event = gm.act(f"table.{verb}_pieces", pieces=[npc, secret, counter])
    seen = all_seen_by(alice)
    assert not any(each in seen for each in (f"card-{npc}", f"card-{counter}", secret, "Lurker"))
    assert npc not in alice.page(f"do/chill.attack/?preset={json.dumps({'actor': hero})}")
    gm.undo(event)
    assert state(gm) == before
    assert alice.refusal(f"table.{verb}_pieces", pieces=[hero]) == "403 Only the GM can do this."


def test_dead_npcs_are_put_away_when_the_scene_ends_and_are_found_again(gm, hero, npc):
    gm.act("chill.start_fight")
    assert "is in the fight" in gm.refusal("table.archive_pieces", pieces=[npc])
    for each in (hero, npc):
        gm.edit(each, dead=True)
    assert f"card-{npc}" in gm.page()
    gm.act("table.end_scene")
    assert (gm.sheet(hero)["archived"], gm.sheet(npc)["archived"]) == (False, True)
    assert "Bring back Thug" in gm.page("hidden/?name=thu")
    gm.act("table.restore_pieces", pieces=[npc])
    assert f"card-{npc}" in gm.page()


def test_a_hidden_page_of_the_scene_shows_only_to_the_gm(gm, alice):
    page = gm.add("table.page", "Crypt", hidden=True, text="Cold stairs", secrets="A trap")
    assert not gm.pieces("table.scene")
    gm.act("table.set_scene", page=page)
    assert "Cold stairs" in gm.page()
    assert not any(each in all_seen_by(alice) for each in (page, "Crypt", "Cold stairs"))
    gm.act("table.reveal_pieces", pieces=[page])
    assert "Cold stairs" in alice.page()
    assert "A trap" not in all_seen_by(alice)


def test_names_sort_by_their_numbers(gm):
    for number in (10, 2, 1):
        gm.add("table.counter", f"Door {number}")
    assert [each["name"] for each in gm.pieces("table.counter")] == ["Door 1", "Door 2", "Door 10"]


def test_pieces_are_copied_from_another_campaign_hidden_and_as_one_event(gm, alice, hero):
    encounter, wolves = ambush(gm)
    page = gm.add("table.page", "Letter", text="Come", secrets="A lie", shown_to=[alice.id])
    other, body = gm.open(["chill"]), {"campaign": gm.campaign, "pieces": [encounter, page]}
    before = state(other)
    copied, letter, *foes = other.ok("POST", "copy/", body)["pieces"]
    assert other.sheet(copied)["pieces"] == foes != wolves
    assert (other.sheet(letter)["secrets"], other.sheet(letter)["shown_to"]) == ("A lie", [])
    assert {each["id"] for each in other.pieces() if each["hidden"]} == {letter, *foes}
    assert "Copied from another campaign" in other.page()
    other.undo(max(other.events(), key=lambda each: each["seq"]))
    assert state(other) == before

    assert "not the right kind" in reason(other.send("POST", "copy/", body | {"pieces": [hero]}))
    assert "does not play" in reason(gm.open(["cortex"]).send("POST", "copy/", body))
    gm.ok("PATCH", f"members/{alice.id}/", {"role": "gm"})
    theirs = Seat(alice.token, gm.campaign).send("POST", "copy/", {"campaign": other.campaign, "pieces": [letter]})
    assert theirs.status_code == 404


def test_the_copy_dialog_offers_what_can_be_copied(gm, hero, npc):
    other = gm.open(["chill"])
    assert f"?campaign={gm.campaign}" in other.page("copy/")
    offered = other.page(f"copy/?campaign={gm.campaign}")
    assert (npc in offered, hero in offered) == (True, False)
    url, browser = f"/c/{other.campaign}/copy/", other.pages()
    assert browser.post(url, {"campaign": gm.campaign}).status_code == 422
    assert browser.post(url, {"campaign": gm.campaign, "pieces": [npc]}).status_code == 204
    assert [each["name"] for each in other.pieces("chill.character")] == ["Thug"]
