"""Arranges a character and a fight for their templates."""

from typing import Any

from django.utils.translation import pgettext

from systems.arcane.character import Character
from systems.arcane.characteristics import Band, Characteristic
from systems.arcane.defences import Defence, usual_attack, usual_defence
from systems.arcane.economy import Deed, Pace
from systems.arcane.fight import counted
from systems.arcane.skills import innate_lacked
from systems.arcane.system import Options
from systems.arcane.thresholds import Terms, signed, threshold_of, trait_of
from systems.resolver import View, fold


def sheet_layout(view: View[Options], character: Character) -> dict[str, Any]:
    def rolled(terms: Terms, label: Any, **more: Any) -> dict[str, Any]:
        characteristic, threshold = trait_of(character, terms).characteristic, threshold_of(character, terms).total
        wounded = characteristic and character.rating(characteristic).total < character.characteristics[characteristic]
        return {
            "label": label,
            "characteristic": characteristic,
            "threshold": _figure(threshold),
            "percent": min(100, max(0, threshold)),
            "lowered": bool(wounded or character.exhaustion_penalty),
            "params": {"actor": character.id, **terms.model_dump(mode="json", exclude_defaults=True)},
            **more,
        }

    def tile(each: Characteristic) -> dict[str, Any]:
        band = Band.of(character.characteristics[each])
        return rolled(Terms(characteristic=each), each.label, band=band, path=f"characteristics.{each}")

    skills = [
        rolled(Terms(skill=skill.title), skill.title, bonus=signed(skill.bonus), index=index)
        for index, skill in enumerate(character.skills)
    ]
    return {
        "characteristics": [tile(each) for each in Characteristic],
        "skills": sorted(skills, key=lambda row: fold(row["label"])),
        "innate": [rolled(Terms(skill=each.value), each.label) for each in innate_lacked(character.skills)],
        "reputations": [{"row": each, "bonus": signed(each.bonus)} for each in character.reputations],
        "arcanes": [
            {"row": each, "bonus": signed(each.bonus), "always_on": each.always_on and _trait_label(each.always_on)}
            for each in character.arcanes
        ],
        "fighting": [
            rolled(usual_attack(character), pgettext("arcane", "Attack")),
            *(rolled(usual_defence(character, defence), defence.label) for defence in Defence),
        ],
        "waits_for_turn": bool(counted(view, character.id)) and not (view.caller.is_gm or character.head.hidden),
        "description_bonus": view.options.description_bonus,
        "fatigue": _figure(character.fatigue),
        "dream_spent": max(0, character.max_dream_points - character.dream_points),
    }


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _trait_label(name: str) -> Any:
    characteristic = Characteristic.named(name)
    return characteristic.label if characteristic else name


def fight_layout(view: View[Options]) -> dict[str, Any]:
    return {
        "may_count": view.options.action_economy,
        "deeds": [{"pace": pace, "deeds": [deed for deed in Deed if deed.pace is pace]} for pace in Pace],
    }
