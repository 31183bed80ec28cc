"""Arranges a character for its sheet and its card."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.disciplines import is_free
from systems.chill.payments import free_boxes
from systems.chill.sheet_parts import Discipline
from systems.chill.system import Options
from systems.chill.tracker import Fight
from systems.chill.tracks import Injury, Level, Trauma
from systems.chill.traits import BODY, COMMON_TRAITS, MIND, SENSES, Attribute, Sense, Skill
from systems.resolver import Text, View, Word, fold


class Score(NamedTuple):
    """A trait as its button shows it."""

    trait: str
    label: Text
    rating: int
    target: int

    @property
    def lowered(self) -> bool:
        return self.target < self.rating


class Row(NamedTuple):
    """An attribute, and all that derives from it."""

    attribute: Score
    skill: Score
    specialisations: list[Score]
    trained: bool
    suggested: int | None


class Box(NamedTuple):
    level: Injury | Trauma
    short_label: str
    points: int
    ticked: bool


def _score(character: Character, name: str, options: Options) -> Score | None:
    trait = character.find_trait(name)
    if trait is None:
        return None
    label = trait.label.label if isinstance(trait.label, Word) else trait.label
    return Score(name, label, character.rating(trait).total, character.target_for(trait, options).total)


def _row(character: Character, attribute: Attribute, options: Options) -> Row:
    skill, suggested = list(Skill)[attribute.rank], character.attributes.suggested().get(attribute)
    names = [attribute, skill, *(each.name for each in character.specialisations if each.skill is skill)]
    first, second, *specialisations = filter(None, (_score(character, name, options) for name in names))
    unusual = suggested != character.attributes[attribute]
    return Row(first, second, specialisations, skill in character.trained, suggested if unusual else None)


def _unarmed(character: Character) -> list[str]:
    """What bare hands may roll: any way of fighting up close that no weapon claims, then the skill itself."""
    armed = {fold(weapon.trait) for weapon in character.weapons}
    styles = [each.name for each in character.specialisations if each.skill is Skill.CLOSE_COMBAT]
    return [*(name for name in styles if fold(name) not in armed), Skill.CLOSE_COMBAT]


def _boxes(scale: type[Level], ticked: list[Level], *short_labels: str) -> list[Box]:
    return [
        Box(level, label, tracks.points(level), level in ticked)
        for level, label in zip(tracks.boxes(scale), short_labels, strict=True)
    ]


def _medic(view: View[Options], patient: Character) -> str | None:
    """Who is best placed to give first aid: another envoy, if one is standing."""
    able = [each for each in view.all(Character, owned=True) if not each.down]

    def merit(each: Character) -> tuple[bool, int]:
        return each.id != patient.id, each.target_for(COMMON_TRAITS[Skill.FIELDCRAFT], view.options).total

    return max(able, key=merit).id if able else None


def _needs_dialog(view: View[Options], character: Character, discipline: Discipline) -> bool:
    return bool(discipline.trait or (not is_free(character, discipline) and free_boxes(view, character)))


def sheet_layout(character: Character, view: View[Options]) -> dict[str, Any]:
    options, fight = view.options, Fight.of(view, character)
    acting = fight.current(view) if fight else None
    groups = ((_("Body"), BODY), (_("Mind"), MIND), (_("Hands and senses"), SENSES))
    return {
        "acting": acting is not None and acting.id == character.id,
        "held": bool(fight) and character.round.frozen and not view.caller.is_gm,
        "groups": [(title, [_row(character, each, options) for each in group]) for title, group in groups],
        "sense": _score(character, Sense.UNKNOWN, options),
        "suggested_sense": character.attributes.perception // 5,
        "has_boxes": not character.npc and bool(free_boxes(view, character)),
        "weapons": [(weapon, _score(character, weapon.trait, options)) for weapon in character.weapons],
        "bare_hands": [_score(character, name, options) for name in _unarmed(character)],
        "disciplines": [(each, _needs_dialog(view, character, each)) for each in character.disciplines],
        "injuries": _boxes(
            Injury,
            character.injuries,
            pgettext("injury", "Minor"),
            pgettext("injury", "Serious"),
            pgettext("injury", "Major"),
            pgettext("injury", "Critical"),
            pgettext("injury", "Lethal"),
        ),
        "traumas": _boxes(
            Trauma,
            character.traumas,
            pgettext("trauma", "Minor"),
            pgettext("trauma", "Serious"),
            pgettext("trauma", "Major"),
            _("Traumatised"),
        ),
        "whole_body": {"injuries": [], "stamina_lost": 0, "stabilised": False},
        "whole_mind": {"traumas": [], "willpower_lost": 0},
        "medic": _medic(view, character) if character.bleeding and view.caller.is_gm else None,
    }
