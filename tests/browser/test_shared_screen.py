from playwright.sync_api import expect

from tests.browser.gestures import connected, latest, look, overlaps, use_tool


def test_the_gm_casts_a_live_screen_that_fits_and_keeps_their_secrets(evening):
    gm, (_alice, member) = evening.gm(), evening.seat("Alice")
    hero = evening.script.add("chill.character", "Nadia", owner=member)
    lurker = evening.script.add("chill.character", "Zzyzx", hidden=True)
    with gm.expect_popup() as opened:
        use_tool(gm, "Shared screen")
    tv = opened.value
    tv.set_viewport_size({"width": 1920, "height": 1080})
    connected(tv)

    thugs = [evening.script.add("chill.character", f"Thug {number}") for number in range(11)]
    evening.script.edit(thugs[-1], leading=True)
    party = [evening.script.add("chill.character", f"Envoy {number}", owner=member) for number in range(4)]
    evening.script.act("chill.start_fight", fighters=[hero, lurker, *party, *thugs])
    evening.script.act("table.say", text="Trust nobody", to=member.id)
    evening.script.act("chill.test", actor=lurker, trait="agility", dice=[40])
    evening.script.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)
    expect(latest(tv)).to_contain_text("Nadia rolls 55")
    expect(tv.locator("#offers")).to_have_text("Waiting for Alice")
    expect(tv.locator(".turn-order > li")).to_have_count(16)
    expect(tv.locator("#group-npcs h3").first).to_have_text("Thug 10")
    expect(latest(tv).locator("footer")).to_be_hidden()
    for width, height in ((1280, 720), (1920, 1080)):
        tv.set_viewport_size({"width": width, "height": height})
        for last in (tv.locator(".card").last, tv.locator("#log .entry:visible").last):
            expect(last).to_be_in_viewport(ratio=0.99)
        assert float(tv.locator("#scene").evaluate("scene => scene.style.zoom")) > 0.8
        assert overlaps(tv) == []
    assert [secret for secret in ("Zzyzx", "Trust nobody") if secret in tv.content()] == []
    look(tv, "shared-screen")

    name = tv.locator(f"#card-{hero} a").bounding_box()
    tv.mouse.click(name["x"] + 5, name["y"] + 5)
    evening.script.act("table.say", text="Still here")
    expect(latest(tv)).to_contain_text("Still here")
    assert tv.url.endswith("/screen/")
