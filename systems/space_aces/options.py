"""The house rules. The supplement gives no figures, so all of these are ours."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import HouseRules, Model, Word, field


class Size(Word, code="space_aces.Size"):
    SMALL = "small", _("Small object")
    PERSON = "person", _("Person")
    VEHICLE = "vehicle", _("Vehicle")
    BUILDING = "building", _("Building")


class Scale(Word, code="space_aces.Scale"):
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


class Options(HouseRules):
    size_costs: SizeCosts = field(
        SizeCosts, _("Cost by size"), help=_("The Concentration that a target of this size takes."), ruling=True
    )
    scale_costs: ScaleCosts = field(
        ScaleCosts, _("Cost by scale"), help=_("The Concentration that a feat of this scale adds."), ruling=True
    )
