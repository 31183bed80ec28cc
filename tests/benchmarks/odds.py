"""Each system's odds, for a usual roll and for the largest that it allows, against a roll of Chill."""

from tests.benchmarks.rolls import Table
from tests.benchmarks.wire import medians, request

FIVE_D12 = "+".join(["d12"] * 5)


def questions(gm):
    """By name: an action and its params."""
    envoy, rival = (gm.add("chill.character", name) for name in "AB")
    mage, thief = (gm.add("arcane.character", name) for name in "AB")
    pilot = gm.add("cortex.character", "A", skills=[{"name": "Guns", "die": "d6"}])
    titans = [
        gm.add(
            "cortex.character",
            name,
            attributes={"agility": FIVE_D12},
            skills=[{"name": "Guns", "die": FIVE_D12}],
            plot_points=12,
        )
        for name in "BC"
    ]
    strongest = {"rating": 20, "virtue": {"name": "hope", "rating": 5}}
    doctor = gm.add("skull_and_bones.character", "A")
    giants = [
        gm.add(
            "skull_and_bones.character",
            name,
            attributes={"active": strongest, "reactive": strongest},
            talents=[{"name": "T", "rating": 20}],
        )
        for name in "BC"
    ]
    pools = [{"actor": each, "attribute": "active", "talent": "T", "white": 5} for each in giants]
    shot = {"attribute": "agility", "skill": "Guns", "difficulty": 7}
    contest = {"attempt": {"actor": mage, "characteristic": "mental"}, "resistance": {"actor": thief}, "mode": "combat"}
    return {
        "Chill, usual": ("chill.test", {"actor": envoy, "trait": "agility"}),
        "Chill, largest": ("chill.opposed", {"actor": envoy, "trait": "agility", "opponent": rival}),
        "Arcane, usual": ("arcane.test", {"actor": mage, "characteristic": "mental"}),
        "Arcane, largest": ("arcane.opposed", contest),
        "Cortex, usual": ("cortex.test", {"actor": pilot, **shot}),
        "Cortex, largest": (
            "cortex.test",
            {"actor": titans[0], "skill_steps": 30, "attribute_steps": 30, "plot_points": 12, **shot},
        ),
        "Skull & Bones, usual": ("skull_and_bones.test", {"actor": doctor, "attribute": "active", "difficulty": 2}),
        "Skull & Bones, largest": (
            "skull_and_bones.opposed",
            {"attempt": pools[0], "resistance": pools[1], "difficulty": 2},
        ),
        "sieges, usual": ("siege.roll", {"modifier": 2}),
        "sieges, largest": ("siege.roll", {"modifier": 2, "advantage": True}),
        "free dice, largest": ("table.roll", {"expression": "100d4"}),
    }


async def against_a_roll(server, say):
    gm = server.account.open([system["id"] for system in server.account.ok("GET", "/systems/")["results"]])
    asked = {
        name: request(gm, "POST", f"odds/{key}/", {"params": params}) for name, (key, params) in questions(gm).items()
    }
    times = await medians(server.port, asked | {"roll": Table(server).roll}, 15)
    for name in asked:
        say(f"Odds ({name}), against a roll", times[name], times["roll"], "ms")
