"""A member of a campaign, playing through the REST API: in process, or against a real server."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.test import Client

from campaigns.keys import new_id
from campaigns.models import ApiToken, Member, User
from campaigns.setup import configuration


def in_process(method: str, path: str, content: bytes, headers: dict[str, str]) -> Any:
    answer: Any = Client().generic(method, path, content, content_type="application/json", headers=headers)
    if answer.streaming:
        whole = answer.getvalue()
        answer = HttpResponse(whole, status=answer.status_code, headers=answer.headers)
        answer.json = lambda: json.loads(whole)
    return answer


def reason(response: Any) -> str:
    """A refusal's status, the field that it blames if any, and its words: `422 target: Choose someone else.`"""
    if "json" not in response.headers["Content-Type"]:  # a page's
        return f"{response.status_code} {response.context['detail']}"
    problem = response.json()
    blamed = [f"{path}: {texts[0]}" for path, texts in problem["errors"].items() if path]
    return f"{response.status_code} {' '.join(blamed) or problem['detail']}"


@dataclass
class Seat:
    """Its methods return the API's JSON, and fail the test if the API refuses, unless they say otherwise."""

    token: str | None = None
    campaign: str = ""
    id: str = ""
    transport: Callable[[str, str, bytes, dict[str, str]], Any] = in_process

    def send(self, method: str, path: str, body: Any = None, **headers: str) -> Any:
        """The raw answer. A path that starts with `/` is under the API's root; any other, under the campaign."""
        path = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers["Authorization"] = f"Token {self.token}"
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        return self.transport(method, path, content, headers)

    def ok(self, method: str, path: str, body: Any = None, **headers: str) -> Any:
        response = self.send(method, path, body, **headers)
        assert response.status_code < 300, response.content.decode()
        return response.json() if response.content else None

    def open(self, systems: Sequence[str], **settings: Any) -> Seat:
        """Makes a campaign, and returns its GM."""
        made = self.ok("POST", "/campaigns/", {"name": "The Long Night", "systems": systems, **settings})
        return Seat(self.token, made["id"], made["member"], self.transport)

    def imports(self, content: Any) -> Seat:
        made = self.ok("POST", "/import/", content)
        return Seat(self.token, made["id"], made["member"], self.transport)

    def invite(self, name: str, **joining: Any) -> Seat:
        body = {"invite": self.ok("GET", "")["invite"], "name": name, **joining}
        seat = Seat(transport=self.transport).ok("POST", "/join/", body)
        return Seat(seat["token"], seat["campaign"], seat["member"], self.transport)

    def attempt(
        self,
        action: str,
        /,
        *,
        dice: Sequence[int] | None = None,
        keep: bool = True,
        secret: bool = False,
        expect: Any = None,
        ticking: Sequence[str] = (),
        **params: Any,
    ) -> Any:
        """The raw answer. Unlike the API's own default, rolls are kept unless `keep=False`."""
        body = {"params": params, "dice": dice, "keep": keep, "secret": secret, "expect": expect or {}}
        return self.send("POST", f"actions/{action}/", body | ({"modifiers": ticking} if ticking else {}))

    def act(self, action: str, /, **given: Any) -> Any:
        """Takes what `attempt` takes, and returns the event."""
        response = self.attempt(action, **given)
        assert response.status_code == 201, response.content.decode()
        return response.json()

    def refusal(self, action: str, /, **given: Any) -> str:
        """The `reason` of an action that must fail, and change nothing."""
        before = self.pieces(), self.events()
        response = self.attempt(action, **given)
        assert response.status_code >= 400, response.content.decode()
        assert (self.pieces(), self.events()) == before
        return reason(response)

    def odds(self, action: str, /, *, ticking: Sequence[str] = (), **params: Any) -> Any:
        return self.ok("POST", f"odds/{action}/", {"params": params, "modifiers": ticking})["outcomes"]

    def add(self, kind: str, name: str, /, *, owner: Seat | None = None, hidden: bool = False, **data: Any) -> Any:
        """Makes a piece, and returns its id."""
        body = {"kind": kind, "name": name, "owner": owner and owner.id, "hidden": hidden, "data": data}
        return self.ok("POST", "pieces/", body)["id"]

    def edit(self, piece: str, /, **data: Any) -> Any:
        return self.ok("PATCH", f"pieces/{piece}/", {"data": data})

    def sheet(self, piece: str) -> Any:
        """Stored and derived values together."""
        found = self.ok("GET", f"pieces/{piece}/")
        return found["data"] | found["derived"]

    def pieces(self, kind: str = "") -> Any:
        return self.ok("GET", f"pieces/?kind={kind}")["results"]

    def events(self, query: str = "") -> Any:
        return self.ok("GET", f"events/?{query}")["results"]

    def offers(self) -> Any:
        return self.ok("GET", "offers/")["results"]

    def house_rules(self, system: str, /, **options: Any) -> Any:
        return self.ok("PATCH", "", {"options": {system: options}})

    def undo(self, event: Any) -> Any:
        """The raw answer."""
        return self.send("POST", f"events/{event['seq']}/undo/")

    def member(self) -> Member:
        return Member.objects.get(campaign=self.campaign, key=self.id)

    def page(self, path: str = "", language: str = "en") -> str:
        """The HTML of one of the campaign's pages."""
        return self.pages().get(f"/c/{self.campaign}/{path}", headers={"Accept-Language": language}).text

    def pages(self) -> Client:
        """A Django test client that is logged in as this member."""
        client = Client()
        client.force_login(self.member().user, "django.contrib.auth.backends.ModelBackend")
        return client


def _new_gm() -> User:
    return User.objects.create(username=f"gm-{new_id()}", runs_games=True)


def new_account() -> Seat:
    return Seat(ApiToken.issue(_new_gm(), "tests"))


def open_table(systems: Sequence[str], **settings: Any) -> Seat:
    return new_account().open(systems, **settings)


def open_demo(systems: Sequence[str]) -> Seat:
    """The GM of a campaign with these systems' ready-made characters."""
    gm = configuration.create(_new_gm(), {"name": "Demo", "systems": systems}, demo=True)
    return Seat(ApiToken.issue(gm.user, "tests"), gm.campaign_id, gm.key)
