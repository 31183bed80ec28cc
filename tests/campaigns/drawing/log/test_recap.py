import pytest
from selectolax.lexbor import LexborHTMLParser

from campaigns.models import Event
from config.testing.seats import reason
from tests.log_cards import cards


@pytest.fixture
def systems():
    return ["chill"]


@pytest.fixture
def hero(gm, alice):
    return gm.add("chill.character", "Nadia", owner=alice)


def star(seat, event):
    seat.ok("PUT", f"events/{event['seq']}/star/")
    return event


def said(seat, text, **how):
    return star(seat, seat.act("table.say", text=text, **how))


def starred(seat):
    return [event["seq"] for event in seat.events("starred=true")]


def lit(seat):
    return len(LexborHTMLParser(seat.page()).css('#log .star:not([aria-pressed="false"])'))


def test_a_star_is_shared_moves_nothing_on_and_holds_as_its_card_grows(gm, alice, bob, spectator, hero):
    roll = alice.act("chill.test", actor=hero, trait="agility", dice=[54], keep=False)
    before = gm.events(), gm.pieces(), gm.offers(), gm.member().campaign.seq
    assert lit(alice) == 0
    star(bob, star(bob, roll))
    assert (gm.events(), gm.pieces(), gm.offers(), gm.member().campaign.seq) == before
    bob.act("table.say", text="Go on!")
    [offer] = alice.offers()
    choice = alice.act(offer["actions"][0]["action"], **offer["actions"][0]["params"])
    assert starred(gm)[:2] == [roll["seq"], choice["seq"]]
    assert [lit(seat) for seat in (gm, alice, spectator)] == [1, 1, 1]
    assert "failure" not in gm.ok("POST", "recap/")["data"]["text"].lower()
    alice.ok("DELETE", f"events/{choice['seq']}/star/")
    assert (starred(gm), lit(gm)) == ([], 0)


def test_a_star_tells_nothing_of_a_secret(gm, alice, hero):
    secret = gm.act("table.say", text="The butler did it.", secret=True)
    wound = gm.act("table.adjust", piece=hero, field="stamina_lost", by=1, secret=True)
    before = [LexborHTMLParser(alice.page(path)).css_first("#live").attributes for path in ("", "journal/")]
    star(gm, secret)
    assert [LexborHTMLParser(alice.page(path)).css_first("#live").attributes for path in ("", "journal/")] == before
    for method in ("PUT", "DELETE"):
        answers = {reason(alice.send(method, f"events/{seq}/star/")) for seq in (secret["seq"], wound["seq"] + 99)}
        assert [answer[:3] for answer in answers] == ["404"]
    assert (starred(alice), starred(gm)) == ([], [secret["seq"]])


def test_stars_survive_an_export_but_for_those_on_others_whispers(gm, alice, bob):
    open_words = said(alice, "Hello")
    alice.pages().post(f"/c/{gm.campaign}/chat/", {"text": "/w Bob Psst"})
    star(bob, bob.events()[-1])
    file = gm.ok("GET", "export/")
    assert (len(starred(bob)), file["stars"]) == (2, [open_words["seq"]])
    assert starred(gm.imports(file).invite("Eve")) == [open_words["seq"]]
    refusal = reason(gm.send("POST", "/import/", file | {"stars": [999]}))
    assert refusal == "422 stars: This does not fit with the rest of the file."


