"""Dealing damage by hand, and saying which attributes a wound comes off."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Model, Refused, Table, View, actor, field, piece
from systems.skull_and_bones.actions.harm.spreads import check_spread, take_spread
from systems.skull_and_bones.actions.harm.wounds import SUFFERS, Wound, inflict
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.sharing import Spread, even_spread
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.system import resolver

RESHARES = Message("skull_and_bones.reshares", _("{name} shares the wounds differently: {losses}."), place="quiet")
SHARED_SO_FAR = Message("skull_and_bones.shared_so_far", _("Points shared out: {shared} of {points}."))


class DamageParams(Model):
    target: Id = actor(Character, _("Character"))
    amount: int = field(..., pgettext_lazy("skull_and_bones", "Damage"), ge=0, le=999)
    spread: Spread | None = field(None, _("Share it out"), more=True)


@resolver.action(pgettext_lazy("skull_and_bones", "Take damage"), id="damage")
def take_damage(table: Table[Options], params: DamageParams) -> None:
    """Deal damage with no roll. `spread` shares out what gets past Endurance; without it, the victim is asked."""
    victim = table.get(params.target, Character)
    table.say(SUFFERS(name=victim, points=params.amount))
    inflict(table, victim, params.amount, spread=params.spread or None)


class ShareParams(Model):
    roll: Id = piece(Wound, pgettext_lazy("skull_and_bones", "Wound"))
    actor: Id | None = actor(Character, _("Character"), None)
    spread: Spread = field(dict, _("Share it out"))


def share_preview(view: View[Options], params: ShareParams) -> None:
    wound = view.peek(params.roll, Wound)
    if wound and (victim := view.find(wound.victim, Character)) and victim.controlled_by(view.caller):
        view.say(SHARED_SO_FAR(shared=sum(params.spread.values()), points=wound.losses(victim).attributes))


@resolver.action(_("Share out the damage"), id="share", preview=share_preview)
def share(table: Table[Options], params: ShareParams) -> Model:
    """Say which attributes a waiting wound comes off."""
    wound = table.get(params.roll, Wound)
    wound.require(table, "share")
    wound.share(table.get(wound.victim, Character), params.spread)
    return wound.proceed(table)


class ReshareParams(ActorParams):
    spares: list[Attribute] | None = field(None, _("Attributes to spare"), help=_("Later wounds spare them too."))
    spread: Spread = field(dict, _("Share it out"), more=True)


@resolver.action(
    _("Share the wounds differently"),
    id="reshare",
    help=_("Last round's wounds can be moved until the next stances are revealed."),
)
def reshare(table: Table[Options], params: ReshareParams) -> None:
    """Share out again what the last round took: as `spread` says, or else sparing some attributes."""
    victim = table.get(params.actor, Character)
    fighter, attributes = Fight.under_way(table).fighter(victim), victim.attributes
    lost = {attribute: min(points, attributes[attribute].damage) for attribute, points in fighter.lost.items()}
    if victim.down or not (points := sum(lost.values())):
        raise Refused(gettext("{name} has no fresh wound to move.").format(name=victim.name))
    for attribute, taken in lost.items():
        attributes[attribute].damage -= taken
    if params.spares is not None:
        victim.spares = list(dict.fromkeys(params.spares))
    fighter.lost = params.spread or even_spread(attributes.left_in_each(), min(points, attributes.left), victim.spares)
    check_spread(attributes, points, fighter.lost)
    take_spread(table, victim, fighter.lost, told_by=RESHARES)
