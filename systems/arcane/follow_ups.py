"""The buttons on a roll's log entry. Nothing waits for them."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from systems.arcane.calls import RESISTING, allies, cover
from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.contests import Contest
from systems.arcane.economy import can_react
from systems.arcane.fight import Fight
from systems.arcane.outcomes import Mode, Outcome
from systems.arcane.recaps import Recap
from systems.arcane.rescue_offers import offers_for
from systems.arcane.rolls import REROLL, Roll
from systems.arcane.sequels import Sequel, noted, origin_of
from systems.arcane.sheet_parts import Severity
from systems.arcane.system import Options, resolver
from systems.resolver import Choice, Message, PastEvent, View

RESCUE = Message("arcane.rescue_them", _("Rescue {partner}"))
RESCUE_WITH = Message("arcane.rescue_with", _("Rescue {partner}, as {name}"))
ADD_RESISTANCE = Message("arcane.add_resistance", _("Add a resistance"))
WOUND_LIGHTLY = Message("arcane.wound_lightly", _("Light wound for {name}"))
WOUND_HEAVILY = Message("arcane.wound_heavily", _("Heavy wound: {characteristic} −{points}"))
TAKE_OUT = Message("arcane.take_out", _("Out of the fight"))

PERILOUS = (
    Characteristic.STRENGTH,
    Characteristic.CONSTITUTION,
    Characteristic.AGILITY,
    Characteristic.DEXTERITY,
    Characteristic.DREAM_LINK,
    None,
)
"""What a test may be rolled on for its entry to offer a wound. None is a threshold that the GM set."""


def _standing(view: View[Options], event: PastEvent) -> Recap | None:
    """The test that this entry shows, if that is how it now stands and nobody has yet to resist it."""
    recap = Recap.of(event.result)
    if recap is None or noted(view, origin_of(event), Sequel.REROLLED):
        return None
    if not event.pending:
        return recap
    roll = view.peek(event.pending, Roll)
    if roll is None or roll.wants_answer(view) or (roll.head.deleted and not roll.overtaken):
        return None
    now = Recap.of(roll.result(view).model_dump())
    return recap if now and now.faces == recap.faces else None


def _living(view: View[Options], character: str | None) -> Character | None:
    found = view.find(character, Character)
    return found if found and not found.dead else None


@resolver.follow_up
def cover_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    """While the target makes up their mind. After that, it is a decision that the table waits for."""
    contest, recap = view.peek(event.pending, Contest), Recap.of(event.result)
    if not (contest and recap) or contest.head.deleted or recap.faces != [contest.check.roll]:
        return []
    target = _living(view, contest.target)
    if not (target and contest.hits(view) and can_react(view, target)) or RESISTING in contest.declined:
        return []
    return [cover(contest, ally, target) for ally in allies(view, contest) if ally.owner == view.caller.id][:1]


@resolver.follow_up
def dream_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    recap = _standing(view, event)
    if not recap or recap.mode or event.pending or recap.attempt.outcome is not Outcome.SUCCESS:
        return []
    own = _living(view, recap.attempt.actor)
    if not (own and own.owner == view.caller.id and own.dream_points) or noted(view, origin_of(event)):
        return []
    return [Choice(REROLL(count=own.dream_points), "arcane.reroll_success", {"actor": own.id, "event": event.seq})]


@resolver.follow_up
def rescue_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    recap, origin = _standing(view, event), origin_of(event)
    if not (recap and recap.failure) or recap.failure.outcome is not Outcome.FAILURE:
        return []
    if recap.missed_attack or recap.unstoppable:
        return []
    partner = _living(view, recap.failure.actor)
    # Each blow that lands on a foe would otherwise offer to rescue it.
    if not partner or (recap.mode and not partner.owner):
        return []
    if noted(view, origin, Sequel.RESCUED) or noted(view, origin, Sequel.WOUNDED):
        return []
    aside = {partner.id, recap.winner, *(offer.actor for offer in offers_for(view, origin))}
    able = [
        each
        for each in view.all(Character, owned=not view.caller.is_gm)
        if each.controlled_by(view.caller)
        and not (each.id in aside or each.offered or noted(view, origin, Sequel.RESCUE_TRIED, each.id))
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
    recap = _standing(view, event) if view.caller.is_gm else None
    if not (recap and recap.succeeded and _living(view, recap.attempt.actor)) or recap.mode:
        return []
    # The game keeps the simplified test for the most brilliant successes.
    mode = Mode.SIMPLIFIED if recap.attempt.outcome is Outcome.CRITICAL_SUCCESS else Mode.STANDARD
    return [Choice(ADD_RESISTANCE(), "arcane.add_resistance", {"event": event.seq, "mode": mode.value}, dialog=True)]


def _harmed(recap: Recap) -> tuple[str | None, Characteristic | None]:
    """Who came off badly, and the characteristic that let them down."""
    attempt, answer = recap.attempt, recap.resistance
    fumbled = attempt.outcome is Outcome.CRITICAL_FAILURE
    if not (fumbled or recap.mode is Mode.COMBAT or attempt.characteristic in PERILOUS):
        return None, None
    if recap.succeeded:
        return recap.target, answer.characteristic if answer and answer.actor == recap.target else None
    return attempt.actor if fumbled or not recap.mode else None, attempt.characteristic


@resolver.follow_up
def wound_choices(view: View[Options], event: PastEvent) -> list[Choice]:
    recap, origin = _standing(view, event) if view.caller.is_gm else None, origin_of(event)
    harmed, tested = _harmed(recap) if recap else (None, None)
    character = _living(view, harmed)
    if not character or noted(view, origin, Sequel.WOUNDED) or noted(view, origin, Sequel.RESCUED):
        return []
    lowered, params = tested or Characteristic.CONSTITUTION, {"target": character.id, "event": event.seq}
    heavily = WOUND_HEAVILY(characteristic=lowered, points=view.options.heavy_wound_penalty)
    choices = [
        Choice(WOUND_LIGHTLY(name=character), "arcane.wound", params),
        Choice(heavily, "arcane.wound", {**params, "severity": Severity.HEAVY.value, "lowers": [lowered.value]}),
    ]
    if not character.owner and Fight.of(view, character):
        choices.append(Choice(TAKE_OUT(), "arcane.leave_fight", {"actor": character.id}))
    return choices
