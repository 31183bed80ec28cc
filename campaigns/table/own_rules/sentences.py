"""Each rule as a sentence, in the reader's language. It names nothing that is hidden from them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from campaigns.table.own_rules import catalogue
from campaigns.table.own_rules.gauges import PREFIX
from campaigns.table.own_rules.kinds import Deed, Effect, Gauge, ModifierRule, OwnRule, RollRule, Trigger, Whom
from systems.resolver import CharacterSheet, Sheet, View, as_shown, fold, registry
from systems.resolver.formulas.figures import spellings
from systems.resolver.play.occurrences import ROLL
from systems.resolver.values.fields import Shape, shapes


def sentence(view: View[Any], rule: OwnRule) -> str:
    match rule:
        case Gauge():
            return _gauge(view, rule)
        case ModifierRule():
            return _modifier(view, rule)
        case Trigger():
            return _trigger(view, rule)
    return str(getattr(rule, "text", ""))


def shown(formula: str, *, signed: bool = False) -> str:
    formula = as_shown(formula)
    return f"+{formula}" if signed and not formula.startswith(("+", "−")) else formula


def _either(labels: Iterable[object]) -> str:
    return get_text_list(list(dict.fromkeys(map(str, labels))), _("or")) or "…"


def _quoted(labels: Iterable[object]) -> str:
    """A roll's label may be a verb, such as "Cast a spell"."""
    return _either(_("“{text}”").format(text=label) for label in labels)


def _gauge(view: View[Any], gauge: Gauge) -> str:
    kinds = [registry.kinds()[key].label for key in gauge.kinds if key in registry.kinds()] or [_("Character")]
    parts = {"kinds": _either(kinds), "name": gauge.name or "…", "start": shown(gauge.start)}
    parts |= {"least": shown(gauge.least or "0"), "most": shown(gauge.most or ""), "whom": _whom(gauge.who)}
    if gauge.most:
        return _("Each “{kinds}” sheet{whom} has {name}, from {least} to {most}. It starts at {start}.").format(**parts)
    return _("Each “{kinds}” sheet{whom} has {name}, from {least} up. It starts at {start}.").format(**parts)


def _whom(who: Whom) -> str:
    return "" if who is Whom.ANYONE else f" ({who.label})"


def _modifier(view: View[Any], rule: ModifierRule) -> str:
    rolls = [roll for key, roll in catalogue.rolls(view.store).items() if key in rule.actions]
    start = _("{amount} ({unit}) on {rolls}").format(
        amount=shown(rule.amount, signed=True),
        unit=_either(roll.unit for roll in rolls),
        rolls=_quoted(roll.label for roll in rolls),
    )
    return ", ".join([start, *_conditions(view, rule), *([_("when it is ticked")] if rule.optional else [])]) + "."


def _conditions(view: View[Any], rule: RollRule) -> list[str]:
    return [
        *([_("with {trait}").format(trait=_trait(view, rule.trait))] if rule.trait else []),
        *([_("for {whom}").format(whom=rule.who.label)] if rule.who is not Whom.ANYONE else []),
        *([_("if {condition}").format(condition=shown(rule.when))] if rule.when else []),
    ]


def _trait(view: View[Any], name: str) -> object:
    figures = view.store.own_rules().usual_figures(view, catalogue.kinds_like(CharacterSheet, view.store.systems()))
    words = (word for roll in catalogue.rolls(view.store).values() for word in roll.traits)
    named = [*((each.key, each.label) for each in figures), *((word.value, word.label) for word in words)]
    return next((label for key, label in named if fold(name) in (fold(key), *spellings(label))), name)


def _trigger(view: View[Any], rule: Trigger) -> str:
    systems = view.store.systems()
    if rule.on == ROLL:
        rolls = [roll for key, roll in catalogue.rolls(view.store).items() if key in rule.actions or not rule.actions]
        labels = {str(word): word.label for roll in reversed(rolls) for word in roll.outcomes}
        parts = {"rolls": _quoted(roll.label for roll in rolls) if rule.actions else _("any roll")}
        parts["outcomes"] = _either(labels.get(each, each) for each in rule.outcomes)
        start = (_("When {rolls} gives {outcomes}") if rule.outcomes else _("After {rolls}")).format(**parts)
    elif rule.on == catalogue.GAUGE_MOVES and rule.gauge:
        start = _("When {gauge} moves").format(gauge=_name(view, rule.gauge))
    else:
        start = str(getattr(catalogue.occasions(systems).get(rule.on), "label", "…"))
    crossing = [_("only as this becomes true")] if rule.crossing and rule.when else []
    parts = {"when": ", ".join([start, *_conditions(view, rule), *crossing]), "effects": effects_in_words(view, rule)}
    return (_("{when}, this is offered: {effects}.") if rule.offered else _("{when}: {effects}.")).format(**parts)


def effects_in_words(view: View[Any], rule: Trigger) -> str:
    return get_text_list([_effect(view, each) for each in rule.effects], _("and")) or "…"


def _effect(view: View[Any], effect: Effect) -> str:
    if effect.do is Deed.SAY:
        return _("announce “{text}”").format(text=effect.text)
    if effect.do is Deed.DRAW:
        return _("draw on {table}").format(table=_name(view, effect.table))
    told = (
        f"{_number(view, effect)} {shown(effect.by, signed=True)}"
        if effect.do is Deed.ADJUST
        else _action(view, effect.action, effect.params)
    )
    return _("{effect} for the target").format(effect=told) if effect.on == "target" and not effect.piece else told


def _number(view: View[Any], effect: Effect) -> str:
    path, piece = effect.field or "", view.peek(effect.piece, Sheet)
    kinds = [type(piece)] if piece else catalogue.kinds_like(Sheet, view.store.systems())
    labels = next((numbers[path] for numbers in map(catalogue.numbers_of, kinds) if path in numbers), ["…"])
    number = _name(view, path.removeprefix(PREFIX)) if path.startswith(PREFIX) else " · ".join(map(str, labels))
    return f"{_name(view, effect.piece)} · {number}" if effect.piece else number


def _action(view: View[Any], key: Any, params: Any) -> str:
    action = registry.actions().get(key) if isinstance(key, str) else None
    if action is None:
        return "…"
    params = params if isinstance(params, dict) else {}
    if action.id == "table.ask":
        return f"{action.label} · {_action(view, params.get('action'), params.get('params'))}"
    declared, given = shapes(action.params), []
    for name, value in params.items():
        if (shape := declared.get(name)) and shape.about.label and value and isinstance(value, str | int):
            term = _("{term}: {value}").format(term=shape.about.label, value=_param(view, shape, str(value)))
            given.append(str(shape.about.label) if value is True else term)
    return f"{action.label} ({', '.join(given)})" if given else str(action.label)


def _param(view: View[Any], shape: Shape, value: str) -> object:
    if shape.about.refers_to:
        return _name(view, value)
    return shape.label_of(value) or (_trait(view, value) if shape.about.choices else shown(value))


def _name(view: View[Any], piece: str | None) -> str:
    sheet = view.peek(piece, Sheet)
    return sheet.name if sheet and not sheet.head.deleted else "…"
