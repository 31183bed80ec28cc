"""The buttons on a roll's log entry: a rescue, a resistance, a wound."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.economy import can_react
from systems.arcane.outcomes import Outcome
from systems.arcane.rescues import RescueOffer
from systems.arcane.rolls import PlainRoll
from systems.arcane.sequels import Sequel, is_test, noted, origin_of
from systems.arcane.sheet_parts import Severity
from systems.arcane.system import Options, resolver
from systems.resolver import Choice, Message, PastEvent, View

RESCUE = Message("arcane.rescue_them", _("Rescue {partner}"))
RESCUE_WITH = Message("arcane.rescue_with", _("Rescue {partner}, as {name}"))
ADD_RESISTANCE = Message("arcane.add_resistance", _("Add a resistance"))
WOUND_LIGHTLY = Message("arcane.wound_lightly", _("Light wound for {name}"))
WOUND_HEAVILY = Message("arcane.wound_heavily", _("Heavy wound: {characteristic} −{points}"))


def _tested(view: View[Options], event: PastEvent, outcomes: tuple[Outcome, ...]) -> Character | None:
    """Who rolled, if this entry shows a standard test as it now stands, with one of these outcomes."""
    if not is_test(event) or event.result["outcome"] not in outcomes:
        return None
    if event.pending:
        roll = view.load(event.pending)
        if not isinstance(roll, PlainRoll) or roll.check.roll != event.result["roll"]:
            return None
        # A rescue settles the roll without an entry of its own, and others may still try.
        if roll.head.deleted and not noted(view, roll.id, Sequel.RESCUE_TRIED):
            return None
    character = view.find(event.result["actor"], Character)
    return character if character and not character.dead else None


@resolver.follow_up
def rescue_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    partner, origin = _tested(view, event, (Outcome.FAILURE,)), origin_of(event)
    if partner is None or noted(view, origin, Sequel.RESCUED):
        return []
    offers = [view.load(head.id) for head in view.heads(RescueOffer)]
    offering = {offer.actor for offer in offers if isinstance(offer, RescueOffer) and offer.origin == origin}
    able = [
        each
        for each in view.all(Character, owned=not view.caller.is_gm)
        if each.controlled_by(view.caller)
        and each.id not in (partner.id, *offering)
        and not (each.offered or noted(view, origin, Sequel.RESCUE_TRIED, each.id))
        and can_react(view, each)
    ]
    if view.caller.is_gm:
        return [Choice(RESCUE(partner=partner), "arcane.rescue", {"event": event.seq}, dialog=True)] if able else []
    label = RESCUE if len(able) == 1 else RESCUE_WITH
    return [
        Choice(label(partner=partner, name=each), "arcane.offer_rescue", {"actor": each.id, "event": event.seq}, True)
        for each in able
    ]


@resolver.follow_up
def resistance_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    if not (view.caller.is_gm and _tested(view, event, (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS))):
        return []
    # The game keeps the simplified test for the most brilliant successes.
    mode = "simplified" if event.result["outcome"] == Outcome.CRITICAL_SUCCESS else "standard"
    return [Choice(ADD_RESISTANCE(), "arcane.add_resistance", {"event": event.seq, "mode": mode}, dialog=True)]


def _harmed(view: View[Options], event: PastEvent) -> tuple[Character | None, str | None]:
    """Who came off badly, and the characteristic that let them down."""
    if event.result.get("succeeded") and not event.pending:
        answer, target = event.result["resistance"] or {}, event.result["target"]
        return view.find(target, Character), answer["characteristic"] if answer.get("actor") == target else None
    return _tested(view, event, (Outcome.FAILURE, Outcome.CRITICAL_FAILURE)), event.result.get("characteristic")


@resolver.follow_up
def wound_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    if not view.caller.is_gm:
        return []
    (character, tested), origin = _harmed(view, event), origin_of(event)
    if not character or character.dead or noted(view, origin, Sequel.WOUNDED) or noted(view, origin, Sequel.RESCUED):
        return []
    lowered, params = (
        Characteristic(tested or Characteristic.CONSTITUTION),
        {"target": character.id, "event": event.seq},
    )
    heavily = WOUND_HEAVILY(characteristic=lowered, points=view.options.heavy_wound_penalty)
    return [
        Choice(WOUND_LIGHTLY(name=character), "arcane.wound", params),
        Choice(heavily, "arcane.wound", {**params, "severity": Severity.HEAVY.value, "lowers": [lowered.value]}),
    ]
