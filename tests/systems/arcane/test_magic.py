"""Casting a spell, and keeping it up."""


def test_a_spell_costs_half_of_each_later_turn_or_fades(gm, alice, scout, halves):
    def round_passes():
        for _turn in range(3):
            gm.act("arcane.next_turn")
        return [spell["name"] for spell in gm.sheet(scout)["spells"]]

    alice.act("arcane.cast", actor=scout, keep_up="Fog", dice=[10])
    assert round_passes() == ["Fog"]
    alice.act("arcane.keep_up", actor=scout, spell="Glow")
    assert (halves(scout), round_passes()) == ((1, 2), ["Fog", "Glow"])
    alice.act("arcane.release", actor=scout, spell="glow")
    alice.act("arcane.act", actor=scout, deed="sprint")
    assert round_passes() == []


def test_a_direct_spell_is_resisted_with_mental_and_an_indirect_one_not_at_all(gm, scout, guard):
    gm.edit(guard, characteristics={"mental": 55})
    direct = gm.act("arcane.cast", actor=scout, target=guard, keep_up="Sleep", dice=[20, 20])["result"]
    assert (direct["resistance"]["threshold"], direct["succeeded"], gm.sheet(scout)["spells"]) == (55, False, [])
    assert gm.act("arcane.cast", actor=scout, keep_up="Fog", dice=[20])["result"]["outcome"] == "success"
    assert gm.sheet(scout)["spells"] == [{"name": "Fog"}]
