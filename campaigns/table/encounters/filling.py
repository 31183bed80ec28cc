"""Putting foes in an encounter: new ones, or those that are on the table."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.editing import Made, copies, free_names
from campaigns.table.encounters.sheet import Encounter, encounter_field
from campaigns.table.ready_mades import ready_mades
from campaigns.table.selections import Selection, selected
from campaigns.table.system import resolver
from systems.resolver import (
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Sheet,
    Table,
    View,
    Who,
    by_name,
    field,
    first_of,
    registry,
    translated,
)

GATHERED = Message("table.gathered", _("The GM adds {names} to “{encounter}”."), place="quiet")
RELEASED = Message("table.released", _("The GM takes {names} out of any encounter."), place="quiet")


def _models(view: View[Model], draft: Draft) -> Sequence[Option]:
    stock = [Option(key, each.name) for key, each in ready_mades(view).items() if each.foe]
    blanks = [
        Option(kind, gettext("Blank sheet: {game}").format(game=registry.games()[registry.system_of(kind)].name))
        for kind in view.store.kinds(CharacterSheet)
    ]
    npcs = by_name(each for each in view.all(CharacterSheet) if not (each.for_a_player or each.archived))
    return [
        *stock,
        *blanks,
        *(Option(key, gettext("Copy of {name}").format(name=translated(str(name)))) for key, name in npcs),
    ]


class AddFoesParams(Model):
    encounter: Id = encounter_field()
    like: Name = field(..., _("Foe"), choices=_models)
    name: Name | None = field(None, _("Name, if you like"))
    count: int = copies()


def _model_for(table: Table[Model], key: str) -> tuple[Sheet, str]:
    if ready_made := ready_mades(table).get(key):
        return ready_made.build(), str(ready_made.name)
    if key in table.store.kinds(CharacterSheet):
        return registry.kinds()[key].starting_sheet(table.store.options(registry.system_of(key))), gettext("Foe")
    if original := table.find(key, CharacterSheet):
        return original.model_copy(update={"offered": False, "archived": False}), original.name
    raise Invalid(gettext("This does not exist, or no longer does."), field="like")


@resolver.action(_("Add foes"), id="add_foes", who=Who.GM, by_hand=True)
def add_foes(table: Table[Model], params: AddFoesParams) -> Made:
    """Make hidden foes in an encounter. `like` is the id of a ready-made, of a kind of character, or of a character."""
    encounter, (model, name) = table.get(params.encounter, Encounter), _model_for(table, params.like)
    names = free_names(table, params.name or name, params.count, hidden=True)
    foes = [table.add(model.model_copy(deep=True), each, hidden=True) for each in names]
    encounter.take_in(table, [each.id for each in foes])
    table.say(GATHERED(encounter=encounter, names=foes))
    return Made(pieces=[each.id for each in foes])


def _encounters(view: View[Model], draft: Draft) -> Sequence[Option]:
    return by_name(each for each in view.all(Encounter) if not each.archived)


class MovePiecesParams(Selection):
    encounter: Id | None = encounter_field(None, choices=_encounters, suggest=first_of(_encounters))
    name: Name | None = field(None, _("Or a new encounter, called"))


@resolver.action(_("Move to an encounter"), id="move_pieces", who=Who.GM, by_hand=True)
def move_pieces(table: Table[Model], params: MovePiecesParams) -> None:
    """Take pieces out of their encounters, and put them in a new one called `name`, or in `encounter`, or in none."""
    moved = selected(table, params)
    target = table.add(Encounter(), params.name) if params.name else table.find(params.encounter, Encounter)
    for encounter in table.all(Encounter):
        encounter.pieces = [each for each in encounter.pieces if encounter is target or each not in params.pieces]
    if target:
        target.take_in(table, params.pieces)
    table.say(GATHERED(encounter=target, names=moved) if target else RELEASED(names=moved))
