from campaigns.models import Piece
from config.testing.seats import reason
from systems.resolver import registry


def test_undo_puts_back_exactly_what_was_there(gm, hero):
    gm.edit(hero, stamina_lost=47)
    blow = gm.act("chill.injure", target=hero, injury="superficial")
    assert gm.sheet(hero)["unconscious"] is True
    assert gm.undo(blow).json()["undoes"] == blow["seq"]
    assert (gm.sheet(hero)["current_stamina"], gm.sheet(hero)["unconscious"]) == (3, False)


def test_neither_an_undone_event_nor_an_undo_nor_a_joining_can_be_undone(gm, alice, hero):
    roll = gm.act("table.roll", expression="d6")
    undoing = gm.undo(roll).json()
    joining = next(event for event in gm.events() if event["action"] == "table.membership")
    assert [reason(gm.undo(event)) for event in (roll, undoing, joining)] == [
        "409 This has already been undone.",
        *["409 This kind of entry cannot be undone."] * 2,
    ]


def test_undo_says_which_later_change_stands_in_its_way(gm, hero):
    blow = gm.act("chill.injure", target=hero, injury="minor")
    gm.edit(hero, stamina_lost=4)
    refusal = gm.undo(blow)
    assert (refusal.status_code, "Nadia: “Stamina lost” has changed since" in refusal.json()["detail"]) == (409, True)
    assert gm.sheet(hero)["injuries"] == ["minor"]


def test_undo_leaves_later_changes_to_other_fields_alone(gm, alice, hero):
    blow = gm.act("chill.injure", target=hero, injury="minor")
    alice.edit(hero, notes="Ouch")
    gm.undo(blow)
    assert (gm.sheet(hero)["injuries"], gm.sheet(hero)["notes"]) == ([], "Ouch")


def test_a_player_undoes_only_their_own_hand_edits(gm, alice, bob, hero):
    edit = alice.act("table.adjust", piece=hero, field="stamina_lost", by=3)
    roll = alice.act("chill.test", actor=hero, trait="agility", dice=[90])
    gms = gm.act("table.adjust", piece=hero, field="willpower_lost", by=3)
    assert [reason(bob.undo(edit)), reason(alice.undo(roll)), reason(alice.undo(gms))] == [
        "403 You can only undo your own edits, and your latest move if it threw no die. Ask the GM."
    ] * 3
    assert alice.undo(edit).status_code == 201


def test_a_player_cannot_undo_an_edit_of_a_character_that_is_no_longer_theirs(gm, alice, bob, hero):
    edit = alice.act("table.adjust", piece=hero, field="stamina_lost", by=3)
    gm.ok("PATCH", f"pieces/{hero}/", {"owner": bob.id})
    assert (
        reason(alice.undo(edit))
        == "403 You can only undo your own edits, and your latest move if it threw no die. Ask the GM."
    )


def test_undoing_a_choice_gives_back_the_token_and_the_waiting_roll(gm, alice, hero, tokens):
    roll = alice.act("chill.test", actor=hero, trait="agility", dice=[57], keep=False)
    boost = alice.act("chill.boost", roll=roll["pending"])
    assert reason(gm.undo(roll)) == "409 Test: play has moved on since. Undo the later entries first."
    assert gm.undo(boost).json()["pending"] == roll["pending"]
    assert (gm.sheet(tokens)["light"], len(alice.offers())) == (3, 1)
    assert gm.undo(roll).status_code == 201
    assert alice.offers() == []


def test_deleting_someone_cancels_what_they_owed_and_undo_restores_both(gm, alice, hero):
    alice.act("chill.test", actor=hero, trait="agility", dice=[57], keep=False)
    deletion = gm.act("table.delete", piece=hero)
    assert gm.offers() == []
    gm.undo(deletion)
    assert [offer["piece"] for offer in alice.offers()] == [hero]


def test_undoing_everything_newest_first_gives_back_the_start(gm, alice, hero, npc):
    def state():
        return [(piece["id"], piece["name"], piece["data"]) for piece in gm.pieces()], gm.ok("GET", "")["options"]

    start, since = state(), gm.events()[-1]["seq"]
    gm.house_rules("chill", penalties_stack=True)
    gm.act("table.duplicate", piece=npc, count=2)
    gm.act("chill.start_fight")
    alice.act("chill.attack", actor=hero, target=npc, injury="major", dice=[22], keep=False)
    gm.act("chill.attack", actor=npc, target=hero, injury="lethal", dice=[2], keep=False)
    gm.act("table.ask", action="chill.surprise")
    gm.act("chill.next_turn")
    gm.act("table.end_scene")
    assert state() != start
    assert {gm.undo(event).status_code for event in reversed(gm.events(f"after={since}"))} == {201}
    assert state() == start


def test_a_character_does_not_go_back_to_a_player_who_has_left(gm, alice, bob, hero):
    handover = gm.act("table.edit", piece=hero, owner=bob.id)
    gm.ok("DELETE", f"members/{alice.id}/")
    assert reason(gm.undo(handover)) == "409 Nadia would go back to someone who has left."


def test_old_data_is_upgraded_on_reading_and_its_events_can_no_longer_be_undone(gm, hero, monkeypatch):
    edit = gm.act("table.adjust", piece=hero, field="stamina_lost", by=3)
    doubled = [lambda data: data | {"stamina_lost": data["stamina_lost"] * 2}]
    monkeypatch.setattr(registry.kinds()["chill.character"], "upgrades", doubled)
    assert reason(gm.undo(edit)) == "409 This entry is older than the present form of its sheet."
    gm.edit(hero, notes="Saved again")
    assert (gm.sheet(hero)["stamina_lost"], Piece.objects.get(key=hero).schema) == (6, 2)


def test_a_move_is_put_back_exactly_though_an_edit_would_tidy_the_sheet(gm, hero, monkeypatch):
    before, hurt = gm.sheet(hero), gm.act("chill.injure", target=hero, injury="minor")
    monkeypatch.setattr(registry.kinds()["chill.character"], "check_edit", lambda sheet, table: sheet.lose_willpower(1))
    assert gm.undo(hurt).status_code == 201
    assert gm.sheet(hero) == before
