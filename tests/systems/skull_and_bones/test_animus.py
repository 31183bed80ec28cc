from tests.systems.skull_and_bones.shorthands import active


def test_besting_a_black_foe_offers_the_gm_alone_an_award(gm, alice, doc):
    foe = gm.make("Foe", scores=(0, 1, 1, 1), black_animus=1)
    alice.do("opposed", attempt=active(doc), resistance=active(foe), difficulty=1, dice=[6, 6])
    assert (alice.offers(), alice.pieces("skull_and_bones.victory")) == ([], [])
    gm.do("reward", roll=gm.offers()[0]["roll"])
    assert alice.sheet(doc)["white_animus"] == 6


def test_only_the_gm_awards_animus(gm, alice, doc, friend):
    assert alice.refusal("award", targets=[doc]) == "403 Only the GM can do this."
    gm.do("award", targets=[doc, friend], points=2, colour="black")
    assert [gm.sheet(each)["black_animus"] for each in (doc, friend)] == [4, 4]


def test_felling_a_foe_that_began_black_offers_an_award(gm, doc, declare):
    imp = gm.make("Imp", "demon", (1, 0, 0, 0), black_animus=1)
    declare([doc], [imp])
    gm.hold("orders", actor=doc, targets=[imp], dice=[6, 6])
    assert "award" in gm.asked()
    gm.do("end_fight")
    assert gm.asked() == ["award"]
