"""The board of a fight, as one viewer may see it."""

from __future__ import annotations

from collections.abc import Sequence

from systems.resolver import Model, Table
from systems.skull_and_bones.character import Character, Condition, found
from systems.skull_and_bones.fighters import Fighter, Showing
from systems.skull_and_bones.moves import Deed, usual_weapon
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.stances import SealedStance, sealed_stances
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Colour


class Vitals(Model):
    """What only the readers of a sheet see."""

    left: int
    lost: int
    white: int
    black: int
    markers: int | None
    weapon: str | None
    may_manoeuvre: bool
    manoeuvre_stance: Stance


class Place(Showing):
    """Its `targets` are names."""

    id: str
    name: str
    party: bool
    mine: bool
    condition: Condition
    down: bool
    free: bool
    sealed: bool
    stance: Stance | None
    manoeuvre: bool
    vitals: Vitals | None


class Lurker(Model):
    id: str
    name: str


class Board(Model):
    places: list[Place]
    lurking: list[Lurker]
    """The hidden fighters, for the GM."""
    under_way: bool


def places_of(table: Table[Options], present: Sequence[tuple[Fighter, Character]], *, choosing: bool) -> list[Place]:
    sealed = sealed_stances(table)
    npcs = {fighter.id for fighter, character in present if not character.owner and fighter.is_free(character)}
    if not table.caller.is_gm and not sealed.keys() >= npcs:  # those sealed together share a stance
        sealed = {key: each for key, each in sealed.items() if key not in npcs}
    return [_place(table, *pair, sealed.get(pair[0].id), choosing=choosing) for pair in present]


def _place(
    table: Table[Options], fighter: Fighter, character: Character, sealed: SealedStance | None, *, choosing: bool
) -> Place:
    own = sealed if sealed and table.caller in sealed.readers() else None
    showing, free = fighter.showing, fighter.is_free(character)
    runs_it = table.caller.is_gm and not character.owner
    if choosing and runs_it and fighter.last.ordered:  # its standing orders
        showing = showing.model_copy(update={"deed": fighter.last.deed, "targets": fighter.last.targets})
    return Place(
        id=character.id,
        name=character.name,
        party=fighter.of_the_party(character),
        mine=runs_it or character.owner == table.caller.id,
        condition=character.condition(),
        down=character.down,
        free=free,
        sealed=sealed is not None,
        stance=own.stance if own else fighter.revealed,
        manoeuvre=own.manoeuvre if own else bool(fighter.revealed and fighter.last.manoeuvre),
        vitals=_vitals(fighter, character) if table.caller in character.readers() else None,
        awaited=free and not sealed if choosing else showing.awaited and (runs_it or bool(character.owner)),
        deed=Deed.CAST if character.casting and not character.disguised else showing.deed,
        targets=[each.name for each in found(table, showing.targets) if not each.head.hidden],
        throws=showing.throws,
        dealt=showing.dealt,
        taken=fighter.felt if table.caller in character.readers() else showing.taken,
    )


def _vitals(fighter: Fighter, character: Character) -> Vitals:
    left, manoeuvre = character.attributes.left + character.endurance.left, character.manoeuvre
    return Vitals(
        left=left,
        lost=character.attributes.full + character.endurance.rating - left,
        white=character.animus(Colour.WHITE),
        black=character.black_animus,
        markers=fighter.markers(character) if manoeuvre.name else None,
        weapon=usual_weapon(character),
        may_manoeuvre=not fighter.manoeuvre_obstacle(character, manoeuvre.stance),
        manoeuvre_stance=manoeuvre.stance,
    )
