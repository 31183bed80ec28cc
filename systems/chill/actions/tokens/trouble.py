"""Trouble from a motivation: the envoy has a harder scene, and one dark token turns light."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import ActorParams
from systems.chill.actions.tokens.payments import NO_MOTIVATION_BOX
from systems.chill.actions.tokens.pool import turn_if_any
from systems.chill.options import Options
from systems.chill.rules.tokens import TOKENS_FOR_TROUBLE, Side
from systems.chill.sheets.character import Character
from systems.chill.sheets.tokens import tokens_of
from systems.chill.system import resolver
from systems.resolver import Choice, Decision, Id, Message, Model, Moment, Refused, Table, Waiting, Who, piece

INVITES_TROUBLE = Message(
    "chill.invites_trouble", _("{name} offers to let their motivation get them into trouble."), place="told"
)
AGREE = Message("chill.agree_to_trouble", _("Agree: a dark token turns light"))
AGREE_FOR_SEVERAL = Message("chill.agree_for_several", _("Agree: {count} dark tokens turn light"))
AGREE_FOR_NOTHING = Message("chill.agree_for_nothing", _("Agree, though no dark token is left to turn"))
TROUBLE = Message("chill.trouble", _("For this scene, life gets harder for {name}."), place="told")
NO_TROUBLE = Message("chill.no_trouble", _("The GM sees no trouble in it, this time."), place="told")

TROUBLE_DECISION = "trouble"


@resolver.kind("trouble", _("Trouble"))
class TroubleOffer(Waiting):
    """A player's offer of trouble, which waits for the GM's answer."""

    cancel_label = ""

    envoy: str = ""

    def decisions(self, table: Table[Options]) -> list[Decision]:
        envoy = table.get(self.envoy, Character)
        count = min(tokens_of(table).dark, table.options[TOKENS_FOR_TROUBLE])
        agree = {0: AGREE_FOR_NOTHING(), 1: AGREE()}.get(count) or AGREE_FOR_SEVERAL(count=count)
        choices = [] if envoy.motivation.troubled else [Choice(agree, "chill.grant_trouble", {"roll": self.id})]
        prompt = INVITES_TROUBLE(name=envoy)
        return [Decision(TROUBLE_DECISION, None, prompt, choices, _("Not this time"), essential=True)]

    def settle(self, table: Table[Options]) -> Model:
        """Reached only if the GM declines, since `grant_trouble` removes the offer."""
        table.say(NO_TROUBLE())
        return Model()


@resolver.action(_("Invite trouble"), id="invite_trouble", leaves_waiting=True)
def invite_trouble(table: Table[Options], params: ActorParams) -> None:
    """Offer the motivation's other box: a harder scene, for a dark token turned light. The GM must agree."""
    envoy = table.get(params.actor, Character)
    if envoy.npc or not envoy.motivation.can_bring_trouble:
        raise Refused(NO_MOTIVATION_BOX)
    if any(offer.envoy == envoy.id for offer in table.all(TroubleOffer)):
        raise Refused(gettext("The GM has yet to answer."))
    if table.caller.is_gm:
        _bring_trouble(table, envoy)
    else:
        table.say(INVITES_TROUBLE(name=envoy))
        TroubleOffer(envoy=envoy.id).proceed(table)


class GrantTroubleParams(Model):
    roll: Id = piece(TroubleOffer, _("Trouble"))


@resolver.action(_("Agree to trouble"), id="grant_trouble", who=Who.GM)
def grant_trouble(table: Table[Options], params: GrantTroubleParams) -> None:
    """Agree to the trouble that a player has offered."""
    offer = table.get(params.roll, TroubleOffer)
    offer.require(table, TROUBLE_DECISION)
    table.remove(offer)
    _bring_trouble(table, table.get(offer.envoy, Character))


@resolver.on(Moment.GAME_NIGHT)
def drop_trouble_offers(table: Table[Options]) -> None:
    """Last night's offer would tick tonight's box."""
    for offer in table.all(TroubleOffer):
        table.remove(offer)


def _bring_trouble(table: Table[Options], envoy: Character) -> None:
    envoy.motivation.troubled, envoy.motivation.trouble_over = True, False
    table.say(TROUBLE(name=envoy))
    for _token in range(table.options[TOKENS_FOR_TROUBLE]):
        turn_if_any(table, Side.DARK)
