"""The book's figures, the skill list, and the rolls that a table's own rules hang on."""

import json
from fractions import Fraction

import pytest
from django.utils import translation

from config.testing.seats import reason
from systems.arcane.content import examples, workshop
from systems.arcane.system import resolver
from systems.resolver.values.fields import shapes


def book(gm, **chapters):
    gm.house_rules("arcane", book=chapters)


def refused_book(gm, **chapters):
    return reason(gm.send("PATCH", "", {"options": {"arcane": {"book": chapters}}}))


def threshold(seat, actor, **terms):
    return seat.act("arcane.test", actor=actor, dice=[50], **terms)["result"]["threshold"]


def successes(odds):
    return (Fraction(odds["success"]) + Fraction(odds["critical_success"])) * 100


def preview(seat, action, **params):
    return seat.ok("POST", f"odds/arcane.{action}/", {"params": params})["text"]


def modifier(gm, amount, *rolls, **more):
    return gm.add("table.modifier", "Fog", actions=[f"arcane.{each}" for each in rolls], amount=str(amount), **more)


def tally(gm, *rolls, by="-1", on="actor", **more):
    """A trigger that counts its firings in fatigue."""
    effects = [{"do": "adjust", "field": "fatigue", "by": by, "on": on}]
    return gm.add("table.trigger", "Toll", actions=[f"arcane.{each}" for each in rolls], effects=effects, **more)


def fatigue(gm, *characters):
    return [gm.sheet(each)["fatigue"] for each in characters]


def test_a_new_sheet_and_a_quick_foe_start_from_the_tables_figures(gm):
    book(gm, traits={"starting_rating": 42}, reserves={"starting_fatigue": 6, "starting_dream_points": 5})
    made = gm.add("arcane.character", "New"), gm.act("arcane.quick_foe", name="Rat")["result"]["piece"]
    starts = [(each["current"]["mental"], each["max_fatigue"], each["dream_points"]) for each in map(gm.sheet, made)]
    assert starts == [(42, 6, 5), (42, 6, 0)]


def test_bands_follow_the_benchmarks_which_must_rise(gm, scout):
    book(gm, traits={"benchmarks": {"exceptional": 62}})
    assert [gm.sheet(scout)["bands"][each] for each in ("agility", "strength")] == ["gifted", "exceptional"]
    assert "must be higher" in refused_book(gm, traits={"benchmarks": {"gifted": 70}})


def test_an_innate_skill_is_divided_as_the_table_says(gm, alice, scout):
    book(gm, traits={"innate_divisor": 3})
    assert threshold(alice, scout, skill="climbing") == 20
    assert "Innate skills, at the characteristic ÷ 3" in alice.page(f"sheets/{scout}/")
    assert "not on the sheet: ÷ 3" in alice.page("do/arcane.test/")


def test_exhaustion_follows_in_rolls_sheets_the_reference_and_the_workshop(gm, alice, scout):
    figures = {"exhausted_at": 2, "exhaustion": 7}
    book(gm, reserves=figures)
    gm.edit(scout, fatigue=0)
    assert threshold(alice, scout, characteristic="agility") == 46
    assert "Exhaustion −14" in alice.page(f"sheets/{scout}/")
    assert "Each one below 2 is −7" in alice.page("reference/arcane/")
    options = resolver.options(book={"reserves": figures})
    assert successes(workshop.test(options, workshop.Build(fatigue=0), 0)) == 41


def test_a_reroll_costs_what_the_table_says(gm, alice, scout, choices):
    book(gm, reserves={"reroll_cost": 2})
    gm.edit(scout, dream_points=3)
    roll = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)["pending"]
    assert "Reroll with 2 Dream points (3 left)" in choices(alice)
    again = alice.act("arcane.reroll", roll=roll, dice=[81], keep=False)
    assert "Nadia spends 2 Dream points." in again["text"]
    assert (again["pending"], gm.sheet(scout)["dream_points"]) == (None, 1)


