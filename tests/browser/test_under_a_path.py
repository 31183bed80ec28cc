"""A club's server: HTTPS, behind Caddy, under a path of a site that is not ours."""

import os
import random
from io import BytesIO

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, connected, join, latest, roll, tap
from tests.caddy import CADDY, behind_caddy
from tests.factories import PASSWORD
from tests.streams import stream

pytestmark = pytest.mark.skipif(not (CADDY or os.environ.get("CI")), reason="Caddy is not installed")
PATH = "/club/tablee"
ADDRESSES = """() => [...document.querySelectorAll("*")].flatMap(element => [...element.attributes])
  .map(attribute => attribute.value).filter(value => /^\\/[a-z]/.test(value))"""


@pytest.fixture(scope="module")
def server():
    with behind_caddy(PATH) as running:
        yield running


def heavy_picture():
    """More than an ordinary request may hold."""
    photo = BytesIO()
    Image.radial_gradient("L").save(photo, "JPEG")
    return photo.getvalue() + random.Random(0).randbytes(2 * 2**20)


def test_a_host_signs_up_and_a_player_joins_and_rolls(server, new_page):
    gm, phone = new_page(ignore_https_errors=True), new_page(PHONE, ignore_https_errors=True)
    answers = []
    for page in (gm, phone):
        page.on("response", lambda answer: answers.append((answer.url, answer.status)))
    gm.goto(server.setup_link())
    gm.get_by_label("Username").fill("Morgane")
    gm.get_by_label("Password", exact=True).fill(PASSWORD)
    gm.get_by_label("Password confirmation").fill(PASSWORD)
    tap(gm, "Make an account")
    gm.locator("[action$='/demo/chill/'] button").first.click()
    connected(gm)
    gm.locator("[hx-get$='/invite/']:visible").first.click()
    invite = gm.locator("#link").input_value()
    assert invite.startswith(f"{server.url}/join/")
    gm.keyboard.press("Escape")

    join(phone, invite, "Zoé")
    phone.locator("[hx-post*='/table.take/']").first.click()
    phone.get_by_role("button", name="Agility").first.click()
    roll(phone, 16)
    expect(latest(gm)).to_contain_text("Agility")  # drawn by a stream's thread, with its buttons
    expect(latest(gm)).to_contain_text("16")

    addresses = gm.evaluate(ADDRESSES) + phone.evaluate(ADDRESSES)
    assert addresses
    assert [address for address in addresses if not address.startswith(f"{PATH}/")] == []
    gm.goto(server.url)
    tap(gm, "Français")
    expect(gm.get_by_role("heading", name="Vos tables")).to_be_visible()

    assert any(url.endswith(".woff2") for url, _status in answers)
    assert [(url, status) for url, status in answers if status in (403, 404) or not url.startswith(server.url)] == []
    cookies = {cookie["name"]: cookie for page in (gm, phone) for cookie in page.context.cookies()}
    assert {"zone", "real_dice", "language-club-tablee", "csrf-club-tablee"} < cookies.keys()
    assert cookies["session-club-tablee"]["secure"]
    assert [name for name, cookie in cookies.items() if not cookie["path"].startswith(PATH)] == []


def test_a_script_streams_uploads_and_follows_links(server, new_page):
    gm = server.account.open(["chill"])
    with stream(server, gm) as events:
        thrown = gm.act("table.roll", expression="d6")
        assert next(events) == thrown
    picture = gm.ok("POST", "pictures/", heavy_picture())["id"]
    gm.add("chill.character", "Ana")
    inn = gm.add("table.page", "The inn", text=f"[[Ana]] is here. ![A map](picture:{picture})")

    for _line in range(100):  # a page of them
        gm.act("table.say", text="Hello")
    following = gm.ok("GET", "events/")["next"]
    assert following.startswith(f"{server.url}/api/v1/")
    assert server.http.get(following, headers={"Authorization": f"Token {gm.token}"}).json()["results"]
    copy = gm.imports(gm.send("GET", "export/").content + b" " * 2 * 2**20)  # both in a child process
    assert {piece["name"] for piece in copy.ok("GET", "pieces/")["results"]} >= {"Ana", "The inn"}
    assert server.http.get("/api/v1/schema/?format=json").json()["servers"] == [{"url": PATH}]

    page = new_page(ignore_https_errors=True)
    page.goto(gm.ok("POST", f"members/{gm.invite('Zoé').id}/link/")["url"])
    page.locator("main button").click()
    connected(page)
    page.goto(f"{server.url}/c/{gm.campaign}/sheets/{inn}/")
    expect(page.locator("#page-text img")).to_have_js_property("naturalWidth", 256)
    page.locator("#page-text").get_by_role("link", name="Ana").click()
    expect(page.get_by_role("heading", name="Ana").first).to_be_visible()


@pytest.mark.parametrize("sent", [PATH, ""], ids=["kept", "stripped"])
def test_a_proxy_may_keep_the_path_or_strip_it(server, sent):
    with httpx.Client(base_url=f"http://127.0.0.1:{server.port}{sent}", trust_env=False) as proxy:
        assert proxy.get("/health/").status_code == 200
        proxy.headers["X-Forwarded-Proto"] = "https"
        assert proxy.get("/static/css/theme.css").status_code == 200
        assert proxy.get("/log-in").headers["Location"] == f"{PATH}/log-in/"
        stranger = proxy.get("/c/abc/")
        assert stranger.headers["Location"] == f"{PATH}/log-in/?next={PATH}/c/abc/"
        assert "Strict-Transport-Security" not in stranger.headers
