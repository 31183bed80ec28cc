"""Pages: who sees what of them, their links, and finding them."""

import re

import pytest

from config.testing.seats import reason
from tests.factories import picture_file


@pytest.fixture
def systems():
    return ["chill"]


def text_of(seat, page):
    return re.search(r'<article class="panel stack" id="page-text".*?</article>', seat.page(f"sheets/{page}/"), re.S)[0]


def asked(seat, query, **params):
    return [page["name"] for page in seat.ok("POST", f"queries/table.{query}/", {"params": params})["pages"]]


def test_secrets_are_the_gms_alone(gm, alice):
    page = gm.add("table.page", "The inn", text="A warm fire.", secrets="The landlord is a ghoul.", folder="Act 1")
    gm.edit(page, secrets="The landlord is a vampire.")
    assert alice.sheet(page) == {"text": "A warm fire.", "folder": "Act 1", "picture": None}
    seen = [
        alice.events(),
        *(alice.page(path) for path in (f"sheets/{page}/", "journal/", "notebook/?search=landlord")),
    ]
    assert not re.search("ghoul|vampire", str(seen))
    assert "vampire" not in gm.page(f"notebook/{page}/print/")
    assert (asked(alice, "search_pages", words="vampire"), asked(gm, "search_pages", words="vampire")) == (
        [],
        ["The inn"],
    )


def test_a_page_for_chosen_players_does_not_exist_for_the_others(gm, alice, bob, spectator):
    before = bob.events()
    page = gm.add("table.page", "A letter", text="Come alone.", shown_to=[alice.id])
    assert alice.sheet(page) == {"text": "Come alone.", "folder": "", "picture": None}
    assert gm.sheet(page)["shown_to"] == [alice.id]
    assert [seat.send("GET", f"pieces/{page}/").status_code for seat in (bob, spectator)] == [404, 404]
    assert (bob.events(), "A letter" in bob.page("notebook/"), "A letter" in alice.page("notebook/")) == (
        before,
        False,
        True,
    )
    assert (
        gm.refusal("table.edit", piece=page, data={"shown_to": ["x"]}) == "422 data.shown_to: There is no such player."
    )


def test_a_page_is_shown_to_one_player_after_another_and_taken_back(gm, alice, bob):
    page = gm.add("table.page", "A letter", hidden=True)

    def readers(**change):
        gm.act("table.share_page", page=page, **change)
        return [bool(seat.pieces("table.page")) for seat in (alice, bob)]

    assert readers(member=alice.id) == [True, False]
    assert (alice.events()[-1]["text"].endswith("shows a page to Alice: A letter."), "letter" in str(bob.events())) == (
        True,
        False,
    )
    assert gm.refusal("table.share_page", page=page, member=alice.id).startswith("412")
    assert readers(member=bob.id) == [True, True]
    assert readers() == [True, True]
    assert readers(member=alice.id, shown=False) == [False, True]
    assert readers(member=bob.id, shown=False) == [False, False]


def test_a_player_writes_and_shares_a_page_of_their_own_but_no_secret(gm, alice, bob):
    page = alice.add("table.page", "Suspects", text="The butler.", shown_to=[alice.id])
    assert (bob.pieces("table.page"), gm.sheet(page)["text"]) == ([], "The butler.")
    assert alice.refusal("table.edit", piece=page, data={"secrets": "x"}).startswith("403")
    alice.act("table.share_page", page=page)
    assert bob.refusal("table.edit", piece=page, data={"text": "Me."}).startswith("403")
    alice.act("table.share_page", page=page, shown=False)
    assert (bob.pieces("table.page"), alice.sheet(page)["shown_to"]) == ([], [alice.id])


