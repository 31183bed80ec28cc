"""Keeping up a spell, which is a quick action on each of the caster's turns."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.economy import FighterParams, Pace, spend_action
from systems.arcane.fatigue import spend_fatigue
from systems.arcane.fight import Budget, counted
from systems.arcane.sheet_parts import Spell
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import drafted, fatigue_param
from systems.resolver import Draft, Invalid, Message, Name, Option, Refused, Table, View, field, find_named

KEEPS_UP = Message("arcane.keeps_up", _("{name} keeps up {spell}."))
FADES = Message("arcane.fades", _("{name} no longer keeps up {spell}."))
CONCENTRATES = Message("arcane.concentrates", _("{name} concentrates."))


def require_room(character: Character, name: str) -> None:
    if len(character.spells) >= MAX_ROWS and not find_named(character.spells, name):
        raise Refused(gettext("{name} cannot keep up another spell.").format(name=character.name))


def sustain(table: Table[Options], character: Character, name: str) -> None:
    """Puts a spell on the sheet, as paid for this turn."""
    spell = find_named(character.spells, name) or Spell(name=name)
    if spell not in character.spells:
        character.spells = [*character.spells, spell][-MAX_ROWS:]
    if fight := counted(table, character.id):
        fight.charge(table, character).kept_up.append(spell.name)
    table.say(KEEPS_UP(name=character, spell=spell.name), to=character.readers())


def settle_upkeep(table: Table[Options], character: Character, budget: Budget) -> None:
    """At the end of a turn, what is left of the action pays for the spells still due. The others fade."""
    for spell in [each for each in character.spells if each.name not in budget.kept_up]:
        if budget.action:
            budget.action -= Pace.QUICK.halves
            sustain(table, character, spell.name)
        else:
            fade(table, character, spell.name)


def fade(table: Table[Options], character: Character, name: str) -> None:
    if spell := find_named(character.spells, name):
        character.spells.remove(spell)
        table.say(FADES(name=character, spell=spell.name), to=character.readers())


class KeepUpParams(FighterParams):
    spell: Name = field(..., pgettext_lazy("arcane", "Spell"))
    fatigue: int = fatigue_param()


@resolver.action(_("Keep up a spell"), id="keep_up")
def keep_up(table: Table[Options], params: KeepUpParams) -> None:
    """Keep up a spell or a concentration, as a quick action. A new name starts a simple spell, with no roll."""
    character = table.get(params.actor, Character)
    character.require_alive()
    require_room(character, params.spell)
    spend_action(table, character, Pace.QUICK)
    table.say(CONCENTRATES(name=character))
    sustain(table, character, params.spell)
    spend_fatigue(table, character, params.fatigue)


def _spells(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(spell.name, spell.name) for spell in drafted(view, draft).spells]


class ReleaseParams(FighterParams):
    spell: Name = field(..., pgettext_lazy("arcane", "Spell"), choices=_spells)


@resolver.action(_("Let a spell go"), id="release")
def release(table: Table[Options], params: ReleaseParams) -> None:
    """Stop keeping up a spell. It is free, at any moment."""
    character = table.get(params.actor, Character)
    if not find_named(character.spells, params.spell):
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.spell), field="spell")
    fade(table, character, params.spell)
