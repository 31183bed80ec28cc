"""The table's own rules where they are shown: the house-rules page, the reference, and the dialogs of actions."""

from __future__ import annotations

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from campaigns.engine.store import CampaignStore
from campaigns.table.own_rules.kinds import Gauge, ModifierRule, OwnRule, Trigger, WrittenRule
from campaigns.table.own_rules.sentences import sentence, shown
from systems.resolver import Person, Text, View, registry
from systems.resolver.play.occurrences import ROLL
from systems.resolver.play.operations import Operation


class Kind(NamedTuple):
    model: type[OwnRule]
    help: Text


KINDS = {
    "gauge": Kind(Gauge, _("A number that every sheet has, such as Sanity or Luck.")),
    "modifier": Kind(ModifierRule, _("A bonus or a penalty on some rolls.")),
    "trigger": Kind(Trigger, _("Something that happens by itself: after a roll, each round, each day…")),
    "written_rule": Kind(
        WrittenRule, _("A reminder, shown in the rules reference and before the rolls that it concerns.")
    ),
}


class Listed(NamedTuple):
    rule: OwnRule
    kind: str
    sentence: str
    faults: list[str]


def listed(store: CampaignStore, reader: Person) -> list[Listed]:
    view: View[Any] = View(store, reader, registry.TABLE)
    return [
        Listed(rule, key, described.sentence, described.faults)
        for key, kind in KINDS.items()
        for rule in view.all(kind.model)
        for described in [store.own_rules().describe(view, rule)]
    ]


def in_reference(store: CampaignStore, reader: Person, system: str) -> list[Listed]:
    """Those in force, but for those that are only about the campaign's other games."""

    def concerns(rule: OwnRule) -> bool:
        named = [*getattr(rule, "actions", ()), *getattr(rule, "kinds", ()), getattr(rule, "on", "")]
        games = {registry.system_of(key) for key in named} & registry.games().keys()
        return rule.enabled and (not games or system in games)

    return [each for each in listed(store, reader) if concerns(each.rule)]


def in_dialog(store: CampaignStore, reader: Person, action: Operation, actor: Any) -> dict[str, Any]:
    """The texts to read, the modifiers to tick, and the other rules that bear on this action."""
    view: View[Any] = View(store, reader, registry.TABLE)
    own, roller = store.own_rules(), view.load(actor) if isinstance(actor, str) else None

    def shows(rule: OwnRule) -> bool:
        return rule.enabled and reader in rule.known_to()

    modifiers = [each for each in own.offered_with(action.id) if shows(each)]
    optional = [each for each in modifiers if each.optional and (roller is None or each.who.includes(roller))]
    on_rolls = (each for each in own.all(Trigger) if each.on == ROLL and shows(each))
    triggers = [each for each in on_rolls if action.id in each.actions or (action.rolls and not each.actions)]
    return {
        "written": [each for each in own.all(WrittenRule) if action.id in each.actions and shows(each)],
        "optional": [(each, shown(each.amount, signed=True)) for each in optional],
        "others": [(each, sentence(view, each)) for each in (*modifiers, *triggers) if each not in optional],
    }
