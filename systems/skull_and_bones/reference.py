"""The rules at a glance."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Grid, Paragraphs
from systems.skull_and_bones.sheet_parts import Stance, Want
from systems.skull_and_bones.system import Difficulty, Options, resolver
from systems.skull_and_bones.weapons import FIGURES, Figures


@resolver.chapter(_("The roll"), "test", "activate", "retry", "rule_out_retry", id="rolling")
def rolling(options: Options) -> Paragraphs:
    return [
        gettext("Throw an attribute plus one talent, in d6. A 5 is one success, and a 6 is two."),
        Grid(
            (gettext("Difficulty"), gettext("Successes needed")), [(each, options.needed(each)) for each in Difficulty]
        ),
        gettext(
            "Before the throw, each point of Animus buys a die: white up to the attribute's "
            "virtue, black up to its vice."
        ),
        gettext(
            "After it, any virtue or vice rerolls every die up to its rating. The first is "
            "free, and each other costs 1."
        ),
        gettext("Once black Animus is spent, only vices can be activated."),
        gettext("A retry needs an easier task, a better trait, more Animus than last time, or another virtue or vice."),
    ]


@resolver.chapter(
    _("Opposing and helping"), "opposed", "declare", "offer_help", "accept_help", "lend_die", id="together"
)
def together(options: Options) -> Paragraphs:
    return [
        gettext(
            "The winner has more successes, and reaches the difficulty. Ties go to a demon, "
            "then a Docteur, then whoever reacts."
        ),
        gettext("Declare Animus, and activate, in turn: a human first, then a Docteur, then a demon."),
        gettext(
            "A helper with a useful talent adds a die. A Docteur who helps also activates, rerolling one die each time."
        ),
    ]


@resolver.chapter(
    pgettext_lazy("skull_and_bones", "Fight"),
    *("start_fight", "choose_stance", "orders", "brace", "throw", "prevent", "attack", "respond"),
    *("next_round", "join_fight", "leave_fight", "change_sides", "end_fight", "ordinary_human", "quick_foe"),
    id="fighting",
)
def fighting(options: Options) -> Paragraphs:
    pairings = [
        (Stance.DEFENSIVE, gettext("Its successes, less 2 for each of the target's")),
        (Stance.OFFENSIVE, gettext("The better of the two deals all their successes")),
        (gettext("Busy elsewhere"), gettext("All its successes")),
    ]
    return [
        gettext(
            "Everyone picks a stance in secret. The offensive roll active; the defensive roll "
            "reactive, once against all."
        ),
        Grid((pgettext("skull_and_bones", "Target"), gettext("What an attack deals")), pairings),
        gettext("Talent and weapon add to the damage before the defence is taken off.")
        if options.bonuses_before_defence
        else gettext("Talent and weapon add to the damage of a blow that has landed."),
        gettext("The wounds of a round land at once. Their victim can share them differently until the next reveal."),
        gettext("An attacker may split their dice between foes, or stop an action instead of wounding."),
        gettext(
            "A Docteur has two markers for their manoeuvre, never used twice running. The other stance wins one back."
        ),
    ]


def _bands(figures: Figures) -> str:
    return ", ".join(f"{reach:n} m ×{times}" for reach, times in figures.bands)


@resolver.chapter(pgettext_lazy("skull_and_bones", "Weapons"), "reload", "repair", id="gunpowder")
def gunpowder(options: Options) -> Paragraphs:
    guns = [
        (kind, f"+{each.bonus}", f"≤ {each.jams_on}", each.capacity, each.reload)
        for kind, each in FIGURES.items()
        if each.capacity
    ]
    return [
        Grid(
            (
                pgettext("skull_and_bones", "Weapon"),
                pgettext("skull_and_bones", "Damage"),
                gettext("Jams on"),
                gettext("Rounds when full"),
                gettext("Actions to reload"),
            ),
            guns,
        ),
        gettext("Pistols and rifles reload one round at a time. A machine gun served alone jams on 1 to 4."),
        gettext("A burst sprays half its rate in targets. Concentrated, a machine gun adds 2, and a heavy one 3."),
        Grid(
            (pgettext("skull_and_bones", "Weapon"), gettext("Metres from the impact")),
            [(kind, _bands(each)) for kind, each in FIGURES.items() if each.bands],
        ),
        gettext(
            "With no distance given, the first target is at the impact unless it defends; the rest are at the edge."
        ),
        gettext(
            "A blast adds 1, and is a dud on a 1. Against it or concentrated fire, a human's defence takes off only 1."
        ),
    ]


@resolver.chapter(
    _("Living and dying"), "damage", "share", "reshare", "rest", "first_aid", "mend", "pass_action", id="living"
)
def living(options: Options) -> Paragraphs:
    chart = [(hurt, options.needed(difficulty)) for hurt, (_key, difficulty) in enumerate(options.first_aid, 1)]
    return [
        gettext(
            "Damage comes off Endurance, then attributes as the victim likes, then Animus. Any "
            "more kills in 1d6 actions."
        ),
        gettext("A wounded attribute can lean on its virtue or vice, up to its full rating less 1."),
        gettext(
            "Rest gives each attribute 1 a day, or 2 if nursed; 1 a week if all are at 0. Endurance regains 1 an hour."
        ),
        Grid((gettext("Attributes hurt"), gettext("Difficulty of first aid")), chart),
    ]


@resolver.chapter(pgettext_lazy("skull_and_bones", "Hazards"), "deprive", "relieve", "burn", "fall", id="hazards")
def hazards(options: Options) -> Paragraphs:
    tolls = [
        (Want.THIRST, gettext("After a day, 1 every 12 hours")),
        (Want.HUNGER, gettext("After two days, 1 a day")),
        (Want.SLEEPLESSNESS, gettext("1 a night; a reactive test cancels the first")),
        (Want.SUFFOCATION, gettext("After a minute, 1 every 15 seconds")),
        (pgettext("skull_and_bones", "Flames"), gettext("1 to 3 each action")),
        (pgettext("skull_and_bones", "Fall"), gettext("1 a metre, less up to 4 reactive successes (5 for a Docteur)")),
        (pgettext("skull_and_bones", "Jump"), gettext("The same less 2, with up to 3 successes (4 for a Docteur)")),
    ]
    return [Grid((pgettext("skull_and_bones", "Hazards"), pgettext("skull_and_bones", "Damage")), tolls)]


@resolver.chapter(_("Magic and Animus"), "cast", "go_on_casting", "interrupt", "award", "reward", id="magic")
def magic(options: Options) -> Paragraphs:
    return [
        gettext("A caster does nothing else. The power works, and is paid for, at the end of its last action."),
        gettext("An interrupted power costs nothing, and starts again from the beginning."),
        gettext(
            "Spent Animus never comes back. Besting a foe with more black than white earns white Animus: {points}."
        ).format(points=options.victory_animus),
    ]


@resolver.chapter(
    _("Demons and sorcerers"), "change_form", "see_animus", "turn_sky", "bind", "subdue", "pass_on", id="the_enemy"
)
def the_enemy(options: Options) -> Paragraphs:
    return [
        gettext("It attacks and defends at once, wins every tie, heals at sunset and regenerates all night."),
        gettext(
            "A demon sheds its human form at once, and needs an action to take it. What it "
            "pays for a power also buys dice."
        ),
        gettext("A sorcerer holds one bound demon for free. An action paralyses all, torments three, or destroys one."),
    ]
