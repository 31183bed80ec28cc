"""The rules at a glance."""

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Grid, Paragraphs
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.combat.damage import DEFENCE_PER_SUCCESS
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.guns.automatic import AUTOMATIC_WEAPONS, served_alone
from systems.skull_and_bones.rules.guns.blasts import BLAST_WEAPONS, DEFENCE_AGAINST_BLAST
from systems.skull_and_bones.rules.guns.figures import WeaponFigures, WeaponType
from systems.skull_and_bones.rules.guns.firearms import FIREARMS
from systems.skull_and_bones.rules.guns.weapons import WEAPONS
from systems.skull_and_bones.rules.harm.dying import DYING_DIE
from systems.skull_and_bones.rules.harm.wounds import ENDURANCE_REGAINED_PER_HOUR, STAND_IN_MARGIN
from systems.skull_and_bones.rules.hazards.falls import DAMAGE_PER_METRE, FALL, JUMP
from systems.skull_and_bones.rules.hazards.fire import LEAST_FIRE_DAMAGE, MOST_FIRE_DAMAGE
from systems.skull_and_bones.rules.hazards.privations import PRIVATIONS, PrivationType
from systems.skull_and_bones.rules.healing.first_aid import first_aid_difficulty
from systems.skull_and_bones.rules.healing.rest import NURSED_RECOVERY_HOURS, POINTS_PER_RECOVERY, RECOVERY_HOURS
from systems.skull_and_bones.rules.rolls.rerolls import ACTIVATION_COST
from systems.skull_and_bones.rules.rolls.successes import SIDES, SUCCESSES_BY_FACE
from systems.skull_and_bones.rules.traits import Attribute, Nature
from systems.skull_and_bones.system import resolver

_HOURS_IN_A_DAY = 24


@resolver.chapter(_("The roll"), "test", "activate", "activate_late", "retry", "rule_out_retry", id="rolling")
def rolls_chapter(options: Options) -> Paragraphs:
    single, double = SUCCESSES_BY_FACE
    return [
        gettext(
            "Throw an attribute plus one talent, in d{sides}. A {single} is one success, and a {double} is two."
        ).format(sides=SIDES, single=single, double=double),
        Grid(
            (gettext("Difficulty"), gettext("Successes needed")), [(each, options.needed(each)) for each in Difficulty]
        ),
        gettext(
            "Before the throw, each point of Animus buys a die: white up to the attribute's "
            "virtue, black up to its vice."
        ),
        gettext(
            "After it, any virtue or vice rerolls every die up to its rating. The first is "
            "free, and each other costs {cost}."
        ).format(cost=ACTIVATION_COST),
        gettext("Once black Animus is spent, only vices can be activated."),
        gettext("A retry needs an easier task, a better trait, more Animus than last time, or another virtue or vice."),
    ]


