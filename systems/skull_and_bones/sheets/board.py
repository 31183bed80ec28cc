"""The board of a fight, as one viewer may see it."""

from collections.abc import Sequence

from systems.resolver import Model, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Deed, Stance
from systems.skull_and_bones.rules.harm.conditions import Condition
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fighters import Fighter, ShownRound
from systems.skull_and_bones.sheets.stances import SealedStance, sealed_stances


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
    may_move_wounds: bool


class Place(ShownRound):
    """One fighter's line on the board. Its `targets` are names."""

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


class HiddenFighter(Model):
    id: str
    name: str


class Board(Model):
    places: list[Place]
    lurking: list[HiddenFighter]
    """The hidden fighters, for the GM."""
    under_way: bool


def places_of(table: Table[Options], present: Sequence[tuple[Fighter, Character]], *, choosing: bool) -> list[Place]:
    """`choosing` is whether stances are still being sealed."""
    sealed = sealed_stances(table)
    npcs = {fighter.id for fighter, character in present if not character.owner and fighter.is_free(character)}
    if not table.caller.is_gm and not sealed.keys() >= npcs:  # those sealed together share a stance
        sealed = {key: each for key, each in sealed.items() if key not in npcs}
    return [_place(table, fighter, each, sealed.get(fighter.id), choosing=choosing) for fighter, each in present]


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
        party=fighter.in_party(character),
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
        targets=[each.name for each in table.find_all(showing.targets, Character) if not each.head.hidden],
        throws=showing.throws,
        dealt=showing.dealt,
        taken=fighter.felt if table.caller in character.readers() else showing.taken,
    )


def _vitals(fighter: Fighter, character: Character) -> Vitals:
    manoeuvre = character.manoeuvre
    return Vitals(
        left=character.points_left,
        lost=character.attributes.full + character.endurance.rating - character.points_left,
        white=character.animus(Colour.WHITE),
        black=character.black_animus,
        markers=fighter.markers(character) if manoeuvre.name else None,
        weapon=character.usual_weapon(),
        may_manoeuvre=not fighter.manoeuvre_obstacle(character, manoeuvre.stance),
        manoeuvre_stance=manoeuvre.stance,
        may_move_wounds=fighter.may_move_wounds(character),
    )
