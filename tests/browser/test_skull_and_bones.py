import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import LAPTOP, connected, drawer, latest, look, roll, slow_link, submit, tap, type_dice


@pytest.fixture
def systems():
    return ["skull_and_bones"]


def ready_made(evening, key, owner=None):
    [piece] = evening.script.act("table.add_ready_made", ready_made=f"skull_and_bones.{key}")["result"]["pieces"]
    if owner:
        evening.script.ok("PATCH", f"pieces/{piece}/", {"owner": owner.id})
    return piece


def offers(page):
    return page.locator("#offers")


def own_offer(page):
    return page.locator("#offers .offer:not(.theirs)")


def test_a_round_against_eleven_foes_is_a_short_card_and_fits_the_shared_screen(evening):
    script, kind = evening.script, "skull_and_bones.character"
    page, member = evening.seat("Alice", LAPTOP)
    tough = {"reactive": {"rating": 0}, "mental": {"rating": 9}, "social": {"rating": 9}}
    edith = script.add(kind, "Edith Harrowgate", owner=member, attributes=tough)
    weak = {"nature": "human", "attributes": {"active": {"rating": 1}}}
    foes = [script.add(kind, f"Stormtrooper {number}", **weak) for number in range(1, 12)]
    script.act("skull_and_bones.start_fight")
    script.act("skull_and_bones.choose_stance", actors=foes, stance="offensive", keep=False)
    script.act("skull_and_bones.choose_stance", actors=[edith], stance="defensive", dice=[5] * 11)
    expect(latest(page).locator(".blow")).to_have_count(11)
    assert latest(page).bounding_box()["height"] < 420

    page.set_viewport_size({"width": 1920, "height": 1080})
    page.goto(f"/c/{script.campaign}/screen/")
    connected(page)
    expect(page.locator(f"#fighter-{foes[-1]}")).to_be_in_viewport(ratio=1)
    assert float(page.locator("#scene").evaluate("scene => scene.style.zoom")) >= 1
    look(page, "sb-screen-crowd")


def test_talents_and_weapons_are_above_a_phones_fold_and_large_text_still_fits(evening):
    alice, member = evening.seat("Alice", locale="fr-FR")
    alice.goto(evening.sheet_url(ready_made(evening, "sergeant", member)))
    connected(alice)
    fold = alice.locator(".dock").bounding_box()["y"]
    for rolled in ("#talents", "#weapons"):
        box = alice.locator(f"{rolled} button.trait").nth(1).bounding_box()
        assert box["y"] + box["height"] <= fold
    look(alice, "sb-phone-fold")
    alice.evaluate("document.documentElement.style.fontSize = '150%'")
    look(alice, "sb-phone-large-text")


def test_a_player_ticks_a_modifier_and_the_log_names_it(evening):
    alice, as_alice = evening.seat("Alice")
    samba = ready_made(evening, "sergeant", as_alice)
    evening.script.add("table.modifier", "Gas", actions=["skull_and_bones.test"], amount="-1", optional=True)
    alice.goto(evening.sheet_url(samba))
    connected(alice)
    alice.locator("#attribute-active .sb-roll").click()
    drawer(alice).get_by_label("Gas").check()
    expect(drawer(alice)).to_contain_text("Active 3 − Gas 1 = 2")
    look(alice, "sb-phone-modifier")
    submit(alice)
    expect(latest(alice)).to_contain_text("Active 3 − Gas 1 = 2")


