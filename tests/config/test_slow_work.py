"""No table can stall another, on a real server. A lock held in the database makes a request as slow as is needed."""

import json
import select
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest

from campaigns.web.slow_work import MANY_PIECES
from config.guards import MAX_AT_ONCE
from config.serving.children import MAX_FOR_ONE
from config.serving.protocol import PATIENCE
from config.serving.threads import SHARE, THREADS
from config.testing.seats import reason
from tests.server import Server, raw_request, wait_until

BUSY = "The server is busy with other long tasks. Try again in a moment."
SAMPLE = (Path(__file__).parents[1] / "samples" / "campaign-1.json").read_bytes()
LONG_SAMPLE = SAMPLE.replace(b'"events":', b" " * 3_000_000 + b'"events":')


@pytest.fixture(scope="module")
def server():
    """Of its own, so that its log and its temporary files are these tests' alone."""
    with Server.fresh() as running:
        (running.folder / "tmp").mkdir()
        running.env["TMPDIR"] = str(running.folder / "tmp")
        running.http.timeout = 120
        running.start()
        yield running


@pytest.fixture(autouse=True)
def _no_error_logged_and_no_file_left(server):
    before = len(server.log.read_text())
    yield
    wait_until(lambda: not slow_requests(server))
    assert "ERROR" not in server.log.read_text()[before:]
    assert "Traceback" not in server.log.read_text()[before:]


@pytest.fixture
def gm(server):
    return server.account.open(["chill"])


def slow_requests(server):
    return len(list(server.folder.glob("tmp/tablee-request-*")))


def ask(server, seat, path, body=None):
    """Sends a request, and reads nothing."""
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if body else 'GET'} /api/v1/campaigns/{seat.campaign}/{path} HTTP/1.1\r\n"
    head += f"Authorization: Token {seat.token}\r\nContent-Type: application/json\r\nContent-Length: {len(content)}"
    return raw_request(server, head, content, room=65_536)


def say(server, seat, text):
    return ask(server, seat, "actions/table.say/", {"params": {"text": text}})


@contextmanager
def lock_held(server, seat):
    """Yields a function that counts the requests which wait for it."""
    with psycopg.connect(server.database_url) as database:
        database.execute("SELECT 1 FROM campaigns_campaign WHERE id = %s FOR NO KEY UPDATE", [seat.campaign])
        yield lambda: database.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]


@contextmanager
def browser(server, link, **form):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=120) as http:
        http.get(link)
        http.post(link, data=form | {"csrfmiddlewaretoken": http.cookies["csrftoken"]})
        yield http


def test_a_long_file_goes_in_and_comes_out_the_same(server):
    exported = server.account.imports(LONG_SAMPLE).send("GET", "export/")
    assert exported.headers["Content-Disposition"] == 'attachment; filename="the-long-night.tablee.json"'
    assert exported.json()["events"] == json.loads(SAMPLE)["events"]


def test_a_long_file_is_refused_for_its_fault_or_for_its_sender(gm):
    assert "cut off" in reason(gm.send("POST", "/import/", LONG_SAMPLE[:-9]))
    refusal = reason(gm.invite("Alice").send("POST", "/import/", LONG_SAMPLE))
    assert refusal == "403 This token opens one campaign, and cannot create another."


def test_a_long_file_is_imported_from_the_front_page_with_its_csrf_token_only(server):
    password = "a long night at sea"
    link = httpx.URL(server.setup_link()).path
    with browser(server, link, username="host", password1=password, password2=password) as http:
        upload = {"files": {"file": ("night.json", LONG_SAMPLE)}}
        assert http.post("/import/", **upload).status_code == 403
        answer = http.post("/import/", data={"csrfmiddlewaretoken": http.cookies["csrftoken"]}, **upload)
        assert "**Nadia** rolls `57`" in http.get(f"{answer.headers['HX-Redirect']}journal/download/").text


def test_a_table_of_many_pieces_is_listed_in_turn_with_its_other_slow_work(server):
    document = json.loads(SAMPLE)
    document["pieces"] += [document["pieces"][1] | {"id": f"copy-{number}"} for number in range(MANY_PIECES)]
    gm = server.account.imports(document)
    with lock_held(server, gm) as waiting, ask(server, gm, "export/"):
        wait_until(lambda: waiting() and slow_requests(server) == 1)
        with ask(server, gm, "pieces/"):
            wait_until(lambda: slow_requests(server) == 2)
    assert [piece["name"] for piece in gm.pieces()].count("Nadia") == MANY_PIECES + 1


