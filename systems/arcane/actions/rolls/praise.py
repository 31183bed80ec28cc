"""The GM's reward for a good description."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import able_character
from systems.arcane.actions.params import TargetParams
from systems.arcane.options import Options
from systems.arcane.system import resolver
from systems.resolver import Message, Table, Who

PRAISED = Message("arcane.praised", _("Well described! {name} has +{bonus} on their next test."), place="told")


# What is praised is often the defence that has yet to be rolled.
@resolver.action(_("Well described"), id="praise", who=Who.GM, leaves_waiting=True)
def praise(table: Table[Options], params: TargetParams) -> None:
    """Reward a good description with a bonus to the character's next test. Two rewards do not add up."""
    character = able_character(table, params.target)
    character.description_bonus = table.options.description_bonus
    table.say(PRAISED(name=character, bonus=character.description_bonus))
