import logging
from datetime import timedelta

import pytest
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator

from campaigns.engine import ledger
from campaigns.live.subscription import MAX_STREAMS
from campaigns.models import Member, Presence
from config.logs import Discreet
from config.testing.seats import reason


def test_a_full_table_takes_no_more_pieces_but_still_rolls(gm, alice, hero, monkeypatch):
    monkeypatch.setattr(ledger, "MAX_PIECES", 3)
    assert (
        gm.refusal("table.duplicate", piece=hero, count=2)
        == "409 A campaign holds at most 3 pieces. Delete some first."
    )
    gm.act("table.duplicate", piece=hero)
    assert alice.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)["pending"]


def test_one_member_opens_only_so_many_streams(gm, alice):
    member, until = Member.objects.get(key=alice.id), timezone.now() + timedelta(minutes=1)
    Presence.objects.bulk_create(Presence(member=member, until=until) for _stream in range(MAX_STREAMS))
    assert [seat.send("GET", "stream/").status_code for seat in (alice, gm)] == [429, 200]


def test_a_value_nested_without_end_is_refused(gm, hero):
    deep = b'{"data":' + b'{"a":' * 200 + b"1" + b"}" * 201
    assert gm.send("PATCH", f"pieces/{hero}/", deep).json()["detail"] == "This is nested too deeply."


def test_a_fault_is_logged_without_the_secret_in_its_link(gm):
    record = logging.makeLogRecord({"msg": f"Internal Server Error: /join/{gm.ok('GET', '')['invite']}/"})
    assert Discreet().format(record) == "Internal Server Error: /join/…/"


@pytest.mark.parametrize(
    ("names", "start"),
    [
        ([f"k{number}" for number in range(70_000)], "422 params: This has more than 5000 entries."),
        ([f"k{number}" for number in range(4000)], "422 k0: There is no such field."),
        (["k" * 900_000], f"422 {'k' * 200}: There is no such field."),
    ],
)
def test_unknown_params_get_a_short_refusal(gm, names, start):
    answer = gm.send("POST", "actions/chill.start_fight/", {"params": dict.fromkeys(names, 0)})
    assert reason(answer).startswith(start)
    assert len(answer.content) < 5000


def test_a_list_cannot_swell_an_event_by_repeating_itself(gm, hero):
    assert [gm.refusal("chill.start_fight", fighters=[hero] * times) for times in (50_000, 4000)] == [
        "422 params.fighters: This has more than 5000 entries.",
        "422 fighters: This names the same piece more than 20 times.",
    ]
    assert gm.act("chill.start_fight", fighters=[hero] * 2)["params"]["fighters"] == [hero] * 2


@pytest.mark.parametrize("systems", [["skull_and_bones"]])
def test_nor_can_a_list_in_a_request_for_a_roll(gm):
    doctor, mate = (gm.add("skull_and_bones.character", name) for name in ("Doc", "Mate"))
    params = {"attribute": "active", "difficulty": 1, "helpers": [mate] * 4000}
    refusal = gm.refusal("table.ask", action="skull_and_bones.test", actors=[doctor], params=params)
    assert refusal == "422 params.helpers: This names the same piece more than 20 times."


def test_the_schema_is_not_made_again_for_each_caller(client, monkeypatch):
    assert client.get("/api/v1/schema/").text.startswith("openapi: 3.1.0")
    first = client.get("/api/v1/schema/?format=json")
    monkeypatch.delattr(SchemaGenerator, "get_schema")
    again = client.get("/api/v1/schema/?format=json&lang=zz")
    assert again.content == first.content
    assert "/api/v1/import/" in again.json()["paths"]
