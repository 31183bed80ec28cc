"""The buttons on a roll's log entry, in the order in which they show. Nothing waits for them."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import can_react
from systems.arcane.actions.dream_points.rerolls import can_reopen
from systems.arcane.actions.opposition.offers import cover_choice, covering_allies
from systems.arcane.actions.opposition.rolls import OpposedRoll
from systems.arcane.actions.rescues.offers import offers_for
from systems.arcane.actions.rescues.rolls import is_being_rescued
from systems.arcane.actions.rolls.past_rolls import origin_of
from systems.arcane.actions.rolls.summaries import RollSummary
from systems.arcane.actions.rolls.waiting import Roll, reroll_label
from systems.arcane.options import Options
from systems.arcane.rules.dream_points import REROLL_COST
from systems.arcane.rules.harm import LOWERED_BY_DEFAULT, Severity
from systems.arcane.rules.opposition import suggested_mode
from systems.arcane.rules.rescues import can_be_rescued, would_be_offensive, would_undo_a_critical
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.system import resolver
from systems.resolver import Choice, Line, Message, PastEvent, View

RESCUE = Message("arcane.rescue_them", _("Rescue {partner}"))
RESCUE_WITH = Message("arcane.rescue_with", _("Rescue {partner}, as {name}"))
REROLL_FOR = Message("arcane.reroll_for", _("Reroll for {name}, with a Dream point ({count} left)"))
REROLL_FOR_AT = Message("arcane.reroll_for_at", _("Reroll for {name}, with {cost} Dream points ({count} left)"))
ADD_RESISTANCE = Message("arcane.add_resistance", _("Add a resistance"))
WOUND_LIGHTLY = Message("arcane.wound_lightly", _("Light wound for {name}"))
WOUND_HEAVILY = Message("arcane.wound_heavily", _("Heavy wound: {characteristic} −{points}"))
TAKE_OUT = Message("arcane.take_out", _("Out of the fight"))


def _current_test(view: View[Options], event: PastEvent) -> RollSummary | None:
    """The test that this entry shows, if that is how it now stands and nobody has yet to resist it."""
    summary = RollSummary.of(event.result)
    if summary is None or is_noted(view, origin_of(event), FollowUp.REROLLED):
        return None
    if not event.pending:
        return summary
    roll = view.peek(event.pending, Roll)
    if roll is None or roll.awaits_answer(view) or (roll.head.deleted and not roll.overtaken):
        return None
    latest = RollSummary.of(roll.result(view).model_dump())
    return summary if latest and latest.faces == summary.faces else None


def _living(view: View[Options], character: str | None) -> Character | None:
    found = view.find(character, Character)
    return found if found and not found.dead else None


def _is_wounded_or_rescued(view: View[Options], origin: str) -> bool:
    noted = is_noted(view, origin, FollowUp.WOUNDED) or is_noted(view, origin, FollowUp.RESCUED)
    return noted or is_being_rescued(view, origin)


@resolver.follow_up
def cover_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    """Parrying for an ally, while the target makes up their mind. After that, the table waits for it as a decision."""
    roll, summary = view.peek(event.pending, OpposedRoll), RollSummary.of(event.result)
    if not (roll and summary) or roll.head.deleted or summary.faces != [roll.check.roll]:
        return []
    target = _living(view, roll.target)
    if not (target and roll.hits(view) and can_react(view, target)) or roll.answer_key in roll.declined:
        return []
    own = [ally for ally in covering_allies(view, roll) if ally.owner == view.caller.id]
    return [cover_choice(roll, ally, target) for ally in own[:1]]


@resolver.follow_up
def reroll_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    """Rerolling one's own standard test once it stands. The GM also gets an NPC's failure, or its beaten resistance."""
    summary = _current_test(view, event)
    if not summary or event.pending:
        return []
    side = summary.resistance if summary.mode else summary.attempt
    own = _living(view, side.actor) if side else None
    if not own or not (own.owner == view.caller.id if own.owner else view.caller.is_gm):
        return []
    if summary.mode and not (_living(view, summary.attempt.actor) and _living(view, summary.target)):
        return []
    if not can_reopen(view, event.seq, origin_of(event), summary, own):
        return []
    label = reroll_label(own, view.options) if own.owner else _npc_reroll_label(own, view.options)
    action = "arcane.reroll_resistance" if summary.mode else "arcane.reroll_success"
    return [Choice(label, action, {"actor": own.id, "event": event.seq})]


def _npc_reroll_label(npc: Character, options: Options) -> Line:
    cost, left = options[REROLL_COST], npc.dream_points
    return REROLL_FOR(name=npc, count=left) if cost == 1 else REROLL_FOR_AT(name=npc, cost=cost, count=left)


def _partner_to_rescue(view: View[Options], summary: RollSummary) -> Character | None:
    if not (summary.failure and can_be_rescued(summary.failure.outcome)):
        return None
    if would_be_offensive(summary.mode, succeeded=summary.succeeded):
        return None
    if would_undo_a_critical(summary.mode, summary.attempt.outcome):
        return None
    partner = _living(view, summary.failure.actor)
    # Each blow that lands on a foe would otherwise offer to rescue it.
    return partner if partner and (partner.owner or not summary.mode) else None


@resolver.follow_up
def rescue_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    """The GM rolls a rescue outright, and a player offers one."""
    summary, origin = _current_test(view, event), origin_of(event)
    partner = _partner_to_rescue(view, summary) if summary else None
    if not (summary and partner) or _is_wounded_or_rescued(view, origin):
        return []
    involved = {partner.id, summary.winner, *(offer.actor for offer in offers_for(view, origin))}
    able = [
        each
        for each in view.all(Character, owned=not view.caller.is_gm)
        if each.controlled_by(view.caller)
        and not (each.id in involved or each.offered or is_noted(view, origin, FollowUp.RESCUE_TRIED, each.id))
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
    """The GM lets someone resist a standard test that succeeded."""
    summary = _current_test(view, event) if view.caller.is_gm else None
    if not (summary and summary.succeeded and _living(view, summary.attempt.actor)) or summary.mode:
        return []
    params = {"event": event.seq, "mode": suggested_mode(summary.attempt.outcome).value}
    return [Choice(ADD_RESISTANCE(), "arcane.add_resistance", params, dialog=True)]


@resolver.follow_up
def wound_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    """The GM wounds whoever came off badly, or takes a foe out of the fight."""
    summary = _current_test(view, event) if view.caller.is_gm else None
    character = _living(view, summary.victim(view.options)) if summary else None
    if not (summary and character) or _is_wounded_or_rescued(view, origin_of(event)):
        return []
    lowered = summary.rolled_by(character.id) or view.options[LOWERED_BY_DEFAULT]
    params = {"target": character.id, "event": event.seq}
    heavily = WOUND_HEAVILY(characteristic=lowered, points=view.options.heavy_wound_penalty)
    choices = [
        Choice(WOUND_LIGHTLY(name=character), "arcane.wound", params),
        Choice(heavily, "arcane.wound", {**params, "severity": Severity.HEAVY.value, "lowers": [lowered.value]}),
    ]
    if not character.owner and Fight.of(view, character):
        choices.append(Choice(TAKE_OUT(), "arcane.leave_fight", {"actor": character.id}))
    return choices
