"""Making a character through their system's steps. It can be left and resumed, or skipped."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.characters.ratings import Purse, find_rated, has_a_guide, purses_of, steps_for
from campaigns.table.system import resolver
from systems.resolver import (
    Added,
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Option,
    Ratings,
    Refused,
    Table,
    View,
    Who,
    actor,
    field,
    piece,
    registry,
)

BEGINS = Message("table.making_begins", _("{player} starts making a character: {name}."), place="quiet")
AT_STEP = Message("table.making_step", _("{name}: step {step} of {steps}."), place="quiet")
RATES = Message("table.rates", _("{name} · {rating}: {before} → {after}"), place="quiet")
READY = Message("table.making_ends", _("{name} is ready to play."))
BY_HAND = Message("table.making_skipped", _("{name} will be filled in by hand."), place="quiet")
OVER = Message("table.over_budget", _("{name} is {over} over the budget for {group}, which is {budget}."))
ACCEPTED = Message("table.budget_accepted", _("The GM accepts {name} as they are."), place="quiet")


def guided_kinds(view: View[Any], draft: Draft) -> Sequence[Option]:
    kinds = (registry.kinds()[key] for key in registry.kinds_like(CharacterSheet, view.store.systems()))
    return [
        Option(kind.kind, registry.games()[registry.system_of(kind.kind)].name) for kind in kinds if has_a_guide(kind)
    ]


class StartParams(Model):
    kind: Name = field(..., _("Game"), choices=guided_kinds)
    name: Name = field(..., _("Name"), help=_("You can change it later."))


@resolver.action(_("Make a character"), id="start_character", opens=True)
def start_character(table: Table[Model], params: StartParams) -> Added:
    """Start a character at their system's first step. Until they are ready, only their player and the GM read them."""
    kinds = [option.value for option in guided_kinds(table, {})]
    if params.kind not in kinds:
        raise Invalid(gettext("Choose one of: {values}.").format(values=", ".join(kinds) or "—"), field="kind")
    sheet = registry.kinds()[params.kind].starting_sheet(table.store.options(registry.system_of(params.kind)))
    assert isinstance(sheet, CharacterSheet)
    sheet.making, sheet.budgeted = 0, not table.caller.is_gm
    table.add(sheet, params.name, owner=None if table.caller.is_gm else table.caller.id, hidden=table.caller.is_gm)
    table.secrecy.narrow_to(sheet.known_to())
    table.say(BEGINS(player=table.caller, name=sheet))
    return Added(piece=sheet.id)


def _guided(table: Table[Model], key: str) -> CharacterSheet:
    sheet = table.get(key, CharacterSheet)
    if not steps_for(sheet):
        raise Refused(gettext("This game has no steps for making a character."))
    return sheet


class StepParams(Model):
    actor: Id = actor(CharacterSheet, _("Character"))
    step: int = field(0, _("Step"), ge=0, le=50, help=_("From 0. After the last comes a summary."))


@resolver.action(_("Go to a step"), id="open_step", leaves_waiting=True)
def open_step(table: Table[Model], params: StepParams) -> None:
    """Open one of the steps, where the character is then found again."""
    sheet = _guided(table, params.actor)
    steps = len(steps_for(sheet)) + 1
    sheet.making = min(params.step, steps - 1)
    table.secrecy.narrow_to(sheet.controllers())
    table.say(AT_STEP(name=sheet, step=sheet.making + 1, steps=steps))


class RateParams(Model):
    actor: Id = actor(CharacterSheet, _("Character"))
    group: Name = field(..., help=_("Such as `attributes`."))
    rating: Name = field(..., _("Name"))
    by: int = field(1, ge=-100, le=100, help=_("How many steps up its scale, or down."))


@resolver.action(_("Add"), id="rate", by_hand=True)
def rate(table: Table[Model], params: RateParams) -> None:
    """Move one of a character's ratings along its scale. Quick calls all count."""
    rated = find_rated(_guided(table, params.actor), params.group, params.rating)
    before, after = rated.value, rated.stepped(params.by)
    if after == before:
        raise Refused(gettext("{name} can go no further.").format(name=rated.rating.label))
    sheet = rated.put(table, after)
    told = {"rating": rated.title, "before": str(rated.shown(before)), "after": str(rated.shown(after))}
    table.say(RATES(name=sheet, **told), to=sheet.readers())


def _labels_of(group: type[Ratings[Any]] = Ratings) -> list[Any]:
    return [getattr(group, "label", ""), *map(_labels_of, group.__subclasses__())]


resolver.stock(_labels_of)  # a line holds its group's label as text


def overspending(sheet: CharacterSheet, purse: Purse) -> Line:
    return OVER(name=sheet, over=purse.over, group=str(purse.group.label), budget=purse.budget)


class FinishParams(Model):
    actor: Id = actor(CharacterSheet, _("Character"))
    skip: bool = field(False, help=_("Leave the steps, to fill the sheet in by hand. The budgets still hold."))


@resolver.action(_("Finish the character"), id="finish_character", leaves_waiting=True)
def finish_character(table: Table[Model], params: FinishParams) -> None:
    """Close the steps. Going over a budget is allowed, and the GM is told."""
    sheet = _guided(table, params.actor)
    if sheet.making is None:
        raise Refused(gettext("This has changed since you last saw it, so nothing was done."))
    over = [overspending(sheet, purse) for purse in purses_of(sheet) if purse.over and sheet.budgeted]
    sheet.making, sheet.budgeted = None, sheet.budgeted and bool(over or params.skip)
    table.say(BY_HAND(name=sheet) if params.skip else READY(name=sheet))
    for line in over:
        table.warn(line)
        table.say(line, to=sheet.controllers())


class AcceptParams(Model):
    character: Id = piece(CharacterSheet, _("Character"))


@resolver.action(_("Accept as they are"), id="accept_character", who=Who.GM, leaves_waiting=True)
def accept_character(table: Table[Model], params: AcceptParams) -> None:
    """Stop holding a character to a new one's budgets."""
    sheet = table.get(params.character, CharacterSheet)
    if not sheet.budgeted:
        raise Refused(gettext("This has changed since you last saw it, so nothing was done."))
    sheet.budgeted = False
    table.secrecy.narrow_to(sheet.controllers())
    table.say(ACCEPTED(name=sheet))
