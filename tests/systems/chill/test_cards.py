from tests.log_cards import cards, rounds


def test_a_boosted_test_shows_its_last_degree_and_keeps_the_sums_under_details(alice, envoy, pool):
    roll = alice.act("chill.test", actor=envoy, trait="agility", dice=[74], keep=False)["pending"]
    alice.act("chill.boost", roll=roll)
    card = cards(alice)[0]
    assert card.lines == ["Nadia tests Agility.", "Nadia adds 10 to the target number.", "74 Minor success"]
    assert "mixed" in card.styles
    assert {"Target number: Agility 70.", "A light token turns dark."} <= set(card.details)


def test_a_hit_takes_the_tone_of_its_injury_and_a_miss_has_none(gm, bob, envoy, thug):
    for face in (90, 20):
        gm.act("chill.attack", actor=thug, target=envoy, trait="agility", injury="minor", dice=[face])
    hit, miss, *_earlier = cards(bob)
    assert miss.lines == ["Thug attacks Nadia.", "90 Failure", "The attack misses."]
    assert hit.lines[:3] == ["Thug attacks Nadia.", "20 Major success", "Nadia takes a serious injury."]
    assert ("bad" in hit.styles, "bad" in miss.styles) == (True, False)
    assert cards(bob, "fr")[0].lines[2] == "Nadia subit une blessure grave."


def test_a_rescue_takes_the_place_of_the_death_on_its_card(gm, alice, envoy, thug, pool):
    gm.act("chill.attack", actor=thug, target=envoy, trait="agility", injury="lethal", dice=[40], keep=False)
    assert "awful" in cards(alice)[0].styles
    alice.act("chill.rescue", roll=alice.offers()[0]["roll"])
    lines = cards(alice)[0].lines
    assert "Every light token turns dark, and Nadia is still alive." in lines
    assert "will die" not in " ".join(lines)


def test_a_hit_that_bleeds_keeps_its_figures_under_details(gm, alice, envoy):
    gm.act("chill.injure", target=envoy, injury="major")
    card = cards(alice)[0]
    assert card.lines == ["Nadia takes a major injury.", "The wound bleeds."]
    assert "Stamina drops by 30, to 30." in card.details


def test_a_trauma_that_is_bought_down_shows_only_what_lands(alice, envoy, pool):
    terms = {"actor": envoy, "kind": "horror", "trauma": "minor"}
    roll = alice.act("chill.resolve", **terms, dice=[90], keep=False)["pending"]
    alice.act("chill.buy_down", roll=roll)
    card = cards(alice)[0]
    assert "Nadia grits their teeth: Minor trauma → Shaken." in card.details
    assert card.lines[:3] == [
        "Nadia tests their resolve against horror. At stake: Minor trauma.",
        "90 Failure",
        "Nadia is shaken.",
    ]


def test_a_round_tells_of_a_rescue(gm, alice, bob, envoy, thug, pool):
    gm.act("chill.start_fight", fighters=[envoy, thug])
    gm.act("chill.attack", actor=thug, target=envoy, trait="agility", injury="lethal", dice=[40], keep=False)
    alice.act("chill.rescue", roll=alice.offers()[0]["roll"])
    gm.act("chill.end_fight")
    assert rounds(bob)[0][1:3] == [
        "Thug → Nadia Lethal injury",
        "Every light token turns dark, and Nadia is still alive.",
    ]
