"""The sentences that quote a table's figures both in the reference and in a dialog."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import BERSERK_STEPS
from systems.cortex.rules.combat.defences import DEFENCE_ACTIONS, PENALTY_PER_DEFENCE, TOTAL_DEFENCE_STEPS
from systems.cortex.rules.combat.manoeuvres import GRIP_DIFFICULTY, MELEE_DISARM_PENALTY, RANGED_DISARM_PENALTY
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, PENALTY_PER_EXTRA_ACTION
from systems.cortex.rules.dice import signed
from systems.cortex.rules.guns import LOOSE_BURST, ZONE_METRES
from systems.cortex.rules.healing.natural import HOURS_BETWEEN_SECOND_WINDS
from systems.cortex.rules.plot_points import DAMAGE_PER_POINT, TOTAL_PER_POINT, story_costs
from systems.cortex.rules.rolls.complex_actions import THRESHOLD_MULTIPLE


def story_costs_text(options: Options) -> str:
    return _(
        "{inconsequential.least} to {inconsequential.most}: inconsequential. {minor.least} to {minor.most}: minor. "
        "{significant.least} to {significant.most}: significant. {major.least} or more: major."
    ).format(**{scale.value: cost for scale, cost in story_costs(options).items()})


def boost_text(options: Options) -> str:
    return _("Each point adds {bonus} to the total.").format(bonus=options[TOTAL_PER_POINT])


def house_way_text(options: Options) -> str:
    return _("Against damage, the house way: each point cancels {damage}.").format(damage=options[DAMAGE_PER_POINT])


def complex_action_text(options: Options) -> str:
    text = _("In a complex action, totals add up until they reach {multiple} × the difficulty.")
    return text.format(multiple=options[THRESHOLD_MULTIPLE])


def extra_actions_text(options: Options) -> str:
    text = ngettext(
        "One action a round carries no penalty. Each extra one puts every skill at {steps}, all round.",
        "{free} actions a round carry no penalty. Each extra one puts every skill at {steps}, all round.",
        options[ACTIONS_PER_ROUND],
    )
    return text.format(free=options[ACTIONS_PER_ROUND], steps=signed(-options[PENALTY_PER_EXTRA_ACTION]))


def postures_text(options: Options) -> str:
    return _(
        "Berserk: {berserk} steps to attack, and no defence. "
        "Total defence: {total_defence} steps to parry and dodge, and nothing else."
    ).format(berserk=signed(options[BERSERK_STEPS]), total_defence=signed(options[TOTAL_DEFENCE_STEPS]))


def defence_costs_text(options: Options) -> str:
    return _(
        "Actions taken: {innate} for the innate defence, {dodge} to dodge, {parry} to parry. "
        "Past those declared, each puts every skill at {steps} next round."
    ).format(
        steps=signed(-options[PENALTY_PER_DEFENCE]),
        **{each.value: cost for each, cost in options[DEFENCE_ACTIONS].items()},
    )


def disarm_text(options: Options) -> str:
    return _(
        "Disarming costs {melee} steps, or {ranged} from afar. "
        "The target keeps the weapon with Agility + Willpower ({difficulty})."
    ).format(
        melee=options[MELEE_DISARM_PENALTY], ranged=options[RANGED_DISARM_PENALTY], difficulty=options[GRIP_DIFFICULTY]
    )


def volleys_text(options: Options) -> str:
    shortest, longest = (number_format(f"{metres:g}") for metres in options[ZONE_METRES])
    loose = options[LOOSE_BURST]
    text = ngettext(
        "A loose burst is one attack at {steps}. Automatic fire sweeps a zone {shortest} to {longest} m long.",
        "A loose burst is {count} attacks at {steps}. Automatic fire sweeps a zone {shortest} to {longest} m long.",
        loose.attacks,
    )
    return text.format(count=loose.attacks, steps=signed(loose.skill_steps), shortest=shortest, longest=longest)


def second_wind_text(options: Options) -> str:
    return _("A second wind can be taken once in {hours} h.").format(hours=options[HOURS_BETWEEN_SECOND_WINDS])