def test_a_paragraph_or_an_item_is_revealed_once_and_can_be_taken_back(gm, alice):
    secrets = "He lies.\r\n\r\n- A key\r\n  under the mat\r\n- A knife\r\n\r\nShe knows."
    page = gm.add("table.page", "Clues", text="So far:", secrets=secrets)
    marks = re.findall(r"mark\\&quot;: \\&quot;(\w+)", gm.page(f"sheets/{page}/"))
    gm.act("table.reveal_secret", page=page)
    shown = gm.act("table.reveal_secret", page=page, mark=marks[1])
    assert alice.sheet(page)["text"] == "So far:\n\nHe lies.\n\n- A key\n  under the mat"
    assert (gm.sheet(page)["secrets"], alice.events()[-1]["text"]) == (
        "- A knife\n\nShe knows.",
        "There is something new to read in Clues.",
    )
    assert ("knife" in str(alice.events()), gm.refusal("table.reveal_secret", page=page, mark=marks[1])[:3]) == (
        False,
        "412",
    )
    assert (gm.undo(shown).status_code, alice.sheet(page)["text"]) == (201, "So far:\n\nHe lies.")


def test_a_link_to_what_the_reader_may_not_see_reads_like_a_link_to_nothing(gm, alice):
    page = gm.add("table.page", "Rumours", text="Ask [[le baron]], or [[Le Baron|an old man]].")
    before = text_of(alice, page)
    baron = gm.add("chill.character", "Le Baron", hidden=True)
    assert "Ask le baron, or an old man." in before
    assert (text_of(alice, page), text_of(gm, page).count(baron)) == (before, 2)
    gm.act("table.edit", piece=baron, hidden=False)
    assert f'{baron}/">an old man</a>' in text_of(alice, page)


def test_links_follow_a_new_name(gm, alice):
    ana = gm.add("chill.character", "Ana", owner=alice)
    inn = gm.add("table.page", "Inn", text="[[ana]] and [[Ana|she]], not Ana.", secrets="[[Ana]] is cursed.")
    plot = gm.add("table.page", "Plot", hidden=True, text="[[Ana]], at the [[Inn]].")
    renaming = alice.act("table.edit", piece=ana, name="Anna")
    assert [gm.sheet(inn)[key] for key in ("text", "secrets")] == [
        "[[Anna]] and [[Anna|she]], not Ana.",
        "[[Anna]] is cursed.",
    ]
    assert not re.search(f"cursed|Plot|{plot}", str(renaming))
    gm.act("table.edit", piece=plot, data={"text": "[[Anna]] has left."})
    assert alice.undo(renaming).status_code == 201
    assert gm.sheet(inn)["secrets"] == "[[Ana]] is cursed."


def test_renaming_someone_hidden_does_not_give_their_new_name_away(gm, alice):
    baron = gm.add("chill.character", "Le Baron", hidden=True)
    page = gm.add("table.page", "Rumours", text="Ask [[Le Baron]].", secrets="[[Le Baron]] bites.")
    seen = alice.sheet(page), alice.events(), text_of(alice, page)
    gm.act("table.edit", piece=baron, name="Dracula")
    assert (alice.sheet(page), alice.events(), text_of(alice, page)) == seen
    assert (gm.sheet(page)["secrets"], f'{baron}/">Dracula</a>' in text_of(gm, page)) == ("[[Dracula]] bites.", True)
    assert "Dracula" not in gm.page(f"notebook/{page}/print/")
    assert asked(gm, "backlinks", piece=baron) == ["Rumours"]


def test_backlinks_come_only_from_what_the_reader_sees(gm, alice):
    ana = gm.add("chill.character", "Ana", owner=alice)
    gm.add("table.page", "Open", text="[[Ana]]")
    gm.add("table.page", "Veiled", secrets="[[Ana]]")
    gm.add("table.page", "Hidden", hidden=True, text="[[Ana]]")
    assert (asked(alice, "backlinks", piece=ana), asked(gm, "backlinks", piece=ana)) == (
        ["Open"],
        ["Open", "Veiled", "Hidden"],
    )
    sheet = alice.page(f"sheets/{ana}/").partition('id="backlinks"')[2].partition("</p>")[0]
    assert re.findall("<bdi>(.*?)</bdi>", sheet) == ["Open"]


