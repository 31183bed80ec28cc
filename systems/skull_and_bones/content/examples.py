"""House rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from systems.skull_and_bones.actions.rolls.types import OPPOSITION, POWER, RETRY, ROUND_ATTACK, SINGLE_ATTACK, TEST
from systems.skull_and_bones.rules.rolls.successes import Outcome
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

_ATTACKS = (ROUND_ATTACK.id, SINGLE_ATTACK.id)


@resolver.example("gauge", _("Nerve in the trenches"), id="nerve")
def nerve() -> dict[str, Any]:
    return {"kinds": [Character.kind], "who": "players", "start": "6", "most": "6"}


@resolver.example("modifier", _("Gas and smoke"), id="gas")
def gas() -> dict[str, Any]:
    return {"actions": [TEST.id, RETRY.id, OPPOSITION.id, *_ATTACKS], "amount": "-1", "optional": True}


@resolver.example("modifier", _("Careful aim"), id="aim")
def aim() -> dict[str, Any]:
    return {"actions": list(_ATTACKS), "amount": "2", "optional": True}


@resolver.example("modifier", _("A darkened soul"), id="darkened")
def darkened() -> dict[str, Any]:
    black, white = pgettext("skull_and_bones", "Black Animus"), pgettext("skull_and_bones", "White Animus")
    return {"actions": [POWER.id], "who": "players", "amount": "-1", "when": f"{{{black}}} > {{{white}}}"}


@resolver.example("trigger", _("A moment of grace"), id="grace")
def grace() -> dict[str, Any]:
    gain = {"do": "adjust", "field": "white_animus", "by": "1"}
    return {
        "actions": [TEST.id],
        "outcomes": [Outcome.SUCCESS],
        "who": "players",
        "when": "Total >= 6",
        "effects": [gain],
    }


@resolver.example("trigger", _("The whisper of vice"), id="whisper")
def whisper() -> dict[str, Any]:
    gain = {"do": "adjust", "field": "black_animus", "by": "1"}
    return {"actions": [RETRY.id], "outcomes": [Outcome.FAILURE], "who": "players", "offered": True, "effects": [gain]}
