"""The private PostgreSQL is killed, loses its power, or runs out of room. Tests signal only what they started."""

import os
import subprocess
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest
from django.db import OperationalError
from django.test import Client

from config.health import troubles
from config.postgres.cluster import Cluster
from tests.server import Server, wait_until
from tests.streams import stream

PROBLEM = "application/problem+json"


@contextmanager
def small_disk(folder):
    """Yields whether one could be mounted, which takes root."""
    folder.mkdir(parents=True)
    mount = ["mount", "-t", "tmpfs", "-o", "size=150m", "tmpfs", folder]
    mounted = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(scope="module")
def server():
    with Server.fresh() as running, small_disk(running.data / "postgres") as running.has_small_disk:
        try:
            running.data.chmod(0o711)
            running.start()
            yield running
        finally:
            running.stop()


@pytest.fixture
def gm(server):
    return server.account.open(["chill"])


@pytest.fixture
def console(server):
    before = len(server.log.read_text())
    return lambda: server.log.read_text()[before:].splitlines()


def postmaster(server):
    process = psutil.Process(int(Cluster(server.data).pid_file.read_text().split()[0]))
    assert str(server.data / "postgres/data") in process.cmdline()
    return process


def cut_power(server):
    parent = postmaster(server)
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            process.kill()


@pytest.mark.parametrize("end", [psutil.Process.kill, psutil.Process.terminate])
def test_it_comes_back_by_itself_with_its_streams_and_says_so_once(server, gm, console, end):
    with stream(server, gm) as events:
        end(postmaster(server))
        wait_until(lambda: "The database is back." in console())
        said = gm.act("table.say", text="Back again")
        assert next(events) == said
    assert console().count("The database has stopped. Tablée is starting it again.") == 1
    assert len(console()) <= 3


def test_a_full_disk_is_named_everywhere_and_play_goes_on_once_there_is_room(server, gm, console):
    if not server.has_small_disk:
        pytest.skip("mounting a tmpfs takes root")
    before, ballast = gm.act("table.say", text="Before"), server.data / "postgres/ballast"
    with stream(server, gm) as events:
        with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):  # noqa: PT012
            for _megabyte in range(200):
                file.write(bytes(2**20))
        health = server.http.get("/health/")
        assert (health.status_code, health.json()) == (503, {"database": False, "reason": "disk_full"})
        cut_power(server)
        refused = gm.attempt("table.say", text="Lost")
        assert (refused.status_code, refused.headers["Content-Type"]) == (503, PROBLEM)
        assert "disk is full" in refused.json()["detail"]
        page = server.http.get("/", headers={"Accept-Language": "fr"})
        assert (page.status_code, "Le disque du serveur est plein" in page.text) == (503, True)

        ballast.unlink()
        wait_until(lambda: "The database is back." in console())
        after = gm.act("table.say", text="After")
        assert next(events) == after
    assert gm.events()[-2:] == [before, after]
    assert sum("disk is full" in line for line in console()) == 1
    assert len(console()) <= 4


def test_health_tells_of_a_database_that_answers_but_cannot_write(server, gm):
    def reconnect_all_as(setting):
        database.execute(f"ALTER DATABASE postgres SET default_transaction_read_only = {setting}")
        others = "datname = 'postgres' AND backend_type = 'client backend'"
        database.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")

    with psycopg.connect(server.database_url, dbname="template1", autocommit=True) as database:
        reconnect_all_as("on")
        try:
            wait_until(lambda: server.http.get("/health/").json() == {"database": False, "reason": "read_only"})
            assert gm.attempt("table.say", text="Anyone?").json()["code"] == "unavailable"
        finally:
            reconnect_all_as("off")
    wait_until(server.answers)


def test_after_a_power_cut_no_lock_file_blocks_the_start_and_no_stranger_is_signalled(server, gm):
    said, cluster = gm.act("table.say", text="Before the cut"), Cluster(server.data)
    old = cluster.pid_file.read_text().partition("\n")[2]
    owner = {"user": cluster.files.stat().st_uid} if os.geteuid() == 0 else {}
    server.process.kill()
    server.process.wait()
    with subprocess.Popen(["sleep", "120"], **owner) as stranger:
        try:
            for stale in (f"{stranger.pid}\n{old}", ""):
                cut_power(server)
                wait_until(lambda: not cluster.is_running())
                for lock in (cluster.pid_file, cluster.sockets / ".s.PGSQL.5432.lock"):
                    lock.write_text(stale)
                cluster.stop()
                cluster.start()
                with psycopg.connect(server.database_url) as database:
                    last = database.execute("SELECT seq FROM campaigns_campaign WHERE id = %s", [gm.campaign])
                    assert last.fetchone() == (said["seq"],)
            assert stranger.poll() is None
        finally:
            stranger.kill()
            cluster.stop()


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("error", "status", "code", "words"),
    [
        (ZeroDivisionError(), 500, "server_error", "went wrong"),
        (OperationalError("connection failed"), 503, "unavailable", "is not answering"),
    ],
)
def test_a_fault_or_an_outage_is_a_problem_document_in_the_api_and_words_on_a_page(
    monkeypatch, error, status, code, words
):
    def fail(*arguments):
        raise error

    monkeypatch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
    browser = Client(raise_request_exception=False)
    answer, page = browser.get("/api/v1/campaigns/", headers={"Authorization": "Token any"}), browser.get("/")
    assert (answer.status_code, answer["Content-Type"], answer.json()["code"]) == (status, PROBLEM, code)
    assert (page.status_code, words in page.text) == (status, True)
    if status == 503:
        assert words in browser.get("/", headers={"HX-Request": "true"})["HX-Trigger"]
        assert troubles.present_trouble() == "unreachable"
