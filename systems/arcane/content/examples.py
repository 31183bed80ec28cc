"""House rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.rolls.types import ATTACK, CAST, RESISTANCE, RIPOSTE, TEST
from systems.arcane.rules.rolls.outcomes import Outcome
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver


@resolver.example("gauge", pgettext_lazy("arcane", "Lucidity"), id="lucidity")
def lucidity() -> dict[str, Any]:
    mental = str(Characteristic.MENTAL.label)
    return {"kinds": [Character.kind], "who": "players", "start": mental, "most": mental}


@resolver.example("modifier", _("Spell cast directly"), id="direct_spell")
def direct_spell() -> dict[str, Any]:
    return {"actions": [CAST.id], "amount": "-10", "optional": True}


@resolver.example("modifier", pgettext_lazy("arcane", "Outnumbered"), id="outnumbered")
def outnumbered() -> dict[str, Any]:
    return {"actions": [ATTACK.id, RESISTANCE.id, RIPOSTE.id], "amount": "-10", "optional": True}


@resolver.example("modifier", _("Out of dreams"), id="dreamless")
def dreamless() -> dict[str, Any]:
    spent = "{" + gettext("Dream points") + "} = 0"
    return {"actions": [CAST.id], "who": "players", "amount": "-10", "when": spent}


@resolver.example("trigger", _("Magical backlash"), id="backlash")
def backlash() -> dict[str, Any]:
    tire = {"do": "adjust", "field": "fatigue", "by": "-1d6"}
    return {"actions": [CAST.id], "outcomes": [Outcome.CRITICAL_FAILURE], "effects": [tire]}


@resolver.example("trigger", _("The Dream smiles"), id="dream_smiles")
def dream_smiles() -> dict[str, Any]:
    regain = {"do": "adjust", "field": "dream_points", "by": "1"}
    rolls = [TEST.id, ATTACK.id, CAST.id]
    return {"actions": rolls, "outcomes": [Outcome.CRITICAL_SUCCESS], "who": "players", "effects": [regain]}