def test_the_recap_has_a_nights_stars_under_its_scenes_and_keeps_secrets_apart(gm, alice, hero):
    said(alice, "Last week")
    night = gm.act("table.start_night", title="The ferry")
    gm.act("table.set_scene", page=gm.add("table.page", "The traitor's lair", hidden=True))
    roll = {"params": {"actor": hero, "trait": "agility"}, "dice": [12], "keep": True, "purpose": "Jump *aboard*"}
    star(alice, alice.ok("POST", "actions/chill.test/", roll))
    said(gm, "It is the pilot.", secret=True)
    gm.undo(star(alice, alice.act("table.roll", expression="1d20", dice=[17])))
    alice.act("table.say", text="Not worth a star")
    gm.act("table.set_scene", page=gm.add("table.page", "The far bank"))
    said(alice, "# <b>[[Nadia]]</b> & ![x](picture:y)")
    gm.act("table.end_scene", title="Landing")
    gm.act("table.start_night")
    said(alice, "Next week")

    page = gm.ok("POST", "recap/", {"night": night["seq"]})
    assert (page["hidden"], page["name"].startswith("Previously… "), page["name"][-9:]) == (True, True, "The ferry")
    first, test, second, speech = page["data"]["text"].split("\n\n")
    assert (first, second) == ("# Scene 1", "# Landing")
    [card] = (card for card in cards(alice) if "Agility" in card.lines[0])
    assert test.replace("\\", "").split("\n") == ["**Jump *aboard***", *card.lines]
    shown = LexborHTMLParser(gm.page(f"notebook/{page['id']}/print/")).text()
    assert "Alice says: “# <b>[[Nadia]]</b> & ![x](picture:y)”" in shown, speech
    assert page["data"]["secrets"].startswith("# The traitor's lair\n\n")
    assert "It is the pilot." in page["data"]["secrets"]
    assert alice.send("GET", f"pieces/{page['id']}/").status_code == 404
    assert "Last week" in gm.ok("POST", "recap/", {"night": 0})["data"]["text"]
    french = gm.ok("POST", "recap/", Accept_Language="fr")
    assert (french["name"][:12], french["data"]["text"][:9]) == ("Précédemment", "Alice dit")


def test_writing_it_again_overwrites_nothing(gm, alice):
    assert reason(gm.send("POST", "recap/")).startswith("409 This game night has no starred entry.")
    said(alice, "Hello")
    first = gm.ok("POST", "recap/")["id"]
    assert gm.ok("POST", "recap/")["id"] == first
    gm.edit(first, text="In my own words")
    assert gm.ok("POST", "recap/")["name"] == "Previously… (2)"
    assert gm.sheet(first)["text"] == "In my own words"


def test_starting_a_night_offers_a_recap_only_of_a_night_with_stars(gm, alice):
    def offer():
        box = LexborHTMLParser(gm.page("do/table.start_night/")).css_first("#with-recap")
        return box and "checked" in box.attributes

    assert offer() is None
    said(alice, "Hello")
    assert offer() is True
    gm.ok("POST", "recap/")
    assert offer() is False
    gm.act("table.start_night")
    assert offer() is None


def test_the_journal_filters_by_night_and_star_and_names_a_nights_file(gm, alice):
    said(alice, "Before")
    night = gm.act("table.start_night", title="Le bac / l’été")["seq"]
    Event.objects.filter(campaign=gm.campaign, seq=night).update(at="2024-03-10T12:00:00Z")
    during, plain = said(alice, "During")["seq"], alice.act("table.say", text="Plain")["seq"]
    secret_night = gm.act("table.start_night", secret=True)["seq"]
    gm.act("table.start_night")
    said(alice, "After")

    def found(query):
        return [event["seq"] for event in alice.events(f"night={night}&{query}")]

    assert (found(""), found("before=999")) == ([night, during, plain], [plain, during, night])
    assert (found("starred=true"), found("q=plain"), found("starred=true&q=plain")) == ([during], [plain], [])
    assert len(cards(alice, path=f"journal/?night={night}")) == 3
    assert [card.lines for card in cards(alice, path=f"journal/?night={night}&starred=on")] == [
        ["Alice says: “During”"]
    ]
    assert [alice.send("GET", f"events/?night={each}").status_code for each in (secret_night, "x")] == [404, 422]
    on_page = alice.pages().get(f"/c/{gm.campaign}/journal/download/?night={night}")
    for answer in (alice.send("GET", f"journal/?night={night}"), on_page):
        assert answer["Content-Disposition"].endswith("the-long-night-2024-03-10-le-bac-l%C3%A9t%C3%A9.md")
