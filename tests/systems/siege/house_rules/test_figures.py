"""The book's figures, as a table changes them."""

import pytest

from campaigns.log.wording import as_text
from systems.siege.system import resolver
from tests.systems.siege.house_rules.writing import book, in_twentieths, page, query
from tests.systems.siege.reading import dialog, table_page


def test_the_roll_its_odds_and_the_reference_follow_the_tables_thresholds(gm, alice):
    book(gm, rolls={"scale": {"catastrophe_up_to": 0, "success_from": 13, "triumph_from": 19}})
    assert in_twentieths(alice.odds("siege.roll")) == {"triumph": 2, "success": 6, "partial": 7, "failure": 5}
    assert alice.act("siege.roll", dice=[18], modifier=5)["result"]["outcome"] == "success"
    assert "13–18" in page(alice, "reference/siege/")


@pytest.mark.parametrize(
    ("figures", "why"),
    [
        ({"rolls": {"scale": {"partial_from": 12}}}, "must rise"),
        ({"days": {"morale_ceilings": {"defenders": 8}}}, "above its highest"),
        ({"days": {"fall_morale": 3}}, "higher morale"),
        ({"armies": {"experiences": {"green": {"hit_points": 0}}}}, "greater than or equal to 1"),
    ],
)
def test_figures_that_do_not_fit_are_refused(figures, why):
    with pytest.raises(ValueError, match=why):
        resolver.options.model_validate({"book": figures})


def test_a_unit_is_worth_and_costs_what_the_table_says(gm, alice, captain, army, unit):
    heavy = unit(tags=["heavy"])
    book(gm, armies={"band_cost": 1, "unit_cost": 2, "tags": {"heavy": {"cost": 4, "attack": 3, "hit_points": 5}}})
    assert [gm.sheet(heavy)[key] for key in ("attack", "hit_points", "cost")] == [7, 15, 11]
    assert alice.act("siege.raise_band", actor=captain, army=army, name="Levy")["result"]["cost"] == 1
    assert "It costs 1 adventure points" in dialog(alice, "raise_band", actor=captain, army=army)


def test_a_lower_limit_on_tags_spares_older_units(gm, unit):
    old = unit(experience="trained", tags=["heavy", "light"])
    book(gm, armies={"tag_limits": {"green": 2, "trained": 1}})
    gm.edit(old, damage=1)
    assert gm.sheet(old)["tags"] == ["heavy", "light"]
    assert "the limit is 1" in gm.refusal("siege.add_tag", unit=old, tag="ranged")
    assert gm.sheet(unit(experience="green", tags=["heavy", "light"]))["attack"] == 3


def test_a_promotion_takes_the_tables_ranks(gm, unit):
    book(gm, armies={"promotions": {"veteran": 4}})
    trained = unit(experience="trained", ranks=2)
    assert [gm.act("siege.promote", unit=trained)["result"]["experience"] for _rank in "12"] == ["trained", "veteran"]
    assert "The most allowed is 4" in gm.refusal("table.edit", piece=trained, data={"ranks": 5})


def test_a_new_hero_starts_with_the_tables_figures(gm):
    book(gm, heroes={"hit_points": 14, "dragon_attack": 6})
    hero = gm.sheet(gm.add("siege.hero", "Aude"))
    assert (hero["hit_points"], hero["max_hit_points"], hero["dragon"]["attack"]) == (14, 14, 6)


def test_a_siege_begins_and_eats_by_the_tables_figures(gm, pikes):
    fortresses = {"walls": 25, "starting_days": 50, "kinds": {"tower": {"appetite": 8}}}
    book(gm, fortresses=fortresses, days={"appetite": 3, "besiegers_days": 20, "starting_morale": {"defenders": 6}})
    siege = gm.act("siege.begin_siege", name="Keep", fortress="tower", allies=[pikes])["result"]["piece"]
    gm.act("siege.next_day", siege=siege)
    sheet = gm.sheet(siege)
    assert (sheet["walls"], sheet["town"], sheet["capacity"], sheet["defenders"]["morale"]) == (25, 10, 480, 6)
    assert (sheet["besiegers"]["supplies"], sheet["defenders"]["supplies"]) == (57, 392)


def test_defenders_begin_no_higher_than_their_ceiling(gm, pikes):
    params = {"name": "Keep", "allies": [pikes], "defenders_morale": 10}
    assert gm.refusal("siege.begin_siege", **params) == "422 defenders_morale: The most allowed is 9."
    book(gm, days={"morale_ceilings": {"defenders": 10}})
    assert gm.sheet(gm.act("siege.begin_siege", **params)["result"]["piece"])["defenders"]["morale"] == 10


