"""The day's rule, on plain values."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.bombardment import batter, shot_check
from systems.siege.rules.sieges.days import play_day
from systems.siege.rules.sieges.foraging import forage_check, gather
from systems.siege.rules.sieges.forecast import SilentReferee, play_out
from systems.siege.rules.sieges.hunger import set_ration
from systems.siege.rules.sieges.morale import win_sortie
from systems.siege.rules.sieges.state import (
    CampState,
    Ending,
    Forage,
    Shot,
    Side,
    SiegeState,
    Target,
    UnitState,
    ZoneState,
)


def troops(count, hit_points=10):
    return [UnitState(str(number), hit_points) for number in range(count)]


def siege(besiegers=(), defenders=(), options=None, **rest):
    """One unit a side, at a tower."""
    outside = {"units": troops(1), "supplies": 1000, "morale": 9, **dict(besiegers)}
    inside = {"units": troops(1), "supplies": 1000, "morale": 9, "civilians": 5, **dict(defenders)}
    camps = (
        CampState(Side.BESIEGERS, appetite=5, shortage_days=7, **outside),
        CampState(Side.DEFENDERS, appetite=5, shortage_days=14, **inside),
    )
    return SiegeState(options or Options(), *camps, walls=10, town=10, **rest)


def dice(*faces):
    left = iter(faces)
    return SilentReferee(lambda sides: next(left))


def play(state, *faces, days=1):
    """Fails unless the days use exactly these dice."""
    left = list(faces)
    for _day in range(days):
        play_day(state, SilentReferee(lambda sides: left.pop(0)))
    assert not left
    return state


def test_each_unit_eats_five_a_day_and_fractions_are_not_rounded():
    state = play(siege({"units": troops(3), "ration": 75}))
    assert (state.besiegers.supplies, state.defenders.supplies) == (988.75, 990)


def test_morale_is_rolled_from_a_week_of_food_outside_and_two_inside_besiegers_first():
    play(siege({"supplies": 36}, {"supplies": 141}))
    state = play(siege({"supplies": 35}, {"supplies": 140}), 1, 5)
    assert (state.besiegers.morale, state.defenders.morale) == (7, 8)


@pytest.mark.parametrize(("face", "morale"), [(1, 5), (2, 6), (5, 6), (6, 7), (19, 7), (20, 8)])
def test_a_morale_roll_moves_morale_by_the_table(face, morale):
    assert play(siege({"supplies": 35, "morale": 7}), face).besiegers.morale == morale


def test_a_fall_gives_disadvantage_on_the_next_day_alone():
    assert play(siege({"supplies": 35}), 3, 20, 11, 20, days=3).besiegers.morale == 9


def test_a_triumph_lifts_besiegers_to_ten_but_only_a_sortie_does_defenders():
    state = play(siege({"supplies": 35}, {"supplies": 140}), 20, 20)
    assert (state.besiegers.morale, state.defenders.morale) == (10, 9)
    win_sortie(state)
    win_sortie(state)
    assert play(state, 20, 20).defenders.morale == 10


def test_each_level_of_ration_cut_costs_defenders_one_morale_for_good():
    state = siege()
    for camp in (state.besiegers, state.defenders):
        set_ration(state.options, camp, 50)
        set_ration(state.options, camp, 100)
    assert (state.besiegers.morale, state.defenders.morale, state.defenders.shaken) == (9, 7, True)


@pytest.mark.parametrize(("ration", "damage"), [(100, 0), (75, 1), (50, 2), (25, 3)])
def test_rationing_deals_its_damage_on_the_fourteenth_day(ration, damage):
    state = play(siege(defenders={"ration": ration}), days=13)
    assert state.defenders.losses == 0
    assert play(state).defenders.losses == damage


def test_a_day_without_food_counts_four_and_the_remainder_carries_over():
    state = play(siege({"supplies": 0}, day=10), *[11] * 4, days=4)
    assert (state.besiegers.losses, state.besiegers.hardship) == (1, 2)


@pytest.mark.parametrize(("morale", "damage"), [(6, 0), (5, 1), (4, 1), (3, 2), (1, 3)])
def test_besiegers_desert_from_morale_five(morale, damage):
    assert play(siege({"morale": morale}), days=14).besiegers.losses == damage


@pytest.mark.parametrize(("stacks", "damage"), [(True, 3), (False, 2)])
def test_desertion_adds_to_rationing_unless_the_house_rule_is_off(stacks, damage):
    state = siege({"morale": 3, "ration": 75}, options=Options(desertion_stacks=stacks))
    assert play(state, days=14).besiegers.losses == damage


def test_the_siege_ends_when_no_besieger_is_left():
    assert play(siege({"units": troops(2, 2), "ration": 50}), days=14).ending is Ending.MELTED


def test_at_morale_two_the_fortress_falls_in_a_d6_of_dawns():
    state = play(siege(defenders={"morale": 2}), 3, days=3)
    assert state.ending is None
    assert play(state).ending is Ending.FALLEN


def test_morale_above_two_calls_off_the_riot():
    state = play(siege(defenders={"morale": 2}), 1)
    win_sortie(state)
    assert (play(state).ending, state.riot_in) == (None, None)


def test_at_morale_one_the_fortress_falls_at_dawn_and_nothing_else_happens():
    state = play(siege({"supplies": 5}, {"morale": 1}))
    assert (state.ending, state.besiegers.supplies) == (Ending.FALLEN, 5)


@pytest.mark.parametrize(
    ("units", "level", "adjacent", "modifier"),
    [(3, 1, False, 0), (5, 1, False, 0), (6, 1, False, -1), (6, 2, False, -3), (10, 3, False, -6), (11, 1, True, -5)],
)
def test_foraging_is_hindered_by_the_zone_the_distance_and_the_armys_size(units, level, adjacent, modifier):
    state = siege({"units": troops(units)})
    assert forage_check(state, Forage("0", ZoneState("", level, 0), adjacent)).modifier == modifier


@pytest.mark.parametrize(("face", "supplies"), [(20, 40), (11, 20), (6, 10), (5, 0)])
def test_a_forage_yields_days_of_full_rations(face, supplies):
    state = siege({"units": troops(2), "ration": 50})
    assert gather(state, Forage("0", ZoneState("", 1, 0)), dice(face))[1] == supplies


def test_three_forages_wear_a_fresh_zone_and_five_more_ravage_it():
    zone, levels = ZoneState("", 1, 0), []
    for _roll in range(9):
        gather(siege(), Forage("0", zone), dice(2))
        levels.append(zone.level)
    assert levels == [1, 1, 2, 2, 2, 2, 2, 3, 3]


@pytest.mark.parametrize(("face", "walls"), [(5, 10), (6, 7), (11, 7), (20, 4)])
def test_a_shot_deals_its_damage_doubled_on_a_triumph(face, walls):
    state = siege()
    batter(state, Shot("0", Target.GATE, 3), dice(face))
    assert (state.walls, state.town) == (walls, 10)


def test_a_sap_helps_engines_against_the_walls_until_the_breach():
    state, engine = siege(sapped=True), Shot("0", Target.WALLS, 10, engine=Ability.CATAPULT)
    shots = engine, engine._replace(engine=None), engine._replace(target=Target.TOWN)
    assert [shot_check(state, shot).modifier for shot in shots] == [2, 0, 0]
    batter(state, engine, dice(4))
    assert (state.walls, state.sapped) == (0, False)


def test_standing_orders_repeat_each_day_unless_done_by_hand_or_pointless():
    state = siege(forage=Forage("0", ZoneState("", 1, 0)), shot=Shot("0", Target.WALLS, 5), foraged=True)
    play(state, 11, 11, 11, 11, days=3)
    assert (state.walls, state.forage.zone.forages) == (0, 2)


def test_a_forecast_comes_within_its_margin_of_the_exact_chance():
    start, chance = siege(shot=Shot("0", Target.WALLS, 10)), Random(1)
    series = play_out(lambda sides: chance.randint(1, sides), start, 2, 1068)
    assert series["breached"] == pytest.approx([0, 3 / 4, 15 / 16], abs=0.03)
    assert (series["fallen"], start.day, start.walls) == ([0, 0, 0], 0, 10)


camps = st.fixed_dictionaries(
    {
        "units": st.builds(troops, st.integers(1, 12), st.integers(1, 15)),
        "supplies": st.integers(0, 900),
        "morale": st.integers(1, 9),
        "modifier": st.integers(-5, 5),
    }
)


@settings(max_examples=80, deadline=None)
@given(camps, camps, st.integers())
def test_a_random_siege_never_breaks_a_bound(besiegers, defenders, seed):
    chance, zone = Random(seed), ZoneState("", 1, 0)
    state = siege(besiegers, defenders, forage=Forage("0", zone), shot=Shot("0", chance.choice(list(Target)), 2))
    while not state.ending and state.day < 120:
        if chance.random() < 0.1:
            set_ration(state.options, state.camp(chance.choice(list(Side))), chance.choice([100, 75, 50, 25]))
        play_day(state, SilentReferee(lambda sides: chance.randint(1, sides)))
        assert 1 <= state.besiegers.morale <= 10
        assert 1 <= state.defenders.morale <= 9
        assert min(state.walls, state.town, state.besiegers.supplies, state.defenders.supplies) >= 0
        assert 1 <= zone.level <= 3
        assert state.riot_in is None or (0 <= state.riot_in <= 6 and state.defenders.morale <= 2)
        for camp in (state.besiegers, state.defenders):
            assert 0 <= camp.hardship < 8 * 14
            assert all(unit.hit_points > camp.losses for unit in camp.units)


def test_a_siege_whose_last_besieger_was_lost_elsewhere_ends(gm, besiege, pikes):
    siege = besiege()
    gm.edit(pikes, damage=99)
    assert gm.act("siege.advance", siege=siege)["result"]["days"] == 0
    assert gm.sheet(siege)["ending"] == "melted"
