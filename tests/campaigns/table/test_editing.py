import pytest


def patch(seat, piece, body, **headers):
    return seat.send("PATCH", f"pieces/{piece}/", body, **headers)


def test_objects_merge_and_lists_replace(alice, hero):
    alice.edit(hero, attributes={"agility": 60}, trained=["movement", "prowess"])
    data = alice.edit(hero, attributes={"focus": 70}, trained=["research"])["data"]
    assert (data["attributes"]["agility"], data["attributes"]["focus"], data["trained"]) == (60, 70, ["research"])


def test_a_players_new_character_is_their_own(alice, bob):
    assert alice.ok("GET", f"pieces/{alice.add('chill.character', 'Nadia')}/")["owner"] == alice.id
    for extra in ({"owner": bob.id}, {"hidden": True}, {"data": {"npc": True}}):
        assert alice.refusal("table.create", kind="chill.character", name="Nadia", **extra) == 403


@pytest.mark.parametrize(
    "body", [{"owner": None}, {"hidden": True}, {"data": {"npc": True}}, {"data": {"round": {"ready": True}}}]
)
def test_some_fields_are_the_gms(gm, alice, hero, body):
    assert [patch(seat, hero, body).status_code for seat in (alice, gm)] == [403, 200]


def test_a_player_edits_nobody_elses_sheet(bob, hero, npc):
    assert [patch(bob, piece, {"name": "Mine"}).status_code for piece in (hero, npc)] == [403, 403]


def test_a_stale_version_or_value_is_a_conflict_but_another_field_is_not(gm, alice, hero):
    old = alice.ok("GET", f"pieces/{hero}/")["version"]
    gm.edit(hero, stamina_lost=10)
    assert patch(alice, hero, {"data": {"notes": "a"}}, If_Match=f'"{old}"').status_code == 412
    assert patch(alice, hero, {"data": {"stamina_lost": 5}, "expect": {hero: {"stamina_lost": 0}}}).status_code == 412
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


@pytest.mark.parametrize(("field", "by"), [("stamina_lost", -1), ("notes", 1), ("stabilised", 1), ("nothing.here", 1)])
def test_adjust_keeps_to_numbers_and_their_bounds(alice, hero, field, by):
    assert alice.refusal("table.adjust", piece=hero, field=field, by=by) == 422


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
    assert [bob.refusal("table.take", piece=piece) for piece in (free, npc)] == [409, 409]


def test_a_player_may_add_a_ready_made_character_but_no_foe(alice):
    [piece] = alice.act("table.add_ready_made", ready_made="chill.diver")["result"]["pieces"]
    assert alice.ok("GET", f"pieces/{piece}/")["owner"] == alice.id
    assert (
        alice.refusal("table.add_ready_made", ready_made="chill.ferryman")
        == "422 ready_made: There is no such ready-made."
    )
