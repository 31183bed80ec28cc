import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from config.testing.seats import reason

VERSION_1 = {"format": "tablee.house_rules", "version": 1, "options": {"chill": {"boosts_per_test": 3}, "other": {}}}


def load(seat, content):
    upload = {"file": SimpleUploadedFile("rules.json", content)}
    return seat.pages().post(f"/c/{seat.campaign}/rules-file/", upload, follow=True)


def rules(seat):
    return seat.ok("GET", "")["options"]["chill"]


def test_house_rules_go_from_one_campaign_to_another(gm):
    gm.house_rules("chill", penalties_stack=True)
    other = gm.open(["chill"], options={"chill": {"boosts_per_test": 2}})
    load(other, gm.pages().get(f"/c/{gm.campaign}/rules-file/").content)
    assert rules(other) == rules(gm)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same_and_what_it_omits_is_reset(gm, encoding):
    gm.house_rules("chill", penalties_stack=True)
    load(gm, json.dumps(VERSION_1, indent=4, sort_keys=True).replace("\n", "\r\n").encode(encoding))
    assert (rules(gm)["boosts_per_test"], rules(gm)["penalties_stack"]) == (3, False)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (json.dumps(VERSION_1)[:-9], "not valid JSON: see line 1"),
        ("[]", "not a “tablee.house_rules” file"),
        (json.dumps(VERSION_1 | {"version": 3}), "newer Tablée"),
        (json.dumps(VERSION_1 | {"options": {}}), "no rules for this campaign"),
        (json.dumps(VERSION_1).replace("3", "99"), "options.chill.boosts_per_test: The most allowed is 10."),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(gm, content, reason):
    assert reason in load(gm, content.encode()).text
    assert rules(gm)["boosts_per_test"] == 1


def test_the_sample_of_version_1_still_loads(gm):
    load(gm, (Path(__file__).parents[2] / "samples/house-rules-1.json").read_bytes())
    assert rules(gm)["penalties_stack"] is True


def test_only_the_gm_loads_a_file(alice):
    assert reason(load(alice, json.dumps(VERSION_1).encode())) == "403 Only the GM can do this."


@pytest.fixture
def file(gm):
    """One of everything, with a trigger that needs the gauge, the table and the counter."""
    gm.house_rules("chill", book={"tokens": {"boost": 20}, "traits": {"skills": "Épée : Force"}})
    sanity = gm.add("table.gauge", "Sanity", start="Willpower")
    fears = gm.add("table.random_table", "Fears", sides=1, outcomes=[{"text": "Spiders"}])
    doom = gm.add("table.counter", "Doom", value=3)
    effects = [
        {"do": "adjust", "field": f"gauges.{sanity}", "by": "-2"},
        {"do": "draw", "table": fears},
        {"do": "adjust", "piece": doom, "field": "value", "by": "1"},
    ]
    gm.add("table.trigger", "Dread", actions=["chill.test"], outcomes=["fiasco"], effects=effects)
    gm.add("table.modifier", "Shaken", actions=["chill.test", "table.roll"], amount="-10", when="Sanity < 49")
    gm.add("table.written_rule", "Twist", hidden=True, text="The butler did it.")
    return gm.ok("GET", "house-rules/")


def state(seat):
    return rules(seat), [(each["id"], each["name"], each["hidden"], each["data"]) for each in seat.pieces()]


def plays_by_the_file(seat):
    hero = seat.add("chill.character", "Io")
    assert "Spiders" in seat.act("chill.test", actor=hero, trait="Épée", dice=[99, 1])["text"]
    assert list(seat.sheet(hero)["gauges"].values()) == [48]
    assert seat.act("chill.test", actor=hero, trait="agility", dice=[1])["result"]["target_number"] == 40


def test_a_whole_set_travels_as_one_entry_that_one_undo_takes_back(gm, file):
    other = gm.open(["chill"])
    before, count = state(other), len(other.events())
    loaded = other.ok("POST", "house-rules/", file)
    assert other.ok("GET", "house-rules/") == file
    assert (len(other.events()), other.undo(loaded).status_code) == (count + 1, 201)
    assert state(other) == before
    other.ok("POST", "house-rules/", file)
    plays_by_the_file(other)
    assert other.pieces("table.counter")[0]["data"]["value"] == 4


def test_a_preview_says_what_would_change_and_changes_nothing(gm, file):
    other = gm.open(["chill"])
    other.add("table.gauge", "sanity", start="9")
    before = state(other), other.events()
    changes = other.ok("POST", "house-rules/?preview=true", file)["changes"]
    assert (state(other), other.events()) == before
    told = {each["text"]: each for each in changes}
    assert "House rules · What a boost adds to the target: 10 → 20" in told
    assert (told["Sanity"]["what"], told["Dread"]["what"], told["Dread"]["faults"]) == ("replaced", "added", [])
    assert ("9" in told["Sanity"]["before"], "Willpower" in told["Sanity"]["after"]) == (True, True)
    assert other.ok("POST", "house-rules/", file)["changes"] == changes


