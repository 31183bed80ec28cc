"""Repairing a weapon that has jammed."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Name, Odds, Refused, Table, View, field, find_named, fold, piece
from systems.skull_and_bones.actions.params import ActorParams, Pool, helpers_field
from systems.skull_and_bones.actions.requirements import require_able, require_row
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll, TestResult, pool_odds
from systems.skull_and_bones.actions.rolls.types import REPAIR
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.guns.firearms import REPAIR_ATTRIBUTE, REPAIR_DIFFICULTY, REPAIR_MINUTES
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.moves import Spending
from systems.skull_and_bones.system import resolver

REPAIRS = Message("skull_and_bones.repairs", _("{name} spends a good ten minutes on a jammed weapon."), place="told")
REPAIRS_FOR = Message(
    "skull_and_bones.repairs_for",
    lambda n: ngettext(
        "{name} spends {minutes} minute on a jammed weapon.", "{name} spends {minutes} minutes on a jammed weapon.", n
    ),
    counts="minutes",
    place="told",
)
REPAIRED = Message("skull_and_bones.repaired", _("“{weapon}” works again."), place="outcome", tone="good")


@resolver.kind("repair", pgettext_lazy("skull_and_bones", "Repair"))
class RepairRoll(DifficultyRoll):
    bearer: str = ""
    weapon: str = ""

    def needs_weapon(self, bearer: str, name: str) -> bool:
        return (bearer, fold(name)) == (self.bearer, fold(self.weapon))

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [*super().waits_on(table), self.bearer]

    def aimed_at(self) -> str:
        return self.bearer

    def land(self, table: Table[Options]) -> Model:
        bearer = table.get(self.bearer, Character)
        if self.succeeded and (weapon := find_named(bearer.weapons, self.weapon)):
            weapon.jammed = False
            table.say(REPAIRED(weapon=weapon.name), to=bearer.readers())
        return self.standing(table)


class RepairParams(ActorParams, Spending):
    weapon: Name = field(..., pgettext_lazy("skull_and_bones", "Weapon"))
    bearer: Id | None = piece(Character, _("Whose weapon, if not their own"), None, none=_("Their own"), more=True)
    talent: Name | None = field(None, _("Useful talent"))
    helpers: list[Id] = helpers_field()


def _repair_pool(params: RepairParams, options: Options) -> Pool:
    return Pool(actor=params.actor, attribute=options[REPAIR_ATTRIBUTE], talent=params.talent, **params.spending())


def _require_time(view: View[Options], character: Character) -> None:
    if not Fight.of(view, character):
        return
    if (minutes := view.options[REPAIR_MINUTES]) == 10:
        raise Refused(gettext("A repair takes ten minutes: too long for a fight."))
    raise Refused(gettext("A repair takes {minutes} minutes: too long for a fight.").format(minutes=minutes))


def repair_odds(view: View[Options], params: RepairParams) -> Odds:
    _require_time(view, view.get(params.actor, Character))
    difficulty = view.options.needed(view.options[REPAIR_DIFFICULTY])
    return pool_odds(view, REPAIR, _repair_pool(params, view.options), difficulty)


@resolver.action(pgettext_lazy("skull_and_bones", "Repair"), id="repair", result=TestResult, odds=repair_odds)
def repair(table: Table[Options], params: RepairParams) -> Model:
    """Clear a jam with an average test of active. It takes too long for a fight."""
    character, bearer = table.get(params.actor, Character), table.get(params.bearer or params.actor, Character)
    require_able(table, character)
    if table.caller not in bearer.readers():
        table.require_control(bearer, field="bearer")
    weapon = require_row(bearer, bearer.weapons, params.weapon, "weapon")
    if not weapon.jammed:
        raise Refused(gettext("“{name}” is not jammed.").format(name=weapon.name), field="weapon")
    _require_time(table, character)
    minutes = table.options[REPAIR_MINUTES]
    table.say(REPAIRS(name=character) if minutes == 10 else REPAIRS_FOR(name=character, minutes=minutes))
    difficulty = table.options.needed(table.options[REPAIR_DIFFICULTY])
    roll = RepairRoll(difficulty=difficulty, bearer=bearer.id, weapon=weapon.name, about=[bearer.id])
    return roll.roll(table, REPAIR, _repair_pool(params, table.options), params.helpers).proceed(table)