def test_two_players_and_a_demon_play_a_round_and_no_stance_leaks(evening):
    gm = evening.gm()
    (alice, as_alice), (bob, as_bob) = evening.seat("Alice"), evening.seat("Bob", color_scheme="dark")
    samba, edith = ready_made(evening, "sergeant", as_alice), ready_made(evening, "fencer", as_bob)
    hound = ready_made(evening, "hound")
    alice.goto(evening.sheet_url(samba))
    connected(alice)
    look(alice, "sb-phone-sheet")
    tap(gm, "Start a fight")
    submit(gm)

    # Alice seals her stance. She alone can see it.
    expect(own_offer(alice)).to_contain_text("choose a stance in secret")
    look(alice, "sb-phone-stance")
    tap(offers(alice), "Offensive + Cleaving blow", exact=False)
    expect(alice.locator(f"#own-{samba}")).to_contain_text("Offensive")
    for page in (gm, bob):
        expect(page.locator(f"#fighter-{samba}")).to_contain_text("Sealed stance")
        assert not re.search("Offensive|Defensive|Manoeuvre", page.locator(f"#fighter-{samba}").inner_html())
        assert not re.search("Offensive|Cleaving", page.locator("#log").inner_html())
    gm.get_by_label("The place of Wire hound in the fight").click()
    tap(gm, "Standing orders")
    drawer(gm).get_by_label("Samba Diouf").check()
    look(gm, "sb-standing-orders")
    submit(gm)
    tap(gm, "Wire hound · Offensive")
    expect(bob.locator(f"#fighter-{hound}")).to_contain_text("Sealed stance")
    look(gm, "sb-dashboard-stances")
    look(bob, "sb-phone-board-dark")
    tap(offers(bob), "1 Defensive")

    # All are revealed together, and the hound follows its orders by itself.
    for page in (gm, bob):
        expect(page.locator(f"#fighter-{samba}")).to_contain_text("Offensive")
    expect(latest(alice)).to_contain_text("Wire hound attacks Samba Diouf")
    tap(offers(alice), "Animus, weapon, help, magic…")
    drawer(alice).get_by_label("Wire hound").check()
    look(alice, "sb-phone-orders")
    tap(alice, "Close")

    # From here a script rolls for them, so that the dice are known.
    act = evening.script.act
    act("skull_and_bones.orders", actor=samba, targets=[hound], weapon="Machete", keep=False,
        dice=[5, 5, 1, 2, 4, 5, 4, 4, 4])  # fmt: skip
    expect(own_offer(alice)).to_contain_text("2 successes")
    look(alice, "sb-phone-activations")
    alice.evaluate("document.cookie = 'real_dice=1; path=/'")
    tap(offers(alice), "Fortitude", exact=False)
    type_dice(alice, [6, 1])
    expect(own_offer(alice)).to_contain_text("4 successes")
    tap(offers(alice), "Keep these dice")

    # The demon has lost the exchange, and only now rolls its defence.
    for page in (gm, alice, bob):
        expect(page.locator("#log")).to_contain_text("Wire hound defends as well")
        expect(latest(page)).to_contain_text("Wire hound does not hurt Samba Diouf")
        expect(latest(page)).to_contain_text("Round 2 begins")
    expect(alice.locator(f"#own-{samba}")).to_contain_text("Markers 1")
    expect(offers(alice)).not_to_contain_text("Cleaving blow")
    expect(bob.locator(f"#fighter-{edith}")).to_contain_text("Markers 2")
    expect(bob.locator(f"#fighter-{samba} .sb-throw")).to_contain_text("successes 4")
    look(gm, "sb-dashboard-round")


def test_a_docteur_is_filled_in_and_rolls_in_french(evening):
    alice, member = evening.seat("Alice", locale="fr-FR")
    piece = evening.script.add("skull_and_bones.character", "Léonie", owner=member)
    alice.goto(f"{evening.sheet_url(piece)}?edit")
    connected(alice)
    alice.locator("#pick-active-virtue summary").click()
    tap(alice.locator("#pick-active-virtue"), "Espérance")
    expect(alice.locator("#pick-active-virtue summary")).to_have_text("Espérance")
    tap(alice.get_by_role("group", name="Espérance"), "2")
    expect(alice.get_by_role("group", name="Espérance").locator("[aria-pressed=true]")).to_have_text("2")
    look(alice, "sb-phone-editing-fr")
    alice.goto(evening.sheet_url(piece))
    connected(alice)
    tap(alice, "Actif 2")
    drawer(alice).get_by_label("+1").check()
    expect(drawer(alice)).to_contain_text("Actif 2 + Animus blanc 1 = 3")
    expect(drawer(alice)).to_contain_text("meilleure relance gratuite")
    look(alice, "sb-phone-roll-fr")
    roll(alice, [1, 5, 3])
    tap(offers(alice), "Espérance", exact=False)
    type_dice(alice, 5)
    expect(latest(alice)).to_contain_text("Léonie réussit.")
    expect(alice.locator(f"#white-{piece} b")).to_have_text("4")

    evening.script.act("skull_and_bones.damage", target=piece, amount=2, keep=False)
    tap(offers(alice), "Mental −2")
    expect(alice.locator("#attribute-mental .sb-box[aria-pressed=true]")).to_have_count(2)
    look(alice, "sb-phone-wounded-fr")


