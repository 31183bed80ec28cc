"""Hand edits, sent as the pages send them."""

import html
import json
import re

import pytest

from config.testing.screens import DIALOG_BUTTON
from config.testing.seats import open_demo
from systems.resolver import registry


def post(seat, path, fields, key="", **extra):
    body = {"shown": list(fields), **{f"p.{name}": value for name, value in fields.items()}, **extra}
    headers = {"HX-Request": "true", "Idempotency-Key": key}
    return seat.pages().post(f"/c/{seat.campaign}/{path}", body, headers=headers)


def chosen(page, name):
    return re.findall(rf'name="p\.{name}" value="([^"]*)" checked>([^<]*)', html.unescape(page.text))


def test_an_adjustment_applies_to_what_the_total_holds_by_then_and_only_once(gm, alice, hero):
    gm.edit(hero, stamina_lost=20)
    for _sending in range(2):
        answer = post(alice, f"sheets/{hero}/field/", {"stamina_lost": "+5"}, key="k", seen="0", total=1)
        assert json.loads(answer.headers["HX-Trigger"])["done"]["text"] == "25"
    refused = post(alice, f"sheets/{hero}/field/", {"stamina_lost": "-30"}, seen="25", total=1)
    assert ("The least allowed is 0." in refused.text, gm.sheet(hero)["stamina_lost"]) == (True, 25)


@pytest.mark.parametrize("systems", [["cortex"]])
def test_a_sign_adjusts_only_the_fields_that_are_running_totals(gm):
    piece = gm.add("cortex.character", "Nadia", life_adjustment=4)
    page = gm.pages().get(f"/c/{gm.campaign}/sheets/{piece}/?edit").text
    totals = re.findall(r'name="p\.([\w.]+)"[^>]*data-total', page)
    assert ("wounds" in totals, "life_adjustment" in totals) == (True, False)
    post(gm, f"sheets/{piece}/field/", {"life_adjustment": "-2"}, seen="4")
    assert gm.sheet(piece)["life_adjustment"] == -2


def test_a_row_saved_again_after_a_lost_answer_is_no_conflict(gm, alice, hero):
    [axe] = gm.edit(hero, weapons=[{"name": "Axe"}])["data"]["weapons"]
    sent = (alice, f"sheets/{hero}/rows/weapons/", {"name": "Hatchet"})
    assert [post(*sent, key="k", row=json.dumps(axe)).status_code for _sending in range(2)] == [204, 204]
    assert [weapon["name"] for weapon in gm.sheet(hero)["weapons"]] == ["Hatchet"]


def renaming(gm, piece):
    """Opens the dialog, and returns what saves it with a new name and the rest as it showed."""
    now = gm.ok("GET", f"pieces/{piece}/")
    preset = json.dumps({"piece": piece, **{name: now[name] for name in ("name", "owner", "hidden")}})
    [(owner, _label)] = chosen(gm.pages().get(f"/c/{gm.campaign}/do/table.edit/", {"preset": preset}), "owner")
    return lambda **fields: post(gm, "do/table.edit/", {"owner": owner, **fields}, preset=preset, dialog=1)


@pytest.mark.parametrize("role", ["gm", "spectator"])
def test_a_rename_leaves_the_owner_whatever_their_role(gm, alice, bob, hero, role):
    gm.ok("PATCH", f"members/{alice.id}/", {"role": role})
    renaming(gm, hero)(name="Nadja")
    renamed = gm.ok("GET", f"pieces/{hero}/")
    assert (renamed["name"], renamed["owner"]) == ("Nadja", alice.id)


def test_a_rename_does_not_take_a_character_from_who_has_just_taken_it(gm, alice, bob):
    piece = gm.add("chill.character", "Nadia", offered=True)
    save = renaming(gm, piece)
    alice.act("table.take", piece=piece)
    save(name="Nadja")
    assert [gm.ok("GET", f"pieces/{piece}/")[key] for key in ("name", "owner")] == ["Nadja", alice.id]
    renaming(gm, piece)(owner="")
    assert gm.ok("GET", f"pieces/{piece}/")["owner"] is None


def test_a_row_keeps_a_value_that_its_form_does_not_offer(gm, hero):
    [axe] = gm.edit(hero, weapons=[{"name": "Axe", "trait": "Lumberjack"}])["data"]["weapons"]
    page = gm.pages().get(f"/c/{gm.campaign}/sheets/{hero}/rows/weapons/", {"row": json.dumps(axe)})
    assert '<option value="Lumberjack" selected>Lumberjack (not on offer)' in page.text


@pytest.mark.parametrize("path", ["do/chill.attack/", "do/chill.attack/?preview"])
def test_a_target_that_is_gone_is_not_swapped_for_another_nor_named(gm, alice, hero, npc, path):
    gm.add("chill.character", "Bystander", npc=True)
    gm.act("table.edit", piece=npc, hidden=True)
    page = post(alice, path, {"target": npc}, preset=json.dumps({"actor": hero}), dialog=1, changed="p.weapon")
    assert chosen(page, "target") == [(npc, "No longer at the table")]


def test_a_choice_is_suggested_afresh_only_when_the_reader_changes_another(gm, hero, npc):
    gm.edit(npc, weapons=[{"name": "Bat"}])

    def weapon(**extra):
        fields = {"actor": npc, "target": hero, "weapon": "Axe"}
        return chosen(post(gm, "do/chill.attack/?preview", fields, dialog=1, **extra), "weapon")[0][0]

    assert (weapon(), weapon(changed="p.actor")) == ("Axe", "Bat")


@pytest.mark.parametrize("system", sorted(registry.games()))
def test_no_button_of_a_demo_opens_on_a_value_that_is_not_on_offer(db, system):
    demo = open_demo([system])
    browser, buttons = demo.pages(), {}
    for path in ["", "rules/", *(f"sheets/{piece['id']}/{mode}" for piece in demo.pieces() for mode in ("", "?edit"))]:
        page = browser.get(f"/c/{demo.campaign}/{path}").text
        assert re.findall(r"[^>]*\(not on offer\)|No longer at the table", page) == [], path
        for url, values in DIALOG_BUTTON.findall(page):
            sent = json.loads(html.unescape(values) or "{}")
            buttons[re.sub("[0-9a-f]{16}", "", url), *json.loads(sent.get("preset", "{}"))] = url, sent
    for url, sent in buttons.values():
        assert re.findall(r"[^>]*\(not on offer\)|No longer at the table", browser.get(url, sent).text) == [], (
            url,
            sent,
        )
