import pytest


@pytest.mark.parametrize(("roll", "condition"), [(20, "unconscious"), (90, "dead")])
def test_first_aid_is_granted_by_the_gm_and_a_success_stabilises(gm, alice, envoy, thug, roll, condition):
    gm.act("chill.injure", target=thug, injury="critical")
    assert alice.refusal("chill.first_aid", actor=envoy, target=thug) == "403 The GM has to ask you for this roll."
    gm.act("table.ask", action="chill.first_aid", params={"target": thug}, actors=[envoy])
    alice.act("chill.first_aid", actor=envoy, target=thug, dice=[roll])
    assert alice.refusal("chill.first_aid", actor=envoy, target=thug) == "403 The GM has to ask you for this roll."
    gm.act("table.end_scene")
    assert gm.sheet(thug)["condition"] == condition


def test_a_new_deep_wound_opens_a_stabilised_one(gm, envoy):
    gm.edit(envoy, injuries=["major"], stabilised=True)
    gm.act("chill.injure", target=envoy, injury="critical")
    assert gm.sheet(envoy)["bleeding"] is True


def test_the_trait_of_first_aid_is_the_gms_to_choose(gm, alice, envoy, friend):
    gm.edit(friend, injuries=["major"])
    gm.act("table.ask", action="chill.first_aid", params={"target": friend}, actors=[envoy])
    refusal = alice.refusal("chill.first_aid", actor=envoy, target=friend, trait="Boxe française")
    assert refusal == "403 trait: Only the GM can set this."