def test_a_round_brings_and_things_cost_what_the_table_says(gm, alice, scout, guard):
    costs = {"costs": {"standard": 3}, "deeds": {"drop": "quick"}, "reaction_cost": 2}
    book(gm, actions={"action": 4, "reaction": 3, **costs})
    gm.act("arcane.start_fight", fighters=[scout, guard])
    assert "This action is Standard (3 half actions)." in preview(alice, "cast", actor=scout)
    assert "Brutal or aimed (3 half actions)" in alice.page(f"do/arcane.attack/?preset={json.dumps({'actor': scout})}")
    alice.act("arcane.act", actor=scout, deed="drop")
    gm.act("arcane.attack", actor=scout, target=guard, manner="standard", dice=[50, 90])
    turns = gm.sheet(gm.pieces("arcane.fight")[0]["id"])["turns"]
    assert [(each["action"], each["reaction"]) for each in turns] == [(0, 3), (0, 1)]
    assert "all their actions and reactions" in gm.act("arcane.renew", actor=scout)["text"]


def test_the_turns_moves_offer_a_spell_that_is_cheaper_than_an_attack(gm, alice, scout, halves):
    book(gm, actions={"attacks": {"quick": "standard"}, "spell": "quick", "upkeep": "instant"})
    gm.edit(scout, spells=[{"name": "Glow"}])
    alice.act("arcane.act", actor=scout, deed="draw")
    moves = alice.page().partition('id="arcane-moves"')[2].partition("<details")[0]
    assert ("Keep up Glow (0)" in moves, "arcane.cast" in moves, "arcane.attack" in moves) == (True, True, False)


def test_fights_and_spells_roll_the_characteristics_that_the_table_says(gm, scout, monk):
    book(gm, combat={"attack_with": "strength"}, magic={"cast_with": "presence", "resisted_with": "strength"})
    gm.edit(monk, characteristics={"strength": 44})
    assert successes(gm.odds("arcane.attack", actor=monk, target=scout)) == 44
    cast = gm.act("arcane.cast", actor=scout, target=monk, dice=[20], keep=False)
    resisted = gm.act("arcane.resist", roll=cast["pending"], dice=[90])["result"]
    assert (resisted["attempt"]["threshold"], resisted["resistance"]["threshold"]) == (45, 44)
    assert "different characteristics" in refused_book(gm, combat={"defend_with": {"parry": "agility"}})


def test_wounds_follow_the_tables_figures(gm, scout, buttons):
    book(gm, harm={"risky": {"presence": True}, "dangerous_wounds": 3})
    failed = gm.act("arcane.test", actor=scout, characteristic="presence", dice=[80])
    assert "Light wound for Nadia" in buttons(gm, failed)
    told = [gm.act("arcane.wound", target=scout, severity="heavy", lowers=["mental"])["text"] for _each in range(3)]
    assert ["could be fatal" in each for each in told] == [False, False, True]


def test_a_table_learns_and_tries_the_skills_of_its_own_list(gm, alice, scout):
    book(gm, traits={"skills": "Riding: Agility, innate\nEscrime : Force, Attaque et pare\nStealth", "skill_bonus": 7})
    assert [threshold(alice, scout, skill=each) for each in ("riding", "Discrétion")] == [30, 30]
    assert "Riding" in alice.page(f"sheets/{scout}/")
    alice.act("arcane.learn", actor=scout, skill="escrime")
    learnt = {"name": "Escrime", "speciality": None, "characteristic": "strength", "bonus": 7, "use": "melee"}
    assert alice.sheet(scout)["skills"][-1] == learnt
    assert "not in the table's list" in alice.refusal("arcane.learn", actor=scout, skill="climbing")
    assert "neither on this sheet nor innate" in alice.refusal("arcane.test", actor=scout, skill="climbing")


@pytest.mark.parametrize(("text", "name"), [("Riding: Agility", "Escalade"), ("Scaling = Climbing", "Scaling")])
def test_a_skill_that_is_dropped_or_renamed_stays_on_the_sheet_with_its_modifiers(gm, alice, scout, text, name):
    alice.act("arcane.learn", actor=scout, skill="climbing")
    modifier(gm, 3, "test", trait="climbing")
    book(gm, traits={"skills": text})
    assert threshold(alice, scout, skill=name) == 73


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Riding", "Line 1: after “Riding” and a colon"),
        ("Stealth\nForce: Strength", "Line 2: a skill cannot have the name of a characteristic."),
        ("Riding: Agility, fast", "Line 1: after the characteristic"),
        ("Riding: Agility, melee, dodge", "Line 1: after the characteristic"),
        ("Climbing\nEscalade", "Line 2: “Escalade” is already on line 1."),
    ],
)
def test_a_bad_line_of_the_list_is_refused_by_its_number(gm, text, why):
    assert why in refused_book(gm, traits={"skills": text})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_starter_list_as_the_page_writes_it_is_no_change(language):
    traits = shapes(shapes(resolver.options)["book"].model)["traits"].model
    with translation.override(language):
        text = shapes(traits)["skills"].about.blank_is()
    assert (len(text.splitlines()), traits(skills=text).skills) == (18, "")


