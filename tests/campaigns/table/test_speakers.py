import json

from campaigns.integrations import discord
from tests.campaigns.test_pictures import upload
from tests.mock_discord import MockDiscord


def latest(seat):
    return max(seat.events(), key=lambda event: event["seq"])


def test_a_character_speaks_with_its_portrait_over_its_authors_name(gm, alice, bob, hero, npc):
    face = upload(gm)
    gm.edit(npc, picture=face)
    gm.act("table.say", text="Halt!", speaker=npc)
    assert (latest(bob)["text"], latest(bob)["author"]) == ("Thug says: “Halt!”", latest(gm)["author"])
    assert face in bob.page("journal/")
    alice.act("table.say", text="Run", speaker=hero, to=bob.id)
    assert latest(bob)["text"] == "Nadia whispers to Bob: “Run”"
    assert "Run" not in json.dumps(gm.events())
    assert "Alice · secret  \n  **Nadia** whispers to **Bob**" in bob.send("GET", "journal/").text


def test_nobody_speaks_as_someone_elses_character(gm, alice, bob, hero, tokens):
    spy = gm.add("chill.character", "Spy", hidden=True)
    assert [bob.refusal("table.say", text="Hi", speaker=each) for each in (hero, spy, tokens)] == [
        "403 speaker: That is for whoever plays Nadia to decide.",
        "404 speaker: This does not exist, or no longer does.",
        f"422 speaker: {gm.pieces('chill.tokens')[0]['name']} is not the right kind of piece for this.",
    ]
    assert ["composer-speaker" in seat.page() for seat in (alice, bob)] == [True, False]


def test_a_hidden_character_is_a_voice_even_once_revealed(gm, alice, bob, settings):
    face = upload(gm)
    spy = gm.add("chill.character", "Zzyzx", hidden=True, picture=face)
    with MockDiscord() as channel:
        settings.TABLEE_WEBHOOK_ORIGINS = [channel.origin]
        gm.ok("PUT", "discord/", {"url": channel.url})
        said = gm.act("table.say", text="Leave", speaker=spy)
        gm.act("table.say", text="Not you", speaker=spy, to=alice.id)
        gm.act("table.say", text="Unheard", speaker=spy, secret=True)
        while due := discord.claim_due(1):
            discord.post_next(due[0])
        posted = str(channel.posts)
    assert said["text"] == "A voice says: “Leave”\nIt is Zzyzx, whose name stays hidden from the others."
    assert [latest(seat)["text"] for seat in (alice, bob)] == [
        "A voice whispers to Alice: “Not you”",
        "A voice says: “Leave”",
    ]
    assert "A voice says" in posted
    shown = posted + json.dumps(alice.events()) + alice.page() + alice.send("GET", "journal/").text
    assert not [secret for secret in (spy, "Zzyzx", face, "Unheard") if secret in shown]
    gm.ok("PATCH", f"pieces/{spy}/", {"hidden": False})
    assert spy not in json.dumps([each for each in alice.events() if each["action"] == "table.say"])
    assert face not in alice.page("journal/")


def test_the_chat_box_refuses_a_speaker_who_is_gone_and_rolls_as_before(gm, alice, hero):
    def send(text):
        return alice.pages().post(f"/c/{gm.campaign}/chat/", {"text": text, "speaker": hero})

    send("/gm Psst")
    assert latest(gm)["text"].startswith("Nadia whispers to")
    send("/r 2d6")
    assert latest(gm)["action"] == "table.roll"
    gm.ok("DELETE", f"pieces/{hero}/")
    refused = send("Hello")
    assert (refused.status_code, "you can no longer speak as this character" in refused.text) == (422, True)
