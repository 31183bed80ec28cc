"""The journal's search and filters at ten times the log, and another table's roll meanwhile."""

import asyncio
import time

import psycopg

from tests.benchmarks.rolls import Table
from tests.benchmarks.wire import Line, medians, request

NIGHT = 100
SEARCHES = {
    "a rare word": "q=narwhal",
    "a common word": "q=agility",
    "several words": "q=nadia+says+narwhal",
    "common words that never meet": "q=agility+lantern",
    "a word in the GM's secrets": "q=traitor",
    "two letters that are nowhere": "q=qz",
    "a rare kind": "kind=deed",
    "a common kind": "kind=roll",
    "one early day": "since=2020-01-03&until=2020-01-03",
    "up to an early day": "until=2020-01-09",
    "a rare word since a day": "q=narwhal&since=2020-01-01",
    "a rare character": "piece={rare}",
}


def long_log(server, events):
    """One night's play with its secrets and undos, repeated a day apart, after a few things that happen only once."""
    table = Table(server)
    gm, player = table.gm, table.player
    table.sessions = {
        role: f"sessionid={table.browser(server, role).cookies['sessionid']}" for role in ("gm", "player")
    }
    table.rare, thug = gm.add("chill.character", "Ishmael"), gm.add("chill.character", "Thug", npc=True)
    gm.act("table.say", text="Nadia sees a narwhal")
    start = gm.act("table.start_night")["seq"]
    for turn in range(9):
        for die in range(5):
            roll = player.act("chill.test", actor=table.hero, trait="agility", dice=[89 + die])
        gm.ok("POST", f"events/{roll['seq']}/undo/", {"whole": turn % 2 == 0})
        for die in range(2):
            gm.act("chill.test", actor=thug, trait="agility", dice=[89 + die])
            gm.act("table.say", text="There is a traitor on board", secret=True)
        player.act("table.say", text="I light the lantern")
    _repeat(server, gm.campaign, start, events // NIGHT)
    return table


def _repeat(server, campaign, start, nights):
    same = "campaign_id, action, author, author_name, result, dice, lines, changes, pending, undoable, by_hand, "
    same += "audience, reach, pieces"
    with psycopg.connect(server.database_url, autocommit=True) as database:
        database.execute("UPDATE campaigns_event SET at = '2020-01-01 12:00Z' WHERE campaign_id = %s", [campaign])
        database.execute(
            f"INSERT INTO campaigns_event ({same}, seq, undoes, at, params) "
            f"SELECT {same}, seq + n * {NIGHT}, undoes + n * {NIGHT}, at + n * interval '1 day', "
            f"coalesce(jsonb_set(params, '{{all,entries,0}}', to_jsonb(undoes + n * {NIGHT})), params) "
            "FROM campaigns_event, generate_series(1, %s) AS n WHERE campaign_id = %s AND seq >= %s ORDER BY n, seq",
            [nights - 1, campaign, start],
        )
        last = "SELECT max(seq) FROM campaigns_event WHERE campaign_id = %s"
        database.execute(f"UPDATE campaigns_campaign SET seq = ({last}) WHERE id = %s", [campaign, campaign])


def asking(table, role, query, where):
    campaign, query = table.gm.campaign, query.format(rare=table.rare)
    path = f"/c/{campaign}/journal/?" if where == "page" else f"/api/v1/campaigns/{campaign}/events/?before=999999&"
    return request(None, "GET", path + query, cookie=table.sessions[role])


async def in_a_long_log(server, say):
    short, long, other = long_log(server, 2_000), long_log(server, 20_000), Table(server)
    server.http.timeout = 600
    short.gm.events("q=narwhal")
    start = time.monotonic()
    long.gm.events("q=narwhal")
    print(f"Indexing 20,000 events in one language: {time.monotonic() - start:.0f} s")
    for name, query in SEARCHES.items():
        for role, where in (("gm", "API"), ("player", "API"), ("player", "page")):
            requests = {table: asking(table, role, query, where) for table in (short, long)}
            times = await medians(server.port, requests, 9)
            say(f"Searching {name}, {role}'s {where}, at ten times the log", times[long], times[short], "ms")
    idle = await medians(server.port, {"roll": other.roll}, 60)
    for clients in (1, 4):
        searches = [asking(long, "gm", "q=agility", where) for where in ("page", "API") * 2][:clients]
        loops = [asyncio.create_task(_again_and_again(server.port, sent)) for sent in searches]
        busy = await medians(server.port, {"roll": other.roll}, 60)
        assert all(loop.cancel() for loop in loops), "a search failed"
        say(f"Another table's roll during {clients} endless searches, against idle", busy["roll"], idle["roll"], "ms")


async def _again_and_again(port, sent):
    line = await Line.open(port)
    try:
        while True:
            await line.send(sent)
    finally:
        line.writer.close()
