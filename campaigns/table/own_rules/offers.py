"""A trigger that is offered rather than applied."""

from __future__ import annotations

from typing import Annotated, Any

from django.utils.translation import gettext_lazy as _
from pydantic import Field

from campaigns.table.own_rules import effects
from campaigns.table.own_rules.effects import Firing
from campaigns.table.own_rules.kinds import Trigger
from campaigns.table.own_rules.sentences import effects_in_words
from campaigns.table.system import resolver
from systems.resolver import GM, Choice, Decision, Fact, Id, Message, Model, Sheet, Table, Waiting, piece

OFFERED = Message("table.rule_offered", _("{rule} (house rule) is offered."), place="standing")
OFFERED_FOR = Message("table.rule_offered_for", _("{rule} (house rule) is offered for {name}."), place="standing")
PROMPT = Message("table.rule_prompt", _("{rule}: {effects}."))
PROMPT_FOR = Message("table.rule_prompt_for", _("{rule}, for {name}: {effects}."))
APPLY = Message("table.apply_rule", _("Apply the rule"))
PASSED_OVER = Message("table.rule_passed_over", _("{rule} (house rule) is not applied."), place="quiet")


@resolver.kind("offered_rule", _("House rule"))
class OfferedRule(Waiting):
    cancel_label = ""

    rule: str = ""
    subject: str | None = None
    target: str | None = None
    backdrop: str | None = None
    facts: dict[Annotated[Fact | str, Field(union_mode="left_to_right")], int] = {}

    def firing(self, table: Table[Any]) -> Firing | None:
        rule = table.find(self.rule, Trigger)
        subject, target, backdrop = (table.find(each, Sheet) for each in (self.subject, self.target, self.backdrop))
        return Firing(rule, subject, target, self.facts, backdrop) if rule and rule.enabled else None

    def decisions(self, table: Table[Any]) -> list[Decision]:
        if (firing := self.firing(table)) is None:
            return []
        rule, subject = firing.rule, firing.subject
        told = {"rule": rule, "effects": effects_in_words(table, rule)}
        prompt = PROMPT_FOR(name=subject, **told) if subject else PROMPT(**told)
        choice = Choice(APPLY(), "table.apply_rule", {"roll": self.id})
        return [Decision("apply", None if rule.head.hidden else subject, prompt, [choice], _("Skip"))]

    def settle(self, table: Table[Any]) -> Model:
        table.say(PASSED_OVER(rule=table.load(self.rule)))
        return Model()


def offer(table: Table[Any], firing: Firing) -> None:
    """To be offered tells that the rule's condition holds, so it is for those who read its subject's sheet."""
    rule, subject = firing.rule, firing.subject
    audience = table.secrecy.audience & rule.known_to() & (subject.readers() if subject else rule.known_to()) | GM
    named = {name: sheet.id for name in ("subject", "target", "backdrop") if (sheet := getattr(firing, name))}
    about = [*([subject.id] if subject else []), rule.id]
    offered = OfferedRule(rule=rule.id, about=about, facts=dict(firing.facts or {}), **named)
    table.add(offered.show_to(audience, results_to=GM))
    table.say(OFFERED_FOR(rule=rule, name=subject) if subject else OFFERED(rule=rule), to=audience)


class ApplyParams(Model):
    roll: Id = piece(OfferedRule, _("House rule"))


@resolver.action(_("Apply the rule"), id="apply_rule", reveals=True)
def apply_rule(table: Table[Model], params: ApplyParams) -> None:
    """Accept a trigger that is offered. `table.keep` declines it."""
    offered = table.get(params.roll, OfferedRule)
    offered.require(table, "apply")
    firing = offered.firing(table)
    assert firing
    table.remove(offered)
    table.make_typing_optional()
    effects.apply(table, firing)
