"""What the pages show and ask."""

import html
import json


def question(seat, action, **params):
    """What a page would ask before doing this. It must ask."""
    answer = seat.send("POST", f"actions/siege.{action}/", {"params": params, "ask": True})
    assert answer.status_code == 409, answer.content
    return answer.json()["detail"]


def dialog(seat, action, **preset):
    """The HTML of an action's dialog, as a button opens it."""
    url, sent = f"/c/{seat.campaign}/do/siege.{action}/", {"preset": json.dumps(preset)}
    return html.unescape(seat.pages().get(url, sent, headers={"HX-Request": "true"}).text)


def table_page(seat):
    return html.unescape(seat.pages().get(f"/c/{seat.campaign}/").text)
