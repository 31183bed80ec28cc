"""Before the siege: the fortress, its features and both sides' stocks."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    GM,
    Draft,
    Face,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    ShortText,
    Table,
    View,
    Who,
    field,
)
from systems.siege.armies.unit import side_units
from systems.siege.secrecy import confide
from systems.siege.sieges.fortress import Aspect, Feature, Fortress, Theme
from systems.siege.sieges.morale import HIGHEST, LOWEST
from systems.siege.sieges.sides import take_sides
from systems.siege.sieges.siege import MOST_FEATURES, MOST_RESISTANCE, Figure, Siege, SiegeParams
from systems.siege.sieges.state import Side
from systems.siege.sieges.zone import Zone
from systems.siege.system import Options, resolver

BEGINS = Message("siege.begins", _("A siege begins: {name} ({fortress})."))
FEATURE_ROLLED = Message("siege.feature_rolled", _("Feature of the fortress, {dice}: {theme}"))


class BeginParams(Model):
    name: Name = field(..., _("Name of the fortress"))
    fortress: Fortress = field(Fortress.CASTLE, pgettext_lazy("siege", "Fortress"))
    players_side: Side = field(Side.BESIEGERS, _("The players are the"))
    allies: list[Id] = side_units(_("The players' units"), allied=True)
    foes: list[Id] = side_units(_("The GM's units"), allied=False)
    granary: bool = field(
        False, pgettext_lazy("siege", "Granary"), help=_("Room for three months of food instead of two.")
    )
    stored_days: int | None = field(
        None, _("Days of food in the fortress"), help=_("Left blank, a month."), ge=0, le=999, more=True
    )
    besiegers_morale: int = field(9, _("Besiegers' morale"), ge=LOWEST, le=HIGHEST, more=True)
    defenders_morale: int = field(9, _("Defenders' morale"), ge=LOWEST, le=HIGHEST - 1, more=True)


class Begun(Model):
    piece: str


@resolver.action(_("Begin a siege"), id="begin_siege", who=Who.GM)
def begin_siege(table: Table[Options], params: BeginParams) -> Begun:
    """Make a siege with the text's default stocks, and a zone if there is none. Players get their side's units."""
    siege = Siege(fortress=params.fortress, granary=params.granary)
    siege.besiegers.morale, siege.defenders.morale = params.besiegers_morale, params.defenders_morale
    take_sides(table, siege, params.players_side, params.allies, params.foes)
    for side in Side:
        siege.camp(side).supplies = siege.default_stock(side, len(siege.camp(side).units))
    if params.stored_days is not None:
        siege.defenders.supplies = params.stored_days * siege.fortress.appetite
    if siege.defenders.supplies > siege.capacity:
        raise Invalid(gettext("A fortress stores 60 days of food, or 90 with a granary."), field="stored_days")
    for earlier in table.all(Siege):
        earlier.shelved = bool(earlier.ending)
    table.add(siege, params.name)
    if not table.all(Zone):
        table.add(Zone(), gettext("The surrounding country"))
    table.seal(GM)  # the params give away both sides' figures
    table.say(BEGINS(name=siege, fortress=siege.fortress))
    return Begun(piece=siege.id)


class Themes(Model):
    themes: list[Theme]


@resolver.action(_("Roll the features"), id="roll_features", who=Who.GM, rolls=True)
def roll_features(table: Table[Options], params: SiegeParams) -> Themes:
    """Roll a d10 for each feature that the fortress still lacks. A repeated theme is kept, and twice as marked."""
    siege = table.get(params.siege, Siege)
    missing = siege.fortress.points - len(siege.features)
    if missing <= 0:
        raise Refused(gettext("This fortress has all its features."))
    confide(table, siege.sees(Side.DEFENDERS, Figure.FEATURES))
    themes = [list(Theme)[face - 1] for face in table.roll_all([10] * missing)]
    for theme in themes:
        siege.features.append(Feature(theme=theme))
        table.say(FEATURE_ROLLED(dice=Face(10, theme.rank + 1), theme=theme))
    return Themes(themes=themes)


def _themes(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(theme.value, f"{theme.label} · {theme.prompt}") for theme in Theme]


class FeatureParams(SiegeParams):
    index: int | None = field(None, help=_("The feature to replace, from 0. Left out, one is added."), ge=0, le=99)
    theme: Theme = field(Theme.WALLS, pgettext_lazy("siege", "Theme"), choices=_themes)
    detail: ShortText = field("", pgettext_lazy("siege", "Detail"))
    affects: Aspect | None = field(None, _("What it modifies"))
    modifier: int = field(
        0, pgettext_lazy("siege", "Modifier"), ge=-30, le=30, chips=[Option(n, f"{n:+}") for n in (-5, -2, 2, 5)]
    )


@resolver.action(_("Set a feature"), id="set_feature", who=Who.GM, by_hand=True)
def set_feature(table: Table[Options], params: FeatureParams) -> None:
    """Choose a feature, or detail one. A modifier to the walls, the town or the stores is applied at once."""
    siege = table.get(params.siege, Siege)
    if params.modifier and not params.affects:
        raise Invalid(gettext("Choose what the modifier applies to."), field="affects")
    features = list(siege.features)
    feature = Feature(**params.model_dump(include=set(Feature.model_fields)))
    if params.index is None:
        features.append(feature)
    else:
        features[_existing(siege, params.index)] = feature
    if len(features) > MOST_FEATURES:
        raise Refused(gettext("This fortress has all its features."))
    _refit(siege, features)


class DropFeatureParams(SiegeParams):
    index: int = field(..., help=_("The feature's place in the list, from 0."), ge=0, le=99)


@resolver.action(_("Remove a feature"), id="drop_feature", who=Who.GM, by_hand=True)
def drop_feature(table: Table[Options], params: DropFeatureParams) -> None:
    """Remove a feature, and take back its modifier."""
    siege = table.get(params.siege, Siege)
    index = _existing(siege, params.index)
    _refit(siege, siege.features[:index] + siege.features[index + 1 :])


def _existing(siege: Siege, index: int) -> int:
    if index >= len(siege.features):
        raise Invalid(gettext("The fortress has no such feature."), field="index")
    return index


def _refit(siege: Siege, features: list[Feature]) -> None:
    before = {aspect: siege.modifier(aspect) for aspect in Aspect}
    siege.features = features
    gained = {aspect: siege.modifier(aspect) - before[aspect] for aspect in Aspect}
    siege.walls = min(max(siege.walls + gained[Aspect.WALLS], 0), MOST_RESISTANCE)
    siege.town = min(max(siege.town + gained[Aspect.TOWN], 0), MOST_RESISTANCE)
    siege.stock_fortress(gained[Aspect.STORES] * siege.fortress.appetite)
