import pytest

from systems.cortex.sheets.character import Character


@pytest.mark.parametrize(("name", "size"), [("ARMES A FEU", 6), ("dodge", 10), ("Running", 4), ("Juggling", 0)])
def test_a_skill_is_found_in_any_language_and_a_speciality_falls_back_on_it(name, size):
    rows = [{"name": "Guns", "die": "d6"}, {"name": "Athletics", "die": "d4"}, {"name": "Esquive", "die": "d10"}]
    assert Character(skills=rows).rating(name).die.size == size


def test_dice_change_by_steps_and_a_general_skill_above_d6_warns(alice, captain):
    for trait, by in (("strength", 4), ("Covert", 1), ("Athletics", -3), ("Guns", 1)):
        alice.act("cortex.step_die", actor=captain, trait=trait, by=by)
    piece = alice.ok("GET", f"pieces/{captain}/")
    assert piece["data"]["attributes"]["strength"] == "d12+d2"
    assert [row["die"] for row in piece["data"]["skills"]] == ["d8", "d6", "d6", "d2"]
    assert piece["warnings"] == ["Guns is d8: general skills stop at d6."]
    assert alice.refusal("cortex.step_die", actor=captain, trait="agility", by=-4) == "409 This die can go no further."
