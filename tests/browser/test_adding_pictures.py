import random
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.gestures import connected, drawer, look, submit, tap

DROP_AND_PASTE = """bytes => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
  const sent = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  for (const event of [new DragEvent("drop", sent), new ClipboardEvent("paste", sent)]) {
    const text = Object.assign(document.createElement("textarea"), { id: event.type, value: "ab" });
    text.dataset.takesPictures = "";
    document.body.append(text);
    text.setSelectionRange(1, 1);
    text.dispatchEvent(event);
  }
}"""


def choose(page, content):
    with page.expect_file_chooser() as chooser:
        tap(page, "Choose a picture")
    chooser.value.set_files({"name": "photo.png", "mimeType": "image/png", "buffer": content})


@pytest.mark.slow
def test_a_portrait_is_added_then_shown(evening):
    photo = BytesIO()
    Image.radial_gradient("L").resize((900, 1200)).save(photo, "JPEG")
    content = photo.getvalue() + random.Random(0).randbytes(2 * 2**20)  # more than a thread is given
    gm = evening.gm()
    phone, _alice = evening.seat("Alice")
    spy = evening.script.add("chill.character", "The stranger", hidden=True, description="A grey coat, wet with rain.")
    gm.goto(evening.sheet_url(spy) + "?edit")

    choose(gm, b"\0\0\0\x18ftypheic" + content)
    expect(gm.locator(".upload")).to_contain_text("HEIC")
    held = []
    gm.route("**/pictures/", lambda route: held.append(route), times=1)
    choose(gm, content)
    expect(gm.locator(".upload progress")).to_be_visible()
    gm.get_by_role("link", name="Done").click()
    expect(gm.locator(".upload")).to_contain_text("Wait for the picture")
    while not held:
        gm.wait_for_timeout(50)
    held[0].abort()
    expect(gm.locator(".upload")).to_contain_text("cannot be reached")
    tap(gm, "Try again")
    expect(gm.locator("#log")).to_contain_text("Portrait")
    expect(gm.locator(".picture-input img")).to_be_visible()
    look(gm, "picture-input")

    gm.goto(evening.sheet_url(spy))
    tap(gm, "Enlarge the portrait")
    tap(gm.locator("#viewer"), "Close")
    tap(gm, "Show")
    expect(drawer(gm)).to_contain_text("Only to")
    submit(gm)
    overlay = phone.get_by_role("dialog", name="The stranger")
    expect(overlay).to_contain_text("A grey coat")
    expect(overlay.locator("img")).to_have_js_property("naturalWidth", 900)
    look(phone, "picture-shown")
    look(gm, "picture-sheet")
    tap(overlay, "Zoom in")
    phone.wait_for_function(
        "() => document.querySelector('#shown .zoom-frame img').getBoundingClientRect().width > 500"
    )
    tap(overlay, "Close")
    phone.reload()
    connected(phone)
    expect(overlay).to_be_hidden()
    look(phone, "picture-closed")
    tap(phone, "Look")
    expect(overlay).to_be_visible()
    tap(gm, "Take down")
    expect(overlay).to_be_hidden()

    screen = gm.context.new_page()
    screen.goto(f"/c/{evening.script.campaign}/screen/")
    will = evening.script.add("table.page", "The will", hidden=True, text="All to the cat. " * 150, secrets="Forged")
    evening.script.act("table.show", piece=will)
    expect(screen.get_by_role("dialog", name="The will")).to_contain_text("All to the cat")
    look(screen, "picture-screen")

    phone.evaluate(DROP_AND_PASTE, list(photo.getvalue()))
    for text in ("#drop", "#paste"):
        expect(phone.locator(text)).to_have_value(re.compile(r"^a!\[\]\(picture:\w{16}\)b$"))
