"""A table of twenty characters, five players and their GM, who all sit down through the pages."""

from itertools import cycle

import httpx

from systems.resolver import registry

USUAL_ROLLS = {
    "skull_and_bones": ("skull_and_bones.test", {"attribute": "active", "difficulty": 2}),
    "chill": ("chill.test", {"trait": "agility"}),
    "cortex": ("cortex.test", {"attribute": "agility", "difficulty": 7}),
    "arcane": ("arcane.test", {"characteristic": "mental"}),
    "siege": ("siege.roll", {"modifier": 2}),
}
PLAYERS, NPCS = 5, 15


class Visitor:
    """Someone's session, and the page that they keep open."""

    def __init__(self, server, gm, name):
        link = f"/join/{gm.ok('GET', '')['invite']}/"
        with httpx.Client(base_url=server.url, trust_env=False, verify=False) as http:
            http.get(link)
            http.post(link, data={"name": name, "csrfmiddlewaretoken": http.cookies["csrftoken"]})
            self.id = http.get(f"/api/v1/campaigns/{gm.campaign}/").json()["member"]
            self.cookies = dict(http.cookies) | {"zone": "UTC"}
        self.cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.path = f"/c/{gm.campaign}/"


class Evening:
    def __init__(self, server, system, npcs=NPCS, hidden=False, log=30):
        self.script = gm = server.account.open([system])
        self.gm, *self.players = (Visitor(server, gm, name) for name in ["GM", *(f"P{n}" for n in range(PLAYERS))])
        gm.ok("PATCH", f"members/{self.gm.id}/", {"role": "gm"})
        stock = registry.games()[system].ready_mades
        for player, key in zip(self.players, cycle(key for key, each in stock.items() if not each.foe)):
            [player.hero] = gm.act("table.add_ready_made", ready_made=key)["result"]["pieces"]
            gm.ok("PATCH", f"pieces/{player.hero}/", {"owner": player.id})
            player.path += f"sheets/{player.hero}/"
        foe, self.npcs = next(key for key, each in stock.items() if each.foe), []
        while count := min(50, npcs - len(self.npcs)):
            self.npcs += gm.act("table.add_ready_made", ready_made=foe, count=count, hidden=hidden)["result"]["pieces"]
        self.action, params = USUAL_ROLLS[system]
        self.params = params | {"actor": self.players[0].hero}
        for _entry in range(log):
            gm.act(self.action, **self.params)

    @property
    def visitors(self):
        return [self.gm, *self.players]
