"""What the pages show of Endurance tests, care and convalescence."""

import json

from tests.log_cards import cards


def test_an_endurance_test_shows_what_it_is_for_while_it_waits_and_then_what_came_of_it(gm, alice, captain):
    gm.edit(captain, stun=14, plot_points=0)
    gm.act("cortex.damage", target=captain, amount=1, damage_type="stun", keep=False)
    assert cards(alice)[0].lines == ["Odile takes 1 stun.", "Odile must reach 7 with Endurance, to stay conscious."]
    alice.act("cortex.endure", roll=alice.offers()[0]["roll"], dice=[4, 4])
    card = cards(alice)[0]
    assert card.lines == ["Odile takes 1 stun.", "4 4 = 8", "Odile stays conscious."]
    assert "Odile: Success against 7." in card.details


def test_a_patient_who_fails_to_wake_is_named_in_a_sentence(alice, play, captain, doctor, gm):
    gm.edit(captain, unconscious=True)
    play("wake", actor=doctor, target=captain, dice=[2, 2])
    assert cards(alice, "fr")[0].lines == [
        "Anselme tente de réveiller Odile.",
        "Odile 2 2 = 4",
        "Odile ne reprend pas encore connaissance.",
    ]


def test_the_die_of_a_botched_operation_says_what_it_is(gm, play, captain, doctor):
    gm.edit(captain, wounds=3)
    play("surgery", actor=doctor, target=captain, dice=[1, 1, 2])
    assert cards(gm)[0].lines[-2:] == ["Wounds from the slip: 2", "Odile takes 2 wounds."]


def test_days_of_worsening_are_summed_up_once(gm, play, captain):
    gm.edit(captain, wounds=3)
    play("pass_time", days=3, dice=[1, 1] * 3)
    card = cards(gm)[0]
    assert card.lines == [
        "Time passes: 3 days of complete rest.",
        "Odile loses 3 more life points.",
        "Odile takes a turn for the worse.",
    ]
    assert "bad" in card.styles


def test_a_second_wind_shows_its_die_before_and_after_the_roll(gm, alice, captain):
    gm.edit(captain, stun=5)
    preset = {"preset": json.dumps({"actor": captain})}
    assert "Pool: Vitality d8." in alice.pages().get(f"/c/{alice.campaign}/do/cortex.second_wind/", preset).text
    alice.act("cortex.second_wind", actor=captain, dice=[3])
    assert cards(alice)[0].lines == ["Odile digs deep for a second wind.", "3", "Stun falls by 3."]
