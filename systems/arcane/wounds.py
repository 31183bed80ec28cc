"""Wounds and death, which are the GM's call. There are no hit points."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.fight import passing_turn
from systems.arcane.sequels import PastRoll, Sequel, event_param, noted
from systems.arcane.sheet_parts import Severity, Wound
from systems.arcane.system import Options, resolver
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Option,
    Refused,
    ShortText,
    Table,
    View,
    Who,
    field,
    piece,
)

WOUNDED = Message("arcane.wounded", _("{name} is wounded: {severity}."))
DESCRIBED = Message("arcane.wound_described", _("“{how}”"))
LOSES = Message("arcane.loses", _("{characteristic} −{points}, until it heals."))
PILING_UP = Message("arcane.piling_up", _("{name} now bears {count} heavy wounds. Left untended, they could be fatal."))
HEALED = Message("arcane.healed", _("{name} recovers from a wound."))
DIES = Message("arcane.dies", pgettext_lazy("arcane", "{name} dies."))

PENALTIES = [Option(points, f"−{points}") for points in (5, 10, 15, 20)]


def _is_heavy(view: View[Options], draft: Draft) -> bool:
    return draft.get("severity") == Severity.HEAVY


class TargetParams(Model):
    target: Id = piece(Character, _("Character"))


class WoundParams(TargetParams):
    severity: Severity = field(Severity.LIGHT, pgettext_lazy("arcane", "Severity"), public=True)
    description: ShortText = field("", pgettext_lazy("arcane", "Description"))
    lowers: list[Characteristic] = field(list, _("Characteristics that it lowers"), max_length=9, when=_is_heavy)
    penalty: int | None = field(
        None,
        _("Points lost"),
        ge=1,
        le=100,
        chips=PENALTIES,
        when=_is_heavy,
        suggest=lambda view, draft: view.options.heavy_wound_penalty,
    )
    event: int | None = event_param(None, public=False)


@resolver.action(_("Inflict a wound"), id="wound", who=Who.GM)
def wound(table: Table[Options], params: WoundParams) -> None:
    """Add a wound. A heavy one `lowers` one characteristic or more. With `event`, a roll wounds each target once."""
    character = table.get(params.target, Character)
    character.require_alive()
    if params.severity is Severity.HEAVY and not params.lowers:
        raise Invalid(gettext("A heavy wound lowers at least one characteristic."), field="lowers")
    if len(character.wounds) >= MAX_ROWS:
        raise Refused(gettext("This sheet has no room for another wound."))
    if params.event:
        _answer_roll(table, params.event, character)
    penalties = dict.fromkeys(params.lowers, params.penalty or table.options.heavy_wound_penalty)
    character.wounds.append(Wound(description=params.description, severity=params.severity, penalties=penalties))
    _tell(table, character, character.wounds[-1])


def _answer_roll(table: Table[Options], seq: int, character: Character) -> None:
    past = PastRoll.at(table, seq)
    if noted(table, past.origin, Sequel.WOUNDED, character.id):
        raise Refused(gettext("That roll has already wounded {name}.").format(name=character.name))
    past.follow(table, Sequel.WOUNDED, character.id)


def _tell(table: Table[Options], character: Character, suffered: Wound) -> None:
    table.say(WOUNDED(name=character, severity=suffered.severity))
    if suffered.description:
        table.say(DESCRIBED(how=suffered.description), to=character.readers())
    for characteristic, points in suffered.losses:
        table.say(LOSES(characteristic=characteristic, points=points), to=character.readers())
    heavy = sum(each.severity is Severity.HEAVY for each in character.wounds)
    if suffered.severity is Severity.HEAVY and heavy > 1:
        table.say(PILING_UP(name=character, count=heavy), to=character.readers())


class HealParams(TargetParams):
    wound: int = field(0, help=_("Its place in `wounds`, from 0."), ge=0, le=MAX_ROWS)


@resolver.action(_("Heal a wound"), id="heal", who=Who.GM)
def heal(table: Table[Options], params: HealParams) -> None:
    """Take a wound off the sheet, and its penalties with it."""
    character = table.get(params.target, Character)
    character.require_alive()
    if params.wound >= len(character.wounds):
        raise Invalid(gettext("There is no such wound on this sheet."), field="wound")
    healed = character.wounds.pop(params.wound)
    table.say(HEALED(name=character))
    if healed.description:
        table.say(DESCRIBED(how=healed.description), to=character.readers())


@resolver.action(
    _("Declare a death"),
    id="declare_death",
    help=_("In Arcane, death is final, and never comes as a surprise. Could they still flee, or yield?"),
    who=Who.GM,
)
def declare_death(table: Table[Options], params: TargetParams) -> None:
    """A character dies. No rule brings them back, and no number of wounds kills by itself."""
    character = table.get(params.target, Character)
    character.require_alive()
    table.say(DIES(name=character))
    with passing_turn(table):
        character.dead, character.spells, character.description_bonus = True, [], 0
