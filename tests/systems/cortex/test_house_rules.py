"""The book's figures, the skill list, and the rolls that a table's own rules hang on."""

from fractions import Fraction

import pytest
from django.utils.html import strip_tags

from campaigns.log.wording import as_text
from config.testing.seats import reason
from systems.cortex.content import workshop
from systems.resolver import registry


def book(gm, **chapters):
    gm.house_rules("cortex", book=chapters)


def skills(gm, text):
    book(gm, traits={"skills": text})


def hints(seat, actor):
    groups = seat.ok("POST", "queries/cortex.moves/", {"params": {"actor": actor}})["groups"]
    return {move["label"]: move["hint"] for group in groups for move in group["moves"]}


def announce(gm, roll, **data):
    gm.add("table.trigger", "Omen", actions=[f"cortex.{roll}"], effects=[{"do": "say", "text": "Woe!"}], **data)


def modify(gm, roll, amount, **data):
    return gm.add("table.modifier", "Fog", actions=[f"cortex.{roll}"], amount=str(amount), **data)


def test_aiming_gives_two_steps(gm, alice, captain, raider, fight):
    book(gm, attacks={"aim": 2})
    assert "Aim: steps for each round spent aiming" in gm.page("rules/?search=aiming")
    assert "Visée\xa0: niveaux par round passé à viser" in gm.page("rules/", "fr")
    assert hints(alice, captain)["Aim"] == "All round, for +2"
    assert "+2 on the next attack" in alice.act("cortex.aim", actor=captain)["text"]
    fight()
    assert "Aim +2" in alice.page(f"sheets/{captain}/")
    assert "skill at +2, up to +6" in alice.page("reference/cortex/")
    shot = {"actor": captain, "target": raider, "weapon": "Pistol"}
    assert alice.odds("cortex.attack", **shot)["miss"] == "1/80"
    assert "Guns d6 → d10 (aim +2)" in alice.act("cortex.attack", dice=[1, 10], **shot)["text"]


def test_a_test_follows_the_tables_difficulties_and_critical_margin(gm, play, captain):
    book(gm, rolls={"critical": 2, "difficulties": {"average": 5}, "complex_action": 3})
    result = play("test", actor=captain, attribute="agility", dice=[7])
    assert (result["difficulty"], result["outcome"]) == (5, "critical")
    assert gm.odds("cortex.test", actor=captain, attribute="agility")["critical"] == "1/4"
    assert gm.sheet(play("start_project", name="Repairs")["piece"])["threshold"] == 15


def test_plot_points_buy_what_the_table_says(gm, alice, play, captain, has):
    book(gm, plot_points={"die_steps": 2, "total": 3, "damage": 2, "most": 4, "story": {"minor": 2}})
    play("award", points=3)
    assert has(captain, plot_points=6)
    test = alice.act("cortex.test", actor=captain, attribute="agility", plot_points=1, dice=[2, 2], keep=False)
    assert test["result"]["pool"] == ["d8", "d4"]
    assert alice.act("cortex.boost", roll=test["pending"], points=1)["result"]["total"] == 7
    harm = alice.act("cortex.damage", target=captain, amount=5, damage_type="lethal", keep=False)
    assert alice.act("cortex.reduce_damage", roll=harm["pending"], points=2)["result"]["wounds"] == 1
    assert alice.act("cortex.edit_story", actor=captain, wish="Rain", points=2)["result"]["scale"] == "minor"
    play("award", points=5)
    assert has(captain, plot_points=4)


def test_an_attack_follows_the_tables_figures(gm, shoot):
    attacks = {"undefended": 5, "cover": {"light": 1}, "range": {"medium": -1}}
    book(gm, attacks=attacks, harm={"unrolled": 100, "wounds_share": {"basic": 0}})
    result = shoot(range="medium", cover="light", dice=[6, 4])
    assert result == {"pool": ["d8", "d4"], "total": 10, "difficulty": 6, "hit": True, "stun": 4, "wounds": 6}


def test_a_round_holds_the_tables_actions(gm, alice, play, captain, raider):
    book(gm, rounds={"actions": 2, "paces": {"walk": {"actions": 1}}}, manoeuvres={"loose_burst": {"attacks": 2}})
    play("start_fight", fighters=[captain, raider], dice=[8, 6, 1, 2])
    said = hints(alice, captain)
    assert (said["Walk"], said["Loose burst"]) == ("5 m, for an action", "2 attacks at −2")
    alice.act("cortex.walk", actor=captain)
    burst = alice.act("cortex.spread_burst", actor=captain, weapon="Carbine", targets=[raider], dice=[1, 1, 1, 1])
    assert [each["pool"] for each in burst["result"]["attacks"]] == [["d8", "d2"]] * 2
    assert "too few actions left" in alice.refusal("cortex.run", actor=captain)


