"""What goes wrong on a real server, with real processes."""

import os
import re
import shutil
import subprocess
import threading
from contextlib import suppress

import httpx
import pytest
from django.conf import settings

from config.guards import MAX_AT_ONCE
from config.postgres.cluster import Cluster
from config.testing.seats import Seat
from tests.server import Server, free_port, raw_request, wait_until
from tests.streams import stream


@pytest.fixture(scope="module")
def server():
    """Of its own, since these tests are rough with it."""
    with Server.fresh() as running:
        running.start()
        yield running


@pytest.fixture
def gm(server):
    return server.account.open(["chill"])


def test_a_kill_in_the_middle_of_a_burst_loses_nothing_acknowledged_and_half_applies_nothing(server, gm):
    hero, acknowledged = gm.add("chill.character", "Nadia"), []

    def burst():
        with suppress(httpx.TransportError):
            for _action in range(90):
                acknowledged.append(gm.act("table.adjust", piece=hero, field="stamina_lost", by=1)["seq"])

    threads = [threading.Thread(target=burst) for _thread in range(4)]
    for thread in threads:
        thread.start()
    wait_until(lambda: len(acknowledged) > 30)
    server.process.kill()
    for thread in threads:
        thread.join()
    server.start()
    logged = [event["seq"] for event in gm.events("after=2")]
    assert set(acknowledged) <= set(logged)
    assert (logged, gm.sheet(hero)["stamina_lost"]) == (list(range(3, 3 + len(logged))), len(logged))


def test_open_streams_outlive_a_restart_of_postgresql(server, gm):
    with stream(server, gm) as events:
        cluster = Cluster(server.data)
        cluster.stop()
        cluster.start()
        wait_until(server.answers)
        said = gm.act("table.say", text="Back again")
        assert next(events) == said


def test_two_servers_on_one_database_serve_one_table(server, gm):
    with Server.fresh() as other:
        other.env["DATABASE_URL"] = server.database_url
        other.start()
        there = Seat(gm.token, gm.campaign, transport=other.transport)
        with stream(other, there) as events:
            rolls = [seat.act("table.roll", expression="d6") for seat in (gm, there, gm)]
            assert [next(events) for _roll in rolls] == rolls


def test_a_client_that_never_reads_holds_nobody_up(server, gm):
    hero = gm.add("chill.character", "Nadia")
    head = f"GET /api/v1/campaigns/{gm.campaign}/stream/ HTTP/1.1\r\nAuthorization: Token {gm.token}"
    with raw_request(server, head), stream(server, gm) as events:
        for number in range(30):  # about 7 MB, which is more than a socket holds
            gm.edit(hero, notes=f"{number:02}" + "🎲" * 19_000)
            assert next(events)["changes"][0]["after"].startswith(f"{number:02}")


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with raw_request(server, "POST /log-in/ HTTP/1.1\r\nContent-Length: 50000000") as connection:
        assert connection.recv(20).startswith(b"HTTP/1.1 413")


def test_a_flood_is_refused_to_its_sender_alone(server, gm):
    alice = gm.invite("Alice")
    head = f"POST /api/v1/campaigns/{gm.campaign}/actions/table.say/ HTTP/1.1\r\nAuthorization: Token {alice.token}"
    head += "\r\nContent-Type: application/json\r\nContent-Length: 9"
    unfinished = [raw_request(server, head) for _ in range(MAX_AT_ONCE)]
    # Asking takes a place too, which may be the one that a late arrival needed: top up until all are held.
    while alice.send("GET", "").status_code != 429:
        assert len(unfinished) < 3 * MAX_AT_ONCE
        unfinished.append(raw_request(server, head))
    assert gm.act("table.say", text="Carry on")["seq"]
    for connection in unfinished:
        connection.close()
    wait_until(lambda: alice.send("GET", "").status_code == 200)


def test_the_deployment_checks_are_clean_behind_tls(server):
    env = server.env | {"TABLEE_URL": "https://table.example"}
    checked = subprocess.run(
        [server.program, "check", "--deploy", "--fail-level", "WARNING"], env=env, capture_output=True
    )
    assert checked.returncode == 0, checked.stderr.decode()


NGINX = shutil.which("nginx", path=f"{os.defpath}:/usr/sbin")


@pytest.mark.skipif(not (NGINX or os.environ.get("CI")), reason="nginx is not installed")
def test_behind_nginx_with_gzip_and_the_manuals_settings_a_stream_is_not_buffered(server, gm):
    [location] = re.findall(
        r"    location / \{.*?\n    \}", (settings.BASE_DIR / "docs/hosting.md").read_text(), re.DOTALL
    )
    port, folder = free_port(), server.folder
    temporary = " ".join(
        f"{kind}_temp_path {folder}/nginx;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ gzip on; gzip_types *; access_log off; {temporary}\n"
        f"server {{ listen 127.0.0.1:{port}; {location.replace('8000', str(server.port))} }} }}"
    )
    proxy = Server(folder, "data")
    proxy.http.base_url = f"http://127.0.0.1:{port}"
    with subprocess.Popen([NGINX, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]) as nginx:
        try:
            wait_until(proxy.answers)
            with stream(proxy, gm) as events:
                roll = gm.act("table.roll", expression="d6")
                assert next(events) == roll
        finally:
            nginx.terminate()
