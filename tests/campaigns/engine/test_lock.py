"""A request that waits for the campaign's lock, in a transaction of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from campaigns.models import Event
from campaigns.setup import membership
from config.testing.seats import reason
from tests.server import wait_until

pytestmark = pytest.mark.django_db(transaction=True)

DEMOTED = "403 Your role at this table has just changed, so nothing was done."


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


def behind(change, request):
    """The answer to a request that comes in after `change` is made, and before it is committed."""

    def send():
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as other, transaction.atomic():
        change()
        answer = other.submit(send)
        wait_until(someone_waits)
    return answer.result()


@pytest.mark.parametrize(
    ("before", "after", "action", "refusal"),
    [
        ("gm", "player", "table.start_night", DEMOTED),
        ("player", "spectator", "table.say", DEMOTED),
        ("gm", None, "table.start_night", "404 This does not exist, or no longer does."),
    ],
)
def test_whoever_is_demoted_or_removed_meanwhile_is_refused(gm, alice, before, after, action, refusal):
    gm.ok("PATCH", f"members/{alice.id}/", {"role": before})
    founder, page, params = gm.member(), alice.pages(), {"text": "Boo"} if action == "table.say" else {}

    def change():
        return membership.update(founder, alice.id, {"role": after}) if after else membership.remove(founder, alice.id)

    request = (
        (lambda: alice.attempt(action, **params))
        if after
        else (lambda: page.post(f"/c/{gm.campaign}/do/{action}/"))  # by cookie, since a removal revokes the token
    )
    assert reason(behind(change, request)) == refusal
    assert not Event.objects.filter(action=action).exists()


def test_whoever_keeps_their_seat_goes_on_as_they_now_are(gm, alice):
    founder = gm.member()
    answer = behind(
        lambda: membership.update(founder, alice.id, {"name": "Alix"}), lambda: alice.attempt("table.say", text="Hi")
    )
    assert answer.json()["text"] == "Alix says: “Hi”"
