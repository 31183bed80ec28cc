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
    Role,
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
from systems.resolver.pieces.references import check_repeats, references
from systems.resolver.pieces.store import ReadOnlyStore
from systems.resolver.play.lines import encode
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import Shape, shapes
from systems.resolver.values.validation import validate

ASKS = Message("table.asks", _("The GM asks {names} for a roll: {roll}."))
OWES = Message("table.owes", _("{name} has a roll to make: {roll}."))
TERM = Message("table.term", _("{term}: {value}"))
ROLL_OF = Message("table.roll_of", "{roll} · {named}")
ON_TERMS = Message("table.on_terms", "{roll} ({terms})")
PURPOSE = Message("table.purpose", _("“{purpose}”"))
IN_SECRET = Message("table.in_secret", _("in secret"))
ROLL_IT = Message("table.roll_it", _("Roll"))
INSTEAD = Message("table.instead", "{action}")
DROPPED = Message("table.request_dropped", _("{name} does not make the roll."), place="quiet")


def askable(action: Operation) -> bool:
    """A roll that one character makes, and that answers no other."""
    declared = shapes(action.params)
    answers = any(shape.about.refers_to and issubclass(shape.about.refers_to, Waiting) for shape in declared.values())
    return action.rolls and "actor" in declared and not answers


@resolver.kind("request", _("Requested roll"))
class Request(Waiting):
    stands_alone = True
    cancel_label = _("Withdraw the request")

    actor: str = ""
    action: str = ""
    params: dict[str, Any] = {}
    """Those that the GM gave, with the actor."""
    summary: list[Any] = []
    purpose: str = ""
    modifiers: list[str] = []
    """The optional ones that the GM ticked."""

    @property
    def is_secret(self) -> bool:
        return Role.SPECTATOR not in self.audience

    def decisions(self, table: Table[Model]) -> list[Decision]:
        character = table.find(self.actor, Sheet)
        if character is None:  # its system has been switched off
            return []
        purpose = [encode(PURPOSE(purpose=self.purpose))] if self.purpose else []
        notes = [*purpose, *([encode(IN_SECRET())] if self.is_secret else [])]
        prompt = Line(OWES.code, {"name": encode(character), "roll": [*self.summary, *notes]})
        who = {"actor": self.actor}
        others = [
            Choice(Line(INSTEAD.code, {"action": {"action": key}}), key, who, dialog=True)
            for key, action in registry.actions().items()
            if action.stands_in_for and self.is_met_by(action, who)
        ]
        choices = [Choice(ROLL_IT(), self.action, self.params, dialog=True), *others]
        return [Decision("roll", character, prompt, choices, _("Skip"), essential=True)]

    def is_met_by(self, action: Operation, given: Mapping[str, Any]) -> bool:
        """By the same roll, the same in every param that names it."""
        roll, fixed = action.stands_in_for or (action.id, {})
        if roll != self.action:
            return False
        asked = [name for name in _naming(registry.actions()[roll]) if self.params.get(name) is not None]
        return all(fold(str(self.params[name])) == fold(str({**given, **fixed}.get(name))) for name in asked)

    def terms(self, action: Operation) -> dict[str, Any]:
        """What the GM has set, of the params that this action takes."""
        asked = shapes(registry.actions()[self.action].params)
        binding = (
            name for name, shape in asked.items() if name in self.params and (shape.about.term or shape.about.gm_only)
        )
        return {name: self.params[name] for name in binding if name in action.params.model_fields}

    def without_terms(self, action: Operation, params: Model) -> Model:
        """For checking what the caller may give: a term that the request sets is not theirs."""
        optional = (name for name in self.terms(action) if not shapes(action.params)[name].required)
        defaults = {name: action.params.model_fields[name].get_default(call_default_factory=True) for name in optional}
        return params.model_copy(update=defaults)

    def settle(self, table: Table[Model]) -> Model:
        table.say(DROPPED(name=table.find(self.actor, Sheet)))
        return Model()


def _naming(action: Operation) -> dict[str, Shape]:
    declared = shapes(action.params).items()
    return {
        name: shape for name, shape in declared if (shape.required or shape.about.names_roll) and not shape.about.term
    }


def request_for(table: Table[Any], action: Operation, given: Mapping[str, Any]) -> Request | None:
    """Of the requests that this action meets, the oldest whose terms it gives, or else the oldest."""
    met = [request for request in table.all(Request) if request.is_met_by(action, given)]
    exact = (each for each in met if all(given.get(name) == term for name, term in each.terms(action).items()))
    return next((each for each in exact if each.terms(action)), met[0] if met else None)


