import pytest

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.sorcery import Command, command_takes_an_action

WARD = {"name": "Ward", "actions": 2, "animus": 2}


@pytest.fixture
def sorcerer(gm, demon):
    piece = gm.make("Doktor", rank="master", black_animus=4, powers=[WARD | {"actions": 0}])
    gm.do("bind", demon=demon, master=piece)
    return piece


def test_a_sorcerers_magic_costs_black_animus(gm, sorcerer):
    gm.do("cast", actor=sorcerer, power="Ward")
    assert gm.sheet(sorcerer)["black_animus"] == 2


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
    assert [gm.refusal("subdue", **command, command=each) for each in ("torment", "destroy")] == [
        "409 demons: One action can do this to only 3 demons.",
        "409 demons: One action can do this to only 1 demon.",
    ]
    assert (
        gm.refusal("subdue", actor=sorcerer, demons=[gm.make("Wild", "demon")], command="paralyse")
        == "409 demons: Wild is not bound to this sorcerer."
    )
    gm.do("subdue", **command, command="paralyse")
    gm.do("subdue", actor=sorcerer, demons=imps[:1], command="destroy")
    assert (gm.sheet(demon)["held"], gm.sheet(imps[0])["banished"]) == ("paralysed", True)


def test_a_sorcerer_passes_damage_on_to_a_bound_demon(gm, demon, sorcerer):
    gm.do("pass_on", roll=gm.hold("damage", target=sorcerer, amount=9)["pending"], demon=demon)
    assert (sum(gm.left(sorcerer)), sum(gm.left(demon))) == (8, 1)


@pytest.mark.parametrize(
    ("command", "demons", "action"),
    [("paralyse", 1, False), ("paralyse", 2, True), ("torment", 1, False), ("destroy", 1, True), ("release", 4, False)],
)
def test_holding_one_demon_is_free_and_holding_several_or_destroying_one_is_an_action(command, demons, action):
    assert command_takes_an_action(Command(command), demons, Options()) is action


@pytest.mark.parametrize(("passes_on", "still_casting"), [(True, True), (False, False)])
def test_a_sorcerers_casting_breaks_only_if_he_takes_the_wound(gm, demon, sorcerer, passes_on, still_casting):
    gm.edit(sorcerer, powers=[WARD])
    gm.do("cast", actor=sorcerer, power="Ward")
    roll = gm.hold("damage", target=sorcerer, amount=2)["pending"]
    assert gm.refusal("go_on_casting", actor=sorcerer) == "409 First settle what waits on Doktor."
    gm.do("pass_on", roll=roll, demon=demon) if passes_on else gm.do("keep", roll=roll)
    assert bool(gm.sheet(sorcerer)["casting"]) is still_casting


@pytest.mark.parametrize(("passes_on", "animus"), [(True, 2), (False, 4)])
def test_a_power_due_at_the_end_of_a_round_waits_for_the_wound(gm, doc, demon, sorcerer, declare, passes_on, animus):
    gm.edit(sorcerer, powers=[WARD | {"actions": 1}])
    declare([doc, sorcerer])
    gm.hold("orders", actor=sorcerer, deed="cast", power="Ward")
    gm.hold("orders", actor=doc, targets=[sorcerer], dice=[6, 4])
    assert gm.sheet(sorcerer)["black_animus"] == 4
    [roll] = [offer["roll"] for offer in gm.offers() if offer["decision"] == "share"]
    gm.do("pass_on", roll=roll, demon=demon) if passes_on else gm.do("keep", roll=roll)
    assert gm.sheet(sorcerer).items() >= {"black_animus": animus, "casting": None}.items()


def test_a_demon_banished_by_a_wound_passed_on_earns_its_reward(gm, doc, demon, sorcerer):
    gm.do("damage", target=demon, amount=14)
    roll = gm.hold("attack", actor=doc, target=sorcerer, target_stance="unaware", dice=[6, 4])["pending"]
    gm.hold("pass_on", roll=roll, demon=demon)
    assert gm.asked() == ["award"]
