"""Characters and rolls of a game that a table has defined."""

import pytest

from tests.systems.homebrew.games import ACTION


def test_a_character_starts_from_the_games_traits_and_derives_its_values(alice, ana):
    sheet = alice.sheet(ana)
    assert (sheet["traits"], sheet["values"]) == ({"Cran": 3, "Ruse": 1}, {"Défense": 4})


def test_a_trait_is_edited_in_any_case_and_the_log_names_it(alice, ana):
    alice.edit(ana, traits={"RUSE": -2})
    assert alice.sheet(ana)["traits"] == {"Cran": 3, "Ruse": -2}
    assert alice.events()[-1]["text"] == "Ana · Ruse: 1 → -2"


@pytest.mark.parametrize(
    ("traits", "why"),
    [
        ({"Cran": 6}, "422 data.traits.Cran: The most allowed is 5."),
        ({"Cran": -1}, "422 data.traits.Cran: The least allowed is 0."),
        ({"Force": 1}, "422 data.traits.Force: Nothing here is called “Force”. There are: Cran, Ruse."),
    ],
)
def test_a_trait_that_is_unknown_or_out_of_bounds_is_refused(alice, ana, traits, why):
    assert alice.refusal("table.edit", piece=ana, data={"traits": traits}) == why


def test_a_value_may_name_a_later_one_and_is_null_when_it_cannot_be_worked_out(gm, ana):
    values = [{"name": "Double", "formula": "2 * Part"}, {"name": "Part", "formula": "12 / Cran"}]
    gm.house_rules("homebrew", values=values)
    assert gm.sheet(ana)["values"] == {"Double": 8, "Part": 4}
    gm.edit(ana, traits={"Cran": 0})
    assert gm.sheet(ana)["values"] == {"Double": None, "Part": None}


@pytest.mark.parametrize(("dice", "outcome"), [([6, 1], "Réussite"), ([3, 3], "Oui, mais"), ([1, 2], "Échec")])
def test_the_first_outcome_that_holds_wins(alice, ana, dice, outcome):
    result = alice.act("homebrew.roll", actor=ana, roll="Action", trait="Cran", dice=dice)["result"]
    assert (result["outcome"], result["steps"]) == (outcome, {"jet": sum(dice), "total": sum(dice) + 3})


def test_a_roll_is_explained(alice, ana):
    event = alice.act("homebrew.roll", actor=ana, roll="action", trait="defense", inputs={"bonus": -1}, dice=[2, 3])
    assert event["text"].splitlines() == [
        "Ana rolls Action (Défense): 2 3 → Oui, mais",
        "With Défense 4, Bonus −1.",
        "jet 5, total 8, so total ≥ 7.",
    ]


def test_odds_are_keyed_by_outcome(alice, ana):
    odds = alice.odds("homebrew.roll", actor=ana, roll="Action", trait="Ruse", inputs={"Bonus": 1})
    assert odds == {"Réussite": "5/12", "Oui, mais": "5/12", "Échec": "1/6"}


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"roll": "Magie"}, "422 roll: Choose one of: Action."),
        ({"trait": "Force"}, "422 trait: Choose one of: Cran, Ruse, Défense."),
        ({"inputs": {"Bonus": 4}}, "422 inputs.Bonus: The most allowed is 3."),
        ({"inputs": {"Malus": 1}}, "422 inputs.Malus: Nothing here is called “Malus”. There are: Bonus."),
    ],
)
def test_what_the_game_lacks_is_refused(alice, ana, given, why):
    assert alice.refusal("homebrew.roll", **{"actor": ana, "roll": "Action", **given}) == why


def test_a_roll_that_could_fail_after_its_dice_is_refused_before_them(gm, alice, ana):
    steps = [{"name": "total", "formula": "d6 / (Cran - 3)"}]
    gm.house_rules("homebrew", rolls=[ACTION | {"steps": steps}])
    why = "409 “total” cannot be worked out for this roll. This could divide by zero."
    assert alice.refusal("homebrew.roll", actor=ana, roll="Action") == why


