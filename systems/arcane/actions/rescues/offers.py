"""A player's offer of a rescue, which the GM grants or refuses."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import can_react, require_reaction, tell_reaction_cost
from systems.arcane.actions.params import ActorParams, event_param
from systems.arcane.actions.rescues.eligibility import find_rescuable
from systems.arcane.actions.rescues.thresholds import needed_by, tell_needed
from systems.arcane.actions.rolls.types import RESCUE
from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Invalid,
    Message,
    Missing,
    Model,
    Refused,
    ShortText,
    Table,
    View,
    Waiting,
    Who,
    field,
    overtake,
    piece,
)

OFFERS = Message("arcane.offers_rescue", _("{name} offers to rescue {partner}."), place="standing")
HOW = Message("arcane.rescue_how", _("“{how}”"), place="standing")
GRANT = Message("arcane.grant_rescue", _("Grant the rescue"))
GRANTED = Message("arcane.rescue_granted", _("The GM lets {name} try to rescue {partner}."), place="standing")
TRY = Message("arcane.try_rescue", _("Roll the rescue"))
DROPPED = Message("arcane.rescue_dropped", _("There will be no rescue from {name}."), place="told")


@resolver.kind("rescue_offer", _("Offer of a rescue"))
class RescueOffer(Waiting):
    """Waits for the GM to grant it, then for its rescuer to roll. It ends if one declines, or once it is too late."""

    cancel_label = _("Cancel the rescue")

    actor: str = ""
    partner: str = ""
    event: int = 0
    origin: str = ""
    granted: bool = False

    def decisions(self, table: Table[Options]) -> list[Decision]:
        if not self._is_possible(table):
            return []
        names = {"name": table.get(self.actor, Character), "partner": table.get(self.partner, Character)}
        if not self.granted:
            grant = Choice(GRANT(), "arcane.grant_rescue", {"offer": self.id})
            refuse = pgettext_lazy("arcane", "Refuse")
            return [Decision("grant", None, OFFERS(**names), [grant], refuse, essential=True, fleeting=True)]
        params = {"actor": self.actor, "event": self.event, "offer": self.id}
        roll = Choice(TRY(), "arcane.rescue", params, dialog=RESCUE.has_modifiers(table, optional=True))
        return [
            Decision("roll", names["name"], GRANTED(**names), [roll], _("Let it pass"), essential=True, fleeting=True)
        ]

    def _is_possible(self, table: Table[Options]) -> bool:
        if table.caller not in self.known_to():  # nor can they read its test, so it is left as it is
            return True
        rescuer = table.get(self.actor, Character)
        try:
            _past, failure = find_rescuable(table, self.event, rescuer)
        except (Missing, Invalid, Refused):
            return False
        return failure.actor == self.partner and can_react(table, rescuer)

    def settle(self, table: Table[Options]) -> Model:
        table.say(DROPPED(name=table.get(self.actor, Character)))
        return Model()


def offers_for(view: View[Options], origin: str) -> list[RescueOffer]:
    offers = (view.peek(head.id, RescueOffer) for head in view.heads(RescueOffer))
    return [offer for offer in offers if offer and offer.origin == origin]


def withdraw_offers(table: Table[Options], origin: str, partner: str | None = None) -> None:
    """For a failure that is no longer one."""
    for offer in table.all(RescueOffer):
        if offer.origin == origin and partner in (None, offer.partner):
            table.remove(offer)


def forestall_offers(table: Table[Options], wounded: str) -> None:
    """A wound ends the offers to rescue its victim, even if it does not say which roll it comes from."""
    for offer in table.all(RescueOffer):
        if offer.partner == wounded:
            overtake(table, offer)


class OfferRescueParams(ActorParams):
    event: int = event_param()
    how: ShortText = field(
        "", pgettext_lazy("arcane", "How?"), help=_("Say it here, or aloud. The GM decides."), lines=2, public=True
    )


def offer_preview(view: View[Options], params: OfferRescueParams) -> None:
    rescuer = view.get(params.actor, Character)
    _past, failure = find_rescuable(view, params.event, rescuer)
    tell_needed(view, rescuer, needed_by(view, rescuer, failure.roll))
    tell_reaction_cost(view, rescuer)


@resolver.action(_("Offer a rescue"), id="offer_rescue", preview=offer_preview, leaves_waiting=True)
def offer_rescue(table: Table[Options], params: OfferRescueParams) -> None:
    """Ask the GM for a chance to make up for a partner's failed test."""
    rescuer = table.get(params.actor, Character)
    past, failure = find_rescuable(table, params.event, rescuer)
    partner = table.get(failure.actor, Character)
    require_reaction(table, rescuer)
    if any(offer.actor == rescuer.id for offer in offers_for(table, past.origin)):
        raise Refused(gettext("{name} has already offered.").format(name=rescuer.name))
    past.pass_on_secrecy(table)
    table.say(OFFERS(name=rescuer, partner=partner))
    if params.how.strip():
        table.say(HOW(how=params.how.strip()))
    offer = RescueOffer(actor=rescuer.id, partner=partner.id, event=params.event, origin=past.origin)
    offer.about = [rescuer.id, partner.id]
    table.add(offer.show_to(table.secrecy.audience)).wait(table)


class GrantRescueParams(Model):
    offer: Id = piece(RescueOffer, _("Offer of a rescue"))


@resolver.action(_("Grant the rescue"), id="grant_rescue", who=Who.GM)
def grant_rescue(table: Table[Options], params: GrantRescueParams) -> None:
    """Accept an offer of rescue, which its player then rolls. `keep` on the offer refuses it."""
    offer = table.get(params.offer, RescueOffer)
    offer.require(table, "grant")
    rescuer = table.get(offer.actor, Character)
    _past, failure = find_rescuable(table, offer.event, rescuer)
    offer.granted = True
    offer.wait(table)
    table.say(GRANTED(name=rescuer, partner=table.get(offer.partner, Character)))
    with table.unexplained():
        tell_needed(table, rescuer, needed_by(table, rescuer, failure.roll))
