from playwright.sync_api import expect

from tests.browser.gestures import connected, latest, look


def test_the_gm_casts_a_live_screen_that_fits_and_keeps_their_secrets(evening):
    gm, (_alice, member) = evening.gm(), evening.seat("Alice")
    hero = evening.script.add("chill.character", "Nadia", owner=member)
    lurker = evening.script.add("chill.character", "Zzyzx", hidden=True)
    with gm.expect_popup() as opened:
        gm.locator("#toolbar").get_by_role("link", name="Shared screen").click()
    tv = opened.value
    tv.set_viewport_size({"width": 1920, "height": 1080})
    connected(tv)

    thugs = [evening.script.add("chill.character", f"Thug {number}") for number in range(12)]
    evening.script.act("chill.start_fight", fighters=[hero, lurker, *thugs])
    evening.script.act("table.say", text="Trust nobody", to=member.id)
    evening.script.act("chill.test", actor=lurker, trait="agility", dice=[40])
    evening.script.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)
    expect(latest(tv)).to_contain_text("Nadia rolls 55")
    expect(tv.locator("#offers")).to_have_text("Waiting for Alice")
    expect(tv.locator(".turn-order > li")).to_have_count(13)
    expect(tv.locator(".card").last).to_be_in_viewport(ratio=1)
    assert [secret for secret in ("Zzyzx", "Trust nobody") if secret in tv.content()] == []
    look(tv, "shared-screen")

    name = tv.locator(f"#card-{hero} a").bounding_box()
    tv.mouse.click(name["x"] + 5, name["y"] + 5)
    evening.script.act("table.say", text="Still here")
    expect(latest(tv)).to_contain_text("Still here")
    assert tv.url.endswith("/screen/")