def test_morale_and_the_riot_follow_the_table_in_play_and_in_the_forecast(gm, besiege):
    shifts = dict.fromkeys(("triumph", "success", "partial", "failure", "catastrophe"), -4)
    book(gm, days={"shortage_days": {"defenders": 99}, "morale_shifts": shifts, "riot_morale": 5, "riot_die": 12})
    siege = besiege()
    assert query(gm, "forecast", siege=siege, days=3)["standing"]["fallen"][-1] == 1
    gm.act("siege.next_day", siege=siege, dice=[15, 12])
    assert (gm.sheet(siege)["defenders"]["morale"], gm.sheet(siege)["riot_in"]) == (5, 12)


def test_a_forage_and_its_dialog_follow_the_tables_penalties(gm, alice, besiege, pikes):
    book(gm, besieging={"adjacent": 6, "zone_penalties": {"untouched": 1}, "forages_borne": {"untouched": 1}})
    siege, zone = besiege(), gm.add("siege.zone", "Vale")
    assert "further away (−6)" in dialog(alice, "forage", siege=siege)
    done = alice.act("siege.forage", siege=siege, unit=pikes, zone=zone, adjacent=True, dice=[12])
    assert (done["result"]["modifier"], done["result"]["outcome"], gm.sheet(zone)["level"]) == (-7, "failure", 2)


def test_a_sap_says_the_tables_bonus_and_an_older_entry_the_books(gm, besiege, pikes):
    book(gm, abilities={"sap": 5})
    gm.edit(pikes, abilities=["sap"])
    assert "engines now roll at +5" in gm.act("siege.sap", siege=besiege(), unit=pikes)["text"]
    assert "engines now roll at +2" in as_text({"code": "siege.saps", "values": {"name": "Pikes"}})


def test_an_attack_and_the_board_follow_the_tables_damage(gm, fight):
    book(gm, abilities={"damage": {"charge": 0}}, rolls={"damage": {"triumph": 1, "partial": 0}})
    battle = fight({"a1": {"abilities": ["charge"]}}, {"a2": {}})
    assert {each["percent"] for each in query(gm, "legal_moves", unit=battle["a1"])["openings"]} == {50}
    assert battle.hit("a1", "a2", 20, ability="charge") == 4
    assert "attack for +0 damage" in page(gm, f"sheets/{battle['a1']}/")


def test_a_shield_wall_holds_as_high_and_as_long_as_the_table_says(gm, alice, fight):
    book(gm, abilities={"shield_wall": 14}, battles={"spans": {"shielded": "battle"}})
    battle = fight({"a1": {"abilities": ["shield_wall"]}}, {"a2": {}})
    assert "fail on 2 to 14" in gm.act("siege.use_ability", actor=battle["a1"], ability="shield_wall")["text"]
    battle.end_turn(3)
    odds = gm.odds("siege.attack", actor=battle["a2"], target=battle["a1"])
    assert in_twentieths(odds) == {"triumph": 1, "success": 5, "failure": 13, "catastrophe": 1}
    assert "fail on 2 to 14</b> (for the rest of the battle)" in table_page(alice)
    assert "2 to 10" not in table_page(alice)


def test_a_turn_has_the_tables_deeds_and_a_blow_its_reach(gm, fight):
    book(gm, battles={"deeds": 2, "melee_reach": 2})
    battle = fight({"a1": {}}, {"a3": {}})
    battle.end_turn()
    assert [battle.hit("a3", "a1", 11) for _deed in "12"] == [4, 4]
    assert "already done its deed" in battle.refusal("attack", "a3", target=battle["a1"])


def test_a_battle_opens_on_the_tables_field(gm, pikes, unit):
    book(gm, battles={"minor_side": 6, "minor_quota": 2})
    battle = gm.sheet(gm.act("siege.start_battle", name="Ford", allies=[pikes], foes=[unit()])["result"]["piece"])
    assert (battle["width"], battle["height"], battle["quota"]) == (6, 6, 2)


def test_each_unit_rides_to_the_rescue_once_however_many_may(gm, fight):
    book(gm, abilities={"rescues": 2})
    riders = {"speciality": "cavalry", "abilities": ["to_the_rescue"]}
    battle = fight({"c3": {}, "a1": riders, "a2": riders}, {"c4": {}})
    assert battle.hit("a1", "c4", ability="to_the_rescue") == 4
    assert "already ridden" in battle.refusal("attack", "a1", target=battle["c4"], ability="to_the_rescue")
    assert battle.hit("a2", "c4", ability="to_the_rescue") == 4


def test_a_unit_looks_badly_worn_from_the_tables_threshold(gm, alice, unit):
    book(gm, armies={"battered": 100})
    assert alice.sheet(unit("Pikes", experience="veteran", allied=False, damage=1))["condition"] == "mauled"
