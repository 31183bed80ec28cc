from tests.log_cards import cards
from tests.systems.skull_and_bones.shorthands import active, hurt


def test_a_failed_test_says_who_fails_in_each_language(alice, doc):
    alice.do("test", **active(doc), difficulty=2, dice=[5, 1])
    card = cards(alice)[0]
    assert card.lines == [
        "Léonie tests Active, and needs 2 successes.",
        "Léonie: 5 1 → 1 success",
        "Léonie fails.",
    ]
    assert "bad" in card.styles
    assert cards(alice, "fr")[0].lines[-1] == "Léonie échoue."


def test_a_reroll_replaces_the_dice_on_the_same_card(alice, doc):
    roll = alice.hold("test", **active(doc), difficulty=2, dice=[5, 1])["pending"]
    alice.do("activate", roll=roll, trait="fortitude", dice=[5])
    card = cards(alice)[0]
    assert card.lines[1:] == ["Léonie: 5 5 → 2 successes", "Léonie succeeds."]
    assert "Léonie activates Fortitude 2 (free)." in card.details


def test_one_attack_shows_both_throws_and_its_damage(gm, bob, soldier):
    victim = gm.make("Sentry")
    gm.do("attack", actor=soldier, target=victim, target_stance="defensive", dice=[6, 5, 1, 1, 1])
    assert cards(bob)[0].lines == ["Soldier: 6 5 1 → 3 successes", "Sentry: 1 1 → 0 successes", "Soldier → Sentry 3"]


def test_a_round_of_eleven_fighters_is_one_card_of_its_hits(gm, bob, doc):
    foes = [gm.make(f"Foe {number}", scores=(1, 1, 1, 1)) for number in range(10)]
    gm.do("start_fight", fighters=[doc, *foes])
    gm.hold("choose_stance", actors=foes, stance="offensive")
    gm.do("choose_stance", actors=[doc], stance="defensive", dice=[1, 1, 1, 6, 5, *[1] * 8])
    for reader in (gm, bob):
        summary, start, *_earlier = cards(reader)
        assert summary.lines == ["Round 1", "Foe 0 → Léonie 2", "Foe 1 → Léonie 1", "8 attacks do no harm."]
        assert {"The GM's stances are sealed.", "Foe 9 does not hurt Léonie."} <= set(summary.details)
        assert start.lines == ["A fight breaks out."]


def test_a_mortal_wound_stands_out_and_a_harmless_fall_does_not_look_like_one(gm, soldier):
    gm.do("fall", actor=soldier, metres=1, dice=[6, 6])
    gm.do("damage", target=soldier, amount=12, dice=[3])
    wound, fall, *_earlier = cards(gm)
    assert wound.lines == ["Soldier takes 12 damage.", "Soldier falls, dying."]
    assert (fall.lines[-1], "good" in fall.styles) == ("Soldier lands unhurt.", True)


def test_target_buttons_say_how_hurt_each_foe_looks(gm, alice, doc, soldier, demon, declare):
    hurt(gm, soldier, active=3, mental=2)
    declare(offensive=[doc], defensive=[soldier, demon])
    [offer] = alice.offers()
    assert [" ".join(choice["label"].split()) for choice in offer["actions"][:2]] == [
        "Soldier 1 Defensive Badly hurt",
        "Fiend 1 Defensive",
    ]


def test_the_gms_prompt_counts_a_crowd_instead_of_naming_it(gm, doc):
    gm.do("quick_foe", name="Guard", count=5)
    gm.hold("start_fight")
    assert "your 5 fighters" in gm.offers()[0]["text"]


def test_no_firearm_agrees_in_french(gm):
    dialog = gm.page("do/skull_and_bones.quick_foe/", "fr")
    assert "Aucune" in dialog


def test_someone_who_was_dying_dies_after_the_blows_of_the_round(gm, bob, doc, soldier):
    stranger = gm.make("Stranger")
    gm.do("start_fight", fighters=[doc, soldier, stranger])
    gm.do("damage", target=stranger, amount=12, dice=[1])
    gm.hold("choose_stance", actors=[soldier], stance="offensive")
    gm.do("choose_stance", actors=[doc], stance="defensive", dice=[1, 1, 1, 6, 5, 1])
    assert cards(bob)[0].lines[-2:] == ["Soldier → Léonie 3", "Stranger dies."]


def test_an_npcs_own_reroll_replaces_its_dice_within_one_entry(gm, bob, doc, declare, server_rolls):
    brute = gm.make("Brute", attributes={"active": {"rating": 2, "vice": {"name": "wrath", "rating": 3}}})
    gm.edit(doc, white_animus=0, black_animus=0, attributes={"reactive": {"rating": 0}, "social": {"rating": 9}})
    gm.do("start_fight")
    gm.hold("choose_stance", actors=[doc], stance="defensive")
    server_rolls(1, 1, 5, 5)
    gm.tap("choose_stance", actors=[brute], stance="offensive")
    card = cards(bob)[0]
    assert [line for line in card.lines if line.startswith("Brute:")] == ["Brute: 5 5 → 2 successes"]
    assert "Brute: 1 1 → 0 successes" in card.details
