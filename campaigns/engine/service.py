"""The one way to act on a campaign, from a page or from the API."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.engine import access, ordering, reopening, undo
from campaigns.engine.acting import Acting, Request
from campaigns.engine.store import CampaignStore, locked
from campaigns.models import Event, Member
from campaigns.secrecy.audiences import secrecy_of
from campaigns.table.real_dice import AWAITS, HOLD, OVERTAKEN, GiveDiceParams, HeldAction, give_dice
from campaigns.table.requests import answered_by, on_its_terms
from systems.resolver import GM, Audience, Forbidden, Line, Model, Person, Refused, Waiting, Who, registry
from systems.resolver.pieces.references import references
from systems.resolver.play.dice import Dice, DiceAwaited, Die
from systems.resolver.play.operations import Operation
from systems.resolver.values.refusals import DiceNeeded, Problem, Stale
from systems.resolver.values.validation import validate

__all__ = ["Request", "dice_wanted", "perform", "throw_die"]

HELD_FIELDS = ("action", "params", "keep", "secret", "expect", "from_page", "purpose", "modifiers")


def throw_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@transaction.atomic
def perform(member: Member, request: Request) -> Event:
    """Runs one action under the campaign's lock. If it raises, nothing has changed."""
    store, member = locked(member)
    if member.is_gm and (landing := reopening.landing_to_undo(store, request.action, request.params)):
        undo.undo(member, landing.seq)
        store, member = locked(member)
    acting = _acting(store, member.person, request)
    action, params = _check(acting)
    held = acting.table(registry.TABLE).find(getattr(params, "roll", None), HeldAction)
    if held and action.id != "table.cancel":
        return _resume(acting, held, _dice_given(acting, held, action), ask=request.ask)
    return _run_or_hold(acting, action, params)


def dice_wanted(member: Member, request: Request) -> DiceNeeded | None:
    """The first dice that a request would have its author type in. Nothing is done."""
    with transaction.atomic(), suppress(Problem):
        try:
            perform(member, replace(request, dice=[], ask=False))
        except DiceNeeded as needed:
            return needed
        finally:
            transaction.set_rollback(True)
    return None


def _acting(store: CampaignStore, caller: Person, request: Request, earlier: Sequence[Die] = ()) -> Acting:
    own_dice = store.real_rollers() if request.ask else ()
    dice = Dice(throw_die, request.dice, shown=request.sides, earlier=earlier, own_dice=own_dice)
    # A script's `dice` are those of its own action, whatever has to be settled first.
    return Acting(store, caller, request, dice, dice if request.ask or earlier else Dice(throw_die))


def _check(acting: Acting) -> tuple[Operation, Model]:
    store, caller, request = acting.store, acting.caller, acting.request
    action = access.find_operation(store, registry.actions(), request.action)
    access.require_role(caller, action)
    params = validate(action.params, request.params)
    store.preload_for_action([*(reference.id for reference in references(params)), *request.expect])
    table = acting.table(action.system)
    asked = answered_by(table, action, params)
    access.check_params(table, asked.without_terms(action, params) if asked else params, acting=True)
    if action.who is Who.ASKED and not caller.is_gm and not asked:
        raise Forbidden(_("The GM has to ask you for this roll."))
    if request.dice is not None and not caller.is_gm and not store.campaign.typed_dice:
        raise Forbidden(_("At this table, players do not type in their dice."), field="dice")
    access.check_modifiers(table, request.modifiers)
    access.check_expectations(store, caller, request.expect)
    for piece, versions in request.versions.items():
        if (record := store.record(piece)) and str(record.head.version) not in versions:
            raise Stale(_("This has changed since you last saw it, so nothing was done."))
    if action.passes_turn_if:
        action = replace(action, passes_turn=action.passes_turn_if(table, params))
    return action, params


def _run(acting: Acting, action: Operation, params: Model, held: HeldAction | None) -> Event:
    if held is None:
        _finish_held_actions(acting, action, params)
    must_stand = ordering.settle_before(acting, action, params)
    request = acting.request
    table = acting.table(action.system, acting.dice, keep=request.keep)
    table.may_pause = table.npcs_keep
    asked = answered_by(table, action, params)
    params = on_its_terms(table, action, params)
    secret = request.secret or bool(asked and asked.is_secret)
    table.secrecy = secrecy_of(table, params, secret=secret, by_hand=action.by_hand)
    table.purpose = request.purpose or (asked.purpose if asked else "")
    table.action, table.ticked = (
        action.id,
        list(dict.fromkeys([*request.modifiers, *(asked.modifiers if asked else ())])),
    )
    for done in filter(None, [asked, held and table.find(held.id, HeldAction)]):
        table.remove(done)
    try:
        result = action.function(table, params)
        acting.follow_own_rules(table, action.id, result)
    except Refused:
        if not must_stand:
            raise
        return _too_late(acting, action, table.secrecy.audience, held)
    finally:
        acting.note_warnings(table)
    acting.dice.finish()
    event = acting.commit(table, action.id, params, result, by_hand=action.by_hand)
    ordering.settle_after(acting, "" if table.paused else event.pending)
    return event


