"""What the sheet, the dialogs and the shared screen offer."""

import json
import re

import pytest
from django.utils.html import strip_tags


def html_of(seat, path, **preset):
    return seat.pages().get(f"/c/{seat.campaign}/{path}", {"preset": json.dumps(preset)} if preset else {}).text


def text_of(seat, path, **preset):
    return " ".join(strip_tags(html_of(seat, path, **preset).replace("><", "> <")).split())


def ticked(page, name):
    return re.findall(rf'name="{name}" value="(\w+)" checked', page)


def test_paper_gives_each_skill_and_specialisation_at_its_unhurt_value(gm, alice, envoy):
    gm.act("chill.injure", target=envoy, injury="serious")
    paper = text_of(alice, f"print/sheet/{envoy}/")
    assert "Movement 35 Prowess 22 Close combat 60" in paper
    assert "Boxe française 90" in paper


def test_an_attack_opens_on_a_foe_who_still_stands_with_the_first_weapon(gm, alice, envoy, thug):
    alice.edit(envoy, weapons=[{"name": "Cane", "injury": "serious"}])
    for name, data in (("A corpse", {"dead": True}), ("A sleeper", {"stamina_lost": 50})):
        gm.add("chill.character", name, npc=True, **data)
    page = html_of(alice, "do/chill.attack/", actor=envoy)
    assert (ticked(page, "p.target"), ticked(page, "p.weapon")) == ([thug], ["Cane"])
    assert (
        "Superficial injury" in text_of(alice, "do/chill.attack/", actor=envoy, weapon=None).split("minor success")[1]
    )


def test_a_discipline_asks_only_what_bears_on_it(gm, thug):
    gm.edit(thug, disciplines=[{"name": "Fog", "free": True}, {"name": "Drowning", "trait": "agility"}])
    fog, drowning = (
        text_of(gm, "do/chill.use_discipline/", actor=thug, discipline=name) for name in ("Fog", "Drowning")
    )
    for words in ("Difficulty", "Pay with", "Target number: Agility 60"):
        assert (words in fog, words in drowning) == (False, True)


def test_first_aid_is_asked_of_the_best_medic_still_standing(gm, alice, bob, envoy):
    def medic(name, dexterity, **data):
        return gm.add("chill.character", name, owner=bob, attributes={"dexterity": dexterity}, **data)

    medic("Clumsy", 20), medic("Fallen", 90, stamina_lost=50)
    best = medic("Deft", 70)
    gm.edit(envoy, attributes={"dexterity": 99}, injuries=["major"])
    [button] = re.findall(r'ask/chill.first_aid/" hx-vals="([^"]+)', html_of(gm, ""))
    assert best in button


def test_the_table_is_told_when_it_waits_on_a_delayed_action(gm, alice, bob, envoy, thug):
    gm.act("chill.start_fight")
    alice.act("chill.delay", actor=envoy)
    assert "Last call" not in text_of(bob, "")
    assert gm.act("chill.next_turn")["text"] == "Last call for Nadia, before the round ends."
    assert "Last call for delayed actions" in text_of(bob, "")


def test_bare_hands_use_a_close_combat_specialisation_unless_it_is_a_weapons(alice, envoy):
    assert "Bare hands · Boxe française 90" in text_of(alice, f"sheets/{envoy}/")
    alice.edit(envoy, weapons=[{"name": "Cane", "trait": "boxe francaise"}])
    assert "Bare hands · Boxe" not in text_of(alice, f"sheets/{envoy}/")


@pytest.mark.parametrize(("tokens", "omen"), [((3, 1), "The light holds"), ((0, 4), "No light is left")])
def test_the_shared_screen_says_how_the_tokens_stand(gm, pool, tokens, omen):
    pool(*tokens)
    assert omen in text_of(gm, "screen/")


def test_another_pool_is_suggested_only_once_no_character_waits_for_a_player(gm, alice, bob):
    [free] = gm.act("table.add_ready_made", ready_made="chill.diver")["result"]["pieces"]
    assert "Set the tokens" not in text_of(gm, "")
    alice.act("table.take", piece=free)
    assert "Set the tokens to 2 light, 1 dark" in text_of(gm, "")


def test_paper_gives_the_loss_and_the_penalty_of_each_box(alice):
    paper = text_of(alice, "print/blank/chill.character/")
    assert "Serious injury: stamina −20, body tests −20" in paper
    assert "Traumatised: willpower −50, mind tests −50" in paper


def test_a_discipline_with_no_roll_is_used_rather_than_rolled_and_says_its_price(alice, pool, envoy):
    alice.edit(envoy, disciplines=[{"name": "Ward"}, {"name": "Sight", "trait": "focus"}])
    ward, sight = (
        html_of(alice, "do/chill.use_discipline/", actor=envoy, discipline=name) for name in ("Ward", "Sight")
    )
    assert [re.search('id="submit">(.*?)<', page)[1] for page in (ward, sight)] == ["Use a discipline", "Roll"]
    assert "It costs one token, or a motivation or history box." in ward
    pool(0, 4)
    assert "none is left" in text_of(alice, "do/chill.use_discipline/", actor=envoy, discipline="Ward")


def test_only_whoever_plays_the_opponent_is_asked_for_their_trait(gm, alice, envoy, thug):
    pages = [html_of(seat, "do/chill.opposed/", actor=envoy, opponent=thug) for seat in (gm, alice)]
    assert ["p.opponent_trait" in page for page in pages] == [True, False]


def test_first_aid_that_the_gm_rolls_opens_on_a_medic_who_stands_and_not_on_a_foe(gm, bob, envoy):
    gm.add("chill.character", "A ghoul", npc=True)
    medic = gm.add("chill.character", "Odile", owner=bob)
    gm.edit(envoy, injuries=["major"])
    assert ticked(html_of(gm, "do/chill.first_aid/", target=envoy), "p.actor") == [medic]


def test_a_sheet_shows_no_target_number_below_zero(gm, alice, envoy):
    gm.edit(envoy, injuries=["critical"], stabilised=True)
    assert "Prowess (untrained) 0 " in text_of(alice, f"sheets/{envoy}/")