def test_past_their_share_of_slow_work_one_person_is_told_to_retry_and_others_are_served(server, gm):
    elsewhere = server.account.open(["chill"]).invite("Alice")
    with browser(server, f"/join/{gm.ok('GET', '')['invite']}/", name="Bob") as http, ExitStack() as held:
        api, cookie = f"/api/v1/campaigns/{gm.campaign}", f"Cookie: sessionid={http.cookies['sessionid']}"
        gm.ok("PATCH", f"members/{http.get(f'{api}/').json()['member']}/", {"role": "gm"})
        held.enter_context(lock_held(server, gm))
        for _export in range(MAX_FOR_ONE):
            held.enter_context(raw_request(server, f"GET {api}/export/ HTTP/1.1\r\n{cookie}"))
        wait_until(lambda: slow_requests(server) == MAX_FOR_ONE)
        refused, page = http.get(f"{api}/journal/"), http.get(f"/c/{gm.campaign}/data/export/")
        assert (reason(refused), refused.headers["Retry-After"]) == (f"429 {BUSY}", "5")
        assert (page.status_code, f"<p>{BUSY}</p>" in page.text) == (429, True)
        assert elsewhere.send("GET", "journal/").text.startswith("# The Long Night")


def test_a_child_whose_client_has_left_makes_way_for_the_next(server, gm):
    with lock_held(server, gm) as waiting:
        with ask(server, gm, "export/"):
            wait_until(lambda: waiting() and slow_requests(server))
        assert gm.send("GET", "journal/").text.startswith("# The Long Night")


def test_a_campaign_that_waits_for_its_lock_leaves_threads_to_the_others(server, gm):
    other = server.account.open(["chill"])
    with ExitStack() as connections:
        with lock_held(server, gm) as waiting:
            writes = [connections.enter_context(say(server, gm, "Hello?")) for _write in range(2 * THREADS)]
            wait_until(lambda: waiting() >= SHARE)
            assert other.act("table.roll", expression="d6")["dice"]
        assert {each.recv(12) for each in writes} == {b"HTTP/1.1 201"}


def test_a_waiting_read_is_dropped_when_its_client_leaves_and_a_write_is_not(server, gm):
    alice = gm.invite("Alice")
    with lock_held(server, gm) as waiting:
        writes = [say(server, gm, "Hello?") for _write in range(SHARE)]
        wait_until(lambda: waiting() == SHARE)
        writes.append(say(server, gm, "Last words"))
        reads = [ask(server, alice, "events/") for _read in range(MAX_AT_ONCE)]
        wait_until(lambda: alice.send("GET", "/systems/").status_code == 429 or reads.append(ask(server, alice, "")))
        for connection in [*writes, *reads]:
            connection.close()
        wait_until(lambda: alice.send("GET", "/systems/").status_code == 200)
    wait_until(lambda: "Last words" in str(gm.events()))


def cut_short(connection):
    """Whether the server has closed it before the end of its answer."""
    received = b""
    try:
        while chunk := connection.recv(2**20):
            received += chunk
    except ConnectionResetError:
        return True
    return received.startswith(b"HTTP/1.1 200") and not received.endswith(b"\r\n0\r\n\r\n")


@pytest.mark.slow
def test_what_is_not_read_holds_no_thread_and_is_closed_while_what_is_read_slowly_is_not(server, gm):
    hero = gm.add("chill.character", "Nadia")
    large_file = "GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js HTTP/1.1"
    with ExitStack() as connections:
        stream = connections.enter_context(ask(server, gm, "stream/"))
        for number in range(10):  # about 2 MB
            gm.edit(hero, notes=f"{number}" + "🎲" * 19_000)
        export, slow_export = (connections.enter_context(ask(server, gm, "export/")) for _export in range(2))
        files = [connections.enter_context(raw_request(server, large_file)) for _file in range(THREADS)]
        wait_until(lambda: len(select.select([export, slow_export, *files], [], [], 0)[0]) == THREADS + 2)
        assert gm.act("table.roll", expression="d6")["dice"]
        received, end = b"", time.monotonic() + PATIENCE + 8
        while time.monotonic() < end:
            received += slow_export.recv(2048)
            time.sleep(0.1)
        assert slow_requests(server) == 1
        assert [cut_short(each) for each in (stream, export, files[0])] == [True] * 3
        while not received.endswith(b"\n]}\n\r\n0\r\n\r\n"):
            chunk = slow_export.recv(2**20)
            assert chunk
            received += chunk
