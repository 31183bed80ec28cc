"""A table's own gauges, on units, sieges and battles."""

import re

import pytest

from tests.systems.siege.house_rules.writing import (
    page,
)


def words(text):
    """Whole, since a random id can hold any digits."""
    return set(re.findall(r"\w+", text))


@pytest.mark.parametrize("in_battle", [False, True])
def test_each_side_sees_the_gauges_of_its_own_units_alone(gm, alice, besiege, pikes, unit, fight, in_battle):
    gauge = gm.add("table.gauge", "Fatigue", kinds=["siege.unit"], start="4321")
    if in_battle:
        battle = fight({"a1": {}}, {"e5": {}})
        piece, foe = battle.id, battle["e5"]
    else:
        foe = unit("Guard")
        piece = besiege(defenders={"units": [foe]}, shown=["units"])
    gm.edit(foe, gauges={gauge: 8765})
    for path in ("", f"sheets/{piece}/"):
        assert {"4321", "8765"} <= words(page(gm, path))
        assert {"4321", "8765"} & words(page(alice, path)) == {"4321"}
    assert "8765" not in words(page(gm, "screen/") + page(alice, f"sheets/{foe}/") + str(alice.sheet(foe)))


@pytest.mark.parametrize("kind", ["siege", "battle", "army", "zone"])
def test_a_gauge_shows_once_on_the_table_and_on_the_sheet_unless_it_is_hidden(gm, alice, besiege, fight, army, kind):
    make = {"siege": besiege, "battle": lambda: fight({"a1": {}}, {"e5": {}}).id, "army": lambda: army}
    piece = make.get(kind, lambda: gm.add("siege.zone", "Vale"))()
    gm.add("table.gauge", "Water", kinds=[f"siege.{kind}"], start="4321")
    gm.add("table.gauge", "Treason", kinds=[f"siege.{kind}"], start="8765", hidden=True)
    for path in ("", f"sheets/{piece}/"):
        assert (page(alice, path).count("<b>4321</b>"), ">8765<" in page(alice, path)) == (1, False)
        assert "<b>8765</b>" in page(gm, path)
    screen = page(gm, "screen/")
    assert (">4321<" in screen, ">8765<" in screen) == (kind != "zone", False)


def test_an_allied_unit_is_the_players(gm):
    gauge = gm.add("table.gauge", "Glory", kinds=["siege.unit"], who="players", start="2")
    ours, theirs = (gm.add("siege.unit", "Pikes", allied=allied) for allied in (True, False))
    assert (gm.sheet(ours)["gauges"], gm.sheet(theirs)["gauges"]) == ({gauge: 2}, {})
