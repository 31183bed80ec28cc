"""The book's figures, the talents for care, and the rolls that a table's own rules hang on."""

from fractions import Fraction

import pytest

from campaigns.log.wording import as_text
from config.testing.seats import reason
from systems.resolver import registry
from tests.systems.skull_and_bones.shorthands import active, hits, hurt, log, share_of, successes

SYSTEM = "skull_and_bones"


def book(gm, **chapters):
    gm.house_rules(SYSTEM, book=chapters)


def modifier(gm, roll, amount, name="Mud", **more):
    return gm.add("table.modifier", name, actions=[f"{SYSTEM}.{roll}"], amount=str(amount), **more)


def trigger(gm, roll, outcome, text, **more):
    effects = [{"do": "say", "text": text}]
    gm.add("table.trigger", text, actions=[f"{SYSTEM}.{roll}"], outcomes=[outcome], effects=effects, **more)


def odds(seat, action, outcome, **params):
    return Fraction(seat.odds(f"{SYSTEM}.{action}", **params)[outcome])


def test_a_face_is_worth_what_the_table_says_in_the_odds_and_the_throw(gm, alice, doc):
    book(gm, rolls={"successes": {"face_4": 1, "face_6": 3}})
    test = active(doc, difficulty=4)
    assert odds(alice, "test", "success", **test) == Fraction(5, 36)
    assert alice.do("test", dice=[4, 6], **test)["result"]["successes"] == 4


def test_a_waiting_roll_keeps_the_faces_worth_that_it_was_thrown_by(gm, alice, doc):
    roll = alice.hold("test", dice=[1, 4], **active(doc, difficulty=1))["pending"]
    book(gm, rolls={"successes": {"face_4": 1}})
    assert alice.do("keep", roll=roll)["result"]["successes"] == 0


@pytest.mark.parametrize(
    ("chapters", "why"),
    [
        ({"rolls": {"successes": {"face_1": 1}}}, "fewer successes than a lower one"),
        ({"traits": {"least_rating": 4}}, "cannot be above the highest"),
        ({"weapons": {"blasts": {"grenade": {"bands": {"first": {"metres": 0}}}}}}, "must reach further"),
        ({"demons": {"commands": {"torment": {"for_free": 4}}}}, "more demons for free"),
        ({"traits": {"care_talents": "Herbs: Mental"}}, "Line 1: write only the name of a talent."),
    ],
)
def test_figures_that_do_not_fit_are_refused(gm, chapters, why):
    refusal = reason(gm.send("PATCH", "", {"options": {SYSTEM: {"book": chapters}}}))
    assert (refusal[:3], why in refusal) == ("422", True)


def test_animus_and_the_mask_give_the_tables_dice_and_the_pages_say_so(gm, alice, doc):
    book(gm, rolls={"dice_per_animus": 3, "mask": 2})
    alice.edit(doc, masked=True)
    dialog = alice.dialog("test", **active(doc))
    assert ("+6" in dialog, "+2 dice, with the mask" in dialog) == (True, True)
    assert "The mask gives 2 dice" in alice.page(f"sheets/{doc}/")
    assert len(alice.do("test", **active(doc, difficulty=1, white=1, stealth=True))["result"]["faces"]) == 7


def test_activations_cost_what_the_table_says(gm, alice, doc):
    book(gm, rolls={"free_activations": 2, "activation_cost": 3})
    roll = alice.hold("test", dice=[1, 1], **active(doc, difficulty=1))["pending"]
    for trait in ("fortitude", "wrath"):
        alice.hold("activate", roll=roll, trait=trait, dice=[1, 1])
    assert "It costs 3 Animus" in alice.page("")
    assert "(3 white Animus)" in alice.hold("activate", roll=roll, trait="faith", dice=[6, 1])["text"]
    assert (gm.sheet(doc)["white_animus"], gm.sheet(doc)["black_animus"]) == (2, 2)


