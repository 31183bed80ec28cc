import pytest

from config.testing.seats import reason


@pytest.mark.parametrize(
    ("expression", "dice", "total"),
    [
        ("2d6+3", [2, 5], 10),
        ("1d6 + -1", [4], 3),
        ("1D100", [73], 73),
        ("d%", [100], 100),
        (" D8 ", [8], 8),
        ("d12 + d2", [12, 2], 14),
        ("10 − d4", [3], 7),
        ("+10", [], 10),
    ],
)
def test_dice_are_read_as_people_write_them(alice, expression, dice, total):
    assert alice.act("table.roll", expression=expression, dice=dice)["result"]["total"] == total


@pytest.mark.parametrize(
    "expression",
    [
        "",
        "abc",
        "NaN",
        "1d0",
        "0d6",
        "d6 d6",
        "2d6+",
        "9999999d999999",
        "60d6+60d6",
        str(2**63),
        "1+" * 100 + "1",
        "d٦",
    ],
)
def test_nonsense_and_huge_rolls_are_refused_on_the_field_for_odds_too(alice, expression):
    for route in ("actions", "odds"):
        answer = alice.send("POST", f"{route}/table.roll/", {"params": {"expression": expression}})
        assert (answer.status_code, list(answer.json()["errors"])) == (422, ["expression"])


def test_odds_are_exact_fractions_by_total(alice):
    assert alice.odds("table.roll", expression="d2 - d2 + 1") == {"0": "1/4", "1": "1/2", "2": "1/4"}


def test_a_comparison_gives_its_left_side_and_a_verdict_and_the_label_is_the_purpose(alice):
    event = alice.act("table.roll", expression="2d6+1 >= 8 # Force the door", dice=[3, 4])
    assert event["result"] == {"total": 8, "label": "Force the door", "success": True}
    assert event["purpose"] == "Force the door"
    assert event["text"].splitlines() == [
        "Alice rolls 2d6+1 >= 8: 3 4 → 8, Success",
        "In words: 2 dice of 6 sides plus 1 is at least 8.",
    ]
    assert alice.odds("table.roll", expression="2d6+1 >= 8") == {"success": "7/12", "failure": "5/12"}


def test_real_dice_are_asked_for_at_once_if_they_can_be_and_else_as_they_come(alice):
    def wanted(expression, dice):
        return alice.attempt("table.roll", expression=expression, dice=dice).json()["dice"]

    assert wanted("2d6+d4", []) == [6, 6, 4]
    assert [wanted("2d6!+d4", dice) for dice in ([], [6, 6], [6, 6, 6, 1], [6, 6, 6, 1, 2])] == [
        [6, 6],
        [6, 6],
        [6],
        [4],
    ]


def test_fate_dice_are_typed_as_d3_and_shown_as_signs(alice):
    event = alice.act("table.roll", expression="4dF", dice=[1, 2, 3, 3])
    assert event["text"].startswith("Alice rolls 4dF: − 0 + + → 1")


@pytest.mark.parametrize("name", ["willpower", "Willpower", "VOLONTE", "Volonté", "{ volonté }"])
def test_a_name_is_a_figure_by_its_key_or_its_label_in_either_language(gm, alice, name):
    hero = gm.add("chill.character", "Nadia", owner=alice, attributes={"willpower": 57})
    assert alice.act("table.roll", expression=f"d100 <= {name}", actor=hero, dice=[57])["result"]["success"]
    assert alice.odds("table.roll", expression=f"d100 <= {name}", actor=hero)["success"] == "57/100"


def test_an_unknown_name_is_refused_at_its_column(alice, hero):
    assert alice.refusal("table.roll", expression="d6 + Luck", actor=hero) == (
        "422 expression: Column 6: This character has no figure called “Luck”."
    )
    assert "say which character rolls" in alice.refusal("table.roll", expression="d6 + Agility")


def test_a_player_can_neither_roll_nor_read_the_odds_of_an_npcs_figures(gm, alice, npc):
    params = {"expression": "d100 <= Agility", "actor": npc}
    assert alice.refusal("table.roll", **params).startswith("403 actor: That is for whoever plays")
    assert reason(alice.send("POST", "odds/table.roll/", {"params": params})).startswith("403")
    gm.act("table.roll", **params)
    assert "Agility (50)" in gm.events()[-1]["text"]
    assert "Agility (50)" not in alice.events()[-1]["text"]


def test_the_chat_box_rolls_with_ones_own_character(gm, alice, hero):
    assert alice.pages().post(f"/c/{gm.campaign}/chat/", {"text": "/r d1 + Agilité"}).status_code == 204
    assert alice.events()[-1]["result"]["total"] == 51


def test_a_roll_with_too_many_combinations_has_no_odds_and_is_still_rolled(alice):
    answer = alice.send("POST", "odds/table.roll/", {"params": {"expression": "100d1000"}})
    assert reason(answer) == "422 expression: This can be rolled, but has too many combinations for exact odds."
    assert len(alice.act("table.roll", expression="100d1000")["dice"]) == 100


@pytest.mark.parametrize(
    ("systems", "ready_made", "figures"),
    [
        (
            ["chill"],
            "chill.paramedic",
            {"Agilité": 55, "fieldcraft": 70, "{Emergency care}": 100, "current_stamina": 52},
        ),
        (["cortex"], "cortex.captain", {"Volonté": 10, "Guns": 6, "Pistols": 10, "{Points de vie}": 18, "Craft": 0}),
        (["arcane"], "arcane.warden", {"Force": 50, "Athletics": 60, "dream_points": 3}),
        (["skull_and_bones"], "skull_and_bones.nurse", {"Mental": 3, "Medicine": 3, "Foi": 3}),
        (["siege"], "siege.captain", {"hit_points": 10, "Attaque": 2}),
        (["space_aces"], "space_aces.navigator", {"Concentration": 10}),
    ],
)
def test_every_systems_traits_can_be_named(gm, ready_made, figures):
    [hero] = gm.act("table.add_ready_made", ready_made=ready_made)["result"]["pieces"]
    assert {name: gm.act("table.roll", expression=name, actor=hero)["result"]["total"] for name in figures} == figures


def test_a_saved_roll_must_be_a_formula(alice, hero):
    refusal = alice.refusal("table.edit", piece=hero, data={"saved_rolls": [{"name": "Luck", "formula": "2d"}]})
    assert refusal == "422 data.saved_rolls.0.formula: Column 2: Say how many sides, as in 2d6."
