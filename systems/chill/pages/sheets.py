"""Arranges a character for the templates of their sheet and their card."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.tokens.payments import free_boxes
from systems.chill.content import explanations
from systems.chill.options import Options
from systems.chill.pages.harm import injury_panel, trauma_panel
from systems.chill.pages.healing import best_medic
from systems.chill.rules.attributes import (
    BODY,
    MIND,
    SENSES,
    TYPICAL_RATING,
    Attribute,
    Sense,
    suggested_ratings,
    suggested_sense_unknown,
)
from systems.chill.rules.combat.attacks import MELEE_SKILL
from systems.chill.rules.combat.reactions import FAILED_REACTION_SHARE
from systems.chill.rules.harm.injuries import BLOOD_LOSS
from systems.chill.rules.skills import SKILLS, ListedSkill, skill_named
from systems.chill.rules.tokens import PRICES
from systems.chill.rules.traits import UNTRAINED_SHARE, Trait, attribute_trait, skill_trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.sheets.rows import Discipline
from systems.chill.system import resolver
from systems.resolver import Text, View, Word, fold

GROUPS = ((_("Body"), BODY), (_("Mind"), MIND), (_("Hands and senses"), SENSES))


class Score(NamedTuple):
    """A trait, as its button shows it."""

    trait: str
    label: Text
    rating: int
    target: int

    @property
    def lowered(self) -> bool:
        return self.target < self.rating


class SkillRow(NamedTuple):
    score: Score
    trained: bool
    specialisations: list[Score]
    help: Text


class AttributeRow(NamedTuple):
    """An attribute, and all that derives from it."""

    attribute: Score
    skills: list[SkillRow]
    suggested: int | None
    """The attribute's usual rating, if it has one and the sheet says otherwise."""
    help: Text


@resolver.page(Character)
def character_page(character: Character, view: View[Options]) -> dict[str, Any]:
    options, fight = view.options, Fight.of(view, character)
    acting = fight.current(view) if fight else None
    return {
        "acting": acting is not None and acting.id == character.id,
        "held": fight is not None and character.round.frozen and not view.caller.is_gm,
        "groups": [(title, [_row(character, each, options) for each in group]) for title, group in GROUPS],
        "typical_rating": options[TYPICAL_RATING],
        "untrained_share": options[UNTRAINED_SHARE],
        "hindered_share": options[FAILED_REACTION_SHARE],
        "sense_price": options[PRICES].sense,
        "specialisations": [(each, skill_named(each.skill, options)) for each in character.specialisations],
        "sense": _score(character, Sense.UNKNOWN, options),
        "sense_help": explanations.ATTRIBUTES[Sense.UNKNOWN],
        "suggested_sense": suggested_sense_unknown(character.attributes.perception, options),
        "has_boxes": not character.npc and bool(free_boxes(view, character)),
        "weapons": [(weapon, _score(character, weapon.trait, options)) for weapon in character.weapons],
        "bare_hands": [_score(character, name, options) for name in _unarmed_traits(character)],
        "disciplines": [(each, _needs_dialog(view, character, each)) for each in character.disciplines],
        "injuries": injury_panel(character, view.caller),
        "traumas": trauma_panel(character),
        "blood_loss": options[BLOOD_LOSS],
        "medic": best_medic(view, character) if character.health.bleeding and view.caller.is_gm else None,
    }


def _score(character: Character, name: str, options: Options) -> Score | None:
    """None for a trait that is not on the sheet, which a weapon may still name."""
    trait = character.find_trait(name)
    return _score_of(character, trait, options) if trait else None


def _score_of(character: Character, trait: Trait, options: Options) -> Score:
    label = trait.label.label if isinstance(trait.label, Word) else trait.label
    target = max(0, character.target_for(trait, options).total)  # a negative one would read as a penalty
    return Score(trait.key, label, character.rating(trait).total, target)


def _row(character: Character, attribute: Attribute, options: Options) -> AttributeRow:
    skills = [each for each in _skills_shown(character, options) if each.attribute is attribute]
    suggested = suggested_ratings({each: character.attributes[each] for each in Attribute}).get(attribute)
    return AttributeRow(
        attribute=_score_of(character, attribute_trait(attribute), options),
        skills=[_skill_row(character, skill, options) for skill in skills],
        suggested=None if suggested == character.attributes[attribute] else suggested,
        help=explanations.ATTRIBUTES[attribute],
    )


def _skills_shown(character: Character, options: Options) -> list[ListedSkill]:
    """The table's, and any other of the book's in which the character has a specialisation."""
    specialised = filter(None, (skill_named(each.skill, options) for each in character.specialisations))
    return list(dict.fromkeys([*options[SKILLS].values(), *specialised]))


def _skill_row(character: Character, skill: ListedSkill, options: Options) -> SkillRow:
    trait = skill_trait(skill)
    names = [each.name for each in character.specialisations if skill_named(each.skill, options) == skill]
    specialised = [score for name in names if (score := _score(character, name, options))]
    trained = character.is_trained(trait)
    return SkillRow(_score_of(character, trait, options), trained, specialised, explanations.of_skill(skill))


def _unarmed_traits(character: Character) -> list[str]:
    """What bare hands may roll: each melee specialisation that no weapon uses, then the skill itself."""
    armed = {fold(weapon.trait) for weapon in character.weapons}
    styles = [each.name for each in character.specialisations if each.skill == MELEE_SKILL]
    return [*(name for name in styles if fold(name) not in armed), MELEE_SKILL]


def _needs_dialog(view: View[Options], character: Character, discipline: Discipline) -> bool:
    """A discipline is used in one tap, unless there is a roll to set up or a choice of how to pay."""
    return bool(discipline.trait or (character.price_of(discipline) and free_boxes(view, character)))
