"""The chat box and the Whisper dialog."""

import html
import re

import pytest

from campaigns.models import Member
from config.testing.seats import reason

COMMANDS = "422 Not sent: the commands are /r 2d6+3 to roll, /w Alice to whisper, and /gm to whisper to the GM."
SEVERAL = "422 “{}” could be several people. Write the whole name and a colon, or use Whisper."
NOBODY = "422 Nobody here is called “{}”. Check the name, or put a colon before the message."


def send(seat, text, path="", **more):
    return seat.pages().post(f"/c/{seat.campaign}/chat/{path}", {"text": text, **more})


def held_back(seat, text, path="", **more):
    before = seat.events()
    answer = send(seat, text, path, **more)
    assert seat.events() == before
    return " ".join([str(answer.status_code), *re.findall('<p class="error">(.*)</p>', answer.text)])


@pytest.fixture
def table(gm, alice, bob, spectator):
    gm.ok("PATCH", f"members/{gm.id}/", {"name": "Morgane"})
    others = {name: gm.invite(name) for name in ("Zoé Le Gall", "Jean Dupont", "Jean Martin", "Marie", "Marie-Claire")}
    gm.add("chill.character", "Le Borgne", owner=bob)
    gm.add("chill.character", "Zzyzx", owner=bob, hidden=True)
    return {"Morgane": gm, "Bob": bob, "Sam": spectator, **others}


def readers(table, word):
    return {name for name, seat in table.items() if word in str(seat.events())}


def test_a_message_keeps_its_lines(alice, bob):
    assert send(alice, "One\r\n\r\nand/or two").status_code == 204
    assert bob.events()[-1]["text"] == "Alice says: “One\n\nand/or two”"


@pytest.mark.parametrize("typed", ["/r 3d1+2", "/ROLL 3d1 + 2", " /r3d1+2\n"])
def test_a_command_rolls_dice(alice, bob, typed):
    send(alice, typed)
    assert (bob.events()[-1]["action"], bob.events()[-1]["result"]["total"]) == ("table.roll", 5)


def test_a_whisper_reaches_those_it_names_and_nobody_else(alice, table):
    cases = {
        "/gm {}": {"Morgane"},
        "\u200b /MJ: {}": {"Morgane"},
        "/w gm {}": {"Morgane"},
        "/w morgane {}": {"Morgane"},
        "/w bob {}": {"Bob"},
        "/whisper @Bob\n{}": {"Bob"},
        "/w le borgne {}": {"Bob"},
        "/w zoe le gall {}": {"Zoé Le Gall"},
        "/W Zoé {}": {"Zoé Le Gall"},
        "/w Jean Martin {}": {"Jean Martin"},
        "/w Marie {}": {"Marie"},
        "/w Marie-Claire {}": {"Marie-Claire"},
        "/w marie claire : {}": {"Marie-Claire"},
        "/w « Marie Claire » {}": {"Marie-Claire"},
        "/w Bob,Sam {}": {"Bob", "Sam"},
        "/w [Bob, Sam] {}": {"Bob", "Sam"},
        "/w Jean Dupont, mj et Bob, bob {}": {"Jean Dupont", "Morgane", "Bob"},
    }
    for number, (typed, expected) in enumerate(cases.items()):
        assert send(alice, typed.format(word := f"secret {number}!")).status_code == 204, typed
        assert (alice.events()[-1]["params"]["text"], readers(table, word)) == (word, expected), typed


def test_a_name_after_the_colon_is_only_talked_about(alice, table):
    send(alice, "/w Marie: Bob is lying")
    assert readers(table, "Bob is lying") == {"Marie"}


