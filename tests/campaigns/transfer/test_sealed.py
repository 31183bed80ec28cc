"""What is kept from the GM is not in the GM's export."""

import pytest

from campaigns.models import Event, Piece


@pytest.fixture
def systems():
    return ["siege"]


@pytest.fixture
def planned(gm, alice):
    """The battle, once the players have planned a unit on b4 and the GM one on d1."""
    pikes, raiders = gm.add("siege.unit", "Pikes", allied=True), gm.add("siege.unit", "Raiders")
    battle = gm.act("siege.start_battle", name="Ford", allies=[pikes], foes=[raiders], quota=0)["result"]["piece"]
    gm.act("siege.deploy", battle=battle, unit=raiders, square="d1")
    before = gm.send("GET", "export/").text
    alice.act("siege.deploy", battle=battle, unit=pikes, square="b4")
    return battle, before


def test_the_players_plan_leaves_no_trace_and_the_battle_goes_on_from_the_file(gm, planned):
    battle, before = planned
    file = gm.send("GET", "export/")
    assert file.text == before
    copy = gm.imports(file.content)
    assert copy.events() == gm.events()
    copy.invite("Alice").act("siege.seal_plan", battle=battle, side="players")
    copy.act("siege.seal_plan", battle=battle, side="gm")
    squares = {counter["name"]: counter["square"] for counter in copy.sheet(battle)["counters"]}
    assert squares == {"Pikes": "c5", "Raiders": "d1"}


def test_a_sealed_piece_stays_out_once_its_kind_is_gone(gm, planned):
    Piece.objects.filter(kind="siege.plan").update(kind="gone.plan")
    plans = [piece for piece in gm.send("GET", "export/").json()["pieces"] if piece["kind"] == "gone.plan"]
    assert [plan["data"]["side"] for plan in plans] == ["gm"]


def test_only_the_whispers_that_the_gm_read_travel(gm, alice, bob):
    alice.act("table.say", text="Between us", to=bob.id)
    alice.act("table.say", text="For you", to=gm.id)
    file = gm.send("GET", "export/")
    assert "Between us" not in file.text
    assert gm.imports(file.content).events() == gm.events()


def test_of_an_event_that_is_not_the_gms_only_the_open_changes_travel(gm, alice):
    alice.ok("POST", "pieces/", {"kind": "siege.hero", "name": "Aude"})
    event = Event.objects.latest("seq")
    Event.objects.filter(pk=event.pk).update(audience=["player"], params=event.params | {"purpose": "Treason"})
    file = gm.send("GET", "export/")
    assert ("Treason" in file.text, file.json()["events"][-1]["author_name"]) == (False, "")
    assert gm.imports(file.content).events() == gm.events()