@pytest.mark.slow
def test_a_fight_on_a_slow_link_with_a_late_player_and_one_who_rolls_real_dice(evening):
    gm, script = evening.gm(), evening.script
    (alice, as_alice), (bob, as_bob) = evening.seat("Alice"), evening.seat("Bob")
    tough = {name: {"rating": 9} for name in ("mental", "social")}
    gun, kind = {"name": "Pistol", "type": "pistol"}, "skull_and_bones.character"
    leonie = script.add(kind, "Léonie", owner=as_alice, attributes=tough, talents=[{"name": "Rope"}])
    script.add(kind, "Gaspard", owner=as_bob, attributes=tough, weapons=[gun], talents=[{"name": "Aim"}])
    script.add(kind, "Brute", nature="human", attributes=tough)
    for page in (gm, alice, bob):
        slow_link(page)
    bob.evaluate("document.cookie = 'real_dice=1; path=/'")
    tap(gm, "Start a fight")
    submit(gm)

    # Alice never shares out a wound, and the reveal is about to settle it.
    script.act("skull_and_bones.damage", target=leonie, amount=2, keep=False)
    expect(offers(alice)).to_contain_text("2 damage to share out")
    look(alice, "sb-late-wound")
    tap(offers(alice), "6 Offensive")
    tap(offers(bob), "6 Offensive")
    expect(gm.locator("#sb-fight .sb-sealed")).to_have_count(2)
    tap(gm, "Brute · Defensive")
    expect(drawer(gm)).to_contain_text("Alice still has a choice to make (Wound · Léonie)")
    look(gm, "sb-late-question")
    submit(gm)
    expect(alice.locator("#log")).to_contain_text("Morgane moves on, and Léonie's choice lapses")

    # Bob helps, so his die is asked for in Alice's action.
    tap(offers(bob), "Animus, weapon, help, magic…")
    drawer(bob).get_by_label("Help", exact=True).check()
    drawer(bob).get_by_label("Aim 1").check()
    drawer(bob).get_by_label("Léonie").check()
    submit(bob)
    tap(offers(alice), "Brute", exact=False)
    tap(offers(bob), "Type in the dice")
    expect(drawer(bob)).to_contain_text("Lent to Léonie")
    look(bob, "sb-helpers-die")
    type_dice(bob, 6)
    expect(gm.locator("#log")).to_contain_text("Gaspard lends a die")
    expect(gm.locator("#log")).to_contain_text("typed: 6")
    expect(gm.locator("#log")).to_contain_text("Round 2 begins")

    # He then shoots, and is told which die jams.
    tap(offers(alice), "1 Defensive")
    tap(offers(bob), "6 Offensive")
    tap(gm, "Brute · Defensive")
    tap(offers(bob), "Brute", exact=False)
    expect(drawer(bob)).to_contain_text("Jam die")
    look(bob, "sb-jam-die")
    type_dice(bob, [1, 6])
    expect(gm.locator("#log")).to_contain_text("Gaspard fires, and the weapon jams")
    expect(gm.locator("#log")).not_to_contain_text("lets it stand")
    look(gm, "sb-late-log")


@pytest.mark.slow
def test_the_gm_pays_for_a_demons_reroll_and_its_victim_moves_the_wounds_after_sealing(evening):
    gm, script, kind = evening.gm(), evening.script, "skull_and_bones.character"
    alice, member = evening.seat("Alice")
    script.add(kind, "Léonie", owner=member, attributes={"reactive": {"rating": 0}, "social": {"rating": 5}})
    vices = {"active": {"vice": {"name": "wrath", "rating": 3}}, "mental": {"vice": {"name": "envy", "rating": 2}}}
    script.add(kind, "Fiend", nature="demon", attributes=vices, black_animus=3)
    script.act("skull_and_bones.start_fight")
    gm.evaluate("document.cookie = 'real_dice=1; path=/'")
    tap(offers(alice), "1 Defensive")
    expect(gm.locator("#sb-fight .sb-sealed")).to_have_count(1)
    tap(gm, "Fiend · Offensive")
    type_dice(gm, [1, 1], [2, 2])
    expect(latest(gm)).to_contain_text("Fiend does not hurt Léonie")
    look(gm, "sb-paid-reroll")
    tap(latest(gm), "Envy", exact=False)
    type_dice(gm, [6, 5])
    expect(latest(alice)).to_contain_text("Fiend hits Léonie for 3 damage")

    tap(offers(alice), "1 Defensive")
    expect(alice.get_by_role("button", name="Wounds of Léonie")).to_be_visible()
    look(alice, "sb-reshare-after-sealing")
    tap(alice, "Wounds of Léonie", exact=False)
    drawer(alice).get_by_role("checkbox", name="Social").check()
    submit(alice)
    expect(latest(alice)).to_contain_text("Mental −2")
