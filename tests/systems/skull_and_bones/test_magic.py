import pytest

WARD = {"name": "Ward", "actions": 2, "animus": 2}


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
    assert alice.refusal("go_on_casting", actor=doc) == "409 Léonie is not casting."
    assert alice.sheet(doc)["white_animus"] == 5


def test_a_caster_can_do_nothing_else(gm, alice, doc):
    gm.edit(doc, powers=[WARD])
    alice.do("cast", actor=doc, power="Ward")
    assert alice.refusal("test", actor=doc, attribute="active", difficulty=1) == "409 Léonie is already casting."


def test_the_caster_chooses_x(gm, alice, doc):
    gm.edit(doc, powers=[{"name": "Ward", "actions": 0, "animus": None}])
    assert [alice.refusal("cast", actor=doc, power="Ward", x=x) for x in (None, 6)] == [
        "422 x: Say how much Animus to spend on this power.",
        "409 power: Léonie does not have that much Animus.",
    ]
    alice.do("cast", actor=doc, power="Ward", x=4)
    assert alice.sheet(doc)["white_animus"] == 1


def test_what_a_demon_pays_for_a_power_also_buys_dice(gm, demon, soldier):
    gm.edit(demon, powers=[{"name": "Gaze", "animus": 2, "attribute": "social", "resisted_by": "mental"}])
    event = gm.do("cast", actor=demon, power="Gaze", target=soldier, dice=[5, 5, 5, 5, 5, 6, 6])
    assert ("Fiend prevails" in event["text"], gm.sheet(demon)["black_animus"]) == (True, 3)


def test_a_disguised_demons_power_test_goes_unseen(gm, alice, demon):
    gm.edit(demon, disguised=True, powers=[{"name": "Mist", "animus": 0, "attribute": "social"}])
    seen = alice.events()
    assert len(gm.do("cast", actor=demon, power="Mist", dice=[5, 5, 5])["dice"]) == 3
    assert alice.events() == seen


def test_a_power_whose_target_is_gone_costs_nothing(gm, alice, doc, demon):
    gm.edit(doc, powers=[WARD | {"attribute": "social", "resisted_by": "mental"}])
    alice.do("cast", actor=doc, power="Ward", target=demon)
    gm.do("damage", target=demon, amount=20)
    assert (alice.do("go_on_casting", actor=doc)["pending"], alice.sheet(doc)["white_animus"]) == (None, 5)
