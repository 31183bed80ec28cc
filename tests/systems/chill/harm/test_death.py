import json

import pytest

from systems.chill.options import Options
from systems.chill.rules.harm.death import after_rescue
from systems.chill.rules.harm.injuries import Health, Injury


def injure(gm, target, *injuries, **given):
    return [gm.act("chill.injure", target=target, injury=injury, **given) for injury in injuries][-1]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (Health(40, [Injury.MINOR, Injury.LETHAL]), Health(0, [Injury.MINOR, Injury.CRITICAL])),
        (Health(10, [Injury.CRITICAL, Injury.LETHAL], stabilised=True), Health(0, [Injury.CRITICAL])),
        (Health(0, [Injury.CRITICAL]), Health(0, [Injury.CRITICAL], stabilised=True)),
    ],
)
def test_a_rescue_leaves_no_stamina_and_a_critical_injury(before, after):
    assert after_rescue(before, Options()) == after


def test_the_dying_die_when_the_scene_ends(gm, thug):
    injure(gm, thug, "critical")
    assert gm.sheet(thug)["condition"] == "dying"
    gm.act("table.end_scene")
    assert gm.sheet(thug)["condition"] == "dead"


def test_every_light_token_saves_an_envoy_from_a_lethal_injury(gm, alice, pool, envoy):
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    alice.act("chill.rescue", roll=chance)
    sheet = alice.sheet(envoy)
    assert (sheet["dead"], sheet["injuries"], sheet["current_stamina"], pool()) == (False, ["critical"], 0, (0, 4))


def test_no_box_can_stand_in_for_the_rescue(gm, alice, pool, envoy):
    alice.edit(envoy, motivation={"text": "For my sister"}, history=[{"text": "The well"}])
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    assert alice.refusal("chill.rescue", roll=chance, pay="motivation") == "422 pay: There is no such field."
    pool(0, 4)
    assert (alice.offers(), alice.sheet(envoy)["dead"]) == ([], True)


def test_with_no_light_token_a_lethal_injury_kills_at_once(gm, pool, envoy):
    pool(0, 4)
    assert injure(gm, envoy, "lethal", keep=False)["pending"] is None
    assert gm.sheet(envoy)["dead"] is True


@pytest.mark.parametrize("move", ["chill.next_turn", "table.keep_all", "table.end_scene"])
def test_death_is_never_accepted_by_accident(gm, alice, pool, envoy, thug, asks, move):
    gm.act("chill.start_fight")
    injure(gm, envoy, "lethal", keep=False)
    assert asks(gm, move) == ["Alice still has a choice to make (Last chance · Nadia).", "Nadia will die."]
    gm.act(move, keep=False)
    assert alice.sheet(envoy)["dead"] is True


def test_accepting_death_asks_first(gm, alice, pool, envoy, asks):
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    assert asks(alice, "chill.keep", roll=chance) == ["Nadia will die."]


@pytest.mark.parametrize(
    ("light", "warning"), [(0, "Nadia will die."), (2, "Nadia will die, unless every light token is turned.")]
)
def test_ending_the_scene_names_who_will_die(gm, pool, envoy, thug, asks, light, warning):
    pool(light, 2)
    injure(gm, envoy, "minor", "critical")
    injure(gm, thug, "critical")
    assert asks(gm, "table.end_scene") == [warning, "Thug will die."]


def test_once_one_envoy_has_taken_the_light_the_other_is_offered_nothing(gm, alice, bob, pool, envoy, friend, asks):
    first, _second = (injure(gm, each, "lethal", keep=False)["pending"] for each in (envoy, friend))
    assert asks(alice, "chill.rescue", roll=first) == ["Idris will die."]
    alice.act("chill.rescue", roll=first, keep=False)
    assert (bob.offers(), bob.sheet(friend)["dead"]) == ([], True)


def test_a_boost_with_the_last_light_token_says_whose_rescue_it_takes(gm, bob, pool, envoy, friend, asks):
    pool(1, 3)
    injure(gm, envoy, "lethal", keep=False)
    assert asks(bob, "chill.test", actor=friend, trait="focus", boost="token") == ["Nadia will die."]


def test_a_death_that_a_die_brings_is_not_asked_about_since_saying_no_would_reroll_it(gm, pool, envoy, thug):
    pool(0, 0)
    blow = {"actor": thug, "target": envoy, "injury": "lethal"}
    gm.ok("POST", "actions/chill.attack/", {"params": blow, "dice": [2], "ask": True})
    assert gm.sheet(envoy)["dead"] is True


def test_first_aid_comes_too_late_once_the_last_chance_is_offered(gm, alice, pool, envoy, friend):
    injure(gm, envoy, "minor", "critical")
    gm.act("table.end_scene", keep=False)
    assert gm.refusal("chill.first_aid", actor=friend, target=envoy, dice=[2]) == "409 Nadia is beyond first aid."


def test_every_light_token_also_saves_an_envoy_who_bleeds_out_as_the_scene_ends(gm, alice, pool, envoy):
    injure(gm, envoy, "minor", "critical")
    alice.act("chill.rescue", roll=gm.act("table.end_scene", keep=False)["pending"])
    assert (alice.sheet(envoy)["condition"], pool()) == ("unconscious", (0, 4))


def test_accepting_death_asks_under_a_title_that_does_not_say_keep(gm, alice, pool, envoy):
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    asked = alice.pages().post(f"/c/{alice.campaign}/do/chill.keep/", {"preset": json.dumps({"roll": chance})})
    assert (asked.context["title"], "Nadia will die." in asked.text) == ("Are you sure?", True)
