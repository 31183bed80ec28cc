"""Faults that users of other virtual tables have met."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, connected, drawer, latest, submit, tap


@pytest.fixture
def alice(evening):
    """Alice's phone, on her sheet."""
    page, member = evening.seat("Alice")
    page.member, page.hero = member, evening.script.add("chill.character", "Nadia", owner=member)
    page.goto(evening.sheet_url(page.hero))
    connected(page)
    return page


def test_an_update_takes_neither_the_text_nor_the_caret_nor_the_drawer(evening, alice):
    notes = alice.get_by_label("Private notes")
    notes.press_sequentially("The butler did it")
    notes.press("ArrowLeft")
    evening.script.act("chill.injure", target=alice.hero, injury="minor")
    expect(alice.locator("#vitals")).to_contain_text("40 / 50")
    alice.keyboard.type("n")
    expect(notes).to_have_value("The butler did int")

    tap(alice, "Focus 50")
    drawer(alice).get_by_label("Difficulty").fill("−5")
    evening.script.act("chill.injure", target=alice.hero, injury="superficial")
    expect(alice.locator("#vitals")).to_contain_text("35 / 50")
    submit(alice)
    expect(alice.locator("#log")).to_contain_text("Focus 50 − modifier 5 = 45")
    assert evening.script.sheet(alice.hero)["private_notes"] == "The butler did int"


def test_the_same_field_from_both_is_a_conflict_that_loses_nothing(evening, alice):
    possessions = alice.get_by_label("Possessions")
    possessions.fill("A rope")
    evening.script.edit(alice.hero, possessions="A cursed coin")
    expect(latest(alice)).to_contain_text("Possessions: edited")
    possessions.blur()
    expect(alice.locator("#notes")).to_contain_text("Someone else changed this meanwhile, to: A cursed coin")
    expect(possessions).to_have_value("A rope")
    tap(alice, "Save mine")
    expect(alice.get_by_role("button", name="Save mine")).to_be_hidden()
    assert evening.script.sheet(alice.hero)["possessions"] == "A rope"


def test_enter_saves_a_field_once(evening, alice):
    alice.get_by_role("link", name="Edit", exact=True).click()
    connected(alice)
    before = len(evening.script.events())
    for trait, value in (("Agility", "62"), ("Focus", "41")):
        alice.get_by_label(trait).fill(value)
        alice.get_by_label(trait).press("Enter")
        expect(latest(alice)).to_contain_text(f"{trait}: 50 → {value}")
    assert len(evening.script.events()) == before + 2


def test_a_roll_sent_again_after_a_lost_answer_happens_once(evening, alice):
    tap(alice, "Agility 50")
    alice.route("**/do/chill.test/", lambda route: (route.fetch(), route.abort()), times=1)
    alice.locator("#submit").click()
    expect(drawer(alice)).to_contain_text("The table cannot be reached")
    submit(alice)
    assert [event["action"] for event in evening.script.events()].count("chill.test") == 1


def test_a_roll_costs_one_post_and_no_other_request(evening, alice):
    gm = evening.gm()
    connected(gm)
    tap(alice, "Agility 50")
    expect(alice.locator("#submit")).to_be_visible()
    alice.wait_for_function("() => !document.querySelector('.htmx-request')")
    sent = {alice: [], gm: []}
    for page, methods in sent.items():
        page.on("request", lambda request, methods=methods: methods.append(request.method))
    submit(alice)
    for page in sent:
        expect(page.locator("#log")).to_contain_text("Agility")
    evening.script.act("table.say", text="Next")
    for page in sent:
        expect(latest(page)).to_contain_text("Next")
    assert list(sent.values()) == [["POST"], []]


def test_a_page_with_no_stream_gets_the_result_of_its_tap_with_the_answer(evening, alice):
    other_tab = alice.context.new_page()
    other_tab.goto(evening.sheet_url(alice.hero))
    connected(other_tab)
    alice.route("**/updates/?*", lambda route: route.abort())
    tap(alice, "Agility 50")
    submit(alice)
    expect(latest(alice)).to_contain_text("Agility")


def test_an_update_keeps_the_focus_the_open_folds_and_the_place_in_the_log(evening, alice):
    for number in range(35):
        evening.script.act("table.say", text=f"Line {number}")
    gm = evening.gm()
    menu = gm.locator(f"#menu-{alice.hero}")
    menu.locator("summary").click()
    menu.get_by_role("button", name="Duplicate").focus()
    read = gm.locator("#log .entry", has_text="Line 20")
    gm.evaluate("document.getElementById('dock-scroll').style.overflowAnchor = 'none'")  # as in Safari
    read.evaluate("entry => entry.scrollIntoView()")
    place = read.bounding_box()["y"]
    evening.script.act("chill.injure", target=alice.hero, injury="minor")
    expect(card(gm, "Nadia")).to_contain_text("40 / 50")
    expect(menu.get_by_role("button", name="Duplicate")).to_be_focused()
    assert read.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_a_page_asks_less_and_less_often_while_the_server_fails(alice):
    asked = []
    alice.clock.install()
    alice.route("**/updates/**", lambda route: (asked.append(route.request.url), route.abort()))
    alice.evaluate("dispatchEvent(new Event('online'))")
    for _second in range(60):
        alice.clock.run_for(1000)
        alice.wait_for_timeout(10)
    assert 6 <= len(asked) <= 20  # the stream and the update, each after 1, 2, 4, 8, 10, 10… seconds
    alice.unroute_all()
    alice.clock.run_for(16_000)
    connected(alice)


def test_a_lost_connection_shows_and_heals_even_across_a_restart(server, evening, alice):
    alice.context.set_offline(True)
    expect(alice.get_by_text("Connection lost")).to_be_visible()
    for number in (1, 2, 3):
        evening.script.act("table.say", text=f"Roll {number}")
    server.stop()
    server.start()
    alice.context.set_offline(False)
    expect(alice.locator("#log .speech .lines")).to_have_text([f"script says: “Roll {number}”" for number in (3, 2, 1)])
    expect(alice.get_by_text("Connection lost")).to_be_hidden()


def test_eight_tabs_all_load_and_update_whichever_closes(evening, alice):
    tabs = [alice.context.new_page() for _tab in range(8)]
    for tab in tabs:
        tab.goto(evening.sheet_url(alice.hero))
    for text in ("Everyone", "Still everyone"):
        evening.script.act("table.say", text=text)
        for tab in (alice, *tabs):
            expect(latest(tab)).to_contain_text(text)
        tabs.pop().close()


def test_the_gm_sees_who_is_offline_and_a_removed_player_is_shown_out(evening, alice):
    gm = evening.gm()
    presence = gm.locator(f"#person-{alice.member.id}")
    expect(presence).to_have_text("Alice")
    alice.goto("/account/")
    expect(presence).to_have_text("Alice offline")
    alice.goto(evening.sheet_url(alice.hero))
    connected(alice)
    evening.script.ok("DELETE", f"members/{alice.member.id}/")
    expect(alice.get_by_text("You have no seat at this table")).to_be_visible()
