import re

import pytest
from markdown_it import MarkdownIt

from campaigns.models import Event
from config.testing.seats import reason


def texts(seat, query):
    return [event["text"].splitlines()[0] for event in seat.events(query)]


def test_the_log_is_filtered_by_words_character_kind_and_day(gm, alice, hero, npc):
    old = alice.act("table.say", text="La clé est sous l'évier")
    Event.objects.filter(seq=old["seq"]).update(at="2024-03-10T12:00:00Z")
    for actor in (hero, npc):
        gm.act("chill.test", actor=actor, trait="agility", dice=[90])
    assert texts(alice, "q=EVIER cle") == texts(alice, "since=2024-03-10&until=2024-03-10") == [old["text"]]
    assert texts(alice, f"kind=roll&piece={hero}") == ["Nadia tests Agility."]
    assert reason(alice.send("GET", "events/?since=yesterday")) == "422 since: This value is not valid."


def test_a_search_finds_nothing_that_its_reader_may_not_see(gm, alice, npc):
    gm.act("chill.test", actor=npc, trait="agility", modifier=123, dice=[90])
    assert (len(gm.events("q=173")), alice.events("q=173")) == (1, [])


def test_a_game_night_downloads_alone_and_without_others_secrets(gm, alice):
    gm.act("table.say", text="Before")
    night = gm.act("table.start_night", title="The ferry")
    gm.act("table.say", text="During")
    gm.act("table.say", text="Hush", secret=True)
    gm.act("table.start_night")
    gm.act("table.say", text="After")
    text = alice.send("GET", f"journal/?night={night['seq']}").text
    assert [word for word in ("Before", "During", "Hush", "After") if word in text] == ["During"]
    assert "\n## Game night: The ferry\n" in text
    assert "Hush" in gm.send("GET", "journal/").text


@pytest.mark.parametrize(
    "typed",
    [
        "**b** _i_ `c` ~~s~~",
        "[a](http://x.example) ![i](y)",
        "<img src=x> &amp;",
        "\n# h\n- l\n1. n\n> q\n    c",
        "a\\",
        "- x",
    ],
)
def test_what_people_typed_stays_text_in_markdown(gm, typed):
    gm.invite(typed).act("table.say", text=typed)
    tokens = MarkdownIt().enable("strikethrough").parse(gm.send("GET", "journal/").text)
    said = tokens[-4].children
    assert {token.type for token in said} <= {"text", "hardbreak", "strong_open", "strong_close"}
    assert "".join(token.content for token in said).endswith(f"says: “{' '.join(typed.split())}”")


def test_the_list_of_game_nights_follows_new_ones_undos_and_each_readers_language_and_secrets(gm, alice):
    def listed(seat, language="en"):
        page = seat.pages().get(f"/c/{gm.campaign}/journal/", headers={"Accept-Language": language}).text
        return re.findall(r'night=\d+"[^>]*>([^<]*)', page)

    def start(title, **how):
        night = gm.act("table.start_night", title=title, **how)
        Event.objects.filter(campaign=gm.campaign, seq=night["seq"]).update(at="2024-03-10T12:00:00Z")
        return night

    start("Ferry")
    assert listed(alice) == ["10 March 2024 · Game night: Ferry"]
    assert listed(alice, "fr")[0].startswith("10 mars 2024 · ")
    plot = start("Plot", secret=True)
    assert [len(listed(seat)) for seat in (gm, alice)] == [2, 1]
    gm.undo(plot)
    assert listed(gm) == listed(alice)


def test_game_nights_of_one_day_and_title_are_told_apart_by_those_who_know_of_them(gm, alice):
    first, _secret, last = (gm.act("table.start_night", secret=secret)["seq"] for secret in (False, True, False))
    Event.objects.filter(campaign=gm.campaign).update(at="2024-03-10T12:00:00Z")

    def name(seat, night):
        return seat.send("GET", f"journal/?night={night}")["Content-Disposition"].partition("the-long-night-")[2]

    assert [name(alice, night) for night in (0, first, last)] == [
        'before-the-first-game-night.md"',
        '2024-03-10.md"',
        '2024-03-10-2.md"',
    ]
    assert name(gm, last) == '2024-03-10-3.md"'
    page = alice.page("journal/")
    assert ">10 March 2024 (2)</option>" in page
    assert ">10 March 2024 · A new game night (2)</a>" in page
