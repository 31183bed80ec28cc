"""Arranges a character for its sheet and its card."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver import View, fold
from systems.skull_and_bones.actions.magic.effects import colour_paid
from systems.skull_and_bones.content import explanations
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.demons import REGENERATED_PER_ACTION, has_colour
from systems.skull_and_bones.rules.mentors import MAJOR_LAW, SACRED_LAW, TEACHINGS
from systems.skull_and_bones.rules.rolls.pools import MASK_DICE
from systems.skull_and_bones.rules.sorcery import CARDS
from systems.skull_and_bones.rules.traits import HIGHEST_MORAL_RATING, Attribute, Colour, Vice, Virtue
from systems.skull_and_bones.sheets.attributes import Track
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight, Stage
from systems.skull_and_bones.sheets.rows import Power, Talent, Weapon
from systems.skull_and_bones.system import resolver

MOST_PIPS = 12
QUESTIONS = {
    Attribute.ACTIVE: _("To strike, run, climb"),
    Attribute.REACTIVE: _("To dodge, resist"),
    Attribute.MENTAL: _("To notice, reason, aim"),
    Attribute.SOCIAL: _("To sway, lie, command"),
}


@resolver.page(Character)
def character_page(character: Character, view: View[Options]) -> dict[str, Any]:
    master, fight = view.find(character.master, Character), Fight.of(view, character)
    return {
        "fighting": fight is not None,
        "strikes_by": _strikes_by(character, fight) if character.controlled_by(view.caller) else None,
        "white": character.animus(Colour.WHITE),
        "attributes": [_attribute(character, attribute) for attribute in Attribute],
        "endurance": _boxes(character.endurance),
        "animus": [_animus(character, colour) for colour in Colour if has_colour(character.nature, colour)],
        "talents": [_talent(character, talent) for talent in character.talents],
        "weapons": [_weapon(character, weapon) for weapon in character.weapons],
        "usual_weapon": character.usual_weapon(),
        "powers": [_power(character, power) for power in character.powers],
        "teaching": TEACHINGS.get(character.mentor) if character.mentor else None,
        "mentors": lambda: [(each, TEACHINGS[each], line) for each, line in explanations.MENTORS.items()],
        "endurance_help": explanations.ENDURANCE,
        "laws": {"sacred": SACRED_LAW, "major": MAJOR_LAW},
        "heals": bool(character.care_talents()),
        "cards": view.options[CARDS][character.rank] if character.rank else 0,
        "mask_dice": view.options[MASK_DICE],
        "regenerates": bool(view.options[REGENERATED_PER_ACTION]),
        "bound": lambda: [each.name for each in character.bound_demons(view)] if view.caller.is_gm else [],
        "master": master.name if master else None,
    }


def _strikes_by(character: Character, fight: Fight | None) -> str | None:
    """The action that a tap on a weapon opens. In a fight, there is one only while orders are awaited."""
    if fight is None:
        return "skull_and_bones.attack"
    showing = fight.fighter(character).showing
    ordering = fight.stage is Stage.ORDERS and fight.fighter(character).revealed is Stance.OFFENSIVE
    return "skull_and_bones.orders" if ordering and showing.deed is None else None


def _boxes(track: Track) -> list[dict[str, Any]]:
    """Tapping a box sets the damage so that this box is the one that changes."""
    return [
        {"full": place < track.left, "damage": track.rating - place - (place >= track.left)}
        for place in range(track.rating)
    ]


def _attribute(character: Character, attribute: Attribute) -> dict[str, Any]:
    score, path = character.attributes[attribute], f"attributes.{attribute}"
    sides = [(Colour.WHITE, "virtue", Virtue, score.virtue), (Colour.BLACK, "vice", Vice, score.vice)]
    return {
        "attribute": attribute,
        "question": QUESTIONS[attribute],
        "help": explanations.ATTRIBUTES[attribute],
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
                "ratings": range(1, HIGHEST_MORAL_RATING + 1),
                "help": explanations.LEANINGS[rated.name] if rated else "",
                "options": [
                    (word, {"name": word.value, "rating": rated.rating if rated else 1}, explanations.LEANINGS[word])
                    for word in words
                ],
            }
            for colour, key, words, rated in sides
            if has_colour(character.nature, colour)
        ],
    }


def _animus(character: Character, colour: Colour) -> dict[str, Any]:
    points = character.animus(colour)
    return {
        "colour": colour,
        "path": f"{colour}_animus",
        "points": points,
        "pips": min(points, MOST_PIPS),
        "help": explanations.ANIMUS[colour],
    }


def _talent(character: Character, talent: Talent) -> dict[str, Any]:
    favoured = fold(talent.name) == fold(character.favoured_talent or "")
    return {"talent": talent, "usable": character.can_use(talent), "favoured": favoured}


def _power(character: Character, power: Power) -> dict[str, Any]:
    return {"power": power, "usable": character.can_use(power), "colour": colour_paid(character, power)}


def _weapon(character: Character, weapon: Weapon) -> dict[str, Any]:
    return {
        "weapon": weapon,
        "usable": character.can_use(weapon) and weapon.is_ready(character.house_rules),
        "rounds": weapon.rounds(character.house_rules),
        "figures": character.figures_of(weapon),
        "dice": character.attack_dice(weapon.name),
        "favoured": character.favours(weapon),
    }
