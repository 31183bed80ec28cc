"""The abilities that are not attacks: drills, which always work, and gambits, which take a roll."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    Table,
    View,
    actor,
    field,
    piece,
)
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import Unit
from systems.siege.battles.attacks import odds_shown, play
from systems.siege.battles.battle import MOST_TROOPS
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import Square, distance
from systems.siege.battles.strikes import Attempt, attempt_of
from systems.siege.battles.troops import FORMATIONS, Mark, Troop
from systems.siege.battles.turns import require_orderable, spend_ability
from systems.siege.d20 import BLOWS, Circumstances, Rolled
from systems.siege.system import Options, resolver

USES = Message("siege.uses", _("{name}: {ability}."))
GUARDED = Message("siege.guarded", _("{name} gains {points} temporary hit points."))
BREAKS = Message("siege.breaks_formation", _("{name} breaks formation."))
UNDERMINES = Message("siege.undermines", _("Engines now roll at +2 against {terrain}."))

PHALANX_POINTS = FORTIFICATION_POINTS = CAMOUFLAGE_BONUS = 3
DRILLS = (*FORMATIONS, Ability.SHIELD_WALL, Ability.FIELD_FORTIFICATION, Ability.COVERING_FIRE, Ability.SAP)
GAMBITS = {
    Ability.RALLY: (Mark.RALLIED, Mark.REGROUPING),
    Ability.ORDERLY_RETREAT: (Mark.RETREATING,),
    Ability.BRACE: (Mark.BRACED,),
    Ability.CAMOUFLAGE: (Mark.CONCEALED,),
    Ability.FIFTH_COLUMN: (Mark.INFILTRATED,),
    Ability.KEEP_ORDER: (Mark.ORDERLY,),
    Ability.LIVE_OFF_THE_LAND: (Mark.PROVISIONED,),
}
"""With the marks that each leaves when it works."""
NEED_FULL_SUCCESS = (Ability.RALLY, Ability.BRACE)


class Aim(NamedTuple):
    """Whom an ability may designate. With no target given, it is the unit itself."""

    most: int
    fits: Callable[[Battlefield, Troop, Troop], bool]


AIMS = {
    Ability.FIELD_FORTIFICATION: Aim(9, lambda _g, own, each: each.side is own.side and distance(own.at, each.at) <= 1),
    Ability.COVERING_FIRE: Aim(1, lambda _g, own, each: each.side is own.side and each is not own),
    Ability.RALLY: Aim(1, lambda ground, own, each: each.side is own.side and ground.unit(each).under_half),
    Ability.ORDERLY_RETREAT: Aim(MOST_TROOPS, lambda _g, own, each: each.side is own.side),
    Ability.BRACE: Aim(3, lambda _g, own, each: each.side is own.side and Mark.CHARGED in each.marks),
    Ability.FIFTH_COLUMN: Aim(1, lambda _g, own, each: each.side is not own.side or each is own),
}
_ITSELF = Aim(1, lambda _g, own, each: each is own)


def _known(view: View[Options], draft: Draft, among: Collection[Ability]) -> Sequence[Option]:
    unit = view.find(draft.get("actor"), Unit)
    return [Option(each.value, each.label) for each in (unit.all_abilities(view) if unit else []) if each in among]


def _targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    ground, aim = Battlefield.around(view, draft.get("actor")), AIMS.get(draft.get("ability", ""))
    if ground and aim:
        with suppress(Refused):
            own = ground.troop(draft["actor"])
            return [Option(each.unit, ground.unit(each).name) for each in ground.present if aim.fits(ground, own, each)]
    return []


def _designated(ground: Battlefield, own: Troop, ability: Ability, keys: list[str]) -> list[Troop]:
    aim, troops = AIMS.get(ability, _ITSELF), [ground.troop(key) for key in dict.fromkeys(keys)] or [own]
    if len(troops) > aim.most:
        raise Invalid(gettext("Designate at most {limit}.").format(limit=aim.most), field="targets")
    if not all(aim.fits(ground, own, troop) for troop in troops):
        raise Refused(gettext("Designate a unit that this ability can apply to."), field="targets")
    return troops


def _ready(view: View[Options], key: str, ability: Ability, among: Collection[Ability]) -> tuple[Battlefield, Troop]:
    unit = view.get(key, Unit)
    if ability not in among:
        raise Invalid(gettext("This ability is not used in that way."), field="ability")
    unit.require_ability(view, ability)
    ground = Battlefield.fought_by(view, unit)
    return ground, ground.troop(key)


def _sappable(view: View[Options], draft: Draft) -> Sequence[Option]:
    ground = Battlefield.around(view, draft.get("actor"))
    if ground and draft.get("ability") == Ability.SAP:
        with suppress(Refused):
            own = ground.troop(draft["actor"])
            walls = [each for each in ground.battle.terrain if each.hit_points and not each.sapped]
            return [
                Option(at, f"{each.title} · {at}") for each in walls for at in each.squares if distance(at, own.at) <= 1
            ]
    return []


class DrillParams(Model):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), choices=partial(_known, among=DRILLS), public=True)
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list, choices=_targets)
    square: Square | None = field(None, pgettext_lazy("siege", "Terrain"), choices=_sappable, public=True)


@resolver.action(pgettext_lazy("siege", "Use an ability"))
def use_ability(table: Table[Options], params: DrillParams) -> None:
    """Take a formation, raise a shield wall or a field fortification, give covering fire, or dig a sap."""
    ground, troop = _ready(table, params.actor, params.ability, DRILLS)
    spend_ability(ground, troop)
    targets = _designated(ground, troop, params.ability, params.targets)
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
    terrain = ground.battle.terrain_at(square)
    if not (square and terrain and terrain.hit_points and distance(square, troop.at) <= 1):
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


@resolver.action(pgettext_lazy("siege", "Break formation"))
def break_formation(table: Table[Options], params: BreakParams) -> None:
    """Leave a formation, and lose its temporary hit points. It is free, but leaving a square counts as an ability."""
    unit = table.get(params.actor, Unit)
    ground = Battlefield.fought_by(table, unit)
    troop = ground.troop(unit.id)
    (spend_ability if troop.formation is Ability.SQUARE else require_orderable)(ground, troop)
    _form_up(ground, troop, None)
    table.say(BREAKS(name=unit))


class GambitParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    ability: Ability = field(
        ..., pgettext_lazy("siege", "Ability"), choices=partial(_known, among=GAMBITS), public=True
    )
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list, choices=_targets)


def _gambit(ground: Battlefield, troop: Troop, params: GambitParams) -> Attempt:
    hidden = params.ability in (Ability.CAMOUFLAGE, Ability.FIFTH_COLUMN)
    attempt = attempt_of(ground, ground.unit(troop), params, hidden=hidden)
    return attempt._replace(
        terms=attempt.terms.plus(CAMOUFLAGE_BONUS if params.ability is Ability.CAMOUFLAGE else 0, params.ability),
        advantage=attempt.advantage or params.ability is Ability.LIVE_OFF_THE_LAND,
    )


def gambit_odds(view: View[Options], params: GambitParams) -> Odds:
    return odds_shown(view, _gambit(*_ready(view, params.actor, params.ability, GAMBITS), params))


@resolver.action(pgettext_lazy("siege", "Roll for an ability"), odds=gambit_odds)
def try_ability(table: Table[Options], params: GambitParams) -> Rolled:
    """Rally, retreat in order, brace, hide, plant a fifth column, keep order or live off the land."""
    ground, troop = _ready(table, params.actor, params.ability, GAMBITS)
    spend_ability(ground, troop)
    targets = _designated(ground, troop, params.ability, params.targets)
    table.say(USES(name=ground.unit(troop), ability=params.ability))
    outcome = play(table, ground.unit(troop), _gambit(ground, troop, params))
    if outcome.succeeds if params.ability in NEED_FULL_SUCCESS else BLOWS[outcome]:
        for target in targets:
            for mark in GAMBITS[params.ability]:
                ground.mark(target, mark)
    return Rolled(outcome=outcome)
