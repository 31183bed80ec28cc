"""Putting marks on units, and taking off those that an attack uses up."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message
from systems.siege.actions.battles.rolls import is_sure
from systems.siege.rules.battles.marks import QUOTING_LABELS, SPANS, Mark, Span, changed_figures
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Marker, Troop

MARKED = Message(
    "siege.marked",
    _("{name} · {mark}"),
    sentences={
        Mark.EXPOSED: _("The charge exposes {name}: shots at the unit have advantage."),
        Mark.CHARGED: _("{name} took a charge."),
        Mark.RALLIED: _("{name} rallied, and will lose no hit points for now."),
        Mark.REGROUPING: _("{name} must regroup, and cannot attack."),
        Mark.RETREATING: _("{name} fell back, and can neither be harmed nor attack."),
        Mark.COVERED: _("Under covering fire, {name} can move one square further."),
        Mark.CONCEALED: _("{name} slipped out of sight: attacks on the unit have disadvantage."),
        Mark.INFILTRATED: _("{name} planted agents among the enemy."),
        Mark.ORDERLY: _("{name} kept order."),
        Mark.PROVISIONED: _("{name} found provisions."),
        Mark.DAUNTING: _("No enemy unit dares attack {name}."),
        Mark.MISLED: _("An illusion tricks {name} into the wrong formation."),
        Mark.SURE: _("From this ground, {name} cannot miss the next attack."),
        Mark.INSPIRED: _("{name} may make a free charge."),
    },
)
MARKED_BY_CHARGE = Message("siege.marked_by_charge", MARKED.text, sentences=MARKED.sentences, place="working")
"""Every charge leaves the same two marks, so its card keeps them for the details."""
_QUOTING = {mark: Message(f"siege.mark_{mark}", text) for mark, text in QUOTING_LABELS.items()}


def mark_unit(battlefield: Battlefield, troop: Troop, mark: Mark) -> None:
    troop.unmark(mark)
    troop.markers.append(Marker(mark=mark, half=battlefield.battle.half, step=battlefield.battle.step))
    figures = changed_figures(mark, battlefield.view.options)
    message = MARKED_BY_CHARGE if mark in (Mark.EXPOSED, Mark.CHARGED) else MARKED
    battlefield.view.say(message(name=battlefield.unit(troop), mark=_QUOTING[mark](**figures) if figures else mark))


def after_attacking(battlefield: Battlefield, troop: Troop) -> None:
    spans = battlefield.view.options[SPANS]
    troop.markers = [each for each in troop.markers if spans[each.mark] is not Span.UNTIL_ATTACK]
    if is_sure(battlefield, troop):
        troop.unmark(Mark.SURE)
