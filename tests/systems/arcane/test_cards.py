from tests.log_cards import cards, rounds


def test_a_reroll_replaces_the_die_and_the_margin_is_under_details(gm, alice, scout):
    gm.edit(scout, dream_points=1)
    roll = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80], keep=False)["pending"]
    alice.act("arcane.reroll", roll=roll, dice=[20])
    card = cards(alice)[0]
    assert card.lines == ["Nadia tests Agility.", "Nadia spends a Dream point.", "20 Success"]
    assert "good" in card.styles
    assert "Threshold: Agility 60. Margin: 40." in card.details


def test_a_blow_that_is_rescued_no_longer_shows_as_landing(gm, bob, scout, monk, guard):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[20, 80])
    card = cards(bob)[0]
    assert card.lines == [
        "Guard attacks Nadia.",
        "Guard 20 Success",
        "Nadia 80 Failure",
        "The blow lands",
    ]
    assert "awful" in card.styles
    gm.act("arcane.rescue", actor=monk, event=blow["seq"], dice=[90])
    card = cards(bob)[0]
    assert card.lines[-2:] == ["Nadia is rescued.", "The blow is stopped"]
    assert ("The blow lands" in card.lines, "good" in card.styles) == (False, True)


def test_a_starter_skill_is_in_each_readers_language(gm, alice, scout):
    gm.edit(scout, skills=[{"name": "Weapon", "speciality": "pike", "characteristic": "dexterity", "bonus": 10}])
    alice.act("arcane.test", actor=scout, skill="Weapon (pike)", dice=[20])
    card = cards(alice, "fr")[0]
    assert card.lines[0] == "Nadia fait un test en Arme (pike)."
    assert "Arme (pike) 10" in " ".join(card.details)
    assert "Arme (pike)" in alice.page(f"sheets/{scout}/", "fr").partition('id="skills"')[2].partition("</ul>")[0]


def test_the_last_step_of_making_adds_one_row_at_a_time(gm, alice, scout):
    alice.act("table.open_step", actor=scout, step=4)
    page = alice.page(f"sheets/{scout}/")
    assert ("+ Another skill<" in page, "+ Reputation<" in page, "+ Skills<" in page) == (True, True, False)


def test_a_round_counts_a_wound_a_blow_that_landed_and_one_that_was_foiled(gm, bob, scout, monk, guard):
    gm.act("arcane.start_fight", fighters=[scout, monk, guard])
    gm.act("arcane.suspend")
    gm.act("arcane.wound", target=scout, event=gm.act("arcane.attack", actor=guard, target=scout, dice=[20, 80])["seq"])
    gm.act("arcane.attack", actor=scout, target=guard, dice=[20, 80])
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[20, 80])
    gm.act("arcane.rescue", actor=monk, event=blow["seq"], dice=[90])
    gm.act("arcane.end_fight")
    assert rounds(bob) == [
        [
            "The first round in brief",
            "Guard → Nadia Light wound",
            "Nadia → Guard The blow lands",
            "1 attack does no harm.",
        ]
    ]


def test_a_heavy_wound_keeps_its_blows_card_to_five_lines(gm, alice, scout, guard):
    blow = gm.act("arcane.attack", actor=guard, target=scout, dice=[20, 80])
    gm.act("arcane.wound", target=scout, event=blow["seq"], severity="heavy", lowers=["agility"])
    card = cards(alice)[0]
    assert card.lines[2:] == ["Nadia 80 Failure", "The blow lands", "Nadia takes a heavy wound."]
    assert {"Guard lands a blow on Nadia.", "Agility drops by 10 until the wound heals."} <= set(card.details)


def test_a_player_sees_that_their_rescue_is_refused(gm, alice, bob, scout, monk):
    failure = alice.act("arcane.test", actor=scout, characteristic="agility", dice=[80])
    offer = bob.act("arcane.offer_rescue", actor=monk, event=failure["seq"])["pending"]
    gm.act("arcane.keep", roll=offer)
    assert cards(bob)[0].lines[-1] == "There will be no rescue from Odo."


def test_a_deed_is_told_as_a_sentence(alice, scout):
    alice.act("arcane.act", actor=scout, deed="sidestep")
    assert [cards(alice, each)[0].lines for each in ("en", "fr")] == [
        ["Nadia steps aside."],
        ["Nadia fait un pas de côté."],
    ]


def test_two_successes_say_what_decided_between_them(gm, bob, scout, guard):
    gm.act("arcane.attack", actor=guard, target=scout, dice=[10, 25])
    assert cards(bob)[0].lines[-2] == "Both rolls succeed, so the margins decide."
    gm.act("arcane.attack", actor=guard, target=scout, dice=[2, 10])
    assert cards(bob)[0].lines[-2:] == ["A critical success beats a plain one.", "The blow lands"]


def test_the_margins_no_longer_decide_once_a_reroll_has_failed(gm, alice, scout, guard):
    gm.edit(scout, dream_points=1)
    roll = gm.act("arcane.attack", actor=guard, target=scout, dice=[6], keep=False)["pending"]
    alice.act("arcane.resist", roll=roll, defence="dodge", dice=[59], keep=False)
    assert "Both rolls succeed, so the margins decide." in cards(alice)[0].lines
    alice.act("arcane.reroll", roll=roll, dice=[80])
    assert cards(alice)[0].lines[-2:] == ["Nadia 80 Failure", "The blow lands"]
    assert "Both rolls succeed, so the margins decide." not in cards(alice)[0].lines


def test_a_blow_no_longer_lands_while_an_npcs_reroll_holds_it_off(gm, alice, scout, guard):
    gm.edit(scout, dream_points=1)
    gm.edit(guard, dream_points=1)
    blow = gm.act("arcane.attack", actor=scout, target=guard, dice=[10, 80])
    gm.act("arcane.reroll_resistance", actor=guard, event=blow["seq"], dice=[2], keep=False)
    lines = cards(alice)[0].lines
    assert (lines[-1], "The blow lands" in lines) == ("As it stands: The blow is stopped.", False)
