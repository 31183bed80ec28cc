"""A roll at a table with 30 house rules, against one with none."""

from tests.benchmarks.rolls import Table
from tests.benchmarks.wire import medians

OTHER_ROLLS = ["chill.attack", "chill.resolve"]


def with_rules(server, *, modifiers_on_the_roll, triggers_on_the_roll):
    """Three changed figures, three gauges, four written rules, twelve modifiers and eight triggers."""
    table = Table(server)
    gm = table.gm
    gm.house_rules("chill", penalties_stack=True, boosts_per_test=2, book={"tokens": {"boost": 15}})
    sanity = gm.add("table.gauge", "Sanity", start="Willpower", most="Willpower")
    for name in ("Luck", "Fatigue"):
        gm.add("table.gauge", name, start="3", most="10")
    for number in range(4):
        gm.add("table.written_rule", f"Custom {number}", text="So we have agreed. " * 10, actions=["chill.test"])
    for number in range(12):
        actions = ["chill.test"] if number < modifiers_on_the_roll else OTHER_ROLLS
        how = [{"when": "Sanity < 20"}, {"optional": True}, {"amount": "Luck"}][number % 3]
        gm.add("table.modifier", f"Modifier {number}", **{"actions": actions, "amount": "-10"} | how)
    for number in range(8):
        actions = ["chill.test"] if number < triggers_on_the_roll else OTHER_ROLLS
        outcome, by = [("fiasco", "-1d6"), ("colossal", "1d6")][number % 2]
        effects = [{"do": "adjust", "field": f"gauges.{sanity}", "by": by}]
        gm.add("table.trigger", f"Trigger {number}", actions=actions, outcomes=[outcome], effects=effects)
    return table


async def with_house_rules(server, say):
    tables = {
        "none": Table(server),
        "some": with_rules(server, modifiers_on_the_roll=6, triggers_on_the_roll=4),
        "all": with_rules(server, modifiers_on_the_roll=12, triggers_on_the_roll=8),
    }
    times = await medians(server.port, {name: table.roll for name, table in tables.items()}, 600)
    say("A roll with 30 house rules, half of the modifiers and triggers on it", times["some"], times["none"], "ms")
    say("The same, with all of them on it", times["all"], times["none"], "ms")