def answered_by(table: Table[Any], action: Operation, params: Model) -> Request | None:
    return request_for(table, action, params.model_dump(mode="json")) if table.all(Request) else None


def on_its_terms(table: Table[Any], action: Operation, params: Model) -> Model:
    """The params, with the terms of the request that they meet. Only the GM can give others."""
    request, given = answered_by(table, action, params), params.model_dump(mode="json", exclude_unset=True)
    if request is None:
        return params
    terms = request.terms(action)
    return validate(action.params, terms | given if table.caller.is_gm else given | terms)


def end_requests(table: Table[Any]) -> None:
    for request in table.all(Request):
        table.remove(request)


def _term(view: View[Model], action: Operation, name: str) -> Any:
    """A label that a house rule has changed is kept as it reads now. Any other is worded for each reader."""
    shape = shapes(action.params)[name]
    label = str(shape.under(lambda: view.store.options(action.system)).about.label)
    usual = str(shape.under(registry.resolvers()[action.system].options).about.label)
    return {"param": [action.id, name]} if label == usual else label


def _summary(view: View[Model], action: Operation, params: Model) -> list[Any]:
    """What is asked for, as values of a line: the roll, and its terms in brackets."""
    named, terms = (
        _named(view, action, params),
        {name for name, shape in shapes(action.params).items() if shape.about.term},
    )
    if action.asked_as:
        required = {name: encode(getattr(params, name)) for name in terms if shapes(action.params)[name].required}
        roll = _quoted(action.asked_as, **required, **({"named": named} if named else {}))
        terms -= required.keys()
    elif any(str(shape.about.label) == str(action.label) for shape in _naming(action).values()):
        roll = named
    else:
        roll = _quoted(ROLL_OF, roll={"action": action.id}, named=named) if named else {"action": action.id}
    told = _terms_told(view, action, params, terms)
    return [_quoted(ON_TERMS, roll=roll, terms=told) if told else roll]


def _quoted(message: Message, /, **encoded: Any) -> Any:
    return encode(Line(message.code, encoded))


def _named(view: View[Model], action: Operation, params: Model) -> list[Any]:
    parts = []
    for name, shape in _naming(action).items():
        value = getattr(params, name)
        if name != "actor" and isinstance(value, str):
            offered = shape.about.choices(view, params.model_dump()) if shape.about.choices else []
            value = next((option.value for option in offered if fold(option.value) == fold(value)), value)
            parts.append(encode(view.get(value, Sheet) if shape.about.refers_to else value))
    return parts


def _terms_told(view: View[Model], action: Operation, params: Model, names: set[str]) -> list[Any]:
    """Those of these params that the GM has set, then the modifiers that they ticked."""
    parts: list[Any] = []
    for name, shape in shapes(action.params).items():
        if name in names & params.model_fields_set and (value := getattr(params, name)):
            for term, each in value.items() if shape.keyed_by_name else [(_term(view, action, name), value)]:
                parts += [term if each is True else _quoted(TERM, term=term, value=encode(each))] if each else []
    offered = view.store.own_rules().offered_with(action.id)
    return parts + [each.name for each in offered if each.id in view.ticked]


class AskParams(Model):
    action: Name = field(..., _("Roll"), public=True)
    params: dict[str, Any] = field(dict, help=_("The action's params, without `actor`."))
    actors: list[Id] = piece(
        CharacterSheet, _("Who rolls"), list, help=_("Tick nobody to include every player's character.")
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
        check_repeats(params)
    except Invalid as problem:
        raise problem.under("params") from None
    named = [table.get(reference.id, reference.about.refers_to or Sheet) for reference in references(params)]
    if any(sheet.head.hidden and sheet is not character for sheet in named):
        raise Missing(gettext("A request cannot name someone who is hidden."))
    view: View[Model] = View(ReadOnlyStore(table.store), table.caller, action.system)
    view.action, view.ticked = action.id, table.ticked
    if action.odds:
        action.odds(view, params)  # refuses now what the character could never roll
    audience = (table.secrecy.audience & character.known_to()) | Audience.of(character.owner)
    request = Request(
        actor=character.id,
        action=action.id,
        params=given | {"actor": character.id},
        summary=_summary(view, action, params),
        purpose=table.purpose,
        modifiers=list(table.ticked),
        about=[character.id, *(sheet.id for sheet in named if sheet is not character)],
        audience=audience.stored(),
        insiders=GM.stored(),
    )
    return table.add(request)
