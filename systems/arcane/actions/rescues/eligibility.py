"""Which failed tests a character may try to rescue."""

from django.utils.translation import gettext

from systems.arcane.actions.characters import require_able
from systems.arcane.actions.rolls.past_rolls import PastRoll
from systems.arcane.actions.rolls.summaries import ThrowSummary
from systems.arcane.options import Options
from systems.arcane.rules.rescues import can_be_rescued, would_be_offensive, would_undo_a_critical
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.resolver import Invalid, Refused, View


def find_rescuable(view: View[Options], seq: int, rescuer: Character) -> tuple[PastRoll, ThrowSummary]:
    """The test at `seq` and its failed throw. Refuses unless this character may try to make up for it."""
    past = PastRoll.at(view, seq)
    summary, failure = past.summary, past.summary.failure
    require_able(rescuer)
    if would_be_offensive(summary.mode, succeeded=summary.succeeded):
        raise Refused(gettext("A reaction is never offensive: an attack cannot be rescued."))
    if would_undo_a_critical(summary.mode, summary.attempt.outcome):
        raise Refused(gettext("No rescue can undo a critical success."))
    if failure is None or is_noted(view, past.origin, FollowUp.RESCUED):
        raise Refused(gettext("That test has no failed roll to rescue."))
    if is_noted(view, past.origin, FollowUp.WOUNDED):
        raise Refused(gettext("It is too late for a rescue: the wound has been dealt."))
    if rescuer.id in (failure.actor, summary.winner):
        raise Invalid(gettext("A rescue has to come from a partner."), field="actor")
    if not can_be_rescued(failure.outcome):
        raise Refused(gettext("Nothing can make up for a critical failure."))
    if is_noted(view, past.origin, FollowUp.RESCUE_TRIED, rescuer.id):
        raise Refused(gettext("{name} has already tried.").format(name=rescuer.name))
    if partner := view.peek(failure.actor, Character):
        require_able(partner)
    return past, failure