@resolver.chapter(
    _("Opposing and helping"), "opposed", "declare", "offer_help", "accept_help", "lend_die", id="together"
)
def opposition_chapter(options: Options) -> Paragraphs:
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
def combat_chapter(options: Options) -> Paragraphs:
    pairings = [
        (
            Stance.DEFENSIVE,
            gettext("Its successes, less {points} for each of the target's").format(points=DEFENCE_PER_SUCCESS),
        ),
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


def _bands(figures: WeaponFigures) -> str:
    return ", ".join(f"{band.metres:n} m ×{band.multiplier}" for band in figures.bands)


@resolver.chapter(pgettext_lazy("skull_and_bones", "Weapons"), "reload", "repair", id="gunpowder")
def guns_chapter(options: Options) -> Paragraphs:
    head = (
        pgettext("skull_and_bones", "Weapon"),
        pgettext("skull_and_bones", "Damage"),
        gettext("Jams on"),
        gettext("Rounds when full"),
        gettext("Actions to reload"),
    )
    guns = [
        (kind, f"+{each.bonus}", f"≤ {each.jams_on}", each.capacity, each.reload_actions)
        for kind, each in (FIREARMS | AUTOMATIC_WEAPONS).items()
    ]
    machine_gun, heavy = WEAPONS[WeaponType.MACHINE_GUN], WEAPONS[WeaponType.HEAVY_MACHINE_GUN]
    grenade = WEAPONS[WeaponType.GRENADE]
    return [
        Grid(head, guns),
        gettext(
            "Pistols and rifles reload one round at a time. A machine gun served alone jams on 1 to {face}."
        ).format(face=served_alone(machine_gun).jams_on),
        gettext(
            "A burst sprays half its rate in targets. Concentrated, a machine gun adds {bonus}, "
            "and a heavy one {heavy}."
        ).format(bonus=machine_gun.concentrated_bonus, heavy=heavy.concentrated_bonus),
        Grid(
            (pgettext("skull_and_bones", "Weapon"), gettext("Metres from the impact")),
            [(kind, _bands(each)) for kind, each in BLAST_WEAPONS.items()],
        ),
        gettext(
            "With no distance given, the first target is at the impact unless it defends; the rest are at the edge."
        ),
        gettext(
            "A blast adds {bonus}, and is a dud on a {face}. Against it or concentrated fire, "
            "a human's defence takes off only {points}."
        ).format(bonus=grenade.bonus, face=grenade.jams_on, points=DEFENCE_AGAINST_BLAST),
    ]


@resolver.chapter(
    _("Living and dying"), "damage", "share", "reshare", "rest", "first_aid", "mend", "pass_action", id="living"
)
def harm_chapter(options: Options) -> Paragraphs:
    chart = [(hurt, first_aid_difficulty(options, hurt)) for hurt in range(1, len(Attribute) + 1)]
    return [
        gettext(
            "Damage comes off Endurance, then attributes as the victim likes, then Animus. Any "
            "more kills in 1d{sides} actions."
        ).format(sides=DYING_DIE),
        gettext("A wounded attribute can lean on its virtue or vice, up to its full rating less {margin}.").format(
            margin=STAND_IN_MARGIN
        ),
        gettext(
            "Rest gives each attribute {daily} a day, or {nursed} if nursed; {weekly} a week if all are at 0. "
            "Endurance regains {hourly} an hour."
        ).format(
            daily=POINTS_PER_RECOVERY * _HOURS_IN_A_DAY // RECOVERY_HOURS,
            nursed=POINTS_PER_RECOVERY * _HOURS_IN_A_DAY // NURSED_RECOVERY_HOURS,
            weekly=POINTS_PER_RECOVERY,
            hourly=ENDURANCE_REGAINED_PER_HOUR,
        ),
        Grid((gettext("Attributes hurt"), gettext("Difficulty of first aid")), chart),
    ]


@resolver.chapter(pgettext_lazy("skull_and_bones", "Hazards"), "deprive", "relieve", "burn", "fall", id="hazards")
def hazards_chapter(options: Options) -> Paragraphs:
    privations = {
        PrivationType.THIRST: gettext("After a day, {damage} every {interval} hours"),
        PrivationType.HUNGER: gettext("After two days, {damage} a day"),
        PrivationType.SLEEPLESSNESS: gettext("{damage} a night; a reactive test cancels the first"),
        PrivationType.SUFFOCATION: gettext("After a minute, {damage} every {interval} seconds"),
    }
    fire = gettext("{least} to {most} each action").format(least=LEAST_FIRE_DAMAGE, most=MOST_FIRE_DAMAGE)
    fall = gettext("{damage} a metre, less up to {human} reactive successes ({doctor} for a Docteur)").format(
        damage=DAMAGE_PER_METRE, human=FALL.most_successes[Nature.HUMAN], doctor=FALL.most_successes[Nature.DOCTOR]
    )
    jump = gettext("The same less {points}, with up to {human} successes ({doctor} for a Docteur)").format(
        points=JUMP.free_metres * DAMAGE_PER_METRE + JUMP.softened_by,
        human=JUMP.most_successes[Nature.HUMAN],
        doctor=JUMP.most_successes[Nature.DOCTOR],
    )
    rows = [
        *((kind, text.format(**PRIVATIONS[kind]._asdict())) for kind, text in privations.items()),
        (pgettext("skull_and_bones", "Flames"), fire),
        (pgettext("skull_and_bones", "Fall"), fall),
        (pgettext("skull_and_bones", "Jump"), jump),
    ]
    return [Grid((pgettext("skull_and_bones", "Hazards"), pgettext("skull_and_bones", "Damage")), rows)]


@resolver.chapter(_("Magic and Animus"), "cast", "go_on_casting", "interrupt", "award", "reward", id="magic")
def magic_chapter(options: Options) -> Paragraphs:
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
def demons_chapter(options: Options) -> Paragraphs:
    return [
        gettext("It attacks and defends at once, wins every tie, heals at sunset and regenerates all night."),
        gettext(
            "A demon sheds its human form at once, and needs an action to take it. What it "
            "pays for a power also buys dice."
        ),
        gettext("A sorcerer holds one bound demon for free. An action paralyses all, torments three, or destroys one."),
    ]
