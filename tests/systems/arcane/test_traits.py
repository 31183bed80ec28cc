"""Characteristics, skills and reputations."""

from systems.arcane.options import Options
from systems.arcane.rules.traits.characteristics import BENCHMARKS, band_of
from systems.arcane.rules.traits.skills import STARTER_SKILLS, Starter
from systems.arcane.sheets.character import Character


def test_each_benchmark_of_the_book_is_in_its_own_band():
    assert {band_of(rating, Options()): rating for rating in (20, 30, 40, 50)} == BENCHMARKS.default


def test_every_starter_skill_rests_on_a_characteristic():
    assert list(STARTER_SKILLS) == list(Starter)


def test_the_bands_begin_at_21_40_and_50():
    bands = [band_of(value, Options()) for value in (20, 21, 39, 40, 49, 50)]
    assert bands == ["passable", "average", "average", "gifted", "gifted", "exceptional"]


def test_divine_magic_without_its_reputation_warns():
    assert Character(patron="The Moon").warnings() == ["Divine magic needs a reputation with The Moon."]
    assert Character(patron="The Moon", reputations=[{"name": "the moon"}]).warnings() == []


def test_asked_for_an_innate_skill_each_rolls_what_they_have(gm, alice, bob, scout, monk):
    alice.act("arcane.learn", actor=scout, skill="climbing", bonus=5)
    assert (
        alice.refusal("arcane.learn", actor=scout, skill="climbing") == "422 skill: This skill is already on the sheet."
    )
    assert "Climbing" in gm.act("table.ask", action="arcane.test", params={"skill": "climbing"})["text"]
    seats = ((alice, scout), (bob, monk))
    rolled = [seat.act("arcane.test", actor=own, skill="climbing")["result"]["threshold"] for seat, own in seats]
    assert (rolled, gm.offers()) == ([65, 15], [])


def test_an_arcane_and_a_patron_follow_the_rows_that_are_renamed(gm, alice, scout):
    gm.edit(scout, arcanes=[{"name": "Nose", "always_on": "pistage"}], patron="Moon", reputations=[{"name": "Moon"}])
    tracking, sword = alice.sheet(scout)["skills"]
    alice.edit(scout, skills=[tracking | {"name": "Traque"}, sword], reputations=[{"name": "Selene"}])
    assert alice.act("arcane.test", actor=scout, skill="Traque")["result"]["threshold"] == 65
    assert alice.sheet(scout)["patron"] == "Selene"
