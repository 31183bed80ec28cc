"""The five examples of the manual, built through the pages in French, and followed by odds, rolls, the log and Undo."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, card, connected, drawer, latest, look, roll, submit, tap


@pytest.fixture
def gm(evening):
    """At the house-rules page."""
    page = evening.gm(locale="fr-FR")
    page.get_by_text("Menu").click()
    page.get_by_role("link", name="Règles maison").click()
    connected(page)
    return page


@pytest.fixture
def player(evening):
    """Seats Alice at the sheet of a new character."""

    def seat(kind, **data):
        phone, alice = evening.seat("Alice", locale="fr-FR")
        phone.goto(evening.sheet_url(evening.script.add(kind, "Nadia", owner=alice, **data)))
        connected(phone)
        return phone

    return seat


def new_rule(gm, start):
    gm.locator("#new-rule").click()
    drawer(gm).get_by_role("button", name=start).first.click()
    expect(gm.locator(".rule-editor")).to_be_visible()
    return drawer(gm)


def find(gm, words):
    gm.get_by_role("searchbox").fill(words)
    expect(gm.locator("#figures [role=status]")).to_be_visible()
    return gm.locator("#figures")


def undo(gm, entry):
    gm.locator("#log .entry", has_text=entry).first.get_by_role("button", name="Annuler").click()


@pytest.mark.slow
def test_a_colossal_success_turns_a_second_token(evening, gm, player):
    phone = player("chill.character")
    evening.script.edit(evening.script.pieces("chill.tokens")[0]["id"], light=1, dark=3)
    form = new_rule(gm, "+ Déclencheur")
    form.get_by_label("Nom", exact=True).fill("Second jeton")
    form.get_by_label("Test", exact=True).check()
    form.get_by_label("Succès colossal").check()
    form.get_by_label("les PJ").check()
    form.get_by_label("Faire une action").check()
    form.get_by_label("Action", exact=True).select_option(label="Retourner un jeton")
    form.get_by_label("Ténèbres").check()
    expect(gm.locator("#sentence")).to_contain_text("Ténèbres")
    submit(gm)

    tap(phone, "Agilité", exact=False)
    expect(phone.locator("#forecast")).to_contain_text("Succès colossal 4")
    expect(phone.locator("#other-rules")).to_contain_text("Second jeton")
    roll(phone, 22)
    expect(latest(phone)).to_contain_text("Second jeton")
    expect(phone.locator("#live")).to_contain_text("Lumière 3 · Ténèbres 1")
    undo(gm, "Second jeton")
    expect(phone.locator("#live")).to_contain_text("Lumière 1 · Ténèbres 3")


@pytest.mark.parametrize("systems", [["cortex"]])
@pytest.mark.slow
def test_aiming_gives_two_steps(evening, gm, player):
    script, skills = evening.script, [{"name": "guns", "die": "d6"}]
    pistol = {"name": "Pistolet", "ranged": True}
    phone = player("cortex.character", attributes={"agility": "d2"}, skills=skills, weapons=[pistol])
    hero, foe = script.pieces("cortex.character")[0]["id"], script.add("cortex.character", "Pillard")
    script.act("cortex.start_fight", fighters=[hero, foe], dice=[2, 2, 1, 1])
    for action, params in (("aim", {"actor": hero}), ("next_turn", {}), ("next_turn", {})):
        script.act(f"cortex.{action}", **params)
    tap(phone.locator(".cortex-weapons"), "Pistolet", exact=False)
    expect(phone.locator("#forecast")).to_contain_text("d6 → d8")
    expect(phone.locator("#forecast")).to_contain_text("Touché 94")
    tap(phone, "Fermer")

    steps = find(gm, "visée").get_by_role("textbox").first
    steps.fill("2")
    steps.press("Enter")
    expect(gm.locator("#changed")).to_contain_text("1 → 2")
    look(gm, "found-figures")
    tap(phone.locator(".cortex-weapons"), "Pistolet", exact=False)
    expect(phone.locator("#forecast")).to_contain_text("d6 → d10")
    expect(phone.locator("#forecast")).to_contain_text("Touché 95")
    roll(phone, [1, 1])
    expect(latest(gm)).to_contain_text("visée +2")
    undo(gm, "visée +2")
    expect(phone.locator("#round")).to_contain_text("Visée +2")
    undo(gm, "1 → 2")
    expect(phone.locator("#round")).to_contain_text("Visée +1")


@pytest.mark.parametrize("systems", [["siege"]])
@pytest.mark.slow
def test_a_siege_event_every_week(evening, gm):
    script, (phone, _alice) = evening.script, evening.seat("Alice", locale="fr-FR")
    besiegers = {"units": [script.add("siege.unit", "Piquiers", allied=True)], "supplies": 900}
    siege = script.add("siege.siege", "Roquenoire", fortress="tower", besiegers=besiegers, defenders={"supplies": 900})
    gm.get_by_role("link", name="Écran du MJ").click()
    tap(gm, "Ajouter à la table")
    tap(gm, "+ Table aléatoire")
    drawer(gm).get_by_label("Nom").fill("Événements")
    gm.locator("#submit").click()
    tap(gm, "Coller des lignes")
    drawer(gm).get_by_label("Lignes").fill("1–6 Un héraut se présente")
    submit(gm)

    gm.goto(f"/c/{script.campaign}/rules/")
    connected(gm)
    form = new_rule(gm, "+ Déclencheur")
    form.get_by_label("Nom", exact=True).fill("Chaque semaine")
    form.get_by_label("jour de siège").check()
    form.get_by_label("Seulement si", exact=True).fill("mod(Jour, 7) = 0")
    form.get_by_label("Tirer sur une table").check()
    expect(gm.locator("#sentence")).to_contain_text("Événements")
    submit(gm)

    gm.goto(evening.sheet_url(siege))
    connected(gm)
    gm.locator(f"#command-{siege} summary").click()
    tap(gm, "Avancer de quelques jours")
    submit(gm)
    expect(latest(phone)).to_contain_text("Un héraut se présente")
    expect(latest(phone)).to_contain_text("jour 7")
    look(gm, "weekly-event")
    undo(gm, "Un héraut")
    expect(latest(phone)).to_contain_text("annule")
    assert script.sheet(siege)["besiegers"]["supplies"] == 900


@pytest.mark.slow
def test_everyone_has_a_sanity_gauge(evening, gm, player):
    phone, screen = player("chill.character", attributes={"willpower": 60}), evening.seat("Télé", locale="fr-FR")[0]
    screen.goto(f"/c/{evening.script.campaign}/screen/")
    gm.locator("#new-rule").click()
    look(gm, "gallery")
    tap(drawer(gm), "Santé mentale Jauge", exact=False)
    submit(gm)
    for page in (phone, screen):
        expect(page.locator(".own-gauges")).to_contain_text("60 / 60")
    look(phone, "gauge-on-a-phone")

    gm.get_by_role("link", name="Écran du MJ").click()
    connected(gm)
    card(gm, "Nadia").locator(".own-gauges button").first.click()
    expect(latest(gm)).to_contain_text("Santé mentale\u00a0: 60 → 59")
    expect(screen.locator(".own-gauges")).to_contain_text("59 / 60")
    look(gm, "gauge-on-a-card")

    phone.locator("#dock-handle").click()
    tap(phone, "Lancer des dés")
    drawer(phone).get_by_role("textbox").first.fill("d100 <= {Santé mentale}")
    expect(phone.locator("#forecast")).to_contain_text(re.compile(r"59\s%"))
    roll(phone, 60)
    expect(latest(phone)).to_contain_text("Échec")
    undo(gm, "60 → 59")
    expect(phone.locator(".own-gauges")).to_contain_text("60 / 60")


def test_our_own_skill_list(gm, player):
    phone = player("chill.character", attributes={"focus": 70})
    skills = find(gm, "compétences").locator("textarea[name$=skills]")
    book = skills.input_value()
    skills.fill(f"{book}\nOccultisme")
    tap(gm, "Enregistrer")
    expect(gm.locator("#figures .error")).to_contain_text("Ligne 10")
    skills.fill(f"{book}\nOccultisme : Concentration")
    tap(gm, "Enregistrer")
    expect(gm.locator("#changed")).to_contain_text("Compétences")
    look(gm, "skill-list")

    look(phone, "own-skill")
    tap(phone, "Occultisme", exact=False)
    expect(phone.locator("#forecast")).to_contain_text("= 35")
    roll(phone, 17)
    expect(latest(phone)).to_contain_text("Occultisme 70")
    expect(latest(phone)).to_contain_text("Succès majeur")
    undo(gm, "Compétences")
    expect(phone.get_by_role("button", name="Occultisme")).to_have_count(0)
    expect(skills).to_have_value(book)


def test_a_set_goes_to_another_table_which_first_sees_what_it_will_change(evening, gm, tmp_path):
    other = evening.script.open(["chill"], options={"chill": {"book": {"harm": {"injuries": {"minor": {"loss": 15}}}}}})
    other.add("table.gauge", "Chance", start="3")
    (file := tmp_path / "règles.json").write_bytes(other.send("GET", "house-rules/").content)
    gm.set_viewport_size(PHONE["viewport"])
    gm.locator("#rules-upload").set_input_files(file)
    expect(gm.locator("#file-changes")).to_contain_text("10 → 15")
    expect(gm.locator("#file-changes")).to_contain_text("Chance")
    expect(gm.locator("#own-rules")).not_to_contain_text("Chance")
    gm.locator("#file-changes").scroll_into_view_if_needed()
    look(gm, "rule-file")
    gm.locator("#file-changes button").click()
    expect(gm.locator("#own-rules")).to_contain_text("Chance")
    look(gm, "changed-on-a-phone")
    gm.locator("#changed").get_by_role("link").click()
    expect(gm.get_by_role("group", name="Blessure mineure").get_by_label("points perdus")).to_have_value("15")
    look(gm, "chapter-on-a-phone")
