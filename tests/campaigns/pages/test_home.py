import re

from config.testing.seats import new_account


def test_the_table_last_played_comes_first(db):
    account = new_account()
    first, second = account.open(["chill"]), account.open(["chill"])

    def listed():
        return re.findall(r'class="cover" href="/c/(\w+)/"', first.pages().get("/").text)

    assert listed() == [second.campaign, first.campaign]
    first.act("table.say", text="Where were we?")
    assert listed() == [first.campaign, second.campaign]


def test_a_player_goes_straight_to_a_character_that_is_still_theirs(gm, alice, bob, hero, npc):
    gm.add("chill.character", "Idris", owner=bob)
    gm.act("table.delete", piece=gm.add("chill.character", "Retired", owner=alice))
    assert re.findall(r"/sheets/(\w+)/", alice.pages().get("/").text) == [hero]
