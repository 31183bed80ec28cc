"""One rule, as the editor's dialog holds it: pickers, the sentence that they make, and its formulas read back."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.engine.store import CampaignStore
from campaigns.forms.form import PREFIX, Input
from campaigns.forms.read_back import Reading
from campaigns.pages.base import json_value
from campaigns.pages.own_rules import pickers
from campaigns.pages.own_rules.pickers import EffectForm
from campaigns.pages.own_rules.sections import Section
from campaigns.table.own_rules import catalogue, checks
from campaigns.table.own_rules.kinds import FIELDS_OF, MOST_EFFECTS, Deed, Gauge, ModifierRule, OwnRule, Trigger
from systems.resolver import Invalid, Model, Name, Person, Sheet, View, field, registry
from systems.resolver.formulas.binding import no_names
from systems.resolver.formulas.read_back import read_back
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.renaming import as_written
from systems.resolver.notation.tree import BadFormula, Number, Operation
from systems.resolver.pieces.sheets import Head
from systems.resolver.values.fields import shapes
from systems.resolver.values.refusals import Problem
from systems.resolver.values.validation import validate

_ORDER = ("text", "kinds", "on", "amount", "actions", "outcomes", "gauge", "when", "crossing", "least", "most", "start")
_AFTER_EFFECTS = ("offered",)
_ASIDE = "aside."


class Heading(Model):
    name: Name = field(..., _("Name"))
    hidden: bool = field(False, _("Hidden from the players"), more=True)


class Editor:
    """It starts from `head` and `data`. Once it has been sent, all comes from `post`."""

    def __init__(
        self,
        store: CampaignStore,
        gm: Person,
        kind: type[OwnRule],
        head: Head,
        data: Mapping[str, Any],
        post: QueryDict,
    ) -> None:
        self.store, self.gm, self.kind, self.head, self.post = store, gm, kind, head, post
        self.view: View[Any] = View(store, gm, registry.TABLE)
        self.heading = Section("head.", Heading, self.view, {"name": head.name, "hidden": head.hidden}, post)
        self.heading.lay_out(skip=["hidden"] if kind is ModifierRule and not head.hidden else [])
        own = {} if post else {name: value for name, value in data.items() if name != "effects"}
        self.rule = Section("rule.", kind, self.view, own, post)
        self.rule.lay_out(skip=["enabled"], order=_ORDER)
        self.effects = {key: self._effect(key, each) for key, each in self._effects_given(data).items()}
        self.errors: list[str] = []

    def _effects_given(self, data: Mapping[str, Any]) -> dict[int, Any]:
        """By a key that each keeps while the dialog is open, whatever is added or removed."""
        if self.kind is not Trigger:
            return {}
        if not self.post:
            return dict(enumerate(data.get("effects") or [{"do": Deed.ADJUST}]))
        keys = [key for key in self.post.getlist("effect") if key.isdecimal() and len(key) < 5][:MOST_EFFECTS]
        kept: dict[int, Any] = {int(key): {} for key in keys if key != self.post.get("remove")}
        room = "add" in self.post and len(kept) < MOST_EFFECTS
        return kept | ({max(map(int, keys), default=0) + 1: {"do": Deed.SAY}} if room else {})

    def _effect(self, key: int, given: Mapping[str, Any]) -> list[Section]:
        """The effect's own inputs, then those of its action's params."""
        values = {name: value for name, value in given.items() if name not in ("field", "piece", "params")}
        values |= {"number": pickers.number_of(given)} if given.get("field") else {}
        values |= self._put_aside(key)
        context = {"occasion": self.rule.form.values.get("on")}
        effect = Section(f"effect{key}.", EffectForm, self.view, values, self.post, context)
        effect.lay_out(order=("do", "number", "by", "action", "on"))
        action = catalogue.deeds(self.store.systems()).get(effect.form.values.get("action") or "")
        if action is None or effect.form.values["do"] != Deed.ACT:
            return [effect]
        prefix = f"effect{key}-{action.id}."
        held = json_value(self.post.get(f"{prefix}held"), given.get("params", {}), dict)
        subject = catalogue.subject_param(action, held)
        examples = self.view.all(shapes(action.params)[subject].about.refers_to or Sheet) if subject else []
        example = {subject: max(examples, key=lambda each: bool(each.owner)).id} if subject and examples else {}
        params = Section(prefix, action.params, View(self.store, self.gm, action.system), held, self.post, example)
        params.lay_out(skip=[subject] if subject else [])
        return [effect, params]

    def _put_aside(self, key: int) -> dict[str, str]:
        """What was typed for an effect stays with the dialog, in case the GM comes back to that kind of effect."""
        sent = ((name, f"{start}effect{key}.{name}") for name in ("text", "by") for start in (_ASIDE, PREFIX))
        return {name: self.post[path] for name, path in sent if path in self.post}  # type: ignore[misc]

    @property
    def sections(self) -> list[Section]:
        return [self.heading, self.rule, *(section for each in self.effects.values() for section in each)]

    @property
    def inputs(self) -> list[Input]:
        return [each for section in self.sections for each in section.inputs]

    @property
    def is_readable(self) -> bool:
        return not any(section.form.errors for section in self.sections)

    def data(self) -> dict[str, Any]:
        """Whole, since what the dialog does not show goes back to its default."""
        data = self.kind().model_dump(mode="json", exclude={"enabled"}) | self.rule.form.values
        return data | ({"effects": list(map(_effect_data, self.effects.values()))} if self.kind is Trigger else {})

    def draft(self) -> OwnRule:
        """The rule so far, less what cannot be read yet."""
        data = self.data()
        try:
            rule = validate(self.kind, data)
        except Invalid as problem:
            unread = [path.split(".") for path in problem.errors]
            data = {
                name: value
                for name, value in data.items()
                if [name] not in (path[:1] for path in unread) or name == "effects"
            }
            if "effects" in data:
                data["effects"] = [
                    each
                    for at, each in enumerate(data["effects"])
                    if ["effects", str(at)] not in (path[:2] for path in unread)
                ]
            rule = validate(self.kind, data)
        heading = self.heading.form.values
        rule._head = replace(
            self.head, name=str(heading.get("name", "")).strip()[:100], hidden=bool(heading.get("hidden"))
        )
        return rule

    def blame(self, problem: Problem) -> None:
        """Puts each message on its input, or else at the foot of the dialog."""
        for path, texts in (problem.errors or {"": [problem.detail]}).items():
            shown = self._input_for(path)
            wrong = next((each for each in self.inputs if f"{shown}.".startswith(f"{each.path}.")), None)
            (wrong.errors if wrong else self.errors).extend(texts)

    def _input_for(self, path: str) -> str:
        match path.split("."):
            case ["data", "effects", place, "params", *rest]:
                return list(self.effects.values())[int(place)][-1].prefix + ".".join(rest)
            case ["data", "effects", place, name, *_rest]:
                return list(self.effects.values())[int(place)][0].prefix + {"field": "number", "piece": "number"}.get(
                    name, name
                )
            case ["data", *rest]:
                return self.rule.prefix + ".".join(rest)
        return self.heading.prefix + path

    def read_formulas_back(self, rule: OwnRule) -> None:
        """Against the names that the rule's subjects have, which are also suggested."""
        names = checks.names_for(self.view, rule)
        gauges = [each.name for each in self.view.all(Gauge) if each.id != rule.id]
        figures = [str(each.label) for each in pickers.figures_of(self.view, checks.subjects_of(self.view, rule))]
        own = [self.rule, *(sections[0] for sections in self.effects.values())]
        for each in (each for section in own for each in section.inputs if each.about.formula):
            each.suggestions, each.reading = [as_written(name) for name in (*gauges, *figures)], None
            if text := each.text.strip():
                try:
                    checks.check_formula(text, names, dice=each.path.startswith("effect"))
                    each.reading = Reading([] if _is_a_number(text) else [read_back(parse(text), no_names)])
                except BadFormula as fault:
                    each.reading = Reading([], fault.detail, text[: fault.column - 1], text[fault.column - 1 :])

    def layout(self) -> dict[str, Any]:
        inputs = [*self.heading.inputs, *self.rule.inputs]
        last = [each for each in inputs if each.path.removeprefix(self.rule.prefix) in _AFTER_EFFECTS]
        more = [each for each in inputs if each.about.more]
        return {
            "inputs": [each for each in inputs if each not in (*last, *more)],
            "effects": [
                {
                    "key": key,
                    "inputs": [each for section in sections for each in section.inputs if not each.about.more],
                    "held": {f"{each.prefix}held": json.dumps(each.given()) for each in sections[1:]}
                    | {f"{_ASIDE}effect{key}.{name}": text for name, text in self._put_aside(key).items()},
                    "lacks_a_table": sections[0].form.values["do"] == Deed.DRAW
                    and not sections[0].form.values.get("table"),
                }
                for key, sections in self.effects.items()
            ],
            "can_add": self.kind is Trigger and len(self.effects) < MOST_EFFECTS,
            "last": last,
            "more": more,
            "more_is_open": any(each.value or each.errors for each in more),
            "errors": self.errors,
        }


def _effect_data(sections: list[Section]) -> dict[str, Any]:
    values = dict(sections[0].form.values)
    piece, _colon, values["field"] = values.get("number", "").partition(":")
    values |= {"piece": piece, "params": sections[1].given() if sections[1:] else {}}
    used = ("do", *FIELDS_OF.get(values["do"], ()))
    return {name: values[name] for name in used if values.get(name) or (name == "by" and name in values)}


def _is_a_number(formula: str) -> bool:
    with suppress(BadFormula):
        root = parse(formula).root
        return isinstance(root.operands[0] if isinstance(root, Operation) and root.key == "negative" else root, Number)
    return False
