"""A modifier's effect on one character's odds, while it is being written."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine import queries
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import messages_of
from campaigns.pages.own_rules.sections import Section
from campaigns.table.own_rules import catalogue
from campaigns.table.own_rules.kinds import ModifierRule, Whom
from campaigns.table.own_rules.reasons import REASONS
from systems.resolver import Draft, Line, Model, Odds, Option, OwnWord, Person, View, Word, field, percent, registry
from systems.resolver.play.lines import encode
from systems.resolver.values.odds_bar import segments
from systems.resolver.values.refusals import Problem


def _rolls(view: View[Any], draft: Draft) -> list[Option]:
    rolls = (roll for key, roll in catalogue.rolls(view.store).items() if key in draft["actions"])
    tried = {roll.tried_as or roll.id: roll.label for roll in rolls}
    return [Option(key, label) for key, label in tried.items() if getattr(registry.actions().get(key), "odds", None)]


class Trial(Model):
    roll: str = field("", _("Roll"), choices=_rolls)


def trial(store: CampaignStore, gm: Person, rule: ModifierRule, post: QueryDict) -> dict[str, Any]:
    """For the template: the inputs that say which roll, and its odds without the rule and with it."""
    which = Section("trial.", Trial, View(store, gm, registry.TABLE), {}, post, {"actions": rule.actions})
    if which.form.values.get("roll") not in [each.value for each in _rolls(which.form.view, {"actions": rule.actions})]:
        which.form.values.pop("roll", None)
    which.lay_out()
    action = registry.actions().get(which.form.values.get("roll", ""))
    if action is None or action.odds is None:
        return {"obstacle": gettext("These rolls have no odds until they are made.")} if rule.actions else {}
    given = {"expression": "d20 >= 11"} if action.system == registry.TABLE else {}
    params = Section(f"trial.{action.id}.", action.params, View(store, gm, action.system), given, post)
    params.lay_out()
    needed = [each for each in params.inputs if each.shape.required or each.about.names_roll or each.about.acts]
    inputs = [*(each for each in which.inputs if len(each.choices) > 1), *needed]

    def odds(**changes: Any) -> tuple[Odds, list[Line]]:
        store.try_rule(rule.model_copy(update=changes | {"actions": [action.id]}))
        return queries.odds(store, gm, action.id, params.form.values, ticked=[rule.id])

    try:
        before, after = odds(enabled=False)[0], odds(enabled=True, when=None, who=Whom.ANYONE, trait=None)[0]
        why = [line for line in odds(enabled=True)[1] if line.code in REASONS and line.values["rule"] == encode(rule)]
    except Problem as problem:
        obstacle = messages_of(problem)[0] if needed else gettext("Add a character to see their odds.")
        return {"inputs": inputs, "obstacle": obstacle}
    outcomes = (each for each in {**before, **after} if isinstance(each, Word | OwnWord))
    rows = [(each, *(percent(side.get(each, Fraction())) for side in (before, after))) for each in outcomes]
    conditional = rule.when or rule.trait or rule.who is not Whom.ANYONE
    return {
        "inputs": inputs,
        "before": segments(before),
        "after": segments(after),
        "rows": rows,
        "why": why if conditional else [],
    }
