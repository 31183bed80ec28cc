"""The rules at a glance, with the values of this table's house rules."""

from __future__ import annotations

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from systems.cortex.blows import CalledShot
from systems.cortex.character import Character
from systems.cortex.dice import signed
from systems.cortex.harm import allowed_ways
from systems.cortex.outcomes import Difficulty
from systems.cortex.stance import RANGE_STEPS, Cover, Equipment, cover_bonus
from systems.cortex.system import Options, Reduction, resolver
from systems.cortex.traits import Speciality, known_skill
from systems.resolver import Grid, Paragraphs


@resolver.chapter(
    pgettext_lazy("cortex", "Rolls"), "test", "opposed", "oppose", "start_project", "work", "step_die", id="rolls"
)
def rolls(options: Options) -> Paragraphs:
    complex_skills = [str(known.label) if (known := known_skill(name)) else name for name in options.complex_skills]
    return [
        _("Add an attribute's dice to a skill's, or to a second attribute's. A step is two sides: d10, d12, d12+d2."),
        Grid((pgettext("cortex", "Difficulty"), _("Total to reach")), [(each, each.number) for each in Difficulty]),
        _("Seven over the difficulty is critical. All ones is a botch. An opposed roll must reach the other's total."),
        _("In calm conditions, a skill die above the difficulty needs no roll."),
        _("In a complex action, totals add up until they reach five times the difficulty."),
        _("With no die in it, a complex skill cannot be rolled: {skills}.").format(
            skills=", ".join(complex_skills) or "—"
        ),
    ]


@resolver.chapter(
    pgettext_lazy("cortex", "Plot points"),
    "boost",
    "hasten",
    "reduce_damage",
    "roll_off_damage",
    "edit_story",
    "accept_edit",
    "award",
    id="plot_points",
)
def plot_points(options: Options) -> Paragraphs:
    ways = {
        Reduction.HOUSE: _("Against damage, the house way: each point cancels one."),
        Reduction.OFFICIAL: _("Against damage, the official way: points buy a die, and its roll is cancelled."),
    }
    return [
        _("Each game night brings {points}, up to 12 in hand.").format(points=options.plot_points_per_night),
        _("Before a roll, points buy an extra die, at a point a step. After it, each adds one to the total."),
        _("Points raise an initiative too, until the turn is first passed."),
        *(ways[way] for way in allowed_ways(options)),
        _("Stake points on a change to the story. If the GM refuses it, they come back."),
        _("1 to 3: inconsequential. 4 to 6: minor. 7 to 10: significant. 11 or more: major."),
    ]


@resolver.chapter(
    pgettext_lazy("cortex", "Rounds"),
    *("start_fight", "next_turn", "join_fight", "leave_fight", "end_fight", "quick_foe"),
    *("declare", "aim", "walk", "run", "sprint", "pick_up"),
    id="rounds",
)
def rounds(options: Options) -> Paragraphs:
    return [
        _("Initiative is Agility + Alertness, highest first. Ties act at the same instant."),
        _("Each action past the first costs every skill a step, all round."),
        _("Walking is free. A run doubles it, for an action. A sprint, for two, adds a third of Agility + Running."),
        _("Each whole round of aiming adds a step to the next attack, up to three."),
        _("Berserk: +2 steps to attack, and no defence. Total defence: +2 steps to parry and dodge, and nothing else."),
    ]


@resolver.chapter(pgettext_lazy("cortex", "Attacks and defences"), "attack", "defend", "take_cover", id="attacks")
def attacks(options: Options) -> Paragraphs:
    shots = (
        _("A shot allows the innate defence or a dodge.")
        if options.defend_against_shots
        else _("A shot allows no defence.")
    )
    skill, called = (
        _("Steps on the skill"),
        [(each, signed(-each.steps), signed(2 * each.steps)) for each in CalledShot],
    )
    return [
        _("Roll Agility and the weapon's skill against 3, or against the defence: Agility alone, a dodge or a parry."),
        shots,
        _("A parry or a dodge is an action: past those declared, each costs a step next round."),
        Grid((pgettext("cortex", "Range"), skill), [(each, signed(steps)) for each, steps in RANGE_STEPS.items()]),
        Grid(
            (pgettext("cortex", "Cover"), pgettext("cortex", "Difficulty")),
            [(each, signed(cover_bonus(each))) for each in Cover],
        ),
        Grid((pgettext("cortex", "Called shot"), skill, pgettext("cortex", "Damage die")), called),
        _("After a called shot, the victim needs Endurance (7) to keep the limb, stay conscious, or stay alive."),
    ]


@resolver.chapter(
    pgettext_lazy("cortex", "Manoeuvres"),
    "disarm",
    "feint",
    "grapple",
    "break_free",
    "release",
    "throw",
    "burst",
    "spread_burst",
    "autofire",
    id="manoeuvres",
)
def manoeuvres(options: Options) -> Paragraphs:
    return [
        _("Disarming costs 2 steps, or 4 from afar. The target keeps the weapon with Agility + Willpower (11)."),
        _("A feint is Alertness and a combat skill, against Intuition. It denies a defence against the next attack."),
        _("To grapple, hit bare-handed, then win at Agility + Strength. Whoever is held has no defence."),
        _("Throwing what was not made for it costs 1 to 4 steps."),
        _("A burst is one attack at +2 steps, or three at −2."),
        _("Under automatic fire, everyone in the zone defends or is hit."),
    ]


@resolver.chapter(pgettext_lazy("cortex", "Damage"), "damage", "endure", "pass_round", id="harm")
def harm(options: Options) -> Paragraphs:
    weapon = (
        _("The weapon adds the roll of its die.") if options.roll_weapon_damage else _("The weapon adds half its die.")
    )
    return [
        _("A hit deals its margin, shared between stun and wounds. Bare hands only stun."),
        weapon,
        _("When stun and wounds pass life points, roll Endurance (Vitality + Willpower): 7, then +4 a round."),
        _("Wounds of half the life points cost every attribute two steps. Twice the life points kill outright."),
        _("With no life point left, roll Endurance each round or die: 3 at first, then 4 more each time."),
        _("The first of these tests comes at once.")
        if options.dying_test_at_once
        else _("The first of these tests comes as the next round begins."),
    ]


@resolver.chapter(
    pgettext_lazy("cortex", "Healing"),
    "pass_time",
    "second_wind",
    "stop_bleeding",
    "resuscitate",
    "wake",
    "treat_shock",
    "painkiller",
    "surgery",
    id="healing",
)
def healing(options: Options) -> Paragraphs:
    patients = [Character(wounds=wounds) for wounds in range(2, 13, 2)]
    bands = [
        (f"{each.wounds - 1}–{each.wounds}", each.healing_difficulty or "—", each.surgery_threshold or "—")
        for each in patients
    ]
    return [
        _("Stun heals by one an hour at rest, or one in two hours of light activity. A second wind comes once a day."),
        _("Stun on the unconscious is shock. Each hour, Endurance (7) removes a point."),
        _("A daily Endurance test starts remission: then two days of rest heal a wound. A botch makes wounds worsen."),
        Grid((pgettext("cortex", "Wounds"), _("Endurance test"), Speciality.SURGERY.label), bands),
        _("First aid: 11 to stop bleeding, 11 + 4 a minute to resuscitate, 3 + 4 a further point to treat shock."),
        Grid(
            (pgettext("cortex", "Equipment"), _("Steps on the skill")),
            [(each, signed(each.steps)) for each in Equipment],
        ),
        _("A painkiller lifts the wound penalty for {hours} h.").format(hours=options.painkiller_hours),
    ]
