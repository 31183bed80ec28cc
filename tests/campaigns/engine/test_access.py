"""Walks every route and action as every kind of caller. A route that is not listed here fails the test."""

import json
import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from config.testing.seats import Seat, new_account, reason
from systems.resolver import registry
from systems.resolver.play.operations import Who
from tests.factories import picture_file

GM, KEEPERS, PLAYERS = {"gm"}, {"gm", "owner"}, {"gm", "owner", "player"}
MEMBERS = PLAYERS | {"spectator"}
ACCOUNTS = MEMBERS | {"removed", "outsider"}
ANYONE = ACCOUNTS | {"anonymous"}
RUN_GAMES = {"gm", "outsider"}

API, TABLE = "api/v1/campaigns/<campaign>/", "c/<campaign>/"
NAME, RENAME = {"name": "New"}, {"shown": "name", "p.name": "New"}

# By route and method: who gets past the door, and the body if one is needed to get that far.
ROUTES = {
    "health/": {"GET": ANYONE},
    "language/setlang/": {"POST": ANYONE},
    "api/v1/schema/": {"OPTIONS": ANYONE},
    "api/v1/docs/": {"GET": ANYONE},
    "api/v1/systems/": {"OPTIONS": ANYONE},
    "api/v1/join/": {"POST": ANYONE},
    **{f"api/v1/claims/{step}": {"POST": ANYONE} for step in ("", "seats/", "collect/", "withdraw/")},
    "api/v1/import/": {"POST": RUN_GAMES},
    "api/v1/campaigns/": {"GET": ACCOUNTS, "POST": RUN_GAMES},
    "api/v1/": {"GET": set()},
    API: {"GET": MEMBERS, "PATCH": GM, "DELETE": GM},
    API + "invite/": {"POST": GM},
    API + "members/": {"GET": MEMBERS},
    API + "members/<member>/": {"PATCH": (KEEPERS, NAME), "DELETE": KEEPERS},
    API + "members/<member>/link/": {"POST": GM},
    API + "claims/": {"GET": GM},
    API + "claims/<claim>/": {"POST": (GM, {"let_in": True})},
    API + "pieces/": {"GET": MEMBERS, "POST": PLAYERS},
    API + "pieces/<piece>/": {"GET": MEMBERS, "PATCH": KEEPERS, "DELETE": KEEPERS},
    API + "pieces/<piece>/export/": {"GET": KEEPERS},
    API + "import/": {"POST": PLAYERS},
    API + "characters/": {"GET": MEMBERS, "POST": PLAYERS},
    API + "characters/preview/": {"POST": PLAYERS},
    API + "pictures/": {"POST": PLAYERS},
    API + "pictures/<picture>/": {"GET": MEMBERS},
    API + "copy/": {"POST": GM},
    API + "export/": {"GET": GM},
    API + "house-rules/": {"GET": MEMBERS, "POST": GM},
    API + "journal/": {"GET": MEMBERS},
    API + "discord/": {"GET": GM, "PUT": (GM, {"url": "none"}), "DELETE": GM},
    API + "discord/me/": {"GET": MEMBERS, "PUT": MEMBERS, "DELETE": MEMBERS},
    API + "offers/": {"GET": MEMBERS},
    API + "events/": {"GET": MEMBERS},
    API + "events/<seq>/undo/": {"POST": KEEPERS},
    API + "events/<seq>/star/": {"PUT": PLAYERS, "DELETE": PLAYERS},
    API + "recap/": {"POST": GM},
    API + "stream/": {"GET": MEMBERS},
    "": {"GET": ANYONE},
    "import/": {"POST": RUN_GAMES},
    "demo/<system>/": {"POST": RUN_GAMES},
    "odds/<system>/": {"GET": ANYONE},
    "log-in/": {"GET": ANYONE},
    "log-out/": {"POST": ANYONE},
    "sign-up/": {"GET": set()},
    "sign-up/<secret>/": {"GET": set()},
    "back/<secret>/": {"GET": set()},
    "join/<invite>/": {"GET": ANYONE},
    "join/<invite>/claim/": {"GET": ANYONE, "POST": ANYONE},
    "join/<invite>/claim/collect/": {"POST": ANYONE},
    "account/": {"GET": ACCOUNTS},
    "account/password/": {"POST": ACCOUNTS},
    "account/tokens/": {"POST": ACCOUNTS},
    "account/tokens/<token>/revoke/": {"POST": ACCOUNTS},
    "account/backups/": {"GET": set(), "POST": set()},
    "account/backups/<name>/": {"GET": set()},
    "api/v1/backups/": {"GET": set(), "POST": set()},
    "api/v1/backups/<name>/": {"GET": set()},
    "manifest.webmanifest": {"GET": ANYONE},
    "link/": {"GET": ANYONE},
    "account/host/": {"POST": set()},
    **{
        TABLE + page: {"GET": MEMBERS}
        for page in ("", "screen/", "journal/", "journal/download/", "data/", "add/", "rules/", "people/")
    },
    **{TABLE + page: {"GET": MEMBERS} for page in ("sheets/<piece>/", "reference/<system>/", "print/party/")},
    TABLE + "odds/<system>/": {"GET": MEMBERS},
    **{TABLE + page: {"GET": MEMBERS} for page in ("print/blank/<kind>/", "print/sheet/<piece>/")},
    TABLE + "data/export/": {"GET": GM},
    TABLE + "data/character/": {"POST": PLAYERS},
    TABLE + "spreadsheet/<kind>/": {"GET": MEMBERS},
    TABLE + "characters/": {"POST": PLAYERS},
    TABLE + "characters/download/": {"GET": MEMBERS},
    TABLE + "sheets/<piece>/rows/<path>/line/": {"POST": (KEEPERS, {"line": "Knife"})},
    TABLE + "chat/": {"POST": (PLAYERS, {"text": "Hello"})},
    TABLE + "chat/whisper/": {"POST": PLAYERS},
    TABLE + "updates/": {"GET": MEMBERS},
    TABLE + "updates/stream/": {"GET": MEMBERS},
    TABLE + "pictures/": {"POST": PLAYERS},
    TABLE + "pictures/<picture>/": {"GET": MEMBERS},
    TABLE + "notebook/": {"GET": MEMBERS},
    TABLE + "notebook/<page>/preview/": {"POST": MEMBERS},
    TABLE + "notebook/<page>/print/": {"GET": MEMBERS},
    TABLE + "view-as/": {"POST": GM},
    TABLE + "copy/": {"GET": GM},
    TABLE + "hidden/": {"GET": GM},
    TABLE + "awaited/": {"GET": MEMBERS},
    TABLE + "alerts/": {"GET": MEMBERS},
    TABLE + "alerts/discord/": {"POST": MEMBERS},
    TABLE + "data/discord/": {"POST": GM},
    TABLE + "sheets/<piece>/field/": {"POST": (KEEPERS, RENAME)},
    TABLE + "sheets/<piece>/rows/<path>/": {"GET": KEEPERS},
    TABLE + "do/<action>/": {"GET": PLAYERS},
    TABLE + "ask/<action>/": {"GET": GM},
    TABLE + "query/<query>/": {"GET": set()},
    TABLE + "undo/<seq>/": {"POST": KEEPERS},
    TABLE + "star/<seq>/": {"POST": PLAYERS},
    TABLE + "journal/recap/": {"POST": GM},
    TABLE + "own-rules/": {"GET": GM},
    TABLE + "own-rules/<rule>/": {"GET": GM},
    TABLE + "own-rules/<rule>/<piece>/": {"GET": GM},
    TABLE + "rules-file/": {"GET": MEMBERS, "POST": GM},
    TABLE + "rules/<system>/": {"POST": (GM, {"shown": "penalties_stack"})},
    TABLE + "delete/": {"POST": (GM, {"name": "The Long Night"})},
    TABLE + "invite/": {"GET": GM, "POST": GM},
    **{f"{TABLE}claims/<claim>/{answer}/": {"POST": GM} for answer in ("grant", "refuse")},
    TABLE + "people/<seat>/": {"POST": (KEEPERS, RENAME)},
    TABLE + "people/<seat>/link/": {"POST": GM},
    TABLE + "people/<seat>/remove/": {"POST": KEEPERS},
}
for key, operation in registry.actions().items():
    ROUTES[f"{API}actions/{key}/"] = {"POST": GM if operation.who is Who.GM else PLAYERS}
    if operation.odds:
        ROUTES[f"{API}odds/{key}/"] = {"POST": MEMBERS}
