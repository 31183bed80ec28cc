"""What stands out on the table's page: one button, the leading figures, and each target's state."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from systems.resolver import CharacterSheet
from systems.resolver.pieces.sheets import is_leading


def filled(seat):
    return re.findall(r'primary" id="tool-([a-z-]+)"', seat.page())


def test_the_toolbar_follows_the_table(gm, monkeypatch):
    assert filled(gm) == ["invite"]
    alice = gm.invite("Alice")
    assert (filled(gm), filled(alice)) == (["add"], [])
    hero = gm.add("chill.character", "Nadia", owner=alice)
    assert (filled(gm), filled(alice)) == (["start-night"], ["sheet"])
    gm.act("table.start_night")
    assert filled(gm) == ["set-scene"]
    gm.act("table.set_scene", page=gm.add("table.page", "The quay"))
    assert filled(gm) == ["end-scene"]

    alice.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)
    assert filled(gm) == filled(alice) == []
    gm.act("table.keep_all")
    gm.act("chill.start_fight")
    assert filled(gm) == filled(alice) == []
    gm.act("chill.end_fight")
    assert filled(gm) == ["end-scene"]

    next_week = timezone.now() + timedelta(days=7)
    monkeypatch.setattr(timezone, "now", lambda: next_week)
    assert filled(gm) == ["start-night"]


def test_a_leading_figure_comes_first_for_all_who_know_of_them(gm, alice):
    thug, boss = gm.add("chill.character", "Abel"), gm.add("chill.character", "Zora")
    gm.add("chill.character", "Zzyzx", hidden=True, leading=True)
    gm.edit(boss, leading=True)
    for page in (alice.page(), gm.page("screen/")):
        assert re.findall(r' (leading|rank-and-file)" id="card-(\w+)"', page) == [
            ("leading", boss),
            ("rank-and-file", thug),
        ]
    gm.edit(boss, leading=False)
    assert "Leading figure</span>" not in alice.page().partition('id="dock"')[0]


@pytest.mark.parametrize("system", ["arcane", "chill", "cortex"])
def test_the_turn_order_stars_a_leading_figure(gm, system):
    gm = gm.open([system])
    alice = gm.invite("Alice")
    _thug, boss = (gm.add(f"{system}.character", name) for name in ("Abel", "Zora"))
    gm.act(f"{system}.start_fight")

    def starred():
        return re.findall(r"Leading figure</span></span>\s*<bdi>(\w+)", alice.page())

    assert starred() == []
    gm.edit(boss, leading=True)
    assert starred() == ["Zora"]


def test_an_encounters_button_stands_out_until_its_foes_are_in_sight(gm):
    ambush = gm.add("table.encounter", "Ambush")
    gm.act("table.add_foes", encounter=ambush, like="chill.character")
    assert 'class="small primary" aria-label="Reveal and start' in gm.page()
    gm.act("table.start_encounter", encounter=ambush)
    assert 'class="small" aria-label="Reveal and start' in gm.page()


def test_only_a_long_name_takes_a_row_of_its_own_and_only_beside_the_gms_buttons(gm, alice):
    names = ("Toll bandit 12", "Schwarzenberger", "The old man who sold us the map")
    _short, *long = (gm.add("chill.character", name) for name in names)
    assert set(re.findall(r'id="card-(\w+)">\s*<div class="card-head long-name', gm.page())) == set(long)
    assert "long-name" not in alice.page()


def test_only_the_gm_makes_a_leading_figure(gm, alice):
    hero = gm.add("chill.character", "Nadia", owner=alice)
    assert alice.refusal("table.edit", piece=hero, data={"leading": True}).startswith("403")


def test_a_kind_keeps_its_own_field_of_that_name():
    class Officer(CharacterSheet):
        leading: bool = True

    assert not is_leading(Officer())


def test_targets_show_what_a_look_tells_with_the_dead_last(gm, alice):
    hero = gm.add("chill.character", "Nadia", owner=alice)
    gm.add("chill.character", "Abel", dead=True)
    gm.add("chill.character", "Zzyzx", hidden=True)
    thugs = [gm.add("chill.character", f"Thug {number}") for number in range(1, 9)]
    gm.act("chill.injure", target=thugs[0], injury="minor")
    dialog = alice.pages().get(f"/c/{alice.campaign}/do/chill.attack/", {"preset": f'{{"actor": "{hero}"}}'}).text
    states = re.findall(r'<bdi>([^<]+)</bdi> <span class="badge (\w*)"[^>]*>([^<]+)', dialog)
    assert states[:2] == [("Thug 1", "mixed", "Hurt"), ("Thug 2", "", "Unhurt")]
    assert (len(states), states[-1]) == (9, ("Abel", "awful", "Dead"))


def test_the_shared_screen_has_no_empty_card_for_a_random_table(gm):
    phobias = gm.add("table.random_table", "Phobias", sides=2, outcomes=[{"least": 1, "most": 2, "text": "Spiders"}])
    assert (f"card-{phobias}" in gm.page(""), f"card-{phobias}" in gm.page("screen/")) == (True, False)
