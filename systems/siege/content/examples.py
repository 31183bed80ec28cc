"""House rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Fact
from systems.siege.actions.occasions import (
    ABILITY_ROLL,
    ATTACK,
    BOMBARDING,
    DAY_ENDS,
    DEMOLITION,
    HERO_DEED,
    SINGLING_OUT,
)
from systems.siege.rules.rolls import Outcome
from systems.siege.sheets.armies.forces import Unit
from systems.siege.system import resolver


@resolver.example("gauge", _("Fatigue"), id="fatigue")
def fatigue() -> dict[str, Any]:
    return {"kinds": [Unit.kind], "start": "0", "most": "5"}


@resolver.example("modifier", _("High ground"), id="high_ground")
def high_ground() -> dict[str, Any]:
    return {"actions": [ATTACK.id, SINGLING_OUT.id, HERO_DEED.id], "amount": "2", "optional": True}


@resolver.example("modifier", _("Thinned ranks"), id="thinned_ranks")
def thinned_ranks() -> dict[str, Any]:
    lost, left = pgettext("siege", "Damage"), pgettext("siege", "Hit points")
    return {"actions": [ATTACK.id, ABILITY_ROLL.id], "amount": "-2", "when": f"{{{lost}}} > {{{left}}}"}


@resolver.example("trigger", _("An event every week"), id="weekly_event")
def weekly_event() -> dict[str, Any]:
    event = {"do": "say", "text": gettext("A week has gone by: something happens.")}
    return {"on": DAY_ENDS.id, "when": f"mod({Fact.DAY.label}, 7) = 0", "effects": [event]}


@resolver.example("trigger", _("Masons at work"), id="masons")
def masons() -> dict[str, Any]:
    walls = pgettext("siege", "Walls")
    repair = {"do": "adjust", "field": "walls", "by": "1"}
    return {
        "on": DAY_ENDS.id,
        "when": f"mod({Fact.DAY.label}, 3) = 0 and {walls} > 0 and {walls} < 10",
        "effects": [repair],
    }


@resolver.example("trigger", _("The engine breaks"), id="backfire")
def backfire() -> dict[str, Any]:
    hurt = {"do": "adjust", "field": "damage", "by": "1"}
    return {"actions": [BOMBARDING.id, DEMOLITION.id], "outcomes": [Outcome.CATASTROPHE], "effects": [hurt]}
