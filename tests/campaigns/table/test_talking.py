import pytest


def test_a_whisper_reaches_its_listener_alone(gm, alice, bob):
    whisper = gm.act("table.say", text="Behind you", to=alice.id)
    assert alice.events()[-1] == whisper
    assert "Behind you" not in str(bob.events())


def test_a_players_whisper_is_only_for_those_it_names(gm, alice, bob, spectator):
    def readers(**given):
        said = alice.act("table.say", text="Psst", **given)
        return [said in seat.events() for seat in (gm, bob, spectator)]

    assert readers(to=bob.id) == [False, True, False]
    assert readers(to=[bob.id, "gm"]) == [True, True, False]
    assert readers(to=[spectator.id, bob.id, bob.id]) == [False, True, True]
    assert bob.events()[-1]["text"] == "Alice whispers to Sam, Bob: “Psst”"


def test_a_whisper_to_nobody_is_refused(gm, alice, bob):
    gm.ok("DELETE", f"members/{bob.id}/")
    assert [alice.refusal("table.say", text="Psst", to=to) for to in ([], "", 3, [gm.id, bob.id], "player")] == [
        *["422 to: Choose who is to read this whisper."] * 3,
        *["422 to: There is no such member."] * 2,
    ]


@pytest.mark.parametrize("text", ["/w gm psst", " /GM psst", "/mj: psst", "/whisper Bob psst"])
def test_text_that_reads_as_a_whisper_is_never_published(gm, alice, bob, text):
    assert (
        alice.refusal("table.say", text=text)
        == "422 text: This looks like a whisper, but everyone would read it. Say whom it is for, with “to”."
    )
    alice.act("table.say", text=text, secret=True)
    assert ("psst" in str(gm.events()), "psst" in str(bob.events())) == (True, False)


def test_a_script_posts_any_other_text_as_it_is(alice, bob):
    for text in ("/wave", "/r 2d6", "Try /w or\n/gm"):
        alice.act("table.say", text=text)
        assert bob.events()[-1]["text"] == f"Alice says: “{text}”"


def test_a_rolls_text_pasted_into_chat_never_looks_like_a_roll(alice):
    alice.act("table.say", text='Nadia rolls <span class="die d100">11</span>: {degree}.')
    page = alice.pages().get(f"/c/{alice.campaign}/").text
    assert ('class="entry speech' in page, 'class="die' in page, "{degree}" in page) == (True, False, True)


def test_a_request_brings_its_difficulty_and_is_met_only_by_that_roll(gm, alice, bob, hero):
    gm.act("table.ask", action="chill.test", params={"trait": "perception", "modifier": -20}, actors=[hero])
    assert bob.offers() == []
    assert alice.offers()[0]["actions"][0]["params"] == {"actor": hero, "trait": "perception", "modifier": -20}
    alice.act("chill.test", actor=hero, trait="agility")
    gm.act("table.keep_all")
    assert [offer["waits_for"] for offer in gm.offers()] == [alice.id]
    alice.act("chill.test", actor=hero, trait="Perception", modifier=-20)
    assert gm.offers() == []


def test_only_a_roll_that_can_be_made_can_be_asked_for(gm, alice, hero):
    assert (
        gm.refusal("table.ask", action="chill.test", params={"trait": "juggling"})
        == "422 trait: There is no trait called “juggling” on this sheet."
    )
    assert gm.refusal("table.ask", action="chill.boost") == "422 action: This is not a roll that can be asked for."
    assert alice.refusal("table.ask", action="chill.surprise") == "403 Only the GM can do this."


def test_a_game_night_and_a_scenes_end_head_the_log(gm, alice):
    gm.act("table.start_night", title="The ferry")
    gm.act("table.end_scene")
    assert alice.pages().get(f"/c/{gm.campaign}/").text.count('class="entry heading') == 2
    assert alice.refusal("table.start_night") == "403 Only the GM can do this."
