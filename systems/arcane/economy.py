"""The action system: one action and one reaction a round, spent in halves. It holds players, never the GM."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.fatigue import spend_fatigue
from systems.arcane.fight import WHOLE, Budget, Fight, counted
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import fatigue_param
from systems.resolver import Id, Message, Model, Refused, Table, View, Who, Word, actor, field

ACTS = Message("arcane.acts", _("{name}: {deed}."))
CONVERTS = Message("arcane.converts", _("{name} keeps what is left of their action for reactions."))
RENEWED = Message("arcane.renewed", _("{name} has a whole action and a whole reaction again."))
SUSPENDED = Message("arcane.suspended", _("The GM suspends the action system: nothing is counted."))
RESUMED = Message("arcane.resumed", _("Actions and reactions are counted again."))


class Pace(Word, code="arcane.Pace"):
    INSTANT = "instant", _("Instant (free)")
    QUICK = "quick", _("Quick (half an action)")
    STANDARD = "standard", _("Standard (a whole action)")

    @property
    def halves(self) -> int:
        return self.rank


class Deed(Word, code="arcane.Deed"):
    """The listed actions that need no roll. Attacks and spells have actions of their own."""

    DROP = "drop", _("Drop something")
    SIDESTEP = "sidestep", _("Step aside")
    POSTURE = "posture", _("Change posture")
    DRAW = "draw", _("Draw or sheathe")
    UTILITY = "utility", _("Utility action")
    MOVE = "move", _("Simple move")
    SIMPLE_SPELL = "simple_spell", _("Cast or alter a simple spell")
    SPRINT = "sprint", _("Sprint or charge")
    LONG_TASK = "long_task", _("Long or complex task")

    @property
    def pace(self) -> Pace:
        if self in (Deed.DROP, Deed.SIDESTEP, Deed.POSTURE):
            return Pace.INSTANT
        return Pace.STANDARD if self in (Deed.SPRINT, Deed.LONG_TASK) else Pace.QUICK


def spend_action(table: Table[Options], character: Character, pace: Pace) -> None:
    fight = counted(table, character.id)
    if fight is None:
        return
    budget = fight.charge(table, character)
    if not table.caller.is_gm and not (fight.current(table) is character or character.head.hidden):
        raise Refused(gettext("It is not the turn of {name}, who can only react.").format(name=character.name))
    if not table.caller.is_gm and budget.action < pace.halves:
        raise Refused(gettext("{name} has too little of their action left.").format(name=character.name))
    budget.action = max(0, budget.action - pace.halves)


def can_react(view: View[Options], character: Character) -> bool:
    fight = counted(view, character.id)
    return not character.dead and (fight is None or fight.budget(view, character).reaction > 0)


def require_reaction(table: Table[Options], character: Character) -> None:
    character.require_alive()
    if not table.caller.is_gm and not can_react(table, character):
        raise Refused(gettext("{name} has no reaction left.").format(name=character.name))


def spend_reaction(table: Table[Options], character: Character) -> None:
    require_reaction(table, character)
    if fight := counted(table, character.id):
        budget = fight.charge(table, character)
        budget.reaction = max(0, budget.reaction - 1)


def keep_for_reactions(table: Table[Options], character: Character, budget: Budget) -> None:
    budget.action, budget.reaction = 0, budget.reaction + budget.action
    table.say(CONVERTS(name=character), to=character.readers())


class FighterParams(Model):
    actor: Id = actor(Character, _("Character"))


class ActParams(FighterParams):
    deed: Deed = field(..., pgettext_lazy("arcane", "Action"), public=True)
    fatigue: int = fatigue_param()


@resolver.action(pgettext_lazy("arcane", "Act"), id="act")
def act(table: Table[Options], params: ActParams) -> None:
    """Take an instant, quick or standard action that needs no roll."""
    character = table.get(params.actor, Character)
    character.require_alive()
    spend_action(table, character, params.deed.pace)
    table.say(ACTS(name=character, deed=params.deed))
    spend_fatigue(table, character, params.fatigue)


@resolver.action(_("Turn the action into reactions"), id="convert")
def convert(table: Table[Options], params: FighterParams) -> None:
    """Turn what is left of the action into reactions now. The end of the turn does so by itself."""
    character = table.get(params.actor, Character)
    budget = Fight.holding(table, character).charge(table, character)
    if not (counted(table, character.id) and budget.action):
        raise Refused(gettext("{name} has too little of their action left.").format(name=character.name))
    keep_for_reactions(table, character, budget)


@resolver.action(_("Give back action and reaction"), id="renew", who=Who.GM)
def renew(table: Table[Options], params: FighterParams) -> None:
    """Give a fighter a whole action and at least a whole reaction."""
    character = table.get(params.actor, Character)
    budget = Fight.holding(table, character).charge(table, character)
    budget.action, budget.reaction = WHOLE, max(WHOLE, budget.reaction)
    table.say(RENEWED(name=character))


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
