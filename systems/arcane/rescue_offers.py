"""Before a rescue is rolled: what can be rescued, a player's offer, and the GM's leave."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.economy import FighterParams, require_reaction
from systems.arcane.outcomes import Outcome
from systems.arcane.recaps import Rolled
from systems.arcane.sequels import PastRoll, Sequel, event_param, noted
from systems.arcane.system import Options, resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Invalid,
    Message,
    Model,
    Refused,
    ShortText,
    Table,
    View,
    Waiting,
    Who,
    field,
    piece,
)

OFFERS = Message("arcane.offers_rescue", _("{name} offers to rescue {partner}."))
HOW = Message("arcane.rescue_how", _("“{how}”"))
GRANT = Message("arcane.grant_rescue", _("Grant the rescue"))
GRANTED = Message("arcane.rescue_granted", _("The GM lets {name} try to rescue {partner}."))
TRY = Message("arcane.try_rescue", _("Roll the rescue"))
DROPPED = Message("arcane.rescue_dropped", _("There will be no rescue from {name}."))
NEEDS = Message("arcane.rescue_needs", _("It takes {roll} or more."))


def rescuable(view: View[Options], seq: int, rescuer: Character) -> tuple[PastRoll, Rolled]:
    """The test at `seq` and its failed die, provided this character may make up for it."""
    past = PastRoll.at(view, seq)
    failure = past.recap.failure
    rescuer.require_alive()
    if past.recap.missed_attack:
        raise Refused(gettext("A reaction is never offensive: an attack cannot be rescued."))
    if past.recap.unstoppable:
        raise Refused(gettext("No rescue can undo a critical success."))
    if failure is None or noted(view, past.origin, Sequel.RESCUED):
        raise Refused(gettext("That test has no failed roll to rescue."))
    if rescuer.id in (failure.actor, past.recap.winner):
        raise Invalid(gettext("A rescue has to come from a partner."), field="actor")
    if failure.outcome is Outcome.CRITICAL_FAILURE:
        raise Refused(gettext("Nothing can make up for a critical failure."))
    if noted(view, past.origin, Sequel.RESCUE_TRIED, rescuer.id):
        raise Refused(gettext("{name} has already tried.").format(name=rescuer.name))
    return past, failure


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
        roll = Choice(TRY(), "arcane.rescue", {"actor": self.actor, "event": self.event, "offer": self.id})
        return [Decision("roll", names["name"], GRANTED(**names), [roll], _("Let it pass"), essential=True)]

    def settle(self, table: Table[Options]) -> Model:
        table.say(DROPPED(name=table.get(self.actor, Character)))
        return Model()


def offers_for(view: View[Options], origin: str) -> list[RescueOffer]:
    offers = (view.peek(head.id, RescueOffer) for head in view.heads(RescueOffer))
    return [offer for offer in offers if offer and offer.origin == origin]


def withdraw_offers(table: Table[Options], origin: str, partner: str) -> None:
    for offer in table.all(RescueOffer):
        if (offer.origin, offer.partner) == (origin, partner):
            table.remove(offer)


class OfferParams(FighterParams):
    event: int = event_param()
    how: ShortText = field(
        "", pgettext_lazy("arcane", "How?"), help=_("Say it here, or aloud. The GM decides."), lines=2, public=True
    )


@resolver.action(_("Offer a rescue"), id="offer_rescue")
def offer_rescue(table: Table[Options], params: OfferParams) -> None:
    """Ask the GM for a chance to make up for a partner's failed test."""
    rescuer = table.get(params.actor, Character)
    past, failure = rescuable(table, params.event, rescuer)
    partner = table.get(failure.actor, Character)
    require_reaction(table, rescuer)
    if any(offer.actor == rescuer.id for offer in offers_for(table, past.origin)):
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


@resolver.action(_("Grant the rescue"), id="grant_rescue", who=Who.GM)
def grant_rescue(table: Table[Options], params: GrantParams) -> None:
    """Accept an offer of rescue, which its player then rolls. `keep` on the offer refuses it."""
    offer = table.get(params.offer, RescueOffer)
    offer.require(table, "grant")
    rescuer = table.get(offer.actor, Character)
    _past, failure = rescuable(table, offer.event, rescuer)
    offer.granted, table.pending = True, offer.id
    table.say(GRANTED(name=rescuer, partner=table.get(offer.partner, Character)))
    table.say(NEEDS(roll=failure.roll))