def test_a_throw_takes_the_tables_penalties(gm, play, captain, raider):
    too_many = gm.refusal("cortex.throw", actor=captain, target=raider, penalty=5)
    assert too_many == "422 penalty: Choose from 1 to 4 steps."
    book(gm, manoeuvres={"throw": {"least": 0, "usual": 0}})
    assert play("throw", actor=captain, target=raider, dice=[1, 1])["pool"] == ["d8", "d6"]


def test_wounds_follow_the_tables_thresholds(gm, play, raider, has):
    book(gm, harm={"serious": 25, "wound_penalty": 1, "fatal": 150}, healing={"test": {"rows": {"up_to_6": 0}}})
    gm.edit(raider, wounds=5)
    assert has(raider, wound_penalty=1, healing_difficulty=None)
    gm.edit(raider, wounds=30)
    assert has(raider, dead=True)


def test_healing_takes_the_tables_hours(gm, play, raider, has):
    book(gm, healing={"shock_hours": 3, "shock_removed": 2, "stun_hours": {"busy": 4}, "second_wind_hours": 72})
    gm.edit(raider, unconscious=True, shock=3, stun=5)
    play("pass_time", hours=2, dice=[])
    assert "Raider loses 2 points of shock." in gm.act("cortex.pass_time", hours=1, dice=[5, 5])["text"]
    play("pass_time", hours=7, activity="busy", dice=[5, 5])
    assert has(raider, unconscious=False, stun=4)
    play("second_wind", actor=raider, dice=[2])
    assert gm.refusal("cortex.second_wind", actor=raider) == "409 Raider must wait 72 h for another second wind."


def test_an_entry_from_before_the_figure_could_change_still_reads():
    assert as_text({"code": "cortex.worsens", "values": {"name": "Odile"}}) == "Odile loses another life point."


def test_new_sheets_and_rows_start_from_the_tables_figures(gm, play):
    traits = {"attribute": "d8", "quirk": 1, "least_speciality": "d10", "best_general": "d10"}
    book(gm, traits=traits, plot_points={"start": 3}, harm={"weapons": {"pistol": {"die": "d10"}}})
    sheet = gm.sheet(gm.add("cortex.character", "Io", assets=[{"name": "Lucky"}], skills=[{"name": "Dodge"}]))
    assert (sheet["life_points"], sheet["plot_points"]) == (16, 3)
    assert (sheet["assets"][0]["steps"], sheet["skills"][0]["die"]) == (1, "d10")
    assert gm.sheet(play("quick_foe", name="Thug")["piece"])["weapons"][0]["die"] == "d10"


def test_the_workshop_follows_the_figures():
    options = registry.games()["cortex"].options(book={"harm": {"serious": 100}})
    assert workshop.reduction(options, workshop.ReductionBuild(way="house"), 0)["hurt"] == 1


def test_dialogs_quote_the_tables_figures(gm, captain, fight):
    book(gm, attacks={"berserk": 5}, manoeuvres={"grip": 17}, plot_points={"story": {"major": 12}})
    for action, text in {"declare": "Berserk: +5", "disarm": "Willpower (17)", "edit_story": "12 or more"}.items():
        assert text in gm.page(f"do/cortex.{action}/?actor={captain}"), action


@pytest.mark.parametrize(
    ("figures", "fault"),
    [
        ({"plot_points": {"story": {"minor": 7}}}, "must cost more plot points"),
        ({"manoeuvres": {"throw": {"least": 3}}}, "between the least and the most"),
        ({"manoeuvres": {"zone": {"shortest": 4}}}, "cannot be longer than the longest"),
        ({"traits": {"skills": "Guns\nRifles: Arms"}}, "Line 2: “Arms” is not a general skill of this list."),
        ({"traits": {"skills": "Dodge\nAthletics: Dodge"}}, "Line 2: “Dodge” is not a general skill of this list."),
        ({"traits": {"skills": "Guns\nArmes à feu"}}, "Line 2: “Armes à feu” is already on line 1."),
        ({"traits": {"skills": "Guns = Pilot"}}, "Line 1: “Guns” is already the name of one of the book's skills."),
        ({"traits": {"skills": "Volonté"}}, "Line 1: a skill cannot have the name of an attribute."),
    ],
)
def test_figures_that_do_not_fit_are_refused(gm, figures, fault):
    assert fault in reason(gm.send("PATCH", "", {"options": {"cortex": {"book": figures}}}))


def test_a_tables_own_skill_is_offered_learned_and_stands_in_for_its_specialities(gm, alice, play, captain):
    skills(gm, "Hacking\nLocks: hacking")
    editor = alice.page(f"sheets/{captain}/?edit")
    assert ("+ Hacking" in editor, "+ Covert" in editor) == (True, False)
    alice.act("cortex.step_die", actor=captain, trait="HACKING", by=4)
    assert play("test", actor=captain, attribute="agility", skill="Locks", dice=[2, 2])["pool"] == ["d8", "d8"]
    assert alice.ok("GET", f"pieces/{captain}/")["warnings"] == ["Hacking is d8: general skills stop at d6."]
    assert "Locks" in alice.page("reference/cortex/")


