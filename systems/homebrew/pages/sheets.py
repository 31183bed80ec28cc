"""A sheet's layout, for a character and for the builder's preview of one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from systems.homebrew.options import Game
from systems.homebrew.rules.rolls import traits_for
from systems.homebrew.rules.traits import as_rated, groups_of, traits_of, values_of
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import View

ON_A_CARD = 4


class Rated(NamedTuple):
    name: str
    rating: str
    roll: str = ""
    """The first that is made with it, which a tap opens."""

    @property
    def path(self) -> str:
        return f"traits.{self.name}"


class Layout(NamedTuple):
    rolls: list[str]
    groups: dict[str, list[Rated]]
    values: list[Rated]
    best: list[Rated]
    """The few traits that a card has room for."""


def layout_of(game: Game, stored: Mapping[str, int]) -> Layout:
    traits = traits_of(game, stored)
    first_roll = {trait.name: roll.name for roll in reversed(game.rolls) for trait in traits_for(game, roll)}
    groups = {
        group: [Rated(each.name, as_rated(each, traits[each.name]), first_roll.get(each.name, "")) for each in members]
        for group, members in groups_of(game).items()
    }
    values = [Rated(name, as_rated(None, value)) for name, value in values_of(game, traits).items()]
    best = sorted((each for members in groups.values() for each in members), key=lambda each: -traits[each.name])
    return Layout([roll.name for roll in game.rolls], groups, values, best[:ON_A_CARD])


@resolver.page(Character)
def character_page(character: Character, view: View[Game]) -> dict[str, Any]:
    return {"layout": layout_of(view.options, character.traits)}
