"""What each ability and each role's power does, in words, with the table's figures."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Text
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import (
    BOARDING_SUCCESS_FROM,
    BRACE_UNITS,
    CAMOUFLAGE_BONUS,
    COVERING_FIRE_SQUARES,
    ENGINE_DAMAGE,
    EXTRA_DAMAGE,
    FORTIFICATION_POINTS,
    PHALANX_POINTS,
    RALLY_BELOW_PERCENT,
    RESCUES_A_NIGHT,
    SAP_BONUS,
    SHIELD_WALL_FAILS_UP_TO,
    SKIRMISH_DAMAGE_STOPPED,
    SQUARE_MULTIPLIER,
    Ability,
)
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.abilities import WORKS_FROM
from systems.siege.rules.battles.marks import SPANS, Mark
from systems.siege.rules.battles.powers import SPY_STEPS, WIZARD_EXTRA_ORDERS
from systems.siege.rules.rolls import SCALE


def ability_effects(options: Options) -> dict[Ability, Text]:
    """In the text's order."""
    effects = _of_attacks(options) | _of_unrolled(options) | _of_rolled(options)
    return {ability: effects[ability] for ability in Ability}


def _of_attacks(options: Options) -> dict[Ability, Text]:
    extra, engines = options[EXTRA_DAMAGE], options[ENGINE_DAMAGE]
    against_walls, rescues = _("+{bonus} damage against walls and buildings."), options[RESCUES_A_NIGHT]
    rescue = (
        _("Once a game night, cavalry rides to an ally's aid and deals its attack with no roll.")
        if rescues == 1
        else _("Each game night, {units} cavalry units can ride to an ally's aid and deal their attack with no roll.")
    )
    return {
        Ability.TO_THE_RESCUE: format_lazy(rescue, units=rescues),
        Ability.BOARDING: format_lazy(
            _("An attack that is a full success from {face}."), face=options[BOARDING_SUCCESS_FROM]
        ),
        Ability.BATTERING_RAM: format_lazy(_("+{bonus} damage against a gate."), bonus=engines[Ability.BATTERING_RAM]),
        Ability.CATAPULT: format_lazy(against_walls, bonus=engines[Ability.CATAPULT]),
        Ability.TREBUCHET: format_lazy(against_walls, bonus=engines[Ability.TREBUCHET]),
        Ability.CHARGE: format_lazy(
            _("Move, then attack for +{bonus} damage. Shots at the unit have advantage {span}."),
            bonus=extra[Ability.CHARGE],
            span=options[SPANS][Mark.EXPOSED].label,
        ),
        Ability.RAMMING: format_lazy(_("+{bonus} damage against a ship."), bonus=extra[Ability.RAMMING]),
        Ability.SCORPION: format_lazy(
            _("+{bonus} damage against a unit that has not moved."), bonus=extra[Ability.SCORPION]
        ),
        Ability.PINCER: _("An attack with advantage."),
    }


def _of_unrolled(options: Options) -> dict[Ability, Text]:
    spans = options[SPANS]
    return {
        Ability.SQUARE: format_lazy(
            _("Formation: {times} times the hit points, but no attacks."), times=options[SQUARE_MULTIPLIER]
        ),
        Ability.WEDGE: format_lazy(
            _("Formation: charges deal {bonus} more damage."), bonus=options[EXTRA_DAMAGE][Ability.WEDGE]
        ),
        Ability.PHALANX: format_lazy(_("Formation: {points} temporary hit points."), points=options[PHALANX_POINTS]),
        Ability.SKIRMISH: format_lazy(
            _("Formation: shots at the unit deal {points} less damage."), points=options[SKIRMISH_DAMAGE_STOPPED]
        ),
        Ability.FIELD_FORTIFICATION: format_lazy(
            _("+{points} hit points for the units that stay behind it."), points=options[FORTIFICATION_POINTS]
        ),
        Ability.SHIELD_WALL: format_lazy(
            _("Attacks on the unit fail on {low} to {face}, {span}."),
            low=options[SCALE].catastrophe_up_to + 1,
            face=options[SHIELD_WALL_FAILS_UP_TO],
            span=spans[Mark.SHIELDED].label,
        ),
        Ability.COVERING_FIRE: format_lazy(
            _("An ally's move is longer by {squares}, {span}."),
            squares=options[COVERING_FIRE_SQUARES],
            span=spans[Mark.COVERED].label,
        ),
        Ability.SAP: format_lazy(
            _("Siege engines roll at +{bonus} against the undermined wall, until it falls."), bonus=options[SAP_BONUS]
        ),
    }


def _of_rolled(options: Options) -> dict[Ability, Text]:
    spans, needed = options[SPANS], options[WORKS_FROM]
    return {
        Ability.RALLY: format_lazy(
            _(
                "{outcome} or better: a unit under {percent} per cent of its hit points loses nothing {span}, "
                "but cannot attack {pause}."
            ),
            outcome=needed[Ability.RALLY].label,
            percent=options[RALLY_BELOW_PERCENT],
            span=spans[Mark.RALLIED].label,
            pause=spans[Mark.REGROUPING].label,
        ),
        Ability.ORDERLY_RETREAT: format_lazy(
            _("{outcome} or better: the units that fall back lose nothing {span}."),
            outcome=needed[Ability.ORDERLY_RETREAT].label,
            span=spans[Mark.RETREATING].label,
        ),
        Ability.BRACE: format_lazy(
            _("{outcome} or better: units just charged ({units} at most) deal +{bonus} damage {span}."),
            outcome=needed[Ability.BRACE].label,
            bonus=options[EXTRA_DAMAGE][Ability.BRACE],
            span=spans[Mark.BRACED].label,
            units=options[BRACE_UNITS],
        ),
        Ability.CAMOUFLAGE: format_lazy(_("+{bonus} on the roll to go unseen."), bonus=options[CAMOUFLAGE_BONUS]),
        Ability.FIFTH_COLUMN: _("A hidden manoeuvre: roll to plant agents among the enemy."),
        Ability.KEEP_ORDER: _("Roll to calm a crowd or head off a revolt."),
        Ability.LIVE_OFF_THE_LAND: _("The unit forages with advantage."),
    }


def role_powers(options: Options) -> dict[HeroRole, Text]:
    """In the text's order."""
    spans, times = options[SPANS], options[WIZARD_EXTRA_ORDERS] + 1
    spy = (
        _("On your unit's feints and hidden manoeuvres, a failure is partial and a partial success is full.")
        if options[SPY_STEPS] == 1
        else _("On your unit's feints and hidden manoeuvres, a failure or a partial success is a full success.")
    )
    wizard = (
        _("Once a battle, your unit acts twice in its turn.")
        if times == 2
        else _("Once a battle, your unit acts {times} times in its turn.")
    )
    return {
        HeroRole.DOCTOR: _("Once a battle, your unit loses nothing to an attack that has just hit it."),
        HeroRole.SPY: spy,
        HeroRole.RANGER: _("Once a battle, your unit's attack from a terrain feature succeeds with no roll."),
        HeroRole.FIGHTER: format_lazy(
            _("Once a battle, no enemy unit dares attack yours {span}."), span=spans[Mark.DAUNTING].label
        ),
        HeroRole.MAGICIAN: format_lazy(
            _("Once a battle, an enemy unit is tricked into the wrong formation {span}."), span=spans[Mark.MISLED].label
        ),
        HeroRole.INVOKER: _("Once a battle, your unit makes a free charge."),
        HeroRole.NATURALIST: _("Your unit ignores bad weather."),
        HeroRole.WIZARD: format_lazy(wizard, times=times),
    }
