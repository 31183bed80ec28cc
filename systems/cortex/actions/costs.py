"""What acting takes: a character who is able to, one of the round's actions, or plot points."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.params import ActionParams, RollerParams
from systems.cortex.options import Options
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.resolver import Message, Refused, Table, View

OUT_OF_TURN = Message("cortex.out_of_turn", _("It is not {name}'s turn."), place="working")
DECLARES = Message(
    "cortex.declares",
    lambda n: ngettext("{name} declares {count} action.", "{name} declares {count} actions.", n),
    place="quiet",
)


def require_able(view: View[Options], character: Character, *, tiring: bool = False) -> None:
    """Holds players to the state of their character. The GM has the last word."""
    if view.caller.is_gm:
        return
    if character.down and character.stance.shared_turn_penalty is None:
        raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
    if tiring and character.groggy:
        raise Refused(
            gettext("{name} has only just come round, and can do nothing tiring.").format(name=character.name)
        )


def take_action(view: View[Options], character: Character, cost: int = 1, *, violent: bool = False) -> None:
    """Spends `cost` of a fighter's actions. A `violent` one is an attack or a charge.

    The GM may go past what was declared, at the penalty that follows.
    """
    require_able(view, character, tiring=violent)
    if not (fight := Fight.of(view, character)):
        return
    this_round = character.stance.round
    if not this_round.posture.allows(violent=violent):
        text = gettext("{name} cannot do that this round: {posture}.")
        raise Refused(text.format(name=character.name, posture=this_round.posture.label))
    if this_round.left < cost and not view.caller.is_gm:
        text = gettext("{name} has too few actions left. Extra ones are declared before the first.")
        raise Refused(text.format(name=character.name))
    _note_if_out_of_turn(view, fight, character, violent=violent)
    this_round.taken += cost
    this_round.declared = max(this_round.declared, this_round.taken)


def _note_if_out_of_turn(view: View[Options], fight: Fight, character: Character, *, violent: bool) -> None:
    """A table may allow it, so a dialog only says so, and the pages ask before an attack. The hidden get no turn."""
    if character.head.hidden or fight.is_turn_of(view, character):
        return
    if not isinstance(view, Table):
        view.say(OUT_OF_TURN(name=character))
    elif violent:
        view.warn(OUT_OF_TURN(name=character))


def may_act(view: View[Options], character: Character, *, violent: bool = False) -> bool:
    """Whether `take_action` would be allowed."""
    try:
        take_action(view, character.model_copy(deep=True), violent=violent)
    except Refused:
        return False
    return True


def declare_actions(view: View[Options], character: Character, actions: int) -> None:
    """Sets how many actions a fighter takes this round. Only the GM may do so after the first."""
    Fight.holding(view, character)
    this_round = character.stance.round
    if this_round.taken and not view.caller.is_gm:
        raise Refused(gettext("{name} has already acted this round.").format(name=character.name))
    this_round.declared = max(actions, this_round.taken)
    view.say(DECLARES(name=character, count=this_round.declared))


def actor_of(view: View[Options], params: ActionParams) -> Character:
    """The character who acts, once any new count of actions in the params is declared."""
    character = view.get(params.actor, Character)
    if params.actions not in (0, character.stance.round.declared):
        declare_actions(view, character, params.actions)
    return character


def roller_of(view: View[Options], params: RollerParams) -> Character:
    """The character who rolls, once they have spent an action on it if the params say so."""
    character = view.get(params.actor, Character)
    require_able(view, character)
    if params.takes_action:
        take_action(view, character)
    return character


def require_points(character: Character, points: int) -> None:
    if points > character.plot_points:
        raise Refused(gettext("{name} does not have that many plot points.").format(name=character.name))


def spend_points(character: Character, points: int) -> None:
    require_points(character, points)
    character.plot_points -= points