def test_with_no_free_activation_a_retry_must_afford_its_trait_as_well_as_its_dice(gm, alice, doc):
    book(gm, rolls={"free_activations": 0, "activation_cost": 4})
    alice.do("test", dice=[1, 1], **active(doc, difficulty=1))
    assert (
        alice.refusal("retry", actor=doc, white=2, trait="faith") == "409 trait: Léonie does not have that much Animus."
    )


def test_an_entry_from_before_the_cost_could_change_still_reads():
    assert as_text({"code": f"{SYSTEM}.one_point", "values": {"colour": "white Animus"}}) == "1 white Animus"


def test_a_helper_lends_and_rerolls_as_many_dice_as_the_table_says(gm, alice, bob, doc, friend):
    book(gm, rolls={"helper_dice": 2, "helper_rerolls": 3})
    roll = alice.hold("test", dice=[1, 1], **active(doc, difficulty=6, helpers=[friend]))["pending"]
    bob.hold("lend_die", roll=roll, talent="Sabre", dice=[2, 3])
    assert bob.hold("activate", roll=roll, trait="faith", dice=[6, 6, 6])["result"]["faces"] == [6, 6, 6, 3]


@pytest.mark.parametrize(
    ("kind", "chapters", "points"),
    [
        ("melee", {"combat": {"damage": 2, "defence": 3}, "weapons": {"melee": 2}}, 8 - 3 + 1 + 2),
        ("rifle", {"weapons": {"firearms": {"rifle": {"bonus": 5}}}}, 4 - 2 + 1 + 5),
        (
            "grenade",
            {"weapons": {"blast_defence": 0, "blasts": {"grenade": {"bands": {"impact": {"multiplier": 3}}}}}},
            18,
        ),
    ],
)
def test_a_blow_follows_the_tables_figures(gm, soldier, kind, chapters, points):
    book(gm, **chapters)
    gm.edit(soldier, endurance={"rating": 20})
    armed = gm.make("Armed", talents=[{"name": "Aim"}], weapons=[{"name": "It", "type": kind, "talent": "Aim"}])
    aim = {"actor": armed, "target": soldier, "weapon": "It", "target_stance": "defensive"}
    aim |= {"distance": 0} if kind == "grenade" else {}
    assert gm.do("attack", dice=[6, 6, 2, 5, 1], **aim)["result"]["damage"] == points


def test_a_gun_holds_jams_and_reloads_as_the_table_says(gm, alice, doc, soldier):
    book(
        gm,
        weapons={"firearms": {"pistol": {"capacity": 12, "jams_on": 3}}, "rounds_per_reload": 2, "repair_minutes": 30},
    )
    alice.edit(doc, weapons=[{"name": "Gun", "type": "pistol", "fired": 5}])
    assert "7 / 12" in alice.page(f"sheets/{doc}/")
    assert "spends 3 actions reloading." in alice.do("reload", actor=doc, weapon="Gun")["text"]
    assert gm.do("attack", actor=doc, target=soldier, weapon="Gun", target_stance="unaware", dice=[3, 6])["result"][
        "jammed"
    ]
    assert "spends 30 minutes" in alice.do("repair", actor=doc, weapon="Gun")["text"]


def test_a_manoeuvre_takes_the_tables_markers(gm, doc, soldier, declare):
    book(gm, combat={"markers": 5, "markers_per_use": 2})
    gm.edit(doc, favoured_talent="Sabre", manoeuvre={"name": "Lunge"})
    assert "spends 2 markers" in declare([doc], [soldier], manoeuvres=[doc])["text"]
    gm.do("orders", actor=doc, targets=[soldier], weapon="Sabre")
    assert gm.place(doc)["vitals"]["markers"] == 3


def test_a_fire_can_be_as_fierce_as_the_tables_fiercest(gm, soldier):
    assert gm.refusal("burn", target=soldier, size=5) == "422 size: The most allowed is 3."
    assert (
        reason(gm.send("PATCH", f"pieces/{soldier}/", {"data": {"burning": 5}}))
        == "422 data.burning: The most allowed is 3."
    )
    book(gm, hazards={"fire": {"blaze": 5}})
    assert "A blaze · 5" in gm.dialog("burn", target=soldier)
    gm.do("burn", target=soldier, size=5)
    assert sum(gm.left(soldier)) == 4


