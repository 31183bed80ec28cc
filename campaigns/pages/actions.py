"""Acting from a page: a button that does it at once, or the dialog generated from the action's params."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect
from pydantic_core import to_jsonable_python

from campaigns import paths
from campaigns.drawing.log.recap import offer_for_last_night
from campaigns.drawing.reads import ShowingStore
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access, ordering, queries, service, undo
from campaigns.engine.acting import LONGEST_PURPOSE
from campaigns.forms.form import Form, Input
from campaigns.log.wording import as_html
from campaigns.models import Event, Member
from campaigns.pages.base import Request, Response, at_table, done, draft_of, in_drawer, json_value, once
from campaigns.pages.own_rules.listing import in_dialog
from campaigns.pages.real_dice import RealDice
from campaigns.pages.recap import editor_of_recap
from campaigns.secrecy.pieces import see_piece
from campaigns.table.own_rules.reasons import REASONS
from campaigns.table.requests import Request as RollRequest
from campaigns.table.requests import askable, request_for
from campaigns.table.scenes import NIGHT_STARTS
from systems.resolver import NO_ODDS, Missing, Refused, Sheet, Table, View, Waiting, fold, name_order, registry
from systems.resolver.play.operations import Operation
from systems.resolver.play.scene import is_archived
from systems.resolver.values.fields import Shape, shapes, shapes_along
from systems.resolver.values.odds_bar import segments
from systems.resolver.values.refusals import DiceNeeded, Problem, Unconfirmed
from systems.resolver.values.validation import validate


class Dialog:
    """`preset` holds the params that the button gave. Pieces and required params among them are not asked again."""

    def __init__(self, request: Request, member: Member, key: str) -> None:
        self.request, self.member, self.store = request, member, ShowingStore(snapshot_for(member, look_around=False))
        self.action = access.find_operation(self.store, registry.actions(), key)
        access.require_role(member.person, self.action)
        self.sent = request.POST or request.GET
        self.preset = draft_of(self.action.params, self.sent.get("preset"))
        self.form = Form(self.action.params, View(self.store, member.person, self.action.system), self.preset)
        self.form.read(request.POST)
        self.previewing = "preview" in request.GET
        self.submitted = request.method == "POST" and not (self.previewing or "open" in request.GET)
        self.questions: dict[str, str] = {}
        """What the reader must agree to before the action is done."""
        offered = {rule.id for rule in self.store.own_rules().offered_with(key)}
        self.ticked = [each for each in self.sent.getlist("modifiers") if each in offered]

    def request_for(self, action: str, params: dict[str, Any]) -> service.Request:
        purpose = " ".join(self.sent.get("purpose", "").replace("\x00", "").split())[:LONGEST_PURPOSE]
        if action == "table.edit" and "dialog" in self.sent:  # what was left as it was may have changed meanwhile
            params = {name: new for name, new in params.items() if name == "piece" or new != self.preset.get(name, ...)}
        return service.Request(
            action,
            params,
            secret="secret" in self.sent,
            expect=json_value(self.sent.get("expect"), {}, dict),
            from_page=True,
            purpose=purpose,
            modifiers=self.ticked,
            ask=True,
            confirmed=self.sent.getlist("confirmed"),
        )

    def render(self, *, asking: bool = False, **context: Any) -> Response:
        fixed = list(self._fixed())
        skipped = [*fixed, *(["actor"] if asking else [])]
        made = self._kind_made()
        if made and registry.system_of(made.kind) == registry.TABLE:  # nobody plays a page or a clock
            skipped.append("owner")
        inputs = self.form.inputs(skip=skipped)
        asked = None if asking else self._request_met()
        if asked and (terms := asked.terms(self.action)):
            inputs = self._on_terms(terms, skipped)
        if self.questions and "dialog" not in self.sent:  # a button that acts at once has said it all
            self.form.values = json.loads(json.dumps(self.preset))
            inputs = []
        # Nobody is asked who acts when only one can.
        alone = {each.path: each.value for each in inputs if each.only_actor}
        for path, value in alone.items():
            paths.write(self.preset, path, value)
        fixed, inputs = [*fixed, *alone], [each for each in inputs if each.path not in alone]
        context = {
            "member": self.member,
            "action": self.action,
            "asking": asking,
            # A held action has the secrecy and the purpose that its author gave it.
            "own_roll": self.action.rolls and self.action.id != "table.give_dice",
            "title": _("Ask for a roll") if asking else self.action.label,
            "subject": [*([self.action.label] if asking else []), *self._subject(fixed)],
            "inputs": [each for each in inputs if not each.about.more],
            "more": [each for each in inputs if each.about.more],
            "more_is_open": any(each.errors or self._was_changed(each) for each in inputs if each.about.more),
            "questions": self.questions,
            "confirmed": list(dict.fromkeys([*self.sent.getlist("confirmed"), *self.questions])),
            "one_tap": bool(self.questions) and "dialog" not in self.sent,
            "asked": asked and asked.decisions(Table(self.store, self.member.person, registry.TABLE))[0].prompt,
            "purpose": self.sent.get("purpose", ""),
            "errors": self.form.errors_beside(inputs),
            "carried": {"preset": json.dumps(self.preset), "expect": self.sent.get("expect", "")},
            "secret": "secret" in self.sent or bool(asked and asked.is_secret),
            "must_be_secret": bool(asked and asked.is_secret),
            **self._own_rules(asked),
            **self._recap(),
            **(self._odds() if self.action.odds and not asking else {}),
            "landing_first": [] if asking or self.questions else self._landing_first(),
            **context,
        }
        if context.get("no_die") and not self.questions:
            context["submit"] = self.action.label
        if made and not self.questions:
            context |= {"title": made.label, "subject": [], "submit": _("Create")}
        elif self.action.id == "table.edit" and not self.questions:
            context["submit"] = _("Save")
        elif self.action.id.endswith(".keep"):  # the button that was tapped had a label of its own
            context["title"] = _("Are you sure?") if self.questions else _("Roll dice")
        return in_drawer(self.request, "table/action_dialog.html", context, 422 if self.submitted else 200)

    def perform(self, request: service.Request) -> Response:
        act = self._start_with_recap if request.action == NIGHT_STARTS and "recap" in self.sent else self._act
        answer = once(self.request, self.member, lambda: act(request))
        return HttpResponseClientRedirect(answer["open"]) if answer["open"] else done(answer["seq"])

    def _act(self, request: service.Request) -> dict[str, Any]:
        return _next_step(service.perform(self.member, request), self.member)

    @transaction.atomic
    def _start_with_recap(self, request: service.Request) -> dict[str, Any]:
        """The new night comes first, since it settles the rolls that still wait."""
        return self._act(request) | {"open": editor_of_recap(self.member, self.sent["recap"])}

    def _kind_made(self) -> type[Sheet] | None:
        """That of a button such as "+ Page"."""
        return registry.kinds().get(str(self.preset.get("kind"))) if self.action.id == "table.create" else None

    def _recap(self) -> dict[str, Any]:
        """It starts ticked, unless that night has its page."""
        offer = offer_for_last_night(self.store, self.member) if self.action.id == NIGHT_STARTS else None
        ticked = "recap" in self.sent if "dialog" in self.sent else bool(offer and not offer.written)
        return {"recap": offer, "with_recap": ticked}

    def _own_rules(self, asked: RollRequest | None) -> dict[str, Any]:
        rules = in_dialog(self.store, self.member.person, self.action, self.form.values.get("actor"))
        shown = rules if any(rules.values()) else None
        return {"own_rules": shown, "ticked": self.ticked, "must_be_ticked": asked.modifiers if asked else []}

    def _landing_first(self) -> list[str]:
        """The odds are of the table as it stands, so the dialog says whose state is about to change."""
        table: Table[Any] = Table(self.store, self.member.person, self.action.system)
        try:
            params = validate(self.action.params, self.form.values)
        except Problem:  # the form may be half filled
            return []
        return [each.name for each in ordering.landing_first(table, self.action, params)]

    def _request_met(self) -> RollRequest | None:
        table: Table[Any] = Table(self.store, self.member.person, registry.TABLE)
        asked = request_for(table, self.action, self.form.values)
        return asked if asked and self.member.person in asked.known_to() else None

    def _on_terms(self, terms: dict[str, Any], skipped: list[str]) -> list[Input]:
        """A player is not asked for what the GM has set. The GM starts from it."""
        if not self.member.is_gm:
            self.form.values |= terms
            return self.form.inputs(skip=[*skipped, *terms])
        self.form.values |= {name: value for name, value in terms.items() if name not in self.sent.getlist("shown")}
        return self.form.inputs(skip=skipped)

    def _was_changed(self, each: Input) -> bool:
        """Whether a refused form holds something there, which may be what is wrong."""
        default = self.action.params.model_fields.get(each.path)
        usual = (
            to_jsonable_python(default.get_default(call_default_factory=True)) if default and not each.needed else None
        )
        return self.submitted and bool(self.form.errors) and each.value not in (usual, None, False, [])

    def _fixed(self) -> Iterator[str]:
        for path, value in paths.leaves(self.preset):
            along = shapes_along(self.action.params, path)
            if along and self._is_settled(along[-1], value):
                yield path

    def _is_settled(self, shape: Shape, value: Any) -> bool:
        """Dice are replayed to mend a slip, so then all is open again but whose they are."""
        kind = None if shape.many else shape.about.refers_to
        if "replayed" in self.sent:
            return kind is not None and (shape.about.acts or issubclass(kind, Waiting))
        return kind is not None or shape.required or (shape.about.names_roll and value is not None)

    def _subject(self, fixed: list[str]) -> Iterator[Any]:
        """The labels of what is settled, or folded away, for the dialog's heading."""
        declared = list(shapes(self.action.params))
        values = {name: self.form.values[name] for name in ("actor", *declared) if name in self.form.values}
        for path, value in paths.leaves(values):
            along = shapes_along(self.action.params, path)
            if not along or not isinstance(value, str) or not (path in fixed or along[-1].about.more):
                continue
            if kind := along[-1].about.refers_to:
                if not issubclass(kind, Waiting):
                    yield see_piece(self.store, value, self.member.person).name
            else:
                options = self.form.options(along[-1], path.rpartition(".")[0]) or ()
                yield from [option.label for option in options if fold(str(option.value)) == fold(value)][:1]

    def _odds(self) -> dict[str, Any]:
        try:
            odds, lines = queries.odds(
                self.store, self.member.person, self.action.id, self.form.values, ticked=self.ticked, or_terms=True
            )
        except Refused as refusal:  # said before the roll, unless the roll has just said it
            return {} if self.form.errors else {"obstacle": refusal.detail}
        except Problem:  # the form may be half filled
            return {}
        terms, why = ([as_html(line) for line in lines if (line.code in REASONS) is aside] for aside in (False, True))
        return {"odds": segments(odds), "terms": terms, "why": why, "no_die": odds is NO_ODDS}

    @property
    def could_be_asked(self) -> bool:
        """Not when it was opened for an NPC, who has no player."""
        actor = self.preset.get("actor")
        record = self.store.record(actor) if isinstance(actor, str) else None
        return self.member.is_gm and askable(self.action) and (record is None or bool(record.head.owner))


