"""Stock units, and the unit made from a name and an experience."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Added, Id, Invalid, Model, Name, Table, Who, field
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.units import TAG_LIMITS, Experience, Speciality, Tag
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Army, Unit
from systems.siege.sheets.armies.tags import tag_error
from systems.siege.system import resolver


@resolver.ready_made(_("Peasant levy"), _("Green infantry, thinking of the harvest."), id="levy", foe=True)
def levy() -> Unit:
    return Unit()


@resolver.ready_made(_("Crossbowmen"), _("Trained infantry that shoots from afar."), id="crossbowmen", foe=True)
def crossbowmen() -> Unit:
    return Unit(experience=Experience.TRAINED, tags=[Tag.RANGED, Tag.GOOD_EQUIPMENT])


@resolver.ready_made(_("Black Lances"), _("Heavy cavalry, paid by the charge."), id="lances", foe=True)
def lances() -> Unit:
    return Unit(
        speciality=Speciality.CAVALRY,
        experience=Experience.TRAINED,
        tags=[Tag.HEAVY],
        abilities=[Ability.CHARGE, Ability.WEDGE],
    )


@resolver.ready_made(_("War galley"), _("Veteran rowers behind a bronze beak."), id="galley", foe=True)
def galley() -> Unit:
    return Unit(
        speciality=Speciality.NAVY, experience=Experience.VETERAN, tags=[Tag.GALLEY], abilities=[Ability.BOARDING]
    )


class QuickUnitParams(Model):
    name: Name = field(..., _("Name"))
    experience: Experience = field(Experience.TRAINED, pgettext_lazy("siege", "Experience"))
    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"))
    army: Id | None = field(
        None,
        pgettext_lazy("siege", "Army"),
        refers_to=Army,
        none=Faction.GM.label,
        help=_("In the players' army, it is theirs to command."),
    )
    tags: list[Tag] = field(list, pgettext_lazy("siege", "Tags"), max_length=len(Tag), more=True)
    hidden: bool = field(False, _("Hidden from the players"))


@resolver.action(pgettext_lazy("siege", "Quick unit"), id="quick_unit", who=Who.GM, by_hand=True)
def quick_unit(table: Table[Options], params: QuickUnitParams) -> Added:
    """Add a unit from a name and an experience, at no cost."""
    if error := tag_error(params.tags, table.options[TAG_LIMITS][params.experience]):
        raise Invalid(error, field="tags")
    army = table.find(params.army, Army)
    unit = Unit(speciality=params.speciality, experience=params.experience, tags=[*params.tags], army=params.army)
    unit.allied = bool(army and army.allied)
    return Added(piece=table.add(unit, params.name, hidden=params.hidden).id)
