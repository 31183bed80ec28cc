import pytest

from config.testing.seats import reason


def patch(seat, piece, body, **headers):
    return seat.send("PATCH", f"pieces/{piece}/", body, **headers)


def test_objects_merge_and_lists_replace(alice, hero):
    alice.edit(hero, attributes={"agility": 60}, trained=["movement", "prowess"])
    data = alice.edit(hero, attributes={"focus": 70}, trained=["research"])["data"]
    assert (data["attributes"]["agility"], data["attributes"]["focus"], data["trained"]) == (60, 70, ["research"])


def test_a_players_new_character_is_their_own(alice, bob):
    assert alice.ok("GET", f"pieces/{alice.add('chill.character', 'Nadia')}/")["owner"] == alice.id
    extras = [{"owner": bob.id}, {"hidden": True}, {"data": {"npc": True}}]
    assert [alice.refusal("table.create", kind="chill.character", name="Nadia", **extra) for extra in extras] == [
        "403 Only the GM can do this.",
        "403 hidden: Only the GM can set this.",
        "403 npc: Only the GM can set this.",
    ]


def test_a_player_edits_nobody_elses_sheet(bob, hero, npc):
    assert [reason(patch(bob, piece, {"name": "Mine"})) for piece in (hero, npc)] == [
        "403 piece: That is for whoever plays Nadia to decide.",
        "403 piece: That is for whoever plays Thug to decide.",
    ]


def test_a_stale_version_or_value_is_a_conflict_but_another_field_is_not(gm, alice, hero):
    old = alice.ok("GET", f"pieces/{hero}/")["version"]
    gm.edit(hero, stamina_lost=10)
    assert (
        reason(patch(alice, hero, {"data": {"notes": "a"}}, If_Match=f'"{old}"'))
        == "412 This has changed since you last saw it, so nothing was done."
    )
    assert (
        reason(patch(alice, hero, {"data": {"stamina_lost": 5}, "expect": {hero: {"stamina_lost": 0}}}))
        == "412 This has changed since you last saw it, so nothing was done."
    )
    saved = patch(alice, hero, {"data": {"notes": "a"}, "expect": {hero: {"notes": ""}}})
    assert (saved.json()["data"]["stamina_lost"], saved.headers["ETag"]) == (10, f'"{old + 2}"')
    assert patch(alice, hero, {"data": {"notes": "b"}}, If_Match=saved.headers["ETag"]).status_code == 200


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({"luck": 3}, "data.luck"),
        ({"stamina_lost": "3"}, "data.stamina_lost"),
        ({"stamina_lost": 2**63}, "data.stamina_lost"),
        ({"attributes": None}, "data.attributes"),
        ({"injuries": ["superficial"]}, "data.injuries"),
        ({"weapons": [{"name": "Axe"}, {"name": "axe"}]}, "data.weapons"),
        ({"notes": "a\x00b"}, "data.notes"),
        ({"notes": "\ud800"}, "data.notes"),
    ],
)
def test_bad_data_is_refused_on_its_field(alice, hero, data, field):
    answer = patch(alice, hero, {"data": data})
    assert (answer.status_code, list(answer.json()["errors"])) == (422, [field])


@pytest.mark.parametrize("field", ["notes", "stabilised", "nothing.here"])
def test_adjust_keeps_to_numbers(alice, hero, field):
    refusal = alice.refusal("table.adjust", piece=hero, field=field, by=1)
    assert refusal == "422 field: There is no such number on this sheet."


def test_adjust_keeps_to_a_numbers_bounds(alice, hero):
    refusal = alice.refusal("table.adjust", piece=hero, field="stamina_lost", by=-1)
    assert refusal == "422 data.stamina_lost: The least allowed is 0."


def test_changes_to_different_items_of_a_list_all_count(gm, alice, hero):
    alice.edit(hero, trained=["movement"])
    alice.act("table.edit_list", piece=hero, field="trained", add=["prowess"])
    gm.act("table.edit_list", piece=hero, field="trained", add=["research"], remove=["movement"])
    assert sorted(gm.sheet(hero)["trained"]) == ["prowess", "research"]


def test_a_list_is_edited_within_the_bounds_of_any_hand_edit(alice, bob, hero):
    alice.edit(hero, trained=["movement"])
    assert [
        alice.refusal("table.edit_list", piece=hero, field="trained", add=["movement"]),
        alice.refusal("table.edit_list", piece=hero, field="notes", add=["a"]),
        alice.refusal("table.edit_list", piece=hero, field="trained", add=[{"a": 1}]).partition(":")[0],
        bob.refusal("table.edit_list", piece=hero, field="trained", remove=["movement"]),
    ] == [
        "412 This has changed since you last saw it, so nothing was done.",
        "422 field: There is no such list on this sheet.",
        "422 data.trained.1",
        "403 piece: That is for whoever plays Nadia to decide.",
    ]


def test_three_more_thugs_are_numbered_and_independent(gm, npc):
    copies = gm.act("table.duplicate", piece=npc, count=3)["result"]["pieces"]
    gm.edit(copies[0], stamina_lost=5)
    thugs = [(piece["name"], piece["data"]["stamina_lost"]) for piece in gm.pieces("chill.character")]
    assert thugs == [("Thug", 0), ("Thug 2", 5), ("Thug 3", 0), ("Thug 4", 0)]


def test_a_character_is_handed_only_to_someone_who_plays(gm, bob, spectator, hero):
    assert [patch(gm, hero, {"owner": owner}).status_code for owner in (spectator.id, "nobody", bob.id)] == [
        422,
        422,
        200,
    ]
    assert bob.act("chill.test", actor=hero, trait="agility")["author"] == bob.id


def test_a_free_character_goes_to_the_first_player_who_takes_it(gm, alice, bob, npc):
    [free] = gm.act("table.add_ready_made", ready_made="chill.diver")["result"]["pieces"]
    assert bob.sheet(free)["concept"] == "Harbour diver"
    alice.act("table.take", piece=free)
    assert [bob.refusal("table.take", piece=piece) for piece in (free, npc)] == [
        "409 Tomasz Wilk is not free to take.",
        "409 Thug is not free to take.",
    ]


def test_a_player_may_add_a_ready_made_character_but_no_foe(alice):
    [piece] = alice.act("table.add_ready_made", ready_made="chill.diver")["result"]["pieces"]
    assert alice.ok("GET", f"pieces/{piece}/")["owner"] == alice.id
    assert (
        alice.refusal("table.add_ready_made", ready_made="chill.ferryman")
        == "422 ready_made: There is no such ready-made."
    )
