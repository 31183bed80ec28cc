"""A member of a campaign, playing through the REST API: in process, or against a real server."""

import json
from dataclasses import dataclass

from django.http import HttpResponse
from django.test import Client

from campaigns.models import ApiToken, Member
from tests.factories import UserFactory


def in_process(method, path, content, headers):
    answer = Client().generic(method, path, content, content_type="application/json", headers=headers)
    if answer.streaming:
        whole = answer.getvalue()
        answer = HttpResponse(whole, status=answer.status_code, headers=answer.headers)
        answer.json = lambda: json.loads(whole)
    return answer


def reason(response):
    """A refusal's status, the field that it blames if any, and its words: `422 target: Choose someone else.`"""
    problem = response.json()
    blamed = [f"{path}: {texts[0]}" for path, texts in problem["errors"].items() if path]
    return f"{response.status_code} {' '.join(blamed) or problem['detail']}"


@dataclass
class Seat:
    token: str | None = None
    campaign: str = ""
    id: str = ""
    transport: object = in_process

    def send(self, method, path, body=None, **headers):
        """A path that starts with `/` is under the API's root; any other, under the campaign."""
        path = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers["Authorization"] = f"Token {self.token}"
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        return self.transport(method, path, content, headers)

    def ok(self, method, path, body=None, **headers):
        response = self.send(method, path, body, **headers)
        assert response.status_code < 300, response.content.decode()
        return response.json() if response.content else None

    def open(self, systems, **settings):
        made = self.ok("POST", "/campaigns/", {"name": "The Long Night", "systems": systems, **settings})
        return Seat(self.token, made["id"], made["member"], self.transport)

    def imports(self, content):
        made = self.ok("POST", "/import/", content)
        return Seat(self.token, made["id"], made["member"], self.transport)

    def invite(self, name, **joining):
        body = {"invite": self.ok("GET", "")["invite"], "name": name, **joining}
        seat = Seat(transport=self.transport).ok("POST", "/join/", body)
        return Seat(seat["token"], seat["campaign"], seat["member"], self.transport)

    def attempt(self, action, /, *, dice=None, keep=True, secret=False, expect=None, **params):
        """The raw answer. Unlike the API's own default, rolls are kept unless `keep=False`."""
        body = {"params": params, "dice": dice, "keep": keep, "secret": secret, "expect": expect or {}}
        return self.send("POST", f"actions/{action}/", body)

    def act(self, action, /, **given):
        response = self.attempt(action, **given)
        assert response.status_code == 201, response.content.decode()
        return response.json()

    def refusal(self, action, /, **given):
        """The status and reason of an action that must fail, and change nothing."""
        before = self.pieces(), self.events()
        response = self.attempt(action, **given)
        assert response.status_code >= 400, response.content.decode()
        assert (self.pieces(), self.events()) == before
        return reason(response)

    def odds(self, action, /, **params):
        return self.ok("POST", f"odds/{action}/", {"params": params})["outcomes"]

    def add(self, kind, name, /, *, owner=None, hidden=False, **data):
        body = {"kind": kind, "name": name, "owner": owner and owner.id, "hidden": hidden, "data": data}
        return self.ok("POST", "pieces/", body)["id"]

    def edit(self, piece, /, **data):
        return self.ok("PATCH", f"pieces/{piece}/", {"data": data})

    def sheet(self, piece):
        """Stored and derived values together."""
        found = self.ok("GET", f"pieces/{piece}/")
        return found["data"] | found["derived"]

    def pieces(self, kind=""):
        return self.ok("GET", f"pieces/?kind={kind}")["results"]

    def events(self, query=""):
        return self.ok("GET", f"events/?{query}")["results"]

    def offers(self):
        return self.ok("GET", "offers/")["results"]

    def house_rules(self, system, /, **options):
        return self.ok("PATCH", "", {"options": {system: options}})

    def undo(self, event):
        return self.send("POST", f"events/{event['seq']}/undo/")

    def pages(self):
        """A Django test client that is logged in as this member."""
        client = Client()
        user = Member.objects.get(campaign=self.campaign, key=self.id).user
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client


def new_account():
    return Seat(ApiToken.issue(UserFactory(), "tests"))


def open_table(systems, **settings):
    return new_account().open(systems, **settings)
