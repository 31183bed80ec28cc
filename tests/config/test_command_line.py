"""The real command, in real processes."""

import signal
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.postgres import address
from tests.server import Server, free_port, wait_until
from tests.streams import stream


@pytest.fixture
def gm(server):
    return server.account.open(["chill"])


def test_it_is_secure_with_no_settings(server):
    assert stat.S_IMODE((server.data / "secret_key").stat().st_mode) == 0o600
    assert "DEBUG = False" in server.run("diffsettings", "--all").stdout
    assert "Tablée is at http://127.0.0.1:" in server.log.read_text()
    assert "default-src 'self'" in server.http.get("/").headers["Content-Security-Policy"]


def test_a_second_server_on_the_same_port_or_folder_is_refused_and_harms_nothing(server):
    same_port, same_folder = server.run("--port", str(server.port)), server.run("--port", str(free_port()))
    assert (same_port.returncode, "Try another --port" in same_port.stderr) == (1, True)
    assert (same_folder.returncode, "already running" in same_folder.stderr) == (1, True)
    assert server.http.get("/health/").status_code == 200


def test_a_stream_sends_each_reader_what_they_may_see_in_their_language(server, gm, alice):
    with stream(server, alice, **{"Accept-Language": "fr"}) as events:
        gm.act("table.roll", expression="d6", secret=True)
        said = gm.act("table.say", text="Bonsoir")
        event = next(events)
    assert (event["seq"], event["text"]) == (said["seq"], "script dit\xa0: «\xa0Bonsoir\xa0»")


def test_a_stream_resumes_from_its_last_event(server, gm):
    first, *missed = (gm.act("table.roll", expression="d6") for _roll in range(3))
    with stream(server, gm, "after=0", **{"Last-Event-ID": str(first["seq"])}) as events:
        assert [next(events), next(events)] == missed


def test_removing_a_member_closes_their_stream(server, gm, alice):
    with stream(server, alice) as events:
        gm.ok("DELETE", f"members/{alice.id}/")
        gm.act("table.say", text="Now we can talk")
        assert list(events) == []


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_adjustments_at_the_same_moment_all_count(gm):
    hero = gm.add("chill.character", "Nadia")
    at_once(*[lambda: gm.act("table.adjust", piece=hero, field="stamina_lost", by=1)] * 8)
    assert gm.sheet(hero)["stamina_lost"] == 8


def test_the_last_token_is_spent_once_and_a_request_sent_twice_acts_once(gm):
    hero = gm.add("chill.character", "Nadia")
    gm.edit(gm.pieces("chill.tokens")[0]["id"], light=1)
    spends = at_once(*[lambda: gm.attempt("chill.sense", actor=hero)] * 4)
    assert sorted(answer.status_code for answer in spends) == [201, 409, 409, 409]
    roll = {"params": {"expression": "d1000"}}
    twins = at_once(*[lambda: gm.ok("POST", "actions/table.roll/", roll, Idempotency_Key="twin")] * 4)
    assert twins == [gm.events()[-1]] * 4


@pytest.mark.slow
def test_it_stops_all_it_started_and_comes_back_whole_even_after_being_killed():
    with Server.fresh("a folder whose name makes its path too long for a socket, l'été") as server:
        database = server.data / "postgres/data/postmaster.pid"
        script = server.account
        assert not database.exists()

        server.start("--workers", "2")
        gm = script.open(["chill"])
        said = gm.act("table.say", text="Still here")
        server.process.kill()
        wait_until(lambda: not server.answers())

        server.start()
        with stream(server, gm, f"after={said['seq'] - 1}") as events:
            assert next(events) == said
            server.process.send_signal(signal.SIGINT)
            assert list(events) == []
        assert (server.process.wait(20), database.exists()) == (0, False)
        assert "Traceback" not in server.log.read_text()
        address.socket_folder(server.data).rmdir()
