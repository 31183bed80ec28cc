"""The four specialities, and the 24 abilities that an army can unlock for them."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Text, Word


class Speciality(Word, code="siege.Speciality"):
    INFANTRY = "infantry", pgettext_lazy("siege", "Infantry")
    CAVALRY = "cavalry", pgettext_lazy("siege", "Cavalry")
    ENGINEERS = "engineers", pgettext_lazy("siege", "Engineers")
    NAVY = "navy", pgettext_lazy("siege", "Navy")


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


_EFFECTS = {
    Ability.FIFTH_COLUMN: _("A hidden manoeuvre: roll to plant agents among the enemy."),
    Ability.TO_THE_RESCUE: _("Once a game night, cavalry rides to an ally's aid and deals its attack with no roll."),
    Ability.BOARDING: _("An attack that is a full success from 8."),
    Ability.BATTERING_RAM: _("+2 damage against a gate."),
    Ability.CAMOUFLAGE: _("+3 on the roll to go unseen."),
    Ability.SQUARE: _("Formation: twice the hit points, but no attacks."),
    Ability.CATAPULT: _("+2 damage against walls and buildings."),
    Ability.CHARGE: _("Move, then attack for +2 damage. Shots at the unit have advantage until its next turn."),
    Ability.WEDGE: _("Formation: charges deal 1 more damage."),
    Ability.RAMMING: _("+2 damage against a ship."),
    Ability.FIELD_FORTIFICATION: _("+3 hit points for the units that stay behind it."),
    Ability.KEEP_ORDER: _("Roll to calm a crowd or head off a revolt."),
    Ability.SHIELD_WALL: _("For a turn, attacks on the unit fail on 2 to 10."),
    Ability.PHALANX: _("Formation: 3 temporary hit points."),
    Ability.RALLY: _("On a success, a unit under half strength loses nothing for a turn, but skips its next attack."),
    Ability.ORDERLY_RETREAT: _("On a partial success or better, the units that fall back lose nothing for a turn."),
    Ability.BRACE: _("On a full success, up to three units that were just charged deal +2 damage this turn."),
    Ability.SAP: _("Siege engines roll at +2 against the undermined wall, until it falls."),
    Ability.SCORPION: _("+1 damage against a unit that has not moved."),
    Ability.LIVE_OFF_THE_LAND: _("The unit forages with advantage."),
    Ability.PINCER: _("An attack with advantage."),
    Ability.COVERING_FIRE: _("An ally moves one square further on its next turn."),
    Ability.SKIRMISH: _("Formation: shots at the unit deal 1 less damage."),
    Ability.TREBUCHET: _("+3 damage against walls and buildings."),
}

ENGINES = {Ability.BATTERING_RAM: 2, Ability.CATAPULT: 2, Ability.TREBUCHET: 3, Ability.SCORPION: 0}
"""The siege engines, with what each adds against a fixed target."""
SAP_BONUS = 2

FITTING = {
    Speciality.INFANTRY: (
        Ability.SHIELD_WALL,
        Ability.SQUARE,
        Ability.PHALANX,
        Ability.BRACE,
        Ability.SKIRMISH,
        Ability.COVERING_FIRE,
        Ability.CAMOUFLAGE,
        Ability.RALLY,
        Ability.ORDERLY_RETREAT,
        Ability.KEEP_ORDER,
        Ability.FIFTH_COLUMN,
        Ability.LIVE_OFF_THE_LAND,
    ),
    Speciality.CAVALRY: (
        Ability.CHARGE,
        Ability.WEDGE,
        Ability.PINCER,
        Ability.TO_THE_RESCUE,
        Ability.LIVE_OFF_THE_LAND,
    ),
    Speciality.ENGINEERS: (*ENGINES, Ability.SAP, Ability.FIELD_FORTIFICATION),
    Speciality.NAVY: (Ability.BOARDING, Ability.RAMMING, Ability.SCORPION, Ability.CATAPULT),
}
"""Only a suggestion: the text's ability tree is lost, so any speciality may unlock any ability."""


def read_prerequisites(text: str) -> dict[Ability, list[Ability]]:
    """Lines such as `Wedge: Charge, Pincer`, with abilities named by key or in any language."""
    needs: dict[Ability, list[Ability]] = {}
    for line in filter(str.strip, text.splitlines()):
        name, _colon, needed = line.partition(":")
        needs.setdefault(_named(name, line), []).extend(_named(each, line) for each in needed.split(","))
    return needs


def _named(name: str, line: str) -> Ability:
    if ability := Ability.named(name):
        return ability
    raise ValueError(gettext("“{line}” should be an ability, a colon, then the abilities it needs.").format(line=line))


def still_needed(prerequisites: str, ability: Ability, known: list[Ability]) -> list[Ability]:
    return [each for each in read_prerequisites(prerequisites).get(ability, []) if each not in known]
