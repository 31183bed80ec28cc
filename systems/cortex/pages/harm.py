"""The dialogs that deal damage, and that reduce it."""

from systems.cortex.actions.harm.damage import DamageParams, IncomingDamage
from systems.cortex.actions.harm.reduction import ReduceDamageParams, RollOffDamageParams
from systems.cortex.content.wording import house_way_text
from systems.cortex.content.workshop import ReductionBuild
from systems.cortex.options import Options
from systems.cortex.pages.drafts import dialog_character, helped_by, point_choices, word_choices
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.plot_points import Reduction, allowed_ways, plot_die, points_to_cancel
from systems.resolver import Draft, Option, View, hint, number_chips


def incoming_damage(view: View[Options], draft: Draft) -> Damage:
    """It is none to a viewer who may not read the victim's sheet."""
    incoming = view.peek(draft.get("roll"), IncomingDamage)
    return incoming.damage if incoming and dialog_character(view, draft) else Damage()


def useful_points(view: View[Options], draft: Draft) -> list[Option]:
    return point_choices(view, draft)[: points_to_cancel(incoming_damage(view, draft).total, view.options)]


def points_with_their_dice(view: View[Options], draft: Draft) -> list[Option]:
    return [
        Option(each.value, f"{each.value} → {plot_die(each.value, view.options)}")
        for each in point_choices(view, draft)
    ]


def has_stun_and_wounds(view: View[Options], draft: Draft) -> bool:
    damage = incoming_damage(view, draft)
    return bool(damage.stun and damage.wounds)


hint(DamageParams, "amount", chips=number_chips(1, 2, 3, 5, 8))
hint(ReduceDamageParams, "points", choices=useful_points, reworded=helped_by(house_way_text))
hint(ReduceDamageParams, "stun_first", when=has_stun_and_wounds)
hint(RollOffDamageParams, "points", choices=points_with_their_dice, reworded=lambda options: {"help": ""})
hint(ReductionBuild, "way", choices=lambda view, draft: word_choices(allowed_ways(Reduction.EITHER)))