def test_a_namesake_is_replaced_and_keeps_its_id_and_the_tables_other_rules_stay(gm, file):
    other = gm.open(["chill"])
    sanity, luck = (
        other.add("table.gauge", "Sanity", start="9"),
        other.add("table.gauge", "Luck", kinds=[], who="players"),
    )
    other.add("table.random_table", "Fears")
    doom = other.add("table.counter", "Doom", value=7)
    other.ok("POST", "house-rules/", file)
    assert {each["id"] for each in other.pieces("table.gauge")} == {sanity, luck}
    plays_by_the_file(other)
    assert other.sheet(doom)["value"] == 8


def test_loading_a_file_twice_does_nothing_the_second_time(gm, file):
    assert gm.ok("POST", "house-rules/", file) == {"systems": ["chill"], "changes": [], "seq": None}


def test_a_gauge_that_the_file_renames_is_followed_by_the_rules_that_stay(gm, file):
    mine = gm.add("table.modifier", "Mine", actions=["chill.test"], amount="Sanity")
    gm.ok("POST", "house-rules/", json.loads(json.dumps(file).replace("Sanity", "Nerve")))
    assert (gm.sheet(mine)["amount"], gm.sheet(mine)["faults"]) == ("Nerve", [])


def test_what_is_for_another_game_is_left_out_and_what_cannot_work_is_marked(gm, file):
    other = gm.open(["space_aces"])
    told = {each["text"]: each for each in other.ok("POST", "house-rules/", file)["changes"]}
    assert told["Dread"]["what"] == "left_out"
    assert told["Sanity"]["faults"] == ["Column 1: No trait or gauge is called “Willpower”."]
    assert other.pieces("table.modifier")[0]["data"]["actions"] == ["table.roll"]


def test_a_players_file_and_log_hold_nothing_hidden(gm, alice, file):
    assert {each["name"] for each in alice.ok("GET", "house-rules/")["pieces"]} == {"Sanity", "Dread", "Shaken", "Doom"}
    seen = alice.events()
    assert gm.ok("POST", "house-rules/", json.loads(json.dumps(file).replace("butler", "cook")))["seq"]
    assert alice.events() == seen


def test_a_long_load_is_one_line_in_the_log(gm, alice):
    pieces = [{"id": str(n), "kind": "table.written_rule", "name": f"R{n}", "data": {"text": "So."}} for n in range(13)]
    gm.ok("POST", "house-rules/", VERSION_1 | {"version": 2, "pieces": pieces})
    assert alice.events()[-1]["text"] == "A file of house rules is loaded. The House rules page shows them."


GAUGE = {"id": "a", "kind": "table.gauge", "name": "Luck", "data": {}}


@pytest.mark.parametrize(
    ("pieces", "fault"),
    [
        ([GAUGE | {"kind": "chill.character"}], "422 pieces.0.kind: Luck is not the right kind of piece for this."),
        ([GAUGE, GAUGE], "422 pieces.1.id: Two pieces have this id."),
        ([GAUGE | {"data": {"start": "1 +"}}], "422 pieces.0.data.start: Column 4"),
        ([GAUGE | {"id": str(n), "name": f"G{n}"} for n in range(201)], "409 A campaign holds at most 200 rules"),
        ([GAUGE] * 1001, "422 pieces: "),
    ],
)
def test_a_bad_piece_is_named_and_nothing_is_loaded(gm, pieces, fault):
    before = state(gm)
    assert reason(gm.send("POST", "house-rules/", VERSION_1 | {"pieces": pieces})).startswith(fault)
    assert state(gm) == before


def test_the_sample_of_version_2_still_loads(gm):
    load(gm, (Path(__file__).parents[2] / "samples/house-rules-2.json").read_bytes())
    plays_by_the_file(gm)


def test_a_rule_on_the_tokens_finds_the_other_tables_own_and_a_linked_table_comes_along(gm, alice):
    darken = {"do": "adjust", "piece": gm.pieces("chill.tokens")[0]["id"], "field": "dark", "by": "2"}
    gm.add("table.trigger", "Dusk", on="scene_end", effects=[darken])
    gm.add("table.random_table", "Loot", sides=1, outcomes=[{"text": "[[Trinkets]]"}])
    for name in ("Trinkets", "Diary"):
        gm.add("table.random_table", name, owner=alice)
    other = gm.open(["chill"])
    [tokens] = other.pieces("chill.tokens")
    other.edit(tokens["id"], dark=5)
    other.ok("POST", "house-rules/", gm.ok("GET", "house-rules/"))
    other.act("table.end_scene")
    assert [each["data"]["dark"] for each in other.pieces("chill.tokens")] == [7]
    assert {each["name"] for each in other.pieces("table.random_table")} == {"Loot", "Trinkets"}
