import zipfile
from pathlib import Path

import psycopg
import pytest

from config.testing.seats import Seat
from tests.factories import picture_file
from tests.mock_discord import MockDiscord
from tests.server import Server, wait_until

SAMPLE = Path(__file__).parents[1] / "samples/backup-1.zip"
LOOKUPS = "SELECT indexname FROM pg_indexes WHERE indexname LIKE 'search_by%'"


@pytest.mark.slow
def test_a_running_installation_is_backed_up_and_restored_elsewhere_where_posting_resumes():
    with Server.fresh() as old, Server.fresh() as new, MockDiscord() as channel:
        old.env["TABLEE_WEBHOOK_ORIGINS"] = new.env["TABLEE_WEBHOOK_ORIGINS"] = channel.origin
        backup = str(old.folder / "all.zip")
        old.start()
        gm = old.account.open(["chill"])
        gm.ok("PUT", "discord/", {"url": channel.url})
        channel.flowing.clear()  # Discord stalls, and then asks for a pause
        channel.answers = [(429, {}, b'{"retry_after": 3}')]
        gm.act("table.say", text="Remember me")
        assert old.run("backup", backup).returncode == 0
        assert "already running" in old.run("restore", backup, "--overwrite").stderr
        events = gm.events()
        old.stop()

        assert "add --overwrite" in old.run("restore", backup).stderr
        assert new.run("restore", backup).returncode == 0
        channel.flowing.set()
        new.start()
        moved = Seat(gm.token, gm.campaign, transport=new.transport)
        assert moved.events() == events
        assert (new.data / "secret_key").read_text() == (old.data / "secret_key").read_text()
        moved.ok("PUT", "discord/", {"url": channel.url})  # ends the lease that the old server held
        wait_until(lambda: "Remember me" in channel.text)


def test_the_daily_backup_holds_pictures_but_no_search_rows_and_restores_where_no_extension_may_be_added():
    with Server.fresh() as old, Server.fresh() as new:
        old.start()
        gm = old.account.open(["chill"])
        pictures, signed = f"/api/v1/campaigns/{gm.campaign}/pictures/", {"Authorization": f"Token {gm.token}"}
        sent = old.http.post(pictures, content=picture_file(), headers=signed | {"Content-Type": "image/png"})
        gm.add("chill.character", "Nadia", picture=sent.json()["id"])
        portrait = f"{pictures}{sent.json()['id']}/"
        said = gm.act("table.say", text="A narwhal")
        assert gm.events("q=narwhal") == [said]

        del new.env["TABLEE_DAILY_BACKUPS"]
        new.env["DATABASE_URL"] = old.database_url
        new.start("--workers", "2")
        [backup] = wait_until(lambda: list(new.data.glob("backups/*-daily.zip")), 180)
        new.stop()

        with psycopg.connect(old.database_url, autocommit=True) as database:
            assert database.execute(LOOKUPS).fetchall() == [("search_by_words",)]
            database.execute("CREATE ROLE lodger LOGIN")
            database.execute("CREATE DATABASE lodging TEMPLATE template0")
        with psycopg.connect(old.database_url, dbname="lodging", autocommit=True) as database:
            database.execute("GRANT ALL ON SCHEMA public TO lodger")
            new.env["DATABASE_URL"] = (
                old.database_url.replace("tablee@", "lodger@").removesuffix("postgres") + "lodging"
            )
            restored = new.run("restore", backup)
            assert restored.returncode == 0, restored.stderr
            assert database.execute(LOOKUPS).fetchall() == [("search_by_tags",)]
            assert database.execute("SELECT count(*) FROM campaigns_searchrow").fetchone() == (0,)
        new.start()
        assert Seat(gm.token, gm.campaign, transport=new.transport).events("q=narwhal") == [said]
        before, after = (each.http.get(portrait, headers=signed).content for each in (old, new))
        assert (after, before[8:12]) == (before, b"WEBP")
        assert list(new.data.glob("backups/*.zip")) == [backup]
        assert not (old.data / "backups").exists()


def test_an_older_backup_is_saved_again_before_it_is_migrated_and_a_damaged_one_changes_nothing():
    with Server.fresh() as server:
        damaged = server.folder / "damaged.zip"
        with zipfile.ZipFile(SAMPLE) as whole, zipfile.ZipFile(damaged, "w") as copy:
            for name in whole.namelist():
                copy.writestr(name, whole.read(name)[:-300] if name == "database.dump" else whole.read(name))
        assert server.run("restore", str(SAMPLE)).returncode == 0
        assert server.run("restore", str(damaged), "--overwrite").returncode == 1
        assert sorted(path.name[18:] for path in (server.data / "backups").iterdir()) == [
            "before-restore.zip",
            "before-upgrade.zip",
        ]
        names = "print(list(Piece.objects.filter(kind='chill.character').values_list('name', flat=True)))"
        assert "['Nadia']" in server.run("shell", "-c", names).stdout
