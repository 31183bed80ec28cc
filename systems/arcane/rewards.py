"""What only the GM hands out: Dream points, and the bonus for a good description."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_DREAM_POINTS, Character, chosen_or_party
from systems.arcane.fatigue import POINTS, GroupParams
from systems.arcane.system import Options, resolver
from systems.resolver import Id, Message, Model, Table, Who, field, piece

DREAM_STIRS = Message("arcane.dream_stirs", _("The Dream is kind."))
RESTORED = Message("arcane.restored", _("{name}: Dream points {before} → {after}."))
PRAISED = Message("arcane.praised", _("Well described! {name} has +{bonus} on their next test."))


class RestoreParams(GroupParams):
    points: int | None = field(
        None,
        _("Points regained"),
        help=_("Left blank, each goes back to their usual number."),
        ge=1,
        le=MAX_DREAM_POINTS,
        chips=POINTS,
    )


@resolver.action(_("Restore Dream points"), id="restore_dream", who=Who.GM)
def restore_dream(table: Table[Options], params: RestoreParams) -> None:
    """Refill Dream points, or give some, which may go past the usual number."""
    table.say(DREAM_STIRS())
    for character in chosen_or_party(table, params.characters):
        before = character.dream_points
        given = before + params.points if params.points else max(before, character.max_dream_points)
        character.dream_points = min(MAX_DREAM_POINTS, given)
        table.say(RESTORED(name=character, before=before, after=character.dream_points), to=character.readers())


class PraiseParams(Model):
    target: Id = piece(Character, _("Character"))


@resolver.action(_("Well described"), id="praise", who=Who.GM)
def praise(table: Table[Options], params: PraiseParams) -> None:
    """Reward a good description with a bonus to the character's next test. Two rewards do not add up."""
    character = table.get(params.target, Character)
    character.require_alive()
    character.description_bonus = table.options.description_bonus
    table.say(PRAISED(name=character, bonus=character.description_bonus))
