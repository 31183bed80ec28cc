from tests.log_cards import cards


def test_a_round_that_is_starred_while_it_waits_is_recapped_as_its_card_ends_up(gm, alice, doc, soldier, declare):
    declare([doc], [soldier])
    gm.ok("PUT", f"events/{gm.events()[-1]['seq']}/star/")
    gm.do("orders", actor=doc, targets=[soldier], dice=[6, 4, 4, 4])
    written = gm.ok("POST", "recap/")["data"]
    lines, card = written["text"].replace("\\", "").split("\n"), cards(alice.seat)[0]
    [blow] = (line for line in lines if line not in card.lines)
    assert (len(lines), "hits Soldier" in blow, blow in card.details) == (len(card.lines), True, True)
    assert "Soldier is wounded" not in written["text"]
