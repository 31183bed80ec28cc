"""A motivation's other box: a harder scene, in exchange for a dark token."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import ActorParams, Character
from systems.chill.system import Options, resolver
from systems.chill.tokens import Side, turn_if_any
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Message,
    Model,
    Refused,
    Table,
    Waiting,
    Who,
    piece,
)

INVITES_TROUBLE = Message("chill.invites_trouble", _("{name} thinks that their motivation could bring trouble."))
AGREE = Message("chill.agree_to_trouble", _("Agree: a dark token turns light"))
TROUBLE = Message("chill.trouble", _("For this scene, life gets harder for {name}."))
NO_TROUBLE = Message("chill.no_trouble", _("The GM sees no trouble in it, this time."))


@resolver.kind("trouble", _("Trouble"))
class TroubleOffer(Waiting):
    envoy: str = ""

    def decisions(self, table: Table[Options]) -> list[Decision]:
        envoy = table.get(self.envoy, Character)
        choices = [] if envoy.motivation.troubled else [Choice(AGREE(), "chill.grant_trouble", {"roll": self.id})]
        return [Decision("trouble", None, INVITES_TROUBLE(name=envoy), choices, _("Not this time"), essential=True)]

    def settle(self, table: Table[Options]) -> Model:
        table.say(NO_TROUBLE())
        return Model()


@resolver.action(_("Invite trouble"), id="invite_trouble")
def invite_trouble(table: Table[Options], params: ActorParams) -> None:
    """Offer the motivation's other box: a harder scene, for a dark token turned light. The GM must agree."""
    envoy = table.get(params.actor, Character)
    if envoy.npc or not envoy.motivation.text or envoy.motivation.troubled:
        raise Refused(gettext("There is no motivation box to tick."))
    if any(offer.envoy == envoy.id for offer in table.all(TroubleOffer)):
        raise Refused(gettext("The GM has yet to answer."))
    if table.caller.is_gm:
        _bring_trouble(table, envoy)
    else:
        table.say(INVITES_TROUBLE(name=envoy))
        TroubleOffer(envoy=envoy.id).proceed(table)


class GrantParams(Model):
    roll: Id = piece(TroubleOffer, _("Trouble"))


@resolver.action(_("Agree to trouble"), id="grant_trouble", who=Who.GM)
def grant_trouble(table: Table[Options], params: GrantParams) -> None:
    """Agree to the trouble that a player has offered."""
    offer = table.get(params.roll, TroubleOffer)
    offer.require(table, "trouble")
    table.remove(offer)
    _bring_trouble(table, table.get(offer.envoy, Character))


def _bring_trouble(table: Table[Options], envoy: Character) -> None:
    envoy.motivation.troubled, envoy.motivation.trouble_over = True, False
    table.say(TROUBLE(name=envoy))
    turn_if_any(table, Side.DARK)
