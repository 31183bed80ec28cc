from playwright.sync_api import expect

from tests.browser.gestures import drawer, latest, look, submit, tap


def test_the_box_on_a_laptop(evening):
    zoe, _member = evening.seat("Zoé Le Gall")
    gm = evening.gm(color_scheme="dark")
    box = gm.locator("#composer-text")
    box.press_sequentially("The map:")
    box.press("Shift+Enter")
    box.press_sequentially("https://maps.example/the_old_mill.")
    box.press("Enter")
    expect(box).to_have_value("")
    expect(latest(gm).get_by_role("link")).to_have_attribute("href", "https://maps.example/the_old_mill")
    assert latest(gm).locator(".lines").inner_text() == "Morgane says: “The map:\nhttps://maps.example/the_old_mill.”"

    box.fill("/dance")
    box.press("Enter")
    expect(gm.locator("#composer-errors")).to_contain_text("Not sent")
    evening.script.act("table.say", text="Meanwhile")
    expect(latest(gm)).to_contain_text("Meanwhile")
    expect(box).to_have_value("/dance")
    look(gm, "chat-laptop")

    box.fill("/w zoe Behind you")
    box.press("Enter")
    expect(latest(zoe)).to_contain_text("Morgane whispers to Zoé Le Gall: “Behind you”")
    expect(gm.locator("#composer-errors")).to_be_empty()
    tap(gm, "Roll dice")
    expect(drawer(gm).get_by_role("heading", name="Roll dice")).to_be_visible()


def test_a_message_typed_while_the_last_is_on_its_way_is_sent_after_it(evening):
    gm, held = evening.gm(), []
    gm.route("**/chat/", lambda route: held.append(route), times=1)
    box = gm.locator("#composer-text")
    for text in ("One", "", "/r 2d1"):
        box.press_sequentially(text)
        box.press("Enter")
    held[0].continue_()
    expect(latest(gm)).to_contain_text("rolls 2d1")
    expect(box).to_have_value("")
    assert [event["params"].get("text") for event in evening.script.events()[-3:]] == [None, "One", None]


def test_what_is_typed_on_after_a_whisper_is_not_sent_by_itself(evening):
    gm, held = evening.gm(), []
    gm.route("**/chat/", lambda route: held.append(route), times=1)
    box = gm.locator("#composer-text")
    for text in ("/gm He lies", " about the key"):
        box.press_sequentially(text)
        box.press("Enter")
    held[0].continue_()
    expect(latest(gm)).to_contain_text("He lies")
    expect(box).to_have_value("about the key")
    assert evening.script.events()[-1]["params"] == {"text": "He lies", "to": ["gm"], "speaker": None}


def test_a_whisper_from_a_phone(evening):
    bob, _member = evening.seat("Bob")
    gone = evening.script.invite("Jean Martin")
    zoe, _member = evening.seat("Zoé", locale="fr-FR")
    tap(zoe, "Journal et discussion")
    box = zoe.locator("#composer-text")
    box.press_sequentially("Il ment.\nSuis-moi.")
    expect(box).to_have_value("Il ment.\nSuis-moi.")
    look(zoe, "chat-phone")

    tap(zoe, "Chuchoter")
    expect(drawer(zoe).get_by_label("Message")).to_have_value("Il ment.\nSuis-moi.")
    zoe.locator("#submit").click()
    expect(drawer(zoe)).to_contain_text("Choisissez à qui chuchoter.")
    for name in ("Bob", "Jean Martin"):
        drawer(zoe).get_by_label(name).check()
    evening.script.ok("DELETE", f"members/{gone.id}/")
    zoe.locator("#submit").click()
    expect(drawer(zoe)).to_contain_text("Jean Martin n’est plus à cette table.")
    look(zoe, "whisper-phone")
    submit(zoe)
    expect(box).to_have_value("")
    expect(latest(bob)).to_contain_text("Zoé whispers to Bob: “Il ment. Suis-moi.”")
    assert "Il ment" not in str(evening.script.events())
