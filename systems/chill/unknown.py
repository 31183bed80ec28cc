"""What else tokens buy: the Art, the Evil Way, sensing the Unknown, setbacks, and trouble from a motivation."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams
from systems.chill.fight import require_able
from systems.chill.payments import PAYMENT_HELP, TOKEN, Payment, actors_payments, pay, payments
from systems.chill.rolls import PlainRoll
from systems.chill.system import Options, resolver
from systems.chill.tokens import Side, turn_token
from systems.chill.traits import Sense
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    ShortText,
    Table,
    View,
    Waiting,
    Who,
    actor,
    field,
    find_named,
    piece,
)

USES_ART = Message("chill.uses_art", _("{name} calls on the Art: {discipline}."))
USES_EVIL_WAY = Message("chill.uses_evil_way", _("{name} draws on the Evil Way."))
WHICH_DISCIPLINE = Message("chill.which_discipline", _("Discipline: {discipline}."))
SENSES = Message("chill.senses", _("{name} senses the Unknown, with no roll."))
SETBACK = Message("chill.setback", _("A setback: {text}"))
SOME_SETBACK = Message("chill.some_setback", _("Something goes wrong."))
INVITES_TROUBLE = Message("chill.invites_trouble", _("{name} thinks that their motivation could bring trouble."))
AGREE = Message("chill.agree_to_trouble", _("Agree: a dark token turns light"))
TROUBLE = Message("chill.trouble", _("For this scene, life gets harder for {name}."))
NO_TROUBLE = Message("chill.no_trouble", _("The GM sees no trouble in it, this time."))


def _disciplines(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = view.find(draft.get("actor"), Character)
    return [Option(each.name, each.name) for each in character.disciplines] if character else []


class DisciplineParams(CheckParams):
    discipline: Name = field(..., _("Discipline"), choices=_disciplines)
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=actors_payments)


@resolver.action(_("Use a discipline"), rolls=True)
def use_discipline(table: Table[Options], params: DisciplineParams) -> Model:
    """Use a discipline of the Art (a light token) or the Evil Way (a dark one). One with a trait is then tested."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    discipline = find_named(character.disciplines, params.discipline)
    if discipline is None:
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.discipline), field="discipline")
    if character.npc:
        table.say(USES_EVIL_WAY(name=character))
        table.say(WHICH_DISCIPLINE(discipline=discipline.name), to=character.readers())
    else:
        table.say(USES_ART(name=character, discipline=discipline.name))
    if not (character.npc and discipline.free):
        pay(table, character, params.pay)
    if discipline.trait is None:
        return Model()
    check = Check.prepare(table, character, character.trait(discipline.trait, "discipline"), params)
    return PlainRoll(check=check.throw(table)).proceed(table)


class SenseParams(Model):
    actor: Id = actor(Character, _("Character"))
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=actors_payments)


@resolver.action(_("Sense the Unknown with no roll"), stands_in_for=("chill.test", {"trait": Sense.UNKNOWN}))
def sense(table: Table[Options], params: SenseParams) -> None:
    """Succeed at sensing the Unknown, for a token or a box. To roll it instead, `test` the trait `sense_unknown`."""
    character = table.get(params.actor, Character)
    if character.npc:
        raise Refused(gettext("Only an envoy can do this."))
    table.say(SENSES(name=character))
    pay(table, character, params.pay)


class SetbackParams(Model):
    text: ShortText = field("", _("What goes wrong"), help=_("No signal, a blown fuse, a flat tyre…"), public=True)
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=lambda view, draft: payments(view, None))


@resolver.action(_("Impose a setback"), who=Who.GM)
def setback(table: Table[Options], params: SetbackParams) -> None:
    """Spend a dark token, or the GM's box on an envoy's history, on an ordinary and passing mishap."""
    table.say(SETBACK(text=params.text) if params.text else SOME_SETBACK())
    pay(table, None, params.pay)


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


class TroubleParams(Model):
    actor: Id = actor(Character, _("Character"))


@resolver.action(_("Invite trouble"))
def invite_trouble(table: Table[Options], params: TroubleParams) -> None:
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


@resolver.action(_("Agree to trouble"), who=Who.GM)
def grant_trouble(table: Table[Options], params: GrantParams) -> None:
    """Agree to the trouble that a player has offered."""
    offer = table.get(params.roll, TroubleOffer)
    offer.require(table, "trouble")
    table.remove(offer)
    _bring_trouble(table, table.get(offer.envoy, Character))


def _bring_trouble(table: Table[Options], envoy: Character) -> None:
    envoy.motivation.troubled = True
    table.say(TROUBLE(name=envoy))
    turn_token(table, Side.DARK)