def test_the_tables_modifiers_add_up_and_can_be_for_one_roll(gm, alice, ana):
    gm.house_rules("homebrew", rolls=[ACTION, ACTION | {"name": "Fuite"}])
    dark = gm.add("table.modifier", "Nuit", actions=["homebrew.roll"], amount="-2", optional=True)
    gm.add("table.modifier", "Élan", actions=["homebrew.roll"], amount="Ruse", trait="Fuite")

    def total(roll, **more):
        return alice.act("homebrew.roll", actor=ana, roll=roll, dice=[3, 3], **more)["result"]["steps"]["total"]

    assert [total("Action"), total("Fuite"), total("Fuite", ticking=[dark])] == [6, 7, 5]
    assert alice.odds("homebrew.roll", actor=ana, roll="Action", ticking=[dark])["Réussite"] == "1/36"


def test_a_trigger_fires_on_an_outcome_and_names_the_steps(gm, alice, ana):
    stress = gm.add("table.gauge", "Stress", start="0", most="20")
    effects = [{"do": "adjust", "field": f"gauges.{stress}", "by": "7 - jet"}]
    gm.add("table.trigger", "Panique", actions=["homebrew.roll"], outcomes=["Échec"], effects=effects)
    for dice in ([6, 6], [1, 2]):
        alice.act("homebrew.roll", actor=ana, roll="Action", dice=dice)
    assert alice.sheet(ana)["gauges"] == {stress: 4}
    data = {"actions": ["homebrew.roll"], "outcomes": ["Fiasco"], "effects": effects}
    why = gm.refusal("table.create", kind="table.trigger", name="Autre", data=data)
    assert why == "422 data.outcomes: Choose one of: Réussite, Oui, mais, Échec."


def test_an_offered_trigger_keeps_the_steps_until_it_is_applied(gm, alice, ana):
    stress = gm.add("table.gauge", "Stress", start="0", most="20")
    gm.add(
        "table.trigger", "Effort", effects=[{"do": "adjust", "field": f"gauges.{stress}", "by": "jet"}], offered=True
    )
    alice.act("homebrew.roll", actor=ana, roll="Action", dice=[4, 1], keep=False)
    alice.act("table.apply_rule", roll=alice.offers()[0]["roll"])
    assert alice.sheet(ana)["gauges"] == {stress: 5}


def test_free_dice_and_gauges_name_traits_and_values(gm, alice, ana):
    health = gm.add("table.gauge", "Santé", start="Défense * 2", most="Défense * 2")
    assert alice.sheet(ana)["gauges"] == {health: 8}
    assert alice.act("table.roll", actor=ana, expression="d6 + Cran + Santé", dice=[1])["result"]["total"] == 12


def test_a_request_carries_its_answers(gm, alice, ana):
    params = {"roll": "Action", "trait": "Ruse", "inputs": {"Bonus": -2}}
    asked = gm.act("table.ask", action="homebrew.roll", params=params)
    assert asked["text"] == "The GM asks Ana for a roll: Action, Ruse (Bonus: −2)."
    made = alice.act("homebrew.roll", actor=ana, roll="Action", trait="Ruse", inputs={"Bonus": 3}, dice=[3, 3])
    assert (made["result"]["steps"]["total"], alice.offers()) == (5, [])


def test_players_see_an_npcs_dice_and_outcome_but_not_its_figures(gm, alice, old_port):
    foe = gm.add("homebrew.character", "Douanier", traits={"Cran": 4})
    gm.act("homebrew.roll", actor=foe, roll="Action", trait="Cran", dice=[2, 2])
    seen = alice.events()[-1]
    assert seen["text"] == "Douanier rolls Action (Cran): 2 2 → Oui, mais"
    assert "steps" not in seen["result"]


def test_a_quick_foe_has_every_trait_at_its_strength(gm, old_port):
    made = gm.act("homebrew.quick_foe", name="Brute", strength="fearsome", traits={"ruse": -1})["result"]["piece"]
    assert gm.sheet(made)["traits"] == {"Cran": 5, "Ruse": -1}


def test_paper_and_the_reference_are_written_from_the_definition(alice, ana):
    paper, blank = alice.page(f"print/sheet/{ana}/"), alice.page("print/blank/homebrew.character/")
    assert all(text in paper for text in ("Vieux Port", "<dt>Cran</dt><dd>3</dd>", "<dt>Défense</dt><dd>4</dd>"))
    assert "<dt>Cran</dt><dd></dd>" in blank
    reference = alice.page("reference/homebrew/")
    assert all(text in reference for text in ("Vieux Port: the rules", "Cran + Ruse", "total ≥ 10", "Cran or Ruse"))
