"""What a fighter does with a round besides attacking and moving: declaring, aiming, taking cover, picking up."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import actor_of, declare_actions, require_able, take_action
from systems.cortex.actions.params import MAX_ACTIONS, ActionParams, ActorParams
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import aimed_once_more
from systems.cortex.rules.combat.cover import Cover, sheltering
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, DECLARED_POSTURES, Posture, may_change_posture
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import Invalid, Message, Refused, Table, field, given_or

TAKES_POSTURE = Message(
    "cortex.takes_posture",
    _("{name}, this round: {posture}"),
    sentences={
        Posture.BERSERK: _("{name} goes berserk, and will not defend this round."),
        Posture.TOTAL_DEFENCE: _("{name} does nothing but defend this round."),
    },
    place="told",
)
AIMS = Message("cortex.aims", _("{name} takes aim: +{steps} on the next attack."), place="told")
TAKES_COVER = Message(
    "cortex.takes_cover",
    _("{name} takes shelter: {cover}."),
    sentences={
        Cover.LIGHT: _("{name} takes light cover."),
        Cover.MEDIUM: _("{name} takes medium cover."),
        Cover.HEAVY: _("{name} takes heavy cover."),
        Cover.TOTAL: _("{name} takes total cover."),
    },
    place="told",
)
LEAVES_COVER = Message("cortex.leaves_cover", _("{name} is in the open."), place="told")
PICKS_UP = Message("cortex.picks_up", _("{name} picks a weapon up."), place="told")


class DeclareParams(ActorParams):
    actions: int = field(ACTIONS_PER_ROUND.default, _("Actions this round"), ge=1, le=MAX_ACTIONS, public=True)
    posture: Posture = field(Posture.NORMAL, pgettext_lazy("cortex", "Posture"), public=True)


@resolver.action(
    pgettext_lazy("cortex", "Declare"),
    id="declare",
    help=_("Extra actions lower every skill, all round."),
)
def declare(table: Table[Options], params: DeclareParams) -> None:
    """Say how many actions a fighter takes this round, and whether they go berserk or into total defence."""
    character = table.get(params.actor, Character)
    this_round = character.stance.round
    require_able(table, character)
    if params.posture not in DECLARED_POSTURES:
        raise Invalid(gettext("Aiming is an action of its own."), field="posture")
    if not (table.caller.is_gm or may_change_posture(this_round.posture, params.posture, defended=this_round.defended)):
        raise Refused(gettext("It is too late in the round for {name} to change posture.").format(name=character.name))
    declare_actions(table, character, given_or(params, "actions", table.options[ACTIONS_PER_ROUND]))
    this_round.posture = params.posture
    if params.posture is not Posture.NORMAL:
        table.say(TAKES_POSTURE(name=character, posture=params.posture))


@resolver.action(pgettext_lazy("cortex", "Aim"), id="aim")
def aim(table: Table[Options], params: ActorParams) -> None:
    """Spend the whole round aiming, for steps on the next attack. Several rounds add up, to a limit."""
    character = table.get(params.actor, Character)
    Fight.holding(table, character)
    stance = character.stance
    if not stance.round.untouched:
        raise Refused(gettext("Aiming takes a whole round."))
    take_action(table, character)
    stance.round.posture, stance.round.declared = Posture.AIMING, stance.round.taken
    stance.aim = aimed_once_more(stance.aim, table.options)
    table.say(AIMS(name=character, steps=character.aim_steps))


class TakeCoverParams(ActorParams):
    cover: Cover | None = field(
        None,
        pgettext_lazy("cortex", "Cover"),
        none=_("In the open"),
        help=_("Light hides up to half the body, medium 75%, heavy 95%, total all but a sliver."),
        public=True,
    )


@resolver.action(pgettext_lazy("cortex", "Take cover"), id="take_cover")
def take_cover(table: Table[Options], params: TakeCoverParams) -> None:
    """Tell the tracker what a fighter is behind. Every attack on them uses it, until it changes."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    require_able(table, character)
    fight.cover.pop(character.id, None)
    if cover := sheltering(params.cover):
        fight.cover[character.id] = cover
    table.say(TAKES_COVER(name=character, cover=cover) if cover else LEAVES_COVER(name=character))


@resolver.action(pgettext_lazy("cortex", "Pick up a weapon"), id="pick_up")
def pick_up(table: Table[Options], params: ActionParams) -> None:
    """Spend an action to take back the weapon last knocked away."""
    character = actor_of(table, params)
    if not character.stance.dropped:
        raise Refused(gettext("{name} has dropped nothing.").format(name=character.name))
    take_action(table, character)
    character.stance.dropped.pop()
    table.say(PICKS_UP(name=character))
