from playwright.sync_api import expect

from tests.browser.gestures import (
    LAPTOP,
    PHONE,
    card,
    connected,
    drawer,
    join,
    latest,
    look,
    roll,
    slow_link,
    submit,
    tap,
    type_dice,
    use_tool,
)


def test_a_gm_and_two_players_play_a_scene(host, new_page):
    gm = host
    look(gm, "home")
    tap(gm, "Open the Chill demo")
    connected(gm)
    look(gm, "dashboard-demo")
    use_tool(gm, "Invite players")
    link = gm.get_by_label("Link", exact=True).input_value()
    look(gm, "invite")
    tap(gm, "Close")

    # Alice, on a phone, makes a character from nothing. Bob picks a free one.
    alice, bob = new_page(PHONE), new_page(LAPTOP, color_scheme="dark")
    join(alice, link, "Alice")
    look(alice, "phone-first-step")
    tap(alice, "Make a character")
    tap(alice, "+ Chill · Character")
    drawer(alice).get_by_label("Name").fill("Nadia Roux")
    alice.locator("#submit").click()
    alice.get_by_label("Agility").fill("62")
    alice.get_by_label("Agility").press("Enter")
    expect(latest(alice)).to_contain_text("Agility: 50 → 62")
    tap(alice, "Movement")
    expect(alice.get_by_role("button", name="Movement")).to_have_attribute("aria-pressed", "true")
    look(alice, "phone-editing")
    tap(alice, "+ Weapon")
    drawer(alice).get_by_label("Name").fill("Poker")
    submit(alice)
    alice.get_by_role("link", name="Done").click()
    join(bob, link, "Bob")
    tap(bob, "Play Idris Benali")
    for page, name in ((alice, "Nadia Roux"), (bob, "Idris Benali")):
        expect(page.get_by_role("link", name="Edit", exact=True)).to_be_visible()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        connected(page)
        page.evaluate("window.neverReloaded = true")
    gm.evaluate("window.neverReloaded = true")
    expect(card(gm, "Nadia Roux")).to_contain_text("Alice")
    expect(card(gm, "Idris Benali")).to_contain_text("Bob")
    look(alice, "phone-sheet")

    # A roll, then a token after it.
    tap(alice, "Movement 62")
    expect(drawer(alice)).to_contain_text("Target number: Movement 62.")
    tap(drawer(alice), "Hard")
    expect(drawer(alice)).to_contain_text("Movement 62 − modifier 20 = 42")
    expect(drawer(alice)).to_contain_text("Colossal success 3%")
    look(alice, "phone-roll")
    roll(alice, 47)
    expect(latest(bob)).to_contain_text("Nadia Roux rolls 47: Failure")
    expect(bob.locator("#offers")).to_have_text("Waiting for Alice")
    look(alice, "phone-choice")
    tap(alice, "Turn a token: Failure → Minor success")
    for page in (gm, alice, bob):
        expect(latest(page)).to_contain_text("Minor success")
        expect(page.locator("#chill-count")).to_have_text("Light 3 · Dark 2")

    # The hound comes out of hiding and bites.
    assert "Marsh hound" not in alice.content()
    gm.get_by_text("On the landing").click()
    tap(gm, "Reveal Marsh hound")
    tap(gm, "Start a fight")
    submit(gm)
    expect(alice.locator("#chill-turn")).to_contain_text("Marsh hound")
    assert alice.locator("#strip-chill").bounding_box()["height"] < 60  # one row
    tap(card(gm, "Marsh hound"), "Bite 62")
    drawer(gm).get_by_label("Nadia Roux").check()
    roll(gm, 20)
    expect(alice.locator("#vitals")).to_contain_text("30 / 50")
    expect(alice.get_by_role("button", name="Serious injury −20")).to_have_attribute("aria-pressed", "true")
    expect(alice.get_by_role("button", name="Movement 42")).to_be_visible()
    expect(latest(bob)).to_contain_text("Nadia Roux takes a serious injury")
    expect(latest(bob)).not_to_contain_text("Target")
    look(gm, "dashboard")
    look(bob, "sheet-dark")
    look(alice, "phone-wounded")

    tap(latest(gm), "Undo")
    expect(alice.locator("#vitals .gauge").first).to_contain_text("50 / 50")
    expect(bob.locator(".entry.undone")).to_contain_text("Marsh hound attacks Nadia Roux")

    # A box ticked by hand takes its points too, and the GM turns a token with a tap.
    tap(alice, "Minor trauma −10")
    expect(alice.locator("#vitals .willpower")).to_contain_text("40 / 50")
    gm.get_by_role("button", name="Turn a light token").first.press("Enter")
    expect(alice.locator("#chill-count")).to_have_text("Light 2 · Dark 3")
    assert all(page.evaluate("window.neverReloaded") for page in (gm, alice, bob))


