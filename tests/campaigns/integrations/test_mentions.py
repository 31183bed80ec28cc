import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from campaigns.integrations import mentions
from campaigns.models import DiscordLink, Mention, Presence, Webhook
from config.testing.seats import reason
from tests.server import wait_until

ALICE = "123456789012345678"


@pytest.fixture(autouse=True)
def _linked(alice, hero):
    alice.ok("PUT", "discord/me/", {"id": f" {ALICE} "})


def ask(gm, trait="focus", **more):
    return gm.act("table.ask", action="chill.test", params={"trait": trait}, **more)


def let_wait(minutes):
    mentions.send_due()
    Mention.objects.update(due=F("due") - timedelta(minutes=minutes))
    Webhook.objects.update(next_try=timezone.now())


def after(minutes):
    let_wait(minutes)
    mentions.send_due()


def test_a_player_is_mentioned_after_a_while_once_and_alone(gm, alice, hero, channel):
    gm.ok("PATCH", "", {"name": "@everyone <@1>"})
    ask(gm)
    after(4)
    ask(gm, "agility")
    assert channel.posts == []
    after(1)
    [post] = channel.posts
    assert post["content"] == rf"<@{ALICE}> Your turn, in **\@everyone \<\@1\>**."
    assert post["allowed_mentions"] == {"parse": [], "users": [ALICE]}

    alice.ok("DELETE", "discord/me/")
    alice.ok("PUT", "discord/me/", {"id": ALICE})
    after(60)
    assert len(channel.posts) == 1
    gm.act("chill.start_fight", fighters=[hero])
    after(5)
    assert len(channel.posts) == 2


def test_nobody_is_mentioned_for_what_is_secret_or_answered(gm, alice, hero, channel):
    ask(gm, "agility")
    after(4)
    alice.act("chill.test", actor=hero, trait="agility", dice=[12])
    ask(gm, secret=True)
    after(60)
    assert (alice.ok("GET", "")["waiting"], channel.requests) == (1, [])


def test_a_mention_is_put_off_while_the_player_is_looking(gm, alice, channel):
    looking = Presence.objects.create(member=alice.member(), until=timezone.now() + timedelta(hours=1))
    ask(gm)
    after(60)
    assert channel.posts == []
    looking.delete()
    after(5)
    assert len(channel.posts) == 1


@pytest.mark.parametrize(("status", "requests"), [(429, 2), (504, 1), (404, 1)])
def test_a_mention_is_sent_again_only_if_it_cannot_have_arrived(gm, channel, status, requests):
    channel.answers = [(status, {}, b"")]
    ask(gm)
    for _try in range(3):
        after(5)
    assert len(channel.requests) == requests


@pytest.mark.django_db(transaction=True)
def test_servers_that_look_at_once_send_one_mention(gm, channel):
    ask(gm)
    let_wait(5)
    channel.flowing.clear()
    together = threading.Barrier(4)

    def serve():
        together.wait()
        mentions.send_due()
        connection.close()

    servers = [threading.Thread(target=serve) for _server in range(4)]
    for server in servers:
        server.start()
    wait_until(lambda: sum(server.is_alive() for server in servers) <= 1)
    assert Mention.objects.get().due is None  # while it is in flight, so a restart would not send it again
    channel.flowing.set()
    for server in servers:
        server.join()
    assert len(channel.posts) == 1


def test_an_id_is_its_owners_alone_and_leaves_with_them(gm, alice, bob):
    assert (alice.ok("GET", "discord/me/"), ALICE in alice.page("alerts/")) == ({"id": ALICE}, True)
    shown = [gm.send("GET", path).text for path in ("export/", "members/", "events/", "discord/", "discord/me/")]
    assert ALICE not in "".join([*shown, gm.page("people/"), bob.page("alerts/")])
    gm.ok("DELETE", f"members/{alice.id}/")
    assert not DiscordLink.objects.exists()


@pytest.mark.parametrize("wrong", ["alice#1234", f"&{ALICE}", "9" * 19])
def test_what_is_no_id_is_refused_and_the_old_one_stays(alice, wrong):
    refusal = reason(alice.send("PUT", "discord/me/", {"id": wrong}))
    assert refusal == "422 id: A Discord id is a number of 17 to 19 digits, not a user name."
    assert alice.ok("GET", "discord/me/") == {"id": ALICE}
