"""Arranges a character for its sheet, its card and the paper."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Text, View, fold
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.fight import Fight, Stage
from systems.skull_and_bones.mentors import CARDS, MAJOR_LAW, SACRED_LAW, TEACHINGS
from systems.skull_and_bones.moves import Move, favoured, usual_weapon
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Attribute, Colour, Track, Vice, Virtue
from systems.skull_and_bones.weapons import Weapon
from systems.skull_and_bones.wounds import bound_demons

MOST_PIPS = 12
QUESTIONS = {
    Attribute.ACTIVE: _("To strike, run, climb"),
    Attribute.REACTIVE: _("To dodge, resist"),
    Attribute.MENTAL: _("To notice, reason, aim"),
    Attribute.SOCIAL: _("To sway, lie, command"),
}


def sheet_layout(character: Character, view: View[Options]) -> dict[str, Any]:
    master, fight = view.find(character.master, Character), Fight.of(view, character)
    return {
        "fighting": fight is not None,
        "strikes_by": _strikes_by(character, fight) if character.controlled_by(view.caller) else None,
        "white": character.animus(Colour.WHITE),
        "attributes": [_attribute(character, attribute) for attribute in Attribute],
        "endurance": _boxes(character.endurance),
        "animus": [_animus(character, colour) for colour in Colour if colour is Colour.BLACK or not character.is_demon],
        "talents": [
            {
                "talent": each,
                "usable": character.can_use(each),
                "favoured": fold(each.name) == fold(character.favoured_talent or ""),
            }
            for each in character.talents
        ],
        "weapons": [_weapon(character, weapon) for weapon in character.weapons],
        "usual_weapon": usual_weapon(character),
        "powers": [{"power": each, "usable": character.can_use(each)} for each in character.powers],
        "teaching": TEACHINGS.get(character.mentor) if character.mentor else None,
        "laws": {"sacred": SACRED_LAW, "major": MAJOR_LAW},
        "heals": any(each.heals for each in character.talents),
        "cards": CARDS.get(character.rank, 0) if character.rank else 0,
        "bound": [each.name for each in bound_demons(view, character)] if view.caller.is_gm else [],
        "master": master.name if master else None,
    }


def _strikes_by(character: Character, fight: Fight | None) -> str | None:
    """The action that a tap on a weapon opens. In a fight, there is one only while orders are awaited."""
    if fight is None:
        return "skull_and_bones.attack"
    showing = fight.fighter(character).showing
    ordering = fight.stage is Stage.ORDERS and fight.fighter(character).revealed is Stance.OFFENSIVE
    return "skull_and_bones.orders" if ordering and showing.deed is None else None


def figures_for_paper(character: Character) -> list[tuple[Text, int | str]]:
    def rating(name: str | None) -> int:
        talent = character.usable_talent(name)
        return talent.rating if talent else 0

    defence = character.dice_of(Attribute.REACTIVE).total + rating(character.defence_talent)
    figures: list[tuple[Text, int | str]] = [(_("Dice of the defence"), defence)]
    for weapon in character.weapons:
        dice, bonus = _weapon(character, weapon)["dice"], weapon.figures.bonus + rating(weapon.talent)
        figures.append((gettext("{name}: dice, damage").format(name=weapon.name), f"{dice}d, +{bonus}"))
    return figures


def _boxes(track: Track) -> list[dict[str, Any]]:
    """Tapping a box sets the damage so that this box is the one that changes."""
    return [
        {"full": place < track.left, "damage": track.rating - place - (place >= track.left)}
        for place in range(track.rating)
    ]


def _attribute(character: Character, attribute: Attribute) -> dict[str, Any]:
    score, path = character.attributes[attribute], f"attributes.{attribute}"
    sides = [("virtue", Virtue, score.virtue), ("vice", Vice, score.vice)]
    return {
        "attribute": attribute,
        "question": QUESTIONS[attribute],
        "score": score,
        "dice": character.dice_of(attribute).total,
        "boxes": _boxes(score),
        "rating_path": f"{path}.rating",
        "damage_path": f"{path}.damage",
        "sides": [
            {
                "key": key,
                "rated": rated,
                "path": f"{path}.{key}",
                "rating_path": f"{path}.{key}.rating",
                "ratings": range(1, 6),
                "options": [(word, {"name": word.value, "rating": rated.rating if rated else 1}) for word in words],
            }
            for key, words, rated in sides[character.is_demon :]
        ],
    }


def _animus(character: Character, colour: Colour) -> dict[str, Any]:
    points = character.animus(colour)
    return {"colour": colour, "path": f"{colour}_animus", "points": points, "pips": min(points, MOST_PIPS)}


def _weapon(character: Character, weapon: Weapon) -> dict[str, Any]:
    return {
        "weapon": weapon,
        "usable": character.can_use(weapon) and weapon.ready,
        "dice": Move(weapon=weapon.name).pool(character).dice(character).total,
        "favoured": favoured(character, weapon),
    }