def test_a_fall_follows_the_tables_figures(gm, soldier):
    book(gm, hazards={"damage_per_metre": 2, "fall_success": 3, "fall_attribute": "active"})
    assert gm.do("fall", actor=soldier, metres=4, dice=[5, 1, 1])["result"]["damage"] == 5


def test_the_test_against_sleep_is_for_the_first_night_that_hurts(gm, soldier):
    book(gm, hazards={"privations": {"sleeplessness": {"grace": 1, "damage": 2}}})
    night = {"targets": [soldier], "want": "sleeplessness", "duration": 1}
    assert gm.do("deprive", **night)["dice"] == []
    gm.do("deprive", dice=[1, 1], **night)
    assert sum(gm.left(soldier)) == 7


def test_healing_follows_the_tables_figures(gm, alice, doc, soldier):
    book(gm, harm={"first_aid_points": 2, "rest_hours": 300})
    hurt(gm, soldier, active=3)
    gm.do("first_aid", actor=doc, target=soldier, dice=[6, 6, 6])
    gm.do("rest", targets=[soldier], hours=299)
    assert gm.left(soldier)[0] == 2
    gm.do("rest", targets=[soldier], hours=1)
    assert gm.left(soldier)[0] == 3


def test_a_demon_follows_the_tables_figures(gm, demon):
    book(gm, demons={"regeneration": 2, "immunities": {"thirst": False}})
    gm.do("turn_sky", night=True)
    gm.do("deprive", targets=[demon], want="thirst", duration=60)
    gm.do("pass_action")
    assert sum(gm.left(demon)) == 10 - 3 + 2


def test_a_new_sheet_starts_from_the_tables_figures_and_only_a_docteur_keeps_that_animus(gm):
    book(gm, traits={"new_attribute": 4}, magic={"starting_white": 8, "starting_black": 1})
    doctor, human = (gm.sheet(gm.add(f"{SYSTEM}.character", each, nature=each)) for each in ("doctor", "human"))
    assert (doctor["dice"]["mental"], doctor["white_animus"], doctor["black_animus"]) == (4, 8, 1)
    assert (human["white_animus"], human["black_animus"]) == (0, 0)


def test_the_table_lists_the_talents_for_care_and_one_that_leaves_it_stays_on_the_sheet(gm, doc, soldier):
    book(gm, traits={"care_talents": "Herboristerie\n- sabre"})
    hurt(gm, soldier, active=1)
    assert "Active 2 + Sabre 2" in gm.do("first_aid", actor=doc, target=soldier)["text"]
    assert [each["name"] for each in gm.sheet(doc)["talents"]] == ["Sabre", "Médecine"]


def test_the_reference_follows_the_tables_figures(gm):
    book(gm, combat={"markers": 4}, hazards={"privations": {"thirst": {"grace": 6}}}, harm={"dying_die": 10})
    reference = gm.page(f"reference/{SYSTEM}/")
    assert [text for text in ("has 4 markers", "After 6 h, 1 every 12 h", "1d10") if text not in reference] == []


@pytest.mark.parametrize("roll", ["test", "retry", "first_aid", "repair"])
def test_a_test_takes_modifiers_in_its_odds_and_its_throw_and_fires_triggers(gm, doc, soldier, roll):
    gm.edit(doc, weapons=[{"name": "Gun", "type": "pistol", "jammed": True}])
    hurt(gm, soldier, active=1, mental=1)
    gm.do("test", dice=[4, 4], **active(doc, difficulty=3))
    params, dice = {
        "test": (active(doc, difficulty=2), 3),
        "retry": ({"actor": doc, "difficulty": 2}, 3),
        "first_aid": ({"actor": doc, "target": soldier}, 4),
        "repair": ({"actor": doc, "weapon": "Gun"}, 3),
    }[roll]
    modifier(gm, roll, 1)
    trigger(gm, roll, "success", "Hurrah!", when=f"Total = {dice}")
    assert odds(gm, roll, "success", **params) == share_of(dice, lambda throw: successes(throw) >= 2)
    text = gm.do(roll, dice=[5] * dice, **params)["text"]
    assert ("+ Mud 1" in text, text.count("rule): Hurrah!")) == (True, 1)


