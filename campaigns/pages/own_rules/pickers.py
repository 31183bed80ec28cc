"""What the editor offers for each part of a rule."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.own_rules import catalogue
from campaigns.table.own_rules.catalogue import GAUGE_MOVES
from campaigns.table.own_rules.gauges import PREFIX
from campaigns.table.own_rules.kinds import Deed, Effect, Gauge, ModifierRule, RollRule, Trigger, WrittenRule
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import (
    CharacterSheet,
    Draft,
    Figure,
    Gauged,
    Option,
    RollType,
    Sheet,
    Text,
    Tracker,
    View,
    by_name,
    field,
    fold,
    hint,
    listed,
    registry,
)
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.play.occurrences import ROLL, ROUND_STARTS

MOST_PIECES_OFFERED = 50


def _labelled(view: View[Any], key: str, label: Text) -> Option:
    """With its game's name, if the campaign has several."""
    game = registry.games().get(registry.system_of(key))
    return Option(key, f"{game.name} · {label}" if game and len(view.store.systems()) > 2 else label)


def chosen_rolls(view: View[Any], draft: Draft) -> list[RollType]:
    rolls, chosen = catalogue.rolls(view.store), draft.get("actions")
    return [roll for key, roll in rolls.items() if not chosen or key in chosen]


def _rolls(view: View[Any], draft: Draft) -> list[Option]:
    return [_labelled(view, roll.id, roll.label) for roll in chosen_rolls(view, {})]


def _modifiable_rolls(view: View[Any], draft: Draft) -> list[Option]:
    return [_labelled(view, roll.id, roll.label) for roll in chosen_rolls(view, {}) if roll.unit]


def _dialogs(view: View[Any], draft: Draft) -> list[Option]:
    games = view.store.systems()[1:]
    actions = [each for each in registry.actions().values() if each.system in games or each.id == "table.roll"]
    own = (each for each in actions if not (each.by_hand or each.id.endswith((".keep", ".cancel"))))
    return [_labelled(view, each.id, each.label) for each in sorted(own, key=lambda each: not each.rolls)]


def _outcomes(view: View[Any], draft: Draft) -> list[Option]:
    narrowed = draft.get("actions") or draft.get("outcomes")
    words = [word for roll in chosen_rolls(view, draft) for word in roll.outcomes] if narrowed else []
    labels = {word.value: word.label for word in reversed(words)}
    return [Option(key, labels[key]) for key in dict.fromkeys(word.value for word in words)]


def figures_of(view: View[Any], kinds: Iterable[type[Sheet]]) -> list[Figure]:
    """Those of a blank sheet and of the party's, each label once."""
    kinds = list(kinds)
    party = (figure for kind in kinds for each in view.all(kind, owned=True) for figure in each.named_figures())
    figures = [*view.store.own_rules().usual_figures(view, kinds), *party]
    once = {fold(str(each.label)): each for each in reversed(figures) if each.label}
    return [once[label] for label in sorted(once)]


def _traits(view: View[Any], draft: Draft) -> list[Option]:
    rolls = chosen_rolls(view, draft)
    rollers, words = {roll.by for roll in rolls}, {word.value: word.label for roll in rolls for word in roll.traits}
    kinds = (
        kind for kind in catalogue.kinds_like(CharacterSheet, view.store.systems()) if issubclass(kind, (*rollers,))
    )
    figures = {each.key or str(each.label): each.label for each in figures_of(view, kinds)}
    offered = [Option(*each) for each in (words | figures).items()]
    return offered or [Option(held, held) for held in [draft.get("trait")] if held]


def _kinds(view: View[Any], draft: Draft) -> list[Option]:
    kinds = filter(takes_gauges, catalogue.kinds_like(Gauged, view.store.systems()))
    return [_labelled(view, kind.kind, kind.label) for kind in kinds]


def _occasions(view: View[Any], draft: Draft) -> list[Option]:
    systems = view.store.systems()
    has_rounds = bool(catalogue.kinds_like(Tracker, systems))
    occasions = (each for each in catalogue.occasions(systems).values() if has_rounds or each.id != ROUND_STARTS)
    return [Option(each.id, each.label) for each in occasions]


