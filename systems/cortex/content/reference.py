"""The rules at a glance, with the figures of `rules` and of this table's house rules."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from systems.cortex.content.wording import (
    complex_action_text,
    defence_costs_text,
    disarm_text,
    extra_actions_text,
    house_way_text,
    postures_text,
    second_wind_text,
    story_costs_text,
    volleys_text,
)
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import MAX_AIMING_ROUNDS, UNDEFENDED_DIFFICULTY, aim_steps
from systems.cortex.rules.combat.called_shots import CALLED_SHOTS
from systems.cortex.rules.combat.cover import COVER_BONUSES
from systems.cortex.rules.combat.manoeuvres import FEINT_ANSWER_SKILL, THROW_PENALTIES
from systems.cortex.rules.combat.movement import PACES, SPRINT_ROLL, SPRINT_ROLL_DIVISOR
from systems.cortex.rules.combat.ranges import RANGE_STEPS
from systems.cortex.rules.dice import signed
from systems.cortex.rules.guns import TIGHT_BURST_STEPS
from systems.cortex.rules.harm import shock
from systems.cortex.rules.harm.damage import ARMED_MARGIN_TYPE, BARE_HANDS_TYPE, SHARE_AS_WOUNDS
from systems.cortex.rules.harm.weapons import UNROLLED_DAMAGE_SHARE
from systems.cortex.rules.harm.wounds import (
    DYING_TEST,
    FATAL_SHARE_OF_LIFE,
    KNOCK_OUT_TEST,
    SERIOUS_SHARE_OF_LIFE,
    SERIOUS_WOUND_PENALTY,
)
from systems.cortex.rules.healing import first_aid
from systems.cortex.rules.healing.natural import (
    HEALING_DIFFICULTIES,
    HOURS_BETWEEN_HEALING_TESTS,
    HOURS_TO_HEAL_ONE_STUN,
    REST_HOURS_TO_HEAL_ONE_WOUND,
    WOUNDS_PER_WORSENING,
)
from systems.cortex.rules.healing.surgery import BOTCH_WOUNDS, SURGERY_THRESHOLDS
from systems.cortex.rules.healing.wound_tables import BAND_WIDTH, wound_bands
from systems.cortex.rules.plot_points import MOST_IN_HAND, TOTAL_PER_POINT, Reduction, allowed_ways, plot_die
from systems.cortex.rules.rolls.outcomes import CRITICAL_MARGIN, named_difficulties
from systems.cortex.rules.skills import SKILLS
from systems.cortex.rules.traits import BEST_GENERAL_SKILL, LEAST_SPECIALITY, Speciality
from systems.cortex.system import resolver
from systems.resolver import Grid, Paragraphs

WOUND_BANDS_SHOWN = 6


@resolver.chapter(
    pgettext_lazy("cortex", "Rolls"), "test", "opposed", "oppose", "start_project", "work", "step_die", id="rolls"
)
def rolls(options: Options) -> Paragraphs:
    skills = options[SKILLS]
    complex_skills = [str(skills.label(name)) for name in options.complex_skills]
    specialities = [
        (
            general.name,
            ", ".join(str(each.label) for each in skills.specialities if each.speciality_of == general.key) or "—",
        )
        for general in skills.generals
    ]
    return [
        _("Add an attribute's dice to a skill's, or to a second attribute's. A step is two sides: d10, d12, d12+d2."),
        Grid((pgettext("cortex", "Difficulty"), _("Total to reach")), named_difficulties(options)),
        _(
            "{margin} over the difficulty is critical. All ones is a botch. "
            "An opposed roll must reach the other's total."
        ).format(margin=options[CRITICAL_MARGIN]),
        _("In calm conditions, a skill die above the difficulty needs no roll."),
        complex_action_text(options),
        _("With no die in it, a complex skill cannot be rolled: {skills}.").format(
            skills=", ".join(complex_skills) or "—"
        ),
        _("General skills stop at {best}, and specialities start at {least}.").format(
            best=options[BEST_GENERAL_SKILL], least=options[LEAST_SPECIALITY]
        ),
        Grid((pgettext("cortex", "Skill"), pgettext("cortex", "Specialities")), specialities),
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
        Reduction.HOUSE: house_way_text(options),
        Reduction.OFFICIAL: _("Against damage, the official way: points buy a die, and its roll is cancelled."),
    }
    return [
        _("Each game night brings {points}, up to {most} in hand.").format(
            points=options.plot_points_per_night, most=options[MOST_IN_HAND]
        ),
        _("Before a roll, points buy a die: {one} for one, {two} for two. After it, each adds {bonus}.").format(
            one=plot_die(1, options), two=plot_die(2, options), bonus=options[TOTAL_PER_POINT]
        ),
        _("Points raise an initiative too, until the turn is first passed."),
        *(ways[way] for way in allowed_ways(options.damage_reduction)),
        _("Stake points on a change to the story. If the GM refuses it, they come back."),
        story_costs_text(options),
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
        extra_actions_text(options),
        Grid(
            (pgettext("cortex", "Movement"), pgettext("cortex", "Actions"), _("Base moves")),
            [(pace, *movement) for pace, movement in options[PACES].items()],
        ),
        _("A sprint adds a metre for every {points} rolled on Agility + {skill}.").format(
            points=options[SPRINT_ROLL_DIVISOR], skill=options[SKILLS].label(SPRINT_ROLL.skill)
        ),
        _("Each whole round of aiming puts the next attack's skill at {steps}, up to {most}.").format(
            steps=signed(aim_steps(1, options)), most=signed(aim_steps(options[MAX_AIMING_ROUNDS], options))
        ),
        postures_text(options),
    ]


@resolver.chapter(pgettext_lazy("cortex", "Attacks and defences"), "attack", "defend", "take_cover", id="attacks")
def attacks(options: Options) -> Paragraphs:
    shots = (
        _("A shot allows the innate defence or a dodge.")
        if options.defend_against_shots
        else _("A shot allows no defence.")
    )
    skill = _("Steps on the skill")
    called = [
        (zone, signed(shot.skill_steps), signed(shot.damage_steps), shot.endurance)
        for zone, shot in options[CALLED_SHOTS].items()
    ]
    return [
        _(
            "Roll Agility and the weapon's skill against {difficulty}, or against the defence: "
            "Agility alone, a dodge or a parry."
        ).format(difficulty=options[UNDEFENDED_DIFFICULTY]),
        shots,
        defence_costs_text(options),
        Grid(
            (pgettext("cortex", "Range"), skill),
            [(each, signed(steps)) for each, steps in options[RANGE_STEPS].items()],
        ),
        Grid(
            (pgettext("cortex", "Cover"), pgettext("cortex", "Difficulty")),
            [(cover, signed(bonus)) for cover, bonus in options[COVER_BONUSES].items()],
        ),
        Grid((pgettext("cortex", "Called shot"), skill, pgettext("cortex", "Damage die"), _("Endurance test")), called),
        _("After a called shot, the victim needs Endurance to keep the limb, stay conscious, or stay alive."),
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
        disarm_text(options),
        _(
            "A feint is Alertness and a combat skill, against {skill}. It denies a defence against the next attack."
        ).format(skill=options[SKILLS].label(FEINT_ANSWER_SKILL)),
        _("To grapple, hit bare-handed, then win at Agility + Strength. Whoever is held has no defence."),
        _("Throwing what was not made for it costs {least} to {most} steps.").format(
            least=options[THROW_PENALTIES].least, most=options[THROW_PENALTIES].most
        ),
        _("A tight burst is one attack at {steps}.").format(steps=signed(options[TIGHT_BURST_STEPS])),
        volleys_text(options),
        _("Under automatic fire, everyone in the zone defends or is hit."),
    ]


@resolver.chapter(pgettext_lazy("cortex", "Damage"), "damage", "endure", "pass_round", id="harm")
def harm(options: Options) -> Paragraphs:
    weapon = (
        _("The weapon adds the roll of its die.")
        if options.roll_weapon_damage
        else _("The weapon adds {share} percent of its die.").format(share=options[UNROLLED_DAMAGE_SHARE])
    )
    return [
        _("A hit deals its margin as damage: {armed} with a weapon, {bare} with bare hands.").format(
            armed=options[ARMED_MARGIN_TYPE].label, bare=options[BARE_HANDS_TYPE].label
        ),
        weapon,
        Grid(
            (pgettext("cortex", "Damage type"), _("Percent as wounds, the rest as stun")),
            list(options[SHARE_AS_WOUNDS].items()),
        ),
        _(
            "When stun and wounds pass life points, roll Endurance (Vitality + Willpower): "
            "{first}, then +{more} a round."
        ).format(first=options[KNOCK_OUT_TEST].first, more=options[KNOCK_OUT_TEST].per_round),
        _(
            "Wounds of {serious} percent of the life points put every attribute at {steps}. At {fatal}, they kill."
        ).format(
            serious=options[SERIOUS_SHARE_OF_LIFE],
            steps=signed(-options[SERIOUS_WOUND_PENALTY]),
            fatal=options[FATAL_SHARE_OF_LIFE],
        ),
        _(
            "With no life point left, roll Endurance each round or die: {first} at first, then {more} more each time."
        ).format(first=options[DYING_TEST].first, more=options[DYING_TEST].per_round),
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
    width, tables = options[BAND_WIDTH], (options[HEALING_DIFFICULTIES], options[SURGERY_THRESHOLDS])
    bands = [
        (f"{least}–{most}", *(each.at(most, width) or "—" for each in tables))
        for least, most in wound_bands(WOUND_BANDS_SHOWN, width)
    ]
    return [
        Grid(
            (pgettext("cortex", "Activity"), _("Hours to heal one stun")),
            [(activity, hours or "—") for activity, hours in options[HOURS_TO_HEAL_ONE_STUN].items()],
        ),
        second_wind_text(options),
        _(
            "Stun on the unconscious is shock. Every {hours} h, Endurance ({difficulty}) removes {points}. "
            "Being woken gives a test ({waking}) at once."
        ).format(
            hours=options[shock.HOURS_BETWEEN_SHOCK_TESTS],
            difficulty=options[shock.SHOCK_TEST_DIFFICULTY],
            points=options[shock.SHOCK_REMOVED_PER_TEST],
            waking=options[first_aid.WAKING_DIFFICULTY],
        ),
        _(
            "Every {hours} h, an Endurance test may start remission: then {rest} h of rest heal a wound. "
            "A botch makes wounds worsen, by {wounds} at each failed test."
        ).format(
            hours=options[HOURS_BETWEEN_HEALING_TESTS],
            rest=options[REST_HOURS_TO_HEAL_ONE_WOUND],
            wounds=options[WOUNDS_PER_WORSENING],
        ),
        Grid((pgettext("cortex", "Wounds"), _("Endurance test"), options[SKILLS].label(Speciality.SURGERY)), bands),
        _("Botched surgery deals {die} wounds, and starts over.").format(die=options[BOTCH_WOUNDS]),
        _(
            "First aid: {bleeding} to stop bleeding, {resuscitation} + {per_minute} a minute to resuscitate, "
            "{shock} + {per_point} a further point to treat shock."
        ).format(
            bleeding=options[first_aid.STOP_BLEEDING_DIFFICULTY],
            resuscitation=options[first_aid.RESUSCITATION_DIFFICULTY],
            per_minute=options[first_aid.RESUSCITATION_DIFFICULTY_PER_MINUTE],
            shock=options[shock.TREATMENT_DIFFICULTY],
            per_point=options[shock.TREATMENT_DIFFICULTY_PER_FURTHER_POINT],
        ),
        Grid(
            (pgettext("cortex", "Equipment"), _("Steps on the skill")),
            [(each, signed(steps)) for each, steps in options[first_aid.EQUIPMENT_STEPS].items()],
        ),
        _("A painkiller ({difficulty}) lifts the wound penalty for {hours} h.").format(
            difficulty=options[first_aid.PAINKILLER_DIFFICULTY], hours=options.painkiller_hours
        ),
    ]
