"""A roll against the bare view, in a large campaign, and against its odds."""

import re
import subprocess
import time
from statistics import median

import httpx
import psycopg

from config.postgres import binaries
from tests.benchmarks.evenings import Evening
from tests.benchmarks.wire import medians, request, throughput

PGBENCH = """BEGIN;
UPDATE campaigns_campaign SET seq = seq + 1
  WHERE id = (SELECT id FROM bench WHERE client = :client_id) RETURNING seq \\gset
INSERT INTO campaigns_event (campaign_id, seq, action, author, author_name, at, params, result, dice, lines, changes,
  pending, undoable, by_hand, audience, reach, pieces)
  SELECT id, :seq, 'bare', '', '', now(), '{}', '{}', '[]', '[]', '[]', '', true, false, '{}', '{}', '{}'
  FROM bench WHERE client = :client_id;
SELECT pg_notify('tablee', 'none 0');
COMMIT;
"""


class Table:
    """A Chill campaign with one player, who has a character."""

    def __init__(self, server):
        self.gm = server.account.open(["chill"])
        self.player = self.gm.invite("Alice")
        self.hero = self.gm.add("chill.character", "Nadia", owner=self.player)
        body = {"params": {"actor": self.hero, "trait": "agility"}, "keep": True}
        self.roll = request(self.player, "POST", "actions/chill.test/", body)
        self.bare = request(self.player, "POST", "bare/", body)

    def browser(self, server, role):
        """Joins through the pages, and returns that session."""
        http, link = httpx.Client(base_url=server.url, trust_env=False), f"/join/{self.gm.ok('GET', '')['invite']}/"
        http.get(link)
        http.post(link, data={"name": "Browser", "csrfmiddlewaretoken": http.cookies["csrftoken"]})
        member = http.get(f"/api/v1/campaigns/{self.gm.campaign}/").json()["member"]
        self.gm.ok("PATCH", f"members/{member}/", {"role": role})
        return http


async def against_the_bare_view(server, say):
    tables, bare = [Table(server) for _ in range(8)], [Table(server) for _ in range(8)]
    times = await medians(server.port, {"roll": tables[0].roll, "bare": bare[0].bare}, 400)
    say("A roll's median time, against the bare view's", times["roll"], times["bare"], "ms")
    bursts = [[table.roll for table in tables], [table.bare for table in bare]]
    rates = [[await throughput(server.port, burst, 2) for burst in bursts] for _turn in range(7)]
    rolls, bares = map(median, zip(*rates, strict=True))
    say("Rolls a second, against the bare view's", rolls, bares, "/s")

    with psycopg.connect(server.database_url, autocommit=True) as database:
        ids = [table.gm.campaign for table in bare]
        database.execute("CREATE TABLE bench (client int, id varchar)")
        database.cursor().executemany("INSERT INTO bench VALUES (%s, %s)", list(enumerate(ids)))
    command = [binaries.find(server.data, None) / "pgbench", "-n", "-c8", "-T4", "-f-", server.database_url]
    printed = subprocess.run(command, input=PGBENCH, capture_output=True, text=True, check=True).stdout
    say(
        "The same, against pgbench on the bare transaction",
        rolls,
        float(re.search(r"tps = ([\d.]+)", printed)[1]),
        "/s",
    )


def lengthen(server, table, events):
    """Repeats the campaign's last event."""
    columns = "action, author, author_name, at, params, result, dice, lines, changes, pending, undoable, by_hand, "
    columns += "audience, reach, pieces"
    with psycopg.connect(server.database_url, autocommit=True) as database:
        database.execute(
            f"INSERT INTO campaigns_event (campaign_id, seq, {columns}) SELECT campaign_id, n, {columns} "
            "FROM (SELECT * FROM campaigns_event WHERE campaign_id = %s ORDER BY seq DESC LIMIT 1) AS last, "
            "generate_series(last.seq + 1, %s) AS n",
            [table.gm.campaign, events],
        )
        database.execute("UPDATE campaigns_campaign SET seq = %s WHERE id = %s", [events, table.gm.campaign])
        database.execute("VACUUM ANALYZE")


async def in_a_large_campaign(server, say):
    fresh, old, crowded = Table(server), Table(server), Table(server)
    requests = {}
    for name, table in (("fresh", fresh), ("old", old)):
        cookie = f"sessionid={table.browser(server, 'gm').cookies['sessionid']}"
        for _roll in range(40):  # so that both pages draw as many entries
            table.player.act("chill.test", actor=table.hero, trait="agility", dice=[90])
        root = f"/c/{table.gm.campaign}/"
        requests[name, "roll"] = table.roll
        requests[name, "sheet"] = request(None, "GET", f"{root}sheets/{table.hero}/", cookie=cookie)
        requests[name, "dashboard"] = request(None, "GET", root, cookie=cookie)
    lengthen(server, old, 100_000)
    for _batch in range(40):
        crowded.gm.act("table.duplicate", piece=crowded.hero, count=50)
    times = await medians(server.port, requests, 60)
    for what in ("roll", "sheet", "dashboard"):
        say(f"A {what} with 100,000 events, against a fresh campaign", times["old", what], times["fresh", what], "ms")
    times = await medians(server.port, {"crowded": crowded.roll, "fresh": fresh.roll}, 200)
    say("A roll with 2,000 pieces, against a fresh campaign", times["crowded"], times["fresh"], "ms")


async def a_large_round(server, say):
    """Skull & Bones: five players against troopers who all attack. One request plays the round out."""
    times = {11: [], 60: []}
    evenings = {count: Evening(server, "skull_and_bones", npcs=count - 5, log=0) for count in times}
    for _turn in range(11):
        for count, evening in evenings.items():
            gm = evening.script
            gm.act("skull_and_bones.start_fight", keep=False)
            gm.act("skull_and_bones.choose_stance", actors=evening.npcs, stance="offensive", keep=False)
            [fight] = gm.pieces("skull_and_bones.fight")
            start = time.perf_counter()
            played = gm.act("skull_and_bones.keep", roll=fight["data"]["roll"])
            times[count].append(1000 * (time.perf_counter() - start))
            assert len(played["dice"]) > count
            gm.ok("POST", f"events/{played['seq']}/undo/")
            gm.act("skull_and_bones.end_fight")
    say("A round of 60 fighters, against 11", median(times[60]), median(times[11]), "ms")
