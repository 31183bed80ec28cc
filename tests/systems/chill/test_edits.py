"""What a player may change by hand, and how they take back a slip."""

import html
import json
import re

import pytest

from config.testing.seats import reason

DYING = "Only the GM can heal someone who is dying."


def edit(seat, piece, **data):
    return seat.send("PATCH", f"pieces/{piece}/", {"data": data})


def box(seat, piece, label):
    """The attributes of that box on the sheet."""
    page = seat.pages().get(f"/c/{seat.campaign}/sheets/{piece}/").text
    return re.search(rf'aria-label="{label}[^"]*"([^>]*)>', page)[1]


def tap(seat, attributes):
    path, values = re.search(r'hx-post="([^"]+)" hx-vals="([^"]+)"', attributes).groups()
    assert seat.pages().post(path, json.loads(html.unescape(values))).status_code == 204


def test_a_player_cannot_clear_the_lethal_box_and_the_gm_can(gm, alice, pool, envoy):
    gm.act("chill.injure", target=envoy, injury="lethal", keep=False)
    assert reason(edit(alice, envoy, injuries=[])) == f"403 data.injuries: {DYING}"
    assert "disabled" in box(alice, envoy, "Lethal injury")
    tap(gm, box(gm, envoy, "Lethal injury"))
    assert (alice.offers(), alice.sheet(envoy)["condition"], pool()) == ([], "unhurt", (2, 2))


@pytest.mark.parametrize("data", [{"injuries": []}, {"stamina_lost": 10}, {"attributes": {"stamina": 90}}])
def test_a_player_cannot_edit_their_way_out_of_bleeding_to_death(gm, alice, envoy, data):
    gm.edit(envoy, injuries=["critical"], stamina_lost=60)
    assert reason(edit(alice, envoy, **data)) == f"403 data.injuries: {DYING}"


def test_a_player_cannot_tick_stabilised(gm, alice, envoy):
    gm.edit(envoy, injuries=["major"])
    refusal = "403 data.stabilised: It takes first aid, or the GM, to stabilise someone."
    assert reason(edit(alice, envoy, stabilised=True)) == refusal


@pytest.mark.parametrize(("label", "lost"), [("Critical injury", "stamina_lost"), ("Major trauma", "willpower_lost")])
def test_a_second_tap_on_a_box_gives_its_points_back(alice, envoy, label, lost):
    alice.edit(envoy, **{lost: 5})
    before = alice.sheet(envoy)
    tap(alice, box(alice, envoy, label))
    assert alice.sheet(envoy)[lost] > 5
    tap(alice, box(alice, envoy, label))
    assert alice.sheet(envoy) == before


@pytest.mark.parametrize("injury", ["critical", "lethal"])
def test_a_player_undoes_a_slip_that_left_them_dying(bob, pool, friend, injury):
    before = bob.sheet(friend)
    slip = bob.act("chill.injure", target=friend, injury=injury, keep=False)
    assert (bob.sheet(friend)["dying"], bob.undo(slip).status_code) == (True, 201)
    assert (bob.sheet(friend), bob.offers()) == (before, [])


def test_a_player_cannot_take_back_the_token_with_which_they_sensed_the_unknown(alice, pool, envoy):
    assert reason(alice.undo(alice.act("chill.sense", actor=envoy))).startswith("403 You can only undo your own edits")


@pytest.mark.parametrize("text", ["The well", "The old well"])
def test_the_gms_box_on_a_history_entry_is_not_the_players_to_tick(alice, envoy, text):
    alice.edit(envoy, history=[{"text": "The well"}])
    refusal = reason(edit(alice, envoy, history=[{"text": text, "used_by_gm": True}]))
    assert refusal == "403 data.history: Only the GM ticks the GM's boxes."


def test_a_player_rewords_a_history_entry_and_the_gms_box_stays_ticked(gm, alice, envoy):
    gm.edit(envoy, history=[{"text": "The well", "used_by_gm": True}])
    path, [row] = f"/c/{gm.campaign}/sheets/{envoy}/rows/history/", gm.sheet(envoy)["history"]
    assert "Used by the GM" not in alice.pages().get(path, {"row": json.dumps(row)}).text
    sent = {"row": json.dumps(row), "shown": "text", "p.text": "The old well"}
    assert alice.pages().post(path, sent).status_code == 204
    assert gm.sheet(envoy)["history"] == [row | {"text": "The old well"}]


def test_a_weapon_and_a_discipline_follow_a_renamed_specialisation(alice, envoy):
    rows = [{"name": "Cane", "trait": "boxe francaise"}]
    alice.edit(envoy, weapons=rows, disciplines=rows)
    sheet = alice.edit(envoy, specialisations=[{"name": "Savate", "skill": "close_combat", "bonus": 30}])["data"]
    assert (sheet["weapons"][0]["trait"], sheet["disciplines"][0]["trait"]) == ("Savate", "Savate")
