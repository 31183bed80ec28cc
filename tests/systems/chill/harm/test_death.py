import pytest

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
    assert after_rescue(before) == after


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
    pool(0, 4)
    assert alice.refusal("chill.rescue", roll=chance, pay="motivation") == "422 pay: There is no such field."
    assert alice.refusal("chill.rescue", roll=chance) == "409 No light token is left."


def test_with_no_light_token_a_lethal_injury_kills_at_once(gm, pool, envoy):
    pool(0, 4)
    assert injure(gm, envoy, "lethal", keep=False)["pending"] is None
    assert gm.sheet(envoy)["dead"] is True


def test_death_is_never_accepted_by_accident(gm, alice, pool, envoy, thug):
    gm.act("chill.start_fight")
    chance = injure(gm, envoy, "lethal", keep=False)["pending"]
    gm.act("chill.next_turn", keep=False)
    gm.act("table.keep_all", keep=False)
    assert alice.sheet(envoy)["dead"] is False
    alice.act("chill.keep", roll=chance)
    assert alice.sheet(envoy)["dead"] is True


def test_every_light_token_also_saves_an_envoy_who_bleeds_out_as_the_scene_ends(gm, alice, pool, envoy):
    injure(gm, envoy, "minor", "critical")
    alice.act("chill.rescue", roll=gm.act("table.end_scene", keep=False)["pending"])
    assert (alice.sheet(envoy)["condition"], pool()) == ("unconscious", (0, 4))
