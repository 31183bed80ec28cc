import pytest

from config.testing.seats import reason


@pytest.fixture
def hit(gm, alice, hero, npc):
    """The two entries of an attack that waits for a boost, is kept, and wounds."""
    thrown = alice.act("chill.attack", actor=hero, target=npc, trait="agility", injury="minor", dice=[28], keep=False)
    kept = alice.act("chill.keep", roll=thrown["pending"])
    assert gm.sheet(npc)["injuries"]
    return thrown, kept


def undo_whole(seat, event):
    return seat.send("POST", f"events/{event['seq']}/undo/", {"whole": True})


@pytest.mark.parametrize("entry", [0, 1])
def test_any_entry_of_a_roll_takes_back_all_of_it_as_one_event_that_names_it(gm, alice, npc, hit, entry):
    undone = undo_whole(gm, hit[entry]).json()
    assert "takes back a roll: Attack, Nadia, Thug." in undone["text"]
    assert (gm.events()[-1], gm.sheet(npc)["injuries"], alice.offers()) == (undone, [], [])
    assert [reason(gm.undo(event)) for event in hit] == ["409 This has already been undone."] * 2
    assert gm.pages().get(f"/c/{gm.campaign}/").text.count('<span class="tag">undone</span>') == 1  # one card


def test_the_pages_undo_the_whole_roll_and_reopen_only_when_told_to(gm, alice, npc, hit):
    page, path = gm.pages(), f"/c/{gm.campaign}/undo/{hit[1]['seq']}/"
    assert page.get(f"/c/{gm.campaign}/").text.count("Reopen the choice") == 1
    page.post(f"{path}?choice")
    [offer] = alice.offers()
    kept = alice.act("chill.keep", roll=offer["roll"])
    assert gm.sheet(npc)["injuries"]
    page.post(f"/c/{gm.campaign}/undo/{kept['seq']}/")
    assert (gm.sheet(npc)["injuries"], alice.offers()) == ([], [])


def test_a_reopened_roll_never_lands_again_by_itself(gm, alice, hero, npc, hit):
    gm.undo(hit[1])
    alice.act("chill.test", actor=hero, trait="focus", dice=[90])
    assert (gm.sheet(npc)["injuries"], alice.offers()) == ([], [])
    assert gm.events()[-2]["text"] == "Alice moves on, and the roll that was reopened has no effect."


def test_undoing_a_requested_roll_brings_the_request_back(gm, alice, hero):
    gm.act("table.ask", action="chill.test", params={"trait": "focus"})
    undo_whole(gm, alice.act("chill.test", actor=hero, trait="focus", dice=[90]))
    assert [offer["text"] for offer in alice.offers()] == ["Nadia has a roll to make: Focus."]


def test_a_whole_undo_survives_an_export(gm, hit):
    undo_whole(gm, hit[1])
    copy = gm.imports(gm.ok("GET", "export/"))
    assert reason(copy.undo(hit[0])) == "409 This has already been undone."


def test_a_player_takes_back_their_latest_move_if_it_threw_no_die(alice, hero):
    move = alice.act("chill.injure", target=hero, injury="critical")
    assert f"undo/{move['seq']}/" in alice.pages().get(f"/c/{alice.campaign}/").text
    assert alice.undo(move).status_code == 201
    assert (alice.sheet(hero)["injuries"], alice.sheet(hero)["stamina_lost"]) == ([], 0)


def test_a_player_cannot_take_back_a_move_once_play_has_gone_on(gm, alice, hero, npc):
    move = alice.act("chill.injure", target=hero, injury="minor")
    gm.act("chill.attack", actor=npc, target=hero, dice=[90])
    assert reason(alice.undo(move)) == "403 Play has moved on since. Ask the GM."
    assert f"undo/{move['seq']}/" not in alice.pages().get(f"/c/{alice.campaign}/").text


def test_a_player_cannot_take_back_a_throw_or_a_choice(alice, hit):
    refusal = "403 You can only undo your own edits, and your latest move if it threw no die. Ask the GM."
    assert [reason(alice.undo(event)) for event in hit] == [refusal] * 2
