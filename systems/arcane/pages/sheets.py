"""What the templates of a character's sheet and card draw."""

from typing import Any

from django.utils.translation import pgettext

from systems.arcane.actions.action_system.upkeep import is_paid_for
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import threshold_of, trait_of
from systems.arcane.actions.rolls.usual_terms import usual_attack, usual_defence
from systems.arcane.content.making.explanations import CHARACTERISTICS, skill_help
from systems.arcane.options import Options
from systems.arcane.rules.combat import Defence
from systems.arcane.rules.rolls.thresholds import INNATE_DIVISOR
from systems.arcane.rules.traits.characteristics import BENCHMARKS, Characteristic, band_of
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import counting_fight
from systems.arcane.sheets.rows import signed, with_minus_sign
from systems.arcane.sheets.skills import unlearnt_innate_skills
from systems.arcane.system import resolver
from systems.resolver import Text, View, fold


@resolver.page(Character)
def character_page(character: Character, view: View[Options]) -> dict[str, Any]:
    acts_any_time = view.caller.is_gm or character.head.hidden
    divisor = view.options[INNATE_DIVISOR]
    return {
        "characteristics": [_characteristic_tile(character, each) for each in Characteristic],
        "benchmarks": {band.value: rating for band, rating in view.options[BENCHMARKS].items()},
        "skills": _skill_rows(character),
        "innate_divisor": divisor,
        "innate": [
            _rollable(character, Terms(skill=str(each.name)), each.label, bonus=f"÷ {divisor}")
            for each in unlearnt_innate_skills(character.skills, view.options)
        ],
        "reputations": [{"row": each, "bonus": signed(each.bonus)} for each in character.reputations],
        "arcanes": [
            {"row": each, "bonus": signed(each.bonus), "always_on": each.always_on and _trait_label(each.always_on)}
            for each in character.arcanes
        ],
        "fighting": [
            _rollable(character, usual_attack(character), pgettext("arcane", "Attack")),
            *(_rollable(character, usual_defence(character, defence), defence.label) for defence in Defence),
        ],
        "spells_paid": [spell.name for spell in character.spells if is_paid_for(view, character, spell.name)],
        "waits_for_turn": bool(counting_fight(view, character.id)) and not acts_any_time,
        "description_bonus": view.options.description_bonus,
        "fatigue": with_minus_sign(character.fatigue),
        "dream_spent": max(0, character.max_dream_points - character.dream_points),
    }


def _rollable(character: Character, terms: Terms, label: Text, **more: Any) -> dict[str, Any]:
    """A trait with its present threshold, and the params that test it."""
    characteristic, threshold = trait_of(character, terms).characteristic, threshold_of(character, terms).total
    wounded = characteristic and character.rating(characteristic).total < character.characteristics[characteristic]
    return {
        "label": label,
        "characteristic": characteristic,
        "threshold": with_minus_sign(threshold),
        "percent": min(100, max(0, threshold)),
        "lowered": bool(wounded or character.exhaustion_penalty),
        "params": {"actor": character.id, **terms.model_dump(mode="json", exclude_defaults=True)},
        **more,
    }


def _characteristic_tile(character: Character, characteristic: Characteristic) -> dict[str, Any]:
    band = band_of(character.characteristics[characteristic], character.house_rules)
    path = f"characteristics.{characteristic}"
    terms, line = Terms(characteristic=characteristic), CHARACTERISTICS[characteristic]
    return _rollable(character, terms, characteristic.label, band=band, path=path, help=line)


def _skill_rows(character: Character) -> list[dict[str, Any]]:
    rows = [
        _rollable(character, Terms(skill=skill.title), skill.label, bonus=signed(skill.bonus), index=index)
        | {"help": skill_help(skill.name, character.house_rules)}
        for index, skill in enumerate(character.skills)
    ]
    return sorted(rows, key=lambda row: fold(row["label"]))


def _trait_label(name: str) -> Text:
    characteristic = Characteristic.named(name)
    return characteristic.label if characteristic else name
