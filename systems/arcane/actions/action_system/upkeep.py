"""Spells that last, and so cost their caster part of each later turn."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import spend_action, tell_action_cost
from systems.arcane.actions.characters import able_character
from systems.arcane.actions.fatigue import spend_fatigue
from systems.arcane.actions.params import ActorParams, fatigue_param
from systems.arcane.options import Options
from systems.arcane.rules.action_system import UPKEEP_PACE, affords_action, after_action
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.arcane.sheets.fight import Budget, counting_fight
from systems.arcane.sheets.rows import Spell
from systems.arcane.system import resolver
from systems.resolver import Invalid, Message, Name, Refused, Table, View, field, find_named

KEEPS_UP = Message("arcane.keeps_up", _("{name} keeps up {spell}."), place="told")
FADES = Message("arcane.fades", _("{name} lets {spell} fade."), place="told")
ALREADY_PAID = Message("arcane.already_paid", _("{name} has already paid for {spell} this turn."), place="quiet")
WILL_FADE = Message("arcane.will_fade", _("{name} has no action left to keep up {spell}, which will fade."))
CONCENTRATES = Message("arcane.concentrates", _("{name} concentrates."), place="told")


def require_room_for_spell(character: Character, name: str) -> None:
    if len(character.spells) >= MAX_ROWS and not find_named(character.spells, name):
        raise Refused(gettext("{name} cannot keep up another spell.").format(name=character.name))


def is_paid_for(view: View[Options], character: Character, name: str) -> bool:
    """Whether this spell is on the sheet, and owes nothing until its caster's next turn."""
    spell, fight = find_named(character.spells, name), counting_fight(view, character.id)
    return bool(spell and fight and spell.name in fight.budget(view, character).kept_up)


def sustain_spell(table: Table[Options], character: Character, name: str) -> None:
    """Puts a spell on the sheet if it is new, and marks it as paid for this turn."""
    spell = find_named(character.spells, name) or Spell(name=name)
    if spell not in character.spells:
        character.spells = [*character.spells, spell][-MAX_ROWS:]
    if fight := counting_fight(table, character.id):
        fight.stored_budget(table, character).kept_up.append(spell.name)
    table.say(KEEPS_UP(name=character, spell=spell.name), to=character.readers())


def end_spell(table: Table[Options], character: Character, name: str) -> None:
    """Takes a spell off the sheet, if it is there."""
    if spell := find_named(character.spells, name):
        character.spells.remove(spell)
        table.say(FADES(name=character, spell=spell.name), to=character.readers())


def pay_upkeep(table: Table[Options], character: Character, budget: Budget) -> None:
    """At the end of a turn, what is left of the action pays for the spells still due. The others end."""
    pace = table.options[UPKEEP_PACE]
    for spell in [each for each in character.spells if each.name not in budget.kept_up]:
        if affords_action(budget.action, pace, table.options):
            budget.action = after_action(budget.action, pace, table.options)
            sustain_spell(table, character, spell.name)
        else:
            table.warn(WILL_FADE(name=character, spell=spell.name))
            end_spell(table, character, spell.name)


class KeepUpParams(ActorParams):
    spell: Name = field(..., pgettext_lazy("arcane", "Spell"))
    fatigue: int = fatigue_param()


def keep_up_preview(view: View[Options], params: KeepUpParams) -> None:
    character = able_character(view, params.actor)
    if is_paid_for(view, character, params.spell):
        view.say(ALREADY_PAID(name=character, spell=params.spell))
    else:
        tell_action_cost(view, character, view.options[UPKEEP_PACE])


@resolver.action(_("Keep up a spell"), id="keep_up", preview=keep_up_preview)
def keep_up(table: Table[Options], params: KeepUpParams) -> None:
    """Keep up a spell, once a turn, as a quick action. A new name starts a simple spell, with no roll."""
    character = able_character(table, params.actor)
    if is_paid_for(table, character, params.spell):
        table.say(ALREADY_PAID(name=character, spell=params.spell), to=character.readers())
        return
    require_room_for_spell(character, params.spell)
    spend_action(table, character, table.options[UPKEEP_PACE])
    table.say(CONCENTRATES(name=character))
    sustain_spell(table, character, params.spell)
    spend_fatigue(table, character, params.fatigue)


class ReleaseParams(ActorParams):
    spell: Name = field(..., pgettext_lazy("arcane", "Spell"))


@resolver.action(_("Let a spell go"), id="release", leaves_waiting=True)
def release(table: Table[Options], params: ReleaseParams) -> None:
    """Stop keeping up a spell. It is free, at any moment."""
    character = table.get(params.actor, Character)
    if not find_named(character.spells, params.spell):
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.spell), field="spell")
    end_spell(table, character, params.spell)
