"""The dialog for rolling a rescue."""

from systems.arcane.actions.rescues.rolls import RescueParams
from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_roll
from systems.arcane.pages.fatigue import FATIGUE_COSTS
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.resolver import Draft, Option, View, hint, listed, name_order


def rescuer_choices(view: View[Options], draft: Draft) -> list[Option]:
    """The caller's characters who neither took part in the failed test nor have tried, the partner's own side first."""
    past = drafted_roll(view, draft)
    partner = view.find(past.summary.failure.actor, Character) if past and past.summary.failure else None
    involved = (partner.id, past.summary.winner) if past and partner else ()
    able = [each for each in view.all(Character) if each.controlled_by(view.caller) and not (each.dead or each.offered)]
    able.sort(key=lambda each: (bool(each.owner) != bool(partner and partner.owner), name_order(each.name)))
    untried = (each for each in able if not (past and is_noted(view, past.origin, FollowUp.RESCUE_TRIED, each.id)))
    return listed(each for each in untried if each.id not in involved)


hint(RescueParams, "actor", choices=rescuer_choices)
hint(RescueParams, "fatigue", chips=FATIGUE_COSTS)
