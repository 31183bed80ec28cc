"""The rules at a glance."""

from django.utils.formats import localize
from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Grid, Paragraphs
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.combat.damage import DAMAGE_PER_SUCCESS, DEFENCE_PER_SUCCESS
from systems.skull_and_bones.rules.combat.manoeuvres import DOCTEUR_MARKERS, MARKERS_PER_USE, MARKERS_REGAINED
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.rules.demons import REGENERATED_PER_ACTION
from systems.skull_and_bones.rules.guns.automatic import (
    AUTOMATIC_WEAPONS,
    DEFENCE_AGAINST_CONCENTRATED_FIRE,
    served_alone,
    sprayed_targets,
)
from systems.skull_and_bones.rules.guns.blasts import BLAST_WEAPONS, DEFENCE_AGAINST_BLAST
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.guns.firearms import (
    FIREARMS,
    REPAIR_ATTRIBUTE,
    REPAIR_DIFFICULTY,
    REPAIR_MINUTES,
    ROUNDS_PER_RELOAD,
)
from systems.skull_and_bones.rules.guns.weapons import MELEE_BONUS
from systems.skull_and_bones.rules.harm.dying import DYING_DIE
from systems.skull_and_bones.rules.harm.wounds import ENDURANCE_REGAINED_PER_HOUR, STAND_IN_MARGIN
from systems.skull_and_bones.rules.hazards.falls import (
    DAMAGE_PER_METRE,
    FALL,
    FALL_ATTRIBUTE,
    JUMP,
    SOFTENED_PER_SUCCESS,
    Drop,
)
from systems.skull_and_bones.rules.hazards.fire import FIRE_DAMAGE
from systems.skull_and_bones.rules.hazards.privations import (
    FIRST_NIGHT_ATTRIBUTE,
    FIRST_NIGHT_DIFFICULTY,
    PRIVATIONS,
    PrivationRate,
    PrivationType,
)
from systems.skull_and_bones.rules.healing.first_aid import FIRST_AID_ATTRIBUTE, FIRST_AID_POINTS, first_aid_difficulty
from systems.skull_and_bones.rules.healing.rest import (
    NURSED_RECOVERY_HOURS,
    POINTS_PER_RECOVERY,
    RECOVERY_HOURS,
    RECOVERY_HOURS_FROM_ZERO,
)
from systems.skull_and_bones.rules.magic import DEMON_DICE_PER_ANIMUS
from systems.skull_and_bones.rules.rolls.helping import HELPER_DICE, HELPER_REROLLS
from systems.skull_and_bones.rules.rolls.pools import DICE_PER_ANIMUS, MASK_DICE
from systems.skull_and_bones.rules.rolls.rerolls import ACTIVATION_COST, FREE_ACTIVATIONS
from systems.skull_and_bones.rules.rolls.successes import SIDES, SUCCESSES_BY_FACE
from systems.skull_and_bones.rules.sorcery import COMMANDS
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.system import resolver


