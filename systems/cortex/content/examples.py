"""House rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext, pgettext, pgettext_lazy

from systems.cortex.actions.rolls.types import ATTACK, AUTOFIRE, BURST, OPPOSED_ROLL, SPREAD_BURST, TEST, THROW, WORK
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver

ATTACK_ROLLS = [roll.id for roll in (ATTACK, THROW, BURST, SPREAD_BURST, AUTOFIRE)]


@resolver.example("gauge", pgettext_lazy("cortex", "Wanted by the law"), id="wanted")
def wanted() -> dict[str, Any]:
    return {"kinds": [Character.kind], "who": "players", "start": "0", "most": "10"}


@resolver.example("modifier", pgettext_lazy("cortex", "Dim light"), id="dim_light")
def dim_light() -> dict[str, Any]:
    return {"actions": [TEST.id, *ATTACK_ROLLS], "amount": "-2", "optional": True}


@resolver.example("modifier", pgettext_lazy("cortex", "Winded"), id="winded")
def winded() -> dict[str, Any]:
    when = "{" + pgettext("cortex", "Stun") + "} >= {" + str(Attribute.VITALITY.label) + "}"
    return {"actions": [TEST.id, OPPOSED_ROLL.id, WORK.id, *ATTACK_ROLLS], "amount": "-1", "when": when}


@resolver.example("trigger", pgettext_lazy("cortex", "A botch earns a plot point"), id="consolation")
def consolation() -> dict[str, Any]:
    gain = {"do": "adjust", "field": "plot_points", "by": "1"}
    return {"actions": [TEST.id, WORK.id], "outcomes": [Outcome.BOTCH], "who": "players", "effects": [gain]}


@resolver.example("trigger", pgettext_lazy("cortex", "Automatic weapons jam"), id="jam")
def jam() -> dict[str, Any]:
    say = {"do": "say", "text": gettext("The weapon jams. Clearing it takes an action.")}
    return {"actions": [BURST.id, SPREAD_BURST.id, AUTOFIRE.id], "when": "Total <= 3", "effects": [say]}


@resolver.example("trigger", pgettext_lazy("cortex", "A breather between scenes"), id="breather")
def breather() -> dict[str, Any]:
    recover = {"do": "adjust", "field": "stun", "by": "-1d4"}
    return {"on": "scene_end", "who": "players", "offered": True, "effects": [recover]}