def _next_step(event: Event, member: Member) -> dict[str, Any]:
    """A new blank sheet opens ready to be filled in, and a player goes straight to the character they picked."""
    blank = event.action == "table.create"
    picked = event.action == "table.take" or (event.action == "table.add_ready_made" and not member.is_gm)
    action = registry.actions().get(event.action)
    if not (blank or picked or (action and action.opens and event.author == member.key)):
        return {"seq": event.seq, "open": None}
    made = event.result["all"]
    sheet = reverse("sheet", args=[member.campaign_id, made.get("piece") or made["pieces"][0]])
    return {"seq": event.seq, "open": f"{sheet}?edit" if blank else sheet}


@require_http_methods(["GET", "POST"])
@at_table
def act(request: Request, member: Member, action: str) -> Response:
    dialog, dice = Dialog(request, member, action), RealDice.of(request, member)
    dialog.form.forget_hidden(request.POST)
    dice.remember(request, member)
    faces = dice.faces() if dialog.submitted else None
    if dialog.previewing and dice.inputs and not dice.replayed:
        dice.follow(service.dice_wanted(member, dialog.request_for(action, dialog.form.values)))
    if dialog.submitted and not dialog.form.errors and not dice.unreadable:
        try:
            return dialog.perform(replace(dialog.request_for(action, dialog.form.values), dice=faces, sides=dice.sides))
        except DiceNeeded as needed:
            dice.ask(needed)
        except Unconfirmed as unconfirmed:
            dialog.questions = unconfirmed.questions
        except Problem as problem:
            if "dialog" not in dialog.sent and not dice.inputs:
                raise
            dialog.form.blame(problem)
    rolls = dialog.action.rolls or dice.inputs
    return dialog.render(
        dice=dice,
        replayed=json.dumps(dice.replayed),
        submit=_("Go on anyway") if dialog.questions else _("Roll") if rolls else dialog.action.label,
        can_ask=dialog.could_be_asked,
    )


