"""The buttons that a recent roll gets on its log entry: offering help, and trying again."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Message, PastEvent, View
from systems.skull_and_bones.actions.rolls.waiting import Roll
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

OFFER_HELP = Message("skull_and_bones.offer_help", _("Offer the help of {name}"))
TRY_AGAIN = Message("skull_and_bones.try_again", _("Try again"))
RULE_OUT = Message("skull_and_bones.rule_out", _("Rule out a retry"))

HELPED_ROLLS = (
    "skull_and_bones.test",
    "skull_and_bones.retry",
    "skull_and_bones.opposed",
    "skull_and_bones.first_aid",
    "skull_and_bones.repair",
)


@resolver.follow_up
def help_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    """While a roll waits, each of the viewer's other characters may offer to help."""
    if event.action not in HELPED_ROLLS or event.pending not in [head.id for head in view.heads(Roll)]:
        return []
    sides = [event.params[side] for side in ("attempt", "resistance") if side in event.params] or [event.params]
    rollers = [side.get("actor") for side in sides]
    party = {each.id: each for each in view.all(Character, owned=True)}
    to = next((each for each in rollers if each in party), rollers[0])
    busy = (*rollers, *event.params.get("helpers", []))
    return [
        Choice(OFFER_HELP(name=each), "skull_and_bones.offer_help", {"roll": event.pending, "actor": each.id, "to": to})
        for each in party.values()
        if each.owner == view.caller.id and not each.down and each.id not in busy
    ]


@resolver.follow_up
def retry_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    """After a failed test, whoever plays its roller may try again, and the GM may rule that out."""
    if event.pending or event.result.get("succeeded") is not False:
        return []
    character = view.find(event.params.get("actor"), Character)
    if character is None or character.failure is None or not character.controlled_by(view.caller):
        return []
    who = {"actor": character.id}
    again = Choice(
        TRY_AGAIN(), "skull_and_bones.retry", who | {"attribute": character.failure.attribute.value}, dialog=True
    )
    return [again, Choice(RULE_OUT(), "skull_and_bones.rule_out_retry", who)] if view.caller.is_gm else [again]
