"""Making up for a partner's failed test: offered by a player, granted by the GM, and rolled high."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Term
from systems.arcane.checks import ROLLED, Check
from systems.arcane.economy import FighterParams, require_reaction, spend_reaction
from systems.arcane.outcomes import Outcome, face, grade_rescue
from systems.arcane.rolls import Roll
from systems.arcane.sequels import PastTest, Sequel, event_param, note, noted, roller
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import FATIGUE_COSTS
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Forbidden,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    ShortText,
    Sum,
    Table,
    View,
    Waiting,
    Who,
    field,
    fold,
    odds_of,
    piece,
)

OFFERS = Message("arcane.offers_rescue", _("{name} offers to rescue {partner}."))
HOW = Message("arcane.rescue_how", _("“{how}”"))
GRANT = Message("arcane.grant_rescue", _("Grant the rescue"))
GRANTED = Message("arcane.rescue_granted", _("The GM lets {name} try to rescue {partner}."))
TRY = Message("arcane.try_rescue", _("Roll the rescue"))
DROPPED = Message("arcane.rescue_dropped", _("There will be no rescue from {name}."))
TRIES = Message("arcane.tries_rescue", _("{name} tries to rescue {partner}."))
NEEDS = Message("arcane.rescue_needs", _("It takes {roll} or more."))
RESCUED = Message("arcane.rescued", _("{partner} is rescued: their failure becomes a success."))
NOT_RESCUED = Message("arcane.not_rescued", _("{partner} is not rescued."))


def _rescuable(view: View[Options], seq: int, rescuer: Character) -> PastTest:
    past = PastTest.at(view, seq)
    rescuer.require_alive()
    if past.check.actor == rescuer.id:
        raise Invalid(gettext("Nobody can rescue themselves."), field="actor")
    if past.outcome is Outcome.CRITICAL_FAILURE:
        raise Refused(gettext("Nothing can make up for a critical failure."))
    if past.outcome.succeeds or past.has(view, Sequel.RESCUED):
        raise Refused(gettext("That test needs no rescue."))
    if past.has(view, Sequel.RESCUE_TRIED, rescuer.id):
        raise Refused(gettext("{name} has already tried.").format(name=rescuer.name))
    return past


@resolver.kind("rescue_offer", _("Offer of a rescue"))
class RescueOffer(Waiting):
    actor: str = ""
    partner: str = ""
    event: int = 0
    origin: str = ""
    granted: bool = False

    def decisions(self, table: Table[Options]) -> list[Decision]:
        names = {"name": table.get(self.actor, Character), "partner": table.get(self.partner, Character)}
        if not self.granted:
            grant = Choice(GRANT(), "arcane.grant_rescue", {"offer": self.id})
            return [
                Decision("grant", None, OFFERS(**names), [grant], pgettext_lazy("arcane", "Refuse"), essential=True)
            ]
        roll = Choice(TRY(), "arcane.rescue", {"actor": self.actor, "event": self.event, "offer": self.id}, dialog=True)
        return [Decision("roll", names["name"], GRANTED(**names), [roll], _("Let it pass"), essential=True)]

    def settle(self, table: Table[Options]) -> Model:
        table.say(DROPPED(name=table.get(self.actor, Character)))
        return Model()


def _offers(table: Table[Options], origin: str, rescuer: str | None = None) -> list[RescueOffer]:
    return [each for each in table.all(RescueOffer) if each.origin == origin and rescuer in (None, each.actor)]


class OfferParams(FighterParams):
    event: int = event_param()
    how: ShortText = field(
        "", pgettext_lazy("arcane", "How?"), help=_("Say it here, or aloud. The GM decides."), lines=2, public=True
    )


@resolver.action(_("Offer a rescue"))
def offer_rescue(table: Table[Options], params: OfferParams) -> None:
    """Ask the GM for a chance to make up for a partner's failed test."""
    rescuer = table.get(params.actor, Character)
    past = _rescuable(table, params.event, rescuer)
    partner = table.get(past.check.actor, Character)
    require_reaction(table, rescuer)
    if _offers(table, past.origin, rescuer.id):
        raise Refused(gettext("{name} has already offered.").format(name=rescuer.name))
    past.keep_as_secret(table)
    table.say(OFFERS(name=rescuer, partner=partner))
    if params.how.strip():
        table.say(HOW(how=params.how.strip()))
    offer = RescueOffer(actor=rescuer.id, partner=partner.id, event=params.event, origin=past.origin)
    offer.about, offer.audience = [rescuer.id, partner.id], table.audience.stored()
    table.pending = table.add(offer).id


