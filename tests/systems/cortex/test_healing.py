from functools import partial

import pytest

from systems.cortex.options import Options
from systems.cortex.rules.healing.first_aid import resuscitation_difficulty
from systems.cortex.rules.healing.natural import Course, course_after_test
from systems.cortex.rules.healing.wound_tables import BAND_WIDTH, wound_bands
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.sheets.character import Character

MISS = [1, 1]


@pytest.fixture
def treat(play, doctor, captain):
    return partial(play, actor=doctor, target=captain)


@pytest.fixture
def course(gm, captain):
    return lambda: (gm.sheet(captain)["recovery"]["course"], gm.sheet(captain)["wounds"])


@pytest.mark.parametrize(
    ("wounds", "healing", "surgery"), [(2, None, None), (3, 3, 15), (4, 3, 15), (6, 7, 35), (8, 11, 55), (9, 15, 75)]
)
def test_healing_and_surgery_get_harder_every_two_wounds(wounds, healing, surgery):
    character = Character(wounds=wounds)
    assert (character.healing_difficulty, character.surgery_threshold) == (healing, surgery)


def test_the_bands_of_wounds_go_on_past_the_books_last_row():
    assert wound_bands(5, BAND_WIDTH.default) == [(1, 2), (3, 4), (5, 6), (7, 8), (9, 10)]


@pytest.mark.parametrize(
    ("before", "outcome", "after"),
    [
        (Course.OPEN, Outcome.SUCCESS, Course.REMISSION),
        (Course.OPEN, Outcome.FAILURE, None),
        (Course.OPEN, Outcome.BOTCH, Course.WORSENING),
        (Course.WORSENING, Outcome.FAILURE, Course.WORSENING),
        (Course.WORSENING, Outcome.CRITICAL, Course.OPEN),
    ],
)
def test_the_daily_test_sets_the_course_of_the_wounds(before, outcome, after):
    assert course_after_test(before, outcome) is after


def test_each_minute_makes_resuscitation_four_harder():
    assert [resuscitation_difficulty(minutes, Options()) for minutes in (0, 1, 3)] == [11, 15, 23]


def test_stun_heals_by_one_an_hour_at_rest_and_one_in_two_with_light_activity(gm, play, has, captain):
    gm.edit(captain, stun=10)
    play("pass_time", hours=3)
    play("pass_time", hours=3, activity="light")
    play("pass_time", hours=1, light=[captain])
    play("pass_time", hours=5, activity="busy")
    assert has(captain, stun=5)


def test_a_second_wind_comes_once_a_day(gm, alice, play, captain):
    gm.edit(captain, stun=10)
    assert alice.act("cortex.second_wind", actor=captain, dice=[7])["result"]["recovered"] == 7
    play("pass_time", hours=23, activity="busy")
    assert alice.refusal("cortex.second_wind", actor=captain) == "409 Odile has already had a second wind today."
    play("pass_time", hours=1, activity="busy")
    assert play("second_wind", actor=captain, attribute="willpower", dice=[6]) == {
        "pool": ["d6"],
        "total": 6,
        "recovered": 3,
    }


def test_each_hours_endurance_test_eases_shock_until_waking(gm, play, has, captain):
    gm.edit(captain, stun=15, shock=2, unconscious=True)
    play("pass_time", hours=2, dice=[4, 3, 3, 3])
    assert has(captain, shock=1, unconscious=True, stun=15)
    play("pass_time", hours=2, dice=[4, 3])
    assert has(captain, shock=0, unconscious=False, stun=14)


def test_a_daily_test_starts_remission_then_two_days_of_rest_heal_a_wound(gm, play, course, captain):
    gm.edit(captain, wounds=5)
    play("pass_time", days=2, dice=[3, 3, 4, 3])
    play("pass_time", days=3, activity="light", dice=[])
    assert course() == ("remission", 5)
    play("pass_time", days=5, dice=[])
    assert course() == ("remission", 3)
    play("damage", target=captain, amount=1, damage_type="lethal")
    assert course() == ("open", 4)


def test_two_wounds_heal_with_no_test(gm, play, has, captain):
    gm.edit(captain, wounds=2)
    play("pass_time", days=5, dice=[])
    assert has(captain, wounds=0)


def test_a_botch_worsens_the_wounds_each_day_until_a_test_is_passed(gm, play, course, captain):
    gm.edit(captain, wounds=4)
    play("pass_time", days=2, dice=[1, 1, 3, 3])
    assert course() == ("worsening", 6)
    play("pass_time", days=1, dice=[4, 4])
    assert course() == ("open", 6)


