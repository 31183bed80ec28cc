import pytest
from playwright.sync_api import expect

from tests.browser.gestures import card, connected, drawer, latest, look, roll, slow_link, submit, tap, type_dice


@pytest.fixture
def systems():
    return ["arcane"]


def sit_down(evening, name, ready_made, **options):
    page, _member = evening.seat(name, **options)
    [piece] = evening.script.act("table.add_ready_made", ready_made=f"arcane.{ready_made}")["result"]["pieces"]
    page.locator(f"#card-{piece} button.primary").click()
    expect(page.locator("#vitals")).to_be_visible()
    connected(page)
    return page, piece


def test_two_players_parry_riposte_and_rescue(evening):
    gm = evening.gm()
    alice, _warden = sit_down(evening, "Alice", "warden")
    bob, _courier = sit_down(evening, "Bob", "courier", color_scheme="dark")
    evening.script.act("table.add_ready_made", ready_made="arcane.bandit")
    look(alice, "arcane-phone-sheet")
    skills, log = (alice.locator(part).bounding_box() for part in ("#skills", "#log"))
    assert skills["y"] + skills["height"] < log["y"]  # above the fold

    # The bandit goes for Nim, and Ysolde steps in.
    tap(gm, "Start a fight")
    drawer(gm).get_by_role("radio", name="Toll bandit").check()
    submit(gm)
    tap(card(gm, "Toll bandit"), "Attack")
    drawer(gm).get_by_label("Nim Passe-Toits").check()
    roll(gm, 42)
    expect(bob.get_by_role("button", name="Dodge under 60")).to_be_visible()
    look(bob, "arcane-phone-attacked")
    tap(alice, "Parry for Nim Passe-Toits")
    drawer(alice).get_by_label("Bulwark +10").check()
    expect(drawer(alice)).to_contain_text("Dexterity 45 + Weapon (halberd) 20 + Bulwark 10 = 75")
    look(alice, "arcane-phone-parry")
    roll(alice, 70)
    expect(latest(bob)).to_contain_text("The blow is stopped")
    expect(alice.get_by_role("img", name="1 half reaction left")).to_be_visible()

    # He misses Nim, whose parry and riposte are a tap each, and free while the GM does not count.
    tap(gm, "Suspend the action system")
    expect(gm.locator("#arcane-turn")).to_contain_text("free play")
    tap(gm.locator("#arcane-moves"), "Attack")
    expect(drawer(gm).get_by_label("Nim Passe-Toits")).to_be_checked()
    roll(gm, 80)
    bob.context.add_cookies([{"name": "real_dice", "value": "1", "url": bob.url.split("/c/")[0]}])
    tap(bob, "Parry under 50")
    type_dice(bob, 20)
    tap(bob, "Strike back under 50")
    type_dice(bob, 97)
    tap(gm, "Let Tablée roll")  # the bandit's die is the GM's, who rolls real ones
    expect(latest(alice)).to_contain_text("Nim Passe-Toits strikes back at Toll bandit")
    tap(gm, "Count actions again")

    # Nim slips, even with a Dream point, and Ysolde catches her.
    tap(bob, "Roll Climbing at once")
    type_dice(bob, 90)
    tap(bob, "Reroll with a Dream point (3 left)")
    type_dice(bob, 74)
    expect(latest(alice)).to_contain_text("Margin: −4")
    tap(latest(alice), "Rescue Nim Passe-Toits")
    drawer(alice).get_by_label("How?").fill("I hook her satchel with my halberd.")
    submit(alice)
    expect(latest(gm)).to_contain_text("I hook her satchel")
    look(gm, "arcane-dashboard")
    tap(gm, "Grant the rescue")
    tap(alice, "Roll the rescue")
    expect(drawer(alice)).to_contain_text("it takes 74 or more.")
    expect(drawer(alice)).to_contain_text("Bob still has a choice to make")
    tap(alice, "Go on anyway")
    type_dice(alice, 81)
    expect(latest(bob)).to_contain_text("Nim Passe-Toits is rescued")
    expect(alice.get_by_role("img", name="0 half reactions left")).to_be_visible()


