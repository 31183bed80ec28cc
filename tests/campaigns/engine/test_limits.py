import logging
from datetime import timedelta

from django.utils import timezone

from campaigns.engine import ledger
from campaigns.live.subscription import MAX_STREAMS
from campaigns.models import Member, Presence
from config.logs import Discreet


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
