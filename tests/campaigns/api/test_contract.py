import json

import pytest
from django.test import Client
from openapi_spec_validator import validate

from campaigns.models import Campaign, Event
from config.testing.seats import Seat
from systems.resolver import registry


def test_the_schema_is_valid_and_has_a_typed_path_for_each_action():
    schema = Client().get("/api/v1/schema/?format=json").json()
    validate(schema)
    for action in registry.actions():
        body = schema["paths"][f"/api/v1/campaigns/{{campaign}}/actions/{action}/"]["post"]["requestBody"]
        assert "$ref" in body["content"]["application/json"]["schema"]["properties"]["params"]
    named = {part.split('"')[0] for part in json.dumps(schema).split("#/components/schemas/")[1:]}
    assert named <= set(schema["components"]["schemas"])


def test_the_systems_are_listed_with_no_login_in_the_readers_language():
    listed = Seat().ok("GET", "/systems/", Accept_Language="fr")["results"]
    chill = next(system for system in listed if system["id"] == "chill")
    assert chill["options"]["properties"]["penalties_stack"]["title"] == "Les pénalités se cumulent"
    assert "chill.test" in [action["id"] for action in chill["actions"]]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "actions/table.say/", b"{", 400, "malformed"),
        ("POST", "actions/table.say/", b'{"params": {"text": NaN}}', 400, "malformed"),
        ("POST", "actions/table.say/", b"\xff\xfe\xfd", 400, "malformed"),
        ("POST", "actions/table.say/", b"[" * 100_000, 400, "malformed"),
        ("POST", "actions/table.say/", b"[]", 422, "invalid"),
        ("POST", "pieces/", b"[]", 422, "invalid"),
        ("PATCH", "", b"null", 422, "invalid"),
        ("POST", "actions/table.say/", b" " * 2_000_000, 413, "too_large"),
        ("POST", "actions/dnd.fireball/", b"{}", 404, "not_found"),
        ("POST", "odds/table.say/", b"{}", 404, "not_found"),
        ("POST", "events/999/undo/", b"", 404, "not_found"),
        ("GET", "pieces/%00/", None, 404, "not_found"),
        ("GET", "events/?after=x", None, 422, "invalid"),
        ("GET", "events/?before=" + "9" * 30, None, 422, "invalid"),
        ("GET", "events/?piece=%00", None, 422, "invalid"),
        ("PUT", "pieces/", b"{}", 405, "method_not_allowed"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_every_refusal_is_a_problem_document(gm, method, path, body, status, code):
    answer = gm.send(method, path, body)
    assert (answer.status_code, answer.headers["Content-Type"]) == (status, "application/problem+json")
    assert (answer.json()["code"], bool(answer.json()["detail"])) == (code, True)


def test_one_event_is_worded_in_each_readers_language(alice, hero):
    seq = alice.act("chill.test", actor=hero, trait="agility", dice=[40])["seq"]
    [french] = alice.ok("GET", f"events/?after={seq - 1}", Accept_Language="fr-CA,fr;q=0.9")["results"]
    assert french["text"].splitlines()[-1] == "Nadia obtient 40\xa0: Succès mineur."
    refusal = alice.send("PATCH", f"pieces/{hero}/", {"data": {"stamina_lost": -1}}, Accept_Language="fr")
    assert refusal.json()["errors"] == {"data.stamina_lost": ["Le minimum est 0."]}


def test_paging_back_through_a_long_log_while_rolls_arrive_has_no_repeat_and_no_gap(gm):
    last = gm.act("table.say", text="Again")["seq"]
    template = Event.objects.filter(campaign=gm.campaign).values().get(seq=last)
    Event.objects.bulk_create(Event(**template | {"id": None, "seq": seq}) for seq in range(last + 1, 5001))
    Campaign.objects.update(seq=5000)
    seen, path = [], "events/?before=5001"
    while path:
        page = gm.ok("GET", path)
        seen += [event["seq"] for event in page["results"]]
        path = page["next"] and page["next"].removeprefix("http://testserver/api/v1")
        gm.act("table.roll", expression="d6")
    assert seen == list(range(5000, 0, -1))


def test_a_session_cookie_reads_but_cannot_write_without_its_csrf_token(gm):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = gm.pages().cookies
    root = f"/api/v1/campaigns/{gm.campaign}/"
    assert (browser.get(root).status_code, browser.delete(root).status_code) == (200, 403)