def _dice(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def _price_of_activations(options: Options) -> str:
    free, cost = options[FREE_ACTIVATIONS], options[ACTIVATION_COST]
    if not free:
        return gettext("Each activation costs {cost} Animus.").format(cost=cost)
    return ngettext(
        "You have {free} free activation, then each costs {cost} Animus.",
        "You have {free} free activations, then each costs {cost} Animus.",
        free,
    ).format(free=free, cost=cost)


@resolver.chapter(_("The roll"), "test", "activate", "activate_late", "retry", "rule_out_retry", id="rolling")
def rolls_chapter(options: Options) -> Paragraphs:
    worth = [(face, successes) for face, successes in enumerate(options[SUCCESSES_BY_FACE], 1) if successes]
    return [
        gettext("Roll as many d{sides} as an attribute plus one talent.").format(sides=SIDES),
        Grid((gettext("Face of a die"), gettext("Successes it gives")), worth),
        Grid(
            (gettext("Difficulty"), gettext("Successes needed")), [(each, options.needed(each)) for each in Difficulty]
        ),
        gettext(
            "Before the throw, each point of Animus buys {dice}. "
            "Spend white Animus up to the attribute's virtue, or black up to its vice."
        ).format(dice=_dice(options[DICE_PER_ANIMUS])),
        gettext(
            "After it, activate any virtue or vice to reroll every die that shows its rating or less. {price}"
        ).format(price=_price_of_activations(options)),
        gettext("The mask adds {dice} to go unseen or unheard.").format(dice=_dice(options[MASK_DICE])),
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
        gettext("Each side declares its Animus, and rerolls, in turn: a human first, then a Docteur, then a demon."),
        gettext(
            "A helper with a useful talent lends {dice}. "
            "A Docteur who helps can also activate a virtue or a vice, which rerolls {rerolls}."
        ).format(dice=_dice(options[HELPER_DICE]), rerolls=_dice(options[HELPER_REROLLS])),
    ]


@resolver.chapter(
    pgettext_lazy("skull_and_bones", "Fight"),
    *("start_fight", "choose_stance", "orders", "brace", "throw", "prevent", "attack", "respond"),
    *("next_round", "join_fight", "leave_fight", "change_sides", "end_fight", "ordinary_human", "quick_foe"),
    id="fighting",
)
def combat_chapter(options: Options) -> Paragraphs:
    damage, defence = options[DAMAGE_PER_SUCCESS], options[DEFENCE_PER_SUCCESS]
    pairings = [
        (
            Stance.DEFENSIVE,
            gettext("{damage} a success, less {points} for each of the target's").format(damage=damage, points=defence),
        ),
        (Stance.OFFENSIVE, gettext("Only the better of the two wounds: {damage} a success").format(damage=damage)),
        (gettext("Busy elsewhere"), gettext("{damage} a success").format(damage=damage)),
    ]
    return [
        gettext(
            "Everyone picks a stance in secret. An offensive fighter rolls Active. "
            "A defensive one rolls Reactive, once, against all their attackers."
        ),
        Grid((pgettext("skull_and_bones", "Target"), gettext("What an attack deals")), pairings),
        gettext("Talent and weapon add to the damage before the defence is taken off.")
        if options.bonuses_before_defence
        else gettext("Talent and weapon add to the damage of a blow that has landed."),
        gettext(
            "A round's wounds land at once. Their victim can share them differently "
            "until the next stances are revealed."
        ),
        gettext("An attacker may split their dice between foes, or stop an action instead of wounding."),
        ngettext(
            "A Docteur has {markers} marker for their manoeuvre, which is never used twice running. "
            "Each use costs {cost}, and a round in the other stance wins back {regained}.",
            "A Docteur has {markers} markers for their manoeuvre, which is never used twice running. "
            "Each use costs {cost}, and a round in the other stance wins back {regained}.",
            options[DOCTEUR_MARKERS],
        ).format(markers=options[DOCTEUR_MARKERS], cost=options[MARKERS_PER_USE], regained=options[MARKERS_REGAINED]),
    ]


def _metres(metres: float) -> str:
    return str(localize(int(metres) if metres == int(metres) else metres))


def _bands(figures: WeaponFigures) -> str:
    return " · ".join(f"{_metres(band.metres)} m ×{band.multiplier}" for band in figures.bands)


def _reloading(figures: WeaponFigures, options: Options) -> int | str:
    if not figures.by_the_round:
        return figures.reload_actions
    rounds = options[ROUNDS_PER_RELOAD]
    text = ngettext("{actions} for {rounds} round", "{actions} for {rounds} rounds", rounds)
    return text.format(actions=figures.reload_actions, rounds=rounds)


def _faces(figures: WeaponFigures) -> str:
    return f"≤ {figures.jams_on}" if figures.jams_on else "—"


@resolver.chapter(pgettext_lazy("skull_and_bones", "Weapons"), "reload", "repair", id="gunpowder")
def guns_chapter(options: Options) -> Paragraphs:
    weapon, damage = pgettext("skull_and_bones", "Weapon"), pgettext("skull_and_bones", "Damage")
    guns = [
        (kind, f"+{each.bonus}", _faces(each), each.capacity, _reloading(each, options))
        for kind, each in (options[FIREARMS] | options[AUTOMATIC_WEAPONS]).items()
    ]
    bursts = [
        (kind, sprayed_targets(each.rate, options), f"+{each.concentrated_bonus}", _faces(served_alone(each, options)))
        for kind, each in options[AUTOMATIC_WEAPONS].items()
    ]
    blasts = [(kind, f"+{each.bonus}", _faces(each), _bands(each)) for kind, each in options[BLAST_WEAPONS].items()]
    melee = gettext("A melee weapon adds {bonus} to the damage.").format(bonus=options[MELEE_BONUS])
    return [
        *([melee] if options[MELEE_BONUS] else []),
        Grid((weapon, damage, gettext("Jams on"), gettext("Rounds when full"), gettext("Actions to reload")), guns),
        gettext("Clearing a jam takes {minutes} min and a test of {attribute} ({difficulty}).").format(
            minutes=options[REPAIR_MINUTES],
            attribute=options[REPAIR_ATTRIBUTE].label,
            difficulty=options[REPAIR_DIFFICULTY].label,
        ),
        Grid((weapon, gettext("Targets sprayed"), gettext("If concentrated"), gettext("Jams alone on")), bursts),
        Grid((weapon, damage, gettext("Dud on"), gettext("Metres from the impact")), blasts),
        gettext(
            "With no distance given, the first target is at the impact unless it defends; the rest are at the edge."
        ),
        gettext(
            "Each success of a human's defence takes {blast} off a blast, and {concentrated} off concentrated fire."
        ).format(blast=options[DEFENCE_AGAINST_BLAST], concentrated=options[DEFENCE_AGAINST_CONCENTRATED_FIRE]),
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
        ).format(sides=options[DYING_DIE]),
        gettext("A wounded attribute can lean on its virtue or vice, up to its full rating less {margin}.").format(
            margin=options[STAND_IN_MARGIN]
        ),
        gettext(
            "Rest gives each attribute back {points} every {hours} h, or every {nursed} h with nursing. "
            "If all are at 0, the first recovery takes {from_zero} h. Endurance regains {hourly} an hour."
        ).format(
            points=_points(options[POINTS_PER_RECOVERY]),
            hours=options[RECOVERY_HOURS],
            nursed=options[NURSED_RECOVERY_HOURS],
            from_zero=options[RECOVERY_HOURS_FROM_ZERO],
            hourly=_points(options[ENDURANCE_REGAINED_PER_HOUR]),
        ),
        gettext("First aid rolls {attribute} and a talent for care. A success gives back {points}.").format(
            attribute=options[FIRST_AID_ATTRIBUTE].label, points=_points(options[FIRST_AID_POINTS])
        ),
        Grid((gettext("Attributes hurt"), gettext("Difficulty of first aid")), chart),
    ]