def test_a_renamed_skill_keeps_its_die_its_weapons_and_its_part_in_the_rules(gm, alice, captain, raider):
    skills(gm, "Firearms = Guns\nFlying = Pilot")
    shot = alice.act("cortex.attack", actor=captain, target=raider, weapon="Pistol", dice=[1, 1])
    assert "Pool: Agility d8, Firearms d6." in shot["text"]
    assert "Flying is a complex skill" in alice.refusal(
        "cortex.test", actor=captain, attribute="agility", skill="flying"
    )
    for path in (f"sheets/{captain}/", f"print/sheet/{captain}/"):
        text = strip_tags(alice.page(path))
        assert ("Firearms" in text, "Guns" in text) == (True, False), path


def test_a_skill_that_leaves_the_list_loses_nothing(gm, alice, play, captain, doctor):
    skills(gm, "Hacking")
    rows = [{"name": "Hacking", "die": "d6"}, {"name": "Locks", "die": "d10", "speciality_of": "Hacking"}]
    alice.edit(captain, skills=rows)
    skills(gm, "Driving")
    assert alice.edit(captain, concept="Thief")["data"]["skills"][1] == rows[1]
    assert play("test", actor=captain, attribute="agility", skill="Hacking", dice=[2, 2])["pool"] == ["d8", "d6"]
    refused = reason(gm.send("PATCH", f"pieces/{doctor}/", {"data": {"skills": rows}}))
    assert refused == "422 data.skills.1.speciality_of: “Hacking” is not one of this table's general skills."


@pytest.mark.parametrize(
    ("action", "params", "patient", "outcome"),
    [
        ("test", {"attribute": "agility", "skill": "Guns"}, None, "botch"),
        ("opposed", {"attribute": "agility", "skill": "Guns", "target_attribute": "agility"}, {}, "loses"),
        ("attack", {"weapon": "Pistol"}, {}, "miss"),
        ("disarm", {"weapon": "Knife"}, {}, "miss"),
        ("grapple", {}, {}, "miss"),
        ("throw", {}, {}, "miss"),
        ("feint", {}, {}, "loses"),
        ("burst", {"weapon": "Carbine"}, {}, "miss"),
        ("spread_burst", {"weapon": "Carbine"}, {}, "miss"),
        ("autofire", {"weapon": "Carbine"}, {}, "miss"),
        ("stop_bleeding", {}, {"wounds": 20}, "botch"),
        ("resuscitate", {}, {"killed": True}, "botch"),
        ("treat_shock", {}, {"shock": 1}, "botch"),
        ("painkiller", {}, {"wounds": 10}, "botch"),
        ("surgery", {}, {"wounds": 4}, "botch"),
    ],
)
def test_a_roll_takes_modifiers_in_its_odds_and_its_throw_and_fires_triggers(
    gm, captain, raider, action, params, patient, outcome
):
    gm.edit(captain, skills=[*gm.sheet(captain)["skills"], {"name": "medical_expertise", "die": "d6"}])
    params = {"actor": captain} | params
    if patient is not None:
        gm.edit(raider, **patient)
        params |= {"targets": [raider]} if action in ("spread_burst", "autofire") else {"target": raider}
    by_hand = gm.odds(f"cortex.{action}", skill_steps=1, **params)
    modify(gm, action, 1)
    announce(gm, action, outcomes=[outcome])
    assert gm.odds(f"cortex.{action}", **params) == by_hand
    dice = {"opposed": 3, "feint": 3, "spread_burst": 6, "surgery": 3}.get(action, 2)
    text = gm.act(f"cortex.{action}", dice=[1] * dice, **params)["text"]
    assert ("Fog +1" in text, text.count("Woe!")) == (True, 1)


def test_a_trigger_waits_for_the_outcome_that_stands(gm, alice, captain):
    announce(gm, "test", outcomes=["failure"])
    first = alice.act("cortex.test", actor=captain, attribute="agility", dice=[6], keep=False)
    assert "Woe!" not in first["text"] + alice.act("cortex.boost", roll=first["pending"], points=1)["text"]
    second = alice.act("cortex.test", actor=captain, attribute="agility", dice=[6], keep=False)
    assert "Woe!" in alice.act("cortex.keep", roll=second["pending"])["text"]


