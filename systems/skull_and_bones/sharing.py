"""Dealing damage by hand, and saying which attributes a wound comes off."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Model,
    Option,
    Refused,
    Table,
    View,
    actor,
    field,
    number_chips,
    piece,
)
from systems.skull_and_bones.character import ActorParams, Character, drafted
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.spreads import Spread, check_spread, even_spread
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import RATINGS, Attribute
from systems.skull_and_bones.wounds import SUFFERS, Wound, inflict, take_spread

POINTS = number_chips(*range(4))


class DamageParams(Model):
    target: Id = actor(Character, _("Character"))
    amount: int = field(..., pgettext_lazy("skull_and_bones", "Damage"), ge=0, le=999, chips=RATINGS)
    spread: Spread | None = field(None, _("Share it out"), more=True, chips=POINTS)


@resolver.action(pgettext_lazy("skull_and_bones", "Take damage"), id="damage")
def damage(table: Table[Options], params: DamageParams) -> None:
    """Deal damage with no roll. `spread` shares out what gets past Endurance; without it, the victim is asked."""
    victim = table.get(params.target, Character)
    table.say(SUFFERS(name=victim, points=params.amount))
    inflict(table, victim, params.amount, spread=params.spread or None)


def _attributes_left(view: View[Options], draft: Draft) -> Sequence[Option]:
    victim = drafted(view, draft)
    left = {each: victim.attributes[each].left for each in Attribute} if victim else {}
    return [Option(each.value, f"{each.label} (0–{points})") for each, points in left.items() if points]


class ShareParams(Model):
    roll: Id = piece(Wound, pgettext_lazy("skull_and_bones", "Wound"))
    actor: Id | None = actor(Character, _("Character"), None)
    spread: Spread = field(dict, _("Share it out"), choices=_attributes_left, chips=POINTS)


@resolver.action(_("Share out the damage"), id="share")
def share(table: Table[Options], params: ShareParams) -> Model:
    """Say which attributes a waiting wound comes off."""
    wound = table.get(params.roll, Wound)
    wound.require(table, "share")
    wound.share(table.get(wound.victim, Character), params.spread)
    return wound.proceed(table)


def _current(view: View[Options], draft: Draft) -> list[Attribute]:
    victim = drafted(view, draft)
    return victim.spares if victim else []


class ReshareParams(ActorParams):
    spares: list[Attribute] | None = field(
        None, _("Attributes to spare"), help=_("Later wounds spare them too."), suggest=_current
    )
    spread: Spread = field(dict, _("Share it out"), more=True, chips=POINTS)


@resolver.action(
    _("Share the wounds differently"),
    id="reshare",
    help=_("The wounds of the last round can be moved until the next reveal."),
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
    fighter.lost = params.spread or even_spread(attributes, min(points, attributes.left), victim.spares)
    check_spread(attributes, points, fighter.lost)
    take_spread(table, victim, fighter.lost)
