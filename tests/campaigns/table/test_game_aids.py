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


def test_everyone_reads_a_counter_and_only_its_keeper_moves_it(gm, alice):
    alarm = gm.add("table.counter", "Alarm", goal=6)
    gm.act("table.adjust", piece=alarm, field="value", by=2)
    assert alice.sheet(alarm) == {"value": 2, "goal": 6}
    assert (
        alice.refusal("table.adjust", piece=alarm, field="value", by=1)
        == "403 piece: That is for whoever plays Alarm to decide."
    )