@pytest.mark.slow
def test_a_french_player_builds_a_sheet_opposes_a_foe_and_takes_a_turn(evening):
    gm = evening.gm()
    claire, mage = sit_down(evening, "Claire", "lamplighter", locale="fr-FR")
    evening.script.act("arcane.quick_foe", name="Loup", level=40)
    claire.get_by_role("link", name="Modifier").click()
    tap(claire, "+ Dans la liste")
    drawer(claire).get_by_label("Compétence").select_option(label="Négociation (Présence)")
    submit(claire)
    look(claire, "arcane-phone-editing-fr")
    claire.goto(evening.sheet_url(mage))
    connected(claire)

    tap(claire, "Test opposé")
    drawer(claire).get_by_label("Compétence", exact=True).select_option(label="Négociation +10")
    expect(drawer(claire)).to_contain_text("Présence 30 + Négociation 10 = 40")
    look(claire, "arcane-phone-opposed-fr")
    roll(claire, 97)
    expect(latest(gm)).to_contain_text("The action fails")

    tap(claire, "Agilité 35", exact=False)
    roll(claire, 98)
    tap(latest(gm), "Heavy wound: Agility −10")
    expect(claire.get_by_role("button", name="Agilité 25")).to_be_visible()

    evening.script.act("arcane.start_fight", first=mage)
    claire.locator("#arcane-deeds summary").click()
    look(claire, "arcane-phone-turn-fr")
    tap(claire, "Déplacement simple")
    expect(gm.locator("#arcane-fight").get_by_role("img", name="1 half action left")).to_be_visible()
    claire.locator("#arcane-next-turn").click()
    expect(gm.locator("#arcane-fight").get_by_role("img", name="3 half reactions left")).to_be_visible()
    gm.goto(evening.sheet_url(mage))
    look(gm, "arcane-laptop-sheet")
    tap(gm, "Heal")
    expect(claire.get_by_role("button", name="Agilité 35")).to_be_visible()


@pytest.mark.slow
def test_a_fight_on_a_slow_link_with_a_late_player_and_one_who_rolls_real_dice(evening):
    gm = evening.gm()
    alice, warden = sit_down(evening, "Alice", "warden")
    bob, courier = sit_down(evening, "Bob", "courier")
    [bandit] = evening.script.act("table.add_ready_made", ready_made="arcane.bandit")["result"]["pieces"]
    evening.script.edit(warden, dream_points=0)
    evening.script.act("arcane.start_fight", fighters=[bandit, courier, warden])
    for page in (gm, alice, bob):
        slow_link(page)

    def attack(target, face):
        tap(gm.locator("#arcane-moves"), "Attack")
        drawer(gm).get_by_label(target).check()
        expect(drawer(gm)).to_contain_text("This action is Quick (half an action).")
        roll(gm, face)

    # Bob rolls real dice. He dodges badly, and Alice offers a rescue, too late.
    bob.context.add_cookies([{"name": "real_dice", "value": "1", "url": bob.url.split("/c/")[0]}])
    attack("Nim Passe-Toits", 30)
    tap(bob, "Dodge under 60")
    type_dice(bob, 80)
    expect(bob.locator("#offers")).to_contain_text("If it stands: Toll bandit lands a blow on Nim Passe-Toits")
    look(bob, "arcane-phone-if-it-stands")
    tap(latest(alice), "Rescue Nim Passe-Toits")
    expect(drawer(alice)).to_contain_text("It costs half a reaction.")
    look(alice, "arcane-phone-offering")
    submit(alice)
    expect(gm.get_by_role("button", name="Grant the rescue")).to_be_visible()
    tap(gm, "Light wound for Nim Passe-Toits")
    expect(drawer(gm)).to_contain_text("Bob still has a choice to make")
    submit(gm)
    expect(latest(alice)).to_contain_text("There will be no rescue from Ysolde")
    expect(gm.get_by_role("button", name="Grant the rescue")).to_be_hidden()

    # Neither answers the next blows. The GM is asked, and so is Bob, for his die.
    attack("Nim Passe-Toits", 30)
    expect(bob.get_by_role("button", name="Dodge under 60")).to_be_visible()
    evening.script.act("arcane.attack", actor=bandit, target=warden, dice=[30], keep=False)
    expect(alice.get_by_role("button", name="Save your reaction")).to_be_visible()
    gm.locator("#arcane-next-turn").click()
    expect(drawer(gm)).to_contain_text("Bob still has a choice to make (Opposed test · Nim Passe-Toits).")
    expect(drawer(gm)).to_contain_text("Alice still has a choice to make")
    look(gm, "arcane-laptop-question")
    submit(gm)
    expect(bob.locator("#offers")).to_contain_text("Let Tablée roll")
    look(bob, "arcane-phone-dice-awaited")
    bob.locator("#offers .choice").last.click()
    expect(drawer(bob).locator("#faces")).to_contain_text("Dodge")
    look(bob, "arcane-phone-own-die")
    type_dice(bob, 10)
    expect(latest(gm)).to_contain_text("It is Nim Passe-Toits's turn")
    expect(gm.locator("#log")).to_contain_text("Nim Passe-Toits rolls 10")
    expect(gm.locator("#log")).to_contain_text("Morgane moves on, and Ysolde")
    expect(gm.locator("#log")).not_to_contain_text("lets it stand")
    look(gm, "arcane-laptop-lapsed")


def test_a_player_ticks_a_house_rule_and_the_roll_names_it(evening):
    alice, _warden = sit_down(evening, "Alice", "warden")
    evening.script.add("table.modifier", "Thick fog", actions=["arcane.test"], amount="-10", optional=True)
    alice.locator(".strength .arcane-tile").click()
    drawer(alice).get_by_label("Thick fog").check()
    expect(drawer(alice)).to_contain_text("Strength 50 − Thick fog 10 = 40")
    look(alice, "arcane-phone-modifier")
    roll(alice, 30)
    expect(latest(alice)).to_contain_text("Strength 50 − Thick fog 10 = 40")