@pytest.mark.parametrize(("amount", "dice"), [(-1000, 0), (1000, 20)])
def test_modifiers_keep_a_pool_within_its_limits(gm, alice, doc, amount, dice):
    modifier(gm, "test", amount)
    event = alice.do("test", **active(doc, difficulty=1))
    assert (len(event["result"]["faces"]), "limit of a pool" in event["text"]) == (dice, True)


def test_a_modifier_can_be_for_one_talent(gm, alice, doc):
    modifier(gm, "test", 2, trait="Sabre")
    tests = (alice.do("test", **active(doc, difficulty=1, talent=each)) for each in ("Sabre", "Médecine"))
    assert [len(each["result"]["faces"]) for each in tests] == [6, 3]


def test_a_trigger_waits_for_the_outcome_that_stands(gm, alice, doc):
    trigger(gm, "test", "failure", "Woe!")
    first = alice.hold("test", dice=[1, 1], **active(doc, difficulty=1))
    assert (
        "rule): Woe!"
        not in first["text"] + alice.do("activate", roll=first["pending"], trait="faith", dice=[6, 6])["text"]
    )
    second = alice.hold("test", dice=[1, 1], **active(doc, difficulty=1))
    assert "rule): Woe!" in alice.do("keep", roll=second["pending"])["text"]


def test_a_tick_is_kept_for_the_side_that_made_it_and_an_npcs_terms_stay_secret(gm, alice, doc, soldier):
    gm.edit(soldier, talents=[{"name": "Brawl"}])
    mud = modifier(gm, "opposed", 1, optional=True)
    modifier(gm, "opposed", -1, "Weary", who="npcs", when="Active = 3")
    trigger(gm, "opposed", "attempt", "Bested", who="npcs")
    sides = {"attempt": active(doc), "resistance": active(soldier), "difficulty": 1}
    wins = share_of(5, lambda throw: successes(throw[:3]) >= max(1, successes(throw[3:])))
    assert odds(gm, "opposed", "attempt", ticking=[mud], **sides) == wins
    roll = alice.hold("opposed", ticking=[mud], **sides)["pending"]
    text = gm.do("declare", roll=roll, dice=[6, 6, 6, 1, 1], **active(soldier))["text"]
    assert ("Active 2 + Mud 1 = 3" in text, "Active 3 − Weary 1 = 2" in text, "rule): Bested" in text) == (True,) * 3
    assert ("Weary 1" in log(alice), "Weary, for Soldier" in log(alice)) == (False, False)


def test_both_sides_of_an_attack_take_their_modifiers_and_fire_their_triggers(gm, doc, soldier):
    modifier(gm, "attack", 1)
    modifier(gm, "respond", -1)
    trigger(gm, "attack", "hit", "Touché")
    trigger(gm, "respond", "failure", "Ouch")
    aim = {"actor": doc, "target": soldier, "target_stance": "defensive"}
    assert odds(gm, "attack", "hit", **aim) == share_of(
        4, lambda throw: successes(throw[:3]) > 2 * successes(throw[3:])
    )
    event = gm.do("attack", dice=[6, 6, 5, 5], **aim)
    assert (event["result"]["damage"], "rule): Touché" in event["text"], "rule): Ouch" in event["text"]) == (
        3,
        True,
        True,
    )


