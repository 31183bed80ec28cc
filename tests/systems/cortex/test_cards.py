"""What the log shows of a roll, with nothing unfolded."""

from tests.log_cards import cards, rounds


def test_a_test_names_its_traits_and_a_boost_joins_its_card(alice, bob, captain):
    roll = alice.act("cortex.test", actor=captain, attribute="agility", skill="Guns", dice=[2, 4], keep=False)
    assert cards(bob)[0].lines == ["Odile · Agility, Guns", "2 4 = 6", "So far: Failure against 7."]
    alice.act("cortex.boost", roll=roll["pending"], points=1)
    card = cards(bob)[0]
    assert card.lines == ["Odile · Agility, Guns", "2 4 = 6", "Odile adds 1 plot point, for 7.", "Success against 7."]
    assert ("good" in card.styles, "Pool: Agility d8, Guns d6." in card.details) == (True, True)


def test_a_foes_traits_stay_off_its_card(alice, play, raider):
    play("test", actor=raider, attribute="agility", skill="Athletics", dice=[2, 3])
    assert cards(alice)[0].lines == ["Raider makes a test.", "2 3 = 5", "Failure against 7."]
    assert "athletics" not in str(alice.events()).lower()


def test_a_hit_shows_its_harm_and_the_state_that_it_leaves(gm, bob, shoot, raider):
    gm.edit(raider, wounds=8)
    shoot(dice=[3, 4])
    assert cards(gm)[0].lines == [
        "Odile attacks Raider.",
        "3 4 = 7",
        "Raider takes 2 stun and 5 wounds.",
        "Raider is seriously wounded.",
    ]
    hit = "Hit, for 2 stun and 5 wounds against Raider (difficulty 3)."
    assert (f"Odile: {hit}" in cards(gm)[0].details, cards(bob)[0].lines[2]) == (True, hit)
    assert cards(gm, "fr")[0].lines[-1] == "Raider a une blessure sérieuse."


def test_each_shot_of_a_burst_stays_on_the_card(gm, alice, captain, raider):
    burst = {"actor": captain, "targets": [raider], "weapon": "Carbine"}
    alice.act("cortex.spread_burst", **burst, dice=[3, 1, 2, 2, 4, 1], keep=False)
    while offers := alice.offers():
        alice.act("cortex.keep", roll=offers[0]["roll"])
    assert sum(line.startswith("Hit") for line in cards(alice)[0].lines) == 3


def test_a_round_tells_each_reader_as_much_of_the_damage_as_its_cards_did(gm, bob, captain, shoot, raider):
    gm.edit(raider, armour=2)
    gm.act("cortex.start_fight", fighters=[captain, raider], dice=[8, 6, 1, 1])
    shoot(dice=[3, 4])
    shoot(dice=[1, 1])
    gm.act("cortex.end_fight")
    assert rounds(gm) == [["Round 1 in brief", "Odile → Raider 2 stun and 3 wounds", "1 attack does no harm."]]
    assert rounds(bob) == [["Round 1 in brief", "Odile → Raider 2 stun and 5 wounds", "1 attack does no harm."]]


def test_a_burst_tells_each_shot_once_and_the_last_state_alone(gm, play, captain, raider):
    gm.edit(raider, wounds=9, unconscious=True)
    play("spread_burst", actor=captain, targets=[raider], weapon="Carbine", dice=[3, 2, 1, 1, 7, 2])
    assert [line for line in cards(gm)[0].lines if "=" not in line] == [
        "Odile fires a loose burst.",
        "Raider takes 1 stun and 5 wounds.",
        "Miss, as it takes 3 to hit Raider.",
        "Raider takes 3 stun and 7 wounds.",
        "Raider is dying.",
    ]


def test_a_second_condition_replaces_the_first(gm, play, captain, raider):
    gm.edit(raider, wounds=9)
    play("spread_burst", actor=captain, targets=[raider], weapon="Carbine", dice=[3, 1, 1, 1, 7, 2, 1, 1])
    card = cards(gm)[0]
    assert [line for line in card.lines if line.startswith("Raider is")] == ["Raider is dying."]
    assert "Raider is seriously wounded." in card.details


def test_a_round_counts_the_shots_of_a_burst_that_miss(gm, bob, play, captain, raider, fight):
    play("spread_burst", actor=captain, targets=[raider], weapon="Carbine", dice=[1] * 6)
    fight()
    assert rounds(gm) == rounds(bob) == [["Round 1 in brief", "3 attacks do no harm."]]


def test_a_round_tells_that_someone_out_cold_is_dying_and_that_they_are_saved(
    gm, bob, play, doctor, raider, shoot, fight
):
    gm.edit(raider, wounds=18)
    shoot(dice=[3, 4, 1, 1])
    play("stop_bleeding", actor=doctor, target=raider, dice=[6, 6])
    fight()
    assert rounds(bob)[0][2:] == [
        "Raider is dying.",
        "Raider passes out.",
        "The bleeding stops: Raider is no longer dying.",
    ]


def test_a_hit_that_does_no_damage_is_no_blow_in_its_round(gm, captain, raider):
    gm.act("cortex.start_fight", fighters=[captain, raider], dice=[8, 6, 1, 1])
    hit = gm.act("cortex.attack", actor=captain, target=raider, dice=[2, 1])["result"]
    gm.act("cortex.end_fight")
    assert (hit["hit"], hit["stun"], rounds(gm)) == (True, 0, [["Round 1 in brief", "1 attack does no harm."]])
