"""The rules at a glance, with the figures of `rules` and of this table's house rules."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from systems.cortex.actions.combat.rounds import POSTURES_HELP
from systems.cortex.actions.plot_points.story import STORY_COSTS_HELP
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import UNDEFENDED_DIFFICULTY
from systems.cortex.rules.combat.called_shots import CALLED_SHOTS
from systems.cortex.rules.combat.cover import COVER_BONUSES
from systems.cortex.rules.combat.manoeuvres import (
    GRIP_DIFFICULTY,
    MELEE_DISARM_STEPS,
    RANGED_DISARM_STEPS,
    THROW_PENALTIES,
)
from systems.cortex.rules.combat.ranges import RANGE_STEPS
from systems.cortex.rules.dice import signed
from systems.cortex.rules.guns import LOOSE_BURST, TIGHT_BURST
from systems.cortex.rules.harm import shock
from systems.cortex.rules.harm.wounds import DYING_TEST, KNOCK_OUT_TEST
from systems.cortex.rules.healing import first_aid
from systems.cortex.rules.healing.natural import HEALING_DIFFICULTIES
from systems.cortex.rules.healing.surgery import SURGERY_THRESHOLDS
from systems.cortex.rules.plot_points import MAX_PLOT_POINTS, Reduction, allowed_ways
from systems.cortex.rules.rolls.outcomes import DIFFICULTIES
from systems.cortex.rules.traits import Speciality, known_skill
from systems.cortex.system import resolver
from systems.resolver import Grid, Paragraphs

WOUND_BANDS_SHOWN = 6


@resolver.chapter(
    pgettext_lazy("cortex", "Rolls"), "test", "opposed", "oppose", "start_project", "work", "step_die", id="rolls"
)
def rolls(options: Options) -> Paragraphs:
    complex_skills = [str(known.label) if (known := known_skill(name)) else name for name in options.complex_skills]
    return [
        _("Add an attribute's dice to a skill's, or to a second attribute's. A step is two sides: d10, d12, d12+d2."),
        Grid((pgettext("cortex", "Difficulty"), _("Total to reach")), list(DIFFICULTIES.items())),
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
        _("Each game night brings {points}, up to {most} in hand.").format(
            points=options.plot_points_per_night, most=MAX_PLOT_POINTS
        ),
        _("Before a roll, points buy an extra die, at a point a step. After it, each adds one to the total."),
        _("Points raise an initiative too, until the turn is first passed."),
        *(ways[way] for way in allowed_ways(options.damage_reduction)),
        _("Stake points on a change to the story. If the GM refuses it, they come back."),
        STORY_COSTS_HELP,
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
        POSTURES_HELP,
    ]


@resolver.chapter(pgettext_lazy("cortex", "Attacks and defences"), "attack", "defend", "take_cover", id="attacks")
def attacks(options: Options) -> Paragraphs:
    shots = (
        _("A shot allows the innate defence or a dodge.")
        if options.defend_against_shots
        else _("A shot allows no defence.")
    )
    skill = _("Steps on the skill")
    called = [(zone, signed(shot.skill_steps), signed(shot.damage_steps)) for zone, shot in CALLED_SHOTS.items()]
    endurance = ", ".join(dict.fromkeys(str(shot.endurance) for shot in CALLED_SHOTS.values()))
    return [
        _(
            "Roll Agility and the weapon's skill against {difficulty}, or against the defence: "
            "Agility alone, a dodge or a parry."
        ).format(difficulty=UNDEFENDED_DIFFICULTY),
        shots,
        _("A parry or a dodge is an action: past those declared, each costs a step next round."),
        Grid((pgettext("cortex", "Range"), skill), [(each, signed(steps)) for each, steps in RANGE_STEPS.items()]),
        Grid(
            (pgettext("cortex", "Cover"), pgettext("cortex", "Difficulty")),
            [(cover, signed(bonus)) for cover, bonus in COVER_BONUSES.items()],
        ),
        Grid((pgettext("cortex", "Called shot"), skill, pgettext("cortex", "Damage die")), called),
        _(
            "After a called shot, the victim needs Endurance ({difficulty}) "
            "to keep the limb, stay conscious, or stay alive."
        ).format(difficulty=endurance),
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
        _(
            "Disarming costs {melee} steps, or {ranged} from afar. "
            "The target keeps the weapon with Agility + Willpower ({difficulty})."
        ).format(melee=-MELEE_DISARM_STEPS, ranged=-RANGED_DISARM_STEPS, difficulty=GRIP_DIFFICULTY),
        _("A feint is Alertness and a combat skill, against Intuition. It denies a defence against the next attack."),
        _("To grapple, hit bare-handed, then win at Agility + Strength. Whoever is held has no defence."),
        _("Throwing what was not made for it costs {least} to {most} steps.").format(
            least=min(THROW_PENALTIES), most=max(THROW_PENALTIES)
        ),
        _("A burst is one attack at {tight} steps, or three at {loose}.").format(
            tight=signed(TIGHT_BURST.skill_steps), loose=signed(LOOSE_BURST.skill_steps)
        ),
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
        _(
            "When stun and wounds pass life points, roll Endurance (Vitality + Willpower): "
            "{first}, then +{more} a round."
        ).format(first=KNOCK_OUT_TEST.first, more=KNOCK_OUT_TEST.per_round),
        _("Wounds of half the life points cost every attribute two steps. Twice the life points kill outright."),
        _(
            "With no life point left, roll Endurance each round or die: {first} at first, then {more} more each time."
        ).format(first=DYING_TEST.first, more=DYING_TEST.per_round),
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
    bands = [
        (f"{least}–{most}", HEALING_DIFFICULTIES.at(most) or "—", SURGERY_THRESHOLDS.at(most) or "—")
        for least, most in HEALING_DIFFICULTIES.bands(WOUND_BANDS_SHOWN)
    ]
    return [
        _("Stun heals by one an hour at rest, or one in two hours of light activity. A second wind comes once a day."),
        _("Stun on the unconscious is shock. Each hour, Endurance ({difficulty}) removes a point.").format(
            difficulty=shock.HOURLY_TEST_DIFFICULTY
        ),
        _("A daily Endurance test starts remission: then two days of rest heal a wound. A botch makes wounds worsen."),
        Grid((pgettext("cortex", "Wounds"), _("Endurance test"), Speciality.SURGERY.label), bands),
        _(
            "First aid: {bleeding} to stop bleeding, {resuscitation} + {per_minute} a minute to resuscitate, "
            "{shock} + {per_point} a further point to treat shock."
        ).format(
            bleeding=first_aid.STOP_BLEEDING_DIFFICULTY,
            resuscitation=first_aid.RESUSCITATION_DIFFICULTY,
            per_minute=first_aid.RESUSCITATION_DIFFICULTY_PER_MINUTE,
            shock=shock.TREATMENT_DIFFICULTY,
            per_point=shock.TREATMENT_DIFFICULTY_PER_FURTHER_POINT,
        ),
        Grid(
            (pgettext("cortex", "Equipment"), _("Steps on the skill")),
            [(each, signed(steps)) for each, steps in first_aid.EQUIPMENT_STEPS.items()],
        ),
        _("A painkiller lifts the wound penalty for {hours} h.").format(hours=options.painkiller_hours),
    ]
