"""Making up for a partner's failed test, with the one roll of the game that wants to be high."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Term
from systems.arcane.checks import ROLLED, Check
from systems.arcane.economy import spend_reaction
from systems.arcane.outcomes import Blow, Mode, Outcome, Verdict, face, grade_rescue
from systems.arcane.rescue_offers import NEEDS, RescueOffer, offers_for, rescuable, withdraw_offers
from systems.arcane.rolls import Roll
from systems.arcane.sequels import PastRoll, Sequel, event_param, note, noted
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import fatigue_param
from systems.arcane.upkeep import fade, sustain
from systems.resolver import (
    Draft,
    Forbidden,
    Id,
    Message,
    Model,
    Odds,
    Option,
    Sum,
    Table,
    View,
    field,
    fold,
    listed,
    odds_of,
    piece,
)

TRIES = Message("arcane.tries_rescue", _("{name} tries to rescue {partner}."))
RESCUED = Message("arcane.rescued", _("{partner} is rescued: their failure becomes a success."))
AFTER_ALL = Message("arcane.after_all", _("In the end: {verdict}."))
NOT_RESCUED = Message("arcane.not_rescued", _("{partner} is not rescued."))


class RescueResult(Model):
    rescued: bool = field(public=True)
    needed: int = field(public=True)
    roll: int = field(public=True)
    outcome: Outcome = field(public=True)


class RescueCheck(Check):
    def outcome(self, options: Options) -> Outcome:
        return grade_rescue(self.roll, self.threshold.total, options)

    def tell(self, table: Table[Options]) -> None:
        outcome = self.outcome(table.options)
        table.say(NEEDS(roll=self.threshold.total))
        table.say(ROLLED(name=self.character(table), roll=face(self.roll, outcome), outcome=outcome))


@resolver.kind("rescue", pgettext_lazy("arcane", "Rescue"))
class RescueRoll(Roll):
    check: RescueCheck = RescueCheck()
    origin: str = ""
    partner: str = ""
    caster: str = ""
    """Whose `spell` hangs on it: the partner's, or that of whoever they failed to resist."""
    mode: Mode | None = None
    """That of the opposed test which it may turn round."""

    def result(self, view: View[Options]) -> RescueResult:
        outcome = self.check.outcome(view.options)
        needed = self.check.threshold.total
        return RescueResult(rescued=outcome.succeeds, needed=needed, roll=self.check.roll, outcome=outcome)

    def settle(self, table: Table[Options]) -> Model:
        table.say((RESCUED if self.succeeds(table) else NOT_RESCUED)(partner=table.get(self.partner, Character)))
        return super().settle(table)

    def take_effect(self, table: Table[Options]) -> None:
        if noted(table, self.origin, Sequel.RESCUED):
            return
        note(table, self.origin, Sequel.RESCUED, self.partner)
        withdraw_offers(table, self.origin, self.partner)
        attempted = self.caster == self.partner
        if self.mode:
            verdict = Blow.STOPPED if self.mode is Mode.COMBAT else Verdict.SUCCEEDED if attempted else Verdict.FAILED
            table.say(AFTER_ALL(verdict=verdict))
        if self.spell and (caster := table.find(self.caster, Character)):
            (sustain if attempted else fade)(table, caster, self.spell)


def _rescuers(view: View[Options], draft: Draft) -> list[Option]:
    """The partner's own side first."""
    past = PastRoll.drafted(view, draft)
    partner = view.find(past.recap.failure.actor, Character) if past and past.recap.failure else None
    involved = (partner.id, past.recap.winner) if past and partner else ()
    able = [each for each in view.all(Character) if each.controlled_by(view.caller) and not (each.dead or each.offered)]
    able.sort(key=lambda each: (bool(each.owner) != bool(partner and partner.owner), fold(each.name)))
    return listed(each for each in able if each.id not in involved)


class RescueParams(Model):
    actor: Id = piece(Character, _("Character"), acts=True, choices=_rescuers)
    event: int = event_param()
    offer: Id | None = piece(RescueOffer, _("Offer of a rescue"), None)
    fatigue: int = fatigue_param(more=True)


def rescue_odds(view: View[Options], params: RescueParams) -> Odds:
    _past, failure = rescuable(view, params.event, view.get(params.actor, Character))
    options = view.options
    view.say(NEEDS(roll=failure.roll))
    return odds_of(Outcome, lambda roll: grade_rescue(roll, failure.roll, options), 100)


@resolver.action(pgettext_lazy("arcane", "Rescue"), id="rescue", result=RescueResult, odds=rescue_odds)
def rescue(table: Table[Options], params: RescueParams) -> Model:
    """Roll at or above a partner's failed roll, to make it a success. A player needs an offer that the GM granted."""
    rescuer = table.get(params.actor, Character)
    past, failure = rescuable(table, params.event, rescuer)
    partner = table.get(failure.actor, Character)
    offers = [offer for offer in offers_for(table, past.origin) if offer.actor == rescuer.id]
    if not (table.caller.is_gm or any(offer.granted for offer in offers)):
        raise Forbidden(gettext("The GM has to grant this rescue first."))
    spend_reaction(table, rescuer)
    for offer in offers:
        table.remove(offer)
    past.follow(table, Sequel.RESCUE_TRIED, rescuer.id)
    table.say(TRIES(name=rescuer, partner=partner))
    check = RescueCheck(actor=rescuer.id, threshold=Sum.of(failure.roll, Term.FAILED_ROLL), fatigue=params.fatigue)
    return RescueRoll(
        check=check.throw(table),
        origin=past.origin,
        partner=partner.id,
        caster=past.recap.attempt.actor,
        mode=past.recap.mode,
        spell=past.recap.spell or "",
        about=[rescuer.id, partner.id],
    ).proceed(table)
