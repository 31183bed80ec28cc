"""Putting marks on units, and taking off those that an attack uses up."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message
from systems.siege.actions.battles.rolls import is_sure
from systems.siege.rules.battles.marks import QUOTING_LABELS, SPANS, Mark, Span, changed_figures
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Marker, Troop

MARKED = Message("siege.marked", _("{name} · {mark}"))
"""Placed like dice, so that it gives way to the damage of a charge."""
_QUOTING = {mark: Message(f"siege.mark_{mark}", text) for mark, text in QUOTING_LABELS.items()}


def mark_unit(battlefield: Battlefield, troop: Troop, mark: Mark) -> None:
    troop.unmark(mark)
    troop.markers.append(Marker(mark=mark, half=battlefield.battle.half, step=battlefield.battle.step))
    figures = changed_figures(mark, battlefield.view.options)
    battlefield.view.say(MARKED(name=battlefield.unit(troop), mark=_QUOTING[mark](**figures) if figures else mark))


def after_attacking(battlefield: Battlefield, troop: Troop) -> None:
    spans = battlefield.view.options[SPANS]
    troop.markers = [each for each in troop.markers if spans[each.mark] is not Span.UNTIL_ATTACK]
    if is_sure(battlefield, troop):
        troop.unmark(Mark.SURE)
