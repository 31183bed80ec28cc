import pytest

WEATHER = [{"least": 4, "most": 6, "text": "Fog"}, {"least": 1, "most": 3, "text": "Hail"}]


def test_players_get_a_tables_result_but_not_the_rest_of_it(gm, alice):
    weather = gm.add("table.random_table", "Weather", outcomes=WEATHER)
    assert gm.act("table.draw", table=weather, dice=[4])["result"] == {"roll": 4, "text": "Fog"}
    assert alice.events()[-1]["text"] == "Weather, on 4: Fog"
    assert "Hail" not in str([alice.events(), alice.pieces()])
    assert alice.refusal("table.draw", table=weather) == "403 table: That is for whoever plays Weather to decide."


@pytest.mark.parametrize(
    ("least", "most", "why"),
    [
        (3, 4, "Two results share the face 3."),
        (7, 7, "Each range must run upwards, and fit on a d6."),
        (6, 5, "Each range must run upwards, and fit on a d6."),
    ],
)
def test_ranges_may_not_overlap_run_backwards_or_leave_the_die(gm, least, most, why):
    data = {"outcomes": [*WEATHER, {"least": least, "most": most}]}
    assert gm.refusal("table.create", kind="table.random_table", name="W", data=data) == f"422 data: {why}"


def test_a_table_with_a_gap_is_kept_but_not_rolled(gm):
    assert (
        gm.refusal("table.draw", table=gm.add("table.random_table", "W", sides=8, outcomes=WEATHER))
        == "409 The face 7 has no result yet."
    )


def table_of(gm, name, *texts, **data):
    rows = [{"least": face, "most": face, "text": text} for face, text in enumerate(texts, 1)]
    return gm.add("table.random_table", name, sides=len(texts), outcomes=rows, **data)


def test_a_table_rolls_any_formula(gm):
    rows = [{"least": 2, "most": 6, "text": "Calm"}, {"least": 7, "most": 12, "text": "Storm"}]
    event = gm.act("table.draw", table=gm.add("table.random_table", "Sea", dice="2d6", outcomes=rows), dice=[3, 4])
    assert (event["result"], event["text"]) == ({"roll": 7, "text": "Storm"}, "Sea, on 3 4 → 7: Storm")


def test_totals_that_the_dice_cannot_give_need_no_result(gm):
    rows = [{"least": tens * 10 + 1, "most": tens * 10 + 6, "text": f"Row {tens}"} for tens in range(1, 7)]
    chart = gm.add("table.random_table", "D66", dice="d6*10+d6", outcomes=rows)
    assert gm.act("table.draw", table=chart, dice=[2, 6])["result"] == {"roll": 26, "text": "Row 2"}


@pytest.mark.parametrize(
    ("dice", "why"), [("2d", "Column 2: Say how many"), ("d6>3", "A table needs dice"), ("4", "A ta")]
)
def test_dice_that_give_no_total_are_refused(gm, dice, why):
    refusal = gm.refusal("table.create", kind="table.random_table", name="W", data={"dice": dice})
    assert refusal.startswith(f"422 data.dice: {why}")


@pytest.mark.parametrize(
    ("text", "dice", "result"),
    [
        ("2d6 goblins and 1D4+1 wolves.", [3, 4, 2], "7 goblins and 3 wolves."),
        ("3d6 × 10 gold", [1, 2, 3], "60 gold"),
        ("d4 x 1 000 écus", [2], "2000 écus"),
        ("[[4d6kh3]] rats", [1, 2, 3, 4], "9 rats"),
        ("R2d2, https://example.org/2d6 and 999d6 stay", [], "R2d2, https://example.org/2d6 and 999d6 stay"),
        ("A [[météo]] night, [[Nowhere]]", [2, 3], "A 3 fogs night, [[Nowhere]]"),
        ("x" * 4000, [], "x" * 4000),
    ],
)
def test_a_result_rolls_its_dice_and_draws_on_the_tables_that_it_names(gm, text, dice, result):
    table_of(gm, "Météo", "hail", "d4 fogs")
    event = gm.act("table.draw", table=table_of(gm, "Road", text, "Nothing"), dice=[1, *dice])
    assert (event["result"]["text"], len(event["dice"])) == (result, 1 + len(dice))


def test_a_script_that_gives_only_the_tables_die_has_the_rest_thrown_for_it(gm):
    event = gm.act("table.draw", table=table_of(gm, "Road", "2d6 goblins", "Nothing"), dice=[1])
    assert [die["typed"] for die in event["dice"]] == [True, False, False]


def test_tables_that_name_each_other_stop_and_say_so(gm):
    table_of(gm, "Hen", "hen of [[Egg]] and [[Egg]]")
    event = gm.act("table.draw", table=table_of(gm, "Egg", "egg of [[Hen]]"))
    assert len(event["dice"]) == 31
    assert event["text"].endswith("so the rest are left as written.")


def test_a_link_follows_a_rename_and_gives_away_no_hidden_name(gm, alice):
    inner, outer = table_of(gm, "Secret plot", "a traitor", hidden=True), table_of(gm, "Road", "[[secret plot]]!")
    gm.ok("PATCH", f"pieces/{inner}/", {"name": "The duke did it"})
    assert gm.sheet(outer)["outcomes"][0]["text"] == "[[The duke did it]]!"
    gm.act("table.draw", table=outer)
    assert alice.events()[-1]["text"] == "Road, on 1: a traitor!"
    assert "duke" not in str(alice.events())


def test_a_players_table_cannot_draw_on_the_gms(gm, alice):
    table_of(gm, "Plot", "a traitor")
    own = table_of(gm, "Mine", "[[Plot]]", owner=alice)
    assert alice.act("table.draw", table=own)["result"]["text"] == "[[Plot]]"