@pytest.mark.parametrize(
    ("action", "answer", "params"),
    [
        ("attack", "defend", {"weapon": "Knife", "defence": "innate"}),
        ("opposed", "oppose", {"attribute": "agility", "skill": "Athletics", "target_attribute": "agility"}),
    ],
)
def test_an_answer_has_its_own_rules_which_tell_nothing_of_an_npc(gm, alice, captain, raider, action, answer, params):
    modify(gm, answer, 3)
    drain = {"do": "adjust", "on": "target", "field": "stun", "by": "2"}
    gm.add("table.trigger", "Humbled", actions=[f"cortex.{answer}"], outcomes=["resists"], effects=[drain])
    event = gm.act(f"cortex.{action}", actor=captain, target=raider, dice=[2, 2, 12], **params)
    assert ("Agility d6 → d12 (Fog +3)" in event["text"], gm.sheet(captain)["stun"]) == (True, 2)
    assert "Fog" not in str([each for each in alice.events() if each["seq"] == event["seq"]])


def test_initiative_takes_modifiers_and_settles_when_the_turn_is_first_passed(gm, alice, captain, raider):
    modify(gm, "initiative", 2, who="players")
    announce(gm, "initiative", when="Total = 17")
    started = gm.act("cortex.start_fight", fighters=[captain, raider], dice=[12, 4, 1, 2])["text"]
    assert "Agility d8 → d12 (Fog +2)" in started
    assert "Woe!" not in started + alice.act("cortex.hasten", actor=captain, points=1)["text"]
    assert ["Woe!" in gm.act("cortex.next_turn")["text"] for _turn in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("roll", "state", "hours"), [("endure", {"unconscious": True}, 1), ("healing_test", {"wounds": 5}, 24)]
)
def test_the_tests_of_passing_time_follow_house_rules(gm, raider, roll, state, hours):
    gm.edit(raider, **state)
    modify(gm, roll, -1)
    announce(gm, roll, outcomes=["failure"])
    text = gm.act("cortex.pass_time", hours=hours, dice=[2, 2])["text"]
    assert ("Vitality d10 → d8 (Fog −1)" in text, "Woe!" in text) == (True, True)


def test_a_failure_to_come_round_waits_for_plot_points_before_its_triggers(gm, alice, captain):
    gm.edit(captain, unconscious=True)
    announce(gm, "endure")
    passed = gm.act("cortex.pass_time", hours=1, dice=[3, 3], keep=False)
    assert "Woe!" not in passed["text"]
    assert "Woe!" in alice.act("cortex.keep", roll=passed["pending"])["text"]


def test_a_modifier_for_a_general_skill_is_for_its_specialities(gm, play, doctor):
    modify(gm, "test", -1, trait="medical_expertise")
    pools = [play("test", actor=doctor, attribute="agility", skill=skill)["pool"] for skill in ("Surgery", "Guns")]
    assert pools == [["d6", "d10"], ["d6"]]


def test_an_optional_modifier_counts_when_ticked_and_a_huge_one_stops_at_thirty_steps(gm, captain):
    rule = modify(gm, "test", 1000, optional=True)
    params = {"actor": captain, "attribute": "agility", "skill": "Guns"}
    assert Fraction(gm.odds("cortex.test", **params)["botch"]) == Fraction(1, 48)
    assert gm.act("cortex.test", ticking=[rule], **params)["result"]["pool"] == ["d8", *["d12"] * 5, "d6"]


@pytest.mark.parametrize("roll", ["sprint", "second_wind", "work", "hold", "break_free"])
def test_the_other_rolls_take_modifiers_and_fire_triggers(gm, play, captain, raider, roll):
    gm.edit(captain, stun=3)
    action, params = roll, {}
    if roll == "work":
        params = {"project": play("start_project", name="Repairs")["piece"], "attribute": "agility"}
    elif roll == "hold":
        action, params = "grapple", {"target": raider, "dice": [4, 4, 2, 2, 2, 2]}
    elif roll == "break_free":
        play("grapple", actor=raider, target=captain, dice=[6, 6, 6, 2, 2])
    modify(gm, roll, 1)
    announce(gm, roll)
    text = gm.act(f"cortex.{action}", actor=captain, **params)["text"]
    assert ("Fog +1" in text, "Woe!" in text) == (True, True)


def test_a_die_against_damage_fires_triggers_by_the_victims_condition(gm, alice, captain):
    announce(gm, "roll_off_damage", outcomes=["unhurt"])
    harm = alice.act("cortex.damage", target=captain, amount=3, keep=False)
    assert "Woe!" in alice.act("cortex.roll_off_damage", roll=harm["pending"], points=2, dice=[3])["text"]


def test_the_bands_of_wounds_are_as_wide_as_the_table_says(gm, captain):
    book(gm, healing={"band": 3})
    gm.edit(captain, wounds=6)
    assert (gm.sheet(captain)["healing_difficulty"], gm.sheet(captain)["surgery_threshold"]) == (3, 15)
    assert "4–6" in gm.page("reference/cortex/")
