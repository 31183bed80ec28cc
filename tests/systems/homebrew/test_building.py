"""Changing a game: its checks, drafts, renaming, and taking it to another table."""

import json

import pytest

from config.testing.seats import open_table, reason
from tests.systems.homebrew.games import ACTION, OLD_PORT, TRAITS, game_of

COURAGE = [TRAITS[0] | {"name": "Sang froid"}, TRAITS[1]]


def refusal(gm, **game):
    return reason(gm.send("PATCH", "", {"options": {"homebrew": game}})).replace("options.homebrew.", "")


def with_steps(*formulas):
    names = ["jet", "total"][-len(formulas) :]
    return {"rolls": [ACTION | {"steps": [{"name": n, "formula": f} for n, f in zip(names, formulas, strict=True)]}]}


def with_outcomes(*conditions):
    return {"rolls": [ACTION | {"outcomes": [{"name": f"N{at}", "when": when} for at, when in enumerate(conditions)]}]}


def tried(gm, **params):
    return gm.ok("POST", "queries/homebrew.try_game/", {"params": params})


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (with_steps("2d6 +"), "rolls.0.steps.0.formula: Column 6: A number, dice or a name is expected"),
        (with_steps("2d6 + Force"), "rolls.0.steps.0.formula: Column 7: No trait, value, gauge, question or earlier"),
        (with_steps("total", "2d6"), "rolls.0.steps.0.formula: Column 1: No trait, value, gauge, question or earlier"),
        (with_steps("60d6", "60d6"), "rolls.0.steps.1.formula: Column 3: Roll 1 to 100 dice"),
        (with_steps("highest(Cran)"), "rolls.0.steps.0.formula: Column 9: “Cran” is not an earlier step"),
        (with_outcomes("d6 > 3", None), "rolls.0.outcomes.0.when: No dice can be rolled here."),
        (with_outcomes("total > 3", "total > 2"), "rolls.0.outcomes.1.when: The last outcome is for all the rest"),
        (with_outcomes(None, None), "rolls.0.outcomes.0.when: Say when it happens"),
        (with_outcomes(), "rolls.0: A roll needs at least one outcome."),
        ({"rolls": [ACTION | {"harms": "Santé"}]}, "rolls.0.harms: No gauge is called “Santé”."),
        ({"rolls": [ACTION | {"compared": "somme"}]}, "rolls.0.compared: No step is called “somme”."),
        ({"rolls": [ACTION | {"groups": ["Corps"]}]}, "rolls.0.groups: No trait is in the group “Corps”."),
        ({"rolls": [ACTION, ACTION]}, "rolls: Two of these have the same name."),
        ({"values": [{"name": "A", "formula": "B"}, {"name": "B", "formula": "A"}]}, "values.0.formula: This value"),
        ({"values": [{"name": "cran", "formula": "1"}]}, "values.0.name: A trait already has this name."),
        ({"traits": [*TRAITS, {"name": "P.V."}]}, "traits.2.name: Write this name with no brace or full stop."),
        ({"traits": [*TRAITS, {"name": "Trait"}]}, "traits.2.name: Every roll already has something of this name."),
        ({"traits": [*TRAITS, {"name": "A", "start": 9, "most": 5}]}, "traits.2: It must start between -9999 and 5."),
        ({"traits": [{"name": f"T{n}"} for n in range(101)]}, "traits: The list holds at most 100."),
        ({"initiative": "d6 + Vitesse"}, "initiative: Column 6: No trait, value or gauge is called “Vitesse”."),
    ],
)
def test_a_definition_with_a_fault_is_refused_and_play_goes_on(gm, old_port, game, why):
    before = game_of(gm)
    assert refusal(gm, **game).startswith(f"422 {why}")
    assert game_of(gm) == before


def test_a_campaign_can_be_opened_with_its_game_and_not_with_a_faulty_one(gm):
    assert game_of(gm.open(["homebrew"], options={"homebrew": OLD_PORT}))["title"] == "Vieux Port"
    body = {"name": "X", "systems": ["homebrew"], "options": {"homebrew": OLD_PORT | with_steps("Force")}}
    assert "earlier step is called “Force”" in reason(gm.send("POST", "/campaigns/", body))


