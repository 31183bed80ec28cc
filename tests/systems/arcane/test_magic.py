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


def test_a_spell_is_paid_for_once_a_turn(gm, alice, scout, halves):
    alice.act("arcane.keep_up", actor=scout, spell="Glow", fatigue=1)
    again = alice.act("arcane.keep_up", actor=scout, spell="Glow", fatigue=1)
    assert (again["text"], again["changes"]) == ("Nadia has already paid for Glow this turn.", [])
    assert halves(scout) == (1, 2)
    assert "Paid for this turn" in alice.pages().get(f"/c/{gm.campaign}/sheets/{scout}/").text


def test_an_added_resistance_that_wins_breaks_the_spell(gm, scout, guard):
    cast = gm.act("arcane.cast", actor=scout, keep_up="Fog", dice=[25])["seq"]
    result = gm.act("arcane.add_resistance", event=cast, resistance={"actor": guard}, dice=[10])["result"]
    assert (result["succeeded"], result["spell"], gm.sheet(scout)["spells"]) == (False, "Fog", [])


def test_a_spell_that_has_held_against_one_outlasts_the_next_who_resists(gm, scout, monk, guard):
    cast = gm.act("arcane.cast", actor=scout, keep_up="Fog", dice=[25])["seq"]
    for other, roll in ((guard, 80), (monk, 10)):
        gm.act("arcane.add_resistance", event=cast, resistance={"actor": other}, dice=[roll])
    assert gm.sheet(scout)["spells"] == [{"name": "Fog"}]
