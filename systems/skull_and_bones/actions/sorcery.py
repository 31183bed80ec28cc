"""A sorcerer's hold over the demons that they have called."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Id, Invalid, Message, Model, Refused, Table, Who, field, piece
from systems.skull_and_bones.actions.harm.dying import banish
from systems.skull_and_bones.actions.harm.wounds import Wound, inflict
from systems.skull_and_bones.actions.magic.casting import interrupt_casting, spend_an_action_casting
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.requirements import require_able, require_characters, take_the_action
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.sorcery import COMMANDS, Command, Hold, command_takes_an_action
from systems.skull_and_bones.rules.traits import Nature
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.system import resolver

BOUND = Message("skull_and_bones.bound", _("{name} is bound to {master}."), place="told")
UNBOUND = Message("skull_and_bones.unbound", _("{name} has no master."), place="told")
SUBDUED = Message(
    "skull_and_bones.subdued",
    _("{name}: {hold}."),
    place="told",
    sentences={Hold.PARALYSED: _("{name} can no longer move."), Hold.TORMENTED: _("{name} writhes on the ground.")},
)
RELEASED = Message("skull_and_bones.released", _("{name} is let go."), place="told")
PASSES_ON = Message("skull_and_bones.passes_on", _("{name} passes the damage on to {demon}."), place="told")


class BindParams(Model):
    demon: Id = piece(Character, Nature.DEMON.label)
    master: Id | None = piece(
        Character, pgettext_lazy("skull_and_bones", "Master"), None, none=pgettext_lazy("skull_and_bones", "Nobody")
    )


@resolver.action(
    _("Bind to a sorcerer"),
    id="bind",
    help=_("A banished demon is called back whole."),
    who=Who.GM,
    leaves_waiting=True,
)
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
        demon.clear_damage()
    table.secrecy.show_to(GM)
    table.say(BOUND(name=demon, master=master) if master else UNBOUND(name=demon))


def _require_bound(table: Table[Options], master: Character, demon: Character, param: str) -> None:
    if not any(each is demon for each in master.bound_demons(table)):
        raise Refused(gettext("{name} is not bound to this sorcerer.").format(name=demon.name), field=param)


class SubdueParams(ActorParams):
    demons: list[Id] = field(..., pgettext_lazy("skull_and_bones", "Demons"), refers_to=Character)
    command: Command = field(..., pgettext_lazy("skull_and_bones", "Command"))


@resolver.action(
    _("Command demons"),
    id="subdue",
    help=_("Some commands are free, for a few demons. Any more takes an action."),
)
def subdue(table: Table[Options], params: SubdueParams) -> None:
    """Paralyse any number of bound demons, torment up to three, destroy one, or let them go."""
    master, demons = table.get(params.actor, Character), require_characters(table, params.demons, "demons")
    require_able(table, master)
    for demon in demons:
        _require_bound(table, master, demon, "demons")
    most = table.options[COMMANDS][params.command].in_one_action
    if most is not None and len(demons) > most:
        message = ngettext(
            "One action can do this to only {most} demon.", "One action can do this to only {most} demons.", most
        )
        raise Refused(message.format(most=most), field="demons")
    if command_takes_an_action(params.command, len(demons), table.options):
        take_the_action(table, master)
    if any(each.disguised for each in demons) and params.command is not Command.DESTROY:
        table.secrecy.show_to(master.controllers())
    for demon in demons:
        _obey(table, demon, params.command)


def _obey(table: Table[Options], demon: Character, command: Command) -> None:
    demon.held = table.options[COMMANDS][command].hold
    if command is Command.DESTROY:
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
    table.say(PASSES_ON(name=master, demon=demon), to=demon.aware_of_its_nature())
    inflict(table, demon, wound.amount, victors=_victors_over(table, demon, wound))
    if wound.holds_up_casting:
        spend_an_action_casting(table, master)


def _victors_over(table: Table[Options], demon: Character, wound: Wound) -> list[str]:
    if fight := Fight.of(table, demon):
        return fight.victors_over(table, demon)
    return wound.victors if demon.is_black else []
