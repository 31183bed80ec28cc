"""Healing a wound."""


def test_the_gm_heals_one_wound_at_a_time(gm, alice, scout):
    gm.act("arcane.wound", target=scout, description="Graze")
    gm.act("arcane.wound", target=scout, severity="heavy", lowers=["agility"])
    assert (alice.refusal("arcane.heal", target=scout), gm.refusal("arcane.heal", target=scout, wound=2)) == (
        "403 Only the GM can do this.",
        "422 wound: There is no such wound on this sheet.",
    )
    gm.act("arcane.heal", target=scout, wound=1)
    assert (gm.sheet(scout)["current"]["agility"], gm.sheet(scout)["condition"]) == (60, "wounded")
