import json
from pathlib import Path

import pytest

from campaigns import paths
from campaigns.models import Campaign, Event
from config.testing.seats import new_account, reason

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def played(gm, alice, hero, npc):
    gm.house_rules("chill", penalties_stack=True)
    alice.edit(hero, private_notes="Zoë/李 🏴‍☠️")
    gm.add("chill.character", "Zzyzx", hidden=True)
    gm.act("chill.start_fight")
    gm.undo(alice.act("chill.attack", actor=hero, target=npc, injury="minor", dice=[2]))
    gm.act("table.delete", piece=npc)
    gm.act("table.say", text="Behind you", to=alice.id)
    alice.act("chill.test", actor=hero, trait="agility", dice=[57], keep=False)
    return gm.send("GET", "export/").content


def state(seat):
    return [piece | {"owner": None} for piece in seat.pieces()], seat.events(), seat.ok("GET", "")["options"]


def test_a_campaign_comes_back_whole_twice_over_and_each_copy_goes_its_own_way(gm, hero, played):
    first, second = new_account().imports(played), gm.imports(played)
    assert state(first) == state(second) == state(gm)
    last = gm.events()[-1]
    assert first.act("chill.boost", roll=last["pending"])["seq"] == last["seq"] + 1
    assert first.undo(gm.events()[-3]).status_code == 201
    assert state(second) == state(gm)


def test_secrets_stay_secret_from_the_new_players(gm, played):
    seen = str(gm.imports(played).invite("Carol").events())
    assert ("Nadia rolls 57" in seen, "Zzyzx" in seen, "Behind you" in seen, "Zoë" in seen) == (
        True,
        False,
        False,
        False,
    )


def test_an_export_is_the_gms_and_holds_no_credential(gm, alice, played):
    assert [secret for secret in (gm.token, alice.token, gm.ok("GET", "")["invite"]) if secret.encode() in played] == []
    assert [reason(alice.send("GET", "export/")), reason(alice.send("POST", "/import/", played))] == [
        "403 Only the GM can do this.",
        "403 This token opens one campaign, and cannot create another.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(gm, played, encoding):
    again = json.dumps(json.loads(played), indent=3, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert state(gm.imports(again.encode(encoding))) == state(gm)


@pytest.mark.parametrize(
    ("place", "change", "blamed"),
    [
        (None, {"version": 3}, "version"),
        (None, {"format": "tablee.character"}, "format"),
        (None, {"events": 3}, "events"),
        (None, {"settings": {"systems": ["dnd"]}}, "settings.systems"),
        (("pieces", 1), {"data": {"stamina_lost": -1}}, "pieces.1.data.stamina_lost"),
        (("pieces", 1), {"kind": "dnd.wizard"}, "pieces.1.kind"),
        (("pieces", 1), {"data_version": 9}, "pieces.1.data_version"),
        (("pieces", -1), {"data": {"check": {"actor": "nobody"}}}, "pieces"),
        (("events", 4), {"seq": 1}, "events.4.seq"),
        (("events", 4), {"author_name": "a\x00"}, "events.4.author_name"),
        (("events", 0), {"lines": [{"code": "table.says", "values": 3, "audience": []}]}, "events.0.lines.0.values"),
        (("events", 0), {"params": {"purpose": "a" * 201}}, "events.0.params.purpose"),
        (("events", 0), {"params": {"follows": "last"}}, "events.0.params.follows"),
        (("events", 0), {"action": "table.undo", "params": {"all": {"entries": ["1"]}}}, "events.0.params"),
        (None, {"option_schemas": {"chill": 0}}, "option_schemas.chill"),
    ],
)
def test_a_bad_file_is_refused_by_place_and_nothing_is_half_made(gm, played, place, change, blamed):
    document = json.loads(played)
    part = document[place[0]][place[1]] if place else document
    part.update(paths.merged(part, change))
    answer = gm.send("POST", "/import/", document)
    assert (answer.status_code, list(answer.json()["errors"]), Campaign.objects.count()) == (422, [blamed], 1)


def test_an_events_purpose_and_links_to_other_entries_travel(gm, played):
    undo = Event.objects.get(action="table.undo")
    undo.params |= {"purpose": "Search the crypt", "follows": 2, "all": {"entries": [3, 4]}}
    undo.save()
    copy = gm.imports(gm.send("GET", "export/").content)
    assert Event.objects.get(campaign=copy.campaign, seq=undo.seq).params == undo.params


def test_a_cut_off_file_is_refused(gm, played):
    assert "cut off" in gm.send("POST", "/import/", played[:-40]).json()["detail"]


def test_the_sample_of_version_1_still_opens(gm):
    table = gm.imports((SAMPLES / "campaign-1.json").read_bytes())
    [nadia] = [piece for piece in table.pieces() if piece["name"] == "Nadia"]
    assert nadia["data"]["private_notes"] == "Zoë/李 🏴‍☠️"
    assert table.events()[-1]["text"].endswith("Nadia rolls 57: Failure.")


def test_a_log_longer_than_one_batch_goes_out_and_comes_back(gm, hero):
    roll = gm.act("chill.test", actor=hero, trait="agility", dice=[90])
    template = Event.objects.values().get(seq=roll["seq"])
    Event.objects.bulk_create(Event(**template | {"id": None, "seq": seq}) for seq in range(roll["seq"] + 1, 2501))
    Campaign.objects.update(seq=2500)
    copy = gm.imports(gm.send("GET", "export/").content)
    assert Event.objects.filter(campaign=copy.campaign).count() == 2500
    assert copy.events("after=2499") == [roll | {"seq": 2500}]


def test_a_sealed_choice_is_not_in_the_export_and_is_asked_for_again(db):
    gm = new_account().open(["skull_and_bones"])
    alice = gm.invite("Alice")
    doctor, _foe = gm.add("skull_and_bones.character", "Doc", owner=alice), gm.add("skull_and_bones.character", "Foe")
    gm.act("skull_and_bones.start_fight", keep=False)
    choice = next(each for each in alice.offers()[0]["actions"] if each["params"].get("stance") == "offensive")
    alice.act(choice["action"], keep=False, **choice["params"])
    [stance] = alice.pieces("skull_and_bones.stance")
    file = gm.send("GET", "export/")
    assert (stance["id"] in file.text, "offensive" in str(file.json()["events"][-1])) == (False, False)
    copy = gm.imports(file.content)
    copy.ok("PATCH", f"pieces/{doctor}/", {"owner": copy.invite("Alice").id})
    assert doctor in [offer["piece"] for offer in copy.offers()]
