def test_everyone_reads_a_counter_and_only_its_keeper_moves_it(gm, alice):
    alarm = gm.add("table.counter", "Alarm", goal=6)
    gm.act("table.adjust", piece=alarm, field="value", by=2)
    assert alice.sheet(alarm) == {"value": 2, "goal": 6, "dial": "bar", "archived": False}
    assert (
        alice.refusal("table.adjust", piece=alarm, field="value", by=1)
        == "403 piece: That is for whoever plays Alarm to decide."
    )
