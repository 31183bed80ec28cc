"""The rules at a glance, in the order of their chapters."""

from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.costs import actions_in_words, reactions_in_words, with_cost
from systems.arcane.options import Options, Side
from systems.arcane.rules.action_system import (
    ACTION_PER_ROUND,
    ATTACK_PACES,
    DEED_PACES,
    REACTION_COST,
    REACTION_PER_ROUND,
    SPELL_PACE,
    UPKEEP_PACE,
    Deed,
    Manner,
    Pace,
)
from systems.arcane.rules.combat import ATTACK_FALLBACK, DEFENCE_FALLBACKS, Defence
from systems.arcane.rules.dream_points import REROLL_COST
from systems.arcane.rules.fatigue import EXHAUSTED_AT, EXHAUSTION_PER_POINT
from systems.arcane.rules.magic import CAST_WITH, RESISTED_WITH
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import DIE, Outcome
from systems.arcane.rules.rolls.thresholds import INNATE_DIVISOR
from systems.arcane.rules.traits.skills import listed_skills
from systems.arcane.sheets.rows import with_minus_sign
from systems.arcane.system import resolver
from systems.resolver import Grid, Paragraphs


@resolver.chapter(pgettext_lazy("arcane", "Tests"), "test", "learn", "praise", id="tests")
def tests(options: Options) -> Paragraphs:
    outcomes = [
        (Outcome.CRITICAL_SUCCESS, f"≤ {options.critical_success_up_to}"),
        (Outcome.SUCCESS, gettext("Up to the threshold")),
        (Outcome.FAILURE, gettext("Over the threshold")),
        (Outcome.CRITICAL_FAILURE, f"≥ {options.critical_failure_from}"),
    ]
    innate = [(skill.name, skill.profile.characteristic) for skill in listed_skills(options) if skill.profile.innate]
    return [
        Grid((pgettext("arcane", "Outcome"), f"d{DIE}"), outcomes),
        gettext("The threshold is a characteristic, plus any skill, reputation, arcanes and circumstances."),
        gettext("The margin, threshold minus roll, says how well or how badly it went."),
        gettext("A good description earns +{bonus}.").format(bonus=options.description_bonus),
        gettext("Only an innate skill can be tried without having it, on its characteristic ÷ {divisor}.").format(
            divisor=options[INNATE_DIVISOR]
        ),
        *([Grid((gettext("Innate skill"), pgettext("arcane", "Characteristic")), innate)] if innate else []),
    ]


@resolver.chapter(pgettext_lazy("arcane", "Opposed tests"), "opposed", "resist", "add_resistance", id="opposition")
def opposition(options: Options) -> Paragraphs:
    modes = [
        (Mode.STANDARD, gettext("If both succeed, a critical wins, or else the wider margin.")),
        (Mode.SIMPLIFIED, gettext("Rolling at or under the attempt's own roll stops it.")),
        (Mode.COMBAT, gettext("As standard, but even a miss is resisted: success then earns a riposte.")),
    ]
    return [
        Grid((gettext("Kind of opposition"), pgettext("arcane", "Resistance")), modes),
        gettext("On equal margins, the resistance holds.")
        if options.tie_goes_to is Side.RESISTANCE
        else gettext("On equal margins, the attempt wins."),
    ]


@resolver.chapter(
    pgettext_lazy("arcane", "Fights"),
    *("start_fight", "next_turn", "give_turn", "move_fighter", "join_fight", "leave_fight", "end_fight", "quick_foe"),
    *("attack", "riposte", "waive", "act", "convert", "renew", "suspend", "cast", "keep_up", "release"),
    id="fights",
)
def fights(options: Options) -> Paragraphs:
    defences = options[DEFENCE_FALLBACKS]
    always = [
        gettext(
            "The GM sets the order. With no skill, an attack rolls {attack}, a parry {parry} and a dodge {dodge}."
        ).format(
            attack=options[ATTACK_FALLBACK].label,
            parry=defences[Defence.PARRY].label,
            dodge=defences[Defence.DODGE].label,
        ),
        gettext("A spell rolls {cast}. One that is cast directly at someone is resisted with {resisted}.").format(
            cast=options[CAST_WITH].label, resisted=options[RESISTED_WITH].label
        ),
    ]
    if not options.action_economy:
        return [*always, gettext("This table's house rules leave the action system out.")]
    examples = [
        (options[ATTACK_PACES][Manner.QUICK], gettext("Simple attack")),
        (options[UPKEEP_PACE], gettext("Keep up a spell")),
        (options[ATTACK_PACES][Manner.STANDARD], gettext("Brutal or aimed attack")),
        (options[SPELL_PACE], pgettext("arcane", "Cast a spell")),
        *((options[DEED_PACES][deed], str(deed.label)) for deed in Deed),
    ]
    costs = [
        (with_cost(pace, pace, options), ", ".join(name for each, name in examples if each is pace)) for pace in Pace
    ]
    return [
        *always,
        gettext("Each turn brings {action} and {reaction}. What is left of the action becomes reactions.").format(
            action=actions_in_words(options[ACTION_PER_ROUND]), reaction=reactions_in_words(options[REACTION_PER_ROUND])
        ),
        Grid((pgettext("arcane", "Action"), pgettext("arcane", "Examples")), costs),
        gettext("A brutal or aimed attack gains +{bonus}.").format(bonus=options.standard_attack_bonus),
        gettext("A dodge, a parry for anyone, a riposte after a parry or a rescue costs {cost}.").format(
            cost=reactions_in_words(options[REACTION_COST])
        ),
    ]


@resolver.chapter(pgettext_lazy("arcane", "Rescue"), "offer_rescue", "grant_rescue", "rescue", id="rescues")
def rescues(options: Options) -> Paragraphs:
    return [
        gettext(
            "Say how you help. If the GM agrees, roll at or above your partner's failed roll to make it a success."
        ),
        gettext("In an opposed test, the side that is rescued wins. A defence can be rescued, but not an attack."),
        gettext("Nothing can make up for a critical failure."),
        *(
            [gettext("A critical success always rescues, and a critical failure never.")]
            if options.criticals_in_rescue
            else []
        ),
    ]


@resolver.chapter(
    _("Fatigue and Dream points"),
    "tire",
    "rest",
    "reroll",
    "reroll_success",
    "reroll_resistance",
    "restore_dream",
    id="reserves",
)
def reserves(options: Options) -> Paragraphs:
    exhaustion = gettext(
        "Effort costs fatigue points. Each one below {floor} is −{penalty} to every test, until rested off."
    )
    return [
        exhaustion.format(floor=with_minus_sign(options[EXHAUSTED_AT]), penalty=options[EXHAUSTION_PER_POINT]),
        ngettext(
            "Anything but a critical failure can be rerolled, for {cost} Dream point.",
            "Anything but a critical failure can be rerolled, for {cost} Dream points.",
            options[REROLL_COST],
        ).format(cost=options[REROLL_COST]),
        gettext("Dream points cannot be given, and only the GM restores them."),
    ]


@resolver.chapter(_("Wounds and death"), "wound", "heal", "declare_death", id="wounds")
def wounds(options: Options) -> Paragraphs:
    heavy = gettext("A light wound is only played out. A heavy one also lowers characteristics, usually by {penalty}.")
    return [
        heavy.format(penalty=options.heavy_wound_penalty),
        gettext("The GM weighs the danger first, then the margin. Death comes with warning, and is final."),
    ]
