"""The rules at a glance, in the order of their chapters."""

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options, Side
from systems.arcane.rules.action_system import ATTACK_PACES, DEED_PACES, SPELL_PACE, UPKEEP_PACE, Deed, Manner, Pace
from systems.arcane.rules.fatigue import EXHAUSTION_PER_POINT
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import DIE, Outcome
from systems.arcane.rules.traits.skills import INNATE_SKILLS, STARTER_SKILLS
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
    innate = [(skill, STARTER_SKILLS[skill].characteristic) for skill in INNATE_SKILLS]
    return [
        Grid((pgettext("arcane", "Outcome"), f"d{DIE}"), outcomes),
        gettext("The threshold is a characteristic, plus any skill, reputation, arcanes and circumstances."),
        gettext("The margin, threshold minus roll, says how well or how badly it went."),
        gettext("A good description earns +{bonus}.").format(bonus=options.description_bonus),
        gettext("Only an innate skill can be tried without having it, on half its characteristic."),
        Grid((gettext("Innate skill"), pgettext("arcane", "Characteristic")), innate),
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
    always = gettext("The GM sets the order. A spell cast directly at someone is resisted with Mental.")
    if not options.action_economy:
        return [always, gettext("This table's house rules leave the action system out.")]
    examples = [
        (ATTACK_PACES[Manner.QUICK], gettext("Simple attack")),
        (UPKEEP_PACE, gettext("Keep up a spell")),
        (ATTACK_PACES[Manner.STANDARD], gettext("Brutal or aimed attack")),
        (SPELL_PACE, pgettext("arcane", "Cast a spell")),
        *((DEED_PACES[deed], str(deed.label)) for deed in Deed),
    ]
    costs = [(pace, ", ".join(name for each, name in examples if each is pace)) for pace in Pace]
    return [
        always,
        gettext("Each turn brings one action and one reaction. What is left of the action becomes reactions."),
        Grid((pgettext("arcane", "Action"), pgettext("arcane", "Examples")), costs),
        gettext("A brutal or aimed attack gains +{bonus}.").format(bonus=options.standard_attack_bonus),
        gettext("Half a reaction buys a dodge, a parry for anyone, a riposte after a parry, or a rescue."),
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
        "Effort costs fatigue points. Each one below zero is −{penalty} to every test, until rested off."
    )
    return [
        exhaustion.format(penalty=EXHAUSTION_PER_POINT),
        gettext(
            "A Dream point rerolls anything but a critical failure. It cannot be given, and only the GM restores it."
        ),
    ]


@resolver.chapter(_("Wounds and death"), "wound", "heal", "declare_death", id="wounds")
def wounds(options: Options) -> Paragraphs:
    heavy = gettext("A light wound is only played out. A heavy one also lowers characteristics, usually by {penalty}.")
    return [
        heavy.format(penalty=options.heavy_wound_penalty),
        gettext("The GM weighs the danger first, then the margin. Death comes with warning, and is final."),
    ]