def _too_late(acting: Acting, action: Operation, audience: Audience, held: HeldAction | None) -> Event:
    """A refusal would take back the dice that ruled the action out, and it could be tried until they fell better."""
    table = acting.table(registry.TABLE)
    table.secrecy.show_to(audience)
    if held:
        table.remove(table.get(held.id, HeldAction))
    table.say(Line(OVERTAKEN.code, {"action": {"action": action.id}}))
    event = acting.commit(table, "table.cancel", Model(), None)
    ordering.settle_after(acting, "")
    return event


def _run_or_hold(acting: Acting, action: Operation, params: Model, held: HeldAction | None = None) -> Event:
    """What the caller should be asked comes before any dice that they or others are asked for."""
    try:
        with acting.store.savepoint() if acting.dice.own_dice else nullcontext():
            event = _run(acting, action, params, held)
    except DiceNeeded:
        acting.require_confirmation()
        raise
    except DiceAwaited as awaited:
        event = _hold(acting, params, awaited, held)
    acting.require_confirmation()
    return event


def _hold(acting: Acting, params: Model, awaited: DiceAwaited, before: HeldAction | None) -> Event:
    """Puts the request on the table, with the dice thrown so far, until the next ones are typed in."""
    table = acting.table(registry.TABLE)
    if before:
        table.remove(table.get(before.id, HeldAction))
    [person] = (each for each in table.people() if each.id == awaited.member)
    audience = GM | Audience.of(acting.caller.id, person.id)
    about = [reference.id for reference in references(params)]
    held = HeldAction(
        about=about,
        answers=next((roll.kind for each in about if (roll := table.find(each, Waiting))), ""),
        author=acting.caller.id,
        request={name: getattr(acting.request, name) for name in HELD_FIELDS},
        thrown=acting.dice.thrown,
        **vars(awaited),
    )
    table.secrecy.show_to(audience)
    table.say(held.naming(AWAITS, person=person))
    held.wait(table)
    return acting.commit(table, HOLD, Model(), None)


def _dice_given(acting: Acting, held: HeldAction, action: Operation) -> list[Die]:
    """`table.give_dice` brings the faces, and `table.keep` leaves them to the server."""
    typed = acting.request.dice if action.id == "table.give_dice" else None
    dice = Dice(throw_die, typed, shown=acting.request.sides)
    give_dice(acting.table(registry.TABLE, dice), GiveDiceParams(roll=held.id))
    dice.finish()
    return dice.thrown


def _resume(acting: Acting, held: HeldAction, dice: Sequence[Die], *, ask: bool) -> Event:
    """Runs a held action as its author, who has already said yes to it. If it is refused by now, it is dropped."""
    store = acting.store
    author = next((person for person in store.people() if person.id == held.author), None)
    if author:
        with suppress(Problem), store.savepoint():
            again = _acting(store, author, Request(**held.request, ask=ask, confirmed=None), [*held.thrown, *dice])
            if not any(die.typed for die in dice):  # left to the server, as is the rest: a fortnight takes dozens
                again.dice.own_dice = set(again.dice.own_dice) - {held.member}
            return _run_or_hold(again, *_check(again), held)
    table = acting.table(registry.TABLE)
    table.secrecy.show_to(held.known_to())
    table.remove(table.get(held.id, HeldAction))
    table.say(held.naming(OVERTAKEN))
    return acting.commit(table, "table.cancel", Model(), None)


def _finish_held_actions(acting: Acting, action: Operation, params: Model) -> None:
    """An earlier action that waits for dice happens first, with the server's, if this one moves past it."""
    move, request = ordering.Move(action, params), acting.request
    for held in acting.table(registry.TABLE).all(HeldAction):
        if acting.caller not in held.known_to() or held.id in move.answered:
            continue
        person = next((each.name for each in acting.store.people() if each.id == held.member), "")
        if request.ask and (held.request["action"], held.request["params"]) == (request.action, request.params):
            raise Refused(_("This already waits for the dice of {person}.").format(person=person))
        if move.for_everyone or not (move.characters | move.answered).isdisjoint([*held.about, held.piece]):
            if held.member != acting.caller.id:
                acting.questions[held.id] = _("{person} has yet to type in their dice.").format(person=person)
            _resume(acting, held, [], ask=False)
