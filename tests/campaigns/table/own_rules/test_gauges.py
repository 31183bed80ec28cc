import pytest

from config.testing.seats import reason


def adjust(seat, piece, gauge, by):
    return seat.act("table.adjust", piece=piece, field=f"gauges.{gauge}", by=by)


def test_a_gauge_starts_from_its_formula_on_every_sheet_of_its_kinds(gm, alice, zoe, ghoul, sanity):
    assert alice.sheet(zoe)["gauges"] == {sanity: 60}
    assert gm.sheet(ghoul)["gauges"] == {sanity: 30}
    assert "gauges" not in alice.sheet(ghoul)


@pytest.mark.parametrize(("by", "value"), [(-5, 55), (-500, 0), (5, 60)])
def test_it_moves_and_stops_at_its_bounds(alice, zoe, sanity, by, value):
    adjust(alice, zoe, sanity, by)
    assert alice.sheet(zoe)["gauges"] == {sanity: value}


def test_the_log_names_it_and_a_player_undoes_one_gauge_without_the_other(gm, alice, zoe, sanity):
    luck = gm.add("table.gauge", "Luck", start="3")
    first = adjust(alice, zoe, sanity, -5)
    adjust(alice, zoe, luck, 100)
    assert first["text"] == "Zoé · Sanity: 60 → 55"
    assert alice.undo(first).json()["text"].endswith("Zoé · Sanity: 55 → 60")
    assert alice.sheet(zoe)["gauges"] == {sanity: 60, luck: 103}


def test_a_lowered_maximum_lowers_it_and_loses_nothing(gm, zoe, sanity):
    adjust(gm, zoe, sanity, -5)
    gm.edit(zoe, attributes={"willpower": 40})
    assert gm.sheet(zoe)["gauges"] == {sanity: 40}
    gm.edit(zoe, attributes={"willpower": 60})
    assert gm.sheet(zoe)["gauges"] == {sanity: 55}


def test_an_edit_sets_it_within_its_bounds_or_back_to_its_start(alice, zoe, sanity):
    assert alice.edit(zoe, gauges={sanity: -4})["derived"]["gauges"] == {sanity: 0}
    assert alice.edit(zoe, gauges={sanity: None})["derived"]["gauges"] == {sanity: 60}
    unknown = alice.send("PATCH", f"pieces/{zoe}/", {"data": {"gauges": {"x": 1}}})
    assert reason(unknown) == "422 data.gauges.x: There is no such number on this sheet."


def test_it_can_be_for_the_players_alone_and_be_switched_off(gm, zoe, ghoul, sanity):
    gm.edit(sanity, who="players")
    assert (gm.sheet(zoe)["gauges"], gm.sheet(ghoul)["gauges"]) == ({sanity: 60}, {})
    adjust(gm, zoe, sanity, -1)
    gm.edit(sanity, enabled=False)
    assert gm.sheet(zoe)["gauges"] == {}
    gm.edit(sanity, enabled=True)
    assert gm.sheet(zoe)["gauges"] == {sanity: 59}


def test_a_hidden_gauge_leaves_no_trace_for_its_characters_player(gm, alice, zoe):
    def seen():
        [piece] = alice.pieces("chill.character")
        return piece["data"], piece["derived"], alice.events(), alice.ok("GET", f"pieces/{zoe}/export/")

    before = seen()
    taint = gm.add("table.gauge", "Taint", hidden=True)
    adjust(gm, zoe, taint, 3)
    assert gm.sheet(zoe)["gauges"] == {taint: 3}
    assert seen() == before
    refusals = [alice.refusal("table.adjust", piece=zoe, field=f"gauges.{key}", by=1) for key in (taint, "nothing")]
    assert refusals == ["422 field: There is no such number on this sheet."] * 2
    assert "no figure called" in alice.refusal("table.roll", actor=zoe, expression="d6 + Taint")
    assert "Taint" not in alice.pages().get(f"/c/{gm.campaign}/sheets/{zoe}/").text


def test_free_dice_and_other_gauges_can_name_it(gm, alice, zoe, sanity):
    calm = gm.add("table.gauge", "Calm", start="Sanity / 2")
    assert alice.sheet(zoe)["gauges"][calm] == 30
    assert alice.act("table.roll", actor=zoe, expression="d6 + sanity", dice=[2])["result"]["total"] == 62