def test_a_formula_names_a_listed_skill_learnt_or_not(gm, alice, scout):
    alice.act("arcane.learn", actor=scout, skill="medicine")
    modifier(gm, "Medicine - Climbing + Archery", "test")
    assert threshold(alice, scout, characteristic="agility") == 60 + 40 - 30


def test_a_ticked_modifier_counts_in_the_odds_the_throw_and_the_log(gm, alice, scout):
    fog = modifier(gm, -20, "test", optional=True, trait="perception")
    tracking = {"actor": scout, "skill": "Pistage"}
    assert [successes(alice.odds("arcane.test", ticking=each, **tracking)) for each in ([], [fog])] == [55, 35]
    assert "Pistage 15 − Fog 20 = 35" in alice.act("arcane.test", ticking=[fog], **tracking)["text"]
    assert threshold(alice, scout, characteristic="agility", ticking=[fog]) == 60


@pytest.mark.parametrize(("roll", "under", "resisted"), [("attack", 75, 47), ("cast", 35, 30)])
def test_an_attack_and_a_spell_take_their_modifiers(gm, scout, guard, roll, under, resisted):
    modifier(gm, 5, roll)
    assert successes(gm.odds(f"arcane.{roll}", actor=scout, target=guard)) == under
    result = gm.act(f"arcane.{roll}", actor=scout, target=guard, dice=[20, 90])["result"]
    assert (result["attempt"]["threshold"], result["resistance"]["threshold"]) == (under, resisted)


def test_a_defence_and_a_riposte_show_their_modifiers_on_their_buttons(gm, alice, scout, guard, choices):
    modifier(gm, -5, "resist", "riposte")
    cover = modifier(gm, 10, "resist", optional=True)
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[80], keep=False)["pending"]
    assert choices(alice)[:2] == ["Parry under 65", "Dodge under 55"]
    assert successes(alice.odds("arcane.resist", roll=roll, ticking=[cover])) == 75
    parried = alice.act("arcane.resist", roll=roll, ticking=[cover], dice=[72], keep=False)
    assert (parried["result"]["riposte"], choices(alice)[0]) == (True, "Strike back under 65")
    [opening] = gm.pieces("arcane.opening")
    assert "− Fog 5 = 65" in alice.act("arcane.riposte", opening=opening["id"], actor=scout, keep=False)["text"]


def test_a_box_ticked_for_an_attack_is_not_ticked_for_its_defence(gm, scout, guard):
    fog = modifier(gm, -10, "attack", "resist", optional=True)
    result = gm.act("arcane.attack", actor=scout, target=guard, ticking=[fog], dice=[20, 90])["result"]
    assert (result["attempt"]["threshold"], result["resistance"]["threshold"]) == (60, 47)


def test_both_sides_of_an_opposed_test_count_as_circumstances_would(gm, scout, guard):
    attempt, resistance = {"actor": scout, "characteristic": "agility"}, {"actor": guard, "characteristic": "mental"}
    by_hand = {"attempt": attempt | {"modifier": -10}, "resistance": resistance | {"modifier": 15}}
    expected = gm.odds("arcane.opposed", mode="standard", **by_hand)
    modifier(gm, -10, "opposed")
    modifier(gm, 15, "resist")
    assert gm.odds("arcane.opposed", mode="standard", attempt=attempt, resistance=resistance) == expected


