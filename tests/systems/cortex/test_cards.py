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


def test_a_hit_shows_its_harm_and_the_state_that_it_leaves(gm, shoot, raider):
    gm.edit(raider, wounds=8)
    shoot(dice=[3, 4])
    assert cards(gm)[0].lines == [
        "Odile attacks Raider.",
        "3 4 = 7",
        "Hit, for 2 stun and 5 wounds against Raider (difficulty 3).",
        "Raider takes 2 stun and 5 wounds.",
        "Raider is seriously wounded.",
    ]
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
