"""`uv run python -m tests.benchmarks [name …]`, on Linux. Each ratio is measured within one run, on loopback."""

import asyncio
import os
import resource
import sys

os.environ["DJANGO_SETTINGS_MODULE"] = "config.testing.settings"

import django

django.setup()

from tests.benchmarks import club, house_rules, odds, pages, rolls, search, slow_work, streams, weights  # noqa: E402
from tests.server import Server  # noqa: E402

BENCHMARKS = [
    rolls.against_the_bare_view,
    rolls.in_a_large_campaign,
    house_rules.with_house_rules,
    rolls.a_large_round,
    odds.against_a_roll,
    weights.first_load,
    search.in_a_long_log,
    streams.fan_out,
    weights.export_and_import,
    pages.six_open_pages,
    pages.many_hidden_npcs,
    club.a_club_of_pages,
    slow_work.during_the_largest_import,
    slow_work.during_unread_downloads,
]


def say(what, measured, against, unit):
    print(f"{what}: {measured / against:.2f}× ({measured:.1f} {unit} against {against:.1f})", flush=True)


_soft, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
with Server.fresh() as server:
    server.env |= {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.settings", "PYTHONPATH": "."}
    server.start()
    for benchmark in BENCHMARKS:
        if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
            asyncio.run(benchmark(server, say))
