from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, connected, drawer, latest, look, roll, slow_link, submit, tap, type_dice


@pytest.fixture
def systems():
    return ["cortex"]


def take(evening, name, ready_made, **options):
    page, member = evening.seat(name, **options)
    [piece] = evening.script.act("table.add_ready_made", ready_made=f"cortex.{ready_made}")["result"]["pieces"]
    evening.script.act("table.edit", piece=piece, owner=member.id)
    page.goto(evening.sheet_url(piece))
    connected(page)
    return page, piece


def test_a_captain_goes_from_a_gunfight_through_dying_and_surgery_to_health(evening):
    script, gm = evening.script, evening.gm()
    alice, captain = take(evening, "Alice", "captain")
    bob, doctor = take(evening, "Bob", "surgeon", color_scheme="dark")
    [foe] = script.act("table.add_ready_made", ready_made="cortex.enforcer")["result"]["pieces"]
    look(alice, "cortex-sheet")
    tap(alice, "Pistols d10")
    expect(drawer(alice)).to_contain_text("Pool: Agility d8, Pistols d10.")
    expect(drawer(alice)).to_contain_text("Average (7) 81%, Hard (11) 45%")
    look(alice, "cortex-test")
    tap(alice, "Close")

    script.act("cortex.start_fight", fighters=[captain, foe, doctor], dice=[5, 5, 5, 6, 2, 2])
    tap(alice, "Act sooner")
    expect(drawer(alice)).to_contain_text("2 → ahead of Company enforcer")
    submit(alice)

    # A plain round is three taps: the weapon, Roll, and Next turn.
    expect(alice.locator("#cortex-turn")).to_contain_text("Your turn")
    tap(alice, "Pistol · Lethal d6")
    look(alice, "cortex-attack")
    roll(alice, [3, 4])
    expect(alice.locator("#offers")).to_contain_text("against Company enforcer (difficulty 3)")
    look(alice, "cortex-fighting")
    tap(alice, "Next turn")
    expect(card(gm, "Company enforcer")).to_contain_text("Wounds 3")

    look(gm, "cortex-dashboard")
    tap(gm.locator("#strip-cortex"), "Manoeuvres")
    expect(drawer(gm)).to_contain_text("Berserk")
    look(gm, "cortex-manoeuvres")
    tap(drawer(gm), "Tight burst", exact=False)
    drawer(gm).get_by_label("Odile Marchetti").check()
    script.edit(captain, wounds=9)
    roll(gm, [8, 10])
    expect(alice.locator("#offers")).to_contain_text("Dying, with a test to stay conscious")
    look(alice, "cortex-reduction")
    tap(alice, "Soften it with plot points…")
    expect(drawer(alice).locator("#submit")).to_have_text("Reduce the damage")
    submit(alice)
    tap(alice.locator("#offers"), "Roll")
    type_dice(alice, [1, 1])
    expect(alice.locator("#sheet-head")).to_contain_text("Dying")

    for turn in ("Anselme Okoro", "Company enforcer"):
        tap(gm, "Next turn")
        expect(gm.locator("#cortex-turn b")).to_have_text(turn)
    expect(alice.locator("#offers")).to_contain_text("must reach 3")
    look(alice, "cortex-dying")
    tap(alice.locator("#offers"), "Roll")
    type_dice(alice, [2, 2])

    tap(bob, "Stop the bleeding")
    roll(bob, [7, 6])
    expect(alice.locator("#vitals")).to_contain_text("Stabilised")
    tap(gm, "End the fight")
    script.edit(captain, recovery={"surgery": 140})
    expect(alice.locator("#vitals .gauge")).to_contain_text("140 / 155")
    tap(bob.locator(f"#patient-{captain}"), "Operate")
    drawer(bob).get_by_label("Hospital").check()
    expect(drawer(bob)).to_contain_text("Surgery d12 → d12+d4")
    look(bob, "cortex-surgery-dark")
    roll(bob, [5, 9, 3])
    expect(alice.locator("#vitals")).to_contain_text("In remission")

    gm.context.add_cookies([{"name": "real_dice", "value": "0", "url": urljoin(gm.url, "/")}])
    tap(gm, "Let time pass")
    drawer(gm).get_by_label("Days").fill("60")
    submit(gm)
    tap(alice, "Let Tablée roll")
    expect(latest(alice)).to_contain_text("Odile Marchetti recovers 8 stun and 18 wounds")
    expect(alice.locator("#vitals")).to_contain_text("Wounds 0")