def test_renaming_a_trait_keeps_its_values_and_all_that_names_it(gm, alice, ana):
    health = gm.add("table.gauge", "Santé", start="Cran * 2", most="cran * 2")
    keen = gm.add("table.modifier", "Fougue", actions=["homebrew.roll"], amount="1", trait="Cran")
    alice.edit(ana, saved_rolls=[{"name": "Tenir", "formula": "d6 + Cran"}])
    rolled = alice.act("homebrew.roll", actor=ana, roll="Action", trait="Cran", dice=[1, 1])
    gm.house_rules("homebrew", traits=COURAGE)
    sheet = alice.sheet(ana)
    assert (sheet["traits"], sheet["values"], sheet["gauges"]) == (
        {"Sang froid": 3, "Ruse": 1},
        {"Défense": 4},
        {health: 6},
    )
    assert game_of(gm)["values"][0]["formula"] == "{Sang froid} + Ruse"
    assert (sheet["saved_rolls"][0]["formula"], gm.sheet(keen)["trait"]) == ("d6 + {Sang froid}", "Sang froid")
    *_earlier, old, change = alice.events()
    assert old["text"] == rolled["text"]
    assert change["text"] == "The rules of Vieux Port have changed.\nCran is now called Sang froid."


def test_undoing_a_renaming_also_brings_back_those_made_since(gm, ana):
    before = game_of(gm)
    gm.house_rules("homebrew", traits=COURAGE)
    change = gm.events()[-1]
    ben = gm.add("homebrew.character", "Ben", traits={"Sang froid": 5})
    assert gm.undo(change).status_code == 201
    assert (game_of(gm), gm.sheet(ana)["traits"]["Cran"], gm.sheet(ben)["traits"]) == (
        before,
        3,
        {"Cran": 5, "Ruse": 1},
    )


def test_renaming_an_outcome_a_step_or_a_roll_brings_its_triggers_along(gm, old_port):
    say = [{"do": "say", "text": "Aïe"}]
    rule = gm.add("table.trigger", "Aïe", outcomes=["Échec"], trait="Action", when="jet = 2", effects=say)
    steps = [{"name": "dés", "formula": "2d6"}, ACTION["steps"][1]]
    gm.house_rules(
        "homebrew",
        rolls=[ACTION | {"name": "Geste", "steps": steps, "outcomes": [*ACTION["outcomes"][:2], {"name": "Raté"}]}],
    )
    assert [gm.sheet(rule)[key] for key in ("outcomes", "trait", "when", "faults")] == [
        ["Raté"],
        "Geste",
        "dés = 2",
        [],
    ]
    assert game_of(gm)["rolls"][0]["steps"][1]["formula"] == "dés + trait + Bonus + modifier"


def test_renaming_a_gauge_brings_the_game_along(gm, old_port):
    luck = gm.add("table.gauge", "Chance", start="3")
    [roll] = with_steps("2d6 + Chance - {cible Chance}")["rolls"]
    gm.house_rules("homebrew", rolls=[roll | {"harms": "Chance", "spends": [{"name": "Relance", "gauge": "Chance"}]}])
    before, renaming = game_of(gm), gm.act("table.edit", piece=luck, name="Veine")
    [roll] = game_of(gm)["rolls"]
    assert (roll["steps"][0]["formula"], roll["harms"], roll["spends"][0]["gauge"]) == (
        "2d6 + Veine - {cible Veine}",
        "Veine",
        "Veine",
    )
    assert (gm.undo(renaming).status_code, game_of(gm)) == (201, before)


def test_a_gauge_that_is_deleted_counts_as_nothing_and_the_gm_is_told(gm, ana):
    luck = gm.add("table.gauge", "Chance", start="3")
    gm.house_rules("homebrew", **with_steps("2d6 + Chance"))
    gm.act("table.delete", piece=luck)
    assert gm.act("homebrew.roll", actor=ana, roll="Action", dice=[1, 1])["result"]["steps"] == {"total": 2}
    assert "The game needs mending in the builder." in gm.page()


def test_removing_a_trait_says_what_uses_it(gm, old_port):
    gm.add("table.gauge", "Santé", start="Cran * 2")
    assert refusal(gm, traits=TRAITS[1:]).startswith("422 traits: “Cran” cannot go while these use it: Défense, Santé.")


