"""Passing the turn, and delaying an action until later in the round."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.combat.rounds import end_round
from systems.chill.actions.params import ActorParams
from systems.chill.actions.requirements import require_able
from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.system import resolver
from systems.resolver import Message, Refused, Table, TurnResult

DELAYS = Message("chill.delays", _("{name} holds their action."), place="told")
LAST_CALL = Message("chill.last_call", _("Last call for {names}, before the round ends."), place="told")
RESUMES = Message("chill.resumes", _("{name} takes their delayed action."), place="told")


def pass_turn(table: Table[Options], fight: Fight) -> TurnResult:
    """Calls the next fighter. After the last, anyone still delaying gets a last call, and then the round ends."""
    acted = fight.end_turn(table)
    if fight.current(table) is None:
        delaying = [each for each in fight.lined_up(table) if each.round.delayed and not fight.sits_out(each)]
        if acted and delaying:  # it is then nobody's turn, so the next passing ends the round
            table.say(LAST_CALL(names=delaying))
        else:
            end_round(table, fight.lined_up(table))
            fight.next_round(table)
    return fight.call_turn(table)


@resolver.action(_("Delay"), id="delay", passes_turn=True)
def delay(table: Table[Options], params: ActorParams) -> TurnResult:
    """On one's turn, hold the action: to act later in the round, or to defend against someone slower."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    if fight.current(table) is not character:
        raise Refused(gettext("An action can only be delayed on its turn."))
    require_able(table, character)
    character.round.delayed = True
    table.say(DELAYS(name=character))
    return pass_turn(table, fight)


@resolver.action(_("Act now"), id="resume")
def resume(table: Table[Options], params: ActorParams) -> TurnResult:
    """Take a delayed action, ahead of whoever's turn it is."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    require_able(table, character)
    if not character.round.delayed or character.id not in fight.order[: fight.position]:
        raise Refused(gettext("{name} is not delaying an action.").format(name=character.name))
    character.round.delayed = False
    table.say(RESUMES(name=character))
    return fight.cut_in(table, character)