def test_time_neither_passes_in_a_fight_nor_twice_for_one_tap_nor_for_the_dying(gm, play, captain):
    gm.edit(captain, wounds=14)
    seen = {gm.pieces("cortex.clock")[0]["id"]: {"step": 0}}
    assert "Odile is dying" in gm.act("cortex.pass_time", days=3, dice=[], expect=seen)["text"]
    assert (
        gm.refusal("cortex.pass_time", days=3, expect=seen)
        == "412 This has changed since you last saw it, so nothing was done."
    )
    play("start_fight")
    assert gm.refusal("cortex.pass_time", days=1) == "409 A fight is already going on."


def test_stopping_the_bleeding_takes_eleven_and_equipment_steps_the_skill(gm, treat, has, captain, raider):
    gm.edit(captain, wounds=14)
    assert (
        gm.refusal("cortex.stop_bleeding", actor=raider, target=captain)
        == "409 Medical Expertise is a complex skill, and Raider has no die in it."
    )
    grades = ("none", "limited", "kit", "ambulance", "hospital")
    assert [treat("stop_bleeding", equipment=each, dice=[6, 2])["pool"][1] for each in grades] == [
        "d2",
        "d4",
        "d6",
        "d8",
        "d10",
    ]
    assert has(captain, dying=True)
    treat("stop_bleeding", dice=[6, 5])
    assert has(captain, dying=False, stabilised=True)


@pytest.mark.parametrize(("dice", "dead"), [([2, 1], False), ([1, 1], True)])
def test_resuscitation_gives_one_more_try_at_the_test_that_killed(gm, play, treat, has, doctor, captain, dice, dead):
    gm.edit(captain, wounds=14)
    play("pass_round", dice=[1, 1])
    assert treat("resuscitate", minutes=1, dice=[6, 6])["difficulty"] == 15
    treat("resuscitate", dice=[6, 5, *dice])
    assert has(captain, dead=dead, beyond_help=dead, dying=False)
    assert gm.refusal("cortex.resuscitate", actor=doctor, target=captain) == "409 That would do nothing for Odile."


def test_whoever_is_woken_can_do_nothing_tiring_until_a_drug_or_rest_helps(gm, alice, treat, has, captain):
    gm.edit(captain, stun=16, unconscious=True)
    treat("wake", dice=[4, 3])
    assert has(captain, unconscious=False, groggy=True)
    assert (
        alice.refusal("cortex.run", actor=captain) == "409 Odile has only just come round, and can do nothing tiring."
    )
    gm.edit(captain, unconscious=True)
    treat("wake", stimulant=4, dice=[4, 3])
    assert has(captain, unconscious=False, groggy=False, stun=12)


def test_treating_shock_takes_three_and_four_more_a_point(gm, treat, has, captain):
    gm.edit(captain, shock=3, unconscious=True)
    assert treat("treat_shock", dice=[6, 5])["difficulty"] == 11
    assert has(captain, shock=0, unconscious=False)


def test_a_painkiller_lifts_the_wound_penalty_for_some_hours(gm, play, treat, has, captain):
    gm.edit(captain, wounds=7)
    treat("painkiller", dice=[2, 1])
    assert play("test", actor=captain, attribute="agility")["pool"] == ["d8"]
    play("pass_time", hours=6)
    assert has(captain, wound_penalty=2)


def test_surgery_adds_up_to_remission_and_a_botch_wounds_and_restarts_it(gm, treat, course, captain):
    gm.edit(captain, wounds=3)
    assert treat("surgery", dice=[4, 10])["progress"] == 14
    assert treat("surgery", dice=[1, 1, 1])["progress"] == 0
    assert course() == ("open", 4)
    assert treat("surgery", dice=[3, 12])["done"] is True
    assert course() == ("remission", 4)


def test_surgery_on_two_wounds_takes_no_roll(gm, treat, course, captain):
    gm.edit(captain, wounds=2)
    treat("surgery", dice=[])
    assert course() == ("remission", 2)


def test_only_the_gm_says_what_a_stimulant_removes(gm, bob, doctor, captain):
    gm.edit(captain, stun=16, unconscious=True)
    assert (
        bob.refusal("cortex.wake", actor=doctor, target=captain, stimulant=16)
        == "403 stimulant: Only the GM can set this."
    )


def test_whoever_chooses_to_spends_plot_points_on_a_daily_test_that_falls_short(gm, alice, play, has, course, captain):
    gm.edit(captain, wounds=5, plot_points=3)
    play("pass_time", days=1, dice=[2, 2])
    alice.edit(captain, spends_to_heal=True)
    play("pass_time", days=1, dice=[1, 2])
    assert course() == ("open", 5)
    assert has(captain, plot_points=3)
    play("pass_time", days=1, dice=[2, 3])
    assert course() == ("remission", 5)
    assert has(captain, plot_points=1)


def test_remission_ends_an_unfinished_operation(gm, play, treat, captain):
    gm.edit(captain, wounds=5)
    treat("surgery", dice=[4, 10])
    play("pass_time", days=1, dice=[4, 4])
    assert gm.sheet(captain)["recovery"]["surgery"] == 0
