import zipfile

from playwright.sync_api import expect

from tests.browser.gestures import PHONE, look


def test_the_host_makes_a_backup_and_downloads_it(host, new_page, server):
    host.get_by_role("link", name="Account").click()
    host.get_by_role("link", name="See the backups").click()
    host.get_by_role("button", name="Back up now").click()
    expect(host.get_by_text("The backup is made.")).to_be_visible()
    with host.expect_download() as download:
        host.get_by_role("link", name="Download").first.click()
    assert "database.dump" in zipfile.ZipFile(download.value.path()).namelist()

    for name in ("2020-03-01-190000-daily.zip", "2020-02-14-183000-before-upgrade.zip", ".failure"):
        (server.data / "backups" / name).touch()
    host.reload()
    look(host, "backups-laptop")
    phone = new_page(PHONE, storage_state=host.context.storage_state(), locale="fr-FR")
    phone.goto(host.url)
    expect(phone.get_by_role("heading", name="Une sauvegarde a échoué")).to_be_visible()
    look(phone, "backups-phone")
