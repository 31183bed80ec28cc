"""The 24 abilities that an army can unlock, with all their figures. Sieges and battles both read these.

The options borrow its words, so it knows them only as `HouseRules`.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import HouseRules, Word
from systems.siege.rules.book import ABILITIES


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


ENGINES = (Ability.BATTERING_RAM, Ability.CATAPULT, Ability.TREBUCHET, Ability.SCORPION)
GIVE_ADVANTAGE = (Ability.PINCER, Ability.LIVE_OFF_THE_LAND)

ENGINE_DAMAGE = ABILITIES.figure(
    "engine_damage",
    {Ability.BATTERING_RAM: 2, Ability.CATAPULT: 2, Ability.TREBUCHET: 3, Ability.SCORPION: 0},
    _("Extra damage against walls and buildings"),
    0,
    50,
    help=_("A ram adds it only against a gate."),
)
EXTRA_DAMAGE = ABILITIES.figure(
    "damage",
    {Ability.CHARGE: 2, Ability.WEDGE: 1, Ability.RAMMING: 2, Ability.SCORPION: 1, Ability.BRACE: 2},
    _("Extra damage against a unit"),
    0,
    50,
)
SKIRMISH_DAMAGE_STOPPED = ABILITIES.figure("skirmish", 1, _("Skirmish: damage taken off a shot"), 0, 50)

CAMOUFLAGE_BONUS = ABILITIES.figure("camouflage", 3, _("Camouflage: bonus to the roll"), 0, 20)
SAP_BONUS = ABILITIES.figure("sap", 2, _("Sap: bonus to the rolls of engines"), 0, 20)
BOARDING_SUCCESS_FROM = ABILITIES.figure("boarding", 8, _("Boarding: a full success from"), 1, 20)
SHIELD_WALL_FAILS_UP_TO = ABILITIES.figure("shield_wall", 10, _("Shield wall: attacks fail up to"), 2, 19)

SQUARE_MULTIPLIER = ABILITIES.figure("square", 2, _("Square: hit points are multiplied by"), 1, 10)
PHALANX_POINTS = ABILITIES.figure("phalanx", 3, _("Phalanx: temporary hit points"), 0, 50)
FORTIFICATION_POINTS = ABILITIES.figure("fortification", 3, _("Field fortification: temporary hit points"), 0, 50)
RALLY_BELOW_PERCENT = ABILITIES.figure("rally", 50, _("Rally: for a unit under this percentage of its hit points"), 1)

BRACE_UNITS = ABILITIES.figure("brace_units", 3, _("Brace: units at most"), 1, 20)
COVERING_FIRE_SQUARES = ABILITIES.figure("covering_fire", 1, _("Covering fire: extra squares moved"), 0, 20)
RESCUES_A_NIGHT = ABILITIES.figure(
    "rescues", 1, _("To the rescue: units of an army that can ride in a game night"), 1, 20
)


def engine_damage(attack: int, engine: Ability | None, options: HouseRules, *, gate: bool) -> int:
    """What a unit deals to a fixed target, which may be a `gate`."""
    if engine is None or (engine is Ability.BATTERING_RAM and not gate):
        return attack
    return attack + options[ENGINE_DAMAGE].get(engine, 0)


def formation_points(formation: Ability | None, hit_points: int, options: HouseRules) -> int:
    """The temporary hit points that a formation gives to a unit with this many left."""
    if formation is Ability.SQUARE:
        return hit_points * (options[SQUARE_MULTIPLIER] - 1)
    return options[PHALANX_POINTS] if formation is Ability.PHALANX else 0