def test_a_french_player_steps_a_die_and_dodges(evening):
    page, pilot = take(evening, "Zoé", "pilot", locale="fr-FR")
    page.get_by_role("link", name="Modifier").click()
    for die in ("d12", "d12+d2"):
        tap(page, "Augmenter Agilité d’un niveau")
        expect(page.locator("#edit-agility .unseen")).to_have_text(die)
    tap(page, "+ Sabre")
    expect(page.locator("#edit-weapons .link")).to_have_text(["Clé à griffe", "Sabre"])
    look(page, "cortex-editing-french")
    page.goto(evening.sheet_url(pilot))
    connected(page)
    foe = evening.script.act("cortex.quick_foe", name="Brute")["result"]["piece"]
    evening.script.act("cortex.attack", actor=foe, target=pilot, dice=[1, 2], keep=False)
    expect(page.locator("#offers")).to_contain_text("Brute attaque")
    look(page, "cortex-defence-french")
    tap(page, "d12+d2+d8", exact=False)
    expect(latest(page)).to_contain_text("se défend")


@pytest.mark.slow
def test_a_fight_on_a_slow_link_with_a_late_player_and_real_dice(evening):
    script, gm = evening.script, evening.gm()
    alice, captain = take(evening, "Alice", "captain")
    bob, doctor = take(evening, "Bob", "surgeon")
    foe = script.add("cortex.character", "Brute", plot_points=0, weapons=[{"name": "Knife", "die": "d4"}])
    script.act("cortex.start_fight", fighters=[foe, captain, doctor], dice=[6, 6, 4, 4, 2, 2])
    for page in (gm, alice, bob):
        slow_link(page)

    # Bob leaves a wound unanswered, and the GM is asked before it lands.
    script.act("cortex.attack", actor=foe, target=doctor, weapon="Knife", defence="none", dice=[5], keep=False)
    expect(bob.locator("#offers")).to_contain_text("Anselme Okoro is about to take 1 stun and 3 wounds")
    look(bob, "cortex-late-offer")
    tap(gm, "Next turn")
    expect(drawer(gm)).to_contain_text("Bob still has a choice to make (Damage · Anselme Okoro).")
    look(gm, "cortex-late-question")
    tap(gm, "Go on anyway")
    expect(bob.locator("#vitals")).to_contain_text("Wounds 3")
    expect(bob.locator("#log")).to_contain_text("Morgane moves on, and Anselme Okoro's choice lapses.")

    # Alice grapples with real dice, whose boxes follow the pool.
    expect(alice.locator("#cortex-turn")).to_contain_text("Your turn")
    tap(alice.locator("#strip-cortex"), "Manoeuvres")
    tap(drawer(alice), "Grapple", exact=False)
    drawer(alice).get_by_label("Brute").check()
    drawer(alice).get_by_label("d2", exact=True).check()
    alice.locator("#real-dice").check()
    alice.locator("#drawer[open] #submit").click()
    expect(drawer(alice).get_by_role("textbox", name="d2 Plot die")).to_be_visible()
    look(alice, "cortex-real-dice")
    drawer(alice).locator("[name='p.plot_points'][value='0']").check()
    expect(drawer(alice).get_by_role("textbox", name="d2 Plot die")).to_have_count(0)
    drawer(alice).get_by_role("textbox", name="d8 Agility").fill("6")
    submit(alice)

    # The GM's answer brings on the hold, for which she is asked for her own dice.
    expect(gm.locator("#offers")).to_contain_text("Odile Marchetti tries to grapple Brute with 6.")
    look(gm, "cortex-grappled")
    tap(gm.locator("#offers"), "No defence")
    expect(alice.locator("#offers")).to_contain_text("for Odile Marchetti")
    look(alice, "cortex-asked-for-dice")
    alice.locator("#offers .choices button").first.click()
    type_dice(alice, [8, 6])
    expect(gm.locator("#log")).to_contain_text("Odile Marchetti wrestles with Brute.")
    wrestling = next(event for event in script.events() if "wrestles" in event["text"])
    assert [(die["value"], die["typed"]) for die in wrestling["dice"][:2]] == [(8, True), (6, True)]

    # Bob shoots out of turn.
    bob.locator("#combat .trait").first.click()
    drawer(bob).get_by_label("Brute").check()
    expect(drawer(bob)).to_contain_text("It is not Anselme Okoro's turn.")
    look(bob, "cortex-out-of-turn")