def test_what_is_in_doubt_is_held_back_with_a_hint(alice, table):
    cases = {
        "/dance": COMMANDS,
        "/gmroll d20": COMMANDS,
        "/ w Bob psst": COMMANDS,
        "/wBob psst": COMMANDS,
        "/r": "422 Say which dice, as in: /r 2d6+3",
        "/r lots": "422 Column 1: “lots” is neither dice nor a number. For a trait, say which character rolls.",
        "/w": "422 Say whom it is for, as in: /w Alice Your message",
        "/w Bob": "422 Write a message first.",
        "/gm ": "422 Write a message first.",
        "/w Bo psst": NOBODY.format("Bo"),
        "/w Bob, Zed psst": NOBODY.format("Zed"),
        "/w le coffre est piégé": NOBODY.format("le"),
        "/w Zzyzx psst": NOBODY.format("Zzyzx"),
        "/w Jean psst": SEVERAL.format("Jean"),
        "/w Marie Claire is lying": SEVERAL.format("Marie Claire"),
        "/w Sam Bob lies": "422 Is this for Bob too? Put a comma between the names, or a colon before the message.",
        "Hello\n/w Bob psst": "422 Not sent: a command must start its own message.",
        "/w Sam hello\n/gm psst": "422 Not sent: a command must start its own message.",
        "a" * 4001: "422 Use at most 4000 characters.",
    }
    assert {typed: held_back(alice, typed) for typed in cases} == cases


def test_namesakes_are_not_guessed_between(gm, alice, bob):
    for name in ("bob", "MJ"):  # a campaign from before names were numbered may have namesakes
        Member.objects.filter(key=gm.invite(name).id).update(name=name)
    assert [held_back(alice, f"/w {name}: psst") for name in ("Bob", "mj")] == [
        SEVERAL.format("Bob"),
        SEVERAL.format("mj"),
    ]


def test_a_whisper_for_someone_who_left_falls_to_nobody_else_until_they_are_back(gm, alice, table):
    for name in ("Jean Martin", "Marie-Claire"):
        gm.ok("DELETE", f"members/{table.pop(name).id}/")
    assert [held_back(alice, f"/w {name} psst") for name in ("Jean Martin", "Marie Claire")] == [
        "422 Jean Martin is no longer at this table.",
        "422 Marie-Claire is no longer at this table.",
    ]
    table["Jean Martin"] = gm.invite("Jean Martin")
    send(alice, "/w Jean Martin psst")
    assert readers(table, "psst") == {"Jean Martin"}


def test_the_dialog_is_private_with_no_further_tick(gm, alice, bob, table):
    for seat, word in ((alice, "hush"), (gm, "psst")):
        assert send(seat, word, "whisper/", to=[bob.id, table["Marie"].id]).status_code == 204
        assert word not in seat.pages().get(f"/c/{gm.campaign}/screen/").text
    assert (readers(table, "hush"), readers(table, "psst")) == ({"Bob", "Marie"}, {"Morgane", "Bob", "Marie"})


def test_the_dialog_refuses_rather_than_reach_the_wrong_people(gm, alice, bob):
    assert held_back(alice, "psst", "whisper/") == "422 Choose who is to read this whisper."
    assert (
        held_back(alice, "/w Bob psst", "whisper/", to=gm.id)
        == "422 Commands do not work here. Take “/w” out of the message."
    )
    gm.ok("DELETE", f"members/{bob.id}/")
    assert held_back(alice, "psst", "whisper/", to=[gm.id, bob.id]) == "422 Bob is no longer at this table."


def test_the_dialog_takes_over_what_was_in_the_box(gm, alice, bob):
    def opened(text):
        page = send(alice, text, "whisper/?open").text
        return re.findall(r'value="(\w+)" checked', page), html.unescape(re.search(r">\n(.*)</textarea>", page)[1])

    assert [opened(text) for text in ("</textarea> & co", "/w bob psst", "/gm psst", "/w Zed psst")] == [
        ([], "</textarea> & co"),
        ([bob.id], "psst"),
        ([gm.id], "psst"),
        ([], "/w Zed psst"),
    ]


@pytest.mark.parametrize("path", ["", "whisper/", "whisper/?open"])
def test_a_spectator_has_no_voice(spectator, path):
    assert reason(send(spectator, "/w Nobody boo", path)) == "403 Spectators can watch, but not act."
