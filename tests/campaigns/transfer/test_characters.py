from pathlib import Path

from config.testing.seats import reason

SAMPLE = Path(__file__).parents[2] / "samples/character-1.json"


def test_a_character_goes_to_another_table_under_a_new_id(gm, alice, hero):
    alice.edit(hero, private_notes="A traitor", weapons=[{"name": "Poker"}])
    elsewhere = gm.open(["chill"]).invite("Alice")
    copy = elsewhere.ok("POST", "import/", alice.ok("GET", f"pieces/{hero}/export/"))
    assert (copy["id"] != hero, copy["owner"]) == (True, elsewhere.id)
    assert elsewhere.sheet(copy["id"]) == alice.sheet(hero) | {"budgeted": True}  # the new GM's budgets apply


def test_a_hidden_foe_arrives_hidden_and_unannounced(gm):
    file = gm.ok("GET", f"pieces/{gm.add('chill.character', 'Zzyzx', hidden=True)}/export/")
    elsewhere = gm.open(["chill"])
    player = elsewhere.invite("Alice")
    before = player.pieces(), player.events()
    assert elsewhere.ok("POST", "import/", file)["hidden"] is True
    assert (player.pieces(), player.events()) == before
    assert player.ok("POST", "import/", file)["hidden"] is False  # hiding is the GM's to do


def test_only_who_plays_a_character_exports_it(bob, hero, npc):
    assert [reason(bob.send("GET", f"pieces/{piece}/export/")) for piece in (hero, npc)] == [
        "403 You can export only a character that you play.",
        "403 You can export only a character that you play.",
    ]


def test_what_only_a_gm_may_set_is_left_behind_by_a_players_import(gm, alice, npc):
    assert alice.ok("POST", "import/", gm.ok("GET", f"pieces/{npc}/export/"))["data"]["npc"] is False


def test_the_sample_of_version_1_opens_where_its_system_is_played(gm):
    assert gm.ok("POST", "import/", SAMPLE.read_bytes())["data"]["attributes"]["strength"] == 75
    refusal = reason(gm.open(["space_aces"]).send("POST", "import/", SAMPLE.read_bytes()))
    assert refusal == "422 kind: This character is made for another game: Chill."


def test_any_name_gives_a_valid_download_name(gm):
    piece = gm.add("chill.character", 'Zoë/李 "🏴‍☠️"\n')
    disposition = gm.send("GET", f"pieces/{piece}/export/").headers["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''zo%C3%AB%E6%9D%8E.character.json"
