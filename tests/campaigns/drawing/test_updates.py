"""What a page is sent, and what the server does to send it."""

import json
from unittest import mock

import pytest

from campaigns.drawing import canvas
from campaigns.drawing.elements import Element, changes
from campaigns.drawing.pages import Page
from campaigns.live.page_streams import PageStream
from tests.open_pages import OpenPage, catch_up, element, normal, patched


def updates(frames):
    return [json.loads(line[6:]) for line in frames.splitlines() if line.startswith("data: {")]


@pytest.fixture
def nadia(gm, alice):
    return gm.add("chill.character", "Nadia", owner=alice)


def opened(*pages):
    pages = [OpenPage(seat.member(), page) for seat, page in pages]
    catch_up(pages)
    return pages


def test_a_message_sends_its_entry_and_nothing_else(gm, alice, nadia):
    pages = opened((gm, Page("table")), (alice, Page("sheet", nadia)))
    gm.act("table.say", text="Boo")
    for frames in catch_up(pages):
        [update] = updates(frames)
        assert list(update["html"]) == ["log"]
        assert update["html"]["log"].count("<article") == 1


def test_a_secret_sends_an_outsider_not_a_byte(gm, alice, spectator, nadia):
    pages = opened((alice, Page("table")), (alice, Page("sheet", nadia)), (spectator, Page("screen")))
    ghost = gm.add("chill.character", "Ghost", hidden=True)
    gm.act("chill.test", actor=ghost, trait="agility", dice=[12])
    gm.act("table.say", text="Soon", secret=True)
    assert catch_up(pages) == ["", "", ""]


def test_what_several_readers_see_alike_is_drawn_once(gm, alice, bob, nadia):
    others = [bob, gm.invite("Cleo"), gm.invite("Dan")]
    pages = opened(*((seat, Page("table")) for seat in (alice, *others)))
    alice.edit(nadia, stamina_lost=7)
    with mock.patch.object(canvas, "root_id", wraps=canvas.root_id) as drawn:
        catch_up(pages)
    cards = [call for call in drawn.call_args_list if call.args[0].startswith('<li class="card')]
    assert len(cards) == 2  # its owner's, and the others'
    assert all("43" in element(page.html, f"card-{nadia}") and page.html == page.fresh() for page in pages)


def test_a_turn_draws_again_only_the_sheets_that_look_different(gm, alice, bob, nadia):
    idris, cleo = gm.add("chill.character", "Idris", owner=bob), gm.invite("Cleo")
    onlooker = gm.add("chill.character", "Onlooker", owner=cleo)
    gm.act("chill.start_fight", fighters=[nadia, idris])
    pages = opened((alice, Page("sheet", nadia)), (bob, Page("sheet", idris)), (cleo, Page("sheet", onlooker)))
    gm.act("chill.next_turn")
    with mock.patch.object(canvas, "root_id", wraps=canvas.root_id) as drawn:
        catch_up(pages)
    assert not any(f'id="sheet-{onlooker}"' in call.args[0] for call in drawn.call_args_list)
    assert all(page.html == page.fresh() for page in pages)


def test_a_private_note_that_was_drawn_for_its_owner_is_never_given_to_another(alice, bob, nadia):
    alice.edit(nadia, private_notes="I am the mole")
    for order in ((alice, bob), (bob, alice)):
        alice.edit(nadia, notes=order[0].id)
        html = {seat.id: OpenPage(seat.member(), Page("sheet", nadia)).html for seat in order}
        assert "I am the mole" in html[alice.id]
        assert "I am the mole" not in html[bob.id]


def test_six_pages_cost_two_queries_for_a_roll_and_a_third_if_it_changes_a_piece(
    gm, alice, nadia, django_assert_num_queries
):
    pages = opened((gm, Page("table")), *[(alice, Page("sheet", nadia))] * 5)
    for action, params, queries in (
        ("chill.test", {"actor": nadia, "trait": "agility", "dice": [12]}, 2),
        ("chill.injure", {"target": nadia, "injury": "minor"}, 3),
    ):
        gm.act(action, **params)
        with django_assert_num_queries(queries):
            catch_up(pages)


def test_a_removed_members_stream_ends_with_nothing_more(gm, alice, nadia):
    [page] = opened((alice, Page("table")))
    gm.ok("DELETE", f"members/{alice.id}/")
    assert PageStream.catch_up([page.stream], look_around=False) == [None]


def test_a_sheet_that_is_hidden_has_its_page_fetch_itself(gm, bob, nadia):
    [page] = opened((bob, Page("sheet", nadia)))
    gm.ok("PATCH", f"pieces/{nadia}/", {"hidden": True})
    [update] = updates(catch_up([page])[0])
    assert (update["frame"], update["html"]) == ("", {})


def test_a_page_that_asks_gets_what_changed_or_all_if_the_server_does_not_know_it(gm, alice, nadia):
    [page], browser = opened((alice, Page("table"))), alice.pages()
    gm.act("table.say", text="Boo")
    path = f"/c/{gm.campaign}/updates/?name=table&drawn="
    assert list(browser.get(path + page.drawn).json()["html"]) == ["log"]
    assert list(browser.get(path + "unknown").json()["html"]) == [
        "main",
        "tabs",
        "strips",
        "offers",
        "log",
        "older",
        "claims",
        "speaker",
        "awaited",
        "shown",
    ]
    assert gm.pages().get(path + page.drawn).json()["from"] is None, "another member's drawing is no base"


@pytest.mark.parametrize(
    ("old", "new", "sent"),
    [
        ('<p id="a">1</p><p id="b">2</p>', '<p id="a">1</p><p id="b">3</p>', {"b": '<p id="b">3</p>'}),
        ('<p id="a">1</p>', '<p id="b">2</p><p id="a">1</p>', {"x": '<div id="x"><p id="b">2</p><!--=a--></div>'}),
        ('<p id="a">1</p><p id="a">2</p>', '<p id="a">1</p><p id="a">3</p>', ["x"]),
        ('<p id="é b">1</p>', '<p id="é b">2</p>', ["x"]),
        ('<textarea id="t">\n1</textarea>', '<textarea id="t">\n\n2</textarea>', ["t"]),
        ('<svg><g id="g"><text>1</text></g></svg>', '<svg><g id="g"><text>2</text></g></svg>', ["g"]),
    ],
)
def test_only_the_smallest_elements_that_differ_are_sent(old, new, sent):
    old, new = (f'<div id="x">{inner}</div>' for inner in (old, new))
    found = dict(changes(Element("x", (old,)), Element("x", (new,))))
    assert (found if isinstance(sent, dict) else list(found)) == sent
    assert patched(normal(old), found) == normal(new)
