"""Using up a weapon's rounds, and reloading it."""

from django.utils.translation import gettext, ngettext, pgettext_lazy

from systems.resolver import Invalid, Message, Name, Refused, Table, field, find_named
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, require_out_of_fight, require_row
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.guns.firearms import actions_to_fill, fired_after_reload
from systems.skull_and_bones.rules.guns.weapons import rounds_spent
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Weapon
from systems.skull_and_bones.system import resolver

RELOADS = Message(
    "skull_and_bones.reloads",
    lambda n: ngettext("{name} spends {actions} action reloading.", "{name} spends {actions} actions reloading.", n),
    counts="actions",
    place="told",
)
RELOADING = Message(
    "skull_and_bones.reloading",
    lambda n: ngettext(
        "{name} needs {actions} more action to reload.", "{name} needs {actions} more actions to reload.", n
    ),
    counts="actions",
    place="told",
)
LOADED = Message(
    "skull_and_bones.loaded",
    lambda n: ngettext("“{weapon}” now holds {rounds} round.", "“{weapon}” now holds {rounds} rounds.", n),
    counts="rounds",
    place="working",
)


def spend_rounds(weapon: Weapon, shots: int, options: Options) -> None:
    """Shooting also abandons a reload that was under way."""
    if (rounds := weapon.rounds(options)) is not None:
        weapon.fired += rounds_spent(weapon.figures(options), rounds, shots)
    weapon.reloading = 0


def empty_weapon_in_hand(character: Character) -> Weapon | None:
    weapon = character.weapon_in_hand()
    return weapon if weapon and weapon.rounds(character.house_rules) == 0 else None


def require_reloadable(character: Character, name: str | None) -> Weapon:
    if name is None:
        raise Invalid(gettext("This is required."), field="weapon")
    weapon = require_row(character, character.weapons, name, "weapon")
    if weapon.rounds(character.house_rules) in (None, character.figures_of(weapon).capacity):
        raise Refused(gettext("“{name}” does not need reloading.").format(name=weapon.name), field="weapon")
    return weapon


def _finish_reloading(table: Table[Options], character: Character, weapon: Weapon, *, still_missing: int) -> None:
    weapon.fired, weapon.reloading = still_missing, 0
    table.say(LOADED(weapon=weapon.name, rounds=weapon.rounds(table.options)), to=character.readers())


def spend_an_action_reloading(table: Table[Options], character: Character, name: str | None) -> None:
    if weapon := find_named(character.weapons, name or ""):
        weapon.reloading += 1
        figures = weapon.figures(table.options)
        if (actions_left := figures.reload_actions - weapon.reloading) > 0:
            table.say(RELOADING(name=character, actions=actions_left))
        else:
            missing = fired_after_reload(figures, weapon.fired, table.options)
            _finish_reloading(table, character, weapon, still_missing=missing)


class ReloadParams(ActorParams):
    weapon: Name = field(..., pgettext_lazy("skull_and_bones", "Weapon"))


@resolver.action(pgettext_lazy("skull_and_bones", "Reload"), id="reload")
def reload(table: Table[Options], params: ReloadParams) -> None:
    """Outside a fight, fill a weapon up. The log says how many actions that took."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    weapon = require_reloadable(character, params.weapon)
    require_out_of_fight(table, character)
    actions = actions_to_fill(
        weapon.figures(table.options), weapon.fired, table.options, already_spent=weapon.reloading
    )
    table.say(RELOADS(name=character, actions=actions))
    _finish_reloading(table, character, weapon, still_missing=0)
