def test_a_quick_foe_takes_a_name_and_one_level(gm):
    foe = gm.act("chill.quick_foe", name="Ghoul", level=65)["result"]["piece"]
    assert gm.act("chill.test", actor=foe, trait="close_combat")["result"]["target_number"] == 65
    assert gm.sheet(foe)["npc"] is True


def test_a_quick_foe_may_be_armed(gm, envoy):
    foe = gm.act("chill.quick_foe", name="Ghoul", level=70, injury="serious")["result"]["piece"]
    [weapon] = gm.sheet(foe)["weapons"]
    result = gm.act("chill.attack", actor=foe, target=envoy, weapon=weapon["name"], dice=[70])["result"]
    assert result["injury"] == "serious"
