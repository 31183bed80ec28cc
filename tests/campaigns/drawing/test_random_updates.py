"""Whatever happens at a table, a page that has followed its updates equals one that is drawn afresh."""

import os
from collections import Counter
from contextlib import suppress

import pytest
from selectolax.lexbor import LexborHTMLParser

from campaigns.drawing.pages import Page
from campaigns.engine import service
from campaigns.models import Member
from campaigns.secrecy.pieces import see_pieces
from campaigns.setup import configuration, membership
from config.testing.random_play import SECRET_NAME, RandomGame
from systems.resolver import CharacterSheet
from systems.resolver.values.refusals import Problem
from tests.marks import every_system
from tests.open_pages import OpenPage, catch_up
from tests.systems.advice import ADVICE

MOVES = 45
AWKWARD = '\n</textarea><!--=log-1--> id="main" & “é”'


class WatchedGame(RandomGame):
    def open_pages(self):
        gm, (alice, bob) = self.gm, self.players
        sam = Member.objects.get(key=self.demo.invite("Sam", spectator=True).id)
        hero = next(each.id for each in self.characters() if each.owner == alice.key)
        return [
            OpenPage(gm, Page("table"), "en"),
            OpenPage(gm, Page("table"), "fr", "Europe/Paris"),
            OpenPage(gm, Page("sheet", hero, editing=True), "fr"),
            OpenPage(alice, Page("sheet", hero), "en"),
            OpenPage(alice, Page("table"), "fr"),
            OpenPage(bob, Page("sheet", hero), "en"),
            OpenPage(bob, Page("table"), "fr"),
            OpenPage(sam, Page("table"), "en"),
            OpenPage(sam, Page("screen"), "fr"),
            OpenPage(gm, Page("screen"), "en"),
        ]

    def characters(self):
        return [each for each in see_pieces(self.store(), self.gm.person, CharacterSheet) if each.id != self.lurker]

    def talk(self):
        member, secret = self.chance.choice([self.gm, *self.players]), self.chance.random() < 0.5
        service.perform(member, service.Request("table.say", {"text": AWKWARD}, secret=secret))

    def edit_by_hand(self):
        piece = self.chance.choice(self.characters())
        edits = [{"name": f"{piece.name[:20]} <2>"}, {"hidden": not piece.hidden}, {"data": {"notes": AWKWARD}}]
        edits += [{"data": {"private_notes": "Mine"}}, {"owner": self.chance.choice(self.players).key}]
        with suppress(Problem):
            service.perform(self.gm, service.Request("table.edit", {"piece": piece.id, **self.chance.choice(edits)}))

    def change_the_campaign(self):
        if self.chance.random() < 0.5:
            configuration.change(self.gm, {"hold_npc_rolls": not self.store().campaign.hold_npc_rolls})
        else:
            membership.update(self.gm, self.players[1].key, {"name": f"Bob {self.chance.randrange(1000)}"})


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(int(os.environ.get("PLAY_EXAMPLES", 1))))
@pytest.mark.parametrize("system", every_system(usually=["chill", "skull_and_bones"]))
def test_an_updated_page_equals_a_fresh_one(system, seed, monkeypatch):
    game = WatchedGame(system, seed, set(), ADVICE, monkeypatch)
    pages = game.open_pages()
    moves = game.moves() | {game.talk: 1, game.edit_by_hand: 3, game.change_the_campaign: 0.5}
    for number, move in enumerate(game.chance.choices(list(moves), list(moves.values()), k=MOVES), 1):
        move()
        catch_up(pages if number == MOVES else [page for page in pages if game.chance.random() < 0.8] or pages)
        for page in pages if number == MOVES else game.chance.sample(pages, 1):
            catch_up([page])
            assert page.html == page.fresh(), page
            ids = Counter(node.id for node in LexborHTMLParser(page.html).css("[id]"))
            assert [key for key, count in ids.items() if count > 1] == []
    for page in pages:
        sent = "".join(page.received)
        assert sent.count("event: update") > page.fetches, "it should have been updated, not fetched"
        assert SECRET_NAME not in sent or (page.member.is_gm and page.page.name != "screen")
