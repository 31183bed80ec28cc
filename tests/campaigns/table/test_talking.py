def test_a_whisper_reaches_its_listener_alone(gm, alice, bob):
    whisper = gm.act("table.say", text="Behind you", to=alice.id)
    assert alice.events()[-1] == whisper
    assert "Behind you" not in str(bob.events())
    assert alice.refusal("table.say", text="Psst", to=bob.id) == "403 to: Only the GM can set this."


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
