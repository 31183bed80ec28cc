"""The log outlives the code that wrote it."""

import pytest

from campaigns.integrations import discord
from campaigns.models import Event
from config.testing.seats import open_table
from systems.resolver import EVERYONE, registry
from tests.mock_discord import MockDiscord

ADA = {"name": "Ada"}
GONE = "An entry from another version of the rules"
LINES = [
    ("table.says", {"name": ADA, "speech": "Hello"}, "Ada says: “…” (Hello)"),
    ("table.says", {}, "… says: “…”"),
    ("gone.shouts", {"loudness": 3, "name": ADA}, f"{GONE} (Ada, 3)"),
    ("table.looks", {"name": ADA, "condition": {"word": "gone.Mood.very_cross"}}, "Ada: very cross"),
    ("table.looks", {"name": ADA, "condition": {"action": "gone.long_jump"}}, "Ada: long jump"),
    ("table.looks", {"name": {"name": 7}, "condition": {"word": None}}, "7: —"),
    ("table.looks", {"name": {"who": "Ada"}, "condition": {"face": [6, "4"]}}, "Ada: 6, 4"),
    ("table.looks", {"name": {}, "condition": {"terms": [["Luck", "2"], 3]}}, "—: Luck, 2, 3"),
    ("table.looks", {"name": {"code": 4}, "condition": {"code": "gone.x", "values": {}}}, f"4: {GONE}"),
]


def setting(field, before=1, after=2):
    return {"piece": None, "field": field, "before": before, "after": after}


def of_piece(kind, field, before=1, after=2, **more):
    return setting(field, before, after) | {"piece": "p", "kind": kind, "name": "Ada", "schema": 1, **more}


CHANGES = [
    (setting("turn_timer"), "Campaign · a former setting: edited"),
    (setting("options.chill.old_rule"), "House rules · a former setting: edited"),
    (setting("options.gone.old_rule"), "House rules · a former setting: edited"),
    (setting("options.chill"), "House rules · a former setting: edited"),
    (setting("systems", "chill", ["chill", "old_game"]), "Campaign · Rule systems: Chill → Chill, old game"),
    (of_piece("chill.character", "old_field"), "Ada · a former field: edited"),
    (of_piece("chill.character", "condition", derived=True), "Ada: —"),
    (of_piece("chill.character", "attributes.agility", [{"a": 1}], {"name": [3]}), "Ada · Agility: … → 3"),
    (of_piece("gone.wizard", "mana"), "Ada · a former field: edited"),
    (of_piece("gone.wizard", "deleted", None, False), "Ada is now on the table."),
]


def store(seat, action="gone.act", **parts):
    seq = seat.act("table.say", text="To be rewritten")["seq"]
    parts = {name: [item | {"audience": EVERYONE.stored()} for item in items] for name, items in parts.items()}
    Event.objects.filter(campaign=seat.campaign, seq=seq).update(**{"action": action, "lines": [], **parts})
    return seq


def test_what_no_longer_fits_still_reads_everywhere(gm, alice, hero, settings):
    with MockDiscord() as channel:
        settings.TABLEE_WEBHOOK_ORIGINS = [channel.origin]
        gm.ok("PUT", "discord/", {"url": channel.url})
        start = gm.events()[-1]["seq"]
        for code, values, _text in LINES:
            store(gm, lines=[{"code": code, "values": values}])
        for change, _text in CHANGES:
            store(gm, changes=[change])
        while due := discord.claim_due(1):
            discord.post_next(due[0])
    texts = [case[-1] for case in (*LINES, *CHANGES)]
    assert [event["text"] for event in alice.events(f"after={start}")] == texts
    assert [event["text"] for event in gm.imports(gm.send("GET", "export/").content).events(f"after={start}")] == texts
    assert channel.text.replace("**", "").split("\n\n") == texts
    assert [text for text in texts if text not in alice.send("GET", "journal/").text.replace("**", "")] == []
    for path in ("", "journal/", "journal/?q=table", "screen/", f"sheets/{hero}/"):
        assert "</bdi></b> is now on the table." in gm.pages().get(f"/c/{gm.campaign}/{path}").text


def test_a_plural_line_reads_without_its_count(gm):
    store(gm, lines=[{"code": "skull_and_bones.successes", "values": {"number": 3}}])
    assert gm.events()[-1]["text"] == "… successes (3)"


@pytest.mark.parametrize("system", registry.games())
def test_params_and_results_of_another_form_leave_the_page_whole(db, system):
    gm = open_table([system])
    page = gm.pages()
    odd = {"all": {"actor": {"id": 3}, "attempt": 1, "damage": 1, "target": [1]}, "public": {}, "audience": ["gm"]}
    for key, action in registry.games()[system].actions.items():
        if action.rolls:
            Event.objects.filter(campaign=gm.campaign).update(action=key, params=odd | {"pieces": []}, result=odd)
            assert "opens the table" in page.get(f"/c/{gm.campaign}/").text
