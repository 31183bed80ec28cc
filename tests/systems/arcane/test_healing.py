"""Healing a wound."""

import html
import json
import re


def test_the_gm_heals_one_wound_at_a_time(gm, alice, scout):
    gm.act("arcane.wound", target=scout, description="Graze")
    gm.act("arcane.wound", target=scout, severity="heavy", lowers=["agility"])
    assert (alice.refusal("arcane.heal", target=scout), gm.refusal("arcane.heal", target=scout, wound=2)) == (
        "403 Only the GM can do this.",
        "422 wound: There is no such wound on this sheet.",
    )
    gm.act("arcane.heal", target=scout, wound=1)
    assert (gm.sheet(scout)["current"]["agility"], gm.sheet(scout)["condition"]) == (60, "wounded")


def test_quick_taps_heal_different_wounds_and_none_twice(gm, scout):
    gm.edit(scout, wounds=[{"description": name, "penalties": {"agility": 5}} for name in ("Cut", "Burn", "Bite")])
    page = gm.pages()
    sheet = page.get(f"/c/{gm.campaign}/sheets/{scout}/").text
    buttons = re.findall(r'hx-post="([^"]*arcane.heal/)" hx-vals="([^"]*)"', sheet)
    taps = [page.post(url, json.loads(html.unescape(values))) for url, values in [*buttons[:2], buttons[0]]]
    assert [tap.status_code for tap in taps] == [204, 204, 412]
    assert [wound["description"] for wound in gm.sheet(scout)["wounds"]] == ["Bite"]
