def test_an_ordinary_human_has_three_attributes_at_one_and_no_animus(gm):
    human = gm.do("ordinary_human")["result"]["piece"]
    assert (sorted(gm.left(human)), gm.sheet(human)["white_animus"]) == ([1, 1, 1, 2], 0)


def test_a_quick_foe_comes_armed_and_in_numbers(gm, doc):
    gm.do("quick_foe", name="Uhlan", level=2, weapon="rifle", count=3)
    foes = [each for each in gm.pieces("skull_and_bones.character") if not each["owner"]]
    assert [each["name"] for each in foes] == ["Uhlan 1", "Uhlan 2", "Uhlan 3"]
    shot = gm.do("attack", actor=foes[0]["id"], target=doc, weapon="Rifle", target_stance="unaware", dice=[5, 4])
    assert shot["result"]["damage"] == 3