def test_a_fight_on_a_slow_link_with_a_late_player_and_real_dice(evening):
    gm, (alice, late), (bob, roller) = evening.gm(), evening.seat("Alice"), evening.seat("Bob")
    add = evening.script.add
    nadia = add("chill.character", "Nadia", owner=late, attributes={"stamina": 60}, round={"ready": True})
    idris = add("chill.character", "Idris", owner=roller, attributes={"stamina": 55})
    bite = [{"name": "Bite", "injury": "minor"}]
    add("chill.character", "Hound", npc=True, attributes={"stamina": 70}, trained=["close_combat"], weapons=bite)
    for page, sheet in ((alice, nadia), (bob, idris)):
        page.goto(evening.sheet_url(sheet))
        connected(page)
    for page in (gm, alice, bob):
        slow_link(page)
    tap(gm, "Start a fight")
    submit(gm)

    # The hound just misses, and the GM adds 10 from the entry. Alice could defend, but is away.
    tap(card(gm, "Hound"), "Bite 70")
    drawer(gm).get_by_label("Nadia").check()
    roll(gm, 75)
    expect(latest(gm)).to_contain_text("The attack misses.")
    look(gm, "late-boost")
    tap(latest(gm), "Turn a token: Failure → Minor success")
    expect(alice.locator("#offers")).to_contain_text("Hound is about to deal Nadia a Minor injury.")
    look(alice, "late-offer")
    tap(gm.locator("#strip-chill"), "Next turn")
    expect(gm.locator("#questions")).to_have_text("Alice still has a choice to make (Attack · Nadia).")
    look(gm, "late-question")
    submit(gm)
    expect(alice.locator("#vitals")).to_contain_text("50 / 60")
    expect(gm.locator("#log")).to_contain_text("Morgane moves on, and Nadia's choice lapses.")
    expect(gm.locator("#log")).not_to_contain_text("lets it stand")

    # Bob rolls real dice: for his own attack, then for a defence that the GM gives him.
    tap(bob.locator("#vitals"), "Attack")
    roll(bob, 90)
    expect(latest(gm)).to_contain_text("Idris rolls 90: Failure")
    tap(card(gm, "Hound"), "Bite 70")
    drawer(gm).get_by_label("Idris").check()
    drawer(gm).get_by_text("More options").click()
    drawer(gm).get_by_label("The target's defence").select_option("agility")
    roll(gm, 60)
    expect(bob.locator("#offers")).to_contain_text("Attack: roll d100 for Idris.")
    tap(bob, "Type in the dice")
    expect(bob.locator("#face-1")).to_be_visible()
    look(bob, "real-die")
    type_dice(bob, 20)
    expect(latest(gm)).to_contain_text("Idris avoids the attack.")
    expect(latest(gm)).to_contain_text("typed dice")

    # Alice slips on a box, which leaves her dying until she takes it back.
    tap(alice, "Critical injury −50")
    expect(alice.get_by_role("button", name="Critical injury −50")).to_be_disabled()
    look(alice, "slip")
    tap(gm, "End the scene")
    gm.locator("#drawer[open] #submit").click()
    expect(gm.locator("#questions")).to_have_text("Nadia will die, unless every light token is turned.")
    tap(drawer(gm), "Not yet")
    tap(latest(alice), "Undo")
    expect(alice.locator("#vitals")).to_contain_text("50 / 60")