def test_a_gauge_can_take_the_name_of_the_trait_that_it_starts_from(gm, zoe):
    will = gm.add("table.gauge", "Willpower", start="Willpower + 1")
    assert gm.sheet(zoe)["gauges"] == {will: 61}


def test_renaming_it_rewrites_the_formulas_that_name_it_and_undo_brings_them_back(gm, zoe, sanity):
    gm.edit(zoe, saved_rolls=[{"name": "Nerve", "formula": "d100 <= sanity"}])
    shaken = gm.add("table.modifier", "Shaken", actions=["table.roll"], amount="-10", when="{Sanity}<20 or Sanity=50")
    renaming = gm.act("table.edit", piece=sanity, name="Santé mentale")
    assert gm.sheet(shaken)["when"] == "{Santé mentale}<20 or {Santé mentale}=50"
    assert gm.sheet(zoe)["saved_rolls"][0]["formula"] == "d100 <= {Santé mentale}"
    assert gm.undo(renaming).status_code == 201
    assert gm.sheet(shaken)["when"] == "{Sanity}<20 or Sanity=50"


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({"start": "10 + Wilpower"}, "data.start: Column 6: No trait or gauge is called “Wilpower”."),
        ({"start": "2 +"}, "data.start: Column 4: A number, dice or a name is expected here, as in 2d6+3."),
        ({"most": "3d6"}, "data.most: Column 2: No dice can be rolled here."),
        ({"most": "1/0"}, "data.most: Column 2: This could divide by zero."),
        ({"least": "5", "most": "2"}, "data.most: The least allowed is 5."),
        ({"kinds": ["table.counter"]}, "data.kinds: Choose one of: chill.character."),
        ({"start": "Rule"}, "data.start: Column 1: No trait or gauge is called “Rule”."),
    ],
)
def test_a_gauge_that_could_not_work_is_refused(refusal, data, fault):
    assert refusal("gauge", **data) == f"422 {fault}"


def test_gauges_cannot_be_worked_out_from_each_other(gm):
    first = gm.add("table.gauge", "First")
    gm.add("table.gauge", "Second", most="First")
    refused = gm.refusal("table.edit", piece=first, data={"start": "Second"})
    assert refused == "422 data.start: These gauges are worked out from each other."


def test_only_the_gm_writes_rules(alice, sanity):
    assert alice.refusal("table.create", kind="table.gauge", name="Mine") == "403 Only the GM can do this."
    assert alice.refusal("table.edit", piece=sanity, data={"start": "99"}).startswith("403 piece: ")


def test_gauges_travel_with_the_campaign_and_with_a_character(gm, alice, zoe, sanity):
    adjust(alice, zoe, sanity, -5)
    copy = gm.imports(gm.ok("GET", "export/"))
    assert copy.sheet(zoe)["gauges"] == {sanity: 55}
    assert copy.events()[-1]["text"] == "Zoé · Sanity: 60 → 55"
    file = alice.ok("GET", f"pieces/{zoe}/export/")
    assert copy.ok("POST", "import/", file)["derived"]["gauges"] == {sanity: 55}
    assert gm.open(["chill"]).ok("POST", "import/", file)["derived"]["gauges"] == {}


def test_it_shows_on_the_sheet_the_card_the_shared_screen_and_paper(gm, alice, zoe, sanity):
    adjust(alice, zoe, sanity, -13)
    for path in ["", "screen/", f"sheets/{zoe}/", f"print/sheet/{zoe}/", "print/party/"]:
        page = gm.pages().get(f"/c/{gm.campaign}/{path}").text.partition('id="log"')[0]
        assert "Sanity" in page, path
        assert "47" in page.partition("Sanity")[2][:200], path
    assert "Sanity" in gm.pages().get(f"/c/{gm.campaign}/print/blank/chill.character/").text


def test_two_gauges_of_one_sheet_cannot_share_a_name(gm, sanity, refusal):
    assert refusal("gauge", "sanity") == "422 data.kinds: These sheets already have a gauge of this name."
    assert gm.sheet(sanity)["faults"] == []
