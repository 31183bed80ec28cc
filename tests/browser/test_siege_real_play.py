"""A sortie on a slow link, with a player who answers late and one who rolls real dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import connected, drawer, latest, look, roll, slow_link, submit, tap, type_dice


@pytest.fixture
def systems():
    return ["siege"]


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def sally_out(script, siege, heroes, squares):
    battle = script.act("siege.open_battle", siege=siege, occasion="sortie", quota=0, heroes=heroes)["result"]["piece"]
    for unit, name in squares.items():
        script.act("siege.deploy", battle=battle, unit=unit, square=name)
    script.act("siege.join_unit", actor=heroes[-1], unit=next(iter(squares)))
    for side in ("players", "gm"):
        script.act("siege.seal_plan", battle=battle, side=side)


@pytest.mark.slow
def test_a_sortie_survives_a_mis_tap_a_late_player_and_real_dice(evening):
    script, gm = evening.script, evening.gm()
    (alice, late), (bob, roller) = evening.seat("Alice"), evening.seat("Bob")
    heroes = [script.add("siege.hero", "Aude", owner=late), script.add("siege.hero", "Brice", owner=roller)]
    guard = script.add("siege.unit", "Guard", abilities=["pincer"])
    horde = script.add("siege.unit", "Horde", experience="veteran")
    sides = {"players_side": "defenders", "allies": [guard], "foes": [horde], "defenders_morale": 4}
    siege = script.act("siege.begin_siege", name="Crow Tower", fortress="tower", **sides)["result"]["piece"]
    script.edit(siege, besiegers={"ration": 25, "supplies": 500}, defenders={"supplies": 900})
    for page in (gm, alice, bob):
        connected(page)
        slow_link(page)

    # Alice is told what a ration would do before it is set.
    tap(alice, "Set the ration")
    drawer(alice).get_by_label("25%").check()
    expect(drawer(alice)).to_contain_text("the fortress will fall at the next dawn")
    look(alice, "siege-phone-ration")
    tap(alice, "Close")
    tap(gm, "Forecast")
    expect(drawer(gm)).to_contain_text("Besiegers lose")
    look(gm, "siege-forecast-losses")
    tap(gm, "Close")

    # She mis-taps a move, takes it back, and then dawdles.
    sally_out(script, siege, heroes, {guard: "c4", horde: "c2"})
    expect(alice.get_by_text("Your turn", exact=True)).to_be_visible()
    expect(square(alice, "b5")).to_contain_class("reachable")
    square(alice, "b5").tap()
    expect(square(gm, "b5")).to_contain_text("Guard")
    expect(square(alice, "b5")).to_contain_text("Guard")
    look(alice, "sortie-phone-moved")
    tap(latest(alice), "Undo")
    expect(square(gm, "c4")).to_contain_text("Guard")
    tap(gm, "End the turn")
    expect(drawer(gm)).to_contain_text("Alice has not yet given an order as Aude.")
    look(gm, "sortie-question")
    submit(gm)
    expect(latest(alice)).to_contain_text("Morgane moves on, and Aude misses the chance to give an order.")

    # Bob rolls his own dice for his order, and is asked for his die when the GM plays his hero's deed.
    expect(bob.get_by_text("Your turn", exact=True)).to_be_visible()
    square(bob, "c3").tap()
    expect(square(gm, "c3")).to_contain_text("Guard")
    tap(bob, "Pincer", exact=False)
    roll(bob, [2, 12])
    expect(latest(gm)).to_contain_text("Horde took 1 damage")
    tap(gm, "Hero's deed")
    expect(drawer(gm)).to_contain_text("A success will deal 2 damage.")
    submit(gm)
    tap(bob, "Type in the dice")
    expect(drawer(bob)).to_contain_text("Roll for Brice")
    look(bob, "sortie-phone-real-die")
    type_dice(bob, 20)
    expect(latest(gm)).to_contain_text("Horde took 4 damage")
    expect(latest(gm)).to_contain_text("typed")

    # The retreat is the GM's own. Instead they rout the horde by hand, and are offered the end.
    gm.locator("#panel-siege").get_by_text("Manage the battle").click()
    tap(gm, "Sound the retreat")
    expect(drawer(gm)).to_contain_text("The GM's side leaves the field")
    look(gm, "sortie-retreat")
    tap(gm, "Close")
    square(gm, "c2").click()
    tap(gm, "Take off the field")
    expect(gm.locator("main")).to_contain_text("The GM's side has no unit left.")
    look(gm, "sortie-beaten")
    tap(gm.locator("[data-battlefield]"), "End the battle")
    submit(gm)
    expect(latest(alice)).to_contain_text("the defenders win a sortie")
