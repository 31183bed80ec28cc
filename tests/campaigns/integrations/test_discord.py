import re

import pytest
from django.utils import timezone

from campaigns.integrations import discord
from campaigns.models import Webhook
from config.testing.seats import reason


def post_what_is_due():
    while due := discord.claim_due(1):
        discord.post_next(due[0])


def let_time_pass():
    Webhook.objects.update(next_try=timezone.now())


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://discord.com/api/webhooks/123/abc-DEF_9", True),
        ("https://canary.discordapp.com/api/v10/webhooks/123/abc?thread_id=4", True),
        ("http://discord.com/api/webhooks/123/abc", False),
        ("https://discord.com.example/api/webhooks/123/abc", False),
        ("https://discord.com@other.example/api/webhooks/123/abc", False),
        ("https://discord.com/api/webhooks/123/abc/../../../users", False),
        ("https://chat.example/hook", True),
        ("https://chat.example.other.example/hook", False),
    ],
)
def test_only_discords_own_addresses_and_the_hosts_list_pass(settings, url, allowed):
    """The check alone: nothing is sent."""
    settings.TABLEE_WEBHOOK_ORIGINS = ["https://chat.example"]
    assert discord.is_allowed(url) is allowed


def test_only_the_gm_connects_and_the_address_is_never_shown(gm, alice, channel):
    assert reason(alice.send("PUT", "discord/", {"url": channel.url})) == "403 Only the GM can do this."
    assert (
        reason(gm.send("PUT", "discord/", {"url": "not an address"}))
        == "422 url: This is not the address of a Discord webhook."
    )
    shown = [gm.send("GET", path).text for path in ("discord/", "export/", "events/")]
    assert channel.origin not in "".join([*shown, gm.pages().get(f"/c/{gm.campaign}/data/").text])


def test_open_events_are_posted_once_as_a_spectator_sees_them(gm, channel, npc):
    gm.act("chill.test", actor=npc, trait="agility", dice=[40])
    gm.act("chill.test", actor=npc, trait="focus", dice=[11], secret=True)
    gm.add("chill.character", "Zzyzx", hidden=True)
    post_what_is_due()
    post_what_is_due()
    assert (
        channel.text
        == "**Thug** is now on the table.\n\n**Thug** tests Agility.\n**Thug** rolls `40`: *Minor success*."
    )


def test_a_post_keeps_to_its_length_pings_nobody_and_escapes_markdown(gm, channel):
    clyde = gm.invite("Clyde")
    for text in ("@everyone <@123> ||spoiler||", "🎲*" * 1900, "The end"):
        clyde.act("table.say", text=text)
    post_what_is_due()
    assert r"\@everyone \<\@123\> \|\|spoiler\|\|" in channel.text
    assert channel.text.endswith("“The end”")
    for post in channel.posts:
        assert len(post["content"].encode("utf-16-le")) <= 4000
        assert (post["allowed_mentions"], "username" in post) == ({"parse": []}, False)


def test_a_429_is_waited_out_and_loses_nothing(gm, channel):
    channel.answers = [(429, {}, b'{"retry_after": 120.5}')]
    gm.act("table.say", text="Hello")
    post_what_is_due()
    assert (channel.posts, 110 < (Webhook.objects.get().next_try - timezone.now()).total_seconds() < 121) == ([], True)
    let_time_pass()
    post_what_is_due()
    assert "Hello" in channel.text


@pytest.mark.parametrize(("status", "told"), [(307, "status 307"), (500, "status 500")])
def test_the_gm_sees_a_failure_until_posting_catches_up_and_no_redirect_is_followed(gm, channel, status, told):
    channel.answers = [(status, {"Location": channel.url}, b"")]
    gm.act("table.say", text="Hello")
    post_what_is_due()
    assert (channel.posts, told in gm.pages().get(f"/c/{gm.campaign}/").text) == ([], True)
    let_time_pass()
    post_what_is_due()
    assert ("Hello" in channel.text, gm.ok("GET", "discord/")["failure"]) == (True, "")


def refusal(status, code):
    return status, {}, b'{"code": %d}' % code


def test_a_post_asks_to_be_confirmed_and_says_who_sends_it(gm, channel):
    gm.ok("PUT", "discord/", {"url": f"{channel.url}?thread_id=4"})
    gm.act("table.say", text="Hello")
    post_what_is_due()
    [(path, agent)] = channel.requests
    assert path == "/webhook?thread_id=4&wait=true"
    assert re.fullmatch(r"DiscordBot \(http\S+, [\d.]+\)", agent)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ([refusal(404, 10015)], "no longer works"),
        ([refusal(401, 50027)], "no longer works"),
        ([refusal(400, 10003)], "its thread no longer exists"),
        ([refusal(400, 220001), refusal(400, 40067)], "Open one yourself"),
    ],
)
def test_a_dead_address_is_left_alone_until_the_gm_gives_another_and_nothing_is_lost(gm, channel, answers, told):
    assert "is being posted" in gm.page("data/")
    channel.answers = list(answers)
    gm.act("table.say", text="Hello")
    for _try in range(3):
        post_what_is_due()
        let_time_pass()
    page = gm.page("data/")
    assert (len(channel.requests), told in page, "is being posted" in page) == (len(answers), True, False)
    gm.ok("PUT", "discord/", {"url": channel.url})
    post_what_is_due()
    assert "Hello" in channel.text


def test_in_a_forum_one_post_is_opened_and_the_rest_goes_there(gm, channel):
    channel.answers = [refusal(400, 220001)]
    for text in ("Hello", "Again"):
        gm.act("table.say", text=text)
        post_what_is_due()
    assert [post.get("thread_name") for post in channel.posts] == ["The Long Night", None]
    assert (channel.text.count("Hello"), channel.requests[-1][0]) == (1, "/webhook?thread_id=77&wait=true")


@pytest.mark.parametrize(("code", "told", "kept"), [(160005, "thread is locked", True), (50035, "status 400", False)])
def test_a_locked_thread_loses_nothing_and_a_malformed_post_holds_nothing_up(gm, channel, code, told, kept):
    channel.answers = [refusal(400, code)]
    gm.act("table.say", text="Hello")
    post_what_is_due()
    assert told in gm.ok("GET", "discord/")["failure"]
    gm.act("table.say", text="Again")
    let_time_pass()
    post_what_is_due()
    assert ("Hello" in channel.text, "Again" in channel.text) == (kept, True)
