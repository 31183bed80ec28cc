"""Keeping a firearm going: reloading it, and repairing it once it has jammed."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Table,
    View,
    field,
    find_named,
    listed,
    piece,
)
from systems.skull_and_bones.character import ActorParams, Character, require_able
from systems.skull_and_bones.checks import Check, CheckResult, check_odds
from systems.skull_and_bones.fight import Fight, require_out_of_fight
from systems.skull_and_bones.helping import helpers_field
from systems.skull_and_bones.moves import weapon_choices
from systems.skull_and_bones.pools import Pool, Spending
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, talent_choices
from systems.skull_and_bones.weapons import Weapon

RELOADS = Message("skull_and_bones.reloads", _("{name} reloads. Actions taken: {actions}."))
RELOADING = Message("skull_and_bones.reloading", _("{name} goes on reloading. Actions left: {actions}."))
LOADED = Message("skull_and_bones.loaded", _("{weapon} is loaded. Rounds: {rounds}."))
REPAIRS = Message("skull_and_bones.repairs", _("{name} spends a good ten minutes on a jammed weapon."))
REPAIRED = Message("skull_and_bones.repaired", _("{weapon} works again."))


def reloadable(character: Character, name: str | None) -> Weapon:
    if name is None:
        raise Invalid(gettext("This is required."), field="weapon")
    weapon = character.pick(character.weapons, name, "weapon")
    if weapon.rounds in (None, weapon.figures.capacity):
        raise Refused(gettext("“{name}” does not need reloading.").format(name=weapon.name), field="weapon")
    return weapon


def _load(table: Table[Options], character: Character, weapon: Weapon, rounds: int) -> None:
    weapon.fired, weapon.reloading = max(0, min(weapon.fired, weapon.figures.capacity or 0) - rounds), 0
    table.say(LOADED(weapon=weapon.name, rounds=weapon.rounds), to=character.readers())


def work_at_reloading(table: Table[Options], character: Character, name: str | None) -> None:
    """One action's worth, in a fight."""
    if weapon := find_named(character.weapons, name or ""):
        weapon.reloading += 1
        if weapon.reloading < weapon.figures.reload:
            table.say(RELOADING(name=character, actions=weapon.figures.reload - weapon.reloading))
        else:
            _load(table, character, weapon, 1 if weapon.figures.by_the_round else weapon.fired)


class ReloadParams(ActorParams):
    weapon: Name = field(..., pgettext_lazy("skull_and_bones", "Weapon"), choices=weapon_choices)


@resolver.action(pgettext_lazy("skull_and_bones", "Reload"), id="reload")
def reload(table: Table[Options], params: ReloadParams) -> None:
    """Outside a fight, fill a weapon up. The log says how many actions that took."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    weapon = reloadable(character, params.weapon)
    require_out_of_fight(table, character)
    missing = (weapon.figures.capacity or 0) - (weapon.rounds or 0)
    actions = weapon.figures.reload * (missing if weapon.figures.by_the_round else 1) - weapon.reloading
    table.say(RELOADS(name=character, actions=max(1, actions)))
    _load(table, character, weapon, missing)


@resolver.kind("repair", pgettext_lazy("skull_and_bones", "Repair"))
class Repair(Check):
    bearer: str = ""
    weapon: str = ""

    def land(self, table: Table[Options], character: Character) -> None:
        bearer = table.get(self.bearer, Character)
        if self.succeeded and (weapon := find_named(bearer.weapons, self.weapon)):
            weapon.jammed = False
            table.say(REPAIRED(weapon=weapon.name), to=bearer.readers())


def _own_characters(view: View[Options], draft: Draft) -> Sequence[Option]:
    return listed(each for each in view.all(Character) if each.controlled_by(view.caller) and not each.offered)


class RepairParams(Spending):
    actor: Id = field(
        ...,
        _("Character"),
        refers_to=Character,
        acts=True,
        public=True,
        choices=_own_characters,
        suggest=lambda view, draft: draft.get("bearer"),
    )
    weapon: Name = field(
        ...,
        pgettext_lazy("skull_and_bones", "Weapon"),
        choices=lambda view, draft: weapon_choices(view, {"actor": draft.get("bearer") or draft.get("actor")}),
    )
    bearer: Id | None = piece(Character, _("Whose weapon, if not their own"), None, more=True)
    talent: Name | None = field(None, _("Useful talent"), choices=talent_choices)
    helpers: list[Id] = helpers_field()

    def pool(self) -> Pool:
        return Pool(actor=self.actor, attribute=Attribute.ACTIVE, talent=self.talent, **self.spending())


@resolver.action(
    pgettext_lazy("skull_and_bones", "Repair"),
    id="repair",
    result=CheckResult,
    odds=lambda view, params: check_odds(view, params.pool(), view.options.difficulties.average),
)
def repair(table: Table[Options], params: RepairParams) -> Model:
    """Clear a jam with an average test of active. It takes too long for a fight."""
    character, bearer = table.get(params.actor, Character), table.get(params.bearer or params.actor, Character)
    require_able(table, character)
    if table.caller not in bearer.readers():
        table.require_control(bearer, field="bearer")
    weapon = bearer.pick(bearer.weapons, params.weapon, "weapon")
    if not weapon.jammed:
        raise Refused(gettext("“{name}” is not jammed.").format(name=weapon.name), field="weapon")
    if Fight.of(table, character):
        raise Refused(gettext("A repair takes ten minutes: too long for a fight."))
    table.say(REPAIRS(name=character))
    check = Repair(
        difficulty=table.options.difficulties.average, bearer=bearer.id, weapon=weapon.name, about=[bearer.id]
    )
    return check.throw(table, params.pool(), params.helpers).proceed(table)