class GrantParams(Model):
    offer: Id = piece(RescueOffer, _("Offer of a rescue"))


@resolver.action(_("Grant the rescue"), who=Who.GM)
def grant_rescue(table: Table[Options], params: GrantParams) -> None:
    """Accept an offer of rescue, which its player then rolls. `keep` on the offer refuses it."""
    offer = table.get(params.offer, RescueOffer)
    offer.require(table, "grant")
    rescuer = table.get(offer.actor, Character)
    _rescuable(table, offer.event, rescuer)
    offer.granted, table.pending = True, offer.id
    table.say(GRANTED(name=rescuer, partner=table.get(offer.partner, Character)))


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
    partner: str = ""
    origin: str = ""

    def caster(self, table: Table[Options]) -> Character:
        return table.get(self.partner, Character)

    def standing(self, table: Table[Options]) -> RescueResult:
        outcome = self.check.outcome(table.options)
        needed = self.check.threshold.total
        return RescueResult(rescued=outcome.succeeds, needed=needed, roll=self.check.roll, outcome=outcome)

    def settle(self, table: Table[Options]) -> Model:
        partner = table.get(self.partner, Character)
        table.say((RESCUED if self.succeeds(table) else NOT_RESCUED)(partner=partner))
        if self.succeeds(table) and not noted(table, self.origin, Sequel.RESCUED):
            note(table, self.origin, Sequel.RESCUED, partner.id)
            for offer in _offers(table, self.origin):
                table.remove(offer)
        return super().settle(table)


def _rescuers(view: View[Options], draft: Draft) -> list[Option]:
    """The partner's own side first."""
    partner = view.find(roller(view, draft), Character)
    able = [each for each in view.all(Character) if each.controlled_by(view.caller) and not (each.dead or each.offered)]
    able.sort(key=lambda each: (bool(each.owner) != bool(partner and partner.owner), fold(each.name)))
    return [Option(each.id, each.name) for each in able if each is not partner]


class RescueParams(Model):
    actor: Id = piece(Character, _("Character"), acts=True, choices=_rescuers)
    event: int = event_param()
    offer: Id | None = piece(RescueOffer, _("Offer of a rescue"), None)
    fatigue: int = field(0, _("Fatigue cost"), ge=0, le=100, chips=FATIGUE_COSTS, more=True)


def rescue_odds(view: View[Options], params: RescueParams) -> Odds:
    options, failed = view.options, _rescuable(view, params.event, view.get(params.actor, Character)).check.roll
    view.say(NEEDS(roll=failed))
    return odds_of(Outcome, lambda roll: grade_rescue(roll, failed, options), 100)


@resolver.action(pgettext_lazy("arcane", "Rescue"), result=RescueResult, odds=rescue_odds)
def rescue(table: Table[Options], params: RescueParams) -> Model:
    """Roll at or above a partner's failed roll, to make it a success. A player needs an offer that the GM granted."""
    rescuer = table.get(params.actor, Character)
    past = _rescuable(table, params.event, rescuer)
    partner, offers = table.get(past.check.actor, Character), _offers(table, past.origin, rescuer.id)
    if not (table.caller.is_gm or any(offer.granted for offer in offers)):
        raise Forbidden(gettext("The GM has to grant this rescue first."))
    spend_reaction(table, rescuer)
    for offer in offers:
        table.remove(offer)
    past.follow(table, Sequel.RESCUE_TRIED, rescuer.id)
    table.say(TRIES(name=rescuer, partner=partner))
    check = RescueCheck(actor=rescuer.id, threshold=Sum.of(past.check.roll, Term.FAILED_ROLL), fatigue=params.fatigue)
    roll = RescueRoll(check=check.throw(table), partner=partner.id, origin=past.origin, spell=past.spell)
    roll.about = [rescuer.id, partner.id]
    return roll.proceed(table)
