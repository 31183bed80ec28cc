"""The GM asks for a roll. Each request waits until its character makes that roll."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.editing import Made
from campaigns.table.system import resolver
from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    Choice,
    Decision,
    Id,
    Invalid,
    Line,
    Message,
    Missing,
    Model,
    Name,
    Refused,
    Sheet,
    Table,
    View,
    Waiting,
    Who,
    field,
    fold,
    piece,
    registry,
)
from systems.resolver.pieces.references import references
from systems.resolver.pieces.store import ReadOnlyStore
from systems.resolver.play.lines import encode
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import Shape, shapes
from systems.resolver.values.validation import validate

ASKS = Message("table.asks", _("The GM asks {names} for a roll: {roll}."))
OWES = Message("table.owes", _("{name} has a roll to make: {roll}."))
ROLL_IT = Message("table.roll_it", _("Roll"))
INSTEAD = Message("table.instead", "{action}")
DROPPED = Message("table.request_dropped", _("{name} does not make the roll."))


def askable(action: Operation) -> bool:
    """A roll that one character makes, and that answers no other."""
    declared = shapes(action.params)
    answers = any(shape.about.refers_to and issubclass(shape.about.refers_to, Waiting) for shape in declared.values())
    return action.rolls and "actor" in declared and not answers


@resolver.kind("request", _("Requested roll"))
class Request(Waiting):
    actor: str = ""
    action: str = ""
    params: dict[str, Any] = {}
    """Those that the GM gave, with the actor."""
    summary: list[Any] = []

    def decisions(self, table: Table[Model]) -> list[Decision]:
        character = table.find(self.actor, Sheet)
        if character is None:  # its system has been switched off
            return []
        prompt = Line(OWES.code, {"name": encode(character), "roll": self.summary})
        who = {"actor": self.actor}
        others = [
            Choice(Line(INSTEAD.code, {"action": {"action": key}}), key, who, dialog=True)
            for key, action in registry.actions().items()
            if action.stands_in_for and self.is_met_by(action, who)
        ]
        choices = [Choice(ROLL_IT(), self.action, self.params, dialog=True), *others]
        return [Decision("roll", character, prompt, choices, _("Skip"), essential=True)]

    def is_met_by(self, action: Operation, given: Mapping[str, Any]) -> bool:
        """By the same roll, the same in every param that names it. Its difficulty may differ."""
        roll, fixed = action.stands_in_for or (action.id, {})
        if roll != self.action:
            return False
        asked = [name for name in _naming(registry.actions()[roll]) if self.params.get(name) is not None]
        return all(fold(str(self.params[name])) == fold(str({**given, **fixed}.get(name))) for name in asked)

    def settle(self, table: Table[Model]) -> Model:
        table.say(DROPPED(name=table.find(self.actor, Sheet)))
        return Model()


def _naming(action: Operation) -> dict[str, Shape]:
    return {name: shape for name, shape in shapes(action.params).items() if shape.required or shape.about.names_roll}


def answered_by(table: Table[Any], action: Operation, params: Model) -> list[Request]:
    """The oldest request that this action meets, if any."""
    return [request for request in table.all(Request) if request.is_met_by(action, params.model_dump(mode="json"))][:1]


def _summary(view: View[Model], action: Operation, params: Model) -> list[Any]:
    """What is asked for, as values of a line: the action, then the params that name it."""
    parts: list[Any] = [{"action": action.id}]
    for name, shape in _naming(action).items():
        value = getattr(params, name)
        if name != "actor" and isinstance(value, str):
            offered = shape.about.choices(view, params.model_dump()) if shape.about.choices else []
            value = next((option.value for option in offered if fold(option.value) == fold(value)), value)
            parts.append(encode(view.get(value, Sheet) if shape.about.refers_to else value))
    return parts


class AskParams(Model):
    action: Name = field(..., _("Roll"), public=True)
    params: dict[str, Any] = field(dict, help=_("The action's params, without `actor`."))
    actors: list[Id] = piece(
        CharacterSheet, _("Who rolls"), list, help=_("With none chosen, every player's character.")
    )


@resolver.action(_("Ask for a roll"), id="ask", who=Who.GM)
def ask(table: Table[Model], params: AskParams) -> Made:
    """Ask characters for a roll. Each gets an offer with these params, until they make it or it is skipped."""
    action = registry.actions().get(params.action)
    if action is None or action.system not in table.store.systems() or not askable(action):
        raise Invalid(gettext("This is not a roll that can be asked for."), field="action")
    kind = shapes(action.params)["actor"].about.refers_to or Sheet
    characters = [table.get(each, kind) for each in dict.fromkeys(params.actors)] or table.all(kind, owned=True)
    if not characters:
        raise Refused(gettext("No player has a character yet."))
    requests = [_request(table, action, character, params.params) for character in characters]
    open_to_all = [character for character in characters if not character.head.hidden] or characters
    line = ASKS(names=open_to_all)
    table.say(Line(line.code, line.values | {"roll": requests[0].summary}, line.audience))
    return Made(pieces=[request.id for request in requests])


def _request(table: Table[Model], action: Operation, character: Sheet, given: dict[str, Any]) -> Request:
    try:
        params = validate(action.params, given | {"actor": character.id})
    except Invalid as problem:
        raise problem.under("params") from None
    named = [table.get(reference.id, reference.about.refers_to or Sheet) for reference in references(params)]
    if any(sheet.head.hidden and sheet is not character for sheet in named):
        raise Missing(gettext("A request cannot name someone who is hidden."))
    view: View[Model] = View(ReadOnlyStore(table.store), table.caller, action.system)
    if action.odds:
        action.odds(view, params)  # refuses now what the character could never roll
    audience = (table.secrecy.audience & character.known_to()) | Audience.of(character.owner)
    request = Request(
        actor=character.id,
        action=action.id,
        params=given | {"actor": character.id},
        summary=_summary(view, action, params),
        about=[character.id, *(sheet.id for sheet in named if sheet is not character)],
        audience=audience.stored(),
        insiders=GM.stored(),
    )
    return table.add(request)