def _nights(count: int) -> str:
    return ngettext("{count} night", "{count} nights", count).format(count=count)


def _sleepless(rate: PrivationRate) -> str:
    if (rate.grace, rate.interval) == (0, 1):
        return gettext("{damage} a night")
    return gettext("After {grace}, {damage} for every {interval}").format(
        grace=_nights(rate.grace), damage=rate.damage, interval=_nights(rate.interval)
    )


def _drop(drop: Drop, options: Options) -> str:
    text = gettext(
        "{damage} a metre, less {each} a success ({attribute}). "
        "Successes count up to {human} for a human, {doctor} for a Docteur and {demon} for a demon"
    ).format(
        damage=options[DAMAGE_PER_METRE],
        each=options[SOFTENED_PER_SUCCESS],
        attribute=options[FALL_ATTRIBUTE].label,
        **{nature.value: most for nature, most in drop.most_successes.items()},
    )
    spared = drop.free_metres * options[DAMAGE_PER_METRE] + drop.softened_by
    return gettext("{damage}. Then take off {points}").format(damage=text, points=spared) if spared else text


@resolver.chapter(pgettext_lazy("skull_and_bones", "Hazards"), "deprive", "relieve", "burn", "fall", id="hazards")
def hazards_chapter(options: Options) -> Paragraphs:
    hourly = gettext("After {grace} h, {damage} every {interval} h")
    privations = {
        PrivationType.THIRST: hourly,
        PrivationType.HUNGER: hourly,
        PrivationType.SLEEPLESSNESS: _sleepless(options[PRIVATIONS][PrivationType.SLEEPLESSNESS]),
        PrivationType.SUFFOCATION: gettext("After {grace} s, {damage} every {interval} s"),
    }
    fires = options[FIRE_DAMAGE].values()
    rows = [
        *((kind, text.format(**options[PRIVATIONS][kind]._asdict())) for kind, text in privations.items()),
        (
            pgettext("skull_and_bones", "Flames"),
            gettext("{least} to {most} each action").format(least=min(fires), most=max(fires)),
        ),
        (pgettext("skull_and_bones", "Fall"), _drop(options[FALL], options)),
        (pgettext("skull_and_bones", "Jump"), _drop(options[JUMP], options)),
    ]
    return [
        Grid((pgettext("skull_and_bones", "Hazards"), pgettext("skull_and_bones", "Damage")), rows),
        gettext(
            "A successful test of {attribute} ({difficulty}) cancels the damage of the first sleepless night."
        ).format(attribute=options[FIRST_NIGHT_ATTRIBUTE].label, difficulty=options[FIRST_NIGHT_DIFFICULTY].label),
    ]


@resolver.chapter(_("Magic and Animus"), "cast", "go_on_casting", "interrupt", "award", "reward", id="magic")
def magic_chapter(options: Options) -> Paragraphs:
    return [
        gettext("A caster does nothing else. The power works, and is paid for, at the end of its last action."),
        gettext("An interrupted power costs nothing, and starts again from the beginning."),
        gettext(
            "Spent Animus never comes back. "
            "Beating a foe with more black Animus than white earns {points} white Animus."
        ).format(points=options.victory_animus),
    ]


@resolver.chapter(
    _("Demons and sorcerers"), "change_form", "see_animus", "turn_sky", "bind", "subdue", "pass_on", id="the_enemy"
)
def demons_chapter(options: Options) -> Paragraphs:
    commands = [
        (command, effect.for_free, effect.in_one_action or pgettext("skull_and_bones", "All"))
        for command, effect in options[COMMANDS].items()
        if effect.for_free is not None
    ]
    return [
        gettext("A demon attacks and defends at once, wins every tie, and heals at sunset."),
        gettext("By night, it regenerates {points} every action.").format(
            points=_points(options[REGENERATED_PER_ACTION])
        ),
        gettext(
            "A demon sheds its human form at once, and needs an action to take it. "
            "Each Animus that it pays for a power adds {dice} to the roll."
        ).format(dice=_dice(options[DEMON_DICE_PER_ANIMUS])),
        Grid((gettext("Bound demons that a sorcerer can…"), gettext("For free"), gettext("In one action")), commands),
    ]