def test_sheets_gain_new_traits_lose_removed_ones_and_come_within_new_bounds(gm, ana):
    gm.house_rules(
        "homebrew", traits=[TRAITS[0] | {"most": 2}, {"name": "Flair", "start": 4}, {"name": "Foi"}], values=[]
    )
    assert gm.sheet(ana)["traits"] == {"Cran": 2, "Flair": 4, "Foi": 0}


def test_a_character_who_was_off_the_table_comes_back_with_the_present_traits(gm, ana):
    deleted = gm.act("table.delete", piece=ana)
    gm.house_rules("homebrew", traits=[*TRAITS, {"name": "Flair", "start": 4}])
    assert (gm.undo(deleted).status_code, gm.sheet(ana)["traits"]) == (201, {"Cran": 3, "Ruse": 1, "Flair": 4})


def test_a_draft_with_faults_is_kept_for_the_gm_alone_while_play_goes_on(gm, alice, ana):
    seen, draft = alice.events(), OLD_PORT | with_steps("2d6 +") | {"title": "Neuf"}
    saved = gm.act("homebrew.save_game", game=draft)["result"]
    assert (saved["in_play"], list(saved["faults"])) == (False, ["rolls.0.steps.0.formula"])
    assert (game_of(gm)["title"], alice.events(), alice.pieces("homebrew.builder")) == ("Vieux Port", seen, [])
    assert tried(gm)["faults"] == saved["faults"]
    assert 'value="2d6 +"' in gm.pages().get(f"/c/{gm.campaign}/sheets/homebrew.builder/", follow=True).text
    gm.act("homebrew.discard_draft")
    assert (tried(gm)["faults"], gm.refusal("homebrew.discard_draft")) == ({}, "409 There is no draft.")


def test_a_draft_says_which_row_each_one_was_whatever_else_changes(gm, ana):
    traits = [{"name": "Flair", "start": " −1"}, {"name": "Astuce", "was": "Ruse"}, {"name": "Courage", "was": "Cran"}]
    assert gm.act("homebrew.save_game", game=OLD_PORT | {"traits": traits})["result"]["in_play"]
    assert gm.sheet(ana)["traits"] == {"Flair": -1, "Astuce": 1, "Courage": 3}
    assert game_of(gm)["values"][0]["formula"] == "Courage + Astuce"


def test_only_the_gm_builds(alice, old_port):
    assert alice.refusal("homebrew.save_game", game=OLD_PORT) == "403 Only the GM can do this."
    assert reason(alice.send("POST", "queries/homebrew.try_game/", {})) == "403 Only the GM can do this."
    assert alice.pages().get(f"/c/{alice.campaign}/sheets/homebrew.builder/").url == f"/c/{alice.campaign}/"


def test_a_trial_gives_the_odds_across_a_traits_range(gm):
    trial = tried(gm, game=OLD_PORT, inputs={"Bonus": 1})
    assert (trial["across"], trial["warnings"], [row["value"] for row in trial["odds"]]) == (
        "Cran",
        [],
        [0, 1, 2, 3, 4, 5],
    )
    assert trial["odds"][1]["outcomes"] == {"Réussite": "5/12", "Oui, mais": "5/12", "Échec": "1/6"}


@pytest.mark.parametrize(
    ("conditions", "impossible"),
    [
        (("total >= 7", "total >= 10", None), ["N1"]),
        (("jet = 13", "jet > 1", None), ["N0", "N2"]),
        (("total >= 21", "Cran = 4 and jet = 2", None), []),
    ],
)
def test_a_trial_warns_of_an_outcome_that_cannot_happen(gm, conditions, impossible):
    warnings = tried(gm, game=OLD_PORT | with_outcomes(*conditions))["warnings"]
    assert [each.split("“")[1].split("”")[0] for each in warnings] == impossible


def test_a_game_whose_odds_are_too_costly_is_still_rolled(gm, ana):
    game = with_steps("50d1000", "jet * 50d1000 / 1000000") | {"values": []}
    game["rolls"][0]["steps"][1]["formula"] = "jet - 50d1000"
    gm.house_rules("homebrew", **game)
    assert (tried(gm)["odds"], tried(gm)["warnings"]) == ([], [])
    assert "too many combinations" in reason(
        gm.send("POST", "odds/homebrew.roll/", {"params": {"actor": ana, "roll": "Action"}})
    )
    assert len(gm.act("homebrew.roll", actor=ana, roll="Action")["dice"]) == 100