def test_a_simplified_resistance_keeps_its_modifier_and_its_secret(gm, alice, scout, guard):
    modifier(gm, "Mental", "resist")
    params = {"mode": "simplified", "attempt": {"actor": scout, "characteristic": "agility"}}
    params["resistance"] = {"actor": guard}
    unresisted = sum(100 - (roll + 30) for roll in range(1, 61))
    assert Fraction(gm.odds("arcane.opposed", **params)["succeeded"]) == Fraction(unresisted, 10_000)
    assert alice.send("POST", "odds/arcane.opposed/", {"params": params}).status_code == 403
    result = gm.act("arcane.opposed", dice=[20, 45], **params)["result"]
    assert (result["resistance"]["threshold"], result["succeeded"]) == (50, False)
    assert "Fog" not in json.dumps(alice.events()[-1])


def test_a_bonus_lowers_what_a_rescue_must_reach_and_an_npcs_stays_secret(gm, alice, scout, guard):
    modifier(gm, "Mental", "rescue")
    failed = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80])["seq"]
    assert successes(gm.odds("arcane.rescue", actor=guard, event=failed)) == 51
    rescue = gm.act("arcane.rescue", actor=guard, event=failed, dice=[55])
    assert (rescue["result"]["rescued"], rescue["result"]["needed"]) == (True, 50)
    assert "the failed roll 80 − Fog 30 = 50" in rescue["text"]
    seen = alice.events()[-1]
    assert ("needed" in seen["result"], "Fog" in json.dumps(seen)) == (False, False)


def test_a_trigger_waits_for_the_reroll_and_fires_once(gm, alice, scout):
    tally(gm, "test", by="-Total")
    gm.edit(scout, dream_points=2)
    roll = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)["pending"]
    assert fatigue(gm, scout) == [10]
    stands = alice.act("arcane.reroll", roll=roll, dice=[7])
    alice.act("arcane.reroll_success", actor=scout, event=stands["seq"], dice=[8])
    assert fatigue(gm, scout) == [3]


def test_each_side_of_a_blow_fires_its_own_triggers_on_the_other(gm, scout, guard):
    tally(gm, "attack", on="target", outcomes=["success"], trait="Épée")
    tally(gm, "resist", on="target", by="-3", outcomes=["failure"])
    blow = gm.act("arcane.attack", actor=scout, target=guard, dice=[20, 90])
    assert fatigue(gm, scout, guard) == [7, 9]
    gm.undo(blow)
    assert fatigue(gm, scout, guard) == [10, 10]


def test_an_opposed_tests_outcome_is_its_verdict(gm, scout, guard):
    tally(gm, "opposed", outcomes=["failed"])
    attempt = {"actor": scout, "characteristic": "agility"}
    gm.act("arcane.opposed", mode="standard", attempt=attempt, resistance={"actor": guard}, dice=[59, 10])
    assert fatigue(gm, scout) == [9]


def test_an_added_resistance_fires_only_its_own_triggers(gm, scout, guard):
    tally(gm)
    passed = gm.act("arcane.test", actor=scout, characteristic="agility", dice=[20])["seq"]
    gm.act("arcane.add_resistance", event=passed, resistance={"actor": guard}, dice=[90])
    assert fatigue(gm, scout, guard) == [9, 9]


def test_the_gallerys_spell_rules_play_as_they_read(gm, alice, scout):
    gm.add("table.modifier", "Out of dreams", **examples.dreamless())
    gm.add("table.trigger", "Backlash", **examples.backlash())
    assert alice.act("arcane.cast", actor=scout, dice=[99, 4])["result"]["threshold"] == 20
    assert fatigue(gm, scout) == [6]


def test_the_pips_and_the_options_help_follow_a_longer_round(gm, alice, scout):
    book(gm, actions={"action": 6})
    gm.act("arcane.start_fight", fighters=[scout])
    alice.act("arcane.act", actor=scout, deed="sprint")
    pips = alice.page().partition('title="4 half actions left">')[2].partition("</span>")[0]
    assert (pips.count("<i></i>"), pips.count("spent")) == (4, 2)
    rules = gm.page("rules/")
    assert ("actions and reactions are counted" in rules, "taking the whole turn" in rules) == (True, False)


def test_a_request_words_its_terms_with_the_tables_figures(gm, alice, scout):
    book(gm, traits={"innate_divisor": 3})
    asked = gm.act("table.ask", action="arcane.test", params={"characteristic": "agility", "innate": True})
    assert ("half" in asked["text"], "3" in asked["text"]) == (False, True)
