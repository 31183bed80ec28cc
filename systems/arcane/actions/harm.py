"""Wounds and death, which are the GM's call."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import able_character
from systems.arcane.actions.combat.turn_order import passing_turn_if_lost
from systems.arcane.actions.params import TargetParams, event_param
from systems.arcane.actions.rescues.offers import forestall_offers
from systems.arcane.actions.rescues.rolls import settle_rescues
from systems.arcane.actions.rolls.past_rolls import PastRoll
from systems.arcane.actions.rolls.summaries import RollSummary
from systems.arcane.options import Options
from systems.arcane.rules.harm import DANGEROUS_HEAVY_WOUNDS, Severity, must_lower_a_characteristic, wound_penalties
from systems.arcane.rules.traits.characteristics import HIGHEST_RATING, Characteristic
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.sheets.rows import Wound
from systems.arcane.system import resolver
from systems.resolver import Invalid, Message, Refused, ShortText, Table, Who, field

WOUNDED = Message(
    "arcane.wounded",
    _("{name} takes a {severity}."),
    place="outcome",
    sentences={Severity.LIGHT: _("{name} takes a light wound."), Severity.HEAVY: _("{name} takes a heavy wound.")},
)
DESCRIBED = Message("arcane.wound_described", _("“{how}”"), place="told")
LOSES = Message("arcane.loses", _("{characteristic} drops by {points} until the wound heals."), place="working")
PILING_UP = Message(
    "arcane.piling_up",
    lambda count: ngettext(
        "{name} now has {count} heavy wound. Left untended, it could be fatal.",
        "{name} now has {count} heavy wounds. Left untended, they could be fatal.",
        count,
    ),
    place="told",
)
DIES = Message("arcane.dies", pgettext_lazy("arcane", "{name} dies."), place="outcome", tone="awful")


class WoundParams(TargetParams):
    severity: Severity = field(Severity.LIGHT, pgettext_lazy("arcane", "Severity"), public=True)
    description: ShortText = field("", pgettext_lazy("arcane", "Description"))
    lowers: list[Characteristic] = field(list, _("Characteristics that it lowers"), max_length=len(Characteristic))
    penalty: int | None = field(None, _("Points lost"), ge=1, le=HIGHEST_RATING)
    event: int | None = event_param(None, public=False, concludes=True)


@resolver.action(_("Inflict a wound"), id="wound", who=Who.GM)
def wound(table: Table[Options], params: WoundParams) -> None:
    """Add a wound. A heavy one `lowers` one characteristic or more. With `event`, a roll wounds each target once."""
    character = able_character(table, params.target)
    if must_lower_a_characteristic(params.severity) and not params.lowers:
        raise Invalid(gettext("A heavy wound lowers at least one characteristic."), field="lowers")
    if len(character.wounds) >= MAX_ROWS:
        raise Refused(gettext("This sheet has no room for another wound."))
    forestall_offers(table, character.id)
    if params.event:
        _follow_up_roll(table, params.event, character)
    penalties = wound_penalties(params.lowers, params.penalty, table.options)
    character.wounds.append(Wound(description=params.description, severity=params.severity, penalties=penalties))
    _tell_wound(table, character, character.wounds[-1])


def _follow_up_roll(table: Table[Options], seq: int, character: Character) -> None:
    past = PastRoll.at(table, seq)
    if is_noted(table, past.origin, FollowUp.WOUNDED, character.id):
        raise Refused(gettext("That roll has already wounded {name}.").format(name=character.name))
    settle_rescues(table, past.origin)
    if _was_spared(table, seq, past, character):
        raise Refused(gettext("In the end, that roll has spared {name}.").format(name=character.name))
    past.follow_up(table, FollowUp.WOUNDED, character.id)


def _was_spared(table: Table[Options], seq: int, past: PastRoll, character: Character) -> bool:
    """Whether this entry shows them coming off badly, and that has since been put right."""
    shown = RollSummary.of(table.event(seq).result)
    if past.summary.victim(table.options) == character.id:
        return is_noted(table, past.origin, FollowUp.RESCUED)
    return bool(shown and shown.victim(table.options) == character.id)


def _tell_wound(table: Table[Options], character: Character, suffered: Wound) -> None:
    table.say(WOUNDED(name=character, severity=suffered.severity))
    if suffered.description:
        table.say(DESCRIBED(how=suffered.description), to=character.readers())
    for characteristic, points in suffered.losses:
        table.say(LOSES(characteristic=characteristic, points=points), to=character.readers())
    heavy = sum(each.severity is Severity.HEAVY for each in character.wounds)
    if suffered.severity is Severity.HEAVY and heavy >= table.options[DANGEROUS_HEAVY_WOUNDS]:
        table.say(PILING_UP(name=character, count=heavy), to=character.readers())


@resolver.action(
    _("Declare a death"),
    id="declare_death",
    help=_("In Arcane, death is final, and never comes as a surprise. Could they still flee, or yield?"),
    who=Who.GM,
)
def declare_death(table: Table[Options], params: TargetParams) -> None:
    """A character dies. No rule brings them back, and no number of wounds kills by itself."""
    character = able_character(table, params.target)
    table.say(DIES(name=character))
    with passing_turn_if_lost(table):
        character.dead, character.spells, character.description_bonus = True, [], 0
