"""A demon's powers. In human form, it must read like a human."""

import json

import pytest

ARMS = [
    {"name": "Sabre", "talent": "Sabre"},
    {"name": "Gun", "type": "machine_gun"},
    {"name": "Shell", "type": "field_artillery"},
]


@pytest.fixture
def told(gm, alice, doc):
    """What Alice is told and offered when she attacks a stranger of this nature."""
    gm.edit(doc, weapons=ARMS, attributes={"reactive": {"virtue": {"name": "hope", "rating": 1}}})

    def attack(nature, dice, **how):
        stranger = gm.make("Stranger", nature, (2, 2, 20, 20), disguised=nature == "demon")
        gm.edit(stranger, attributes={"mental": {"vice": {"rating": 1}}})
        gm.do("attack", actor=doc, target=stranger, dice=dice, **how)
        event, offers = alice.events()[-1], [each["text"] for each in alice.offers()]
        gm.ok("DELETE", f"pieces/{stranger}/")
        return event["text"], event["result"], offers

    return attack


def test_demonic_traits_and_the_true_name_come_with_the_demonic_form(gm, alice):
    demon = gm.make("Mathis", "demon", disguised=True, other_name="Zzyzx", talents=[{"name": "Claws", "demonic": True}])
    clawing = {"actor": demon, "attribute": "active", "talent": "Claws", "difficulty": 1}
    assert gm.refusal("test", **clawing) == "409 talent: “Claws” only exists in demonic form."
    assert "Zzyzx" not in json.dumps([alice.pieces(), alice.events()])
    gm.do("change_form", actor=demon)
    assert (len(gm.do("test", **clawing)["dice"]), "Zzyzx" in json.dumps(alice.pieces())) == (3, True)


def test_no_explanation_gives_a_disguised_demon_away(gm, alice, doc, demon):
    gm.edit(demon, disguised=True)
    gm.do("attack", actor=doc, target=demon, weapon="Sabre", target_stance="offensive", dice=[6, 6, 4, 4, 4, 4, 5, 4])
    seen = alice.events()[-1]
    assert len(seen["dice"]) == 6
    assert "defen" not in seen["text"]
    gm.do("turn_sky", night=True)
    assert alice.events()[-1]["text"] == "The sun sets."


def test_a_demon_sees_animus_but_never_a_mask_wearers(gm, alice, doc, demon):
    seen = alice.events()
    assert gm.do("see_animus", actor=demon, target=doc)["result"] == {"white": 5, "black": 2}
    assert alice.events() == seen
    alice.edit(doc, masked=True)
    assert gm.do("see_animus", actor=demon, target=doc)["result"] == {"white": None, "black": None}


def test_a_demon_heals_at_sunset_and_regenerates_only_by_night(gm, demon):
    for night, left in ((True, 10), (False, 8)):
        gm.do("damage", target=demon, amount=3)
        gm.do("pass_action")
        gm.do("turn_sky", night=night)
        assert sum(gm.left(demon)) == left


def test_a_demon_needs_no_food_water_or_air(gm, demon):
    gm.do("deprive", targets=[demon], want="suffocation", duration=600)
    assert sum(gm.left(demon)) == 10


def test_a_demon_regenerates_from_a_wound_that_was_still_waiting(gm, demon):
    gm.do("turn_sky", night=True)
    gm.edit(demon, burning=3)
    gm.hold("pass_action")
    assert sum(gm.left(demon)) == 8


def test_a_demon_that_sheds_its_disguise_fights_on_with_its_claws(gm, doc, demon):
    gm.edit(demon, disguised=True, weapons=[{"name": "Claws", "demonic": True}])
    gm.do("start_fight")
    gm.hold("orders", actor=demon, targets=[doc])
    gm.do("change_form", actor=demon)
    gm.hold("choose_stance", actors=[doc], stance="defensive")
    gm.tap("choose_stance", actors=[demon], stance="offensive")
    assert gm.sheet(demon)["in_hand"] == "Claws"


@pytest.mark.parametrize(
    ("how", "dice", "guard"),
    [
        ({"weapon": "Sabre", "target_stance": "offensive"}, [6, 6, 4, 4, 4, 4], [6, 4]),
        ({"weapon": "Gun", "fire": "concentrated", "target_stance": "defensive"}, [6, 6, 6, 4], []),
        ({"weapon": "Shell", "distance": 2, "target_stance": "unaware"}, [6], []),
    ],
)
def test_a_blow_reads_as_it_would_against_a_human(told, how, dice, guard):
    assert told("demon", dice + guard, **how) == told("human", dice, **how)


@pytest.mark.parametrize(
    ("how", "dice"),
    [
        ({"weapon": "Gun", "fire": "concentrated", "target_stance": "defensive"}, [3, 2, 6, 4]),
        ({"weapon": "Sabre", "target_stance": "offensive"}, [5, 2, 2, 2, 1, 1]),
    ],
)
def test_the_goal_and_the_order_of_rerolls_are_those_against_a_human(told, how, dice):
    assert told("demon", dice, keep=False, **how) == told("human", dice, keep=False, **how)


def test_the_gm_is_told_what_it_really_takes(gm, doc, demon):
    gm.edit(demon, disguised=True)
    event = gm.do("attack", actor=doc, target=demon, target_stance="offensive", dice=[6, 6, 4, 4, 5, 4])
    assert ("really takes 2" in event["text"], sum(gm.left(demon))) == (True, 8)


def test_a_power_that_is_resisted_does_not_name_its_caster(gm, alice, doc, demon):
    gm.edit(
        demon, disguised=True, powers=[{"name": "Gaze", "animus": 0, "attribute": "social", "resisted_by": "mental"}]
    )
    before = alice.events()[-1]["seq"]
    roll = gm.hold("cast", actor=demon, power="Gaze", target=doc)["pending"]
    offers = alice.offers()
    gm.do("declare", roll=roll, actor=doc, attribute="mental", dice=[6, 6, 4, 4])
    seen = json.dumps([offers, alice.events(f"after={before}")], ensure_ascii=False)
    assert ("Fiend" in seen, demon in seen, "Léonie gives way" in seen) == (False, False, True)


def test_demonic_possessions_appear_with_the_demonic_form(gm, demon):
    gm.edit(demon, disguised=True, trappings=[{"name": "Scythe of bone"}])
    assert "Scythe of bone" in gm.do("change_form", actor=demon)["text"]
    assert "Scythe of bone" not in gm.do("change_form", actor=demon)["text"]


def test_standing_on_a_veiled_power_does_not_name_its_caster(gm, alice, doc, demon):
    gaze = {"name": "Gaze", "animus": 0, "attribute": "social", "resisted_by": "mental"}
    gm.edit(demon, disguised=True, powers=[gaze], attributes={"social": {"vice": {"rating": 2}}})
    before = alice.events()[-1]["seq"]
    roll = gm.hold("cast", actor=demon, power="Gaze", target=doc)["pending"]
    gm.hold("declare", roll=roll, actor=doc, attribute="mental", dice=[1, 1, 1, 6])
    gm.hold("keep", roll=roll)
    assert "Fiend" not in json.dumps(alice.events(f"after={before}"))