for key, operation in registry.queries().items():
    ROUTES[f"{API}queries/{key}/"] = {"POST": GM if operation.who is Who.GM else MEMBERS}


@pytest.fixture
def systems():
    return list(registry.games())


def routes_of(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(pattern.pattern))
        yield from routes_of(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def test_every_route_is_listed():
    assert set(routes_of(get_resolver().url_patterns)) == set(ROUTES)


def test_each_caller_gets_through_exactly_the_doors_that_are_theirs(gm, alice, bob, spectator, hero):
    removed, outsider = gm.invite("Eve"), new_account().open(["chill"])
    seats = {"gm": gm, "owner": alice, "player": bob, "spectator": spectator, "removed": removed, "outsider": outsider}
    sessions = {name: seat.pages().cookies for name, seat in seats.items()} | {"anonymous": Client().cookies}
    gm.ok("DELETE", f"members/{removed.id}/")
    edit = alice.act("table.adjust", piece=hero, field="stamina_lost", by=1)
    values = {"campaign": gm.campaign, "piece": hero, "member": alice.id, "seat": alice.id, "seq": edit["seq"]}
    values |= {"system": "chill", "kind": "chill.character", "action": "chill.test", "path": "weapons", "token": 0}
    values |= {"invite": gm.ok("GET", "")["invite"], "secret": "unknown", "query": "unknown", "rule": "gauge"}
    values["name"] = "unknown"
    values["picture"] = gm.ok("POST", "pictures/", picture_file())["id"]
    values["page"] = gm.add("table.page", "The inn", picture=values["picture"])
    Seat().ok("POST", "/claims/", {"invite": values["invite"], "member": bob.id})
    values["claim"] = gm.ok("GET", "claims/")["results"][0]["id"]
    client = Client()

    def gets_through(caller, method, path, body):
        client.cookies = type(sessions[caller])(sessions[caller])
        with transaction.atomic():
            if path.startswith("/api/") or method != "POST":
                answer = client.generic(method, path, json.dumps(body), "application/json")
            else:
                answer = client.post(path, body)
            transaction.set_rollback(True)
        assert answer.status_code < 500, path
        return answer.status_code not in (401, 403, 404) and "/log-in/" not in answer.headers.get("Location", "")

    wrong = {}
    for route, methods in ROUTES.items():
        path = "/" + route.replace("<", "{").replace(">", "}").format(**values)
        for method, rule in methods.items():
            allowed, body = rule if isinstance(rule, tuple) else (rule, {})
            if (through := {caller for caller in sessions if gets_through(caller, method, path, body)}) != allowed:
                wrong[method, route] = sorted(through ^ allowed)
    assert wrong == {}
    assert reason(Seat(removed.token, gm.campaign).send("GET", "")) == "401 This token is unknown, or has been revoked."
