"""The shared pages, with long names and the text enlarged."""

from playwright.sync_api import expect

from tests.browser.gestures import PHONE, card, connected, drawer, latest, look, overlaps, submit, tap

NAMES = ("Anne-Charlotte de la Tour du Pin", "Maximilien Vandenbroucke", "Wilhelmina Featherstonehaugh")


def at_each_size(page):
    for percent in (200, 150, 100):
        page.evaluate("size => document.documentElement.style.fontSize = size", f"{percent}%")
        yield percent


def assert_nothing_overlaps(page):
    for percent in at_each_size(page):
        assert overlaps(page) == [], (page.url, percent)


def test_nothing_overlaps_and_a_phone_keeps_its_table_tab(evening):
    gm, (phone, member) = evening.gm(), evening.seat("Zoé", locale="fr-FR", color_scheme="dark")
    script, root = evening.script, f"/c/{evening.script.campaign}/"
    heroes = [script.add("chill.character", name, owner=member) for name in NAMES]
    script.add("chill.character", "The Ferryman", leading=True)
    script.act("chill.test", actor=heroes[0], trait="agility", dice=[55], keep=False)
    for page in (gm, phone):
        expect(page.locator("#offers .offer")).to_be_visible()
        assert_nothing_overlaps(page)
    for _percent in at_each_size(phone):
        expect(phone.locator("#tabs").get_by_role("link", name="Table", exact=True)).to_be_in_viewport(ratio=1)
    look(phone, "phone-long-names-fr")

    gm.set_viewport_size(PHONE["viewport"])
    expect(gm.locator("#toolbar > button").filter(visible=True)).to_have_count(1)
    gm.locator("#more-tools > summary").click()
    expect(gm.locator("#more-tools").get_by_role("button", name="Add to the table")).to_be_visible()
    assert_nothing_overlaps(gm)
    for path in (f"{root}people/", f"{root}data/", "/"):
        gm.goto(path)
        assert_nothing_overlaps(gm)


def test_a_phone_picks_among_eleven_foes_by_their_state(evening):
    phone, member = evening.seat("Alice")
    script = evening.script
    script.add("chill.character", "Nadia", owner=member)
    thugs = [script.add("chill.character", f"Thug {number}") for number in range(1, 12)]
    script.act("chill.injure", target=thugs[-1], injury="minor")
    phone.reload()
    connected(phone)
    tap(card(phone, "Nadia"), "Bare hands", exact=False)
    target = drawer(phone).get_by_role("radio", name="Thug 11", exact=True)
    expect(target).to_have_accessible_description("Hurt")
    target.check()
    look(phone, "phone-eleven-targets")
    assert_nothing_overlaps(phone)
    submit(phone)
    expect(latest(phone)).to_contain_text("Thug 11")