def test_a_house_rules_file_takes_a_game_and_its_gauges_to_another_table(gm):
    gm.act("homebrew.start_from", mechanic="fate")
    file, other = gm.ok("GET", "house-rules/"), open_table(["homebrew"])
    other.ok("POST", "house-rules/", file)
    assert game_of(other) == game_of(gm)
    assert [each["name"] for each in other.pieces("table.gauge")] == ["Health", "Luck"]


def test_a_file_whose_game_has_a_fault_loads_nothing(gm, old_port):
    file = gm.ok("GET", "house-rules/")
    file["options"]["homebrew"] |= with_steps("1000d6") | {"title": "Piège"}
    assert "Roll 1 to 100 dice" in reason(gm.send("POST", "house-rules/", file))
    assert game_of(gm)["title"] == "Vieux Port"


def test_a_campaigns_export_keeps_its_game_its_draft_and_its_log(gm, ana):
    gm.act("homebrew.roll", actor=ana, roll="Action", dice=[1, 1])
    gm.act("homebrew.save_game", game=OLD_PORT | with_steps("2d6 +"))
    copy = gm.imports(json.loads(gm.send("GET", "export/").content))
    assert (game_of(copy), tried(copy)) == (game_of(gm), tried(gm))
    assert "Ana rolls Action: 1 1 → Échec" in str(copy.events())


def test_a_strangers_text_stays_text_on_every_page(gm, alice):
    evil = "<img src=x onerror=alert(1)>\"'"
    outcomes = [{"name": evil + "{name}", "when": "{" + evil + "1} > 0"}, {"name": evil}]
    roll = {"name": evil, "asks": [{"name": evil + "2"}], "steps": [{"name": evil + "1", "formula": "d6 + trait"}]}
    traits = [{"name": evil, "group": evil}]
    gm.house_rules("homebrew", title=evil, notes=evil, traits=traits, rolls=[roll | {"outcomes": outcomes}])
    ana = gm.add("homebrew.character", "Ana", owner=alice)
    assert evil + "{name}" in alice.act("homebrew.roll", actor=ana, roll=evil, trait=evil)["text"]
    builder = gm.pieces("homebrew.builder")[0]["id"]
    pages = ["", "screen/", "rules/", "journal/", "reference/homebrew/", "do/homebrew.roll/", f"print/sheet/{ana}/"]
    for path in [*pages, f"sheets/{ana}/", f"sheets/{ana}/?edit", f"sheets/{builder}/"]:
        page = gm.page(path)
        assert ("&lt;img src=x" in page, "<img src=x" in page) == (True, False), path


def test_a_game_whose_formulas_are_too_long_in_all_is_refused_and_not_tried(gm, old_port):
    steps = [{"name": f"s{n}", "formula": "d6" + " + Cran" * 28} for n in range(12)]
    rolls = [{"name": f"R{n}", "steps": steps, "outcomes": [{"name": "Fait"}]} for n in range(9)]
    assert refusal(gm, rolls=rolls).startswith("422 rolls: The game's formulas come to 21395 characters.")
    assert tried(gm, game=OLD_PORT | {"rolls": rolls})["odds"] == []


def test_a_trial_finds_the_trait_at_the_end_of_a_chain_of_values(gm):
    values = [{"name": name, "formula": formula} for name, formula in (("A", "Ruse"), ("B", "A"), ("C", "B"))]
    assert tried(gm, game=OLD_PORT | {"values": values} | with_steps("2d6 + C"))["across"] == "Ruse"


def test_the_builder_tells_nameless_rows_apart_by_their_number(gm, old_port):
    gm.act("homebrew.save_game", game=OLD_PORT | {"rolls": [ACTION | {"outcomes": [{}, {}]}]})
    page = gm.page(f"sheets/{gm.pieces('homebrew.builder')[0]['id']}/")
    assert "Action · Outcomes 1 · Name" in page
    assert "Action · Outcomes 2 · Name" in page
