"""What open pages cost, in Chromium: a dashboard and five sheets, in a campaign of twenty characters."""

import asyncio
import json
import time
from statistics import median
from urllib.parse import urlencode

from playwright.async_api import async_playwright

from tests.benchmarks import usage
from tests.benchmarks.evenings import USUAL_ROLLS, Evening
from tests.benchmarks.wire import Line, request
from tests.browser.gestures import LAPTOP, PHONE, chromium_program

TURNS = 3


class Screen:
    """A page in a browser of its own, which counts what it asks for and receives."""

    @classmethod
    async def open(cls, browser, server, visitor, device):
        screen, context = cls(), await browser.new_context(**device, reduced_motion="reduce")
        await context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in visitor.cookies.items()])
        screen.page, screen.received, screen.requests = await context.new_page(), 0, []
        network = await context.new_cdp_session(screen.page)
        network.on("Network.dataReceived", screen._count)
        screen.page.on("request", lambda sent: screen.requests.append(sent.method))
        await network.send("Network.enable")
        await screen.page.goto(server.url + visitor.path)
        await screen.page.wait_for_selector("body[data-connection=open]")
        return screen

    def _count(self, data):
        self.received += data["dataLength"]

    async def shows(self, seq):
        await self.page.wait_for_selector(f"#log-{seq}", state="attached")


async def rolls(server, evening, screens, *, keep):
    """The server's CPU time for each roll, the database's included, and the bytes of each update to each page.

    Unless it is kept at once, a roll that offers a choice is kept by a second request.
    """
    line, sizes = await Line.open(server.port), []

    async def act(action, params):
        for screen in screens:
            screen.received = 0
        body = {"params": params, "keep": keep}
        event = json.loads(await line.send(request(evening.script, "POST", f"actions/{action}/", body)))
        for screen in screens:
            await screen.shows(event["seq"])
        await asyncio.sleep(0.1)
        sizes.extend(screen.received for screen in screens)
        return event["pending"]

    start = usage.cpu_time(server)
    for player in evening.players * 2:
        if roll := await act(evening.action, evening.params | {"actor": player.hero}):
            await act(evening.action.replace(".test", ".keep"), {"roll": roll})
    line.writer.close()
    return (usage.cpu_time(server) - start) / len(evening.players * 2), sizes


async def six_open_pages(server, say):
    async with async_playwright() as playwright:
        for system in USUAL_ROLLS:
            browser = await playwright.chromium.launch(executable_path=chromium_program())
            alone, watched = Evening(server, system), Evening(server, system)
            screens = [await Screen.open(browser, server, watched.gm, LAPTOP)]
            screens += [await Screen.open(browser, server, player, PHONE) for player in watched.players]
            await rolls(server, watched, screens, keep=False)  # to load what is loaded once
            for screen in screens:
                screen.requests.clear()
            for keep, how in ((True, "kept at once"), (False, "with its choices")):
                tables = (watched, screens), (alone, [])
                turns = [[await rolls(server, *each, keep=keep) for each in tables] for _turn in range(TURNS)]
                open_, none = (median(turn[side][0] for turn in turns) for side in (0, 1))
                say(f"Server time for a roll {how}, six pages open against none ({system})", open_, none, "ms")
                sizes = [size for turn in turns for size in turn[0][1]]
                print(f"  bytes to a page: {median(sizes):.0f}, and at most {max(sizes)}")
            print(f"  the pages made {sum(len(screen.requests) for screen in screens)} requests")
            await browser.close()


async def many_hidden_npcs(server, say):
    async def timed(evening, change, path):
        await line.send(change)
        start = time.perf_counter()
        await line.send(request(None, "GET", evening.gm.path + path, cookie=evening.gm.cookie))
        return 1000 * (time.perf_counter() - start)

    async def one_of_each(evening, system, turn):
        npc = evening.npcs[-1]
        # After a change of settings, nothing that was read or drawn before is of any use.
        renamed = request(evening.script, "PATCH", "", {"name": f"Campaign {turn}"})
        edited = request(evening.script, "PATCH", f"pieces/{npc}/", {"data": {"notes": f"Note {turn}"}})
        attack = f"do/{system}.attack/?{urlencode({'preset': json.dumps({'actor': npc})})}"
        return [await timed(evening, *each) for each in ((renamed, ""), (edited, ""), (edited, attack))]

    for system in ("skull_and_bones", "chill", "cortex", "arcane"):
        few, many = (Evening(server, system, npcs=count, hidden=True, log=5) for count in (30, 300))
        line = await Line.open(server.port)
        turns = [[await one_of_each(evening, system, turn) for evening in (many, few)] for turn in range(11)]
        for place, what in enumerate(("The dashboard's first drawing", "The dashboard", "An attack dialog")):
            times = (median(turn[side][place] for turn in turns) for side in (0, 1))
            say(f"{what} with 300 hidden NPCs, against 30 ({system})", *times, "ms")
