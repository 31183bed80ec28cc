"""The abilities that always work: formations, the shield wall, field works and covering fire."""

from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Message, Model, Option, Refused, Table, View, actor, field, first_of, piece
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import Unit, abilities_among
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import Square, distance
from systems.siege.battles.tactics import USES, candidates, designated, likely_targets, ready
from systems.siege.battles.terrain import Terrain
from systems.siege.battles.troops import FORMATIONS, Mark, Troop
from systems.siege.battles.turns import order_for, spend_ability
from systems.siege.system import Options, resolver

GUARDED = Message("siege.guarded", _("{name} gains {points} temporary hit points."))
BREAKS = Message("siege.breaks_formation", _("{name} breaks formation."))
UNDERMINES = Message("siege.undermines", _("Engines now roll at +2 against {terrain}."))

PHALANX_POINTS = FORTIFICATION_POINTS = 3
DRILLS = (*FORMATIONS, Ability.SHIELD_WALL, Ability.FIELD_FORTIFICATION, Ability.COVERING_FIRE, Ability.SAP)


def _drills(view: View[Options], draft: Draft) -> Sequence[Option]:
    return abilities_among(view, draft.get("actor"), DRILLS)


def diggings(ground: Battlefield, troop: Troop) -> dict[str, Terrain]:
    """What it could undermine, by square."""
    walls = (each for each in ground.battle.terrain if each.hit_points and not each.sapped)
    return {square: each for each in walls for square in each.squares if distance(square, troop.at) <= 1}


def _sappable(view: View[Options], draft: Draft) -> Sequence[Option]:
    ground = Battlefield.around(view, draft.get("actor"))
    if ground and draft.get("ability") == Ability.SAP:
        with suppress(Refused):
            found = diggings(ground, ground.troop(draft["actor"]))
            return [Option(square, f"{terrain.title} · {square}") for square, terrain in found.items()]
    return []


class DrillParams(Model):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), choices=_drills, public=True)
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list, choices=candidates, suggest=likely_targets)
    square: Square | None = field(
        None, pgettext_lazy("siege", "Terrain"), choices=_sappable, suggest=first_of(_sappable), public=True
    )


@resolver.action(pgettext_lazy("siege", "Use an ability"), id="use_ability")
def use_ability(table: Table[Options], params: DrillParams) -> None:
    """Take a formation, raise a shield wall or a field fortification, give covering fire, or dig a sap."""
    ground, troop = ready(table, params.actor, params.ability, DRILLS)
    spend_ability(ground, troop)
    targets = designated(ground, troop, params.ability, params.targets)
    table.say(USES(name=ground.unit(troop), ability=params.ability))
    match params.ability:
        case Ability.SHIELD_WALL:
            ground.mark(troop, Mark.SHIELDED)
        case Ability.COVERING_FIRE:
            ground.mark(targets[0], Mark.COVERED)
        case Ability.FIELD_FORTIFICATION:
            for each in targets:
                each.shelter = FORTIFICATION_POINTS
                table.say(GUARDED(name=ground.unit(each), points=each.shelter))
        case Ability.SAP:
            _sap(ground, troop, params.square)
        case formation:
            _form_up(ground, troop, formation)


def _sap(ground: Battlefield, troop: Troop, square: str | None) -> None:
    terrain = diggings(ground, troop).get(square or "")
    if terrain is None:
        raise Refused(gettext("A sap is dug under nearby terrain that has hit points."), field="square")
    terrain.sapped = True
    ground.view.say(UNDERMINES(terrain=terrain.mention))


def _form_up(ground: Battlefield, troop: Troop, formation: Ability | None) -> None:
    if Mark.MISLED in troop.marks:
        raise Refused(gettext("This unit believes its formation is the right one."))
    if troop.formation is formation:
        raise Refused(gettext("This would not change the unit's formation."))
    unit = ground.unit(troop)
    points: dict[Ability | None, int] = {Ability.SQUARE: unit.hit_points, Ability.PHALANX: PHALANX_POINTS}
    troop.formation, troop.guard = formation, points.get(formation, 0)
    if troop.last_loss:
        troop.last_loss.guard = 0
    if troop.guard:
        ground.view.say(GUARDED(name=unit, points=troop.guard))


class BreakParams(Model):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))


@resolver.action(pgettext_lazy("siege", "Break formation"), id="break_formation")
def break_formation(table: Table[Options], params: BreakParams) -> None:
    """Leave a formation, and lose its temporary hit points. It is free, but leaving a square counts as an ability."""
    unit = table.get(params.actor, Unit)
    ground = Battlefield.fought_by(table, unit)
    troop = ground.troop(unit.id)
    (spend_ability if troop.formation is Ability.SQUARE else order_for)(ground, troop)
    _form_up(ground, troop, None)
    table.say(BREAKS(name=unit))
