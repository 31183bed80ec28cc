"""A system that keeps its forms beside its rules, leaves its ids implicit and uses the other names of secrecy."""

import re
from fractions import Fraction
from typing import Any

import pytest
from django.urls import reverse

from campaigns.engine import queries, service
from campaigns.engine.store import CampaignStore
from campaigns.secrecy.pieces import see_piece
from systems.resolver import (
    GM,
    PLAYERS,
    CharacterSheet,
    Id,
    Model,
    Name,
    Odds,
    Option,
    Resolver,
    Table,
    View,
    Word,
    actor,
    field,
    registry,
)


class Options(Model):
    speed: int = 1


class Sense(Word):
    SIGHT = "sight", "Sight"
    SMELL = "smell", "Smell"


class Trick(Model):
    name: Name = field("?", "Trick")
    known: bool = field(False, "Known")


resolver = Resolver("kennel", name="Kennel", pitch="", credit="", options=Options)


@resolver.kind("dog", "Dog")
class Dog(CharacterSheet):
    bones: int = field(3, "Bones")
    muzzled: bool = field(False, "Muzzled")
    senses: dict[Sense, int] = field(lambda: {Sense.SMELL: 7}, "Senses")
    tricks: list[Trick] = field(lambda: [Trick(name="Roll over")], "Tricks")
    buried: dict[str, Any] = {"garden": ["slipper"]}

    def keepers(self):
        return super().keepers() | PLAYERS

    def page(self, view):
        return {"paces": self.bones * view.options.speed}


class FetchParams(Model):
    actor: Id = actor(Dog, "Dog")
    toy: Name = field("ball", "Toy", choices=lambda view, draft: [Option("stick", "A good stick")])
    privately: str = ""


class Fetched(Model):
    toy: str = field(label="Toy", public=True)
    paces: int = 9


def greedy_odds(view: View[Options], params: FetchParams) -> Odds:
    dog = view.get(params.actor, Dog)
    dog.bones, view.options.speed = 0, 5
    dog.buried["garden"].clear()
    return {1: Fraction(1)}


@resolver.action("Fetch", odds=greedy_odds)
def fetch(table: Table[Options], params: FetchParams) -> Fetched:
    assert table.named == [params.actor]
    if params.privately == "event":
        table.audience &= GM
    elif params.privately == "result":
        table.insiders &= GM
    elif params.privately == "sealed":
        table.seal(GM)
    return Fetched(toy=params.toy)


@resolver.query("Sniff")
def sniff(view: View[Options], params: FetchParams) -> Fetched:
    greedy_odds(view, params)
    return Fetched(toy="a lost glove")


@pytest.fixture
def systems(monkeypatch):
    reverse("home")  # the API's routes are made once, and must not get this system's
    installed = {"kennel": resolver}, resolver.kinds, resolver.actions, resolver.queries
    everyones = registry.resolvers(), registry.kinds(), registry.actions(), registry.queries()
    for found, own in zip(everyones, installed, strict=True):
        for key, value in own.items():
            monkeypatch.setitem(found, key, value)
    monkeypatch.setattr(registry, "_kinds_like", registry._kinds_like.__wrapped__)  # past its cache
    return ["kennel"]


@pytest.fixture
def dog(gm, alice):
    return gm.add("kennel.dog", "Rex", owner=alice)


def text_of(seat, path, query=None):
    page = seat.pages().get(f"/c/{seat.campaign}/{path}", query)
    assert page.status_code == 200
    return " ".join(re.sub("<[^>]+>", " ", page.text).split())


def test_a_kinds_own_page_and_a_fields_own_choices_are_used(alice, dog):
    member = alice.member()
    assert see_piece(CampaignStore(member.campaign), dog, member.person).page == {"paces": 3}
    assert "A good stick" in text_of(alice, "do/kennel.fetch/")


def test_keepers_says_who_controls_a_piece(bob, dog):
    assert bob.edit(dog, bones=4)["data"]["bones"] == 4


@pytest.mark.parametrize(
    ("privately", "seen"),
    [("", [{"toy": "ball", "paces": 9}]), ("result", [{"toy": "ball"}]), ("sealed", [{}]), ("event", [])],
)
def test_the_tables_own_names_for_secrecy_still_hide(gm, alice, dog, privately, seen):
    service.perform(gm.member(), service.Request("kennel.fetch", {"actor": dog, "privately": privately}))
    assert [event["result"] for event in alice.events() if event["action"] == "kennel.fetch"] == seen


@pytest.mark.parametrize(("read", "key"), [(queries.odds, "kennel.fetch"), (queries.query, "kennel.sniff")])
def test_odds_and_queries_cannot_change_what_they_read(alice, dog, read, key):
    store = CampaignStore(alice.member().campaign)
    read(store, alice.member().person, key, {"actor": dog})
    data = store.record(dog).data
    assert (data["bones"], data["buried"], store.options("kennel").speed) == (3, {"garden": ["slipper"]}, 1)


def test_a_kind_with_no_template_shows_every_labelled_field_and_its_actions(alice, dog):
    assert "Fetch Bones − 3 + Muzzled Senses Smell − 7 + Tricks Trick Known Roll over no" in text_of(
        alice, f"sheets/{dog}/"
    )
    assert "Bones Muzzled Senses Smell Tricks Trick Known Roll over no Edit + Tricks" in text_of(
        alice, f"sheets/{dog}/?edit"
    )
    assert "Rex Alice Bones 3 Fetch" in text_of(alice, "")


def test_one_key_of_a_mapping_is_edited_in_place(alice, dog):
    sent = {"shown": "senses.smell", "p.senses.smell": "8", "seen": "7"}
    assert alice.pages().post(f"/c/{alice.campaign}/sheets/{dog}/field/", sent).status_code == 204
    assert alice.sheet(dog)["senses"] == {"smell": 8}


def test_a_query_with_no_template_shows_its_labelled_fields(alice, dog):
    assert "Toy a lost glove" in text_of(alice, "query/kennel.sniff/", {"preset": f'{{"actor": "{dog}"}}'})
