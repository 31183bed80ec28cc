"""The buttons that a recent roll gets on its log entry: offering help, an NPC's paid rerolls, and trying again."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Message, PastEvent, View
from systems.skull_and_bones.actions.rolls.prompts import SIGNS
from systems.skull_and_bones.actions.rolls.rerolls import PRICE, places_to_reroll
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.waiting import Roll
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.helping import may_activate_for_another
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost
from systems.skull_and_bones.rules.rolls.successes import marked_face
from systems.skull_and_bones.rules.traits import MoralTrait
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.system import resolver

OFFER_HELP = Message("skull_and_bones.offer_help", _("Offer help as {name}"))
OFFER_HELP_TO = Message("skull_and_bones.offer_help_to", _("Offer {roller} help as {name}"))
PAY_TO_REROLL = Message("skull_and_bones.pay_to_reroll", _("Reroll for {name}: {sign} {trait} ({cost})\n{dice}"))
TRY_AGAIN = Message("skull_and_bones.try_again", _("Try again"))
RULE_OUT = Message("skull_and_bones.rule_out", _("Rule out a retry"))

OPPOSED = "skull_and_bones.opposed"
HELPED_ROLLS = (
    "skull_and_bones.test",
    "skull_and_bones.retry",
    OPPOSED,
    "skull_and_bones.first_aid",
    "skull_and_bones.repair",
)


@resolver.follow_up
def help_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    """While a roll waits, each of the viewer's other characters may offer to help either side."""
    roll = view.peek(event.pending, Roll) if event.action in HELPED_ROLLS else None
    if roll is None or roll.head.deleted:
        return []
    rollers = [roller for each in roll.open_to_help() if (roller := view.peek(each, Character))]
    own = [each for each in view.all(Character, owned=True) if each.owner == view.caller.id]
    return [
        Choice(
            OFFER_HELP_TO(name=helper, roller=roller) if event.action == OPPOSED else OFFER_HELP(name=helper),
            "skull_and_bones.offer_help",
            {"roll": roll.id, "actor": helper.id, "to": roller.id},
        )
        for helper in own
        if helper.id not in roll.taking_part() and _has_help_to_give(view, helper)
        for roller in rollers
    ]


def _has_help_to_give(view: View[Options], helper: Character) -> bool:
    activates = may_activate_for_another(helper.nature) and helper.moral_traits()
    free = helper.can_help and not helper.casting and not Fight.of(view, helper)
    return free and bool(activates or any(map(helper.can_use, helper.talents)))


@resolver.follow_up
def paid_rerolls_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    """On the entry that lands a roll, the GM gets the activations that its NPCs did not pay for."""
    roll = _landed_by(view, event)
    if roll is None or not view.caller.is_gm:
        return []
    return [
        _paid_reroll(roll, throw, npc, trait, view.options)
        for throw in roll.hands
        if (npc := view.find(throw.actor, Character))
        for trait in npc.moral_traits()
        if trait.name in throw.passed_up
    ]


def _paid_reroll(roll: Roll, throw: Throw, npc: Character, trait: MoralTrait, options: Options) -> Choice:
    dice = [marked_face(throw.faces[place], throw.scale) for place in places_to_reroll(throw, throw, trait, options)]
    cost = PRICE(points=activation_cost(len(throw.used), options), colour=trait.colour)
    label = PAY_TO_REROLL(name=npc, sign=SIGNS[trait.colour], trait=trait.name, cost=cost, dice=dice)
    params = {"roll": roll.id, "hand": throw.key, "trait": trait.name.value}
    return Choice(label, "skull_and_bones.activate_late", params)


def _landed_by(view: View[Options], event: PastEvent) -> Roll | None:
    roll = view.peek(event.params.get("roll"), Roll) if event.action == "skull_and_bones.keep" else None
    return roll if roll and roll.head.deleted and event.pending != roll.id else None


@resolver.follow_up
def retry_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    """After a failed test, whoever plays its roller may try again, and the GM may rule that out."""
    if event.pending or event.result.get("succeeded") is not False:
        return []
    roll = _landed_by(view, event)
    character = view.find(roll.hands[0].actor if roll else event.params.get("actor"), Character)
    if character is None or character.failure is None or not character.controlled_by(view.caller):
        return []
    who = {"actor": character.id}
    again = Choice(
        TRY_AGAIN(), "skull_and_bones.retry", who | {"attribute": character.failure.attribute.value}, dialog=True
    )
    return [again, Choice(RULE_OUT(), "skull_and_bones.rule_out_retry", who)] if view.caller.is_gm else [again]
