"""Using an action without a roll, and the GM's ways to bend the count."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import convert_action, spend_action, tell_action_cost
from systems.arcane.actions.characters import able_character
from systems.arcane.actions.fatigue import spend_fatigue
from systems.arcane.actions.params import ActorParams, fatigue_param
from systems.arcane.options import Options
from systems.arcane.rules.action_system import DEED_PACES, Deed, after_renewal, is_usual_round
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight, counting_fight
from systems.arcane.system import resolver
from systems.resolver import Message, Model, Refused, Table, View, Who, field

ACTS = Message(
    "arcane.acts",
    _("{name}: {deed}."),
    place="told",
    sentences={
        Deed.DROP: _("{name} drops something."),
        Deed.SIDESTEP: _("{name} steps aside."),
        Deed.POSTURE: _("{name} changes posture."),
        Deed.DRAW: _("{name} draws or sheathes a weapon."),
        Deed.UTILITY: _("{name} sees to a quick task."),
        Deed.MOVE: _("{name} moves a short way."),
        Deed.SIMPLE_SPELL: _("{name} casts or alters a simple spell."),
        Deed.SPRINT: _("{name} sprints or charges."),
        Deed.LONG_TASK: _("{name} works at a long task."),
    },
)
RENEWED = Message("arcane.renewed", _("{name} has a whole action and a whole reaction again."), place="quiet")
REFILLED = Message("arcane.refilled", _("{name} has all their actions and reactions again."), place="quiet")
SUSPENDED = Message("arcane.suspended", _("The GM suspends the action system: nothing is counted."), place="told")
RESUMED = Message("arcane.resumed", _("Actions and reactions are counted again."), place="told")


class ActParams(ActorParams):
    deed: Deed = field(..., pgettext_lazy("arcane", "Action"), public=True)
    fatigue: int = fatigue_param()


def act_preview(view: View[Options], params: ActParams) -> None:
    tell_action_cost(view, able_character(view, params.actor), view.options[DEED_PACES][params.deed])


@resolver.action(pgettext_lazy("arcane", "Act"), id="act", preview=act_preview)
def act(table: Table[Options], params: ActParams) -> None:
    """Take an instant, quick or standard action that needs no roll."""
    character = able_character(table, params.actor)
    spend_action(table, character, table.options[DEED_PACES][params.deed])
    table.say(ACTS(name=character, deed=params.deed))
    spend_fatigue(table, character, params.fatigue)


# This and `renew` are how a fighter gets the reaction to answer a blow that waits, so neither settles it.
@resolver.action(_("Turn the action into reactions"), id="convert", leaves_waiting=True)
def convert(table: Table[Options], params: ActorParams) -> None:
    """Turn what is left of the action into reactions now. The end of the turn does so by itself."""
    character = table.get(params.actor, Character)
    budget = Fight.holding(table, character).stored_budget(table, character)
    if not (counting_fight(table, character.id) and budget.action):
        raise Refused(gettext("{name} has too little of their action left.").format(name=character.name))
    convert_action(table, character, budget)


@resolver.action(_("Give back action and reaction"), id="renew", who=Who.GM, leaves_waiting=True)
def renew(table: Table[Options], params: ActorParams) -> None:
    """Give a fighter a whole action and at least a whole reaction."""
    character = table.get(params.actor, Character)
    budget = Fight.holding(table, character).stored_budget(table, character)
    budget.action, budget.reaction = after_renewal(budget.reaction, table.options)
    table.say((RENEWED if is_usual_round(table.options) else REFILLED)(name=character))


class SuspendParams(Model):
    suspended: bool = field(True, _("Suspend the action system"), public=True)


@resolver.action(_("Suspend the action system"), id="suspend", who=Who.GM)
def suspend(table: Table[Options], params: SuspendParams) -> None:
    """Stop counting actions and reactions in this fight, or start again. The turn order goes on."""
    fight = Fight.under_way(table)
    if not table.options.action_economy:
        raise Refused(gettext("This table's house rules leave the action system out."))
    fight.suspended = params.suspended
    table.say(SUSPENDED() if params.suspended else RESUMED())
