"""What a character attacks, parries, dodges and casts with when the params name no trait."""

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import trait_of
from systems.arcane.actions.rolls.throws import offered_threshold
from systems.arcane.actions.rolls.types import RESISTANCE
from systems.arcane.options import Options
from systems.arcane.rules.combat import (
    Defence,
    FightingTrait,
    attack_trait,
    defence_made,
    defence_trait,
)
from systems.arcane.rules.magic import CAST_WITH
from systems.arcane.rules.rolls.thresholds import base_threshold
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.skills import Skill
from systems.resolver import View


def _best_of(character: Character, trait: FightingTrait) -> Terms:
    def threshold(skill: Skill) -> int:
        return base_threshold(character.rating(skill.characteristic), skill.as_bonus, character.house_rules).total

    best = max((skill for skill in character.skills if skill.use in trait.uses), key=threshold, default=None)
    return Terms(skill=best.title) if best else Terms(characteristic=trait.fallback)


def usual_attack(character: Character) -> Terms:
    return _best_of(character, attack_trait(character.house_rules))


def usual_defence(character: Character, defence: Defence) -> Terms:
    return _best_of(character, defence_trait(defence, character.house_rules))


def best_defence(view: View[Options], character: Character) -> Defence:
    """The one with the higher threshold. On a tie the parry, which is the surer way to earn a riposte."""
    return max(Defence, key=lambda each: offered_threshold(view, RESISTANCE, character, usual_defence(character, each)))


def defence_with(character: Character, terms: Terms, declared: Defence) -> Defence:
    """What a defence with these terms amounts to."""
    if not (terms.skill or terms.characteristic):
        return declared
    trait = trait_of(character, terms)
    use = trait.skill.use if trait.skill else None
    return defence_made(declared, trait.characteristic, use, character.house_rules, skilled=trait.skill is not None)


def usual_magic(character: Character) -> Terms:
    cast_with = character.house_rules[CAST_WITH]
    skills = [skill for skill in character.skills if skill.characteristic is cast_with]
    best = max(skills, key=lambda skill: skill.bonus, default=None)
    return Terms(skill=best.title) if best else Terms(characteristic=cast_with)


def or_usual(given: Terms, usual: Terms) -> Terms:
    """The given terms, with the usual trait if they name none."""
    if given.skill or given.characteristic:
        return given
    return given.model_copy(update={"skill": usual.skill, "characteristic": usual.characteristic})