def test_search_ignores_case_and_accents_and_puts_names_first(gm):
    gm.add("table.page", "Le port", text="Intro.\n\nOn y parle de l’**Église** du [[Cœur]].")
    gm.add("table.page", "L'église", text="Un coeur de pierre.")
    found = gm.ok("POST", "queries/table.search_pages/", {"params": {"words": "EGLISE coeur"}})["pages"]
    assert {page["name"]: page["excerpt"] for page in found} == {
        "Le port": "On y parle de l’ Église du Cœur.",
        "L'église": "Un coeur de pierre.",
    }
    assert asked(gm, "search_pages", words="eglise") == ["L'église", "Le port"]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("[go](/log-out/) [mail](mailto:a@b.fr)", "<span>go</span> <span>mail</span>"),
        ("![a map](https://example.org/map.png)", "<p>a map</p>"),
        ("See https://example.org/2d6.", 'rel="noopener noreferrer nofollow">https://example.org/2d6</a>.'),
        ("[[<b>x</b>]]", "&lt;b&gt;x&lt;/b&gt;"),
        ("# Title\none\ntwo", "<h2>Title</h2>\n<p>one<br>\ntwo</p>"),
        ("| a |\n|--:|\n| [[Nobody\\|1]] |", '<td class="to-right">1</td>'),
        ("`2d6` and d0g, l'd6", "<code>2d6</code> and d0g, l&#x27;d6"),
        ("1D6 + 2 wolves", 'hx-sync="this:drop">1D6 + 2</button> wolves'),
        ("[[4d6kh3|roll]]", 'hx-sync="this:drop">roll</button>'),
    ],
)
def test_markdown_is_drawn_and_nothing_else(gm, alice, markdown, html):
    assert html in text_of(alice, gm.add("table.page", "Page", text=markdown))


def test_a_page_past_the_limit_is_refused(gm):
    body = {"kind": "table.page", "name": "Saga", "data": {"text": "a" * 100_001}}
    assert reason(gm.send("POST", "pieces/", body)) == "422 data.text: Use at most 100000 characters."


def test_saving_a_long_text_in_place_answers_with_a_header_that_a_proxy_passes(gm):
    page = gm.add("table.page", "Saga")
    sent = {"shown": "text", "p.text": "é" * 50_000, "seen": '""'}
    answer = gm.pages().post(f"/c/{gm.campaign}/sheets/{page}/field/", sent)
    assert (answer.status_code, len(answer["HX-Trigger"]) < 100, gm.sheet(page)["text"]) == (204, True, sent["p.text"])


def test_pages_survive_an_export_and_a_private_one_stays_private(gm, alice):
    gm.add("table.page", "A letter", text="Come alone.", secrets="A trap.", shown_to=[alice.id])
    copy = gm.imports(gm.send("GET", "export/").content)
    [page] = copy.pieces("table.page")
    assert (page["data"]["text"], page["data"]["secrets"], copy.invite("Eve").pieces("table.page")) == (
        "Come alone.",
        "A trap.",
        [],
    )


def test_a_page_copied_from_another_campaign_brings_its_pictures_for_the_gm_alone(gm):
    face, plan = (gm.ok("POST", "pictures/", picture_file(hue))["id"] for hue in (0, 90))
    page = gm.add("table.page", "The vault", picture=face, secrets=f"![A plan](picture:{plan})")
    other = gm.open(["chill"])
    [copy] = other.ok("POST", "copy/", {"campaign": gm.campaign, "pieces": [page]})["pieces"]
    sheet, eve = other.sheet(copy), other.invite("Eve")
    pictures = [sheet["picture"], re.search(r"picture:(\w+)", sheet["secrets"])[1]]
    other.act("table.share_page", page=copy)
    answers = [[seat.send("GET", f"pictures/{each}/").status_code for each in pictures] for seat in (other, eve)]
    assert answers == [[200, 200], [200, 404]]
