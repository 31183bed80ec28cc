"""What a sheet's first load weighs, and how long a large campaign takes to go out and come back."""

import time

from playwright.async_api import async_playwright

from systems.resolver import registry
from tests.benchmarks.rolls import Table, lengthen
from tests.browser.gestures import PHONE, chromium_program

TRANSFERRED = "performance.getEntries().flatMap(entry => entry.encodedBodySize ?? [])"


async def first_load(server, say):
    """A ready-made character's sheet, under a full log, in a Chromium with nothing in its cache."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_program())
        for system, game in registry.games().items():
            if not game.ready_mades:
                continue
            gm = server.account.open([system])
            joining = await browser.new_page(base_url=server.url)
            await joining.goto(f"/join/{gm.ok('GET', '')['invite']}/")
            await joining.locator("#id_name").fill("Alice")
            async with joining.expect_navigation():
                await joining.keyboard.press("Enter")
            ready_made = next(key for key, each in game.ready_mades.items() if not each.foe)
            [hero] = gm.act("table.add_ready_made", ready_made=ready_made)["result"]["pieces"]
            player = next(each["id"] for each in gm.ok("GET", "members/")["results"] if each["name"] == "Alice")
            gm.ok("PATCH", f"pieces/{hero}/", {"owner": player})
            for _roll in range(30):
                gm.act("table.roll", expression="3d6")
            page = await browser.new_page(storage_state=await joining.context.storage_state(), **PHONE)
            await page.goto(f"{server.url}/c/{gm.campaign}/sheets/{hero}/")
            await page.evaluate("document.fonts.ready")
            sizes = await page.evaluate(TRANSFERRED)
            print(f"A sheet's first load, {system}: {sum(sizes) // 1000} KB compressed, in {len(sizes)} files")


async def export_and_import(server, say):
    table = Table(server)
    table.player.act("chill.test", actor=table.hero, trait="agility", dice=[11])
    lengthen(server, table, 50_000)
    server.http.timeout = 600
    start = time.monotonic()
    file = table.gm.send("GET", "export/").content
    exported = time.monotonic()
    assert table.gm.imports(file).events("after=49999") == table.gm.events("after=49999")
    times = f"out in {exported - start:.0f} s, back in {time.monotonic() - exported:.0f} s"
    print(f"50,000 rolls: {len(file) // 2**20} MiB, {times}")
