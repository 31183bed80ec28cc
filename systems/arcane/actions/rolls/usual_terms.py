"""What a character attacks, parries, dodges and casts with when the params name no trait."""

from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import threshold_of, trait_of
from systems.arcane.rules.combat import ATTACK_TRAIT, DEFENCE_TRAITS, Defence, FightingTrait, defence_made
from systems.arcane.rules.magic import CAST_WITH
from systems.arcane.rules.rolls.thresholds import base_threshold
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.skills import Skill


def _best_of(character: Character, trait: FightingTrait) -> Terms:
    def threshold(skill: Skill) -> int:
        return base_threshold(character.rating(skill.characteristic), skill.as_bonus).total

    best = max((skill for skill in character.skills if skill.use in trait.uses), key=threshold, default=None)
    return Terms(skill=best.title) if best else Terms(characteristic=trait.fallback)


def usual_attack(character: Character) -> Terms:
    return _best_of(character, ATTACK_TRAIT)


def usual_defence(character: Character, defence: Defence) -> Terms:
    return _best_of(character, DEFENCE_TRAITS[defence])


def best_defence(character: Character) -> Defence:
    """The one with the higher threshold. On a tie the parry, which is the surer way to earn a riposte."""
    return max(Defence, key=lambda defence: threshold_of(character, usual_defence(character, defence)).total)


def defence_with(character: Character, terms: Terms, declared: Defence) -> Defence:
    """What a defence with these terms amounts to."""
    if not (terms.skill or terms.characteristic):
        return declared
    trait = trait_of(character, terms)
    use = trait.skill.use if trait.skill else None
    return defence_made(declared, trait.characteristic, use, skilled=trait.skill is not None)


def usual_magic(character: Character) -> Terms:
    skills = [skill for skill in character.skills if skill.characteristic is CAST_WITH]
    best = max(skills, key=lambda skill: skill.bonus, default=None)
    return Terms(skill=best.title) if best else Terms(characteristic=CAST_WITH)


def or_usual(given: Terms, usual: Terms) -> Terms:
    """The given terms, with the usual trait if they name none."""
    if given.skill or given.characteristic:
        return given
    return given.model_copy(update={"skill": usual.skill, "characteristic": usual.characteristic})