@require_http_methods(["GET", "POST"])
@at_table
def ask(request: Request, member: Member, action: str) -> Response:
    """The same dialog, for the GM to fill in on behalf of the characters who are to roll."""
    access.require_gm(member.person)
    dialog = Dialog(request, member, action)
    if not askable(dialog.action):
        raise Missing
    actors = request.POST.getlist("who") if dialog.submitted or dialog.previewing else _asked_by_default(dialog)
    if dialog.submitted and not actors:
        dialog.form.errors[""] = [_("Choose at least {limit}.").format(limit=1)]
    if dialog.submitted and not dialog.form.errors:
        given = {name: value for name, value in dialog.form.values.items() if name != "actor"}
        params = {"action": action, "params": given, "actors": actors}
        try:
            return dialog.perform(dialog.request_for("table.ask", params))
        except Problem as problem:
            dialog.form.blame(problem, under="params.")
    dialog.form.values.pop("actor", None)
    if len(actors) == 1:  # one character's own traits can be offered
        dialog.form.context = {"actor": actors[0]}
    return dialog.render(
        who=[(value, label, value in actors) for value, label in _candidates(dialog, dialog.action)],
        submit=_("Ask"),
        asking=True,
    )


def _candidates(dialog: Dialog, action: Operation) -> list[tuple[str, Any]]:
    """The players' characters, and any other that the dialog was opened for."""
    kind = shapes_along(action.params, "actor")[0].about.refers_to
    assert kind
    present = (each.head for each in dialog.form.view.known(kind) if not is_archived(each))
    heads = [head for head in present if head.owner or head.id == dialog.preset.get("actor")]
    return [(head.id, head.name) for head in sorted(heads, key=lambda head: name_order(head.name))]


def _asked_by_default(dialog: Dialog) -> list[str]:
    everyone = [value for value, _name in _candidates(dialog, dialog.action)]
    return [dialog.preset["actor"]] if dialog.preset.get("actor") in everyone else everyone


@require_POST
@at_table
def undo_event(request: Request, member: Member, seq: int) -> Response:
    return done(once(request, member, lambda: undo.undo(member, seq, whole="choice" not in request.GET).seq))
