"""A round's actions: declaring them, spending them, and the postures that limit them."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams, in_dialog
from systems.cortex.dice import signed
from systems.cortex.stance import MAX_ACTIONS, MAX_AIM, Cover, Posture
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.resolver import Draft, Invalid, Message, Option, Refused, Table, View, field, number_chips

DECLARES = Message(
    "cortex.declares", lambda n: ngettext("{name} declares {count} action.", "{name} declares {count} actions.", n)
)
TAKES_POSTURE = Message("cortex.takes_posture", _("{name}, this round: {posture}"))
AIMS = Message("cortex.aims", _("{name} takes aim: +{steps} on the next attack."))
TAKES_COVER = Message("cortex.takes_cover", _("{name} takes shelter: {cover}."))
LEAVES_COVER = Message("cortex.leaves_cover", _("{name} is in the open."))
PICKS_UP = Message("cortex.picks_up", _("{name} picks a weapon up."))

POSTURE_STEPS = 2
DECLARABLE = (Posture.NORMAL, Posture.BERSERK, Posture.TOTAL_DEFENCE)
USUAL_ACTIONS = 4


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
    """`violent`: an attack or a charge. The GM may go past what was declared, at the penalty that follows."""
    require_able(view, character, tiring=violent)
    if not Fight.of(view, character):
        return
    this_round = character.stance.round
    if not this_round.posture.allows(violent=violent):
        text = gettext("{name} cannot do that this round: {posture}.")
        raise Refused(text.format(name=character.name, posture=this_round.posture.label))
    if this_round.left < cost and not view.caller.is_gm:
        text = gettext("{name} has too few actions left. Extra ones are declared before the first.")
        raise Refused(text.format(name=character.name))
    this_round.taken += cost
    this_round.declared = max(this_round.declared, this_round.taken)


def may_act(view: View[Options], character: Character, *, violent: bool = False) -> bool:
    try:
        take_action(view, character.model_copy(deep=True), violent=violent)
    except Refused:
        return False
    return True


def _declare_actions(view: View[Options], character: Character, actions: int) -> None:
    Fight.holding(view, character)
    this_round = character.stance.round
    if this_round.taken and not view.caller.is_gm:
        raise Refused(gettext("{name} has already acted this round.").format(name=character.name))
    this_round.declared = max(actions, this_round.taken)
    view.say(DECLARES(name=character, count=this_round.declared))


def _has_yet_to_act(view: View[Options], draft: Draft) -> bool:
    character = in_dialog(view, draft)
    return bool(character and Fight.of(view, character) and not character.stance.round.taken)


def _declared(view: View[Options], draft: Draft) -> int:
    character = in_dialog(view, draft)
    return character.stance.round.declared if character else 1


def _counts(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Each with the steps that it costs."""
    most = max(USUAL_ACTIONS, _declared(view, draft))
    return [Option(1, "1"), *(Option(count, f"{count} ({signed(1 - count)})") for count in range(2, most + 1))]


class Deed(ActorParams):
    """The params of an action that may declare the round's count on the way."""

    actions: int = field(
        0, _("Actions this round"), ge=0, le=MAX_ACTIONS, choices=_counts, when=_has_yet_to_act, suggest=_declared
    )
    """With 0, as many as were already declared."""

    def doer(self, view: View[Options]) -> Character:
        character = view.get(self.actor, Character)
        if self.actions not in (0, character.stance.round.declared):
            _declare_actions(view, character, self.actions)
        return character


class DeclareParams(ActorParams):
    actions: int = field(
        1, _("Actions this round"), ge=1, le=MAX_ACTIONS, chips=number_chips(1, 2, 3, 4), suggest=_declared, public=True
    )
    posture: Posture = field(
        Posture.NORMAL,
        pgettext_lazy("cortex", "Posture"),
        help=_(
            "Berserk: +2 steps to attack, and no defence. Total defence: +2 steps to parry and dodge, and nothing else."
        ),
        choices=lambda view, draft: [Option(each.value, each.label) for each in DECLARABLE],
        public=True,
    )


@resolver.action(
    pgettext_lazy("cortex", "Declare"),
    id="declare",
    help=_("Each action past the first costs every skill a step, all round."),
)
def declare(table: Table[Options], params: DeclareParams) -> None:
    """Say how many actions a fighter takes this round, and whether they go berserk or into total defence."""
    character = table.get(params.actor, Character)
    this_round = character.stance.round
    require_able(table, character)
    if params.posture not in DECLARABLE:
        raise Invalid(gettext("Aiming is an action of its own."), field="posture")
    bound = this_round.posture is not Posture.NORMAL or (params.posture is Posture.BERSERK and this_round.defended)
    if bound and params.posture is not this_round.posture and not table.caller.is_gm:
        raise Refused(gettext("It is too late in the round for {name} to change posture.").format(name=character.name))
    _declare_actions(table, character, params.actions)
    this_round.posture = params.posture
    if params.posture is not Posture.NORMAL:
        table.say(TAKES_POSTURE(name=character, posture=params.posture))


@resolver.action(pgettext_lazy("cortex", "Aim"), id="aim")
def aim(table: Table[Options], params: ActorParams) -> None:
    """Spend the whole round aiming, for a step on the next attack. Up to three rounds add up."""
    character = table.get(params.actor, Character)
    Fight.holding(table, character)
    stance = character.stance
    if not stance.round.untouched:
        raise Refused(gettext("Aiming takes a whole round."))
    take_action(table, character)
    stance.round.posture, stance.round.declared, stance.aim = Posture.AIMING, 1, min(MAX_AIM, stance.aim + 1)
    table.say(AIMS(name=character, steps=stance.aim))


class CoverParams(ActorParams):
    cover: Cover | None = field(
        None,
        pgettext_lazy("cortex", "Cover"),
        none=_("In the open"),
        help=_("Light hides up to half the body, medium 75%, heavy 95%, total all but a sliver."),
        public=True,
    )


@resolver.action(pgettext_lazy("cortex", "Take cover"), id="take_cover")
def take_cover(table: Table[Options], params: CoverParams) -> None:
    """Tell the tracker what a fighter is behind. Every attack on them uses it, until it changes."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    fight.cover.pop(character.id, None)
    if params.cover:
        fight.cover[character.id] = params.cover
    table.say(TAKES_COVER(name=character, cover=params.cover) if params.cover else LEAVES_COVER(name=character))


@resolver.action(pgettext_lazy("cortex", "Pick up a weapon"), id="pick_up")
def pick_up(table: Table[Options], params: Deed) -> None:
    """Spend an action to take back the weapon last knocked away."""
    character = params.doer(table)
    if not character.stance.dropped:
        raise Refused(gettext("{name} has dropped nothing.").format(name=character.name))
    take_action(table, character)
    character.stance.dropped.pop()
    table.say(PICKS_UP(name=character))
