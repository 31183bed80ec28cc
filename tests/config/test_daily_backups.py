import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import CommandError
from django.test import Client

from campaigns.models import ApiToken, Campaign
from config.backups import archive, daily, shelf
from config.testing.seats import Seat, reason
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db
NOW = datetime(2027, 3, 17, 20, tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch, settings, tmp_path):
    """The time, in an installation whose backups are a few bytes."""
    settings.TABLEE_DATA, time = tmp_path, SimpleNamespace(now=NOW)
    monkeypatch.setattr("django.utils.timezone.now", lambda: time.now)
    monkeypatch.setattr(archive, "back_up", lambda target: target.write_text("whole"))
    UserFactory()
    return time


@pytest.fixture
def host(clock):
    browser = Client()
    browser.force_login(UserFactory(is_host=True))
    return browser


def days():
    return [f"{each.made:%m-%d}" for each in shelf.backups() if each.reason == "daily"]


def test_one_is_due_a_day_after_the_last_by_the_calendar_whatever_a_wrong_clock_left(clock):
    for hours in (24 * 400, 0, 23, 24, 24 * 8):
        clock.now = NOW + timedelta(hours=hours)
        daily.make_if_due()
    assert days() == ["04-20", "03-25", "03-18", "03-17"]


def test_old_ones_are_thinned_but_never_one_made_by_hand(clock):
    clock.now = NOW - timedelta(days=220)
    others = [shelf.add(why).path for why in shelf.Reason if why != "daily"] + [shelf.folder() / "my-daily.zip"]
    others[-1].touch()
    while clock.now <= NOW:
        daily.make_if_due()
        clock.now += timedelta(days=1)
    last_seven = [f"03-{day}" for day in range(17, 10, -1)]
    assert days() == [*last_seven, "03-07", "02-28", "01-31", "12-31", "11-30", "10-31"]
    assert all(path.exists() for path in others)

    clock.now += timedelta(days=1000)
    daily.make_if_due()
    assert days()[1:7] == last_seven[:6]


def half_write(target):
    target.write_text("half")
    raise CommandError("pg_dump failed: <lost>")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ((archive, "back_up", half_write), "pg_dump failed: &lt;lost&gt;"),
        ((shutil, "disk_usage", lambda folder: SimpleNamespace(free=shelf.SPARE_ROOM)), "not enough room"),
    ],
)
def test_a_failure_takes_no_good_one_away_and_shows_until_the_next_success(host, clock, monkeypatch, fault, words):
    for day in range(9, 0, -1):
        clock.now = NOW - timedelta(days=day)
        shelf.add(shelf.Reason.DAILY)
    good, clock.now = shelf.backups(), NOW
    with monkeypatch.context() as broken:
        broken.setattr(*fault)
        with pytest.raises(shelf.Failed):
            daily.make_if_due()
        assert words in host.get("/account/backups/").text
        assert "No backup was made" in host.post("/account/backups/", follow=True).text
    assert (shelf.backups(), len(list(shelf.folder().rglob("*.zip")))) == (good, 9)

    left = Path(shelf.folder(), shelf.UNFINISHED, "cut-short")
    left.mkdir(parents=True)
    daily.make_if_due()
    assert (days()[0], left.exists(), "failed" in host.get("/account/backups/").text) == ("03-17", False, False)


def test_a_second_tap_makes_no_second_backup(host, clock):
    for key in ("one", "one", "two"):
        clock.now += timedelta(seconds=5)
        host.post("/account/backups/", {"form_key": key})
    assert [each.reason for each in shelf.backups()] == ["by-hand"] * 2


def test_backups_are_for_the_host_alone(gm, host):
    name = shelf.add(shelf.Reason.DAILY).path.name
    assert b"".join(host.get(f"/account/backups/{name}/").streaming_content) == b"whole"
    assert host.get(f"/account/backups/{shelf.FAILURE}/").status_code == 404
    for_one_table = Seat(ApiToken.issue(UserFactory(is_host=True), "", Campaign.objects.get()))
    for method, path in (("GET", "/backups/"), ("POST", "/backups/"), ("GET", f"/backups/{name}/")):
        answers = gm.send(method, path), for_one_table.send(method, path), gm.pages().generic(method, f"/account{path}")
        assert [reason(answer) for answer in answers] == ["403 Only the host can do this."] * 3
        assert Client().generic(method, f"/account{path}").url.startswith("/log-in/")
    assert len(shelf.backups()) == 1
