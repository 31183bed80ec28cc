"""House rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.rolls.types import ATTACK, DEFENCE, OPPOSED, RESOLVE, TEST
from systems.chill.rules.attributes import Attribute
from systems.chill.rules.rolls import Degree
from systems.chill.sheets.character import Character
from systems.chill.system import resolver


@resolver.example("gauge", _("Sanity"), id="sanity")
def sanity() -> dict[str, Any]:
    willpower = str(Attribute.WILLPOWER.label)
    return {"kinds": [Character.kind], "start": willpower, "most": willpower}


@resolver.example("modifier", _("Darkness"), id="darkness")
def darkness() -> dict[str, Any]:
    return {"actions": [TEST.id, OPPOSED.id, ATTACK.id, DEFENCE.id], "amount": "-20", "optional": True}


@resolver.example("modifier", _("Nerves in shreds"), id="frayed")
def frayed() -> dict[str, Any]:
    return {"actions": [RESOLVE.id], "amount": "-10", "when": "{" + gettext("Willpower left") + "} < 20"}


@resolver.example("trigger", _("A second token"), id="second_token")
def second_token() -> dict[str, Any]:
    turn = {"do": "act", "action": "chill.turn_token", "params": {"side": "dark"}}
    return {"actions": [TEST.id, ATTACK.id], "outcomes": [Degree.COLOSSAL], "who": "players", "effects": [turn]}


@resolver.example("trigger", _("Catching one's breath"), id="breather")
def breather() -> dict[str, Any]:
    recover = {"do": "adjust", "field": "willpower_lost", "by": "-1d10"}
    return {"on": "scene_end", "who": "players", "offered": True, "effects": [recover]}
