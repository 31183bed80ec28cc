import json

import pytest

WARD = {"name": "Ward", "actions": 2, "animus": 2}


@pytest.fixture
def sorcerer(gm, demon):
    piece = gm.make("Doktor", rank="master", black_animus=4, powers=[WARD | {"actions": 0}])
    gm.do("bind", demon=demon, master=piece)
    return piece


def test_a_power_is_paid_for_only_when_its_last_action_ends(gm, alice, doc):
    gm.edit(doc, powers=[WARD])
    alice.do("cast", actor=doc, power="Ward")
    assert alice.sheet(doc)["white_animus"] == 5
    alice.do("go_on_casting", actor=doc)
    assert alice.sheet(doc).items() >= {"white_animus": 3, "casting": None}.items()


@pytest.mark.parametrize("by_wound", [True, False])
def test_an_interrupted_power_costs_nothing(gm, alice, doc, by_wound):
    gm.edit(doc, powers=[WARD])
    alice.do("cast", actor=doc, power="Ward")
    gm.do("damage", target=doc, amount=1) if by_wound else alice.do("interrupt", actor=doc)
    assert alice.refused("go_on_casting", actor=doc) == 409
    assert alice.sheet(doc)["white_animus"] == 5


def test_a_caster_can_do_nothing_else(gm, alice, doc):
    gm.edit(doc, powers=[WARD])
    alice.do("cast", actor=doc, power="Ward")
    assert alice.refused("test", actor=doc, attribute="active", difficulty=1) == 409


def test_the_caster_chooses_x(gm, alice, doc):
    gm.edit(doc, powers=[{"name": "Ward", "actions": 0, "animus": None}])
    assert [alice.refused("cast", actor=doc, power="Ward", x=x) for x in (None, 6)] == [422, 409]
    alice.do("cast", actor=doc, power="Ward", x=4)
    assert alice.sheet(doc)["white_animus"] == 1


def test_a_sorcerers_magic_costs_black_animus(gm, sorcerer):
    gm.do("cast", actor=sorcerer, power="Ward")
    assert gm.sheet(sorcerer)["black_animus"] == 2


def test_what_a_demon_pays_for_a_power_also_buys_dice(gm, demon, soldier):
    gm.edit(demon, powers=[{"name": "Gaze", "animus": 2, "attribute": "social", "resisted_by": "mental"}])
    event = gm.do("cast", actor=demon, power="Gaze", target=soldier, dice=[5, 5, 5, 5, 5, 6, 6])
    assert ("Fiend prevails" in event["text"], gm.sheet(demon)["black_animus"]) == (True, 3)


def test_demonic_traits_and_the_true_name_come_with_the_demonic_form(gm, alice):
    demon = gm.make("Mathis", "demon", disguised=True, other_name="Zzyzx", talents=[{"name": "Claws", "demonic": True}])
    clawing = {"actor": demon, "attribute": "active", "talent": "Claws", "difficulty": 1}
    assert gm.refused("test", **clawing) == 409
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


def test_a_demon_with_nothing_left_is_banished_and_a_sorcerer_can_call_it_back(gm, demon, sorcerer):
    gm.do("damage", target=demon, amount=14)
    assert gm.sheet(demon)["condition"] == "spent"
    assert "Doktor feels the end" in gm.do("damage", target=demon, amount=1, dice=[])["text"]
    assert gm.sheet(demon)["banished"]
    gm.do("bind", demon=demon, master=sorcerer)
    assert gm.sheet(demon)["condition"] == "unhurt"


def test_a_sorcerer_paralyses_all_torments_three_or_destroys_one(gm, demon, sorcerer):
    imps = [gm.make(name, "demon", master=sorcerer) for name in "ABC"]
    command = {"actor": sorcerer, "demons": [demon, *imps]}
    assert [gm.refused("subdue", **command, command=each) for each in ("torment", "destroy")] == [409, 409]
    assert gm.refused("subdue", actor=sorcerer, demons=[gm.make("Wild", "demon")], command="paralyse") == 409
    gm.do("subdue", **command, command="paralyse")
    gm.do("subdue", actor=sorcerer, demons=imps[:1], command="destroy")
    assert (gm.sheet(demon)["held"], gm.sheet(imps[0])["banished"]) == ("paralysed", True)


def test_a_sorcerer_passes_damage_on_to_a_bound_demon(gm, demon, sorcerer):
    gm.do("pass_on", roll=gm.hold("damage", target=sorcerer, amount=9)["pending"], demon=demon)
    assert (sum(gm.left(sorcerer)), sum(gm.left(demon))) == (8, 1)


def test_a_disguised_demons_power_test_goes_unseen(gm, alice, demon):
    gm.edit(demon, disguised=True, powers=[{"name": "Mist", "animus": 0, "attribute": "social"}])
    seen = alice.events()
    assert len(gm.do("cast", actor=demon, power="Mist", dice=[5, 5, 5])["dice"]) == 3
    assert alice.events() == seen


def test_a_demon_regenerates_from_a_wound_that_was_still_waiting(gm, demon):
    gm.do("turn_sky", night=True)
    gm.edit(demon, burning=3)
    gm.hold("pass_action")
    assert sum(gm.left(demon)) == 8


def test_a_power_whose_target_is_gone_costs_nothing(gm, alice, doc, demon):
    gm.edit(doc, powers=[WARD | {"attribute": "social", "resisted_by": "mental"}])
    alice.do("cast", actor=doc, power="Ward", target=demon)
    gm.do("damage", target=demon, amount=20)
    assert (alice.do("go_on_casting", actor=doc)["pending"], alice.sheet(doc)["white_animus"]) == (None, 5)


def test_a_demon_that_sheds_its_disguise_fights_on_with_its_claws(gm, doc, demon):
    gm.edit(demon, disguised=True, weapons=[{"name": "Claws", "demonic": True}])
    gm.do("start_fight")
    gm.hold("orders", actor=demon, targets=[doc])
    gm.do("change_form", actor=demon)
    gm.hold("choose_stance", actors=[doc], stance="defensive")
    gm.tap("choose_stance", actors=[demon], stance="offensive")
    assert gm.sheet(demon)["in_hand"] == "Claws"
