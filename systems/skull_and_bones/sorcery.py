"""A sorcerer's hold over the demons that they have called."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    GM,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Option,
    Refused,
    Table,
    View,
    Who,
    Word,
    field,
    listed,
    piece,
)
from systems.skull_and_bones.animus import chosen
from systems.skull_and_bones.character import ActorParams, Character, drafted, require_able
from systems.skull_and_bones.fight import take_the_action
from systems.skull_and_bones.sheet_parts import Hold
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Nature
from systems.skull_and_bones.wounds import PASSES_ON, Wound, banish, bound_demons, inflict, interrupt_casting

BOUND = Message("skull_and_bones.bound", _("{name} is bound to {master}."))
UNBOUND = Message("skull_and_bones.unbound", _("{name} has no master."))
SUBDUED = Message("skull_and_bones.subdued", _("{name}: {hold}."))
RELEASED = Message("skull_and_bones.released", _("{name} is let go."))

MOST_TORMENTED = 3


class Command(Word, code="skull_and_bones.Command"):
    PARALYSE = "paralyse", pgettext_lazy("skull_and_bones", "Paralyse")
    TORMENT = "torment", pgettext_lazy("skull_and_bones", "Throw down and torment")
    DESTROY = "destroy", pgettext_lazy("skull_and_bones", "Destroy")
    RELEASE = "release", pgettext_lazy("skull_and_bones", "Let go")


def _sorcerers(view: View[Options], draft: Draft) -> Sequence[Option]:
    return listed(each for each in view.all(Character) if each.rank)


class BindParams(Model):
    demon: Id = piece(Character, Nature.DEMON.label)
    master: Id | None = piece(
        Character,
        pgettext_lazy("skull_and_bones", "Master"),
        None,
        none=pgettext_lazy("skull_and_bones", "Nobody"),
        choices=_sorcerers,
    )


@resolver.action(_("Bind to a sorcerer"), id="bind", help=_("A banished demon is called back whole."), who=Who.GM)
def bind(table: Table[Options], params: BindParams) -> None:
    """Put a demon under a sorcerer's control, calling it back if it was banished. With no `master`, free it."""
    demon, master = table.get(params.demon, Character), table.find(params.master, Character)
    if not demon.is_demon:
        raise Invalid(gettext("Only a demon can be bound."), field="demon")
    if master and master.rank is None:
        raise Invalid(gettext("{name} is not a sorcerer.").format(name=master.name), field="master")
    demon.master, demon.held = params.master, None
    if master and demon.dead:
        demon.dead = False
        for track in (demon.endurance, *(demon.attributes[attribute] for attribute in Attribute)):
            track.damage = 0
    table.audience = GM
    table.say(BOUND(name=demon, master=master) if master else UNBOUND(name=demon))


def _bound_to_actor(view: View[Options], draft: Draft) -> Sequence[Option]:
    master = drafted(view, draft)
    return listed(bound_demons(view, master)) if master else []


def _require_bound(table: Table[Options], master: Character, demon: Character, param: str) -> None:
    if not any(each is demon for each in bound_demons(table, master)):
        raise Refused(gettext("{name} is not bound to this sorcerer.").format(name=demon.name), field=param)


class SubdueParams(ActorParams):
    demons: list[Id] = field(
        ..., pgettext_lazy("skull_and_bones", "Demons"), refers_to=Character, choices=_bound_to_actor
    )
    command: Command = field(..., pgettext_lazy("skull_and_bones", "Command"))


@resolver.action(
    _("Command demons"),
    id="subdue",
    help=_("Holding one demon is free. Holding several, or destroying one, takes an action."),
)
def subdue(table: Table[Options], params: SubdueParams) -> None:
    """Paralyse any number of bound demons, torment up to three, destroy one, or let them go."""
    master, demons = table.get(params.actor, Character), chosen(table, params.demons, "demons")
    require_able(table, master)
    for demon in demons:
        _require_bound(table, master, demon, "demons")
    most = {Command.TORMENT: MOST_TORMENTED, Command.DESTROY: 1}.get(params.command, len(demons))
    if len(demons) > most:
        raise Refused(
            gettext("One action can do this to no more demons than {most}.").format(most=most), field="demons"
        )
    if params.command is Command.DESTROY or (len(demons) > 1 and params.command is not Command.RELEASE):
        take_the_action(table, master)
    if any(each.disguised for each in demons) and params.command is not Command.DESTROY:
        table.audience = master.controllers()
    for demon in demons:
        demon.held = {Command.PARALYSE: Hold.PARALYSED, Command.TORMENT: Hold.TORMENTED}.get(params.command)
        if params.command is Command.DESTROY:
            banish(table, demon)
        elif demon.held:
            interrupt_casting(table, demon)
            table.say(SUBDUED(name=demon, hold=demon.held))
        else:
            table.say(RELEASED(name=demon))


class PassOnParams(Model):
    roll: Id = piece(Wound, pgettext_lazy("skull_and_bones", "Wound"))
    demon: Id = field(..., Nature.DEMON.label, refers_to=Character)


@resolver.action(_("Pass the damage on"), id="pass_on")
def pass_on(table: Table[Options], params: PassOnParams) -> None:
    """As a sorcerer with a wound that waits, make a bound demon take all of it."""
    wound, demon = table.get(params.roll, Wound), table.get(params.demon, Character)
    wound.require(table, "share")
    master = table.get(wound.victim, Character)
    _require_bound(table, master, demon, "demon")
    table.remove(wound)
    table.say(PASSES_ON(name=master, demon=demon), to=demon.in_the_know())
    inflict(table, demon, wound.amount)
