"""The turn order that several systems share, played with Chill's."""


def test_a_fighter_who_is_frozen_by_their_own_roll_does_not_cost_the_next_their_turn(gm, alice):
    first = gm.add("chill.character", "Nadia", owner=alice, attributes={"stamina": 60})
    second = gm.add("chill.character", "Idris", owner=alice)
    gm.act("chill.start_fight")
    assert gm.act("chill.resolve", actor=first, kind="terror", trauma="minor", dice=[90], keep=False)["pending"]
    assert alice.act("chill.next_turn")["result"] == {"round": 1, "current": second}


def test_the_next_fighter_is_told_so_and_never_gives_away_a_hidden_one(gm, alice):
    gm.add("chill.character", "Hound", attributes={"stamina": 70})
    gm.add("chill.character", "Nadia", owner=alice)
    gm.add("chill.character", "Zzyzx", hidden=True, attributes={"stamina": 60})
    gm.act("chill.start_fight", fighters=[piece["id"] for piece in gm.pieces("chill.character")])
    turns = alice.pieces("chill.fight")[0]["derived"]["turns"]
    assert [(turn["name"], turn["on_deck"]) for turn in turns] == [("Hound", False), ("Nadia", True)]
    assert "then you" in alice.pages().get(f"/c/{gm.campaign}/").text


def test_free_characters_fight_only_until_a_player_has_one(gm, alice):
    taken, _free = (gm.add("chill.character", name, offered=True) for name in ("Nadia", "Idris"))

    def fighters():
        gm.act("chill.start_fight")
        turns = gm.pieces("chill.fight")[0]["derived"]["turns"]
        gm.act("chill.end_fight")
        return [turn["name"] for turn in turns]

    assert fighters() == ["Nadia", "Idris"]
    alice.act("table.take", piece=taken)
    assert fighters() == ["Nadia"]


def test_only_bystanders_are_offered_to_join(gm):
    fighter, *bystanders = (gm.add("chill.character", name) for name in ("Nadia", "Idris", "Thug"))
    gm.act("chill.start_fight", fighters=[fighter])
    dialog = gm.pages().get(f"/c/{gm.campaign}/do/chill.join_fight/").text
    assert [each for each in (fighter, *bystanders) if each in dialog] == bystanders
