from datetime import timedelta

import psycopg
import pytest
from django.utils import timezone

from campaigns.engine import receipts
from campaigns.keys import digest
from campaigns.live.upkeep import INDEX_EVERY
from campaigns.models import Receipt
from tests.server import Server, wait_until


def roll(seat, key):
    return seat.ok("POST", "actions/table.roll/", {"params": {"expression": "d6"}}, Idempotency_Key=key)["seq"]


def test_a_key_is_remembered_for_seven_days_and_then_forgotten(gm, monkeypatch):
    monkeypatch.setattr(receipts, "PRUNED_AT_ONCE", 2)
    hours = {"young": 7 * 24 - 1, "old": 7 * 24 + 1, "older": 1000, "oldest": 2000}
    first = {key: roll(gm, key) for key in hours}
    for key, age in hours.items():
        Receipt.objects.filter(key=digest(key)).update(at=timezone.now() - timedelta(hours=age))
    assert [receipts.prune(), receipts.prune()] == [True, False]
    assert [key for key in hours if roll(gm, key) == first[key]] == ["young"]


@pytest.mark.slow
def test_workers_prune_receipts_and_index_the_log_with_nobody_asking():
    with Server.fresh() as server:

        def ask(sql):
            with psycopg.connect(server.database_url) as database:
                return database.execute(sql).fetchall()

        server.start()
        gm = server.account.open(["chill"])
        roll(gm, "old")
        ask("UPDATE campaigns_receipt SET at = at - interval '8 days' RETURNING 1")
        roll(gm, "new")
        server.stop()
        server.start("--workers", "2")
        wait_until(lambda: ask("SELECT key FROM campaigns_receipt") == [(digest("new"),)])
        while (said := gm.act("table.say", text="A narwhal"))["seq"] < INDEX_EVERY:
            pass
        marks = "SELECT language, seq FROM campaigns_searchindex ORDER BY 1"
        wait_until(lambda: ask(marks) == [("en", INDEX_EVERY), ("fr", INDEX_EVERY)])
        assert gm.events("q=narwhal")[-1] == said
        assert "Traceback" not in server.log.read_text()
