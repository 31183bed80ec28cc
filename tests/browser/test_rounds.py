import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, look, overlaps, tap


@pytest.fixture
def systems():
    return ["chill"]


def test_a_round_folds_up_as_it_ends_and_an_attack_is_undone_from_inside(evening):
    gm, script = evening.gm(), evening.script
    connected(gm)
    heroes = [script.add("chill.character", name) for name in ("Nadia", "Idris de la Tour d'Auvergne", "Omar")]
    thugs = [script.add("chill.character", f"Thug {number}") for number in range(1, 4)]
    script.act("chill.start_fight", fighters=[*heroes, *thugs])
    for actor, target, face in zip([*heroes, *thugs], [*thugs, *heroes], (20, 41, 90, 90, 12, 95), strict=True):
        script.act("chill.attack", actor=actor, target=target, trait="agility", injury="minor", dice=[face])
        script.act("chill.next_turn")
    summary = gm.locator("#log > .round")
    expect(summary.locator("> .lines > .blow")).to_have_count(3)
    assert summary.bounding_box()["height"] < 220
    assert overlaps(gm) == []
    look(gm, "round-summary")

    summary.get_by_text("Roll by roll").click()
    tap(summary.locator(".entry", has_text="Nadia attacks"), "Undo")
    expect(summary.locator("> .lines > .blow")).to_have_count(2)
    expect(summary.locator(".entry.undone", has_text="Nadia attacks")).to_be_visible()
    look(gm, "round-summary-open")
