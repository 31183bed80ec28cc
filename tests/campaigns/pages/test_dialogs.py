import html
import json
import re

import pytest

from campaigns.models import Event


@pytest.fixture
def post(gm):
    def send(seat, path, fields=None, *, preset=None, language="en", **extra):
        """Sends a form as a page does."""
        fields = fields or {}
        body = {"shown": list(fields), "preset": json.dumps(preset or {}), **extra}
        body |= {f"p.{name}": value for name, value in fields.items()}
        headers = {"HX-Request": "true", "Accept-Language": language}
        return seat.pages().post(f"/c/{gm.campaign}/{path}", body, headers=headers)

    return send


@pytest.mark.parametrize(("text", "message"), [("abc", "Saisissez un nombre entier."), ("999", "Le maximum est 200.")])
def test_bad_input_is_kept_with_a_message_in_the_readers_language(post, alice, hero, text, message):
    before = alice.events()
    preset = {"actor": hero, "trait": "agility"}
    answer = post(alice, "do/chill.test/", {"modifier": text}, preset=preset, dialog=1, language="fr")
    assert (answer.status_code, message in answer.text, f'value="{text}"' in answer.text) == (422, True, True)
    assert alice.events() == before


def test_a_button_that_is_refused_says_why(post, bob, hero):
    answer = post(bob, "do/chill.exert/", preset={"actor": hero})
    notice = json.loads(answer.headers["HX-Trigger"])["notice"]["text"]
    assert (answer.status_code, notice) == (403, "That is for whoever plays Nadia to decide.")


@pytest.mark.parametrize(("held", "offers"), [(False, 0), (True, 1)])
def test_on_a_page_an_npcs_roll_settles_at_once_unless_the_gm_holds_it(post, gm, npc, held, offers):
    gm.ok("PATCH", "", {"hold_npc_rolls": held})
    assert post(gm, "do/chill.test/", preset={"actor": npc, "trait": "agility"}, replayed="[57]").status_code == 204
    assert len(gm.offers()) == offers


def test_nobody_is_asked_who_acts_when_only_one_can(gm, alice, hero):
    def dialog():
        return alice.pages().get(f"/c/{gm.campaign}/do/chill.test/").text

    assert ('name="p.actor"' in dialog(), "Nadia" in dialog(), hero in dialog()) == (False, True, True)
    gm.add("chill.character", "Idris", owner=alice)
    assert 'name="p.actor"' in dialog()


def test_replayed_dice_can_be_aimed_at_another_target(gm, hero, npc):
    def asked(**more):
        preset = json.dumps({"actor": hero, "target": npc})
        dialog = gm.pages().get(f"/c/{gm.campaign}/do/chill.attack/", {"preset": preset, **more}).text
        return {"actor", "target"} & set(re.findall(r'name="p\.(\w+)"', dialog))

    assert (asked(), asked(replayed="[16]")) == (set(), {"target"})


def test_the_gm_can_pass_a_roll_to_its_player_but_an_npc_has_none(gm, hero, npc):
    def offered(actor):
        preset = json.dumps({"actor": actor, "trait": "agility"})
        return "Ask the player instead" in gm.pages().get(f"/c/{gm.campaign}/do/chill.test/", {"preset": preset}).text

    assert (offered(hero), offered(npc)) == (True, False)


@pytest.mark.parametrize("systems", [["cortex"]])
def test_a_dialog_says_before_the_roll_what_would_refuse_it(gm, alice):
    preset = {"actor": gm.add("cortex.character", "Nadia", owner=alice), "attribute": "agility", "skill": "pilot"}
    refusal = alice.attempt("cortex.test", **preset)
    dialog = alice.pages().get(f"/c/{gm.campaign}/do/cortex.test/", {"preset": json.dumps(preset)}).text
    assert (refusal.status_code, refusal.json()["detail"] in html.unescape(dialog)) == (409, True)


def test_many_players_offers_are_folded_away_for_the_gm(gm, alice, bob):
    def folded():
        return re.findall(r"<summary>(Waiting for .*)</summary>", gm.pages().get(f"/c/{gm.campaign}/").text)

    for player, expected in ((alice, []), (bob, ["Waiting for Alice and Bob"]), (alice, ["Waiting for Alice and Bob"])):
        player.act(
            "chill.test", actor=gm.add("chill.character", "Nadia", owner=player), trait="agility", dice=[57], keep=False
        )
        assert folded() == expected


def test_a_field_changed_by_someone_else_is_a_visible_conflict(post, gm, alice, hero):
    gm.edit(hero, stamina_lost=10)
    assert post(alice, f"sheets/{hero}/field/", {"notes": "a\r\nb"}, seen='""').status_code == 204
    answer = post(alice, f"sheets/{hero}/field/", {"stamina_lost": "5"}, seen="0")
    assert "Someone else changed this meanwhile, to: 10" in answer.text
    assert (gm.sheet(hero)["stamina_lost"], gm.sheet(hero)["notes"]) == (10, "a\nb")


def test_a_row_is_found_by_what_it_held_when_others_have_moved(post, gm, alice, hero):
    axe, bat = gm.edit(hero, weapons=[{"name": "Axe"}, {"name": "Bat"}])["data"]["weapons"]
    gm.edit(hero, weapons=[bat])
    path = f"sheets/{hero}/rows/weapons/"
    assert post(alice, path, {"name": "Cricket bat"}, row=json.dumps(bat)).status_code == 204
    assert "Someone changed this row" in post(alice, path, {"name": "Hatchet"}, row=json.dumps(axe)).text
    assert "This is required." in post(alice, path, {"name": " "}).text
    assert [weapon["name"] for weapon in gm.sheet(hero)["weapons"]] == ["Cricket bat"]


@pytest.mark.parametrize(
    "extra",
    [
        {"preset": [1]},
        {"preset": {"actor": ["x"], "trait": {"a": 1}}},
        {"preset": {"actor": 3, "trait": 4, "edges": 5}},
        {"expect": '{"x": 1}'},
        {"expect": "{"},
        {"replayed": "[1e999]"},
        {"fields": {"trait": "\x00", "no.such": "1"}},
    ],
)
def test_a_form_that_no_page_would_send_is_refused(post, alice, hero, extra):
    given = {"preset": {"actor": hero, "trait": "juggling"}} | extra
    assert 400 <= post(alice, "do/chill.test/", dialog=1, **given).status_code < 500


def test_a_roll_is_shown_on_the_readers_own_day(gm):
    Event.objects.update(at="2024-03-10T01:30:00Z")
    browser = gm.pages()
    browser.cookies["zone"] = "America/Sao_Paulo"
    assert "9 March 2024, 22:30" in browser.get(f"/c/{gm.campaign}/").text
    browser.cookies["zone"] = "../nowhere"
    assert "10 March 2024, 01:30" in browser.get(f"/c/{gm.campaign}/").text


@pytest.mark.parametrize(
    ("kind", "title", "played"), [("table.page", "Page", False), ("chill.character", "Character", True)]
)
def test_the_dialog_of_a_new_piece_names_its_kind_and_asks_who_plays_only_a_games_own(post, gm, kind, title, played):
    page = post(gm, "do/table.create/?open", preset={"kind": kind}).text
    assert re.search(r"<h2[^>]*>([^<]*)", page)[1] == title
    assert ("Played by" in page, "Nobody" in page, ">Create</button>" in page) == (played, played, True)