def test_a_tick_in_the_orders_holds_until_the_dice_and_a_split_counts_it(gm, alice, doc, soldier, declare):
    aim, other = modifier(gm, "orders", 2, "Aim", optional=True), gm.make("Other")
    modifier(gm, "effort", -1)
    trigger(gm, "orders", "hit", "Touché")
    trigger(gm, "effort", "failure", "Ouch")
    declare([doc, soldier], [other])
    assert "Aim" in alice.dialog("orders", actor=doc)
    alice.hold("orders", actor=doc, targets=[soldier, other], split={soldier: 3, other: 1}, ticking=[aim])
    event = gm.do("orders", actor=soldier, deed="other", dice=[6, 6, 6, 4, 1, 1, 1, 1])
    assert hits(event) == {(doc, soldier): 6}
    assert ("rule): Touché" in event["text"], "rule): Ouch" in event["text"]) == (True, True)


def test_a_tick_holds_until_a_long_power_is_rolled(gm, alice, doc):
    alice.edit(doc, powers=[{"name": "Sight", "actions": 2, "attribute": "mental"}])
    trigger(gm, "cast", "success", "Seen")
    alice.do("cast", actor=doc, power="Sight", ticking=[modifier(gm, "cast", 1, optional=True)])
    text = alice.do("go_on_casting", actor=doc, dice=[5, 5])["text"]
    assert ("Mental 1 + Mud 1 = 2" in text, "rule): Seen" in text) == (True, True)


@pytest.mark.parametrize("roll", ["fall", "deprive"])
def test_a_hazard_takes_modifiers_and_fires_triggers(gm, soldier, roll):
    modifier(gm, roll, -1)
    trigger(gm, roll, "failure", "Ouch")
    params = (
        {"actor": soldier, "metres": 2}
        if roll == "fall"
        else {"targets": [soldier], "want": "sleeplessness", "duration": 1}
    )
    text = gm.do(roll, dice=[5], **params)["text"]
    assert ("Reactive 2 − Mud 1 = 1" in text, "rule): Ouch" in text) == (True, True)


def test_no_house_rule_gives_away_the_power_of_a_demon_in_human_form(gm, alice, doc, demon):
    gm.edit(demon, disguised=True, powers=[{"name": "Lull", "attribute": "social", "resisted_by": "mental"}])
    modifier(gm, "cast", 1, "Gloom")
    gm.add("table.trigger", "Echo", effects=[{"do": "say", "text": "It rolls."}])
    before = log(alice)
    assert "+ Gloom 1" in gm.do("cast", actor=demon, power="Lull", target=doc)["text"]
    seen = log(alice).replace(before, "")
    assert ("Fiend" in seen, "Gloom" in seen, seen.count("It rolls.")) == (False, False, 1)


def test_the_gallerys_rules_do_what_they_say(gm, alice, doc):
    for example in registry.games()[SYSTEM].examples.values():
        gm.add(f"table.{example.kind}", str(example.name), **example.data())
    alice.do("test", dice=[6, 6, 6], **active(doc, talent="Médecine", difficulty=1))
    assert gm.sheet(doc)["white_animus"] == 6
    gm.edit(doc, black_animus=7, powers=[{"name": "Sight", "attribute": "reactive"}])
    assert "Reactive 3 − A darkened soul 1 = 2" in alice.do("cast", actor=doc, power="Sight")["text"]


def test_a_roll_that_is_thrown_later_has_its_boxes_in_the_dialog_that_declares_it(gm, alice, doc):
    modifier(gm, "respond", 1, "Cover", optional=True)
    modifier(gm, "effort", 1, "Rigging", optional=True)
    dialogs = [alice.dialog(action, actor=doc) for action in ("brace", "orders")]
    assert [("Cover" in each, "Rigging" in each) for each in dialogs] == [(True, False), (False, True)]


def test_a_modifier_of_attacks_in_a_round_is_tried_on_a_single_attack(gm, doc, soldier):
    typed = {"rule.amount": "2", "rule.actions": "skull_and_bones.orders"}
    body = {"shown": list(typed), **{f"p.{name}": value for name, value in typed.items()}}
    trial = gm.pages().post(f"/c/{gm.campaign}/own-rules/modifier/?preview", body).context["trial"]
    [(before, after)] = [row[1:] for row in trial["rows"] if row[0] == "hit"]
    assert float(after) > float(before)
