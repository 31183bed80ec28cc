"""The system and its house rules. The supplement gives no figures, so all of these are ours."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Model, Resolver, Word, field


class Size(Word):
    SMALL = "small", _("Small object")
    PERSON = "person", _("Person")
    VEHICLE = "vehicle", _("Vehicle")
    BUILDING = "building", _("Building")


class Scale(Word):
    MINOR = "minor", _("Minor feat")
    NOTABLE = "notable", _("Notable feat")
    MAJOR = "major", _("Major feat")


class SizeCosts(Model):
    small: int = field(0, Size.SMALL.label, ge=0, le=99)
    person: int = field(1, Size.PERSON.label, ge=0, le=99)
    vehicle: int = field(2, Size.VEHICLE.label, ge=0, le=99)
    building: int = field(4, Size.BUILDING.label, ge=0, le=99)


class ScaleCosts(Model):
    minor: int = field(1, Scale.MINOR.label, ge=0, le=99)
    notable: int = field(2, Scale.NOTABLE.label, ge=0, le=99)
    major: int = field(4, Scale.MAJOR.label, ge=0, le=99)


class Options(Model):
    size_costs: SizeCosts = field(
        SizeCosts, _("Cost by size"), help=_("The Concentration that a target of this size takes."), ruling=True
    )
    scale_costs: ScaleCosts = field(
        ScaleCosts, _("Cost by scale"), help=_("The Concentration that a deed of this scale adds."), ruling=True
    )

    def cost(self, size: Size, scale: Scale) -> int:
        return int(getattr(self.size_costs, size) + getattr(self.scale_costs, scale))


resolver = Resolver(
    "space_aces",
    name=_("Force de l'esprit"),
    pitch=_("Mind powers for Space Aces: three domains, paid for in Concentration."),
    credit=_(
        "Unofficial. Force de l'esprit is by Kris (du-de-au-clavier.net), under CC BY-SA 4.0. The figures are ours."
    ),
    options=Options,
)
