"""What every system owes to the rest of Tablée."""

import os

import pytest

from campaigns.engine.changes import HEAD_FIELDS
from config.testing.guarded import guarded_requests
from config.testing.random_play import Advice, RandomGame
from config.testing.screens import Screen, every_screen
from config.testing.seats import Seat, open_demo, reason
from systems.resolver import CharacterSheet, Who, registry

LEAST_REACH = 2 / 3
"""The share of a system's actions that random play must manage to perform."""


def seat_a_player(demo: Seat) -> Seat:
    player = demo.invite("Alice")
    free = [piece for piece in demo.pieces() if piece["data"].get("offered")]
    assert free, "a demo offers ready-made characters"
    player.act("table.take", piece=free[0]["id"])
    return player


class Conformance:
    """Subclass it as a test class, with `@pytest.mark.parametrize("system", [...])` to name the system."""

    advice = Advice()

    @pytest.fixture
    def demo(self, db: None, system: str) -> Seat:
        return open_demo([system])

    def test_every_kind_is_valid_with_no_data_and_leaves_the_head_fields_alone(self, system: str) -> None:
        for kind in registry.games()[system].kinds.values():
            assert kind.model_validate(kind().model_dump(mode="json")).model_dump() == kind().model_dump()
            assert not set(kind.model_fields) & {*HEAD_FIELDS, "condition"}

    def test_every_action_and_query_is_documented(self, system: str) -> None:
        resolver = registry.games()[system]
        assert [key for key, each in (resolver.actions | resolver.queries).items() if not each.description] == []

    def test_every_house_rule_has_a_label_and_a_line_of_help(self, system: str) -> None:
        for name, rule in registry.games()[system].options.model_json_schema()["properties"].items():
            assert rule.get("title"), name
            assert rule.get("description"), name

    def test_every_action_is_explained_in_the_reference(self, system: str) -> None:
        resolver = registry.games()[system]
        explained = {action for chapter in resolver.chapters.values() for action in chapter.actions}
        shared = {f"{system}.keep", f"{system}.cancel", *resolver.fight_actions}
        assert set(resolver.actions) - shared <= explained <= set(resolver.actions)

    @pytest.mark.parametrize("language", ["en", "fr"])
    def test_every_page_of_the_demo_draws_and_every_button_on_it_opens(self, demo: Seat, language: str) -> None:
        for seat in (demo, seat_a_player(demo)):
            for screen in every_screen(seat, language):
                self.look_at(screen, language)

    def look_at(self, screen: Screen, language: str) -> None:
        """Extend it to check more of each page and dialog."""
        assert screen.status == 200, screen.address

    def test_every_action_has_a_dialog_that_draws_with_nothing_given(self, demo: Seat, system: str) -> None:
        browser = demo.pages()
        for action in registry.games()[system].actions:
            assert browser.get(f"/c/{demo.campaign}/do/{action}/").status_code == 200, action

    @pytest.mark.parametrize("language", ["en", "fr"])
    def test_the_reference_and_the_workshop_draw(self, demo: Seat, system: str, language: str) -> None:
        browser, rolls = demo.pages(), registry.games()[system].experiments
        for path in [f"/c/{demo.campaign}/reference/{system}/", *(f"/odds/{system}/?roll={key}" for key in rolls)]:
            assert browser.get(path, headers={"Accept-Language": language}).status_code == 200, path

    def test_the_shared_screen_shows_the_gm_only_what_it_shows_a_spectator(self, demo: Seat) -> None:
        player, spectator = seat_a_player(demo), demo.invite("Sam", spectator=True)
        player.act("table.say", text="Said aloud")
        player.act("table.say", text="Said in secret", secret=True)
        path = f"/c/{demo.campaign}/screen/"
        screens = [seat.pages().get(path, headers={"HX-Request": "true"}) for seat in (demo, player, spectator)]
        assert [screen.status_code for screen in screens] == [200] * 3
        assert "Said aloud" in screens[0].text
        assert "Said in secret" not in screens[0].text
        assert screens[0].text == screens[1].text == screens[2].text

    def test_a_player_reads_nothing_of_an_npcs_sheet_but_its_condition(self, demo: Seat, system: str) -> None:
        player = demo.invite("Alice")
        for key, kind in registry.games()[system].kinds.items():
            if issubclass(kind, CharacterSheet):
                assert set(player.sheet(demo.add(key, "Stranger"))) <= {"condition"}

    def test_a_player_cannot_give_what_is_the_gms_or_someone_elses_to_choose(self, demo: Seat, system: str) -> None:
        player = seat_a_player(demo)
        for action in registry.games()[system].actions.values():
            if action.who is Who.PLAYERS:
                for path, sent in guarded_requests(action, demo, player):
                    assert reason(player.send("POST", f"actions/{action.id}/", {"params": sent})).startswith(
                        f"403 {path}: "
                    ), (action.id, sent)

    def test_random_play_reaches_most_actions_breaks_nothing_leaks_nothing_and_undoes(
        self, db: None, system: str, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        played: set[str] = set()
        for seed in range(int(os.environ.get("PLAY_EXAMPLES", 3))):
            RandomGame(system, seed, played, self.advice, monkeypatch).play()
        actions = set(registry.games()[system].actions) - {f"{system}.keep", f"{system}.cancel"}
        print(f"{system}: {len(actions & played)} of {len(actions)} actions, all but {sorted(actions - played)}")
        assert len(actions & played) >= LEAST_REACH * len(actions), sorted(actions - played)
