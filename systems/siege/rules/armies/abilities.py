"""The 24 abilities that an army can unlock, with all their figures. Sieges and battles both read these."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Text, Word


class Ability(Word, code="siege.Ability"):
    FIFTH_COLUMN = "fifth_column", pgettext_lazy("siege", "Fifth column")
    TO_THE_RESCUE = "to_the_rescue", pgettext_lazy("siege", "To the rescue")
    BOARDING = "boarding", pgettext_lazy("siege", "Boarding")
    BATTERING_RAM = "battering_ram", pgettext_lazy("siege", "Battering ram")
    CAMOUFLAGE = "camouflage", pgettext_lazy("siege", "Camouflage")
    SQUARE = "square", pgettext_lazy("siege", "Square")
    CATAPULT = "catapult", pgettext_lazy("siege", "Catapult")
    CHARGE = "charge", pgettext_lazy("siege", "Charge")
    WEDGE = "wedge", pgettext_lazy("siege", "Wedge")
    RAMMING = "ramming", pgettext_lazy("siege", "Ramming")
    FIELD_FORTIFICATION = "field_fortification", pgettext_lazy("siege", "Field fortification")
    KEEP_ORDER = "keep_order", pgettext_lazy("siege", "Keep order")
    SHIELD_WALL = "shield_wall", pgettext_lazy("siege", "Shield wall")
    PHALANX = "phalanx", pgettext_lazy("siege", "Phalanx")
    RALLY = "rally", pgettext_lazy("siege", "Rally")
    ORDERLY_RETREAT = "orderly_retreat", pgettext_lazy("siege", "Orderly retreat")
    BRACE = "brace", pgettext_lazy("siege", "Brace")
    SAP = "sap", pgettext_lazy("siege", "Sap")
    SCORPION = "scorpion", pgettext_lazy("siege", "Scorpion")
    LIVE_OFF_THE_LAND = "live_off_the_land", pgettext_lazy("siege", "Live off the land")
    PINCER = "pincer", pgettext_lazy("siege", "Pincer")
    COVERING_FIRE = "covering_fire", pgettext_lazy("siege", "Covering fire")
    SKIRMISH = "skirmish", pgettext_lazy("siege", "Skirmish")
    TREBUCHET = "trebuchet", pgettext_lazy("siege", "Trebuchet")

    @property
    def effect(self) -> Text:
        return _EFFECTS[self]


# Damage.
ENGINES = {Ability.BATTERING_RAM: 2, Ability.CATAPULT: 2, Ability.TREBUCHET: 3, Ability.SCORPION: 0}
"""The siege engines, with the damage that each adds against a fixed target. A ram adds it only against a gate."""
CHARGE_DAMAGE = 2
WEDGE_DAMAGE = 1
RAMMING_DAMAGE = 2
SCORPION_DAMAGE = 1
BRACE_DAMAGE = 2
SKIRMISH_DAMAGE_STOPPED = 1

# Rolls.
CAMOUFLAGE_BONUS = 3
SAP_BONUS = 2
BOARDING_SUCCESS_FROM = 8
SHIELD_WALL_FAILS_UP_TO = 10
GIVE_ADVANTAGE = (Ability.PINCER, Ability.LIVE_OFF_THE_LAND)
NEED_FULL_SUCCESS = (Ability.RALLY, Ability.BRACE)
"""The other abilities that take a roll also work on a partial success."""

# Hit points.
SQUARE_MULTIPLIER = 2
PHALANX_POINTS = 3
FORTIFICATION_POINTS = 3
RALLY_BELOW_PERCENT = 50

# Other limits.
BRACE_UNITS = 3
COVERING_FIRE_SQUARES = 1
RESCUES_A_NIGHT = 1
"""For the whole army."""

_EFFECTS: dict[Ability, Text] = {
    Ability.FIFTH_COLUMN: _("A hidden manoeuvre: roll to plant agents among the enemy."),
    Ability.TO_THE_RESCUE: _("Once a game night, cavalry rides to an ally's aid and deals its attack with no roll."),
    Ability.BOARDING: format_lazy(_("An attack that is a full success from {face}."), face=BOARDING_SUCCESS_FROM),
    Ability.BATTERING_RAM: format_lazy(_("+{bonus} damage against a gate."), bonus=ENGINES[Ability.BATTERING_RAM]),
    Ability.CAMOUFLAGE: format_lazy(_("+{bonus} on the roll to go unseen."), bonus=CAMOUFLAGE_BONUS),
    Ability.SQUARE: _("Formation: twice the hit points, but no attacks."),
    Ability.CATAPULT: format_lazy(_("+{bonus} damage against walls and buildings."), bonus=ENGINES[Ability.CATAPULT]),
    Ability.CHARGE: format_lazy(
        _("Move, then attack for +{bonus} damage. Shots at the unit have advantage until its next turn."),
        bonus=CHARGE_DAMAGE,
    ),
    Ability.WEDGE: format_lazy(_("Formation: charges deal {bonus} more damage."), bonus=WEDGE_DAMAGE),
    Ability.RAMMING: format_lazy(_("+{bonus} damage against a ship."), bonus=RAMMING_DAMAGE),
    Ability.FIELD_FORTIFICATION: format_lazy(
        _("+{points} hit points for the units that stay behind it."), points=FORTIFICATION_POINTS
    ),
    Ability.KEEP_ORDER: _("Roll to calm a crowd or head off a revolt."),
    Ability.SHIELD_WALL: format_lazy(
        _("For a turn, attacks on the unit fail on 2 to {face}."), face=SHIELD_WALL_FAILS_UP_TO
    ),
    Ability.PHALANX: format_lazy(_("Formation: {points} temporary hit points."), points=PHALANX_POINTS),
    Ability.RALLY: _("On a success, a unit under half strength loses nothing for a turn, but skips its next attack."),
    Ability.ORDERLY_RETREAT: _("On a partial success or better, the units that fall back lose nothing for a turn."),
    Ability.BRACE: format_lazy(
        _("On a full success, up to three units that were just charged deal +{bonus} damage this turn."),
        bonus=BRACE_DAMAGE,
    ),
    Ability.SAP: format_lazy(
        _("Siege engines roll at +{bonus} against the undermined wall, until it falls."), bonus=SAP_BONUS
    ),
    Ability.SCORPION: format_lazy(_("+{bonus} damage against a unit that has not moved."), bonus=SCORPION_DAMAGE),
    Ability.LIVE_OFF_THE_LAND: _("The unit forages with advantage."),
    Ability.PINCER: _("An attack with advantage."),
    Ability.COVERING_FIRE: _("An ally moves one square further on its next turn."),
    Ability.SKIRMISH: format_lazy(
        _("Formation: shots at the unit deal {points} less damage."), points=SKIRMISH_DAMAGE_STOPPED
    ),
    Ability.TREBUCHET: format_lazy(_("+{bonus} damage against walls and buildings."), bonus=ENGINES[Ability.TREBUCHET]),
}


def engine_damage(attack: int, engine: Ability | None, *, gate: bool) -> int:
    """What a unit deals to a fixed target, which may be a `gate`."""
    if engine is None or (engine is Ability.BATTERING_RAM and not gate):
        return attack
    return attack + ENGINES.get(engine, 0)


def formation_points(formation: Ability | None, hit_points: int) -> int:
    """The temporary hit points that a formation gives to a unit with this many left."""
    if formation is Ability.SQUARE:
        return hit_points * (SQUARE_MULTIPLIER - 1)
    return PHALANX_POINTS if formation is Ability.PHALANX else 0
