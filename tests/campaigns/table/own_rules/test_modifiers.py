import pytest

from config.testing.seats import reason

TEST = {"expression": "d20 >= 11"}


def modifier(gm, name="Darkness", **data):
    return gm.add("table.modifier", name, **{"actions": ["table.roll"], "amount": "-5"} | data)


def test_it_moves_the_odds_and_the_roll_alike_and_the_log_names_it(gm, alice):
    modifier(gm)
    assert alice.odds("table.roll", **TEST) == {"success": "1/4", "failure": "3/4"}
    rolled = alice.act("table.roll", **TEST, dice=[15])
    assert (rolled["result"]["total"], rolled["result"]["success"]) == (10, False)
    assert "Darkness (house rule): −5" in rolled["text"]
    assert rolled["why"] == ["Darkness: it applies."]


def test_an_optional_one_counts_once_and_only_when_it_is_ticked(gm, alice):
    dark = modifier(gm, optional=True)
    assert alice.odds("table.roll", **TEST)["success"] == "1/2"
    assert alice.odds("table.roll", **TEST, ticking=[dark, dark])["success"] == "1/4"
    unticked = alice.act("table.roll", **TEST, dice=[15])
    assert (unticked["result"]["total"], unticked["why"]) == (15, ["Darkness: it is not ticked."])
    assert "Darkness" not in unticked["text"]
    assert alice.act("table.roll", **TEST, dice=[15], ticking=[dark, dark])["result"]["total"] == 10


def test_ticking_what_is_not_there_is_refused_and_a_hidden_one_is_no_different(gm, alice):
    draft = modifier(gm, hidden=True, optional=True)
    for key in (draft, "nothing"):
        assert alice.refusal("table.roll", **TEST, ticking=[key]).startswith("422 modifiers: This does not exist")
        odds = alice.send("POST", "odds/table.roll/", {"params": TEST, "modifiers": [key]})
        assert reason(odds).startswith("422 modifiers: This does not exist")


def test_a_hidden_one_is_a_draft_that_changes_nothing(gm, alice):
    modifier(gm, hidden=True)
    rolled = alice.act("table.roll", **TEST, dice=[15])
    assert (rolled["result"]["total"], rolled["why"]) == (15, [])


def test_its_condition_and_its_amount_read_the_rollers_sheet_and_the_roll_says_why(gm, alice, zoe, sanity):
    modifier(gm, "Shaken", amount="-(60 - Sanity) / 10", when="Sanity < 50")
    assert alice.act("table.roll", **TEST, actor=zoe, dice=[15])["why"] == [
        "Shaken, for Zoé: it does not apply, since it is not true that Sanity (60) is less than 50."
    ]
    alice.edit(zoe, gauges={sanity: 30})
    rolled = alice.act("table.roll", **TEST, actor=zoe, dice=[15])
    assert rolled["result"]["total"] == 12
    assert rolled["why"] == ["Shaken, for Zoé: it applies, since Sanity (30) is less than 50."]
    assert alice.ok("POST", "odds/table.roll/", {"params": TEST | {"actor": zoe}})["why"] == rolled["why"]


@pytest.mark.parametrize(
    ("data", "why"),
    [({"enabled": False}, "it is switched off."), ({"who": "npcs"}, "it is only for NPCs.")],
)
def test_it_stands_aside_and_says_so(gm, alice, zoe, data, why):
    modifier(gm, **data)
    rolled = alice.act("table.roll", **TEST, actor=zoe, dice=[15])
    assert (rolled["result"]["total"], rolled["why"]) == (15, [f"Darkness, for Zoé: {why}"])


def test_why_it_applied_to_an_npc_is_the_gms_to_read(gm, alice, ghoul, sanity):
    modifier(gm, when="Sanity < 50")
    assert gm.act("table.roll", **TEST, actor=ghoul, dice=[15])["why"]
    seen = alice.events()[-1]
    assert seen["why"] == []
    assert "Darkness" not in seen["text"]


def test_a_broken_one_is_skipped_and_shown_to_the_gm_who_can_still_switch_it_off(gm, alice, zoe, sanity):
    shaken = modifier(gm, "Shaken", when="Sanity < 99")
    gm.act("table.delete", piece=sanity)
    rolled = alice.act("table.roll", **TEST, actor=zoe, dice=[15])
    assert rolled["result"]["total"] == 15
    assert "Shaken" not in rolled["text"]
    assert "The house rule Shaken could not be applied" in gm.events()[-1]["text"]
    assert gm.ok("GET", f"pieces/{shaken}/")["warnings"] == ["Column 1: No trait or gauge is called “Sanity”."]
    assert alice.ok("GET", f"pieces/{shaken}/")["warnings"] == []
    assert gm.edit(shaken, enabled=False)["data"]["enabled"] is False


def test_the_gms_ticks_hold_on_a_requested_roll(gm, alice, zoe):
    dark = modifier(gm, optional=True)
    gm.act("table.ask", action="table.roll", params=TEST, actors=[zoe], ticking=[dark])
    assert "Darkness" in alice.offers()[0]["text"]
    assert alice.odds("table.roll", **TEST, actor=zoe)["success"] == "1/4"
    assert alice.act("table.roll", **TEST, actor=zoe, dice=[15])["result"]["total"] == 10


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({"actions": []}, "data.actions: Choose at least 1."),
        ({"actions": ["table.say"]}, "data.actions: Choose one of: "),
        ({"amount": "-d6"}, "data.amount: Column 2: No dice can be rolled here."),
        ({"when": "Sanity < 2"}, "data.when: Column 1: No trait or gauge is called “Sanity”."),
    ],
)
def test_one_that_could_not_work_is_refused(refusal, data, fault):
    assert refusal("modifier", **{"actions": ["table.roll"]} | data).startswith(f"422 {fault}")


def test_it_cannot_name_a_hidden_gauge(gm, refusal):
    gm.add("table.gauge", "Taint", hidden=True)
    assert "No trait or gauge is called “Taint”" in refusal("modifier", actions=["table.roll"], amount="Taint")


def test_it_reads_as_a_sentence(gm, alice, sanity):
    rule = modifier(gm, when="{Sanity} <= 20", optional=True, who="players")
    assert alice.sheet(rule)["sentence"] == (
        "−5 (points on the total) on “Roll dice”, for players' characters, if Sanity ≤ 20, when it is ticked."
    )


def test_a_modifier_of_free_dice_adds_to_the_side_that_is_rolled(gm):
    gm.add("table.modifier", "Blessed", actions=["table.roll"], amount="2")
    assert {gm.odds("table.roll", expression=each)["success"] for each in ("d20 >= 10", "10 <= d20")} == {"13/20"}
