"""A tap acts once, and taps on different things all count, whatever the link."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, connected, double_tap, drawer, latest, settled, slow_link, submit, tap
from tests.marks import every_system

ONE_TAP = "#live button[hx-post]:not([data-repeats], [disabled], [hx-confirm], .star, form *)"
SHOWN_KINDS = """buttons => buttons.map((button) => {
  const preset = JSON.parse(JSON.parse(button.getAttribute("hx-vals") ?? "{}").preset ?? "{}");
  const action = button.getAttribute("hx-post").split("/").slice(3).filter((part) => !/^\\d*$/.test(part)).at(-1);
  const edit = [Object.keys(preset), "sets" in button.dataset, button.hasAttribute("aria-pressed")];
  const shown = !button.closest("[hidden]") && (button.closest("details") || button.checkVisibility());
  return shown ? [action, action.startsWith("table.edit") ? edit.join() : ""] : null;
})"""


def api(page, path):
    campaign = re.search(r"/c/(\w+)/", page.url)[1]
    return page.request.get(f"/api/v1/campaigns/{campaign}/{path}").json()


def double_tap_each_new_kind(page, tried, posts):
    """Also those that a tap brings up, such as an offer. `tried` gets whether each was accepted."""
    while True:
        kinds = page.locator(ONE_TAP).evaluate_all(SHOWN_KINDS)
        new = [place for place, kind in enumerate(kinds) if kind and tuple(kind) not in tried]
        if not new:
            return
        place = min(new, key=lambda place: kinds[place][0].endswith("end_fight"))  # it takes the others away
        button, kind = page.locator(ONE_TAP).nth(place), tuple(kinds[place])
        button.evaluate(
            "button => { for (let at = button; (at = at.parentElement?.closest('details')); ) at.open = true; }"
        )
        seq = int(page.locator("#live").get_attribute("data-seq"))
        posts.clear()
        double_tap(button, 150 if len(tried) % 2 else 300)
        settled(page)
        assert len(posts) == 1, kind
        answer = posts[0].response()
        tried[kind] = answer.status == 204 or "hx-redirect" in answer.headers
        connected(page)
        made = [event["action"] for event in api(page, f"events/?after={seq}")["results"]]
        # A roll may be reopened, settled or dropped on the way, each in an event of its own.
        own = [action for action in made if action != "table.undo" and not action.endswith((".keep", ".cancel"))]
        assert bool(made) == tried[kind], (kind, made)
        assert len(own) <= 1, (kind, made)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("system", every_system(usually=["homebrew"]))
def test_every_kind_of_button_in_a_demo_acts_once_when_tapped_twice(host, system):
    host.locator(f"form[action='/demo/{system}/'] button").click()
    connected(host)
    table, tried, posts = host.url, {}, []
    host.on("request", lambda request: request.method == "POST" and posts.append(request))
    one_of_each = {piece["kind"]: piece["id"] for piece in reversed(api(host, "pieces/")["results"])}
    link = slow_link(host, 0)
    for path in [*(f"sheets/{piece}/{mode}" for piece in one_of_each.values() for mode in ("", "?edit")), ""]:
        link(0)
        host.goto(table + path)
        connected(host)
        link(250)
        double_tap_each_new_kind(host, tried, posts)
    for start in host.locator("button[hx-get*=start_fight]").all()[:1]:
        before = host.locator("#live").get_attribute("data-seq")
        start.click()
        submit(host)
        expect(host.locator("#live")).not_to_have_attribute("data-seq", before)
        settled(host)
        double_tap_each_new_kind(host, tried, posts)
    assert sum(tried.values()) >= 3, tried


@pytest.fixture
def alice(evening):
    """Alice's phone, on her sheet."""
    page, member = evening.seat("Alice")
    page.hero = evening.script.add(f"{evening.script.ok('GET', '')['systems'][0]}.character", "Nadia", owner=member)
    page.goto(evening.sheet_url(page.hero))
    connected(page)
    return page


def actions(evening):
    return [event["action"] for event in evening.script.events()]


def editing(page):
    page.goto(f"{page.url}?edit")
    connected(page)
    slow_link(page)


def test_a_box_redrawn_between_two_taps_is_ticked_once_and_a_later_tap_counts(evening, alice):
    box = alice.locator("#injuries .chill-track .box").first
    double_tap(box, 300)
    settled(alice)
    assert (evening.script.sheet(alice.hero)["injuries"], actions(evening)[-1]) == (["minor"], "chill.injure")
    box.click()
    expect(box).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("latency", [0, 250])