def _on_a_roll(view: View[Any], draft: Draft) -> bool:
    return bool(draft.get("on", ROLL) == ROLL)


def _on_a_gauge(view: View[Any], draft: Draft) -> bool:
    return draft.get("on") == GAUGE_MOVES


hint(WrittenRule, "actions", choices=_dialogs)
hint(
    Gauge,
    "kinds",
    choices=_kinds,
    suggest=lambda view, draft: [kind.kind for kind in catalogue.kinds_like(CharacterSheet, view.store.systems())],
)
hint(RollRule, "trait", choices=_traits, when=_on_a_roll)
hint(ModifierRule, "actions", choices=_modifiable_rolls)
hint(Trigger, "on", choices=_occasions)
hint(Trigger, "actions", choices=_rolls, when=_on_a_roll)
hint(Trigger, "outcomes", choices=_outcomes, when=_on_a_roll)
hint(Trigger, "gauge", choices=lambda view, draft: listed(view.all(Gauge)), when=_on_a_gauge)
hint(Trigger, "crossing", when=_on_a_gauge)


class EffectForm(Effect):
    """One picker stands for `piece` and `field`."""

    number: str = field("", _("Which number"))


def number_of(effect: Draft) -> str:
    return f"{effect.get('piece') or ''}:{effect['field']}" if effect.get("field") else ""


def _numbers(view: View[Any], draft: Draft) -> list[Option]:
    """The gauges, what sheets have, then the numbers of single pieces such as a counter."""
    gauges = [Option(f":{PREFIX}{each.id}", each.name) for each in view.all(Gauge)]
    kinds = catalogue.kinds_like(Gauged, view.store.systems())
    on_sheets = {f":{path}": labels for kind in kinds for path, labels in catalogue.numbers_of(kind).items()}
    return [*gauges, *(Option(key, _joined(labels)) for key, labels in on_sheets.items()), *_numbers_of_pieces(view)]


def _numbers_of_pieces(view: View[Any]) -> Iterator[Option]:
    kinds = catalogue.kinds_like(Sheet, view.store.systems())
    plain = (kind for kind in kinds if not (kind.rules_only or issubclass(kind, Gauged | RandomTable)))
    pieces = [each for kind in plain if catalogue.numbers_of(kind) for each in view.all(kind)]
    for piece in pieces[:MOST_PIECES_OFFERED]:
        for path, labels in catalogue.numbers_of(type(piece)).items():
            yield Option(f"{piece.id}:{path}", _joined([piece.name, *labels]))


def _joined(labels: Iterable[Text]) -> str:
    return " · ".join(map(str, labels))


def _deeds(view: View[Any], draft: Draft) -> list[Option]:
    """The table's other actions are effects of their own, or take params that no form can give."""
    deeds = catalogue.deeds(view.store.systems()).values()
    own = [each for each in deeds if each.system != registry.TABLE or each.id == "table.roll"]
    return sorted((_labelled(view, each.id, each.label) for each in own), key=lambda each: fold(str(each.label)))


def _doing(*deeds: Deed) -> Any:
    return lambda view, draft: draft.get("do") in deeds


def _has_a_target(view: View[Any], draft: Draft) -> bool:
    on_someone = draft.get("do") == Deed.ACT or (draft.get("do") == Deed.ADJUST and draft.get("number", ":")[:1] in ":")
    return on_someone and draft.get("occasion") == ROLL


hint(EffectForm, "number", choices=_numbers, when=_doing(Deed.ADJUST))
hint(EffectForm, "by", when=_doing(Deed.ADJUST))
hint(EffectForm, "text", when=_doing(Deed.SAY))
hint(
    EffectForm,
    "table",
    choices=lambda view, draft: by_name(view.all(RandomTable)),
    suggest=lambda view, draft: next((each.id for each in reversed(view.all(RandomTable))), None),
    when=_doing(Deed.DRAW),
)
hint(EffectForm, "action", choices=_deeds, when=_doing(Deed.ACT))
hint(
    EffectForm,
    "on",
    choices=lambda view, draft: [Option("actor", gettext("Whoever rolled")), Option("target", gettext("Their target"))],
    when=_has_a_target,
)
