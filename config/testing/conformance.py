"""What every installed system owes to the rest of Tablée."""

import html
import json
import re

import pytest

from campaigns import configuration
from campaigns.changes import HEAD_FIELDS
from campaigns.models import ApiToken
from systems.resolver import CharacterSheet, registry
from tests.factories import UserFactory
from tests.seats import Seat

pytestmark = pytest.mark.parametrize("system", registry.games())

DIALOG_BUTTON = re.compile(r'hx-get="([^"]+)"(?: hx-vals="([^"]*)")?')


@pytest.fixture
def demo(db, system):
    gm = configuration.create(UserFactory(), {"name": "Demo", "systems": [system]}, demo=True)
    return Seat(ApiToken.issue(gm.user, "tests"), gm.campaign_id, gm.key)


def test_every_kind_is_valid_with_no_data_and_leaves_the_head_fields_alone(system):
    for kind in registry.games()[system].kinds.values():
        assert kind.model_validate(kind().model_dump(mode="json")).model_dump() == kind().model_dump()
        assert not set(kind.model_fields) & {*HEAD_FIELDS, "condition"}


def test_every_action_and_query_is_documented(system):
    resolver = registry.games()[system]
    assert [key for key, each in (resolver.actions | resolver.queries).items() if not each.description] == []


def test_every_house_rule_has_a_label_and_a_line_of_help(system):
    for name, rule in registry.games()[system].options.model_json_schema()["properties"].items():
        assert rule.get("title"), name
        assert rule.get("description"), name


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_page_of_the_demo_draws_and_every_button_on_it_opens(demo, system, language):
    player = demo.invite("Alice")
    free = [piece for piece in demo.pieces() if piece["data"].get("offered")]
    assert free, "a demo offers ready-made characters"
    player.act("table.take", piece=free[0]["id"])
    root = f"/c/{demo.campaign}/"
    for seat in (demo, player):
        browser, buttons = seat.pages(), {}
        sheets = [f"sheets/{piece['id']}/{mode}" for piece in seat.pieces() for mode in ("", "?edit")]
        for path in ["", "screen/", "rules/", "add/", *sheets]:
            page = browser.get(root + path, headers={"Accept-Language": language})
            assert page.status_code == 200, path
            for url, values in DIALOG_BUTTON.findall(page.text):
                sent = json.loads(html.unescape(values) or "{}")
                # One button of each shape is enough: the same address, with the same params given.
                buttons[re.sub("[0-9a-f]{16}", "", url), *json.loads(sent.get("preset", "{}"))] = url, sent
        for url, sent in buttons.values():
            dialog = browser.get(url, sent, headers={"Accept-Language": language, "HX-Request": "true"})
            assert dialog.status_code == 200, (url, sent, dialog.headers)


def test_the_shared_screen_shows_the_gm_only_what_it_shows_a_spectator(demo):
    player, spectator = demo.invite("Alice"), demo.invite("Sam", spectator=True)
    player.act("table.take", piece=next(piece["id"] for piece in demo.pieces() if piece["data"].get("offered")))
    player.act("table.roll", expression="d20", secret=True)
    screens = {
        seat.pages().get(f"/c/{demo.campaign}/screen/", headers={"HX-Request": "true"}).text
        for seat in (demo, player, spectator)
    }
    assert len(screens) == 1


def test_every_action_has_a_dialog_that_draws_with_nothing_given(demo, system):
    browser = demo.pages()
    for action in registry.games()[system].actions:
        assert browser.get(f"/c/{demo.campaign}/do/{action}/").status_code == 200, action


def test_a_player_reads_nothing_of_an_npcs_sheet_but_its_condition(demo, system):
    player = demo.invite("Alice")
    for key, kind in registry.games()[system].kinds.items():
        if issubclass(kind, CharacterSheet):
            assert set(player.sheet(demo.add(key, "Stranger"))) <= {"condition"}


def test_every_action_is_explained_in_the_reference(system):
    resolver = registry.games()[system]
    explained = {action for chapter in resolver.chapters.values() for action in chapter.actions}
    assert explained == set(resolver.actions) - {f"{system}.keep", f"{system}.cancel"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_reference_and_the_workshop_draw(demo, system, language):
    resolver, browser = registry.games()[system], demo.pages()
    assert resolver.experiments or not any(action.odds for action in resolver.actions.values())
    for path in [
        f"/c/{demo.campaign}/reference/{system}/",
        *(f"/odds/{system}/?roll={key}" for key in resolver.experiments),
    ]:
        assert browser.get(path, headers={"Accept-Language": language}).status_code == 200, path