def test_a_second_tap_neither_closes_a_dialog_nor_sends_it_twice(evening, alice, latency):
    slow_link(alice, latency)
    before = len(actions(evening))
    double_tap(alice.get_by_role("button", name="Agility 50"), 250)
    settled(alice)
    expect(drawer(alice)).to_be_visible()
    double_tap(alice.locator("#submit"), 250)
    settled(alice)
    expect(drawer(alice)).to_be_hidden()
    assert actions(evening)[before:] == ["chill.test"]


@pytest.mark.parametrize("latency", [0, 250])
def test_an_offer_is_taken_once(evening, alice, latency):
    evening.script.house_rules("chill", boosts_per_test=3)
    evening.script.edit(evening.script.pieces("chill.tokens")[0]["id"], light=5)
    rolled = evening.script.act("chill.test", actor=alice.hero, trait="agility", dice=[58], keep=False)
    slow_link(alice, latency)
    double_tap(alice.locator("#offers .choice").first, 300)
    settled(alice)
    assert len(evening.script.events(f"after={rolled['seq']}")) == 1
    assert evening.script.pieces("chill.tokens")[0]["data"]["light"] == 4


def test_quick_ticks_all_count_in_order_even_if_a_link_is_followed_at_once(evening, alice):
    editing(alice)
    boxes = alice.locator("button[hx-vals*=trained]")
    wanted = [json.loads(json.loads(boxes.nth(n).get_attribute("hx-vals"))["preset"])["add"][0] for n in (2, 0, 1)]
    for n in (2, 0, 1):
        boxes.nth(n).click()
    alice.get_by_role("link", name="Done").click()
    expect(alice.get_by_role("link", name="Edit", exact=True)).to_be_visible()
    assert [event["params"]["add"][0] for event in evening.script.events()[-3:]] == wanted
    assert sorted(evening.script.sheet(alice.hero)["trained"]) == sorted(wanted)


@pytest.mark.parametrize("systems", [["cortex"]])
def test_two_weapons_added_quickly_and_every_tap_of_a_stepper_count(evening, alice):
    editing(alice)
    weapons = alice.locator("[id^=arm-][hx-post]")
    for weapon in [weapons.nth(n).get_attribute("id") for n in (0, 2)]:
        alice.locator(f"#{weapon}").click()
    up = alice.get_by_role("button", name="Step Agility up")
    for _tap in range(4):
        up.click()
    settled(alice)
    assert len(evening.script.sheet(alice.hero)["weapons"]) == 2
    assert actions(evening)[-6:] == ["table.edit_list"] * 2 + ["cortex.step_die"] * 4


@pytest.mark.parametrize("systems", [["skull_and_bones"]])
def test_a_second_box_of_one_track_is_not_stale_for_ones_own_first(evening, alice):
    slow_link(alice)
    boxes = alice.locator(".sb-box")
    assert boxes.nth(0).get_attribute("data-sets") == boxes.nth(1).get_attribute("data-sets")
    for n in (1, 0):
        boxes.nth(n).click()
    settled(alice)
    assert actions(evening)[-2:] == ["table.edit"] * 2


def test_a_button_tapped_again_after_a_lost_answer_acts_once(evening, alice):
    alice.route("**/do/chill.injure/", lambda route: (route.fetch(), route.abort()), times=1)
    tap(alice, "Superficial", exact=False)
    expect(alice.locator("#notices")).to_contain_text("The table cannot be reached")
    expect(latest(alice)).to_contain_text("Nadia")
    for lost in (5, 10):
        tap(alice, "Superficial", exact=False)
        settled(alice)
        assert evening.script.sheet(alice.hero)["stamina_lost"] == lost


@pytest.mark.parametrize("latency", [0, 250])
def test_a_plain_form_is_sent_once(evening, new_page, latency):
    page, posts = new_page(PHONE), []
    page.goto(f"/join/{evening.script.ok('GET', '')['invite']}/")
    page.get_by_label("Your name").fill("Alice")
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    slow_link(page, latency)
    double_tap(page.get_by_role("button", name="Take a seat"), 150)
    connected(page)
    names = [member["name"] for member in evening.script.ok("GET", "members/")["results"]]
    assert (len(posts), names) == (1, ["Alice", "script"])


@pytest.mark.parametrize("systems", [["siege"]])
def test_a_refused_tap_shows_its_reason_and_no_dialog(evening):
    gm, band = evening.gm(), evening.script.add("siege.band", "Recruits", experience="green")
    gm.goto(evening.sheet_url(band))
    for n in (0, 1):
        gm.locator("#design button[hx-vals*=tags]").nth(n).click()
    expect(gm.locator("#notices .notice")).to_contain_text("tag")
    settled(gm)
    expect(drawer(gm)).to_be_hidden()
    assert len(evening.script.sheet(band)["tags"]) == 1
