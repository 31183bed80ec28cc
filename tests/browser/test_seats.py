from playwright.sync_api import expect

from tests.browser.gestures import PHONE, connected, drawer, latest, look, submit, tap
from tests.factories import PASSWORD


def test_a_player_on_a_new_phone_is_let_back_in(evening):
    old, zoe = evening.seat("Zoé")
    evening.script.add("chill.character", "Nadia", owner=zoe)
    gm, invite = evening.gm(), f"/join/{evening.script.ok('GET', '')['invite']}/"
    gm.goto(f"/c/{evening.script.campaign}/journal/")
    new, other = evening.new_page(PHONE, locale="fr-FR"), evening.new_page(PHONE)
    other.goto(invite)
    look(other, "seats-invite")
    tap(other, "I am Zoé")
    new.goto(invite)
    new.locator("#id_name").fill("zoe")
    tap(new, "Prendre place")
    look(new, "seats-namesake")
    tap(new, "Je suis Zoé")
    number = new.locator("#claim-number").inner_text()
    look(new, "seats-waiting")
    card = gm.locator("#claims .offer", has_text=number)
    expect(card).to_contain_text("Zoé is online right now")
    look(gm, "seats-gm")
    tap(card, f"Let {number} in")
    expect(gm.locator("#claims .offer")).to_have_count(0)
    expect(new.get_by_role("link", name="Nadia").first).to_be_visible()
    expect(other.get_by_role("heading", name="The GM did not let you in")).to_be_visible()
    expect(old.get_by_text("You have no seat at this table")).to_be_visible()
    tap(other, "Ask again")
    tap(gm.locator("#claims"), "Refuse")
    expect(other.get_by_role("heading", name="The GM did not let you in")).to_be_visible()
    tap(other, "Back to the invitation")
    expect(other.locator("#id_name")).to_be_visible()


def test_the_gm_at_a_new_address_logs_in_from_the_invite(host, new_page):
    tap(host, "Open the Chill", exact=False)
    connected(host)
    invite = host.request.get(f"/api/v1/campaigns/{host.url.split('/')[-2]}/").json()["invite"]
    phone = new_page(PHONE)
    phone.goto(f"/join/{invite}/")
    phone.get_by_role("link", name="I already have an account").click()
    phone.get_by_label("Username").fill("Morgane")
    phone.get_by_label("Password").fill(PASSWORD)
    tap(phone, "Log in")
    expect(phone).to_have_url(host.url)


def test_speaking_as_a_character(evening):
    zoe, member = evening.seat("Zoé", locale="fr-FR")
    gm = evening.gm()
    evening.script.add("chill.character", "Nadia", owner=member)
    spy = evening.script.add("chill.character", "Spy", hidden=True)
    zoe.locator("#dock-handle").click()
    zoe.get_by_label("Parler en tant que").select_option(label="Nadia")
    zoe.reload()
    zoe.locator("#dock-handle").click()
    zoe.locator("#composer-text").fill("Qui va là ?")
    zoe.locator("#composer > button").click()
    expect(latest(gm)).to_contain_text("Nadia says: “Qui va là ?”")
    expect(latest(gm).locator("footer")).to_contain_text("Zoé")

    gm.get_by_label("Speak as").select_option(label="A voice (Spy)")
    evening.script.add("chill.character", "Innkeeper")
    expect(gm.get_by_label("Speak as")).to_contain_text("Innkeeper")
    expect(gm.get_by_label("Speak as")).to_have_value(spy)
    gm.locator("#composer-text").fill("Behind you")
    tap(gm, "Whisper")
    expect(drawer(gm)).to_contain_text("You speak as Spy, who is hidden")
    gm.locator(f"#to-{member.id}").check()
    submit(gm)
    expect(latest(zoe)).to_contain_text("Une voix")
    expect(gm.get_by_label("Speak as")).to_have_value(spy)
    look(zoe, "speaker-phone")
    look(gm, "speaker-laptop")
